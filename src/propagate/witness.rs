//! Propagators that can be asked afterwards why they struck a candidate, as clause learning needs.
//!
//! No propagator has code for that. It is run again with one cell after another given back its candidates, and what it cannot
//! do without is the reason.

use super::board::{Board, Wake};
use super::propagator::Propagator;
use super::reasoning::Reasoning;
use crate::model::{DigitSet, Layout, Mark};
use crate::rule::Rule;

/// What one run of a propagator saw.
pub(crate) struct Run {
    propagator: usize,
    /// The cells that it rests on, with their candidates.
    seen: Vec<(usize, DigitSet)>,
}

/// What a run found.
pub(crate) enum Finding {
    Strikes(Vec<Mark>),
    Conflict,
}

pub(crate) struct Witnesses {
    propagators: Vec<Box<dyn Propagator>>,
    pub board: Board,
    scratch: Board,
}

impl Witnesses {
    pub fn new(layout: &Layout, rules: &[&Rule]) -> Self {
        let propagators: Vec<_> = rules.iter().flat_map(|rule| Reasoning::Full.propagators(layout, rule)).collect();
        let watched = Vec::from_iter(propagators.iter().map(|propagator| (propagator.watched(), Wake::OnChange)));
        Self { board: Board::new(layout, &watched, Vec::new()), propagators, scratch: Board::plain(layout) }
    }

    pub fn is_empty(&self) -> bool {
        self.propagators.is_empty()
    }

    /// Runs the propagators that have a change to look at, until one finds something.
    pub fn next_finding(&mut self) -> Option<(Run, Finding)> {
        self.scratch.restore(self.board.candidates());
        loop {
            let propagator = self.board.next_awake()?;
            let result = self.propagators[propagator].propagate(&mut self.board);
            let (before, after) = (self.scratch.candidates(), self.board.candidates());
            if result.is_ok() && before == after {
                continue;
            }
            let struck = |cell: usize| (before[cell] - after[cell]).iter().map(move |digit| Mark { cell, digit });
            let finding =
                result.map_or(Finding::Conflict, |()| Finding::Strikes((0..before.len()).flat_map(struck).collect()));
            // A conflict may be that of a cell outside the rule, which lost its last digit to it.
            let emptied = after.iter().position(|digits| digits.is_empty());
            let watched = self.propagators[propagator].watched().iter().copied();
            let seen =
                watched.filter(|&cell| Some(cell) != emptied).chain(emptied).map(|cell| (cell, before[cell])).collect();
            return Some((Run { propagator, seen }, finding));
        }
    }

    /// Cells, each with some digits that it had lost, such that `run` would have struck that `mark` from these losses
    /// alone. Without a mark, it would have failed. Digits that are not `given` need no mention.
    pub fn reason(&mut self, run: &Run, mark: Option<Mark>, given: &[DigitSet]) -> Vec<(usize, DigitSet)> {
        let propagator = &mut self.propagators[run.propagator];
        let mut losses = Vec::from_iter(run.seen.iter().map(|&(cell, candidates)| (cell, given[cell] - candidates)));
        losses.retain(|&(cell, lost)| !lost.is_empty() && mark.is_none_or(|mark| mark.cell != cell));
        let mut suffice = |losses: &[(usize, DigitSet)]| {
            let board = &mut self.scratch;
            board.restore(given);
            let supposed = mark.map_or(Ok(()), |mark| board.keep(mark.cell, mark.digit.into()));
            supposed.is_ok()
                && losses.iter().all(|&(cell, lost)| board.strike(cell, lost).is_ok())
                && propagator.propagate(board).is_err()
        };
        // Giving back single digits too makes shorter clauses, but was measured to cost more than that saves.
        for nth in (0..losses.len()).rev() {
            let loss = losses.remove(nth);
            if !suffice(&losses) {
                losses.insert(nth, loss);
            }
        }
        losses
    }
}
