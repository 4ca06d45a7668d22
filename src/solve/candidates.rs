//! The digits that each cell takes in at least one solution.

use std::ops::ControlFlow;

use super::Solver;
use crate::model::{Count, DigitSet, Grid, Outcome, Puzzle};

/// So many solutions are listed before the missing digits are sought one by one.
const LISTED: u64 = 100;

impl Solver {
    /// The digits that each cell takes in at least one solution, in reading order: a setter's *true candidates*.
    ///
    /// ```
    /// use ninefold::{Outcome, Puzzle, Solver};
    ///
    /// let Outcome::Multiple(digits) = Solver::new().candidates(&"12343412........".parse::<Puzzle>()?) else { panic!() };
    /// assert_eq!(digits[8].to_string(), "24");
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> Outcome<Vec<DigitSet>> {
        let meter = self.engines.budget.meter();
        let mut seen = vec![DigitSet::EMPTY; puzzle.layout().cells().len()];
        let note = |seen: &mut [DigitSet], solution: Grid| {
            seen.iter_mut().zip(solution.digits().iter().flatten()).for_each(|(seen, &digit)| *seen |= digit);
        };
        let listed = Self::with_budget(meter.remainder()).for_each_solution(puzzle, LISTED, |solution| {
            note(&mut seen, solution);
            ControlFlow::Continue(())
        });
        match listed {
            Count::GaveUp(_) => return Outcome::GaveUp,
            Count::Exactly(0) => return Outcome::NoSolution,
            Count::Exactly(1) => return Outcome::Unique(seen),
            Count::Exactly(_) => return Outcome::Multiple(seen),
            Count::AtLeast(_) => {}
        }
        // What is refuted for one cell shortens the searches for the next.
        let mut allowed: Vec<DigitSet> = puzzle.allowed().collect();
        for cell in 0..seen.len() {
            while !(allowed[cell] - seen[cell]).is_empty() {
                let mut trial = allowed.clone();
                trial[cell] -= seen[cell];
                let trial = Puzzle::from_checked_marks(puzzle.layout(), trial);
                match Self::with_budget(meter.remainder()).first(true).solve(&trial) {
                    Outcome::NoSolution => allowed[cell] = seen[cell],
                    Outcome::Solved(solution) | Outcome::Unique(solution) if !meter.is_spent() => {
                        note(&mut seen, solution)
                    }
                    _ => return Outcome::GaveUp,
                }
            }
        }
        Outcome::Multiple(seen)
    }
}
