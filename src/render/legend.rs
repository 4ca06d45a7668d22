//! The rules of a layout in words, for a reader who has only the picture.

use std::collections::HashSet;

use crate::model::{Constraint, HouseKind, Layout, Variant};
use crate::notation::Notation;

/// A sentence for each kind of rule beyond rows, columns and boxes.
pub fn legend(layout: &Layout) -> Vec<String> {
    let of_variant = |variant: &Variant| match variant {
        Variant::Windoku => "No digit repeats in a shaded window.",
        Variant::DisjointGroups => "No digit repeats at the same place of two boxes.",
        Variant::AntiKnight => "Cells a knight's move apart differ.",
        Variant::AntiKing => "Cells a king's move apart differ.",
        Variant::Diagonal | Variant::FallingDiagonal | Variant::RisingDiagonal => {
            "No digit repeats on a marked diagonal."
        }
    };
    let mut all: Vec<String> = layout.variants().iter().map(|variant| of_variant(variant).to_owned()).collect();
    if layout.houses().iter().any(|house| house.kind() == HouseKind::Extra) {
        all.push(Constraint::Region { cells: Vec::new() }.describe().legend.to_owned());
    }
    let notation = Notation::new(layout);
    all.extend(
        layout.constraints().iter().map(|constraint| notation.filled_in(constraint.describe().legend, constraint)),
    );
    let mut seen = HashSet::new();
    all.retain(|sentence| seen.insert(sentence.clone()));
    all
}

/// The text in lines that each fit, unless a single word does not.
pub fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
