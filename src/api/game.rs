//! A puzzle and a player's progress, as requests and replies state them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::{Format, Reader, Record};
use crate::jobs::per_cell::{check_cell_count, digit_sets};
use crate::jobs::{Fields, ReadSettings, RequestError, from_fields, spelling};
use crate::model::{Grid, Layout, Position};
use crate::notation::Symbols;

/// The fields of a request that say how its `puzzle` is to be read.
const RULE_FIELDS: [&str; 2] = ["variants", "constraints"];

/// Those of [`Changes`].
const CHANGE_FIELDS: [&str; 4] = ["symbols", "clues", "progress", "candidates"];

/// What a user has done to a puzzle since it was read.
#[derive(Deserialize)]
struct Changes {
    symbols: Option<Symbols>,
    clues: Option<String>,
    progress: Option<String>,
    candidates: Option<Vec<String>>,
}

/// Takes the game out of a request, and leaves the fields of the job.
pub fn take(fields: &mut Fields) -> Result<Record, RequestError> {
    let text = match fields.remove("puzzle").unwrap_or_default() {
        Value::Null => return Err(RequestError::field("puzzle", "this field is needed")),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let mut take_all = |names: &[&str]| Fields::from_iter(names.iter().filter_map(|&name| fields.remove_entry(name)));
    let options = from_fields::<ReadSettings>(take_all(&RULE_FIELDS))?.options()?;
    let changes: Changes = from_fields(take_all(&CHANGE_FIELDS))?;
    let mut record = Reader::with_options(text.as_bytes(), options).into_only_record()?;
    changes.apply(&mut record)?;
    Ok(record)
}

/// A job that refuses an unknown field lists only its own. The field may be a slip for one that [`take`] reads.
pub fn name_its_fields_too(error: RequestError) -> RequestError {
    match error {
        RequestError::Field { name, cause } if cause.starts_with("unknown field") => {
            let others = [&RULE_FIELDS[..], &CHANGE_FIELDS].concat().join("`, `");
            RequestError::field(&name, format_args!("{cause}; the route also takes `puzzle`, `{others}` and `timeout`"))
        }
        other => other,
    }
}

impl Changes {
    fn apply(self, record: &mut Record) -> Result<(), RequestError> {
        let layout = record.puzzle.layout().clone();
        if let Some(symbols) = self.symbols {
            record.symbols = symbols;
        }
        if let Some(line) = self.clues {
            let clues = grid("clues", &line, &layout)?;
            if clues != *record.puzzle.clues() {
                record.puzzle = record.puzzle.with_clues(clues);
                record.progress = None;
            }
        }
        if let Some(line) = self.progress {
            record.progress = Some(Position::with_entries(&record.puzzle, &grid("progress", &line, &layout)?));
        }
        if let Some(groups) = self.candidates {
            let position = record.progress.get_or_insert_with(|| Position::new(&record.puzzle));
            for (cell, listed) in digit_sets("candidates", &groups, &layout)?.into_iter().enumerate() {
                position.strike(cell, layout.digits() - listed);
            }
        }
        Ok(())
    }
}

fn grid(name: &str, line: &str, layout: &Layout) -> Result<Grid, RequestError> {
    check_cell_count(name, line.chars().count(), layout)?;
    let digits = line.chars().map(|symbol| (symbol != '.').then(|| layout.digits().digit_written(symbol)).transpose());
    Ok(Grid::from_digits(layout, digits.collect::<Result<_, _>>().map_err(|cause| RequestError::field(name, cause))?))
}

/// The fields that [`take`] reads as one record.
#[derive(Serialize)]
pub struct Game {
    pub puzzle: String,
    symbols: Option<String>,
    progress: Option<Grid>,
    candidates: Option<Vec<String>>,
}

impl Game {
    pub fn of(record: &Record) -> Result<Self, RequestError> {
        let progress = record.progress.as_ref();
        Ok(Self {
            puzzle: short_text(record)?.trim_end().to_owned(),
            symbols: record.symbols.name(),
            progress: progress.map(|position| position.placed().clone()),
            candidates: progress.filter(|position| position.has_marks()).map(spelling::candidates),
        })
    }
}

/// The puzzle with its rules, title and notes. It is short, since the page keeps it in its address: a packed link takes
/// half the room of JSON there, so JSON is left for the rules that no link can state.
fn short_text(record: &Record) -> Result<String, RequestError> {
    let mut bare = Record::from(record.puzzle.clone());
    bare.title = record.heading().map(str::to_owned);
    bare.notes = record.notes.clone();
    let reads_back = |text: &String| {
        let is_same = |back: Record| back.puzzle == bare.puzzle && back.title == bare.title;
        Reader::new(text.as_bytes()).into_only_record().is_ok_and(is_same)
    };
    let is_plain = bare.puzzle.layout().constraints().is_empty() && bare.notes == Default::default();
    let plain_formats = if is_plain { &[Format::Line, Format::Json][..] } else { &[] };
    if let Some(text) = plain_formats.iter().filter_map(|format| format.write(&bare).ok()).find(reads_back) {
        return Ok(text);
    }
    Format::FpuzzlesLink.write(&bare).or_else(|_| Format::Json.write(&bare)).map_err(RequestError::impossible)
}
