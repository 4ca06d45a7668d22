//! Threads that work on one puzzle together, each with a search of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::model::{Cancel, DigitSet, Meter, OutOfTime};
use crate::search::Search;
use crate::stream::on_threads;

/// Work is shared once a search has made so many guesses, which take far longer than starting a thread.
pub(super) const WORTH_SHARING: u64 = 2000;

/// What there is to do, and what has been found.
pub(super) trait Agenda: Send + Sized {
    type Task;

    /// `None` if there is nothing to do until another task has ended.
    fn take(&mut self) -> Option<Self::Task>;

    /// Does a task, and enters its results through `crew`.
    fn carry_out(task: Self::Task, search: &mut Search, meter: &Meter, crew: &Crew<Self>) -> Result<(), OutOfTime>;

    fn is_done(&self) -> bool;
}

/// Branches of the search that share no solution.
pub(super) struct Parts {
    /// The smallest are last.
    waiting: Vec<Vec<DigitSet>>,
    in_hand: usize,
}

impl Parts {
    pub fn new(waiting: Vec<Vec<DigitSet>>) -> Self {
        Self { waiting, in_hand: 0 }
    }

    pub fn take(&mut self) -> Option<Vec<DigitSet>> {
        self.waiting.pop().inspect(|_| self.in_hand += 1)
    }

    /// Ends the work on a part that was taken, of which these are `left`.
    pub fn give_back(&mut self, left: impl IntoIterator<Item = Vec<DigitSet>>) {
        self.waiting.extend(left);
        self.in_hand -= 1;
    }

    pub fn are_done(&self) -> bool {
        self.waiting.is_empty() && self.in_hand == 0
    }
}

pub(super) struct Crew<A> {
    agenda: Mutex<A>,
    news: Condvar,
    has_idler: AtomicBool,
    stop: Cancel,
}

/// Ends everyone's work when one thread leaves, whether it is done, out of time or in a panic.
struct Leaving<'a, A: Agenda>(&'a Crew<A>);

impl<A: Agenda> Drop for Leaving<'_, A> {
    fn drop(&mut self) {
        let _agenda = self.0.agenda();
        self.0.stop.cancel();
        self.0.news.notify_all();
    }
}

impl<A: Agenda> Crew<A> {
    /// Works until the agenda is done or the time is up, and returns it. Further threads join once that is worth it.
    pub fn run(agenda: A, search: &mut Search, threads: usize, meter: &Meter) -> A {
        let crew =
            Self { agenda: Mutex::new(agenda), news: Condvar::new(), has_idler: false.into(), stop: Cancel::new() };
        let alone = crew.work(search, meter, |search| threads > 1 && search.nodes() >= WORTH_SHARING);
        if alone.is_ok() && !crew.agenda().is_done() {
            let (budget, another) = (meter.remainder().or_stop(&crew.stop), search.maker());
            let first = Mutex::new(Some(search));
            on_threads(threads, || {
                let _leaving = Leaving(&crew);
                let own = first.lock().ok().and_then(|mut first| first.take());
                _ = match own {
                    Some(search) => crew.work(search, &budget.meter(), |_| false),
                    None => crew.work(&mut another(), &budget.meter(), |_| false),
                };
            });
        }
        crew.agenda.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn agenda(&self) -> MutexGuard<'_, A> {
        self.agenda.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a thread is waiting for a task.
    pub fn has_idler(&self) -> bool {
        self.has_idler.load(Relaxed)
    }

    /// Does tasks until there are no more, or it `pauses`.
    fn work(&self, search: &mut Search, meter: &Meter, pauses: impl Fn(&Search) -> bool) -> Result<(), OutOfTime> {
        while !pauses(search)
            && let Some(task) = self.next_task()
        {
            meter.check_clock()?;
            A::carry_out(task, search, meter, self)?;
            self.has_idler.store(false, Relaxed);
            self.news.notify_all();
        }
        Ok(())
    }

    fn next_task(&self) -> Option<A::Task> {
        let mut agenda = self.agenda();
        while !agenda.is_done() && !self.stop.is_cancelled() {
            if let Some(task) = agenda.take() {
                return Some(task);
            }
            self.has_idler.store(true, Relaxed);
            agenda = self.news.wait(agenda).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}
