//! Why a puzzle is not proper, what a player got wrong, and how good an answer is.

mod answers;
mod ranking;
mod repairs;
mod swaps;

pub use answers::{Mistakes, Score};
pub use repairs::Repair;
pub use swaps::Swap;

use crate::model::{Budget, Cell, Clash, Count, Grid, Meter, Outcome, Position, Puzzle, budget_setters};
use crate::solve::Solver;

/// What is wrong with a puzzle, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The verdict.
    pub outcome: Outcome,
    /// Clues that see each other and are the same.
    pub clashes: Vec<Clash>,
    /// Cells that are not the same in all solutions. Among more than a thousand solutions, there may be more.
    pub differing: Vec<Cell>,
    /// Each change of one cell that leaves exactly one solution, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Each exchange that leaves exactly one solution, the likeliest first. It is of two cells that share an edge, or of a
    /// clue and the next in its row.
    pub swaps: Vec<Swap>,
    /// For a puzzle with no solution: each constraint without which it would have one, as a place in
    /// [`Layout::constraints`](crate::Layout::constraints).
    pub suspect_constraints: Vec<usize>,
    /// Whether the search for repairs and swaps was finished in time.
    pub repairs_complete: bool,
}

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
        self.diagnose(puzzle, solver(&self.budget.meter()).solve(puzzle))
    }

    /// Like [`Checker::check`], for a puzzle whose outcome is known, as from [`Solver::solve_batch`].
    pub fn diagnose(&self, puzzle: &Puzzle, outcome: Outcome) -> Diagnosis {
        let is_improper = matches!(outcome, Outcome::NoSolution | Outcome::Multiple(_));
        let repairs_complete = outcome != Outcome::GaveUp;
        let mut diagnosis = Diagnosis {
            outcome,
            clashes: Vec::new(),
            differing: Vec::new(),
            repairs: Vec::new(),
            swaps: Vec::new(),
            suspect_constraints: Vec::new(),
            repairs_complete,
        };
        if is_improper {
            diagnosis.clashes = puzzle.clashes();
            let meter = self.budget.meter();
            repairs::find_suspect_constraints(puzzle, &meter, &mut diagnosis);
            repairs::find(puzzle, &meter, &mut diagnosis);
            ranking::sort(puzzle.clues(), &mut diagnosis.repairs);
            swaps::find(puzzle, &meter, &mut diagnosis);
            ranking::sort_swaps(puzzle.clues(), &mut diagnosis.swaps);
        }
        diagnosis
    }

    /// The mistakes in a player's `progress`, for a puzzle whose outcome is known. Pencil marks that leave proper clues
    /// without a solution count as progress too. `None` if there is no progress, or no one solution to hold it against.
    pub fn mistakes(&self, puzzle: &Puzzle, progress: Option<&Position>, outcome: &Outcome) -> Option<Mistakes> {
        Mistakes::of(puzzle, progress, outcome, &solver(&self.budget.meter()))
    }

    /// The clues of a proper puzzle that it can each do without; it is minimal if there are none. Removing one may
    /// make another necessary. `None` if the time ran out.
    pub fn redundant_clues(&self, puzzle: &Puzzle) -> Option<Vec<Cell>> {
        let removals: Vec<Repair> = puzzle.clues().filled().map(|(cell, _)| Repair { cell, digit: None }).collect();
        let counts = repairs::count_each(puzzle, &removals, &self.budget.meter());
        let redundant = removals.iter().zip(&counts).filter(|&(_, &count)| count == Count::Exactly(1));
        (!counts.iter().any(|count| matches!(count, Count::GaveUp(_))))
            .then(|| redundant.map(|(removal, _)| removal.cell).collect())
    }

    /// Judges an answer by the rules, so that any solution of a puzzle with several is right. The cells of a wrong one
    /// are held against the nearest of the first thousand solutions.
    pub fn score(&self, puzzle: &Puzzle, answer: &Grid) -> Score {
        answers::score(puzzle, answer, &solver(&self.budget.meter()))
    }

    /// Like [`Checker::score`], for a puzzle whose outcome is known. A proper one then needs no search.
    pub fn score_knowing(&self, puzzle: &Puzzle, answer: &Grid, outcome: &Outcome) -> Score {
        match outcome {
            Outcome::Unique(only) if answer.layout() == puzzle.layout() => Score::against(puzzle, answer, only),
            _ => self.score(puzzle, answer),
        }
    }
}

/// The most solutions that are looked at one by one.
const MOST_SOLUTIONS: u64 = 1000;

/// A solver for what is left of a budget.
fn solver(meter: &Meter) -> Solver {
    Solver::with_budget(meter.remainder()).threads(1)
}
