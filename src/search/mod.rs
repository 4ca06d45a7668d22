//! The general engine: depth-first search on any layout, built so that no unlucky guess can stall it.
//!
//! A plain search stalls when a small contradiction sits in one corner while it branches in another, and meets it
//! again under every choice. Three things cure that, each stepping in when the one before has not been enough:
//!
//! 1. [`weights`] steer the branching to where conflicts have been.
//! 2. Restarts drop early guesses, so that the weights can be used from the top.
//! 3. Clause [`learning`] takes over a part of the search that has resisted both, where it is known to do better.
//!
//! A restart must not forget what was counted. So the search is divided into *parts*: branches of the tree in which no
//! solution has been found yet. At first the whole puzzle is one part, and a restart goes back only to the top of the
//! current part. Finding a solution fixes the guesses that led there, and each of their alternatives becomes a new
//! part.

mod clauses;
mod learning;
mod trail;
mod weights;

use std::ops::ControlFlow;

use learning::Learner;
use trail::{Guess, Trail};
use weights::Weights;

use crate::model::{Count, Digit, DigitSet, Layout, Meter, OutOfTime};
use crate::propagate::{Conflict, Network};
use crate::rule::{self, Rule};

/// When the search changes its methods, in conflicts within one part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    /// The length of the first run. Each later run is 1.5 times as long as the one before.
    pub first_restart: u64,
    /// When a part is first handed to clause learning.
    pub learning: u64,
    /// Once the clauses are built, handing over a further part costs little.
    pub learning_again: u64,
    /// On smaller grids with constraints, clause learning was measured to lose.
    pub least_constrained_size: usize,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { first_restart: 100, learning: 3000, learning_again: 100, least_constrained_size: 17 }
    }
}

/// A search that refutes guesses this near the top of its part is making progress, and a restart would only lose its
/// work.
const NEAR_THE_TOP: usize = 3;

/// The budget is looked at once in this many nodes, except on the largest grids, where one can take long.
const NODES_PER_CHECK: u64 = 32;

/// Receives a solution, as one candidate in each cell, and may end the search.
pub(crate) type OnSolution<'a> = &'a mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>;

/// A solver for the puzzles of one layout. What it does with a puzzle does not depend on those before.
pub(crate) struct Search {
    network: Network,
    trail: Trail,
    weights: Weights,
    learner: Option<Learner>,
    may_learn: bool,
    schedule: Schedule,
    nodes: u64,
}

impl Search {
    pub fn new(layout: &Layout, schedule: Schedule, meter: &Meter) -> Result<Self, OutOfTime> {
        Ok(Self::with_rules(layout, &rule::stated(layout, meter)?, schedule))
    }

    pub fn classic(schedule: Schedule) -> Self {
        Self::with_rules(&Layout::classic(), &[], schedule)
    }

