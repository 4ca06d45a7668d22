//! Each kind of value that a field of a constraint can hold in JSON.

use serde_json::{Value, json};

use super::automaton::Automaton;
use super::fields::{ConstraintError, Field, Object, Quotable, Written, list};
use crate::model::{Cell, Digit, DigitSet};

/// Makes a required field of each Rust type, from the name of its kind, its reader and its writer. One that
/// sentences can quote also says how.
macro_rules! required_fields {
    ($($rust:ty: $kind:literal, $read:expr, $write:expr $(, $quote:expr)?;)*) => {$(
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
        }
    )*};
}

required_fields! {
    Cell: "cell", cell, plain;
    Vec<Cell>: "cells", |value| list(value, cell), plain;
    [Cell; 2]: "two-cells", |value| two(value, cell, "a list of two cells"), plain;
    u32: "number", number, plain, quoted_number;
    i32: "signed-number", signed_number, plain, quoted_number;
    Vec<Digit>: "digits", |value| list(value, digit), plain, Quotable::Digits;
    Vec<DigitSet>: "digit-pairs", read_pairs, write_pairs;
    Automaton: "automaton", read_automaton, write_automaton;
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
}

fn plain(value: &impl serde::Serialize) -> Value {
    json!(value)
}

fn quoted_number(number: &(impl Copy + Into<i64>)) -> Quotable<'static> {
    Quotable::Number((*number).into())
}

fn cell(value: &Value) -> Result<Cell, ConstraintError> {
    let cell = value.as_str().and_then(|name| name.parse().ok());
    cell.ok_or_else(|| ConstraintError::found(value, "a cell such as \"r3c5\""))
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
    /// The state that each digit leads to.
    next: [Option<usize>; Digit::MAX as usize],
}

/// A list of states, of which the first is the start.
fn read_automaton(value: &Value) -> Result<Automaton, ConstraintError> {
    let count = value.as_array().map_or(0, Vec::len);
    if count == 0 {
        return Err(ConstraintError::found(value, "a list of one state or more"));
    }
    let states = list(value, |state| Object::read(state, |state| read_state(state, count)))?;
    let next = |&state: &usize, digit: Digit| states[state].next[digit.index()];
    Automaton::new(Digit::MAX.into(), 0, next, |&state| states[state].is_accepting).map_err(ConstraintError::new)
}

fn read_state(state: &mut Object, count: usize) -> Result<State, ConstraintError> {
    let flag = |value: &Value| value.as_bool().ok_or_else(|| ConstraintError::found(value, "true or false"));
    let target = |value: &Value| {
        let target = integer::<usize>(value).filter(|&target| target < count);
        target.ok_or_else(|| ConstraintError::found(value, &format!("a state from 0 to {}", count - 1)))
    };
    let read_move = |step: &mut Object| Ok((Vec::<Digit>::read(step, "digits")?, step.required("to", target)?));

    let is_accepting = state.required("accepting", flag)?;
    let mut next = [None; Digit::MAX as usize];
    for (digits, target) in state.required("moves", |moves| list(moves, |step| Object::read(step, read_move)))? {
        for digit in digits {
            if next[digit.index()].replace(target).is_some() {
                return Err(ConstraintError::new(format!("the digit {} has two moves", digit.get())).in_field("moves"));
            }
        }
    }
    Ok(State { is_accepting, next })
}

fn write_automaton(automaton: &Automaton) -> Value {
    let write_move = |&(to, digits): &(u32, DigitSet)| json!({ "digits": Vec::from_iter(digits), "to": to });
    let write_state = |(state, is_accepting): (usize, &bool)| {
        let moves: Value = automaton.moves(state).iter().map(write_move).collect();
        json!({ "accepting": is_accepting, "moves": moves })
    };
    automaton.accepting().iter().enumerate().map(write_state).collect()
}
