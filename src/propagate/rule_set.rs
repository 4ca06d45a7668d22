//! Some rules by themselves, for whoever must know which rule struck what.

use super::board::{Board, Conflict};
use super::propagator::{Propagator, settle};
use super::reasoning::Reasoning;
use crate::model::{DigitSet, Layout};
use crate::rule::Rule;

pub(crate) struct RuleSet {
    /// In ascending order.
    pub cells: Vec<usize>,
    propagators: Vec<Box<dyn Propagator>>,
}

/// Room to work in, which all the sets of a layout share.
pub(crate) struct Workbench {
    board: Box<Board>,
    blank: Vec<DigitSet>,
}

impl Workbench {
    pub fn new(layout: &Layout) -> Self {
        Self { board: Box::new(Board::plain(layout)), blank: vec![layout.digits(); layout.cells().len()] }
    }
}

impl RuleSet {
    pub fn new(layout: &Layout, rules: &[&Rule], reasoning: Reasoning) -> Self {
        let mut cells: Vec<usize> = rules.iter().flat_map(|rule| rule.cells()).collect();
        cells.sort_unstable();
        cells.dedup();
        Self { cells, propagators: rules.iter().flat_map(|rule| reasoning.propagators(layout, rule)).collect() }
    }

    /// What the rules leave of each cell of the grid, or `None` if they cannot be met. They know only the candidates of
    /// their `own` cells, which are asked for by place and cell.
    pub fn narrow<'a>(
        &mut self,
        own: impl Fn(usize, usize) -> DigitSet,
        Workbench { board, blank }: &'a mut Workbench,
    ) -> Option<&'a [DigitSet]> {
        board.restore(blank);
        self.cells.iter().enumerate().try_for_each(|(place, &cell)| board.keep(cell, own(place, cell))).ok()?;
        self.settle(board).ok()?;
        Some(board.candidates())
    }

    pub(super) fn propagate_once(&mut self, board: &mut Board) -> Result<(), Conflict> {
        self.propagators.iter_mut().try_for_each(|propagator| propagator.propagate(board))
    }

    /// Runs the propagators until they strike nothing more from the set's own cells.
    pub(super) fn settle(&mut self, board: &mut Board) -> Result<(), Conflict> {
        settle(&mut self.propagators, &self.cells, board)
    }
}
