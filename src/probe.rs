//! The insides of the engines, as far as the project's own tests need them.
//!
//! Unit tests would make `cargo test` optimise the whole library a second time, which doubles its build. So all tests
//! are in `tests/`, and reach through here for what users cannot. No face may use this, and it may change at any time.

use std::ops::ControlFlow;

pub use fearless_simd::Level;

use crate::model::{Budget, Candidate, Count, DigitSet, Position, Puzzle, Rating, Step, Technique};
use crate::search::{Schedule, Search};
use crate::solve::Solver;
use crate::{logic, rate};

/// Settings that make a solver take a rare path at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tuning {
    /// The vector instructions of the kernel.
    pub level: Option<Level>,
    /// The guesses without a solution after which the kernel hands a grid over.
    pub patience: Option<u32>,
    /// How the general search begins.
    pub start: Start,
}

/// The method with which the general search begins.
#[derive(Clone, Copy, Debug, Default)]
pub enum Start {
    /// As for users.
    #[default]
    Usual,
    /// It restarts after the first conflict, and never learns clauses.
    Restarting,
    /// It learns clauses wherever it can.
    Learning,
}

const NEVER_LEARNING: Schedule =
    Schedule { first_restart: 100, learning: u64::MAX, learning_again: u64::MAX, least_constrained_size: usize::MAX };

/// A solver for one thread.
pub fn solver(tuning: Tuning) -> Solver {
    let mut solver = Solver::new().threads(1);
    let engines = &mut solver.engines;
    engines.level = tuning.level.unwrap_or(engines.level);
    engines.patience = tuning.patience.unwrap_or(engines.patience);
    engines.schedule = match tuning.start {
        Start::Usual => engines.schedule,
        Start::Restarting => Schedule { first_restart: 1, ..NEVER_LEARNING },
        Start::Learning => Schedule { first_restart: 1, learning: 0, learning_again: 0, least_constrained_size: 0 },
    };
    solver
}

/// What the general search counts without clause learning, and how many guesses that takes.
pub fn count_and_guesses(puzzle: &Puzzle, limit: u64) -> (Count, u64) {
    let allowed: Vec<DigitSet> = puzzle.allowed().collect();
    let mut search = Search::new(puzzle.layout(), NEVER_LEARNING);
    let count = search.count(&allowed, limit, &Budget::new().meter(), &mut |_| ControlFlow::Continue(()));
    (count, search.nodes())
}

/// Counts a classic puzzle by templates from the start, as is otherwise done only after thousands of solutions.
pub fn count_by_templates(puzzle: &Puzzle, limit: u64) -> Count {
    Solver::new().engines.count_by_templates(puzzle, limit)
}

/// Every step of one technique in any position, even one with several solutions or none.
pub fn steps(technique: Technique, position: &Position) -> Vec<Step> {
    logic::steps_of(technique, position, true, &Budget::new().meter()).unwrap_or_default()
}

/// The step of one technique that a hint would give.
pub fn first_step(technique: Technique, position: &Position) -> Option<Step> {
    logic::steps_of(technique, position, false, &Budget::new().meter()).ok()?.pop()
}

/// The technique, the placements and the eliminations of each move that the rater plays up to `cap`.
pub fn rated_moves(puzzle: &Puzzle, cap: Rating) -> Vec<(Technique, Vec<Candidate>, Vec<Candidate>)> {
    rate::moves(puzzle, cap)
}
