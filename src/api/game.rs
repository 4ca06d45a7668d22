//! A puzzle and a player's progress, as requests state them.

use serde_json::{Value, json};

use super::request::{Request, RequestError};
use crate::format::{Format, ReadOptions, Reader, Record};
use crate::json::texts;
use crate::model::{Digit, DigitSet, Grid, Layout, Position, Puzzle};

/// Takes the fields `puzzle`, `variants`, `symbols`, `clues`, `progress` and `candidates`.
pub fn take(request: &mut Request) -> Result<Record, RequestError> {
    let text = match request.take::<Value>("puzzle")? {
        Some(Value::String(text)) => text,
        Some(other) => other.to_string(),
        None => return Err(RequestError::field("puzzle", "this field is needed")),
    };
    let mut record = Reader::with_options(text.as_bytes(), take_variants(request)?).into_only_record()?;
    let layout = record.puzzle.layout().clone();
    record.symbols = request.parse("symbols")?.unwrap_or(record.symbols);
    if let Some(clues) = take_grid(request, "clues", &layout)?.filter(|clues| clues != record.puzzle.clues()) {
        (record.puzzle, record.progress) = (with_clues(&record.puzzle, clues), None);
    }
    if let Some(entries) = take_grid(request, "progress", &layout)? {
        record.progress = Some(Position::with_entries(&record.puzzle, &entries));
    }
    if let Some(groups) = request.take::<Vec<String>>("candidates")? {
        check_length("candidates", groups.len(), &layout)?;
        let position = record.progress.get_or_insert_with(|| Position::new(&record.puzzle));
        for (cell, group) in groups.iter().enumerate() {
            let listed: Result<DigitSet, _> =
                group.chars().map(|symbol| digit("candidates", symbol, &layout)).collect();
            position.strike(cell, layout.digits() - listed?);
        }
    }
    Ok(record)
}

pub fn take_variants(request: &mut Request) -> Result<ReadOptions, RequestError> {
    let names: Vec<String> = request.take("variants")?.unwrap_or_default();
    let options = names.iter().try_fold(ReadOptions::new(), |options, name| options.variant_named(name));
    options.map_err(|unknown| RequestError::field("variants", unknown))
}

fn take_grid(request: &mut Request, name: &str, layout: &Layout) -> Result<Option<Grid>, RequestError> {
    let Some(line) = request.take::<String>(name)? else { return Ok(None) };
    check_length(name, line.chars().count(), layout)?;
    let digits = line.chars().map(|symbol| (symbol != '.').then(|| digit(name, symbol, layout)).transpose());
    Ok(Some(Grid::from_digits(layout, digits.collect::<Result<_, _>>()?)))
}

fn check_length(name: &str, found: usize, layout: &Layout) -> Result<(), RequestError> {
    match layout.cells().len() {
        needed if needed == found => Ok(()),
        needed => Err(RequestError::field(name, format_args!("found {found} cells, but the grid has {needed}"))),
    }
}

fn digit(name: &str, symbol: char, layout: &Layout) -> Result<Digit, RequestError> {
    let digit = layout.digits().iter().find(|digit| digit.symbol() == symbol);
    digit.ok_or_else(|| RequestError::field(name, format_args!("{symbol:?} is none of the digits {}", layout.digits())))
}

/// The puzzle's own pencil marks stay, in the cells that neither have nor had a clue.
fn with_clues(puzzle: &Puzzle, clues: Grid) -> Puzzle {
    if !puzzle.has_marks() {
        return Puzzle::new(clues);
    }
    let changes = puzzle.clues().digits().iter().zip(clues.digits());
    let marks = changes.zip(puzzle.allowed()).map(|(change, allowed)| match change {
        (_, &Some(clue)) => clue.into(),
        (Some(_), None) => puzzle.layout().digits(),
        (None, None) => allowed,
    });
    Puzzle::from_checked_marks(puzzle.layout(), marks.collect())
}

/// The fields that [`take`] reads as this record. The text of the puzzle is short, since the page keeps it in its URL.
pub fn fields(record: &Record) -> Option<Value> {
    let mut bare = Record::from(record.puzzle.clone());
    (bare.title, bare.notes) = (record.heading().map(str::to_owned), record.notes.clone());
    let reads_back = |text: &String| {
        let is_same = |back: Record| back.puzzle == bare.puzzle && back.title == bare.title;
        Reader::new(text.as_bytes()).into_only_record().is_ok_and(is_same)
    };
    let is_plain = bare.puzzle.layout().constraints().is_empty() && bare.notes == Default::default();
    let formats = if is_plain { &[Format::Line, Format::Json][..] } else { &[] };
    let mut written = formats.iter().filter_map(|format| format.write(&bare).ok());
    let text = written.find(reads_back).or_else(|| Format::FpuzzlesLink.write(&bare).ok())?;
    let marked = record.progress.as_ref().filter(|position| position.has_marks());
    Some(json!({
        "puzzle": text.trim_end(),
        "symbols": record.symbols.name(),
        "progress": record.progress.as_ref().map(|position| position.placed().to_string()),
        "candidates": marked.map(candidates),
    }))
}

/// A string of digits for each cell, which is empty for a placed one.
pub fn candidates(position: &Position) -> Value {
    texts(position.marks())
}
