//! The puzzle of one JSON object.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::copies::{self, Edited};
use super::own_fields;
use crate::format::base::notes::REMARK_LISTS;
use crate::format::base::{Found, Regions, Rules};
use crate::format::kinds::field_names::{PACKED_NAME, PUZZLE_NAMES, SOLUTION_NAMES};
use crate::format::kinds::{fpuzzles, ipuz, setters};
use crate::format::text::characters::respelled;
use crate::format::text::sheet::{Sheet, row_of};
use crate::format::text::{Context, one_line};
use crate::format::{ReadError, Record};
use crate::model::{Constraint, Digit, DigitSet, LayoutError, Position};
use crate::notation::Symbols;

type Object = Map<String, Value>;

/// The f-puzzles object that this is, or has as a field.
pub fn variant_in(object: &Object) -> Option<&Object> {
    object
        .get("fpuzzles")
        .and_then(Value::as_object)
        .into_iter()
        .chain([object])
        .find(|object| fpuzzles::is_puzzle(object))
}

/// The id of a puzzle on SudokuPad, in a row of Sudoku-Bench. Its other fields only describe that.
pub fn packed_puzzle(object: &Object) -> Option<&str> {
    object.get(PACKED_NAME)?.as_str().filter(|id| !id.is_empty())
}

/// The first of the fields with these names that could hold a grid.
pub fn field<'o>(object: &'o Object, names: &[&str]) -> Option<&'o Value> {
    let named = names.iter().filter_map(|name| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    named.map(|(_, value)| value).find(|value| value.is_string() || value.is_array() && !value[0].is_object())
}

pub fn puzzle(object: &Object, line: u64, outer: &mut Context) -> Found {
    if setters::is_puzzle(object) {
        return setters::read(object, line, &outer.rules);
    }
    let empty = blank_mark(object);
    let mut record = match variant_in(object) {
        Some(copy) if own_fields::constraint_list(object).is_some() => from_either_copy(object, copy, line, outer)?,
        Some(_) => from_fpuzzles_field(object, line, outer)?,
        None => match packed_puzzle(object) {
            Some(id) => one_line::field(id, line, &mut None, outer)?,
            None => from_own_fields(object, line, outer)?,
        },
    };
    record.title = object.get("title").and_then(Value::as_str).map(str::to_owned).or(record.title);
    record.solution = field(object, &SOLUTION_NAMES[..4])
        .filter(|_| packed_puzzle(object).is_none() || record.solution.is_none())
        .map(|value| {
            let in_a_reply = |text| value.as_str().and_then(|reply| record.answer_in(reply)).ok_or(text);
            one_line::answer(&cell_texts(value, &empty).join(" "), &record).or_else(in_a_reply)
        })
        .or(record.solution.take());
    record.doubtful = object.get("doubtful").and_then(|cells| Vec::deserialize(cells).ok());
    if let Some(saved) = object.get("saved").or(object.get("progress")).filter(|saved| !saved.is_null()) {
        record.progress = Some(
            progress(saved, object, &record)
                .ok_or_else(|| ReadError::syntax(line, "the player's digits do not fit the puzzle"))?,
        );
    }
    Ok(record)
}

/// A list in the place of a cell is its pencil marks, as ipuz saves them.
fn progress(saved: &Value, object: &Object, record: &Record) -> Option<Position> {
    let (empty, cells) = (blank_mark(object), cells_of(saved));
    let texts =
        Vec::from_iter(cells.iter().map(|cell| cell_text(if cell.is_array() { &Value::Null } else { cell }, &empty)));
    let digits = one_line::answer(&texts.join(" "), record).ok()?;
    let mut position = Position::with_entries(&record.puzzle, &digits);
    let mut keep = |cell: usize, text: &str, symbols: &Symbols| {
        let listed: DigitSet = text.chars().filter_map(|c| symbols.digit_of(c)).collect();
        position.strike(cell, digits.layout().digits() - listed);
    };
    let candidates = object.get("candidates").and_then(Value::as_array).into_iter().flatten();
    for (cell, marks) in candidates.enumerate().take(digits.digits().len()) {
        keep(cell, marks.as_str().unwrap_or(""), &Symbols::default());
    }
    for (cell, marks) in cells.iter().enumerate().take(digits.digits().len()).filter(|(_, marks)| !marks[0].is_null()) {
        keep(cell, &cell_texts(marks, &empty).concat(), &record.symbols);
    }
    Some(position)
}

/// In ipuz, 0 is the blank even where it could be a symbol.
fn blank_mark(object: &Object) -> String {
    let usual = if object.contains_key("kind") || object.contains_key("charset") { "0" } else { "" };
    object.get("empty").map_or(usual.to_owned(), |mark| cell_text(mark, ""))
}

