//! How the things in requests and replies are spelt in JSON. Only sentences follow a puzzle's own symbols.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::diagnose::{Repair, Swap};
use crate::format::Format;
use crate::generate::Symmetry;
use crate::model::{Candidate, Cell, Clash, Position, deserialize_from_text, serialize_as_text};
use crate::notation::Symbols;
use crate::textbook::{CellOrder, ValueOrder};

serialize_as_text!(Repair);
deserialize_from_text!(CellOrder, Format, Symbols, Symmetry, ValueOrder);
#[cfg(feature = "pdf")]
deserialize_from_text!(crate::book::Paper);

pub fn to_json(reply: &impl Serialize) -> Value {
    serde_json::to_value(reply).expect("every key of a reply is a string")
}

pub fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Each as `r3c5=4`.
pub fn placements(placed: &[Candidate]) -> Vec<String> {
    placed.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}")).collect()
}

/// Each as `r1c2-3`.
pub fn eliminations(struck: &[Candidate]) -> Vec<String> {
    struck.iter().map(|Candidate { cell, digit }| format!("{cell}-{digit}")).collect()
}

/// A string of digits for each cell, which is empty for a placed one.
pub fn candidates(position: &Position) -> Vec<String> {
    texts(position.marks())
}

impl Serialize for Swap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells.serialize(serializer)
    }
}

impl Serialize for Clash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct ClashFields {
            digit: String,
            cells: [Cell; 2],
            house: Option<String>,
        }
        let house = self.house.as_ref().map(ToString::to_string);
        ClashFields { digit: self.digit.to_string(), cells: self.cells, house }.serialize(serializer)
    }
}
