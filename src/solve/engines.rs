//! Runs the engines, and finishes what the kernel hands back.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use super::crew::WORTH_SHARING;
use super::long_count::LongCount;
use super::shared_count;
use super::stalled::Turns;
use crate::kernel::{self, Level, Limits, Puzzles, Unfinished, marks_of};
use crate::model::{Budget, Count, DigitSet, Grid, OutOfTime, Puzzle};
use crate::search::{Schedule, Search};
use crate::stream::threads_or_cores;

/// The engines' settings. Only tests change any but the budget and the threads.
#[derive(Clone, Debug)]
pub(crate) struct Engines {
    pub budget: Budget,
    pub threads: usize,
    pub level: Level,
    /// Guesses without a solution after which the kernel hands a grid over. The hardest proper puzzles average 70.
    pub patience: u32,
    pub schedule: Schedule,
}

impl Default for Engines {
    fn default() -> Self {
        Self {
            budget: Budget::default(),
            threads: 0,
            level: Level::new(),
            patience: 1000,
            schedule: Schedule::default(),
        }
    }
}

impl Engines {
    /// Counts to `limit` with the kernel, and passes the first `shown` solutions of each puzzle to `on_solution`.
    pub fn classic(&self, puzzles: Puzzles, limit: u64, shown: u64, on_solution: kernel::OnSolution) -> Vec<Count> {
        let limits = Limits { limit, shown, patience: self.patience, budget: &self.budget };
        let kernel::Report { mut counts, unfinished } = kernel::run(self.level, puzzles, limits, on_solution);
        let mut search = None;
        for unfinished in unfinished {
            let count = &mut counts[unfinished.puzzle];
            let search = search.get_or_insert_with(|| Search::classic(self.schedule));
            *count = self.finish(search, unfinished, count.found(), limits, on_solution);
        }
        counts
    }

    /// Counts on in a puzzle that the kernel has handed back, after it `found` so many solutions.
    fn finish(
        &self,
        search: &mut Search,
        Unfinished { puzzle, marks, rest, meter }: Unfinished,
        mut found: u64,
        limits: Limits,
        on_solution: kernel::OnSolution,
    ) -> Count {
        let mut turns = Turns::new(&marks, rest, self.level, search, &meter);
        while !limits.suits_tally(found) {
            let solution = match turns.next_solution() {
                Ok(Some(solution)) => solution,
                Ok(None) => return Count::Exactly(found),
                Err(OutOfTime) => return Count::GaveUp(found),
            };
            found += 1;
            if found <= limits.shown && on_solution(puzzle, &solution).is_break() || found >= limits.limit {
                return Count::AtLeast(found);
            }
        }
        self.long_count().run(turns.parts, found, limits.limit)
    }

    /// Counts a classic puzzle without first searching it.
    pub fn count_by_templates(&self, classic: &Puzzle, limit: u64) -> Count {
        self.long_count().run(vec![marks_of(classic.allowed())], 0, limit)
    }

    fn long_count(&self) -> LongCount<'_> {
        LongCount { budget: &self.budget, threads: self.threads, level: self.level, schedule: self.schedule }
    }

    /// Like [`Engines::classic`], for one puzzle of any layout. The caller keeps `search`, so that puzzles in a row
    /// with the same layout can share it.
    pub fn general(
        &self,
        search: &mut Option<Search>,
        puzzle: &Puzzle,
        limit: u64,
        mut shown: u64,
        on_solution: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Count {
        let layout = puzzle.layout();
        search.take_if(|search| search.layout() != layout);
        let meter = self.budget.meter();
        if search.is_none() {
            *search = Search::new(layout, self.schedule, &meter).ok();
        }
        let Some(search) = search else { return Count::GaveUp(0) };
        let allowed: Vec<DigitSet> = puzzle.allowed().collect();
        let (threads, mut is_long) = (LazyCell::new(|| self.threads_for_one()), false);
        let count = search.count(&allowed, limit, &meter, &mut |solution, guesses| {
            if shown > 0 {
                shown -= 1;
                on_solution(Grid::from_candidates(layout, solution))?;
            }
            is_long = shown == 0 && guesses >= WORTH_SHARING && *threads > 1;
            if is_long { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if is_long { shared_count::finish(search, allowed, count.found(), limit, *threads, &meter) } else { count }
    }

    /// The threads that the general search may take for one puzzle. Only one ends a budget of work at the same point
    /// each time.
    pub fn threads_for_one(&self) -> usize {
        if self.budget.limits_work() { 1 } else { threads_or_cores(self.threads) }
    }
}
