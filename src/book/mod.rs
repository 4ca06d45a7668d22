//! Puzzles as a print-ready PDF.

mod error;
mod font;
mod pages;
mod paper;
mod pdf;

pub use error::BookError;
use font::Font;
pub use paper::{Paper, ParsePaperError};

use crate::format::Record;
use crate::model::{Grade, Grid, Puzzle};
use crate::notation::Symbols;
use crate::render::Picture;

/// One puzzle of a [`Book`].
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
    /// Changes whatever the font cannot show, so that [`Book::add`] takes the entry. Returns a sentence for each change.
    pub(crate) fn fit_to_font(&mut self) -> Vec<String> {
        let mut changes = Vec::new();
        if let Some(title) = self.title.take_if(|title| printable(title).is_err()) {
            let kept = title.replace(|character| Font::of(false).glyph(character).is_none(), " ");
            self.title = Some(kept).filter(|kept| kept.contains(char::is_alphanumeric));
            let loss = if self.title.is_some() { "some characters of the title" } else { "the title" };
            changes.push(format!("the PDF lacks {loss}, since its font has only Latin, Greek and Cyrillic letters"));
        }
        if printable(&self.all_symbols()).is_err() {
            self.symbols = Symbols::default();
            changes.push("the PDF has digits in place of the puzzle's symbols, which its font lacks".to_owned());
        }
        changes.extend(self.small_print_warning());
        changes
    }

    /// Why a book will not show the [`BookEntry::small_print`], if it will not.
    pub fn small_print_warning(&self) -> Option<String> {
        let BookError { character, .. } = printable(self.small_print.as_deref()?).err()?;
        Some(format!("the PDF lacks the setter's name and words, since its font has no {character:?}"))
    }

    fn all_symbols(&self) -> String {
        self.puzzle.layout().digits().iter().map(|digit| self.symbols.symbol(digit).to_string()).collect()
    }
}

/// Numbered puzzles on numbered pages, with margins for binding and the answers at the back.
///
/// ```
/// use ninefold::{Book, Puzzle};
///
/// let mut book = Book::new().paper("6x9".parse()?).title("Small Ones")?;
/// book.add(".2.4...3....4...".parse::<Puzzle>()?.into())?;
/// assert!(book.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    paper: Paper,
    per_page: usize,
    title: Option<String>,
    entries: Vec<BookEntry>,
}

impl Default for Book {
    fn default() -> Self {
        Self { paper: Paper::A4, per_page: 2, title: None, entries: Vec::new() }
    }
}

impl Book {
    /// An empty book on A4, with two puzzles to a page.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this size of page.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Puts so many puzzles on a page, from 1 to 12.
    pub fn per_page(mut self, per_page: usize) -> Self {
        self.per_page = per_page.clamp(1, 12);
        self
    }

    /// Heads each page with a title. With more than four pages of puzzles, there is a title page too.
    pub fn title(mut self, title: &str) -> Result<Self, BookError> {
        self.title = Some(printable(title)?).filter(|title| !title.is_empty());
        Ok(self)
    }

    /// Adds a puzzle after the others.
    pub fn add(&mut self, mut entry: BookEntry) -> Result<(), BookError> {
        entry.title = entry.title.as_deref().map(printable).transpose()?;
        entry.small_print = entry.small_print.and_then(|words| printable(&words).ok());
        printable(&entry.all_symbols())?;
        self.entries.push(entry);
        Ok(())
    }

    /// Whether every puzzle will be printed large enough to read.
    pub fn is_legible(&self) -> bool {
        self.is_legible_with(self.per_page)
    }

    /// The book as a PDF file, which is the same each time.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        pdf::write(self.pages(), self.title.as_deref())
    }
}

/// The text on one line, if the font has all its characters.
fn printable(text: &str) -> Result<String, BookError> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.chars().find(|&character| Font::of(false).glyph(character).is_none()) {
        Some(character) => Err(BookError { character, text }),
        None => Ok(text),
    }
}
