//! An automaton along a line. A digit stays if it lies on some path from the start to an accepting state.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::Automaton;

pub(super) struct Sequence {
    cells: Vec<usize>,
    automaton: Automaton,
}

impl Sequence {
    pub fn new(cells: Vec<usize>, automaton: &Automaton) -> Self {
        Self { cells, automaton: automaton.clone() }
    }
}

impl Propagator for Sequence {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let mut paths = std::mem::take(&mut board.paths);
        paths.walk(&self.automaton, self.cells.iter().map(|&cell| board.get(cell)));
        let mut cells = self.cells.iter().enumerate().rev();
        let result = cells.try_for_each(|(place, &cell)| board.keep(cell, paths.step_back(place, board.get(cell))));
        board.paths = paths;
        result
    }
}
