//! Whether a constraint makes sense on a layout. One that only cannot be met is valid, and leaves no solution.

use std::collections::BTreeSet;

use super::{Constraint, IndexerKind, LineKind};
use crate::model::{Cell, Layout};

/// These bound the time that setting up takes, and keep every sum within 32 bits.
const MOST_CELLS: usize = 1000;
const LARGEST_WEIGHT: u32 = 10_000;
const LARGEST_NUMBER: u32 = 1_000_000;

impl Constraint {
    /// What is wrong with it, as the end of a sentence that starts with its name.
    pub(crate) fn fault(&self, layout: &Layout) -> Option<String> {
        let (size, cells) = (layout.size(), self.cells(layout.size()));
        let repeats = |cells: &[Cell]| BTreeSet::from_iter(cells).len() < cells.len();
        let is_outside = |number: u8| number == 0 || usize::from(number) == size + 1;
        let is_on_rim = |clue: Cell| usize::from(clue.row().max(clue.column())) <= size + 1;
        if let Some(outside) = cells.iter().find(|&&cell| layout.index_of(cell).is_none()) {
            return Some(format!("has {outside}, which is outside the grid"));
        }
        let fault = match self {
            Self::LittleKiller { .. }
            | Self::Sandwich { .. }
            | Self::XSum { .. }
            | Self::Skyscraper { .. }
            | Self::Indexer { .. }
                if layout.span() != size =>
            {
                "needs a square grid"
            }
            &Self::LittleKiller { clue, first, .. }
                if layout.index_of(clue).is_some()
                    || cells.is_empty()
                    || [clue.row().abs_diff(first.row()), clue.column().abs_diff(first.column())] != [1, 1] =>
            {
                "must stand outside the grid, and point diagonally into it"
            }
            &Self::Sandwich { clue, .. } | &Self::XSum { clue, .. } | &Self::Skyscraper { clue, .. }
                if !is_on_rim(clue) || is_outside(clue.row()) == is_outside(clue.column()) =>
            {
                "must stand just outside a row or a column"
            }
            _ if cells.is_empty() && !self.is_global() => "has no cells",
            _ if cells.len() > MOST_CELLS => "has more than 1000 cells",
            _ if self.number() > LARGEST_NUMBER => "has a number above 1000000",
            Self::Sum { terms, .. } if terms.iter().any(|(weight, _)| weight.unsigned_abs() > LARGEST_WEIGHT) => {
                "has a weight above 10000"
            }
            Self::Arrow { bulb, line } if !line.first().is_some_and(|first| bulb.contains(first)) || line.len() < 2 => {
                "needs a line that leaves its bulb"
            }
            Self::Arrow { bulb, .. } if bulb.len() > 4 || repeats(bulb) => "needs a bulb of up to four different cells",
            Self::Sequence { automaton, .. } if automaton.accepting().len() * cells.len() > 500_000 => {
                "has more than 500000 states over all its cells"
            }
            Self::Clone { cells, copies } if cells.len() != copies.len() => "needs as many copies as cells",
            Self::Quadruple { digits, .. } if digits.iter().any(|digit| usize::from(digit.get()) > size) => {
                "lists a digit that the grid does not have"
            }
            Self::Line { kind: LineKind::RegionSum, .. } | Self::Indexer { kind: IndexerKind::Box, .. }
                if cells.iter().any(|&cell| layout.region_of(cell).is_none()) =>
            {
                "has a cell that is in no box or region"
            }
            Self::Arrow { .. } | Self::Clone { .. } | Self::Line { .. } | Self::Sum { .. } | Self::Sequence { .. } => {
                return None;
            }
            _ if repeats(&cells) => "has a cell twice",
            _ => return None,
        };
        Some(fault.to_owned())
    }

    /// The size of the number that it states, or 0.
    fn number(&self) -> u32 {
        match *self {
            Self::Cage { sum: Some(number), .. }
            | Self::LittleKiller { sum: number, .. }
            | Self::Sandwich { sum: number, .. }
            | Self::XSum { sum: number, .. }
            | Self::Skyscraper { count: number, .. }
            | Self::Difference { difference: number, .. }
            | Self::Ratio { ratio: number, .. }
            | Self::Line { kind: LineKind::Whispers(number) | LineKind::Lockout(number), .. } => number,
            Self::Sum { total, .. } => total.unsigned_abs(),
            _ => 0,
        }
    }
}
