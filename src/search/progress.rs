//! An estimate of how much of a search is left, so that one which is getting there is not broken off.
//!
//! Each guess is taken to have an equal share of its cell's branch, and each conflict finishes the share that it is in.

pub(super) struct Progress {
    /// The share of the branch that is being searched, and of each guess's alternative.
    current: f64,
    alternatives: Vec<f64>,
    finished: f64,
    conflicts: u64,
}

impl Progress {
    pub fn new() -> Self {
        Self { current: 1.0, alternatives: Vec::new(), finished: 0.0, conflicts: 0 }
    }

    pub fn note_guess(&mut self, options: usize) {
        let share = self.current / options as f64;
        self.alternatives.push(self.current - share);
        self.current = share;
    }

    pub fn note_conflict(&mut self) {
        self.finished += self.current;
        self.current = self.alternatives.pop().unwrap_or_default();
        self.conflicts += 1;
    }

    /// At the rate so far.
    pub fn conflicts_left(&self) -> u64 {
        (self.conflicts as f64 * (1.0 - self.finished) / self.finished) as u64
    }
}
