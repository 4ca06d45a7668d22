//! The format's names for things.

use crate::model::{Cell, GroupKind, LineKind, Variant};

pub const LARGEST_SIZE: usize = 16;

pub const VARIANTS: [(&str, Variant); 5] = [
    ("AntiKnight", Variant::AntiKnight),
    ("AntiKing", Variant::AntiKing),
    ("Windoku", Variant::Windoku),
    ("Diagonal~1", Variant::RisingDiagonal),
    ("Diagonal~-1", Variant::FallingDiagonal),
];

/// The lines whose only arguments are their cells.
pub const LINES: [(&str, LineKind); 10] = [
    ("Thermo", LineKind::Thermometer),
    ("Renban", LineKind::Renban),
    ("Palindrome", LineKind::Palindrome),
    ("Between", LineKind::Between),
    ("Zipper", LineKind::Zipper),
    ("DoubleArrow", LineKind::DoubleArrow),
    ("RegionSumLine", LineKind::RegionSum),
    ("Entropic", LineKind::Entropic),
    ("ValueIndexing", LineKind::ValueIndexer),
    ("CountDistinct", LineKind::CountDistinct),
];

pub const GROUPS: [(&str, GroupKind); 2] =
    [("CountingCircles", GroupKind::CountingCircles), ("EqualityCage", GroupKind::Equality)];

/// The types that no layout can state, each with what it needs.
pub const UNSUPPORTED: [(&str, &str); 6] = [
    ("Var", "cells outside the grid"),
    ("ChaosConstruction", "regions that the solver must find"),
    ("ChaosArrow", "regions that the solver must find"),
    ("ChaosCount", "regions that the solver must find"),
    ("ConnectedValues", "cells that must be connected"),
    ("Doppelganger", "the digit 0"),
];

/// `R1Ca`: rows and columns from 10 on are letters.
pub fn cell_name(cell: Cell) -> String {
    format!("R{}C{}", coordinate_name(cell.row()), coordinate_name(cell.column()))
}

pub fn coordinate_name(number: u8) -> char {
    char::from_digit(number.into(), 36).unwrap_or('?')
}
