//! Finds the almost locked sets of a position: k cells of a house with k + 1 digits between them.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::candidate_grid::CandidateGrid;
use super::cover;
use super::links::Node;
use crate::model::{CellSet, Digit, DigitSet};

/// On a large grid, only this many of the smallest sets are used.
const MOST_SETS: usize = 1500;

/// An almost locked set.
pub(super) struct Set {
    pub cells: CellSet,
    pub size: usize,
    pub digits: DigitSet,
    /// For each digit of the layout, its places in the set.
    places: Vec<CellSet>,
    /// For each digit of the layout, the other cells with that candidate that see all its places in the set.
    rivals: Vec<CellSet>,
}

impl Set {
    fn new(grid: &CandidateGrid, cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self { cells, size: cells.len(), digits, places: Vec::new(), rivals: Vec::new() };
        for digit in grid.layout.digits() {
            let places = cells & grid.cells_with(digit);
            set.places.push(places);
            set.rivals.push(grid.peer_sets().seeing_all(places.iter()) & grid.cells_with(digit));
        }
        set
    }

    pub fn node(&self, digit: Digit) -> Node {
        Node { cells: self.places[digit.index()], digit }
    }

    pub fn rivals(&self, digit: Digit) -> CellSet {
        self.rivals[digit.index()]
    }
}

/// The smallest first.
pub(super) fn all_sets(grid: &CandidateGrid) -> Vec<Set> {
    let mut sets = Vec::new();
    let mut seen = HashSet::new();
    for size in 1..=grid.largest_set() as u32 {
        for house in grid.houses() {
            let digits_by_place = grid.digit_bits_by_place(house);
            _ = cover::find_loose(&digits_by_place, size, size + 1..=size + 1, &mut |place_bits, digit_bits| {
                let cells = grid.cells_at(house, place_bits);
                if sets.len() < MOST_SETS && seen.insert(cells) {
                    sets.push(Set::new(grid, cells, DigitSet::from_bits(digit_bits)));
                }
                ControlFlow::<()>::Continue(())
            });
        }
    }
    sets
}
