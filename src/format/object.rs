//! Reading JSON objects: ipuz, this project's own, and rows of data sets.

use serde_json::{Map, Value};

use super::brackets::{flat_grid, grid_of_rows};
use super::copies::{self, Edited};
use super::one_line::{self, OneLine};
use super::options::Regions;
use super::sheet::Interpreter;
use super::table::{PUZZLE_NAMES, SOLUTION_NAMES};
use super::{Fault, ReadError, ReadOptions, Record, fpuzzles, own_fields};
use crate::model::{Constraint, Digit, DigitSet, LayoutError, Position, Variant};
use crate::notation::Symbols;

type Object = Map<String, Value>;

pub(super) const LARGEST_OBJECT: usize = 1 << 20;

/// The puzzle of an object, or those in the objects and lists within it.
pub(super) fn read(text: &str, line: u64, interpreter: &mut Interpreter) -> Vec<Result<Record, ReadError>> {
    match serde_json::from_str::<Value>(text) {
        Ok(value) => {
            let mut found = Vec::new();
            gather(&value, &mut |object| found.push(puzzle(object, line, interpreter)));
            if found.is_empty() {
                found.push(Err(ReadError::at(line, Fault::Syntax("this JSON object has no `puzzle` field".into()))));
            }
            found
        }
        Err(error) => {
            let cause = error.to_string();
            let cause = format!("the JSON is damaged: {}", cause.split(" at line ").next().unwrap_or(&cause));
            vec![Err(ReadError::at(line + error.line().saturating_sub(1) as u64, Fault::Syntax(cause)))]
        }
    }
}

/// Visits the outermost objects that have a puzzle. A list of puzzles counts as so many objects.
fn gather(value: &Value, visit: &mut impl FnMut(&Object)) {
    let is_puzzle = |item: &Value| item.as_str().is_some_and(|text| text.len() > 25) || item[0].is_array();
    match value {
        Value::Object(object) if variant_in(object).is_some() => visit(object),
        Value::Object(object) => match field(object, &PUZZLE_NAMES) {
            Some(Value::Array(items)) if items.first().is_some_and(is_puzzle) => {
                let mut single = own_fields::shared_rules(object);
                for item in items {
                    single.insert("puzzle".into(), item.clone());
                    visit(&single);
                }
            }
            Some(_) => visit(object),
            // Looking for a puzzle further in would lose the constraints.
            None if object.contains_key("puzzle") && own_fields::constraint_list(object).is_some() => visit(object),
            // pandas writes a table column by column, each an object from the index to the value.
            None if !by_columns(object).is_empty() => by_columns(object).iter().for_each(visit),
            None => object.values().for_each(|inner| gather(inner, visit)),
        },
        Value::Array(items) => items.iter().for_each(|item| gather(item, visit)),
        _ => {}
    }
}

/// The f-puzzles object that this is, or has as a field.
fn variant_in(object: &Object) -> Option<&Object> {
    object
        .get("fpuzzles")
        .and_then(Value::as_object)
        .into_iter()
        .chain([object])
        .find(|object| fpuzzles::is_puzzle(object))
}

fn by_columns(table: &Object) -> Vec<Object> {
    let puzzles = PUZZLE_NAMES.iter().find_map(|&name| table.get(name)?.as_object());
    let mut indices: Vec<&String> =
        puzzles.into_iter().flatten().filter(|(_, value)| value.is_string()).map(|(index, _)| index).collect();
    indices.retain(|index| index.parse::<u64>().is_ok());
    indices.sort_by_key(|index| index.parse::<u64>().ok());
    let row = |index: &String| table.iter().map(|(name, column)| (name.clone(), column[index].clone())).collect();
    indices.into_iter().map(row).collect()
}

/// The first of the fields with these names that could hold a grid.
fn field<'o>(object: &'o Object, names: &[&str]) -> Option<&'o Value> {
    let named = names.iter().filter_map(|name| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    named.map(|(_, value)| value).find(|value| value.is_string() || value.is_array() && !value[0].is_object())
}

