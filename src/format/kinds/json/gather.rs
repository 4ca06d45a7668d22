//! Finds the puzzles in a JSON text.

use serde_json::{Map, Value};

use super::own_fields;
use super::read::{field, puzzle, variant_in};
use crate::classic::CELLS;
use crate::format::ReadError;
use crate::format::base::record::Found;
use crate::format::kinds::field_names::{PUZZLE_NAMES, SOLUTION_NAMES, speaks_of_rules, unread_rule};
use crate::format::kinds::sudokupad;
use crate::format::text::context::Context;
use crate::format::text::one_line::may_be_puzzle;
use crate::format::text::sizes::{is_grid, is_size};

type Object = Map<String, Value>;

/// The puzzle of an object, or those in the objects and lists within it. If no key names one, any grid is one.
pub fn read(text: &str, line: u64, context: &mut Context) -> Vec<Found> {
    let value = match serde_json::from_str::<Value>(text) {
        Ok(value) => value,
        Err(error) => {
            let cause = error.to_string();
            let cause = format!("the JSON is damaged: {}", cause.split(" at line ").next().unwrap_or(&cause));
            return vec![Err(ReadError::syntax(line + error.line().saturating_sub(1) as u64, cause))];
        }
    };
    let found = [named, unnamed].into_iter().map(|find| gather(&value, &mut |object| find(object, line, context)));
    let nothing = || vec![Err(ReadError::syntax(line, "this JSON object has no `puzzle` field"))];
    found.into_iter().find(|found| !found.is_empty()).unwrap_or_else(nothing)
}

/// The puzzles of the outermost objects in which `find` sees any.
fn gather(value: &Value, find: &mut impl FnMut(&Object) -> Option<Vec<Found>>) -> Vec<Found> {
    match value {
        Value::Object(object) => {
            find(object).unwrap_or_else(|| object.values().flat_map(|inner| gather(inner, find)).collect())
        }
        Value::Array(items) => items.iter().flat_map(|item| gather(item, find)).collect(),
        _ => Vec::new(),
    }
}

fn named(object: &Object, line: u64, context: &mut Context) -> Option<Vec<Found>> {
    let is_puzzle = |item: &Value| item.as_str().is_some_and(|text| text.len() > 25) || item[0].is_array();
    Some(match field(object, &PUZZLE_NAMES) {
        _ if variant_in(object).is_some() => vec![puzzle(object, line, context)],
        _ if sudokupad::is_object(object) => vec![Err(ReadError::syntax(line, sudokupad::BARE_TEXT))],
        Some(Value::Array(items)) if items.first().is_some_and(is_puzzle) => {
            each(own_fields::shared_rules(object), items, line, context)
        }
        Some(_) => vec![puzzle(object, line, context)],
        // Looking for a puzzle further in would lose the constraints.
        None if object.contains_key("puzzle") && own_fields::constraint_list(object).is_some() => {
            vec![puzzle(object, line, context)]
        }
        None => Some(by_columns(object))
            .filter(|rows| !rows.is_empty())?
            .iter()
            .map(|row| puzzle(row, line, context))
            .collect(),
    })
}

/// The puzzles with these grids, and the same other fields.
fn each<'v>(
    mut fields: Object,
    grids: impl IntoIterator<Item = &'v Value>,
    line: u64,
    context: &mut Context,
) -> Vec<Found> {
    let read = |grid: &Value| {
        fields.insert("puzzle".into(), grid.clone());
        puzzle(&fields, line, context)
    };
    grids.into_iter().map(read).collect()
}

/// pandas writes a table column by column, each an object from the index to the value.
fn by_columns(table: &Object) -> Vec<Object> {
    let puzzles = PUZZLE_NAMES.iter().find_map(|&name| table.get(name)?.as_object());
    let mut indices: Vec<&String> =
        puzzles.into_iter().flatten().filter(|(_, value)| value.is_string()).map(|(index, _)| index).collect();
    indices.retain(|index| index.parse::<u64>().is_ok());
    indices.sort_by_key(|index| index.parse::<u64>().ok());
    let row = |index: &String| table.iter().map(|(name, column)| (name.clone(), column[index].clone())).collect();
    indices.into_iter().map(row).collect()
}

/// The grids under any key that does not say that they are something else.
fn unnamed(object: &Object, line: u64, context: &mut Context) -> Option<Vec<Found>> {
    let is_other =
        |key: &str| SOLUTION_NAMES.iter().any(|name| key.to_lowercase().contains(name)) || speaks_of_rules(key);
    let mut grids = Vec::new();
    for (key, value) in object.iter().filter(|(key, _)| !is_other(key)) {
        let items =
            value.as_array().filter(|_| !is_a_grid(value, context)).map_or(std::slice::from_ref(value), Vec::as_slice);
        grids.extend(items.iter().filter(|item| is_a_grid(item, context)).map(|item| (key, item)));
    }
    let fields = match grids.len() {
        0 => return None,
        1 => object.clone(),
        _ => own_fields::shared_rules(object),
    };
    let mut found = each(fields, grids.iter().map(|grid| grid.1), line, context);
    // Beside a puzzle, a full grid is its solution, or else something like a map of regions.
    let is_full = |found: &Found| found.as_ref().is_ok_and(|record| record.puzzle.clues().is_full());
    if let [Ok(_), Ok(_)] = found[..]
        && is_full(&found[0]) != is_full(&found[1])
    {
        let full = usize::from(is_full(&found[1]));
        let grid = found.remove(full).ok()?.puzzle.clues().clone();
        match &mut found[0] {
            Ok(record) if grid.keeps(record.puzzle.clues()) => record.solution = Some(Ok(grid)),
            other => *other = Err(ReadError::syntax(line, unread_rule(grids[full].0))),
        }
    }
    Some(found)
}

/// Short texts and lists are too often something else, such as an id.
fn is_a_grid(value: &Value, context: &Context) -> bool {
    let is_cell =
        |cell: &Value| cell.is_null() || cell.is_number() || cell.as_str().is_some_and(|text| text.len() <= 2);
    let width = |row: &Value| {
        row.as_str().map(str::len).or(row.as_array().filter(|cells| cells.iter().all(is_cell)).map(Vec::len))
    };
    match value {
        Value::String(text) => text.len() >= CELLS && may_be_puzzle(text, context),
        Value::Array(cells) if cells.len() >= CELLS => is_grid(cells.len()) && cells.iter().all(is_cell),
        Value::Array(rows) => is_size(rows.len()) && rows.iter().all(|row| width(row) == Some(rows.len())),
        _ => false,
    }
}
