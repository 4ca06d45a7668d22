//! When the search changes its methods.

use crate::model::Layout;

/// On larger grids, clause learning mostly beats guessing even under constraints.
const LARGEST_FOR_GUESSING: usize = 16;

/// The numbers are conflicts within one part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    /// The length of the first run. Each later run is 1.5 times as long as the one before.
    pub first_restart: u64,
    /// When the learner has its first turn.
    pub learning: u64,
    /// Once the clauses are built, a turn at a further part costs little.
    pub learning_again: u64,
    /// Whether the learner keeps a part until it is decided, whatever the layout.
    pub learns_to_the_end: bool,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { first_restart: 100, learning: 1000, learning_again: 100, learns_to_the_end: false }
    }
}

impl Schedule {
    /// The length of the learner's turn before a run of this length. Under constraints each method stalls where the
    /// other does not, so they alternate, and the one that is usually faster gets most of the time.
    pub(super) fn learning_turn(&self, layout: &Layout, run_length: u64) -> u64 {
        if self.learns_to_the_end || layout.constraints().is_empty() {
            u64::MAX
        } else if layout.size() > LARGEST_FOR_GUESSING {
            run_length.saturating_mul(2)
        } else {
            run_length / 200
        }
    }
}
