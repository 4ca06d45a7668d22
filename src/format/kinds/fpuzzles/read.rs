//! An f-puzzles object as a record.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::keys;
use super::rules::{self, Item, is_used};
use crate::format::base::notes::{DRAWINGS, hidden_solution};
use crate::format::base::rules::Rules;
use crate::format::base::setup::with_map;
use crate::format::base::terms::{digit, named, number};
use crate::format::text::sizes::is_size;
use crate::format::{Fault, Notes, Record};
use crate::model::{Cell, Constraint, Digit, DigitSet, Grid, Layout, LayoutBuilder, LayoutError, Puzzle};

type Object = Map<String, Value>;

pub fn is_puzzle(object: &Object) -> bool {
    let first_cell = object.get("grid").map(|grid| &grid[0][0]);
    first_cell.is_some_and(Value::is_object) && !object.contains_key("puzzle")
}

pub fn read(object: &Object, line: u64, given: &Rules) -> Result<Record, Fault> {
    let cells = cells_of(object)?;
    let size = cells.len().isqrt();
    let (mut notes, mut builder) = (Notes::default(), with_regions(given.builder(size, None), &cells)?);
    let (mut allowed, mut entries, mut cell_rules) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &(cell, fields)) in cells.iter().enumerate() {
        let square =
            Square::read(cell, fields, size).map_err(|fault| Fault::Syntax(format!("the cell {cell} {fault}")))?;
        cell_rules.extend(square.rules);
        notes.cell_fields.extend((!square.remarks.is_empty()).then_some((index, square.remarks)));
        allowed.push(square.allowed);
        entries.push(square.value);
    }
    // A cell's own rule is written back in the list of its kind, so it takes that place in the order of the constraints.
    for key in BTreeSet::from_iter(object.keys().map(String::as_str).chain(cell_rules.iter().map(|rule| rule.0))) {
        if let Some(value) = object.get(key).filter(|value| is_used(value)) {
            let key = if key == "regionsum" { "regionsumline" } else { key };
            builder = with_field(builder, key, value, size, &mut notes).map_err(Fault::Syntax)?;
        }
        let own = cell_rules.iter().filter(|(list, _)| *list == key).map(|(_, rule)| rule.clone());
        builder = own.fold(builder, LayoutBuilder::constraint);
    }
    let layout = builder.build()?;
    let puzzle = Puzzle::from_checked_marks(&layout, allowed);
    let mut record = Record::new(puzzle, given.symbols.clone().unwrap_or_default(), line);
    record.title = object.get("title").and_then(Value::as_str).filter(|title| !title.is_empty()).map(str::to_owned);
    record.solution = stated_solution(object, &layout);
    record.notes = notes;
    record.add_entries(entries);
    record.recognise_own_wording();
    Ok(record)
}

/// The cells in reading order, if they form a square of the stated size.
fn cells_of(object: &Object) -> Result<Vec<(Cell, &Object)>, Fault> {
    let rows = object.get("grid").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let size = match object.get("size") {
        Some(size) => {
            number(size).ok_or_else(|| Fault::Syntax(format!("`size` is {size}, where a number is needed")))? as usize
        }
        None => rows.len(),
    };
    if !is_size(size) {
        return Err(LayoutError::Size(size).into());
    }
    if rows.len() != size {
        return Err(Fault::RowCount { found: rows.len(), needed: size });
    }
    let mut cells = Vec::new();
    for (row, items) in rows.iter().enumerate() {
        let objects: Option<Vec<&Object>> =
            items.as_array().and_then(|items| items.iter().map(Value::as_object).collect());
        let needs = || Fault::Syntax(format!("row {} of `grid` needs {size} cells, each an object", row + 1));
        let objects = objects.filter(|objects| objects.len() == size).ok_or_else(needs)?;
        cells.extend(objects.into_iter().enumerate().map(|(column, fields)| (Cell::at(row, column), fields)));
    }
    Ok(cells)
}

fn with_regions(builder: LayoutBuilder, cells: &[(Cell, &Object)]) -> Result<LayoutBuilder, Fault> {
    let size = cells.len().isqrt();
    if !cells.iter().any(|(_, fields)| fields.contains_key("region")) {
        return Ok(builder);
    }
    let region = |&(cell, fields): &(Cell, &Object)| match fields.get("region") {
        None => Ok(Some(keys::usual_region(size, cell))),
        Some(label) if label.is_null() || *label == -1 => Ok(None),
        Some(label) => match number(label) {
            Some(number) => Ok(Some(number as usize)),
            None => Err(Fault::Syntax(format!("the cell {cell} has the region {label}, where a number is needed"))),
        },
    };
    let regions = cells.iter().map(region).collect::<Result<Vec<Option<usize>>, Fault>>()?;
    Ok(with_map(builder, &regions))
}