fn puzzle(object: &Object, line: u64, outer: &mut Interpreter) -> Result<Record, ReadError> {
    let syntax = |message: String| ReadError::at(line, Fault::Syntax(message));
    if fpuzzles::is_puzzle(object) {
        return fpuzzles::read(object, line, &outer.options).map_err(|fault| ReadError::at(line, fault));
    }
    let empty = blank_mark(object);
    let mut record = match variant_in(object) {
        Some(copy) if own_fields::constraint_list(object).is_some() => from_either_copy(object, copy, line, outer)?,
        Some(_) => from_fpuzzles_field(object, line, outer)?,
        None => from_own_fields(object, line, outer)?,
    };
    record.title = object.get("title").and_then(Value::as_str).map(str::to_owned).or(record.title);
    record.solution = field(object, &SOLUTION_NAMES[..4])
        .map(|value| one_line::answer(&cell_texts(value, &empty).join(" "), &record))
        .or(record.solution.take());
    if let Some(saved) = object.get("saved").or(object.get("progress")).filter(|saved| !saved.is_null()) {
        let saved = one_line::answer(&cell_texts(saved, &empty).join(" "), &record);
        let saved = saved.map_err(|_| syntax("the player's digits do not fit the puzzle".into()))?;
        let mut position = Position::with_entries(&record.puzzle, &saved);
        for (cell, marks) in object
            .get("candidates")
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .enumerate()
            .take(saved.digits().len())
        {
            let listed: DigitSet =
                marks.as_str().unwrap_or("").chars().filter_map(|c| Symbols::default().digit_of(c)).collect();
            position.strike(cell, saved.layout().digits() - listed);
        }
        record.progress = Some(position);
    }
    Ok(record)
}

fn blank_mark(object: &Object) -> String {
    object.get("empty").map_or("0".to_owned(), |mark| cell_text(mark, ""))
}

fn from_either_copy(object: &Object, copy: &Object, line: u64, outer: &mut Interpreter) -> Result<Record, ReadError> {
    let edited = copies::edited(object);
    if edited == Edited::Fpuzzles {
        return from_fpuzzles_field(&copies::without_own_fields(object), line, outer);
    }
    // The options may suit only the puzzle as it has been edited. They matter to the copy only when the two are compared.
    let options = if edited == Edited::Unknown { outer.options.clone() } else { ReadOptions::new() };
    let copy = fpuzzles::read(copy, line, &options).map_err(|fault| ReadError::at(line, fault))?;
    let disagreement = || ReadError::at(line, Fault::Syntax(copies::DISAGREEMENT.into()));
    if field(object, &PUZZLE_NAMES).is_none() {
        return Err(disagreement());
    }
    let mut record = from_own_fields(object, line, outer)?;
    if edited == Edited::Unknown && !copies::agree(&record.puzzle, &copy.puzzle) {
        return Err(disagreement());
    }
    record.title = copy.title;
    record.notes = copy.notes;
    if edited == Edited::OwnFields {
        record.notes.forget_cage_labels();
    }
    add_notes(object, &mut record);
    Ok(record)
}

fn from_fpuzzles_field(object: &Object, line: u64, outer: &Interpreter) -> Result<Record, ReadError> {
    let options = options(object, outer).map_err(|message| ReadError::at(line, Fault::Syntax(message)))?;
    fpuzzles::read(variant_in(object).unwrap_or(object), line, &options).map_err(|fault| ReadError::at(line, fault))
}

fn from_own_fields(object: &Object, line: u64, outer: &mut Interpreter) -> Result<Record, ReadError> {
    let options = options(object, outer).map_err(|message| ReadError::at(line, Fault::Syntax(message)))?;
    let is_ninefolds = own_fields::constraint_list(object).is_some();
    let exact = if is_ninefolds { own_fields::read_exactly(object, &options) } else { None };
    let mut record = match exact {
        Some(puzzle) => {
            Record::new(puzzle.map_err(|error| ReadError::at(line, error))?, options.symbols.unwrap_or_default(), line)
        }
        None => {
            let mut interpreter = Interpreter::new(options);
            let interpreter = if interpreter.options == outer.options { outer } else { &mut interpreter };
            let cells = object.get("marks").or(field(object, &PUZZLE_NAMES)).unwrap_or(&Value::Null);
            grid(cells, &blank_mark(object), line, interpreter)?
        }
    };
    if is_ninefolds {
        add_notes(object, &mut record);
    }
    Ok(record)
}

fn add_notes(object: &Object, record: &mut Record) {
    for (name, key) in [("author", "author"), ("rules", "ruleset")] {
        if let Some(text) = object.get(name).and_then(Value::as_str) {
            record.notes.set_text(key, text);
        }
    }
}

