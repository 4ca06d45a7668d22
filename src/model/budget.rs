//! Limits on work. The engines read the clock only here.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use web_time::Instant;

/// A switch that stops work from another thread. Clones share the switch.
///
/// ```
/// use ninefold::{Cancel, Count, Grid, Layout, Puzzle, Solver};
///
/// let cancel = Cancel::new();
/// let solver = Solver::new().cancel(&cancel);
/// let endless = std::thread::spawn(move || solver.count(&Puzzle::new(Grid::empty(&Layout::classic())), u64::MAX));
/// cancel.cancel();
/// assert!(matches!(endless.join().unwrap(), Count::GaveUp(_)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes all work that watches this switch give up soon, and all later work too.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The setters `timeout`, `cancel` and `budget` of a type that has a [`Budget`] in this field. The docs are those of
/// `timeout`.
macro_rules! budget_setters {
    ($(#[$docs:meta])* $($field:ident).+) => {
        $(#[$docs])*
        pub fn timeout(mut self, timeout: std::time::Duration) -> Self {
            self.$($field).+ = self.$($field).+.timeout(timeout);
            self
        }

        /// Gives up once `cancel` is thrown.
        pub fn cancel(mut self, cancel: &$crate::model::Cancel) -> Self {
            self.$($field).+ = self.$($field).+.cancel(cancel);
            self
        }

        /// Takes all limits from `budget`, in place of any that were set before.
        pub fn budget(mut self, budget: $crate::model::Budget) -> Self {
            self.$($field).+ = budget;
            self
        }
    };
}
pub(crate) use budget_setters;

/// When to give up on one puzzle: after some time, after some work, or on a signal. In a batch, each puzzle gets the
/// whole budget.
///
/// ```
/// use ninefold::{Budget, Count, Grid, Layout, Puzzle, Solver};
///
/// let (solver, empty) = (Solver::new().budget(Budget::new().work(50)), Puzzle::new(Grid::empty(&Layout::square(6)?)));
/// let count = solver.count(&empty, u64::MAX);
/// assert!(matches!(count, Count::GaveUp(_)));
/// assert_eq!(solver.count(&empty, u64::MAX), count);
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Budget {
    timeout: Option<Duration>,
    work: Option<Work>,
    cancel: Option<Cancel>,
    /// A second switch, by which threads that work together stop each other.
    stop: Option<Cancel>,
}

#[derive(Clone, Debug)]
enum Work {
    /// Each meter gets so many units.
    Each(u64),
    /// The units that another meter has left, which is charged for them.
    Shared(Arc<AtomicU64>),
}

impl Budget {
    /// No limit at all.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this much time.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Gives up after this much time, or after the time that is already set if that is less.
    #[doc(hidden)]
    pub fn timeout_at_most(self, timeout: Duration) -> Self {
        let least = self.timeout.map_or(timeout, |set| set.min(timeout));
        self.timeout(least)
    }

    /// Gives up after so many units of work. A unit is the stretch between two points at which an engine could stop,
    /// such as 32 guesses or one technique. Unlike a timeout, this ends at the same point however busy the machine is,
    /// as long as one thread works on the puzzle. The size of a unit may change between releases.
    pub fn work(self, units: u64) -> Self {
        Self { work: Some(Work::Each(units)), ..self }
    }

    /// Gives up once `cancel` is thrown.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    pub(crate) fn or_stop(self, stop: &Cancel) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.iter().chain(&self.stop).any(Cancel::is_cancelled)
    }

    pub(crate) fn limits_work(&self) -> bool {
        self.work.is_some()
    }

    /// A meter for one puzzle.
    pub(crate) fn meter(&self) -> Meter<'_> {
        let work_left = self.work.as_ref().map(|work| match work {
            Work::Each(units) => Arc::new(AtomicU64::new(*units)),
            Work::Shared(left) => Arc::clone(left),
        });
        Meter { budget: self, started: std::cell::Cell::new(None), work_left }
    }
}

/// One puzzle's use of a [`Budget`]. Its clock starts when it is first read, so the many puzzles that are solved
/// before that never pay for a look at the time.
#[derive(Clone, Debug)]
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    started: std::cell::Cell<Option<Instant>>,
    work_left: Option<Arc<AtomicU64>>,
}

/// A [`Meter`] is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfTime;

impl Meter<'_> {
    /// Grants the whole budget again.
    pub fn restart(&self) {
        self.started.set(None);
        if let (Some(Work::Each(units)), Some(left)) = (&self.budget.work, &self.work_left) {
            left.store(*units, Ordering::Relaxed);
        }
    }

    pub fn check(&self) -> Result<(), OutOfTime> {
        if self.is_spent() { Err(OutOfTime) } else { Ok(()) }
    }

    /// Each call uses up one unit of work.
    pub fn is_spent(&self) -> bool {
        is_over(self.budget, self.end(), self.work_left.as_deref())
    }

    /// Like [`Meter::check`], but takes no unit of work, so that a further call changes no seeded result.
    pub fn check_clock(&self) -> Result<(), OutOfTime> {
        if is_over(self.budget, self.end(), None) { Err(OutOfTime) } else { Ok(()) }
    }

    /// A budget of the time and the work that are left.
    pub fn remainder(&self) -> Budget {
        Budget {
            timeout: self.end().map(|end| end.saturating_duration_since(Instant::now())),
            work: self.work_left.clone().map(Work::Shared),
            ..self.budget.clone()
        }
    }

    /// The same limits in a form that borrows nothing.
    pub fn deadline(&self) -> Deadline {
        Deadline { budget: self.budget.clone(), end: self.end(), work_left: self.work_left.clone() }
    }

    fn end(&self) -> Option<Instant> {
        let timeout = self.budget.timeout?;
        let started = self.started.get().unwrap_or_else(Instant::now);
        self.started.set(Some(started));
        started.checked_add(timeout)
    }
}

/// When a [`Meter`] will be spent.
pub(crate) struct Deadline {
    budget: Budget,
    end: Option<Instant>,
    work_left: Option<Arc<AtomicU64>>,
}

impl Deadline {
    pub fn has_passed(&self) -> bool {
        is_over(&self.budget, self.end, self.work_left.as_deref())
    }
}

fn is_over(budget: &Budget, end: Option<Instant>, work_left: Option<&AtomicU64>) -> bool {
    let take_a_unit = |left: &AtomicU64| left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1));
    budget.is_cancelled()
        || work_left.is_some_and(|left| take_a_unit(left).is_err())
        || end.is_some_and(|end| Instant::now() >= end)
}
