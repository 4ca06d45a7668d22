//! Counts the rest of a puzzle that is not classic, on several threads.

use std::ops::ControlFlow;

use super::crew::{Agenda, Crew, Parts};
use crate::model::{Count, DigitSet, Meter, OutOfTime};
use crate::search::Search;

/// A thread reports after so many solutions at the latest, so that together they hardly pass the limit.
const MOST_AT_ONCE: u64 = 10_000;

struct SharedCount {
    parts: Parts,
    /// Every part lies within these.
    candidates: Vec<DigitSet>,
    found: u64,
    limit: u64,
}

/// Goes on from the solution at which `search` has stopped, having `found` so many within `candidates`.
pub(super) fn finish(
    search: &mut Search,
    candidates: Vec<DigitSet>,
    found: u64,
    limit: u64,
    threads: usize,
    meter: &Meter,
) -> Count {
    let count = SharedCount { parts: Parts::new(search.parts_left().collect()), candidates, found, limit };
    match Crew::run(count, search, threads, meter) {
        count if count.found >= limit => Count::AtLeast(limit),
        count if count.parts.are_done() => Count::Exactly(count.found),
        count => Count::GaveUp(count.found),
    }
}

impl Agenda for SharedCount {
    /// A part, and the most solutions to count in it.
    type Task = (Vec<DigitSet>, u64);

    fn take(&mut self) -> Option<Self::Task> {
        Some((self.parts.take()?, MOST_AT_ONCE.min(self.limit - self.found)))
    }

    fn carry_out(
        (part, most): Self::Task,
        search: &mut Search,
        meter: &Meter,
        crew: &Crew<Self>,
    ) -> Result<(), OutOfTime> {
        search.narrow(crew.agenda().candidates.clone());
        let mut share =
            |_: &[DigitSet], _| if crew.has_idler() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let count = search.count_part(&part, most, meter, &mut share);
        let mut agenda = crew.agenda();
        agenda.found += count.found();
        if let Count::GaveUp(_) = count {
            return Err(OutOfTime);
        }
        agenda.parts.give_back(search.parts_left());
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.found >= self.limit || self.parts.are_done()
    }
}
