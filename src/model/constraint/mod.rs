//! Further rules, as plain data in a setter's terms.

mod automaton;
mod catalogue;
mod fields;
mod json;
mod meaning;
mod types;
mod validity;
mod values;

use std::fmt;

pub use automaton::Automaton;
pub use catalogue::ConstraintType;
pub use fields::ConstraintError;
pub use types::{Constraint, IndexerKind, LineKind};

use super::{Cell, Digit, DigitSet, Layout};

impl Constraint {
    /// The rule that the digits of two cells pass a test.
    pub fn relation(cells: [Cell; 2], is_allowed: impl Fn(Digit, Digit) -> bool) -> Self {
        let digits = DigitSet::up_to(Digit::MAX.into());
        let with = |first: Digit| digits.iter().filter(|&second| is_allowed(first, second)).collect();
        Self::Relation { cells, allowed: digits.iter().map(with).collect() }
    }

    /// The same rule, without what it says of digits that a grid of this size does not have.
    pub(crate) fn for_size(&self, size: usize) -> Self {
        let mut trimmed = self.clone();
        if let Self::Relation { allowed, .. } = &mut trimmed {
            allowed.resize(size, DigitSet::EMPTY);
            allowed.iter_mut().for_each(|seconds| *seconds &= DigitSet::up_to(size));
        }
        trimmed
    }

    /// What it is called, such as `cage` or `thermometer`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Cage { .. } => "cage",
            Self::Region { .. } => "extra region",
            Self::Arrow { .. } => "arrow",
            Self::LittleKiller { .. } => "little killer",
            Self::Sandwich { .. } => "sandwich",
            Self::XSum { .. } => "X-sum",
            Self::Skyscraper { .. } => "skyscraper clue",
            Self::Difference { .. } => "white dot",
            Self::Ratio { .. } => "black dot",
            Self::X(_) => "X",
            Self::V(_) => "V",
            Self::NonConsecutive => "non-consecutive",
            Self::NoOtherRatio => "no other black dots",
            Self::NoOtherXv => "no other X or V",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone { .. } => "clone",
            Self::Line { kind, .. } => kind.name(),
            Self::Indexer { kind: IndexerKind::Column, .. } => "column indexer",
            Self::Indexer { kind: IndexerKind::Row, .. } => "row indexer",
            Self::Indexer { kind: IndexerKind::Box, .. } => "box indexer",
            Self::Relation { .. } => "relation",
            Self::Sum { .. } => "sum",
            Self::Sequence { .. } => "sequence",
        }
    }

    /// Whether it holds all over the grid, and has no place of its own.
    pub const fn is_global(&self) -> bool {
        matches!(self, Self::NonConsecutive | Self::NoOtherRatio | Self::NoOtherXv)
    }

    /// The cells that it is drawn on or points along, in order, in a grid with `size` digits.
    pub fn cells(&self, size: usize) -> Vec<Cell> {
        match self {
            Self::Cage { cells, .. }
            | Self::Region { cells }
            | Self::Quadruple { cells, .. }
            | Self::Line { cells, .. }
            | Self::Sequence { cells, .. } => cells.clone(),
            Self::Arrow { bulb, line } => bulb.iter().chain(line.iter().skip(1)).copied().collect(),
            &Self::LittleKiller { clue, first, .. } => ray(clue, first, size),
            &Self::Sandwich { clue, .. } | &Self::XSum { clue, .. } | &Self::Skyscraper { clue, .. } => {
                let inside = |number: u8| number.min(size as u8).max(1);
                ray(clue, Cell::new(inside(clue.row()), inside(clue.column())), size)
            }
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::X(cells)
            | Self::V(cells)
            | Self::Relation { cells, .. } => cells.to_vec(),
            Self::NonConsecutive | Self::NoOtherRatio | Self::NoOtherXv => Vec::new(),
            Self::Odd(cell)
            | Self::Even(cell)
            | Self::Minimum(cell)
            | Self::Maximum(cell)
            | Self::Indexer { cell, .. } => {
                vec![*cell]
            }
            Self::Clone { cells, copies } => [&cells[..], copies].concat(),
            Self::Sum { terms, .. } => terms.iter().map(|&(_, cell)| cell).collect(),
        }
    }

    /// The cells that it keeps different from each other, which so become peers.
    pub(crate) fn distinct_cells(&self) -> &[Cell] {
        match self {
            Self::Cage { cells, .. } | Self::Region { cells } => cells,
            Self::Line { kind: LineKind::Thermometer | LineKind::Renban | LineKind::Nabner, cells } => cells,
            _ => &[],
        }
    }
}

/// The cells of a square from `first` on, in the direction in which `first` lies from `from`.
fn ray(from: Cell, first: Cell, size: usize) -> Vec<Cell> {
    let (down, right) = (first.row().cmp(&from.row()) as i8, first.column().cmp(&from.column()) as i8);
    let is_inside = |cell: &Cell| [cell.row(), cell.column()].iter().all(|&number| (1..=size).contains(&number.into()));
    std::iter::successors(Some(first), |cell| Some(cell.shifted(down, right)))
        .take(size)
        .take_while(is_inside)
        .collect()
}

impl LineKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Thermometer => "thermometer",
            Self::SlowThermometer => "slow thermometer",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::Lockout(_) => "lockout line",
            Self::Renban => "renban line",
            Self::Nabner => "nabner line",
            Self::Whispers(_) => "whisper line",
            Self::RegionSum => "region sum line",
            Self::Entropic => "entropic line",
            Self::Modular => "modular line",
            Self::DoubleArrow => "double arrow",
            Self::Zipper => "zipper line",
        }
    }
}

impl IndexerKind {
    /// The cells that an indexer in `cell` points into, by their number.
    pub(crate) fn targets(self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let numbers = 1..=layout.size() as u8;
        match self {
            Self::Column => numbers.map(|column| Cell::new(cell.row(), column)).collect(),
            Self::Row => numbers.map(|row| Cell::new(row, cell.column())).collect(),
            Self::Box => layout.region_of(cell).map_or(Vec::new(), |region| region.cells().to_vec()),
        }
    }
}

impl fmt::Display for Constraint {
    /// Its name and place, such as `cage at r1c1`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self {
            Self::LittleKiller { clue, .. }
            | Self::Sandwich { clue, .. }
            | Self::XSum { clue, .. }
            | Self::Skyscraper { clue, .. } => Some(*clue),
            _ => self.cells(0).first().copied(),
        };
        match place {
            Some(cell) => write!(f, "{} at {cell}", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
