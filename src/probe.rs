//! The insides of the engines, as far as the project's own tests need them.
//!
//! Unit tests would make `cargo test` optimise the whole library a second time, which doubles its build. So all tests
//! are in `tests/`, and reach through here for what users cannot. No face may use this, and it may change at any time.

use std::ops::ControlFlow;

pub use fearless_simd::Level;

use crate::generate::ladder::{self, Ladder};
use crate::model::{
    Budget, Candidate, Constraint, Count, DigitSet, Estimate, Layout, Mark, Position, Puzzle, Rating, Step, Technique,
};
use crate::propagate::{Deductions, Network, Reasoning};
use crate::search::{Learner, Schedule, Search};
use crate::solve::Solver;
use crate::{logic, rate, rule};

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
    /// It learns clauses after the first conflict.
    Learning,
}

const NEVER_LEARNING: Schedule =
    Schedule { first_restart: 100, hope: 60, learning: u64::MAX, learning_again: u64::MAX, learns_to_the_end: false };

/// A solver for one thread.
pub fn solver(tuning: Tuning) -> Solver {
    let mut solver = Solver::new().threads(1);
    let engines = &mut solver.engines;
    engines.level = tuning.level.unwrap_or(engines.level);
    engines.patience = tuning.patience.unwrap_or(engines.patience);
    engines.schedule = match tuning.start {
        Start::Usual => engines.schedule,
        Start::Restarting => Schedule { first_restart: 1, hope: 0, ..NEVER_LEARNING },
        Start::Learning => {
            Schedule { first_restart: 1, hope: 0, learning: 0, learning_again: 0, learns_to_the_end: true }
        }
    };
    solver
}

/// What the general search counts without clause learning, and how many guesses that takes.
pub fn count_and_guesses(puzzle: &Puzzle, limit: u64) -> (Count, u64) {
    let allowed: Vec<DigitSet> = puzzle.allowed().collect();
    let mut search =
        Search::new(puzzle.layout(), NEVER_LEARNING, &Budget::new().meter()).expect("there is no time limit");
    let count = search.count(&allowed, limit, &Budget::new().meter(), &mut |_, _| ControlFlow::Continue(()));
    (count, search.nodes())
}

/// What the search's propagators leave of a puzzle's candidates, unless they find a conflict.
pub fn propagated(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    let budget = Budget::new();
    let mut network = Network::new(puzzle.layout(), &rule::searched(puzzle.layout(), &budget.meter()).ok()?);
    network.board.load(&Vec::from_iter(puzzle.allowed())).ok()?;
    network.settle_thoroughly(&budget.meter()).ok()?.ok()?;
    Some(network.board.candidates().to_vec())
}

/// The clauses that are learnt from asking, for each candidate, whether it is in a solution. Each lists claims that a
/// candidate is right or wrong, of which every solution must bear out one.
pub fn learnt_clauses(puzzle: &Puzzle) -> Vec<Vec<(Candidate, bool)>> {
    let (layout, allowed, budget) = (puzzle.layout(), Vec::from_iter(puzzle.allowed()), Budget::new());
    let rules = rule::searched(layout, &budget.meter()).expect("there is no time limit");
    let mut learner = Learner::new(layout, &rules, &allowed, &budget.meter()).expect("there is no time limit");
    learner.lessons();
    for (cell, digit) in (0..).zip(&allowed).flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit))) {
        let mut part = allowed.clone();
        part[cell] = digit.into();
        _ = learner.solve(&allowed, &part, u64::MAX, &budget.meter());
    }
    let claim = |(mark, is_right): (Mark, bool)| (layout.candidate(mark), is_right);
    learner.lessons().into_iter().map(|clause| clause.into_iter().map(claim).collect()).collect()
}

/// Counts a classic puzzle by templates from the start, as is otherwise done only after thousands of solutions.
pub fn count_by_templates(puzzle: &Puzzle, limit: u64) -> Count {
    Solver::new().engines.count_by_templates(puzzle, limit)
}

/// The step of one technique that a hint would give.
pub fn first_step(technique: Technique, puzzle: &Puzzle, position: &Position) -> Option<Step> {
    logic::steps_of(technique, puzzle, position, false, &Budget::new().meter()).ok()?.pop()
}

/// Every step of one technique in any position of a puzzle, even one with several solutions or none.
pub fn steps(technique: Technique, puzzle: &Puzzle, position: &Position) -> Vec<Step> {
    logic::steps_of(technique, puzzle, position, true, &Budget::new().meter()).unwrap_or_default()
}

/// A layout with only some of its constraints. The others still keep their cells different.
pub fn with_only(layout: &Layout, constraints: &[usize]) -> Layout {
    let groups = layout.leaves().map(|leaf| leaf.distinct_cells(layout.size())).filter(|cells| !cells.is_empty());
    let kept = constraints.iter().map(|&index| layout.constraints()[index].clone());
    layout.with_constraints(kept.chain(groups.map(|cells| Constraint::Cage { cells, sum: None })).collect())
}

/// The technique, the placements and the eliminations of each move that the rater plays up to `cap`.
pub fn rated_moves(puzzle: &Puzzle, cap: Rating) -> Vec<(Technique, Vec<Candidate>, Vec<Candidate>)> {
    rate::moves(puzzle, cap)
}

/// What the rater's deductions strike in each of some positions, given as the digits possible in each cell: first by
/// constraints, then by house sums. Each comes with the number of cells that it rests on.
pub fn fixed_deductions(layout: &Layout, positions: &[Vec<DigitSet>]) -> Vec<(usize, Vec<Candidate>)> {
    let mut found = Vec::new();
    for deductions_of in [Deductions::of_constraints, Deductions::of_house_sums] {
        let mut deductions = deductions_of(layout, Reasoning::Fixed);
        for possible in positions {
            for deduction in deductions.find(possible) {
                let strikes = deduction.strikes.iter().map(|&mark| layout.candidate(mark));
                found.push((deduction.cells.len(), strikes.collect()));
            }
        }
    }
    found
}

/// The explanation by which the generator judges a puzzle when its hardest technique is asked for.
pub fn generator_steps(puzzle: &Puzzle) -> Vec<Step> {
    let explanation = Ladder::new(Technique::NestedForcingChain, false).explain(puzzle, &Budget::new().meter());
    explanation.map_or(Vec::new(), |explanation| explanation.steps)
}

/// The generator's ladder, and then the techniques that it asks the rater about.
pub fn generator_techniques() -> Vec<Technique> {
    [ladder::LADDER, ladder::BY_RATING].concat()
}

/// [`Solver::estimate`] with less work than usual, so that a test can afford hundreds.
pub fn estimate(puzzle: &Puzzle, seed: u64, effort: u64) -> Option<Estimate> {
    crate::solve::estimate(puzzle, seed, effort, &Budget::new().meter()).ok()
}

/// For training: the network's input for each cell of the largest grid in a picture.
#[cfg(feature = "photo")]
pub fn photo_cells(file: &[u8]) -> Result<Vec<Vec<f32>>, crate::format::PhotoError> {
    crate::photo::cell_inputs(file)
}

/// For training: the first puzzle in a picture, as another network than the built-in one reads it.
#[cfg(feature = "photo")]
pub fn read_photo_with(network: &[u8], file: &[u8]) -> Option<crate::format::Record> {
    let network = crate::photo::Network::new(network)?;
    crate::photo::records(file, &Default::default(), &network).into_iter().next()?.ok()
}
