//! Puzzles as a print-ready PDF, and a picture as a PNG.

mod boards;
mod entry;
mod error;
mod flow;
mod font;
mod front;
mod grid_page;
mod how_to_play;
mod paper;
mod pdf;
mod plan;
#[cfg(feature = "png")]
mod png;
mod settings;
mod style;

pub use entry::BookEntry;
pub use error::BookError;
use error::Cause;
pub use font::Font;
pub use paper::{Paper, ParsePaperError};
use plan::{Content, Plan};
pub use settings::BookSettings;
use style::Style;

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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book {
    paper: Paper,
    font: Font,
    is_large_print: bool,
    content: Content,
}

impl Book {
    /// An empty book on A4, with two puzzles to a page, or one where two would be too small.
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
        self.content.per_page = Some(per_page.clamp(1, 12));
        self
    }

    /// Embeds this font. It must be set before any text that only it can show.
    pub fn font(mut self, font: Font) -> Self {
        self.font = font;
        self
    }

    /// Sets all text in black and at 16 pt or more, in place of 7 pt. A book that has no room for that is refused.
    pub fn large_print(mut self, is_large_print: bool) -> Self {
        self.is_large_print = is_large_print;
        self
    }

    /// Heads each page with a title. With more than four pages of puzzles, there is a title page too.
    pub fn title(mut self, title: &str) -> Result<Self, BookError> {
        self.content.title = Some(self.font.printable(title)?).filter(|title| !title.is_empty());
        Ok(self)
    }

    /// Gives the book front matter, and words of its own. A [title](Book::title) that it already has stays.
    pub fn settings(mut self, settings: BookSettings) -> Result<Self, BookError> {
        let mut settings = settings.checked()?;
        for words in settings.words.values_mut() {
            *words = self.font.printable(words)?;
        }
        for text in [&settings.subtitle, &settings.author, &settings.copyright, &settings.isbn].into_iter().flatten() {
            self.font.printable(text)?;
        }
        let title = self.content.title.take().or(settings.title.take()).unwrap_or_default();
        self.content.settings = Some(settings);
        self.title(&title)
    }

    /// Adds a puzzle after the others.
    pub fn add(&mut self, mut entry: BookEntry) -> Result<(), BookError> {
        entry.title = entry.title.as_deref().map(|title| self.font.printable(title)).transpose()?;
        entry.small_print = entry.small_print.and_then(|words| self.font.printable(&words).ok());
        self.font.printable(&entry.all_symbols())?;
        self.content.entries.push(entry);
        Ok(())
    }

    /// Whether all rules are printed in full, and no text is under 7 pt, or in large print under 16 pt.
    pub fn is_legible(&self) -> bool {
        Plan::new(&self.style(), &self.content).illegible.is_none()
    }

    /// All the English words and sentences on its pages, which [`BookSettings::words`] can replace.
    pub fn phrases(&self) -> Vec<String> {
        let style = self.style();
        Plan::new(&style, &self.content).into_pages(&style).for_each(drop);
        style.phrases.take().into_iter().collect()
    }

    /// The book as a PDF file, which is the same each time.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        let (style, Content { title, settings, per_page, .. }) = (self.style(), &self.content);
        let plan = Plan::new(&style, &self.content);
        if let Some(number) = plan.illegible.filter(|_| self.is_large_print) {
            let has_several = per_page.is_some_and(|count| count > 1);
            let remedy = if has_several { "put fewer on a page" } else { "choose larger paper" };
            return Err(Cause::NoRoom { number, remedy }.into());
        }
        let about = pdf::About {
            title: title.as_deref().unwrap_or("Sudoku"),
            author: settings.as_ref().and_then(|settings| settings.author.as_deref()),
            language: settings.as_ref().and_then(|settings| settings.language.as_deref()),
        };
        pdf::write(plan.into_pages(&style), &self.font, about)
    }

    fn style(&self) -> Style<'_> {
        let words = self.content.settings.as_ref().map(|settings| &settings.words);
        Style {
            paper: self.paper,
            font: &self.font,
            is_large_print: self.is_large_print,
            words,
            phrases: Default::default(),
        }
    }
}
