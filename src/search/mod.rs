//! The general engine: depth-first search on any layout, built so that no unlucky guess can stall it.
//!
//! A plain search stalls when a small contradiction sits in one corner while it branches in another, and meets it
//! again under every choice. Three things cure that, each stepping in when the one before has not been enough:
//!
//! 1. [`weights`] steer the branching to where conflicts have been.
//! 2. Restarts drop early guesses, so that the weights can be used from the top, unless there is good [`progress`].
//! 3. The [`Learner`] takes turns at a part of the search that has resisted both.
//!
//! A restart must not forget what was counted. So the search is divided into *parts*: branches of the tree in which no
//! solution has been found yet. At first the whole puzzle is one part, and a restart goes back only to the top of the
//! current part. Finding a solution fixes the guesses that led there, and each of their alternatives becomes a new
//! part.

mod learning;
mod patterns;
mod progress;
mod sample;
mod schedule;
mod trail;
mod twins;
mod weights;

use std::ops::ControlFlow;

pub(crate) use learning::Learner;
use learning::Verdict;
use patterns::Pattern;
use progress::Progress;
pub(crate) use sample::{LOG10_SCALE, Sampler};
pub(crate) use schedule::Schedule;
use trail::{Guess, Trail};
use weights::Weights;

use crate::model::{Constraint, Count, DigitSet, Layout, Meter, OutOfTime};
use crate::propagate::{Conflict, Network};
use crate::rule::{self, Rule};

/// The budget is looked at once in this many nodes, except on the largest grids, where one can take long.
const NODES_PER_CHECK: u64 = 32;

/// A count to a higher limit does not try [`patterns`].
const MOST_PATTERNS: u64 = 1000;

/// So many patterns are searched for digits that meet the constraints, each with so many units of work.
const SEARCHED_PATTERNS: usize = 4;
const WORK_FOR_A_PATTERN: u64 = 1500;

/// Receives a solution, as one candidate in each cell, and the number of guesses so far. It may end the search.
pub(crate) type OnSolution<'a> = &'a mut dyn FnMut(&[DigitSet], u64) -> ControlFlow<()>;

/// A solver for the puzzles of one layout. What it does with a puzzle does not depend on those before.
pub(crate) struct Search {
    rules: Vec<Rule>,
    network: Network,
    trail: Trail,
    weights: Weights,
    learner: Option<Learner>,
    /// Every part that is still to be searched lies within these candidates. Without them, the trail starts from those.
    all_parts: Option<Vec<DigitSet>>,
    schedule: Schedule,
    nodes: u64,
}

impl Search {
    pub fn new(layout: &Layout, schedule: Schedule, meter: &Meter) -> Result<Self, OutOfTime> {
        Ok(Self::with_rules(layout, rule::searched(layout, meter)?, schedule))
    }

    pub fn classic(schedule: Schedule) -> Self {
        Self::with_rules(&Layout::classic(), Vec::new(), schedule)
    }

    fn with_rules(layout: &Layout, rules: Vec<Rule>, schedule: Schedule) -> Self {
        let network = Network::new(layout, &rules);
        Self {
            weights: Weights::new(&network),
            network,
            rules,
            trail: Trail::new(layout),
            learner: None,
            all_parts: None,
            schedule,
            nodes: 0,
        }
    }

    /// Makes further searches for the same layout.
    pub fn maker(&self) -> impl Fn() -> Self + Sync + use<> {
        let (layout, rules, schedule) = (self.layout().clone(), self.rules.clone(), self.schedule);
        move || Self::with_rules(&layout, rules.clone(), schedule)
    }

    pub fn layout(&self) -> &Layout {
        &self.network.layout
    }

    /// The guesses made since the puzzle was begun.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Finds the solutions within `candidates`, until there are `limit` (at least 1) or `on_solution` has enough.
    pub fn count(&mut self, candidates: &[DigitSet], limit: u64, meter: &Meter, on_solution: OnSolution) -> Count {
        self.begin();
        if limit <= MOST_PATTERNS
            && let regular = self.regular_solutions(candidates, limit as usize, meter)
            && regular.len() as u64 == limit
        {
            let enough = regular.iter().position(|solution| on_solution(solution, 0).is_break());
            return Count::AtLeast(enough.map_or(limit, |nth| nth as u64 + 1));
        }
        self.count_part(candidates, limit, meter, on_solution)
    }

