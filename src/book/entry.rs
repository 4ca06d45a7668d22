//! One puzzle of a book.

use super::error::{BookError, Cause};
use super::font::Font;
use crate::format::Record;
use crate::model::{Grade, Grid, Puzzle};
use crate::notation::Symbols;
use crate::render::Picture;

/// One puzzle of a [`Book`](super::Book).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookEntry {
    /// With all its rules, which are told under it.
    pub puzzle: Puzzle,
    /// For the answers at the back.
    pub solution: Option<Grid>,
    /// It stands above the puzzle.
    pub grade: Option<Grade>,
    /// It stands beside the puzzle's number.
    pub title: Option<String>,
    /// What the digits are written as.
    pub symbols: Symbols,
    /// The setter's name and words. They stand in place of the usual rules, if the font has all their characters.
    pub small_print: Option<String>,
}

impl From<Puzzle> for BookEntry {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, solution: None, grade: None, title: None, symbols: Symbols::default(), small_print: None }
    }
}

impl From<Record> for BookEntry {
    fn from(record: Record) -> Self {
        let small_print = Picture::new(&record.puzzle).symbols(&record.symbols).setters_words(&record);
        Self {
            title: record.heading().map(str::to_owned),
            small_print,
            symbols: record.symbols,
            ..record.puzzle.into()
        }
    }
}

impl BookEntry {
    /// Changes whatever the font cannot show, so that a book takes the entry. Returns a sentence for each change.
    pub(crate) fn fit_to(&mut self, font: &Font) -> Vec<String> {
        let mut changes = Vec::new();
        if let Some(title) = self.title.take_if(|title| font.printable(title).is_err()) {
            let kept = title.replace(|character| !font.weight(true).has(character), " ");
            self.title = Some(kept).filter(|kept| kept.contains(char::is_alphanumeric));
            let loss = if self.title.is_some() { "some characters of the title" } else { "the title" };
            changes.push(format!("the PDF lacks {loss}, since its font has only Latin, Greek and Cyrillic letters"));
        }
        if font.printable(&self.all_symbols()).is_err() {
            self.symbols = Symbols::default();
            changes.push("the PDF has digits in place of the puzzle's symbols, which its font lacks".to_owned());
        }
        changes.extend(self.small_print_warning(font));
        changes
    }

    /// Why a book in this font will not show the [`BookEntry::small_print`], if it will not.
    #[doc(hidden)]
    pub fn small_print_warning(&self, font: &Font) -> Option<String> {
        let why = match font.printable(self.small_print.as_deref()?).err()? {
            BookError(Cause::Character { character, .. }) => format!("its font has no {character:?}"),
            other => other.to_string(),
        };
        Some(format!("the PDF lacks the setter's name and words, since {why}"))
    }

    pub(super) fn all_symbols(&self) -> String {
        self.puzzle.layout().digits().iter().map(|digit| self.symbols.symbol(digit).to_string()).collect()
    }

    pub(super) fn picture(&self) -> Picture<'_> {
        Picture::new(&self.puzzle).symbols(&self.symbols)
    }
}
