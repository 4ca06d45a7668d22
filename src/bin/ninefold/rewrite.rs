//! What the commands that write puzzles back have in common: `convert`, `dedupe`, `shuffle` and `check --clean`.

use ninefold::{Format, Record, Status};

use crate::section::{self, Section, Style};

/// The whole record as the input had it, if it took one line or row. Else all that it has, on one line.
pub fn as_it_came<F>(record: &Record, status: Status, out: &mut Section<F>) -> Vec<u8> {
    match record.row.as_ref().filter(|row| out.can_pass(row)) {
        _ if out.style == Style::Json => json_line(record, status).into(),
        Some(row) => {
            out.note_header(row);
            row.bytes().to_vec()
        }
        // An object that shares its line, or has several, may have further fields.
        None if out.is_for_json => {
            out.part.totals.has_skipped = true;
            Format::Json.write(record).unwrap_or_default().into()
        }
        None if record.progress.is_some() || !record.puzzle.layout().is_classic() || record.puzzle.has_marks() => {
            Format::Json.write(record).unwrap_or_default().into()
        }
        None => one_line(record).into(),
    }
}

/// The puzzle, and its solution or title after it.
fn one_line(record: &Record) -> String {
    let solution = record.solution.iter().flatten().map(|solution| record.symbols.line(solution));
    let title = record.title.iter().map(|title| title.replace(char::is_control, " "));
    std::iter::once(record.symbols.line(record.puzzle.clues()))
        .chain(solution)
        .chain(title)
        .collect::<Vec<_>>()
        .join("\t")
        + "\n"
}

/// The whole record as stored JSON, with a status.
pub fn json_line(record: &Record, status: Status) -> String {
    let text = Format::Json.write(record).unwrap_or_default();
    let mut fields: serde_json::Map<String, serde_json::Value> = serde_json::from_str(&text).unwrap_or_default();
    fields.retain(|key, _| ["solution", "title", "progress", "candidates"].contains(&key.as_str()));
    fields.insert("status".to_owned(), status.name().into());
    section::json_line(record, &fields)
}
