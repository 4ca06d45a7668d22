//! The solver of Peter Norvig's essay "Solving Every Sudoku Puzzle", with each of its choices as an option.
//!
//! It has two ideas. *Propagation* applies simple rules until none has more to say. *Search* then picks a cell, tries
//! each of its digits on a copy of the position, and propagates again. The rules decide how much is seen without
//! guessing, and the orders decide where to guess. Both change the effort by orders of magnitude, and neither removes
//! the rare puzzle that takes a million times longer than the rest. [`Solver`](crate::Solver) is the one to use for
//! answers; this one is for watching and measuring.
//!
//! ```
//! use ninefold::textbook::Textbook;
//!
//! let grid2 = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//! let (outcome, effort) = Textbook::new().solve(&grid2, &mut ());
//! assert!(outcome.solution().is_some_and(|solution| grid2.is_solved_by(solution)));
//! assert_eq!((effort.guesses, effort.depth), (25, 9));
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod effort;
mod order;
mod random;
mod rules;
mod solving;
mod trace;

pub use effort::{Cause, Effort};
pub use order::{CellOrder, ValueOrder};
pub use random::random_puzzle;
pub use rules::{RuleError, rules_named};
use solving::{Choices, Solving, Stop};
pub use trace::{Contradiction, Event, Observer, Reason};

use crate::model::{Outcome, Position, Puzzle, Random, Technique, budget_setters};
use crate::propagate::Reasoning;
use crate::technique::{Engine, engine};

/// The textbook solver and its choices. The defaults are the essay's.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Textbook {
    choices: Choices,
}

impl Textbook {
    /// Both kinds of single, the cell with the fewest candidates, digits ascending, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Propagates with these rules. A cheaper one runs out before a dearer one is tried, whatever their order here.
    /// With none at all, this is plain backtracking. Those that it does not [accept](Textbook::accepts) are left out.
    pub fn rules(mut self, rules: &[Technique]) -> Self {
        let further = Technique::LADDER.iter().copied().filter(|&rule| !Technique::basic().any(|basic| basic == rule));
        self.choices.rules =
            Technique::basic().chain(further).filter(|&rule| rules.contains(&rule) && Self::accepts(rule)).collect();
        self
    }

    /// Whether a technique can be a rule. One that assumes uniqueness would go wrong under a wrong guess, and a forcing
    /// chain is a search of its own. Nor can those be rules that only the prover finds.
    pub fn accepts(technique: Technique) -> bool {
        let has_finder = matches!(engine(technique, Reasoning::Fixed), Engine::Patterns);
        technique.is_taught() && !technique.assumes_uniqueness() && has_finder
    }

    /// Picks the cell to guess in by this order.
    pub fn cell_order(mut self, order: CellOrder) -> Self {
        self.choices.cell_order = order;
        self
    }

    /// Tries the digits of a cell in this order.
    pub fn value_order(mut self, order: ValueOrder) -> Self {
        self.choices.value_order = order;
        self
    }

    /// The source of chance for [`ValueOrder::Random`]. Each solve starts from the same state of it.
    pub fn random(mut self, random: Random) -> Self {
        self.choices.random = random;
        self
    }

    budget_setters! {
        /// Gives up on a puzzle after this much time.
        choices.budget
    }

    /// Finds the first solution. Like the essay, it does not look for a second.
    ///
    /// `observer` is told each thing that happens; `&mut ()` ignores them at no cost.
    pub fn solve(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> (Outcome, Effort) {
        let mut solving = Solving::new(&self.choices, puzzle.layout(), observer);
        let outcome = match solving.start(puzzle).and_then(|position| solving.search(position, 1)) {
            Ok(solved) => Outcome::Solved(solved.placed().clone()),
            Err(Stop::Contradiction) => Outcome::NoSolution,
            Err(Stop::OutOfTime) => Outcome::GaveUp,
        };
        (outcome, solving.effort)
    }

    /// Only propagates, and makes no guess.
    pub fn propagate(&self, puzzle: &Puzzle, observer: &mut impl Observer) -> (Propagated, Effort) {
        let mut solving = Solving::new(&self.choices, puzzle.layout(), observer);
        let propagated = match solving.start(puzzle) {
            Ok(position) => Propagated::Settled(position),
            Err(Stop::Contradiction) => Propagated::Contradiction,
            Err(Stop::OutOfTime) => Propagated::GaveUp,
        };
        (propagated, solving.effort)
    }
}

/// Where propagation alone ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Propagated {
    /// The rules have no more to say about this position, which may or may not be solved.
    Settled(Position),
    /// The puzzle has no solution.
    Contradiction,
    /// The time ran out, or the work was cancelled.
    GaveUp,
}