    /// Turns to a new puzzle, and forgets what was learnt about the last. [`Search::count`] does that by itself.
    pub fn begin(&mut self) {
        self.weights = Weights::new(&self.network);
        self.learner = None;
        self.nodes = 0;
        self.all_parts = None;
    }

    /// Promises that no solution outside `candidates` will be asked for. It is needed if several parts will be.
    pub fn narrow(&mut self, candidates: Vec<DigitSet>) {
        self.all_parts = Some(candidates);
    }

    /// Has these digits tried before the others of their cells.
    pub fn prefer(&mut self, digits: Vec<DigitSet>) {
        self.weights.preferred = digits;
    }

    /// Up to `most` solutions that follow one of the [`patterns`], if the grid is nearly empty and has rules all over it.
    pub fn regular_solutions(&self, candidates: &[DigitSet], most: usize, meter: &Meter) -> Vec<Vec<DigitSet>> {
        let layout = self.layout();
        let is_nearly_empty = candidates.iter().filter(|digits| !digits.has_several()).count() <= layout.size();
        let (has_variant, is_global) =
            (!layout.variants().is_empty(), layout.constraints().iter().all(Constraint::is_global));
        if is_nearly_empty && is_global && (has_variant || self.has_constraints()) {
            return patterns::in_order(layout, &self.rules, candidates).take(most).collect();
        }
        // With a cage or a line, which digit goes with which number takes a search of its own.
        let digits_for = |pattern: Pattern| {
            let rules = self.rules.iter().cloned().chain(pattern.ties(layout)).collect();
            let (mut solutions, budget) = (Vec::new(), meter.remainder().work(WORK_FOR_A_PATTERN));
            Self::with_rules(layout, rules, self.schedule).count_part(
                candidates,
                most as u64,
                &budget.meter(),
                &mut |solution, _| {
                    solutions.push(solution.to_vec());
                    ControlFlow::Continue(())
                },
            );
            Some(solutions).filter(|solutions| solutions.len() == most)
        };
        let is_worth_it = is_nearly_empty && has_variant && layout.size() > 16;
        let searched = is_worth_it.then(|| {
            patterns::all(layout)
                .take(SEARCHED_PATTERNS)
                .take_while(|_| meter.check_clock().is_ok())
                .find_map(digits_for)
        });
        searched.flatten().unwrap_or_default()
    }

    /// Like [`Search::count`], for a further part of the same puzzle. It keeps the weights and the learnt clauses.
    pub fn count_part(&mut self, part: &[DigitSet], limit: u64, meter: &Meter, on_solution: OnSolution) -> Count {
        self.trail.truncate(0);
        let mut found = 0;
        let mut entered = self.network.board.load(part);
        loop {
            match self.find_solution(entered, meter) {
                Err(OutOfTime) => return Count::GaveUp(found),
                Ok(false) => {}
                Ok(true) => {
                    found += 1;
                    if on_solution(self.network.board.candidates(), self.nodes).is_break() || found >= limit {
                        return Count::AtLeast(found);
                    }
                }
            }
            let Some((before, guess)) = self.trail.pop() else { return Count::Exactly(found) };
            self.network.board.restore(before);
            entered = self.network.board.strike(guess.cell, guess.digit.into());
        }
    }

    /// The parts that were left when [`Search::count_part`] stopped at a solution, the largest first.
    pub fn parts_left(&self) -> impl Iterator<Item = Vec<DigitSet>> {
        self.trail.alternatives()
    }