    fn with_rules(layout: &Layout, stated: &[Rule], schedule: Schedule) -> Self {
        Self {
            network: Network::new(layout, stated),
            trail: Trail::new(layout),
            weights: Weights::new(layout),
            learner: None,
            may_learn: Learner::suits(layout, stated, schedule.least_constrained_size),
            schedule,
            nodes: 0,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.network.layout
    }

    /// The guesses made in the last call of [`Search::count`].
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Finds the solutions within `candidates`, until there are `limit` (at least 1) or `on_solution` has enough.
    pub fn count(&mut self, candidates: &[DigitSet], limit: u64, meter: &Meter, on_solution: OnSolution) -> Count {
        self.trail.truncate(0);
        self.weights.reset(&self.network);
        self.learner = None;
        self.nodes = 0;
        let mut found = 0;
        let mut entered = self.network.board.load(candidates);
        loop {
            match self.find_solution(entered, meter) {
                Err(OutOfTime) => return Count::GaveUp(found),
                Ok(false) => {}
                Ok(true) => {
                    found += 1;
                    if on_solution(self.network.board.candidates()).is_break() || found >= limit {
                        return Count::AtLeast(found);
                    }
                }
            }
            let Some((before, guess)) = self.trail.pop() else { return Count::Exactly(found) };
            self.network.board.restore(before);
            entered = self.network.board.strike(guess.cell, guess.digit.into());
        }
    }

    /// Searches the part that is on the board. A solution is left there, with its guesses added to the trail.
    /// `step` is the result of the last change to the board.
    fn find_solution(&mut self, mut step: Result<(), Conflict>, meter: &Meter) -> Result<bool, OutOfTime> {
        let top = self.trail.depth();
        let patience = if self.learner.is_some() { self.schedule.learning_again } else { self.schedule.learning };
        let mut conflicts = 0;
        let mut run_length = self.schedule.first_restart;
        let mut next_restart = run_length;
        let mut is_making_progress = false;
        loop {
            let Err(conflict) = (if step.is_ok() { self.network.settle(meter)? } else { step }) else {
                let Some(guess) = self.weights.choose(&self.network) else { return Ok(true) };
                step = self.enter(guess);
                if (self.nodes.is_multiple_of(NODES_PER_CHECK) || self.layout().size() > 16) && meter.is_spent() {
                    return Err(OutOfTime);
                }
                continue;
            };
            self.weights.blame(conflict);
            conflicts += 1;
            if self.trail.depth() == top {
                return Ok(false);
            }
            self.weights.blame_placed(self.trail.before(self.trail.depth() - 1), self.network.board.candidates());
            is_making_progress |= !self.may_learn && self.trail.depth() <= top + NEAR_THE_TOP;
            let mut restarts = false;
            if conflicts >= next_restart {
                run_length += run_length.div_ceil(2);
                next_restart = conflicts + run_length;
                restarts = !is_making_progress;
                is_making_progress = false;
            }
            if !restarts {
                step = self.refute_last_guess();
                continue;
            }

            self.network.board.restore(self.trail.before(top));
            self.trail.truncate(top);
            step = self.network.settle_thoroughly(meter)?;
            if step.is_ok() && self.may_learn && conflicts >= patience {
                // Clause learning would refute each order of twin digits separately, so they are told apart first.
                let twin = guess_among_twins(self.network.board.candidates());
                let Some(guess) = twin.filter(|_| self.layout().constraints().is_empty()) else {
                    return self.hand_over(meter);
                };
                let entered = self.enter(guess);
                if self.find_solution(entered, meter)? {
                    return Ok(true);
                }
                step = self.refute_last_guess();
                next_restart = conflicts;
            }
        }
    }

    fn enter(&mut self, guess: Guess) -> Result<(), Conflict> {
        self.nodes += 1;
        self.trail.push(self.network.board.candidates(), guess);
        self.network.board.keep(guess.cell, guess.digit.into())
    }

    /// Takes back a guess that led to no solution. Digits that stood in all the same cells would fare no better.
    fn refute_last_guess(&mut self) -> Result<(), Conflict> {
        let (before, guess) = self.trail.pop().expect("a guess is in force");
        self.network.board.restore(before);
        let treats_digits_alike = self.network.layout.constraints().is_empty();
        let refuted = if treats_digits_alike { twins(before, guess.digit) } else { guess.digit.into() };
        self.network.board.strike(guess.cell, refuted)
    }

    /// Asks the SAT solver whether the part on the board has a solution. If it has, this guesses that solution's digits
    /// one by one, so that the trail is as if the search had found it, and counting can go on from there.
    fn hand_over(&mut self, meter: &Meter) -> Result<bool, OutOfTime> {
        let part = self.network.board.candidates();
        let all_parts = if self.trail.depth() == 0 { part } else { self.trail.before(0) };
        let learner = match &mut self.learner {
            Some(learner) => learner,
            empty => empty.insert(Learner::new(&self.network.layout, all_parts, meter)?),
        };
        let Some(solution) = learner.solve(all_parts, part)? else { return Ok(false) };
        while let Some(Guess { cell, .. }) = self.weights.choose(&self.network) {
            let step = self.enter(Guess { cell, digit: solution[cell] }).and(self.network.settle(meter)?);
            step.expect("propagation never strikes a digit of a solution");
        }
        Ok(true)
    }
}

/// A digit that has a [twin](twins), in the cell that has the fewest other candidates.
fn guess_among_twins(candidates: &[DigitSet]) -> Option<Guess> {
    let digits: DigitSet = candidates.iter().copied().collect();
    let digit = digits.iter().find(|&digit| twins(candidates, digit).has_several())?;
    let places = (0..candidates.len()).filter(|&cell| candidates[cell].contains(digit));
    Some(Guess { cell: places.min_by_key(|&cell| candidates[cell].len())?, digit })
}

/// The digits that are candidates in exactly the same cells as `digit`, itself included. Houses and peers treat all
/// digits alike, so swapping two of these turns any solution into another.
fn twins(candidates: &[DigitSet], digit: Digit) -> DigitSet {
    let mut twins = DigitSet::up_to(Digit::MAX.into());
    for &cell in candidates {
        twins = if cell.contains(digit) { twins & cell } else { twins - cell };
        if !twins.has_several() {
            break;
        }
    }
    twins
}