fn from_either_copy(object: &Object, copy: &Object, line: u64, outer: &mut Context) -> Found {
    let edited = copies::edited(object);
    if edited == Edited::Fpuzzles {
        return from_fpuzzles_field(&copies::without_own_fields(object), line, outer);
    }
    // The options may suit only the puzzle as it has been edited. They matter to the copy only when the two are compared.
    let rules = if edited == Edited::Unknown { outer.rules.clone() } else { Rules::default() };
    let copy = fpuzzles::read(copy, line, &rules).map_err(|fault| ReadError::at(line, fault))?;
    let disagreement = || ReadError::syntax(line, copies::DISAGREEMENT);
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

fn from_fpuzzles_field(object: &Object, line: u64, outer: &Context) -> Found {
    let rules = rules(object, outer).map_err(|message| ReadError::syntax(line, message))?;
    fpuzzles::read(variant_in(object).unwrap_or(object), line, &rules).map_err(|fault| ReadError::at(line, fault))
}

fn from_own_fields(object: &Object, line: u64, outer: &mut Context) -> Found {
    let rules = rules(object, outer).map_err(|message| ReadError::syntax(line, message))?;
    let is_ninefolds = own_fields::constraint_list(object).is_some();
    let exact =
        if is_ninefolds || object.contains_key("marks") { own_fields::read_exactly(object, &rules) } else { None };
    let mut record = match exact {
        Some(puzzle) => {
            Record::new(puzzle.map_err(|error| ReadError::at(line, error))?, rules.symbols.unwrap_or_default(), line)
        }
        None => {
            let context =
                if rules == outer.rules { outer } else { &mut Context { hint: outer.hint, ..outer.inner(rules) } };
            let cells = object.get("marks").or(field(object, &PUZZLE_NAMES)).unwrap_or(&Value::Null);
            grid(cells, &blank_mark(object), line, context)?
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
    for name in REMARK_LISTS {
        if let Some(Ok(remarks)) = object.get(name).map(Vec::deserialize) {
            record.notes.set_remarks(name, remarks);
        }
    }
}

/// The rules from outside, with those that the object states.
fn rules(object: &Object, context: &Context) -> Result<Rules, String> {
    let mut rules = context.rules.clone();
    own_fields::refuse_stray_rules(object)?;
    ipuz::add_rules(object, &mut rules)?;
    rules.variants.extend(own_fields::variants(object)?);
    if let Some(map) = object.get("regions").and_then(Value::as_str) {
        let partial = own_fields::partial_map(map).filter(|_| own_fields::constraint_list(object).is_some());
        rules.regions = partial.map_or_else(|| Regions::from_map(map), Regions::Map);
    }
    if let Some(list) = own_fields::constraint_list(object) {
        rules.constraints.extend(Constraint::list_from_json(list).map_err(|error| error.to_string())?);
    }
    match object.get("boxes") {
        Some(Value::Bool(false)) => rules.regions = Regions::None,
        Some(Value::Array(sides)) => match sides.iter().map(Value::as_u64).collect::<Vec<_>>()[..] {
            [Some(rows), Some(columns)] => {
                rules.regions = Regions::Boxes { rows: rows as usize, columns: columns as usize }
            }
            _ => return Err("`boxes` needs the rows and columns of a box".into()),
        },
        _ => {}
    }
    Ok(rules)
}

fn grid(value: &Value, empty: &str, line: u64, context: &mut Context) -> Found {
    let is_row = |row: &Value| row.is_array() || row.as_str().is_some_and(|text| text.len() > 2);
    match value {
        Value::Array(rows) if rows.first().is_some_and(is_row) => {
            if rows.len() > Digit::MAX.into() {
                return Err(ReadError::at(line, LayoutError::Size(rows.len())));
            }
            let cells = |row: &Value| row.as_str().map_or_else(|| cell_texts(row, empty), row_of);
            Sheet::of_rows(&Vec::from_iter(rows.iter().map(|row| (cells(row), line))))?.record(context)
        }
        Value::Array(_) => {
            Sheet::on_one_line(cell_texts(value, empty).iter().map(String::as_str).collect(), line).record(context)
        }
        _ => one_line::field(value.as_str().unwrap_or(""), line, &mut None, context),
    }
}

/// The cells of a list, or of a list of rows.
fn cells_of(value: &Value) -> Vec<&Value> {
    let items = |value| Value::as_array(value).map_or(std::slice::from_ref(value), Vec::as_slice);
    items(value).iter().flat_map(items).collect()
}

fn cell_texts(value: &Value, empty: &str) -> Vec<String> {
    cells_of(value).into_iter().map(|cell| cell_text(cell, empty)).collect()
}

fn cell_text(value: &Value, empty: &str) -> String {
    let text = match value {
        Value::String(text) => text.trim().to_owned(),
        // An ipuz cell with a style. Any other object is left as it is, for an error to name.
        Value::Object(cell) if cell.keys().all(|key| ["given", "value", "style"].contains(&key.as_str())) => {
            let digit = cell.get("given").filter(|given| **given != true).or(cell.get("value"));
            digit.filter(|digit| **digit != false).map_or(String::new(), |digit| cell_text(digit, empty))
        }
        other => other.to_string(),
    };
    match respelled(&text) {
        cell if cell.is_empty() || text == empty => ".".to_owned(),
        cell => cell.to_owned(),
    }
}
