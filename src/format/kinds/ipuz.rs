//! What ipuz adds to a JSON object with a `puzzle`: its kind, its symbols and its zones.

use serde_json::{Map, Value, json};

use super::field_names::unread_rule;
use crate::format::Record;
use crate::format::base::rules::{Regions, Rules};
use crate::model::{Digit, Grid, Variant};
use crate::notation::Symbols;

pub fn add_rules(object: &Map<String, Value>, rules: &mut Rules) -> Result<(), String> {
    let list = |key: &str| object.get(key).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    for kind in list("kind").iter().filter_map(Value::as_str) {
        match kind.split('#').next().and_then(|address| address.rsplit('/').next()) {
            Some("sudoku" | "wordoku" | "hexudoku") => {}
            Some("latinsquare") => rules.regions = Regions::None,
            Some("diagonalsudoku") => rules.variants.push(Variant::Diagonal),
            Some("hypersudoku") => rules.variants.push(Variant::Windoku),
            _ => return Err(format!("the kind {kind:?} of ipuz puzzle is not supported")),
        }
    }
    if let Some(charset) = object.get("charset").and_then(Value::as_str).filter(|_| rules.symbols.is_none()) {
        let symbols: Symbols = charset.parse().map_err(|error| format!("in `charset`, {error}"))?;
        let is_standard =
            charset.chars().zip(0..Digit::MAX.into()).all(|(c, index)| c == Digit::from_index(index).symbol());
        rules.symbols = (!is_standard).then_some(symbols);
    }
    for zone in list("zones") {
        rules.variants.push(diagonal(zone, list("puzzle").len()).ok_or_else(|| unread_rule("zones"))?);
    }
    Ok(())
}

/// The diagonal that has the cells of a zone, each of which is a column and a row.
fn diagonal(zone: &Value, size: usize) -> Option<Variant> {
    let cells = zone["cells"].as_array()?.iter().map(|cell| cell[0].as_u64().zip(cell[1].as_u64()));
    let mut cells: Vec<(u64, u64)> = cells.collect::<Option<_>>().filter(|cells: &Vec<_>| cells.len() == size)?;
    cells.sort_unstable();
    let first = cells.first()?.0.min(1);
    let is = |row: fn(u64, u64) -> u64| {
        (0..).zip(&cells).all(|(step, &cell)| cell == (first + step, first + row(step, size as u64)))
    };
    let falling = is(|step, _| step).then_some(Variant::FallingDiagonal);
    falling.or(is(|step, size| size - 1 - step).then_some(Variant::RisingDiagonal))
}

pub fn write(record: &Record) -> String {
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
