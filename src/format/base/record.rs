//! What a reader yields.

use super::error::ReadError;
use super::notes::Notes;
use super::row::Row;
use crate::model::{Cell, Grid, Position, Puzzle};
use crate::notation::{Notation, Symbols};

/// A record, or the error in its place.
pub type Found = Result<Record, ReadError>;

/// The same, with the row that it stood in.
pub fn in_row(found: Found, row: Row) -> Found {
    match found {
        Ok(record) => Ok(Record { row: Some(row), ..record }),
        Err(error) => Err(error.in_row(row)),
    }
}

/// A puzzle as it stood in the input, with all that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle: the clues alone, without a player's digits.
    pub puzzle: Puzzle,
    /// The symbols that it was written in.
    pub symbols: Symbols,
    /// The line on which it starts, counted from 1. In a picture, the number of its grid.
    pub line: u64,
    /// A player's digits and candidates, where the format tells them from the clues.
    pub progress: Option<Position>,
    /// The answer that the input gives, right or wrong. One that is no grid of this size is kept as its text.
    pub solution: Option<Result<Grid, String>>,
    /// Its title, or the remark on its line.
    pub title: Option<String>,
    /// Its author, rules in words and drawings, where the format has them.
    pub notes: Notes,
    /// The line or the row of a table that it stood in, if it took just one.
    pub row: Option<Row>,
    /// If it was read from a picture, the cells whose digits may be misread.
    pub doubtful: Option<Vec<Cell>>,
}

impl Record {
    pub(crate) fn new(puzzle: Puzzle, symbols: Symbols, line: u64) -> Self {
        let (progress, solution, title, notes, row, doubtful) = Default::default();
        Self { puzzle, symbols, line, progress, solution, title, notes, row, doubtful }
    }

    /// A changed puzzle, with the title, the symbols and the setter's notes of this one.
    pub(crate) fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        let mut notes = self.notes.clone();
        if puzzle.layout() != self.puzzle.layout() {
            notes.forget_rules();
        }
        Self { title: self.heading().map(str::to_owned), notes, ..Self::new(puzzle, self.symbols.clone(), self.line) }
    }

    /// How its cells and digits are named, in its own symbols.
    pub fn notation(&self) -> Notation {
        Notation::new(self.puzzle.layout()).symbols(&self.symbols)
    }

    /// Where its player stands, or else the start of the puzzle.
    pub fn position(&self) -> Position {
        self.progress.clone().unwrap_or_else(|| Position::new(&self.puzzle))
    }

    /// Its title, unless that is only a remark beside the puzzle, such as its rating.
    pub fn heading(&self) -> Option<&str> {
        let is_remark = self.row.as_ref().is_some_and(|row| !row.text().trim_start().starts_with('{'));
        self.title.as_deref().filter(|_| !is_remark)
    }
}

impl From<Puzzle> for Record {
    /// A record that came from no text: it has the standard symbols, and its line is 0.
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Symbols::default(), 0)
    }
}

impl AsRef<Puzzle> for Record {
    fn as_ref(&self) -> &Puzzle {
        &self.puzzle
    }
}
