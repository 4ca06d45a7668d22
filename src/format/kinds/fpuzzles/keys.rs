//! The format's names for things.

use crate::model::{Cell, IndexerKind, LineKind, Variant};

pub const VARIANTS: [(&str, Variant); 5] = [
    ("diagonal+", Variant::RisingDiagonal),
    ("diagonal-", Variant::FallingDiagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::DisjointGroups),
];

pub const INDEXERS: [(&str, IndexerKind); 3] =
    [("columnindexer", IndexerKind::Column), ("rowindexer", IndexerKind::Row), ("boxindexer", IndexerKind::Box)];

/// The key of each `type` of constraint that is no line or indexer. The format cannot state a type that is not here.
pub const LISTS: [(&str, &str); 17] = [
    ("cage", "killercage"),
    ("region", "extraregion"),
    ("arrow", "arrow"),
    ("little-killer", "littlekillersum"),
    ("sandwich", "sandwichsum"),
    ("x-sum", "xsum"),
    ("skyscraper", "skyscraper"),
    ("difference", "difference"),
    ("ratio", "ratio"),
    ("x", "xv"),
    ("v", "xv"),
    ("odd", "odd"),
    ("even", "even"),
    ("minimum", "minimum"),
    ("maximum", "maximum"),
    ("quadruple", "quadruple"),
    ("clone", "clone"),
];

/// The item that stands for each of these types in the list `negative`.
pub const NEGATIVES: [(&str, &str); 2] = [("no-other-ratio", "ratio"), ("no-other-xv", "xv")];

/// Rows down and columns to the right.
pub const DIRECTIONS: [(&str, (i8, i8)); 4] = [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// Further fields that do not change the solutions.
pub const REMARKS: [&str; 10] = [
    "author",
    "ruleset",
    "metadata",
    "successMessage",
    "fogofwar",
    "foglight",
    "triggereffect",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// Fields of a cell that do not change the solutions.
pub const CELL_REMARKS: [&str; 7] =
    ["c", "cArray", "highlight", "highlightArray", "centerPencilMarks", "cornerPencilMarks", "candidates"];

/// Each kind of line, with the gap that it has in a grid of this size unless a `value` says otherwise.
pub fn lines(size: usize, value: Option<u32>) -> [(&'static str, LineKind); 13] {
    [
        ("thermometer", LineKind::Thermometer),
        ("slowthermometer", LineKind::SlowThermometer),
        ("palindrome", LineKind::Palindrome),
        ("betweenline", LineKind::Between),
        ("lockout", LineKind::Lockout(value.unwrap_or(size as u32 / 2))),
        ("renban", LineKind::Renban),
        ("nabner", LineKind::Nabner),
        ("whispers", LineKind::Whispers(value.unwrap_or(size.div_ceil(2) as u32))),
        ("regionsumline", LineKind::RegionSum),
        ("entropicline", LineKind::Entropic),
        ("modularline", LineKind::Modular),
        ("doublearrow", LineKind::DoubleArrow),
        ("zipperline", LineKind::Zipper),
    ]
}

/// The number that a cell's box has unless the cell says otherwise.
pub fn usual_region(size: usize, cell: Cell) -> usize {
    let (rows, columns) = crate::model::usual_box(size);
    (usize::from(cell.row()) - 1) / rows * rows + (usize::from(cell.column()) - 1) / columns
}
