//! Solving and counting: picks the engine for each puzzle, and runs batches on threads.

mod candidates;
mod crew;
mod engines;
mod estimate;
mod long_count;
mod shared_count;
mod solvable;
mod stalled;

use std::ops::ControlFlow;

pub(crate) use candidates::KnownCandidates;
use engines::Engines;
pub(crate) use estimate::{estimate, sample};
pub use solvable::Solvable;

use crate::kernel::{Marks, Puzzles};
use crate::model::{Budget, Count, Meter, Outcome, budget_setters};
use crate::stream::{run_in_order, threads_or_cores};

/// The most puzzles that a thread takes at once: enough to keep the vector lanes busy, few enough to stay in cache.
const LARGEST_SHARE: usize = 2048;

/// Solves and counts. It picks the engine for each puzzle, and its answers are the same on every processor and with
/// any number of threads.
///
/// ```
/// use ninefold::{Count, Outcome, Puzzle, Solver};
///
/// let puzzles: Vec<Puzzle> = vec![".2.4...3....4...".parse()?, "1...............".parse()?];
/// let solver = Solver::new();
/// assert!(matches!(solver.solve_batch(&puzzles)[..], [Outcome::Unique(_), Outcome::Multiple(_)]));
/// assert_eq!(solver.count(&puzzles[1], 1000), Count::Exactly(72));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    pub(crate) engines: Engines,
    first_only: bool,
}

impl Solver {
    /// A solver that proves uniqueness, has no time limit, and runs batches on all cores.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver on one thread.
    pub(crate) fn with_budget(budget: Budget) -> Self {
        Self { engines: Engines { budget, threads: 1, ..Engines::default() }, ..Self::default() }
    }

    /// A solver on one thread, for what is left of a budget.
    pub(crate) fn within(meter: &Meter) -> Self {
        Self::with_budget(meter.remainder())
    }

    /// Stops at the first solution, without proving it the only one. The outcome is then [`Outcome::Solved`].
    pub fn first(mut self, first_only: bool) -> Self {
        self.first_only = first_only;
        self
    }

    /// Runs batches on this many threads, and so too a long count or the [candidates](Solver::candidates) of one puzzle.
    /// 0 means one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.engines.threads = threads;
        self
    }

    budget_setters! {
        /// Gives up on a puzzle after this much time.
        engines.budget
    }

    /// Solves one puzzle.
    pub fn solve<P: Solvable>(&self, puzzle: &P) -> Outcome<P::Solution> {
        self.solve_on_this_thread(std::slice::from_ref(puzzle)).swap_remove(0)
    }

    /// Solves many puzzles, on all threads and nearly twice as fast on each as one by one. The outcomes are in the same
    /// order.
    pub fn solve_batch<P: Solvable>(&self, puzzles: &[P]) -> Vec<Outcome<P::Solution>> {
        self.share_out(puzzles, Self::solve_on_this_thread)
    }

    /// Counts the solutions of one puzzle, stopping at `limit`. `u64::MAX` lifts that, and 0 counts nothing.
    pub fn count<P: Solvable>(&self, puzzle: &P, limit: u64) -> Count {
        self.count_on_this_thread(std::slice::from_ref(puzzle), limit)[0]
    }

    /// Counts the solutions of many puzzles, stopping at `limit` for each. The counts are in the same order.
    pub fn count_batch<P: Solvable>(&self, puzzles: &[P], limit: u64) -> Vec<Count> {
        self.share_out(puzzles, |solver, share| solver.count_on_this_thread(share, limit))
    }

    /// Passes each solution to `visit`, until there have been `limit` or it breaks off. Returns how many it passed.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use ninefold::{Count, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12343412........".parse()?;
    /// let mut solutions = Vec::new();
    /// let count = Solver::new().for_each_solution(&puzzle, 100, |solution| {
    ///     solutions.push(solution);
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!((count, solutions.len()), (Count::Exactly(4), 4));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn for_each_solution<P: Solvable>(
        &self,
        puzzle: &P,
        limit: u64,
        mut visit: impl FnMut(P::Solution) -> ControlFlow<()>,
    ) -> Count {
        self.search(std::slice::from_ref(puzzle), limit, limit, |_, solution| visit(solution))[0]
    }

    /// Counts to one for each of some classic grids of candidates.
    pub(crate) fn are_solvable(&self, grids: &[Marks]) -> Vec<Count> {
        self.engines.classic(Puzzles::Marks(grids), 1, 0, &mut |_, _| ControlFlow::Continue(()))
    }

    fn solve_on_this_thread<P: Solvable>(&self, puzzles: &[P]) -> Vec<Outcome<P::Solution>> {
        let mut outcomes = Vec::from_iter(puzzles.iter().map(|_| Outcome::NoSolution));
        let limit = if self.first_only { 1 } else { 2 };
        let counts = self.search(puzzles, limit, 1, |puzzle, solution| {
            outcomes[puzzle] = if self.first_only { Outcome::Solved(solution) } else { Outcome::Unique(solution) };
            ControlFlow::Continue(())
        });
        // With this count, the outcome that was just noted is already right.
        let usual = if self.first_only { Count::AtLeast(1) } else { Count::Exactly(1) };
        for (outcome, count) in outcomes.iter_mut().zip(counts).filter(|&(_, count)| count != usual) {
            *outcome = match (count, std::mem::replace(outcome, Outcome::GaveUp)) {
                (Count::GaveUp(_), _) => Outcome::GaveUp,
                (_, Outcome::Unique(first)) => Outcome::Multiple(first),
                (_, other) => other,
            };
        }
        outcomes
    }

    fn count_on_this_thread<P: Solvable>(&self, puzzles: &[P], limit: u64) -> Vec<Count> {
        self.search(puzzles, limit, 0, |_, _| ControlFlow::Continue(()))
    }

    /// Counts to `limit`, and passes the first `shown` solutions of each puzzle to `on_solution`.
    fn search<P: Solvable>(
        &self,
        puzzles: &[P],
        limit: u64,
        shown: u64,
        on_solution: impl FnMut(usize, P::Solution) -> ControlFlow<()>,
    ) -> Vec<Count> {
        if limit == 0 {
            return vec![Count::AtLeast(0); puzzles.len()];
        }
        if self.engines.budget.is_cancelled() {
            return vec![Count::GaveUp(0); puzzles.len()];
        }
        P::search(puzzles, solvable::Query { engines: &self.engines, limit, shown }, on_solution)
    }

    /// Runs `work` on shares of `puzzles` in parallel, and joins the results in order.
    fn share_out<P: Sync, T: Send>(&self, puzzles: &[P], work: impl Fn(&Self, &[P]) -> Vec<T> + Sync) -> Vec<T> {
        let threads = threads_or_cores(self.engines.threads);
        // Several shares for each thread even out the load.
        let shares = if threads == 1 { 1 } else { threads.saturating_mul(4) };
        let share = puzzles.len().div_ceil(shares).clamp(1, LARGEST_SHARE);
        if share >= puzzles.len() {
            return work(self, puzzles);
        }
        let alone = self.clone().threads(1);
        let mut results = Vec::with_capacity(puzzles.len());
        let Ok(()) = run_in_order(
            threads.min(puzzles.len()),
            puzzles.chunks(share),
            |share, emitter| _ = emitter.emit(work(&alone, share)),
            |part| {
                results.extend(part);
                Ok::<(), std::convert::Infallible>(())
            },
        );
        results
    }
}
