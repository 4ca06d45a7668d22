//! A cell that counts the different digits in some others.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout};

pub(super) struct Variety {
    /// The counter comes first.
    cells: Vec<usize>,
    /// The most counted cells that share a house, and so differ.
    in_one_house: usize,
}

impl Variety {
    pub fn new(layout: &Layout, counter: usize, counted: &[usize]) -> Self {
        let shares = layout.houses().iter().map(|house| house.indices().iter().filter(|cell| counted.contains(cell)));
        Self { cells: [&[counter], counted].concat(), in_one_house: shares.map(Iterator::count).max().unwrap_or(0) }
    }
}

impl Propagator for Variety {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let (counter, counted) = (self.cells[0], &self.cells[1..]);
        let placed: DigitSet = counted.iter().filter_map(|&cell| board.get(cell).single()).collect();
        let may_be_new = counted.iter().filter(|&&cell| !(board.get(cell) - placed).is_empty()).count();
        // Cells that have no candidate in common each hold another digit.
        let (mut least, mut covered) = (placed.len(), placed);
        for digits in counted.iter().map(|&cell| board.get(cell)) {
            if (digits & covered).is_empty() {
                (least, covered) = (least + 1, covered | digits);
            }
        }
        let most = board.union(counted).len().min(placed.len() + may_be_new);
        board.keep(counter, DigitSet::up_to(most) - DigitSet::up_to(least.max(self.in_one_house) - 1))?;

        let counts = board.get(counter);
        if counts.last().is_some_and(|highest| usize::from(highest.get()) == least) {
            counted.iter().try_for_each(|&cell| board.keep(cell, covered))?;
        } else if counts.first().is_some_and(|lowest| usize::from(lowest.get()) == placed.len() + may_be_new) {
            for &cell in counted {
                if !(board.get(cell) - placed).is_empty() {
                    board.strike(cell, placed)?;
                }
            }
        }
        Ok(())
    }
}
