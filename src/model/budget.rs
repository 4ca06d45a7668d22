//! Limits on work. This is the only place where the library reads the clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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

/// The setters `timeout` and `cancel` of a type that has a [`Budget`] in this field. The docs are those of `timeout`.
macro_rules! budget_setters {
    ($(#[$docs:meta])* $($field:ident).+) => {
        $(#[$docs])*
        pub fn timeout(mut self, timeout: std::time::Duration) -> Self {
            self.$($field).+.timeout = Some(timeout);
            self
        }

        /// Gives up once `cancel` is thrown.
        pub fn cancel(mut self, cancel: &$crate::model::Cancel) -> Self {
            self.$($field).+.cancel = Some(cancel.clone());
            self
        }
    };
}
pub(crate) use budget_setters;

/// How long the work on one puzzle may go on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub timeout: Option<Duration>,
    pub cancel: Option<Cancel>,
}

impl Budget {
    /// A meter for one puzzle.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, started: std::cell::Cell::new(None) }
    }
}

/// One puzzle's use of a [`Budget`]. Its clock starts when it is first read, so the many puzzles that are solved
/// before that never pay for a look at the time.
#[derive(Clone, Debug)]
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    started: std::cell::Cell<Option<Instant>>,
}

/// A [`Meter`] is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfTime;

impl Meter<'_> {
    /// Grants the whole time again.
    pub fn restart(&self) {
        self.started.set(None);
    }

    pub fn check(&self) -> Result<(), OutOfTime> {
        if self.is_spent() { Err(OutOfTime) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        is_over(self.budget.cancel.as_ref(), self.end())
    }

    /// A budget of the time that is left.
    pub fn remainder(&self) -> Budget {
        let timeout = self.end().map(|end| end.saturating_duration_since(Instant::now()));
        Budget { timeout, cancel: self.budget.cancel.clone() }
    }

    /// The same limits in a form that borrows nothing.
    pub fn deadline(&self) -> Deadline {
        Deadline { cancel: self.budget.cancel.clone(), end: self.end() }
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
    cancel: Option<Cancel>,
    end: Option<Instant>,
}

impl Deadline {
    pub fn has_passed(&self) -> bool {
        is_over(self.cancel.as_ref(), self.end)
    }
}

fn is_over(cancel: Option<&Cancel>, end: Option<Instant>) -> bool {
    cancel.is_some_and(Cancel::is_cancelled) || end.is_some_and(|end| Instant::now() >= end)
}
