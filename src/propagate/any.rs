//! A choice of cases. Each is tried on a board of its own, and a cell keeps the digits that some case leaves it.

use super::board::{Board, Conflict};
use super::propagator::{Propagator, settle};
use crate::model::{DigitSet, Layout};

pub(super) struct Any {
    cells: Vec<usize>,
    cases: Vec<Vec<Box<dyn Propagator>>>,
    trial: Box<Board>,
    /// What each trial starts from. Other cells have every digit, so that a finding rests on the watched cells alone.
    start: Vec<DigitSet>,
    /// For each of the cells, the digits that no case so far has left it.
    unsupported: Vec<DigitSet>,
}

impl Any {
    /// `cells` are those of all cases.
    pub fn new(layout: &Layout, cells: Vec<usize>, cases: Vec<Vec<Box<dyn Propagator>>>) -> Self {
        let (start, unsupported) = (vec![layout.digits(); layout.cells().len()], vec![DigitSet::EMPTY; cells.len()]);
        Self { cells, cases, trial: Box::new(Board::plain(layout)), start, unsupported }
    }
}

impl Propagator for Any {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let Self { cells, cases, trial, start, unsupported } = self;
        for (&cell, unsupported) in cells.iter().zip(&mut *unsupported) {
            (start[cell], *unsupported) = (board.get(cell), board.get(cell));
        }
        for case in cases {
            trial.restore(start);
            // A propagator that is alone gets a single run.
            let result = if let [only] = &mut case[..] { only.propagate(trial) } else { settle(case, cells, trial) };
            if result.is_err() {
                continue;
            }
            cells.iter().zip(&mut *unsupported).for_each(|(&cell, digits)| *digits -= trial.get(cell));
            if unsupported.iter().all(|digits| digits.is_empty()) {
                return Ok(());
            }
        }
        cells.iter().zip(unsupported).try_for_each(|(&cell, digits)| board.strike(cell, *digits))
    }
}
