//! Why a puzzle is not proper, what a player got wrong, and how good an answer is.

mod answers;
mod conflict;
mod diagnosis;
mod ranking;
mod repairs;
mod suspects;
mod swaps;
mod trials;

pub use answers::{Mistakes, Score};
pub use diagnosis::{Conflict, Correction, Diagnosis, Repair, Swap};
pub(crate) use trials::{first_solutions, is_only_solution};

use crate::model::{Budget, Cell, Count, Grid, Outcome, Position, Puzzle, budget_setters};
use crate::solve::Solver;

/// Examines puzzles and answers.
///
/// ```
/// use ninefold::{Checker, Outcome};
///
/// let misprinted = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.1......".parse()?;
/// let diagnosis = Checker::new().check(&misprinted);
/// assert_eq!(diagnosis.outcome, Outcome::NoSolution);
/// assert!(diagnosis.repairs.iter().any(|repair| repair.to_string() == "r9c3=4"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Checker {
    budget: Budget,
}

impl Checker {
    /// A checker with no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_budget(budget: Budget) -> Self {
        Self { budget }
    }

    budget_setters! {
        /// Gives up on a question after this much time. Trying every repair of a large grid can take hours.
        budget
    }

    /// Whether the puzzle is proper and, if not, why.
    pub fn check(&self, puzzle: &Puzzle) -> Diagnosis {
        self.diagnose(puzzle, Solver::within(&self.budget.meter()).solve(puzzle))
    }

    /// Like [`Checker::check`], for a puzzle whose outcome is known, as from
    /// [`Solver::solve_batch`](crate::Solver::solve_batch).
    pub fn diagnose(&self, puzzle: &Puzzle, outcome: Outcome) -> Diagnosis {
        let is_improper = matches!(outcome, Outcome::NoSolution | Outcome::Multiple(_));
        let mut diagnosis = Diagnosis::bare(puzzle, outcome);
        if is_improper {
            diagnosis.repairs_complete = true;
            let meter = self.budget.meter();
            suspects::find(puzzle, &meter, &mut diagnosis);
            repairs::find(puzzle, &meter, &mut diagnosis);
            ranking::sort(puzzle.clues(), &mut diagnosis.repairs);
            swaps::find(puzzle, &meter, &mut diagnosis);
            ranking::sort_swaps(puzzle.clues(), &mut diagnosis.swaps);
        }
        diagnosis
    }

    /// Like [`Checker::diagnose`], but it looks only at the constraints, and for no repairs.
    pub(crate) fn suspects(&self, puzzle: &Puzzle, outcome: Outcome) -> Diagnosis {
        let mut diagnosis = Diagnosis::bare(puzzle, outcome);
        suspects::find(puzzle, &self.budget.meter(), &mut diagnosis);
        diagnosis
    }

    /// The mistakes in a player's `progress`, for a puzzle whose outcome is known. Pencil marks that leave proper clues
    /// without a solution count as progress too. `None` if there is no progress, or no one solution to hold it against.
    pub fn mistakes(&self, puzzle: &Puzzle, progress: Option<&Position>, outcome: &Outcome) -> Option<Mistakes> {
        Mistakes::of(puzzle, progress, outcome, &Solver::within(&self.budget.meter()))
    }

    /// The clues of a proper puzzle that it can each do without; it is minimal if there are none. Removing one may
    /// make another necessary. `None` if the time ran out.
    pub fn redundant_clues(&self, puzzle: &Puzzle) -> Option<Vec<Cell>> {
        let removals: Vec<Repair> = puzzle.clues().filled().map(|(cell, _)| Repair { cell, digit: None }).collect();
        let counts = trials::count_each(puzzle, &removals, &self.budget.meter());
        if counts.iter().any(|count| matches!(count, Count::GaveUp(_))) {
            return None;
        }
        let redundant = removals.iter().zip(&counts).filter(|&(_, &count)| count == Count::Exactly(1));
        Some(redundant.map(|(removal, _)| removal.cell).collect())
    }

    /// The constraints that a puzzle with this one `solution` can each do without, as places in
    /// [`Layout::constraints`](crate::Layout::constraints). `None` if the time ran out.
    pub fn redundant_constraints(&self, puzzle: &Puzzle, solution: &Grid) -> Option<Vec<usize>> {
        let (layout, meter) = (puzzle.layout(), self.budget.meter());
        let mut redundant = Vec::new();
        for index in 0..layout.constraints().len() {
            if is_only_solution(solution, &puzzle.under(&layout.without_constraint(index)), &meter).ok()? {
                redundant.push(index);
            }
        }
        Some(redundant)
    }

    /// For a puzzle with no solution: clues and constraints that conflict, and would not without any one of them. It is
    /// the smallest of several such sets. If the time runs out, it is the smallest set so far that conflicts.
    ///
    /// ```
    /// use ninefold::{Cell, Checker};
    ///
    /// let conflict = Checker::new().conflict(&"1..1.2.......3..".parse()?);
    /// assert_eq!(conflict.members.clues, [Cell::new(1, 1), Cell::new(1, 4)]);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn conflict(&self, puzzle: &Puzzle) -> Conflict {
        conflict::find(puzzle, &self.budget.meter())
    }

    /// Judges an answer by the rules, so that any solution of a puzzle with several is right. The cells of a wrong one
    /// are held against the nearest of the first thousand solutions.
    pub fn score(&self, puzzle: &Puzzle, answer: &Grid) -> Score {
        answers::score(puzzle, answer, &Solver::within(&self.budget.meter()))
    }

    /// Like [`Checker::score`], for a puzzle whose outcome is known. A proper one then needs no search.
    #[doc(hidden)]
    pub fn score_knowing(&self, puzzle: &Puzzle, answer: &Grid, outcome: &Outcome) -> Score {
        match outcome {
            Outcome::Unique(only) if answer.layout() == puzzle.layout() => Score::against(puzzle, answer, only),
            _ => self.score(puzzle, answer),
        }
    }
}
