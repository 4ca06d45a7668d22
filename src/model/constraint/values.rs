//! Each kind of value that a field of a constraint can hold in JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::automaton::Automaton;
use super::digit_pattern::DigitPattern;
use super::edge_mark::EdgeMark;
use super::fields::{ConstraintError, Field, Object, Quotable, Written, list};
use crate::model::{Cell, Digit, DigitSet};

/// Makes a required field of each Rust type, from the name of its kind, its reader and its writer. One that sentences
/// can quote also says how, and one with cells lists them.
macro_rules! required_fields {
    ($($rust:ty: $kind:literal, $read:expr, $write:expr $(, quoted: $quote:expr)? $(, cells: $cells:expr)?;)*) => {$(
        impl Field for $rust {
            fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError> {
                object.required(name, $read)
            }

            fn write(&self, name: &'static str, written: &mut Vec<Written>) {
                written.push(Written { name, kind: $kind, is_optional: false, value: $write(self) });
            }

            $(fn quotable(&self) -> Option<Quotable<'_>> {
                Some($quote(self))
            })?

            $(fn move_cells(&mut self, moved: &dyn Fn(Cell) -> Cell) {
                $cells(self).for_each(|cell| *cell = moved(*cell));
            })?
        }
    )*};
}

required_fields! {
    Cell: "cell", cell, plain, cells: std::iter::once;
    Vec<Cell>: "cells", |value| list(value, cell), plain, cells: IntoIterator::into_iter;
    [Cell; 2]: "two-cells", |value| two(value, cell, "a list of two cells"), plain, cells: IntoIterator::into_iter;
    Vec<Vec<Cell>>: "cell-groups", |value| list(value, |group| list(group, cell)), plain, cells: cells_of_groups;
    u32: "number", number, plain, quoted: quoted_number;
    i32: "signed-number", signed_number, plain, quoted: quoted_number;
    Digit: "digit", digit, plain, quoted: quoted_digit;
    Vec<Digit>: "digits", |value| list(value, digit), plain, quoted: Quotable::Digits;
    Vec<Vec<Digit>>: "digit-groups", |value| list(value, |group| list(group, digit)), plain, quoted: Quotable::DigitGroups;
    Vec<(u32, Digit)>: "digit-counts", |value| list(value, count_and_digit), plain, quoted: Quotable::Counts;
    Vec<DigitSet>: "digit-pairs", read_pairs, write_pairs, quoted: Quotable::Pairs;
    Vec<[i8; 2]>: "shifts", |value| list(value, |pair| two(pair, shift, "a list of rows and columns")), plain;
    Automaton: "automaton", read_automaton, write_automaton;
    DigitPattern: "pattern", pattern, |pattern: &DigitPattern| pattern.as_str().into(), quoted: quoted_pattern;
}

/// Makes an optional field of each Rust type. It is left out while it has its default value.
macro_rules! optional_fields {
    ($($rust:ty: $kind:literal, $read:expr $(, quoted: $quote:expr)?;)*) => {$(
        impl Field for $rust {
            fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError> {
                Ok(object.optional(name, $read)?.unwrap_or_default())
            }

            fn write(&self, name: &'static str, written: &mut Vec<Written>) {
                let value = if *self == Self::default() { Value::Null } else { plain(self) };
                written.push(Written { name, kind: $kind, is_optional: true, value });
            }

            $(fn quotable(&self) -> Option<Quotable<'_>> {
                Some($quote(self))
            })?
        }
    )*};
}

optional_fields! {
    bool: "flag", flag;
    Option<String>: "text", |value| Ok(Some(text(value)?.to_owned()));
    Vec<EdgeMark>: "marks", |value| list(value, edge_mark), quoted: Quotable::Without;
}

impl Field for Option<u32> {
    fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError> {
        object.optional(name, number)
    }

    fn write(&self, name: &'static str, written: &mut Vec<Written>) {
        written.push(Written { name, kind: "number", is_optional: true, value: plain(self) });
    }

    fn quotable(&self) -> Option<Quotable<'_>> {
        self.as_ref().map(quoted_number)
    }
}

/// Weighted cells take two fields: the cells, and `weights` unless all are 1.
impl Field for Vec<(i32, Cell)> {
    fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError> {
        let cells = Vec::<Cell>::read(object, name)?;
        let weights = object.optional("weights", |value| match list(value, signed_number)? {
            weights if weights.len() == cells.len() => Ok(weights),
            _ => Err(ConstraintError::found(value, &format!("a weight for each of the {} cells", cells.len()))),
        })?;
        Ok(weights.unwrap_or(vec![1; cells.len()]).into_iter().zip(cells).collect())
    }

    fn write(&self, name: &'static str, written: &mut Vec<Written>) {
        let (weights, cells): (Vec<i32>, Vec<Cell>) = self.iter().copied().unzip();
        cells.write(name, written);
        let value = if weights.iter().all(|&weight| weight == 1) { Value::Null } else { weights.into() };
        written.push(Written { name: "weights", kind: "signed-numbers", is_optional: true, value });
    }

    fn move_cells(&mut self, moved: &dyn Fn(Cell) -> Cell) {
        self.iter_mut().for_each(|(_, cell)| *cell = moved(*cell));
    }
}

fn cells_of_groups(groups: &mut [Vec<Cell>]) -> impl Iterator<Item = &mut Cell> {
    groups.iter_mut().flatten()
}

