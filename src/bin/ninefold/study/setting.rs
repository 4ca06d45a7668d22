//! One setting of the textbook solver's choices, and a timed run of it.

use std::fmt;
use std::time::{Duration, Instant};

use ninefold::jobs::{Reply, Rules, StudyAnswer, StudyRequest, Watcher};
use ninefold::textbook::{CellOrder, ValueOrder};
use ninefold::{Budget, Cancel, Record};
use serde::Serialize;

pub struct Setting {
    pub request: StudyRequest,
    pub timeout: Option<Duration>,
}

/// One solve, timed.
#[derive(Serialize)]
pub struct Trial {
    #[serde(flatten)]
    pub reply: Reply<StudyAnswer>,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub time: Duration,
}

fn as_seconds<S: serde::Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}

impl Setting {
    pub fn new(rules: Rules, orders: (CellOrder, ValueOrder), seed: u64, timeout: Option<Duration>) -> Self {
        let mut request = StudyRequest::default();
        request.rules = rules;
        (request.cell_order, request.value_order) = orders;
        request.seed = seed;
        Self { request, timeout }
    }

    pub fn budget(&self) -> Budget {
        self.timeout.into_iter().fold(Budget::new(), Budget::timeout)
    }

    /// Solves the puzzle at this index of the run. A watcher comes with the switch by which it can end the solve.
    pub fn run(&self, record: &Record, index: u64, watcher: Option<(Watcher<'_>, &Cancel)>) -> Trial {
        let (watcher, cancel) = watcher.unzip();
        let textbook = self.request.textbook(index, &cancel.into_iter().fold(self.budget(), Budget::cancel));
        let started = Instant::now();
        let reply = self.request.run_with(&textbook, record, watcher);
        let time = started.elapsed();
        let is_right = reply.answer.solution.as_ref().is_none_or(|grid| record.puzzle.is_solved_by(grid));
        assert!(is_right, "a wrong solution to {}", record.puzzle);
        Trial { reply, time }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let StudyRequest { rules, cell_order, value_order, .. } = &self.request;
        write!(f, "rules {rules}, cell order {cell_order}, value order {value_order}")
    }
}
