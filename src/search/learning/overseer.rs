//! What the SAT solver reports to, and asks whether it must stop.

use batsat::{Callbacks, ClauseKind, Lit};

use crate::model::Deadline;

#[derive(Default)]
pub(super) struct Overseer {
    pub deadline: Option<Deadline>,
    /// Each teaches one clause.
    pub conflicts_left: u64,
    /// Those clauses, if the tests have asked for them.
    pub lessons: Option<Vec<Vec<Lit>>>,
}

impl Callbacks for Overseer {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
        self.lessons.iter_mut().for_each(|lessons| lessons.push(clause.to_vec()));
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.deadline.as_ref().is_some_and(Deadline::has_passed)
    }
}
