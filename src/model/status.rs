//! What became of a puzzle, in one word.

use std::fmt;

/// What became of one puzzle, whatever the job. It is shown as its name in JSON, such as `gave-up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It has exactly one solution.
    Unique,
    /// It has a solution, and no proof of uniqueness was asked for.
    Solved,
    /// It has several solutions.
    Multiple,
    /// It has no solution.
    None,
    /// Propagation alone did not decide it.
    Open,
    /// The budget or the techniques ran out.
    GaveUp,
    /// It could not be read, or the job cannot take it.
    Unreadable,
    /// It was read, for a job that does not solve.
    Read,
}

impl Status {
    /// Every status. Each stands at the index that `as usize` gives it.
    pub const ALL: &[Self] = &[
        Self::Unique,
        Self::Solved,
        Self::Multiple,
        Self::None,
        Self::Open,
        Self::GaveUp,
        Self::Unreadable,
        Self::Read,
    ];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Solved => "solved",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Open => "open",
            Self::GaveUp => "gave-up",
            Self::Unreadable => "unreadable",
            Self::Read => "read",
        }
    }

    /// Whether it says that the puzzle has no solution, or several.
    pub const fn is_improper(self) -> bool {
        matches!(self, Self::None | Self::Multiple)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
