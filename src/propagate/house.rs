//! A house holds every digit: hidden singles.

use super::board::{Board, Conflict};
use super::matching;
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout};

pub(super) struct HouseRule {
    number: usize,
    digits: DigitSet,
    cells: Vec<usize>,
}

impl HouseRule {
    pub fn new(layout: &Layout, number: usize) -> Self {
        Self { number, digits: layout.digits(), cells: layout.houses()[number].indices().to_vec() }
    }
}

impl Propagator for HouseRule {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let [mut once, mut twice, mut in_open_cells] = [DigitSet::EMPTY; 3];
        for &cell in &self.cells {
            let candidates = board.get(cell);
            twice |= once & candidates;
            once |= candidates;
            in_open_cells |= candidates.if_several();
        }
        if let Some(digit) = (self.digits - once).first() {
            return Err(Conflict::Place { house: self.number, digit });
        }
        let hidden = in_open_cells - twice;
        if hidden.is_empty() {
            return Ok(());
        }
        for &cell in &self.cells {
            // A second hidden digit in this cell is left without a place, which the next run reports.
            if let Some(digit) = (board.get(cell) & hidden).first() {
                board.keep(cell, digit.into())?;
            }
        }
        Ok(())
    }

    fn propagate_thoroughly(&self, board: &mut Board) -> Result<(), Conflict> {
        matching::keep_matchable(&self.cells, board)
    }
}
