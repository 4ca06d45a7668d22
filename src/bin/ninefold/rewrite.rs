//! What the commands that write puzzles back have in common: `convert`, `dedupe`, `shuffle` and `check --clean`.

use anyhow::{Result, anyhow};
use ninefold::{ClassicGrid, Format, Record};

use crate::page::{Page, Style};
use crate::totals::Status;

/// The clues of a puzzle that has equivalents, or why it has none.
pub fn classic(record: &Record) -> Result<ClassicGrid> {
    let grid = ClassicGrid::from_grid(record.puzzle.clues()).filter(|_| !record.puzzle.has_marks());
    grid.ok_or_else(|| anyhow!("only classic 9x9 puzzles without pencil marks have equivalents"))
}

/// The whole record as the input had it, if it took one line or row. Else all that it has, on one line.
pub fn as_it_came<F>(record: &Record, status: Status, page: &mut Page<F>) -> String {
    if page.style == Style::Json {
        return page.json_text(record, status, json_fields(record));
    }
    page.part.header =
        record.row.as_ref().and_then(|row| Some(format!("{}\n", row.columns()?.text()))).or(page.part.header.take());
    match &record.row {
        Some(row) => format!("{}\n", row.text()),
        None if record.progress.is_some() || classic(record).is_err() => Format::Json.write(record).unwrap_or_default(),
        None => one_line(record),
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

/// The fields of a record's JSON that the page does not write by itself.
pub fn json_fields(record: &Record) -> serde_json::Value {
    let text = Format::Json.write(record).unwrap_or_default();
    let mut fields: serde_json::Map<String, serde_json::Value> = serde_json::from_str(&text).unwrap_or_default();
    fields.retain(|key, _| ["solution", "title", "progress", "candidates"].contains(&key.as_str()));
    fields.into()
}
