//! The settings file of a book.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::BookSettings;
use unicode_normalization::UnicodeNormalization;

const SAMPLE: &str = r#"# Settings for `ninefold print --settings`. Any line can be left out.
title = "Sudoku"
# subtitle = ""
# author = ""
# isbn = ""
# copyright = """
# Each line is a paragraph on the back of the title page.
# """
contents = true
how_to_play = true
dividers = true
language = "en"

# Each phrase of this book, and what to print in its place. A name in braces stands for a value.
[words]
"#;

pub fn read(path: &Path) -> Result<BookSettings> {
    let name = path.display();
    let bytes = fs::read(path).with_context(|| format!("{name}: cannot open it"))?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "{name}: this is not UTF-8; save it in that encoding");
    toml::from_str(&String::from_iter(text.nfc())).with_context(|| name.to_string())
}

/// Settings under which a book has every phrase that it can have.
pub fn with_every_part() -> BookSettings {
    let mut settings = BookSettings::default();
    settings.isbn = Some("0".repeat(13));
    settings
}

/// Phrases that the settings have words for keep those.
pub fn sample(phrases: &[String], settings: &BookSettings) -> String {
    // A string of JSON is one of TOML too.
    let quoted = |text: &String| serde_json::json!(text).to_string();
    let line = |phrase| format!("{} = {}\n", quoted(phrase), quoted(settings.words.get(phrase).unwrap_or(phrase)));
    phrases.iter().map(line).fold(SAMPLE.to_owned(), |text, line| text + &line)
}
