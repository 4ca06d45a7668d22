//! What became of the puzzles of a run, and the exit status that follows.

use std::fmt;
use std::ops::{AddAssign, Index};
use std::time::Duration;

use indicatif::HumanCount;
use ninefold::{NoAnswer, Outcome};

use crate::words::plural;

pub const IMPROPER: u8 = 1;
pub const FAILED: u8 = 2;
pub const GAVE_UP: u8 = 3;

/// What became of one puzzle.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Unique,
    Solved,
    Multiple,
    None,
    /// Propagation alone did not decide it.
    Open,
    GaveUp,
    Unreadable,
    /// The command does not solve.
    Read,
}

impl Status {
    const ALL: [Self; 8] = [
        Self::Unique,
        Self::Solved,
        Self::Multiple,
        Self::None,
        Self::Open,
        Self::GaveUp,
        Self::Unreadable,
        Self::Read,
    ];

    pub fn of<G>(outcome: &Outcome<G>) -> Self {
        match outcome {
            Outcome::Unique(_) => Self::Unique,
            Outcome::Solved(_) => Self::Solved,
            Outcome::Multiple(_) => Self::Multiple,
            Outcome::NoSolution => Self::None,
            Outcome::GaveUp => Self::GaveUp,
        }
    }

    pub fn of_unanswered(why: NoAnswer) -> Self {
        match why {
            NoAnswer::NoSolution => Self::None,
            NoAnswer::Multiple => Self::Multiple,
            _ => Self::GaveUp,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Unique => "with one solution",
            Self::Solved => "not checked for uniqueness",
            Self::Multiple => "with several solutions",
            Self::None => "with no solution",
            Self::Open => "left open",
            Self::GaveUp => "out of time",
            Self::Unreadable => "unreadable",
            Self::Read => "read",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

#[derive(Default)]
pub struct Totals {
    puzzles: [u64; Status::ALL.len()],
    /// An input could not be read to its end.
    pub incomplete: bool,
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
        let present = Status::ALL.into_iter().filter(|&status| self[status] > 0);
        let parts: Vec<String> =
            present.map(|status| format!("{} {}", HumanCount(self[status]), status.description())).collect();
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
    }
}