/// The reading options, with the rules and symbols that the object states.
fn options(object: &Object, interpreter: &Interpreter) -> Result<ReadOptions, String> {
    let mut options = interpreter.options.clone();
    let is_used = |key: &&str| {
        object.get(*key).is_some_and(|value| value.as_array().is_none_or(|items| !items.is_empty()) && !value.is_null())
    };
    if let Some(key) = ["cages", "zones"].into_iter().find(is_used) {
        return Err(format!("the puzzle has `{key}`, a rule that is read only from `constraints` or from f-puzzles"));
    }
    let kinds = object.get("kind").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    for kind in kinds.iter().filter_map(Value::as_str) {
        match kind.split('#').next().and_then(|address| address.rsplit('/').next()) {
            Some("sudoku" | "wordoku" | "hexudoku") => {}
            Some("latinsquare") => options.regions = Regions::None,
            Some("diagonalsudoku") => options = options.variant(Variant::Diagonal),
            _ => return Err(format!("the kind {kind:?} of ipuz puzzle is not supported")),
        }
    }
    if let Some(charset) = object.get("charset").and_then(Value::as_str).filter(|_| options.symbols.is_none()) {
        let symbols: Symbols = charset.parse().map_err(|error| format!("in `charset`, {error}"))?;
        let is_standard = charset.chars().enumerate().all(|(index, c)| c == Digit::from_index(index).symbol());
        options.symbols = (!is_standard).then_some(symbols);
    }
    own_fields::refuse_stray_constraints(object)?;
    options = own_fields::variants(object)?.into_iter().fold(options, ReadOptions::variant);
    if let Some(regions) = object.get("regions").and_then(Value::as_str) {
        match own_fields::partial_map(regions).filter(|_| own_fields::constraint_list(object).is_some()) {
            Some(labels) => options.regions = Regions::Map(labels),
            None => options = options.regions(regions),
        }
    }
    if let Some(list) = own_fields::constraint_list(object) {
        let constraints = Constraint::list_from_json(list).map_err(|error| error.to_string())?;
        options = constraints.into_iter().fold(options, ReadOptions::constraint);
    }
    match object.get("boxes") {
        Some(Value::Bool(false)) => options.regions = Regions::None,
        Some(Value::Array(sides)) => match sides.iter().map(Value::as_u64).collect::<Vec<_>>()[..] {
            [Some(rows), Some(columns)] => options = options.boxes(rows as usize, columns as usize),
            _ => return Err("`boxes` needs the rows and columns of a box".into()),
        },
        _ => {}
    }
    Ok(options)
}

fn grid(value: &Value, empty: &str, line: u64, interpreter: &mut Interpreter) -> Result<Record, ReadError> {
    let cells_of = |row: &Value| match row {
        Value::String(text) => text.chars().filter(|c| !matches!(c, ' ' | '|')).map(String::from).collect(),
        _ => cell_texts(row, empty),
    };
    match value {
        Value::Array(rows)
            if rows.first().is_some_and(|row| row.is_array() || row.as_str().is_some_and(|text| text.len() > 2)) =>
        {
            let size = rows.len();
            if size > Digit::MAX.into() {
                return Err(ReadError::at(line, LayoutError::Size(size)));
            }
            grid_of_rows(&rows.iter().map(|row| (cells_of(row), line)).collect::<Vec<_>>(), interpreter)
        }
        Value::Array(_) => flat_grid(&cell_texts(value, empty), line, interpreter),
        _ => OneLine::default().field(value.as_str().unwrap_or(""), line, interpreter),
    }
}

/// The text of each cell in lists of any depth.
fn cell_texts(value: &Value, empty: &str) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| cell_texts(item, empty)).collect(),
        cell => vec![cell_text(cell, empty)],
    }
}

fn cell_text(value: &Value, empty: &str) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        // An ipuz cell with a style. Any other object is left as it is, for an error to name.
        Value::Object(cell) if cell.keys().all(|key| ["given", "value", "style"].contains(&key.as_str())) => {
            cell.get("given").map_or(String::new(), |given| cell_text(given, empty))
        }
        other => other.to_string(),
    };
    if text.is_empty() || text == empty { ".".to_owned() } else { text }
}