    /// Searches the part that is on the board. A solution is left there, with its guesses added to the trail.
    /// `step` is the result of the last change to the board.
    fn find_solution(&mut self, mut step: Result<(), Conflict>, meter: &Meter) -> Result<bool, OutOfTime> {
        let top = self.trail.depth();
        let patience = if self.learner.is_some() { self.schedule.learning_again } else { self.schedule.learning };
        let mut conflicts = 0;
        let mut run_length = self.schedule.first_restart;
        let mut end_of_run = run_length;
        let mut progress = Progress::new();
        loop {
            let Err(conflict) = (if step.is_ok() { self.network.settle(meter)? } else { step }) else {
                let Some(guess) = self.weights.choose(&self.network) else { return Ok(true) };
                progress.note_guess(self.network.board.get(guess.cell).len());
                step = self.enter(guess);
                if self.nodes.is_multiple_of(NODES_PER_CHECK) || self.layout().size() > 16 {
                    meter.check()?;
                }
                continue;
            };
            if self.trail.depth() == top {
                return Ok(false);
            }
            self.weights.blame(conflict, self.trail.before(self.trail.depth() - 1), self.network.board.candidates());
            conflicts += 1;
            progress.note_conflict();
            if conflicts < end_of_run {
                step = self.refute_last_guess();
                continue;
            }

            run_length += run_length.div_ceil(2);
            end_of_run = conflicts + run_length;
            let turn = self.schedule.learning_turn(self.layout(), run_length, progress.conflicts_left());
            if let Some(turn) = turn.filter(|_| conflicts >= patience) {
                // The learner would refute each order of twin digits separately, so they are told apart first.
                if let Some(guess) = twins::guess_among(self.trail.before(top)).filter(|_| !self.has_constraints()) {
                    self.go_back_to(top);
                    let entered = self.enter(guess);
                    if self.find_solution(entered, meter)? {
                        return Ok(true);
                    }
                    (step, end_of_run, progress) = (self.refute_last_guess(), conflicts, Progress::new());
                    continue;
                }
                if let Some(has_solution) = self.let_learner_try(top, turn, meter)? {
                    return Ok(has_solution);
                }
            }
            step = if self.schedule.lets_go_on(conflicts, progress.conflicts_left()) {
                self.refute_last_guess()
            } else {
                self.go_back_to(top);
                progress = Progress::new();
                self.network.settle_thoroughly(meter)?
            };
        }
    }

    fn has_constraints(&self) -> bool {
        !self.layout().constraints().is_empty()
    }

    fn enter(&mut self, guess: Guess) -> Result<(), Conflict> {
        self.nodes += 1;
        self.trail.push(self.network.board.candidates(), guess);
        self.network.board.keep(guess.cell, guess.digit.into())
    }

    fn go_back_to(&mut self, depth: usize) {
        self.network.board.restore(self.trail.before(depth));
        self.trail.truncate(depth);
    }

    /// Takes back a guess that led to no solution. Its twins would fare no better.
    fn refute_last_guess(&mut self) -> Result<(), Conflict> {
        let has_constraints = self.has_constraints();
        let (before, guess) = self.trail.pop().expect("a guess is in force");
        self.network.board.restore(before);
        let refuted = if has_constraints { guess.digit.into() } else { twins::of(before, guess.digit) };
        self.network.board.strike(guess.cell, refuted)
    }

    /// Whether the part at depth `top` has a solution, if the learner can tell in its turn. The digits of a
    /// solution are then guessed one by one, so that the trail is as if the search had found it, and counting can go on.
    fn let_learner_try(&mut self, top: usize, turn: u64, meter: &Meter) -> Result<Option<bool>, OutOfTime> {
        let layout = &self.network.layout;
        let all_parts = self.all_parts.as_deref().unwrap_or(self.trail.before(0));
        let learner = match &mut self.learner {
            Some(learner) => learner,
            empty => empty.insert(Learner::new(layout, &self.rules, all_parts, meter)?),
        };
        let solution = match learner.solve(all_parts, self.trail.before(top), turn, meter)? {
            Verdict::Undecided => return Ok(None),
            Verdict::NoSolution => None,
            Verdict::Solution(solution) => Some(solution),
        };
        self.go_back_to(top);
        let Some(solution) = solution else { return Ok(Some(false)) };
        while let Some(Guess { cell, .. }) = self.weights.choose(&self.network) {
            let step = self.enter(Guess { cell, digit: solution[cell] }).and(self.network.settle(meter)?);
            step.expect("propagation never strikes a digit of a solution");
        }
        Ok(Some(true))
    }
}
