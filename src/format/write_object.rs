//! Writing JSON objects: this project's own, and ipuz.

use serde_json::{Value, json};

use super::{Record, own_fields};
use crate::model::{Digit, Grid};

pub(super) fn write_json(record: &Record) -> String {
    let mut object = own_fields::write(&record.puzzle, &record.notes);
    object.insert("puzzle".into(), record.puzzle.to_string().into());
    object.extend(record.title.iter().map(|title| ("title".into(), title.as_str().into())));
    object.extend(record.solution.iter().flatten().map(|solution| ("solution".into(), solution.to_string().into())));
    if let Some(position) = &record.progress {
        object.insert("progress".into(), position.placed().to_string().into());
        object.insert("candidates".into(), position.possibilities().map(|digits| digits.to_string()).collect());
    }
    format!("{}\n", Value::Object(object))
}

pub(super) fn write_ipuz(record: &Record) -> String {
    let layout = record.puzzle.layout();
    // Each entry of a charset is one character, and 0 is the blank.
    let own: String = layout.digits().iter().map(|digit| record.symbols.symbol(digit).to_string()).collect();
    let charset = if own.contains('0') { layout.digits().to_string() } else { own };
    let rows = |grid: &Grid| -> Value {
        let cell = |digit: &Option<Digit>| match digit.and_then(|digit| charset.chars().nth(digit.index())) {
            Some(symbol) => symbol.to_digit(10).map_or_else(|| symbol.to_string().into(), Value::from),
            None => 0.into(),
        };
        grid.digits().chunks(layout.size()).map(|row| row.iter().map(cell).collect::<Value>()).collect()
    };
    let mut object = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "charset": charset,
        "boxes": layout.region_of(layout.cells()[0]).is_some(),
        "puzzle": rows(record.puzzle.clues()),
    });
    let extras = [
        ("title", record.title.as_deref().map(Value::from)),
        ("saved", record.progress.as_ref().map(|position| rows(position.placed()))),
        ("solution", record.solution.iter().flatten().next().map(rows)),
    ];
    for (key, value) in extras {
        if let Some(value) = value {
            object[key] = value;
        }
    }
    format!("{object}\n")
}
