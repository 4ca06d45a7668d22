//! A table of what two cells may hold together, and the limit on a single cell.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::DigitSet;

pub(super) struct Limit {
    pub cell: [usize; 1],
    pub digits: DigitSet,
}

impl Propagator for Limit {
    fn watched(&self) -> &[usize] {
        &self.cell
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        board.keep(self.cell[0], self.digits)
    }
}

pub(super) struct Pair {
    pub cells: [usize; 2],
    /// For each digit of the first cell: the digits that the second may then have.
    pub allowed: Vec<DigitSet>,
}

impl Propagator for Pair {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let [first, second] = self.cells.map(|cell| board.get(cell).bits());
        let (mut in_first, mut in_second) = (0, 0);
        for (digit, allowed) in self.allowed.iter().enumerate() {
            // The last factor is all ones if the first cell has this digit, and zero if not.
            let partners = allowed.bits() & second & (first >> digit & 1).wrapping_neg();
            in_first |= u32::from(partners != 0) << digit;
            in_second |= partners;
        }
        board.keep(self.cells[0], DigitSet::from_bits(in_first))?;
        board.keep(self.cells[1], DigitSet::from_bits(in_second))
    }
}
