//! What became of the puzzles of a run, and the exit status that follows.

use std::ops::{AddAssign, Index};
use std::time::Duration;

use indicatif::HumanCount;
use ninefold::Status;

use crate::words::{self, plural};

pub const IMPROPER: u8 = 1;
pub const FAILED: u8 = 2;
pub const GAVE_UP: u8 = 3;

/// The exit status when a puzzle with this status gets no answer.
pub fn exit_status_without_answer(status: Status) -> u8 {
    if status.is_improper() { IMPROPER } else { GAVE_UP }
}

#[derive(Default)]
pub struct Totals {
    puzzles: [u64; Status::ALL.len()],
    /// An input could not be read to its end, or the output could not be kept.
    pub incomplete: bool,
    /// Lines of the input were passed over as text, or fields of it left out.
    pub has_skipped: bool,
    /// Of the unreadable puzzles, those that were written as they came.
    pub passed_on: u64,
}

impl Totals {
    pub fn add(&mut self, status: Status) {
        self.puzzles[status as usize] += 1;
    }

    pub fn puzzles(&self) -> u64 {
        self.puzzles.iter().sum()
    }

    /// `improper` lists the statuses that the command counts as a fault of the puzzle.
    pub fn exit_status(&self, improper: &[Status]) -> u8 {
        if self.incomplete || self[Status::Unreadable] > 0 {
            FAILED
        } else if self[Status::GaveUp] > 0 {
            GAVE_UP
        } else if improper.iter().any(|&status| self[status] > 0) {
            IMPROPER
        } else {
            0
        }
    }

    pub fn summary(&self, done: &str, elapsed: Duration) -> String {
        let solved = self[Status::Unique] + self[Status::Solved] + self[Status::Multiple];
        let rate = self.puzzles() as f64 / elapsed.as_secs_f64();
        let rate = if rate < 100.0 { format!("{rate:.2}") } else { HumanCount(rate as u64).to_string() };
        let present = Status::ALL.iter().copied().filter(|&status| self[status] > 0);
        let parts: Vec<String> =
            present.map(|status| format!("{} {}", HumanCount(self[status]), words::described(status))).collect();
        let details = if parts.is_empty() { String::new() } else { format!(": {}", parts.join(", ")) };
        let puzzles = plural(self.puzzles(), "puzzle");
        if self[Status::Read] > 0 {
            return format!("Went through {puzzles} in {elapsed:.2?} ({rate} a second){details}.\n");
        }
        format!("{done} {} of {puzzles} in {elapsed:.2?} ({rate} a second){details}.\n", HumanCount(solved))
    }
}

impl Index<Status> for Totals {
    type Output = u64;

    fn index(&self, status: Status) -> &u64 {
        &self.puzzles[status as usize]
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        for (total, more) in self.puzzles.iter_mut().zip(other.puzzles) {
            *total += more;
        }
        self.incomplete |= other.incomplete;
        self.has_skipped |= other.has_skipped;
        self.passed_on += other.passed_on;
    }
}
