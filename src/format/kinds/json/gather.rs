//! Finds the puzzles in a JSON text.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::own_fields;
use super::read::{field, packed_puzzle, puzzle, variant_in};
use crate::classic::CELLS;
use crate::format::ReadError;
use crate::format::base::record::Found;
use crate::format::kinds::field_names::{PUZZLE_NAMES, SOLUTION_NAMES, speaks_of_rules, unread_rule};
use crate::format::kinds::setters;
use crate::format::text::context::Context;
use crate::format::text::one_line::may_be_puzzle;
use crate::format::text::sizes::{is_grid, is_size};

type Object = Map<String, Value>;

/// A short object can hold thousands of large layouts, so each is built only when its turn comes.
#[allow(clippy::large_enum_variant, reason = "few are read ahead")]
pub enum Pending {
    Read(Found),
    /// The fields, a grid in the place of their `puzzle`, and the line.
    Unread(Arc<Object>, Option<Box<Value>>, u64),
}

impl Pending {
    pub fn read(self, context: &mut Context) -> Found {
        match self {
            Self::Read(found) => found,
            Self::Unread(fields, grid, line) => {
                let mut fields = Arc::unwrap_or_clone(fields);
                fields.extend(grid.map(|grid| ("puzzle".into(), *grid)));
                puzzle(&fields, line, context)
            }
        }
    }
}

/// The puzzle of an object, or those in the objects and lists within it. If no key names one, any grid is one.
pub fn read(text: &str, line: u64, context: &mut Context) -> Vec<Pending> {
    let refusal = |line: u64, cause: &str| vec![Pending::Read(Err(ReadError::syntax(line, cause)))];
    match serde_json::from_str::<Value>(text) {
        Ok(Value::Object(object)) if is_one_puzzle(&object) => vec![Pending::Unread(object.into(), None, line)],
        Ok(value) => {
            let mut found = gather(&value, &mut |object| named(object, line));
            if found.is_empty() {
                found = gather(&value, &mut |object| unnamed(object, line, context));
            }
            if found.is_empty() { refusal(line, "this JSON object has no `puzzle` field") } else { found }
        }
        Err(error) => {
            let cause = error.to_string();
            let cause = format!("the JSON is damaged: {}", cause.split(" at line ").next().unwrap_or(&cause));
            refusal(line + error.line().saturating_sub(1) as u64, &cause)
        }
    }
}

/// The puzzles of the outermost objects in which `find` sees any.
fn gather(value: &Value, find: &mut impl FnMut(&Object) -> Option<Vec<Pending>>) -> Vec<Pending> {
    match value {
        Value::Object(object) => {
            find(object).unwrap_or_else(|| object.values().flat_map(|inner| gather(inner, find)).collect())
        }
        Value::Array(items) => items.iter().flat_map(|item| gather(item, find)).collect(),
        _ => Vec::new(),
    }
}

fn is_one_puzzle(object: &Object) -> bool {
    let is_puzzle = |item: &Value| item.as_str().is_some_and(|text| text.len() > 25) || item[0].is_array();
    match field(object, &PUZZLE_NAMES) {
        _ if variant_in(object).is_some() || setters::is_puzzle(object) || packed_puzzle(object).is_some() => true,
        Some(grids) => !is_puzzle(&grids[0]),
        // Looking for a puzzle further in would lose the constraints.
        None => object.contains_key("puzzle") && own_fields::constraint_list(object).is_some(),
    }
}

fn named(object: &Object, line: u64) -> Option<Vec<Pending>> {
    let whole = |object: Object| Pending::Unread(object.into(), None, line);
    match field(object, &PUZZLE_NAMES) {
        _ if is_one_puzzle(object) => Some(vec![whole(object.clone())]),
        Some(grids) => Some(each(own_fields::shared_rules(object), grids.as_array()?, line)),
        None => Some(by_columns(object)?.map(whole).collect()),
    }
}

/// The puzzles with these grids, and the same other fields.
fn each<'v>(fields: Object, grids: impl IntoIterator<Item = &'v Value>, line: u64) -> Vec<Pending> {
    let fields = Arc::new(fields);
    grids.into_iter().map(|grid| Pending::Unread(Arc::clone(&fields), Some(grid.clone().into()), line)).collect()
}

/// pandas writes a table column by column, each an object from the index to the value.
fn by_columns(table: &Object) -> Option<impl Iterator<Item = Object>> {
    let puzzles = PUZZLE_NAMES.iter().find_map(|&name| table.get(name)?.as_object())?;
    let mut rows: BTreeMap<u64, Object> = BTreeMap::new();
    for (name, column) in table {
        for (index, value) in column.as_object().into_iter().flatten() {
            if let (Ok(number), Some(Value::String(_))) = (index.parse(), puzzles.get(index)) {
                rows.entry(number).or_default().insert(name.clone(), value.clone());
            }
        }
    }
    (!rows.is_empty()).then(|| rows.into_values())
}

/// The grids under any key that does not say that they are something else.
fn unnamed(object: &Object, line: u64, context: &mut Context) -> Option<Vec<Pending>> {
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
    let pending = each(fields, grids.iter().map(|grid| grid.1), line);
    if pending.len() != 2 {
        return Some(pending);
    }
    let mut found = Vec::from_iter(pending.into_iter().map(|grid| grid.read(context)));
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
    Some(found.into_iter().map(Pending::Read).collect())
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
