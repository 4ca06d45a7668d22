//! When the search changes its methods.

use crate::model::Layout;

/// On larger grids, clause learning mostly beats guessing even under constraints.
const LARGEST_FOR_GUESSING: usize = 16;

/// With fewer conflicts left than this on a smaller grid, guessing ends sooner than learning would.
const NEARLY_DONE: u64 = 30_000;

/// The learner is not set up for a turn of fewer conflicts.
const SHORTEST_TURN: u64 = 200;

/// The numbers are conflicts within one part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    /// The length of the first run. Each later run is 1.5 times as long as the one before.
    pub first_restart: u64,
    /// A restart loses the work since the last, so it is skipped while less than this many times the work so far is left.
    pub hope: u64,
    /// When the learner has its first turn.
    pub learning: u64,
    /// Once the clauses are built, a turn at a further part costs little.
    pub learning_again: u64,
    /// Whether the learner keeps a part until it is decided, whatever the layout.
    pub learns_to_the_end: bool,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { first_restart: 100, hope: 60, learning: 1000, learning_again: 100, learns_to_the_end: false }
    }
}

impl Schedule {
    /// Whether a search goes on without a restart, given its `conflicts` so far and those that seem to be `left`.
    pub(super) fn lets_go_on(&self, conflicts: u64, left: u64) -> bool {
        left < conflicts.saturating_mul(self.hope)
    }

    /// The length of the learner's turn before a run of this length, if it has one. Under constraints each method stalls
    /// where the other does not, so they alternate, and the one that is usually faster gets most of the time.
    pub(super) fn learning_turn(&self, layout: &Layout, run_length: u64, left: u64) -> Option<u64> {
        let is_small = layout.size() <= LARGEST_FOR_GUESSING;
        match (is_small, layout.constraints().is_empty()) {
            _ if self.learns_to_the_end => Some(u64::MAX),
            (true, _) if left < NEARLY_DONE => None,
            (_, true) => Some(u64::MAX),
            (false, false) => Some(run_length.saturating_mul(2)),
            (true, false) => Some(run_length / 200).filter(|&turn| turn >= SHORTEST_TURN),
        }
    }
}