fn with_field(
    builder: LayoutBuilder,
    key: &str,
    value: &Value,
    size: usize,
    notes: &mut Notes,
) -> Result<LayoutBuilder, String> {
    let items = || value.as_array().ok_or_else(|| format!("`{key}` needs a list"));
    let flag =
        || if *value == true { Ok(()) } else { Err(format!("`{key}` is {value}, where true or false is needed")) };
    if let Some(variant) = named(&keys::VARIANTS, key) {
        return flag().map(|()| builder.variant(variant));
    }
    if let Some(constraints_of) = rules::reader(key) {
        return (1..).zip(items()?).try_fold(builder, |builder, (number, fields): (usize, _)| {
            let item = Item { key, fields, size };
            let placed = |fault: String| format!("item {number} of `{key}` {fault}");
            let mut constraints = constraints_of(&item).map_err(placed)?;
            if item.has_unread_value().map_err(placed)? {
                // All that is still certain is that a cage has no repeats.
                constraints.retain(|constraint| matches!(constraint, Constraint::Cage { .. }));
                notes.unread_items.push((key.to_owned(), fields.clone()));
            }
            Ok(constraints.into_iter().fold(builder, LayoutBuilder::constraint))
        });
    }
    match key {
        "size" | "grid" | "title" | "solution" => Ok(builder),
        "nonconsecutive" => flag().map(|()| builder.constraint(Constraint::NonConsecutive)),
        "negative" => items()?.iter().try_fold(builder, |builder, name| match name.as_str() {
            Some("ratio") => Ok(builder.constraint(Constraint::NoOtherRatio)),
            Some("xv") => Ok(builder.constraint(Constraint::NoOtherXv)),
            Some("foglight") => Ok(builder),
            _ => Err(format!("the puzzle has the negative rule {name}, which is not known")),
        }),
        _ if DRAWINGS.contains(&key) || keys::REMARKS.contains(&key) => {
            notes.fields.insert(key.to_owned(), value.clone());
            Ok(builder)
        }
        _ => Err(format!("the puzzle has `{key}`, a rule that is not known")),
    }
}

/// What one cell's object says.
struct Square {
    allowed: DigitSet,
    /// A clue or a player's digit.
    value: Option<Digit>,
    /// Each with the key of the list that may state it instead.
    rules: Vec<(&'static str, Constraint)>,
    remarks: Object,
}

impl Square {
    fn read(cell: Cell, fields: &Object, size: usize) -> Result<Self, String> {
        let mut square =
            Self { allowed: DigitSet::up_to(size), value: None, rules: Vec::new(), remarks: Object::new() };
        for (key, value) in fields.iter().filter(|(_, value)| is_used(value)) {
            match (key.as_str(), value.as_str().map(str::to_lowercase).as_deref()) {
                ("given" | "region", _) => {}
                ("value", _) if *value == 0 => {}
                ("value", _) => square.value = Some(digit(value, size)?),
                ("givenPencilMarks", _) => square.allowed = rules::digits(value, size)?.into_iter().collect(),
                ("parity", Some("odd")) => square.rules.push(("odd", Constraint::Odd(cell))),
                ("parity", Some("even")) => square.rules.push(("even", Constraint::Even(cell))),
                ("parity", _) => return Err(format!("has the parity {value}, where Odd or Even is needed")),
                ("extreme", Some("min" | "minimum")) => square.rules.push(("minimum", Constraint::Minimum(cell))),
                ("extreme", Some("max" | "maximum")) => square.rules.push(("maximum", Constraint::Maximum(cell))),
                ("extreme", _) => return Err(format!("has the extreme {value}, where Minimum or Maximum is needed")),
                (remark, _) if keys::CELL_REMARKS.contains(&remark) => {
                    _ = square.remarks.insert(key.clone(), value.clone())
                }
                _ => return Err(format!("has `{key}`, a rule that is not known")),
            }
        }
        if let Some(clue) = square.value.filter(|_| fields.get("given").is_some_and(is_used)) {
            square.allowed = clue.into();
        }
        Ok(square)
    }
}

fn stated_solution(object: &Object, layout: &Layout) -> Option<Result<Grid, String>> {
    let in_cage = || object.get("cage")?.as_array()?.iter().find_map(hidden_solution);
    let values: Vec<Option<u32>> = match object.get("solution").filter(|solution| is_used(solution)) {
        Some(Value::Array(items)) => items.iter().map(number).collect(),
        other => match other.and_then(Value::as_str).or_else(in_cage)? {
            listed if listed.contains(',') => listed.split(',').map(|number| number.trim().parse().ok()).collect(),
            packed => packed.chars().map(|symbol| symbol.to_digit(36)).collect(),
        },
    };
    let values: Vec<u8> = values.into_iter().map(|value| value.unwrap_or(0).min(u8::MAX.into()) as u8).collect();
    values.iter().any(|&value| value > 0).then(|| Grid::new(layout, &values).map_err(|error| error.to_string()))
}
