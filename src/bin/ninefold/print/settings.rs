//! The settings file of a book.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ninefold::BookSettings;
use unicode_normalization::UnicodeNormalization;

const OPENING: &str =
    "# Settings for `ninefold print --settings`. Any line can be left out, and text stands in straight quotes.\n";
const BEFORE_WORDS: &str = "
# Each phrase of this book, and what to print in its place. A name in braces stands for a value.
# All other settings must stand above this table.
[words]
";
/// The parser's own messages are for those who know TOML.
const FORM_OF_A_SETTING: &str =
    r#"Write title = "My book" with straight quotes, or contents = false. Put """ around a text of several lines."#;
/// Most languages keep these as they are, and a book has them or not by its other settings.
const OPTIONAL_PHRASES: [&str; 2] = ["Sudoku", "ISBN {isbn}"];

pub fn read(path: &Path) -> Result<BookSettings> {
    let name = path.display();
    let bytes = fs::read(path).with_context(|| format!("{name}: cannot open it"))?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "{name}: this is not UTF-8; save it in that encoding");
    toml::from_str(&String::from_iter(text.nfc())).map_err(|error| anyhow!("{name}: {error}{FORM_OF_A_SETTING}"))
}

/// A file with these settings, and a line for each phrase.
pub fn sample(phrases: &[String], settings: &BookSettings) -> String {
    // A string of JSON is one of TOML too.
    let quoted = |text: &str| serde_json::json!(text).to_string();
    let BookSettings {
        title, subtitle, author, isbn, copyright, language, contents, how_to_play, dividers, words, ..
    } = settings;
    let texts = [
        ("title", title),
        ("subtitle", subtitle),
        ("author", author),
        ("isbn", isbn),
        ("copyright", copyright),
        ("language", language),
    ];
    let mut file = OPENING.to_owned();
    file.extend(texts.map(|(name, text)| format!("{name} = {}\n", quoted(text.as_deref().unwrap_or_default()))));
    file += &format!("contents = {contents}\nhow_to_play = {how_to_play}\ndividers = {dividers}\n{BEFORE_WORDS}");
    let all = BTreeSet::from_iter(phrases.iter().chain(words.keys()).map(String::as_str).chain(OPTIONAL_PHRASES));
    let line =
        |phrase: &str| format!("{} = {}\n", quoted(phrase), quoted(words.get(phrase).map_or(phrase, String::as_str)));
    file + &String::from_iter(all.into_iter().map(line))
}

/// Of the phrases that are left in English, and of words that replace nothing.
pub fn warnings(phrases: &[String], settings: &BookSettings) -> Vec<String> {
    let is_foreign =
        settings.language.as_ref().is_some_and(|language| !language.is_empty() && !language.starts_with("en"));
    let is_left = |phrase: &&String| is_foreign && settings.words.get(*phrase).is_none_or(|words| words == *phrase);
    let left = Vec::from_iter(phrases.iter().filter(is_left));
    let unused = Vec::from_iter(settings.words.keys().filter(|phrase| !phrases.contains(phrase)));
    let warning = |(lead, list): (&str, Vec<&String>)| {
        let named = list.into_iter().filter(|phrase| !OPTIONAL_PHRASES.contains(&phrase.as_str()));
        let named = Vec::from_iter(named.map(|phrase| format!("{phrase:?}")));
        (!named.is_empty()).then(|| format!("{lead}: {}", named.join(", ")))
    };
    [("`words` leaves these in English", left), ("`words` has phrases that this book has not", unused)]
        .into_iter()
        .filter_map(warning)
        .collect()
}
