//! A JSON object that states its puzzle twice: in ninefold's own fields, and as `fpuzzles` for older programs.
//!
//! Whoever edits such an object is likely to change only one copy. So each is written with a checksum, which tells the
//! reader which one to follow.

use serde_json::{Map, Value, json};

use crate::format::kinds::fpuzzles;
use crate::model::{Puzzle, StableOrder};

type Object = Map<String, Value>;

/// With `puzzle`, these make the first copy.
const RULE_FIELDS: [&str; 6] = ["size", "marks", "variants", "boxes", "regions", "constraints"];

pub const DISAGREEMENT: &str =
    "`constraints` and `fpuzzles` state different puzzles, and it cannot be told which is meant; remove one of them";

/// Which copy has changed since the object was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edited {
    Neither,
    OwnFields,
    Fpuzzles,
    /// Both have, or there are no checksums.
    Unknown,
}

/// Adds the f-puzzles copy to the fields of a puzzle. It is `null` if that format cannot state the puzzle.
pub fn add(fields: &mut Object, puzzle: &Puzzle, copy: Option<Object>) {
    let copy = Value::from(copy);
    if !copy.is_null() {
        let own = own_checksum(&puzzle.to_string().into(), fields);
        fields.insert("checksums".into(), json!({ "own": own, "fpuzzles": checksum(&copy) }));
    }
    fields.insert("fpuzzles".into(), copy);
}

pub fn edited(object: &Object) -> Edited {
    let field = |name: &str| object.get(name).unwrap_or(&Value::Null);
    let is_own_intact = field("checksums")["own"] == own_checksum(field("puzzle"), object);
    let is_fpuzzles_intact = field("checksums")["fpuzzles"] == checksum(field("fpuzzles"));
    match (is_own_intact, is_fpuzzles_intact) {
        (true, true) => Edited::Neither,
        (false, true) => Edited::OwnFields,
        (true, false) => Edited::Fpuzzles,
        (false, false) => Edited::Unknown,
    }
}

/// The object with `fpuzzles` as its only copy.
pub fn without_own_fields(object: &Object) -> Object {
    let mut rest = object.clone();
    rest.retain(|name, _| !RULE_FIELDS.contains(&name.as_str()));
    rest
}

/// Whether f-puzzles states the two puzzles alike, whatever the order of their constraints.
pub fn agree(own: &Puzzle, copy: &Puzzle) -> bool {
    let sorted = |puzzle: &Puzzle| {
        let mut object = fpuzzles::write(&puzzle.clone().into()).ok()?;
        for (key, value) in &mut object {
            if let Some(items) = value.as_array_mut().filter(|_| key != "grid") {
                items.order_by_key(Value::to_string);
            }
        }
        Some(object)
    };
    sorted(own) == sorted(copy)
}

fn own_checksum(clues: &Value, object: &Object) -> String {
    checksum(&json!([clues, RULE_FIELDS.map(|name| object.get(name))]))
}

/// 32-bit FNV-1a of the compact JSON with sorted keys. Stored objects hold these numbers, so this may never change.
fn checksum(value: &Value) -> String {
    let mut value = value.clone();
    value.sort_all_objects();
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", value.to_string().bytes().fold(0x811c_9dc5, mix))
}