fn plain(value: &impl serde::Serialize) -> Value {
    json!(value)
}

fn quoted_number(number: &(impl Copy + Into<i64>)) -> Quotable<'static> {
    Quotable::Number((*number).into())
}

fn quoted_digit(digit: &Digit) -> Quotable<'_> {
    Quotable::Digits(std::slice::from_ref(digit))
}

fn quoted_pattern(pattern: &DigitPattern) -> Quotable<'_> {
    Quotable::Text(pattern.as_str())
}

fn text(value: &Value) -> Result<&str, ConstraintError> {
    value.as_str().ok_or_else(|| ConstraintError::found(value, "a text"))
}

fn pattern(value: &Value) -> Result<DigitPattern, ConstraintError> {
    text(value)?.parse().map_err(ConstraintError::new)
}

fn edge_mark(value: &Value) -> Result<EdgeMark, ConstraintError> {
    EdgeMark::deserialize(value).map_err(|_| ConstraintError::found(value, "white-dot, black-dot or xv"))
}

fn count_and_digit(value: &Value) -> Result<(u32, Digit), ConstraintError> {
    match value.as_array().map(Vec::as_slice) {
        Some([count, counted]) => Ok((number(count)?, digit(counted)?)),
        _ => Err(ConstraintError::found(value, "a list of a count and a digit")),
    }
}

fn shift(value: &Value) -> Result<i8, ConstraintError> {
    integer(value).ok_or_else(|| ConstraintError::found(value, "a whole number from -128 to 127"))
}

fn cell(value: &Value) -> Result<Cell, ConstraintError> {
    let cell = value.as_str().and_then(|name| name.parse().ok());
    cell.ok_or_else(|| ConstraintError::found(value, "a cell such as \"r3c5\""))
}

fn flag(value: &Value) -> Result<bool, ConstraintError> {
    value.as_bool().ok_or_else(|| ConstraintError::found(value, "true or false"))
}

fn digit(value: &Value) -> Result<Digit, ConstraintError> {
    integer(value).and_then(Digit::new).ok_or_else(|| ConstraintError::found(value, "a digit from 1 to 25"))
}

fn number(value: &Value) -> Result<u32, ConstraintError> {
    integer(value).ok_or_else(|| ConstraintError::found(value, "a whole number from 0 to 1000000"))
}

fn signed_number(value: &Value) -> Result<i32, ConstraintError> {
    integer(value).ok_or_else(|| ConstraintError::found(value, "a whole number from -1000000 to 1000000"))
}

fn integer<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    value.as_i64()?.try_into().ok()
}

fn two<T>(
    value: &Value,
    read: fn(&Value) -> Result<T, ConstraintError>,
    needed: &str,
) -> Result<[T; 2], ConstraintError> {
    list(value, read)?.try_into().map_err(|_| ConstraintError::found(value, needed))
}

/// For each first digit, the second digits that a list of pairs allows.
fn read_pairs(value: &Value) -> Result<Vec<DigitSet>, ConstraintError> {
    let mut allowed = vec![DigitSet::EMPTY; Digit::MAX.into()];
    for [first, second] in list(value, |pair| two(pair, digit, "a list of two digits"))? {
        allowed[first.index()] |= second;
    }
    Ok(allowed)
}

fn write_pairs(allowed: &[DigitSet]) -> Value {
    let firsts = DigitSet::up_to(allowed.len()).iter();
    firsts.flat_map(|first| allowed[first.index()].iter().map(move |second| json!([first, second]))).collect()
}

/// A state of an automaton as JSON has it.
struct State {
    is_accepting: bool,
    moves: Vec<(DigitSet, usize)>,
}

/// A list of states, of which the first is the start.
fn read_automaton(value: &Value) -> Result<Automaton, ConstraintError> {
    let count = value.as_array().map_or(0, Vec::len);
    if count == 0 {
        return Err(ConstraintError::found(value, "a list of one state or more"));
    }
    let states = list(value, |state| Object::read(state, |state| read_state(state, count)))?;
    let next = |&state: &usize, digit: Digit| {
        states[state].moves.iter().filter(move |(digits, _)| digits.contains(digit)).map(|&(_, target)| target)
    };
    Automaton::with_choices(Digit::MAX.into(), 0, next, |&state| states[state].is_accepting)
        .map_err(ConstraintError::new)
}

fn read_state(state: &mut Object, count: usize) -> Result<State, ConstraintError> {
    let target = |value: &Value| {
        let target = integer::<usize>(value).filter(|&target| target < count);
        target.ok_or_else(|| ConstraintError::found(value, &format!("a state from 0 to {}", count - 1)))
    };
    let read_move = |step: &mut Object| {
        Ok((DigitSet::from_iter(Vec::<Digit>::read(step, "digits")?), step.required("to", target)?))
    };
    Ok(State {
        is_accepting: state.required("accepting", flag)?,
        moves: state.required("moves", |moves| list(moves, |step| Object::read(step, read_move)))?,
    })
}

fn write_automaton(automaton: &Automaton) -> Value {
    let write_move = |&(to, digits): &(u32, DigitSet)| json!({ "digits": Vec::from_iter(digits), "to": to });
    let write_state = |(state, is_accepting): (usize, &bool)| {
        let moves: Value = automaton.moves(state).iter().map(write_move).collect();
        json!({ "accepting": is_accepting, "moves": moves })
    };
    automaton.accepting().iter().enumerate().map(write_state).collect()
}
