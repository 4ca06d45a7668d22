//! Digits that some cells must hold between them.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{CellSet, Digit, Layout};

pub(super) struct Required {
    pub layout: Layout,
    pub cells: Vec<usize>,
    pub digit: Digit,
    pub times: usize,
}

impl Propagator for Required {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let places: CellSet = self.cells.iter().copied().filter(|&cell| board.get(cell).contains(self.digit)).collect();
        match places.len().checked_sub(self.times) {
            None => Err(Conflict::Cell(self.cells[0])),
            Some(0) => places.iter().try_for_each(|cell| board.keep(cell, self.digit.into())),
            Some(_) => {
                let mut seeing_all = self.layout.peer_sets().seeing_all(places.iter()).iter();
                seeing_all.try_for_each(|cell| board.strike(cell, self.digit.into()))
            }
        }
    }
}
