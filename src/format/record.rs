//! What a reader yields.

use std::sync::Arc;

use super::table::{Columns, Row};
use super::{Notes, ReadError};
use crate::classic::ClassicGrid;
use crate::model::{Grid, Position, Puzzle};
use crate::notation::{Notation, Symbols};

/// A puzzle as it stood in the input, with all that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle: the clues alone, without a player's digits.
    pub puzzle: Puzzle,
    /// The symbols that it was written in.
    pub symbols: Symbols,
    /// The line on which it starts, counted from 1.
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
}

impl Record {
    pub(super) fn new(puzzle: Puzzle, symbols: Symbols, line: u64) -> Self {
        Self { puzzle, symbols, line, progress: None, solution: None, title: None, notes: Notes::default(), row: None }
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

/// Puzzles that follow each other in the input, from [`Reader::next_batch`](crate::Reader::next_batch).
#[derive(Debug)]
#[non_exhaustive]
pub enum Batch {
    /// Plain classic puzzles, read without building a [`Record`] for each.
    Classic(ClassicBatch),
    /// Any puzzles, with errors in the place of damaged ones.
    Records(Vec<Result<Record, ReadError>>),
}

impl Batch {
    /// The number of puzzles and errors, which is at least 1.
    #[allow(clippy::len_without_is_empty, reason = "it never is")]
    pub fn len(&self) -> usize {
        match self {
            Self::Classic(batch) => batch.grids.len(),
            Self::Records(records) => records.len(),
        }
    }

    /// The batch in the general form.
    pub fn into_records(self) -> Vec<Result<Record, ReadError>> {
        match self {
            Self::Classic(batch) => batch.records().map(Ok).collect(),
            Self::Records(records) => records,
        }
    }

    /// The same, with the records between two errors gathered, so that they can be solved together.
    pub fn into_stretches(self) -> Vec<Result<Vec<Record>, ReadError>> {
        let mut stretches: Vec<Result<Vec<Record>, ReadError>> = Vec::new();
        for found in self.into_records() {
            match (found, stretches.last_mut()) {
                (Ok(record), Some(Ok(stretch))) => stretch.push(record),
                (found, _) => stretches.push(found.map(|record| vec![record])),
            }
        }
        stretches
    }
}

/// Classic 9x9 puzzles from consecutive lines, in their compact form.
#[derive(Clone, Debug)]
pub struct ClassicBatch {
    pub(super) grids: Vec<ClassicGrid>,
    pub(super) first_line: u64,
    /// The lines as they were, in case records are wanted after all.
    pub(super) text: Vec<u8>,
    pub(super) columns: Option<Arc<Columns>>,
}

impl ClassicBatch {
    /// The clues of each puzzle.
    pub fn grids(&self) -> &[ClassicGrid] {
        &self.grids
    }

    /// The line of the first puzzle.
    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        let lines = self.text.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
        self.grids.iter().zip(lines).zip(self.first_line..).map(|((&grid, text), line)| {
            let row = Row::new(super::decode::text_of(text).into_owned(), self.columns.clone());
            let mut record = Record::new(grid.into(), Symbols::default(), line);
            record.solution = row.solution_for(&record);
            Record { row: Some(row), ..record }
        })
    }
}
