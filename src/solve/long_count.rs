//! Counts the solutions of one classic grid that has very many, on any number of threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::kernel::{self, Counter, Level, Marks, candidates_of};
use crate::model::{Budget, Count, Meter};
use crate::search::{Schedule, Search};
use crate::stream::{on_threads, threads_or_cores};

/// The parts of a search differ widely in size, so it takes many to even out the load.
const PARTS_FOR_A_THREAD: usize = 32;

/// The settings of a count by the kernel's tally.
pub struct LongCount<'a> {
    pub budget: &'a Budget,
    pub threads: usize,
    pub level: Level,
    pub schedule: Schedule,
}

/// What the threads of one count share.
struct Shared {
    parts: Vec<Marks>,
    next_part: AtomicUsize,
    found: AtomicU64,
    limit: u64,
    has_given_up: AtomicBool,
}

/// One thread's part in a count.
struct Worker<'a> {
    shared: &'a Shared,
    schedule: Schedule,
    meter: Meter<'a>,
    /// Built when it is first needed.
    search: Option<Search>,
}

impl LongCount<'_> {
    /// Adds the solutions of some disjoint `parts` to those already `found`, until there are `limit`.
    pub fn run(&self, mut parts: Vec<Marks>, found: u64, limit: u64) -> Count {
        let threads = threads_or_cores(self.threads);
        if threads > 1 {
            parts = kernel::divide(self.level, parts, PARTS_FOR_A_THREAD * threads);
        }
        let shared = Shared { parts, next_part: 0.into(), found: found.into(), limit, has_given_up: false.into() };
        on_threads(threads, || {
            let mut worker =
                Worker { shared: &shared, schedule: self.schedule, meter: self.budget.meter(), search: None };
            while let Some(part) = shared.parts.get(shared.next_part.fetch_add(1, Relaxed)) {
                if kernel::tally(self.level, part, &mut worker).is_break() {
                    break;
                }
            }
        });
        match shared.found.into_inner() {
            found if found >= limit => Count::AtLeast(limit),
            found if shared.has_given_up.into_inner() => Count::GaveUp(found),
            found => Count::Exactly(found),
        }
    }
}

impl Counter for Worker<'_> {
    fn add(&mut self, solutions: u64) -> ControlFlow<()> {
        let Shared { found, limit, has_given_up, .. } = self.shared;
        _ = found.fetch_update(Relaxed, Relaxed, |found| Some(found.saturating_add(solutions)));
        if self.meter.is_spent() {
            has_given_up.store(true, Relaxed);
        }
        if found.load(Relaxed) >= *limit || has_given_up.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn has_solution(&mut self, part: &Marks) -> ControlFlow<(), bool> {
        let search = self.search.get_or_insert_with(|| Search::classic(self.schedule));
        match search.count(&candidates_of(part), 1, &self.meter, &mut |_, _| ControlFlow::Continue(())) {
            Count::GaveUp(_) => {
                self.shared.has_given_up.store(true, Relaxed);
                ControlFlow::Break(())
            }
            count => ControlFlow::Continue(count.found() > 0),
        }
    }
}
