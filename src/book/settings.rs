//! What a publisher says about a book.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::error::Cause;

/// The front matter of a book, and its words in another language. It can be read from TOML or JSON.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BookSettings {
    /// It also heads the pages.
    pub title: Option<String>,
    /// Without one, the title page counts the puzzles and names their grades.
    pub subtitle: Option<String>,
    /// For the title page.
    pub author: Option<String>,
    /// The text on the back of the title page, a paragraph to a line.
    pub copyright: Option<String>,
    /// It stands below that text.
    pub isbn: Option<String>,
    /// Whether there is a table of contents.
    pub contents: bool,
    /// Whether there are pages on how to play.
    pub how_to_play: bool,
    /// Whether the puzzles are sorted by grade, with a page that opens each grade.
    pub dividers: bool,
    /// A tag such as `de`, for screen readers.
    pub language: Option<String>,
    /// What to print in place of each of the book's [phrases](super::Book::phrases).
    pub words: BTreeMap<String, String>,
}

impl Default for BookSettings {
    /// Every part of the front matter, with no text of the publisher's.
    fn default() -> Self {
        let (title, subtitle, author, copyright, isbn, language, words) = Default::default();
        Self {
            title,
            subtitle,
            author,
            copyright,
            isbn,
            contents: true,
            how_to_play: true,
            dividers: true,
            language,
            words,
        }
    }
}

impl BookSettings {
    /// An empty text counts as none.
    pub(super) fn checked(mut self) -> Result<Self, Cause> {
        self.isbn = self.isbn.map(|isbn| isbn.trim_start_matches("ISBN").trim_start_matches([':', ' ']).to_owned());
        let Self { title, subtitle, author, copyright, isbn, language, .. } = &mut self;
        for text in [title, subtitle, author, copyright, isbn, language] {
            text.take_if(|text| text.trim().is_empty());
        }
        if let Some(isbn) = self.isbn.as_ref().filter(|isbn| !is_isbn(isbn)) {
            return Err(Cause::Isbn(isbn.clone()));
        }
        for (original, words) in &self.words {
            let mut names = words.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
            if let Some(name) = names.find(|name| !original.contains(&format!("{{{name}}}"))) {
                return Err(Cause::Placeholder { original: original.clone(), name: name.to_owned() });
            }
        }
        Ok(self)
    }
}

fn is_isbn(text: &str) -> bool {
    let value = |figure: char| figure.to_digit(10).or(figure.eq_ignore_ascii_case(&'x').then_some(10));
    let values: Option<Vec<u32>> = text.chars().filter(|figure| figure.is_alphanumeric()).map(value).collect();
    let values = values.unwrap_or_default();
    let sum =
        |weights: &[u32]| values.iter().zip(weights.iter().cycle()).map(|(value, weight)| value * weight).sum::<u32>();
    match values.len() {
        10 => sum(&[10, 9, 8, 7, 6, 5, 4, 3, 2, 1]).is_multiple_of(11),
        13 => sum(&[1, 3]).is_multiple_of(10),
        _ => false,
    }
}
