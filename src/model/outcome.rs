//! What a search for solutions found out.

use std::fmt;

use super::{Grid, OutOfTime, Status};

/// The verdict on a puzzle. Running out of budget is never reported as one of the other verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<G = Grid> {
    /// No grid meets the rules.
    NoSolution,
    /// This is the only solution.
    Unique(G),
    /// This is one of at least two solutions.
    Multiple(G),
    /// This is a solution; no proof of uniqueness was asked for.
    Solved(G),
    /// The time ran out, or the work was cancelled.
    GaveUp,
}

impl<G> Outcome<G> {
    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&G> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) | Self::Solved(grid) => Some(grid),
            Self::NoSolution | Self::GaveUp => None,
        }
    }

    /// The same, taken out of the outcome.
    pub fn into_solution(self) -> Option<G> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) | Self::Solved(grid) => Some(grid),
            Self::NoSolution | Self::GaveUp => None,
        }
    }

    /// Its name in JSON: `none`, `unique`, `multiple`, `solved` or `gave-up`.
    pub const fn status(&self) -> &'static str {
        Status::of_outcome(self).name()
    }

    /// The solution of a proper puzzle.
    pub fn into_only_solution(self) -> Result<G, NoAnswer> {
        match self {
            Self::Unique(grid) => Ok(grid),
            Self::NoSolution => Err(NoAnswer::NoSolution),
            Self::Multiple(_) => Err(NoAnswer::Multiple),
            Self::Solved(_) | Self::GaveUp => Err(NoAnswer::GaveUp),
        }
    }

    /// The same verdict, with its solution converted.
    pub fn map<T>(self, convert: impl FnOnce(G) -> T) -> Outcome<T> {
        match self {
            Self::NoSolution => Outcome::NoSolution,
            Self::Unique(grid) => Outcome::Unique(convert(grid)),
            Self::Multiple(grid) => Outcome::Multiple(convert(grid)),
            Self::Solved(grid) => Outcome::Solved(convert(grid)),
            Self::GaveUp => Outcome::GaveUp,
        }
    }
}

/// Why a puzzle gets no rating, hint or explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what they are")]
pub enum NoAnswer {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    Multiple,
    #[error("the rating is above the cap")]
    AboveCap,
    #[error("the time ran out, or the work was cancelled")]
    GaveUp,
}

impl NoAnswer {
    /// The [status](Outcome::status) of the puzzle.
    pub const fn status(self) -> &'static str {
        Status::of_no_answer(self).name()
    }
}

impl From<OutOfTime> for NoAnswer {
    fn from(_: OutOfTime) -> Self {
        Self::GaveUp
    }
}

/// How many solutions a puzzle has. It is shown as `12`, `1000+` or `gave up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    /// There are exactly this many.
    Exactly(u64),
    /// Counting stopped at this limit; there may be more.
    AtLeast(u64),
    /// The time ran out, or the work was cancelled, after this many were found.
    GaveUp(u64),
}

impl Count {
    /// The [status](Outcome::status) that follows from it.
    pub const fn status(self) -> &'static str {
        Status::of_count(self).name()
    }

    /// Whether there are no more solutions than were found.
    pub const fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    /// The number of solutions that were found, whether or not there are more.
    pub const fn found(self) -> u64 {
        match self {
            Self::Exactly(found) | Self::AtLeast(found) | Self::GaveUp(found) => found,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(count) => write!(f, "{count}+"),
            Self::GaveUp(_) => f.write_str("gave up"),
        }
    }
}

impl Status {
    /// The status of a puzzle with this outcome.
    #[doc(hidden)]
    pub const fn of_outcome<G>(outcome: &Outcome<G>) -> Self {
        match outcome {
            Outcome::NoSolution => Self::None,
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple(_) => Self::Multiple,
            Outcome::Solved(_) => Self::Solved,
            Outcome::GaveUp => Self::GaveUp,
        }
    }

    /// The status of a puzzle with this count.
    #[doc(hidden)]
    pub const fn of_count(count: Count) -> Self {
        match count {
            Count::Exactly(0) => Self::None,
            Count::Exactly(1) => Self::Unique,
            Count::AtLeast(..=1) => Self::Solved,
            Count::GaveUp(_) => Self::GaveUp,
            Count::Exactly(_) | Count::AtLeast(_) => Self::Multiple,
        }
    }

    /// Why a puzzle with this status gets no answer from a job that needs a proper one.
    pub const fn why_no_answer(self) -> Option<NoAnswer> {
        match self {
            Self::None => Some(NoAnswer::NoSolution),
            Self::Multiple => Some(NoAnswer::Multiple),
            Self::GaveUp => Some(NoAnswer::GaveUp),
            Self::Unique | Self::Solved | Self::Open | Self::Unreadable | Self::Read => None,
        }
    }

    /// The status of a puzzle that gets no answer for this reason.
    #[doc(hidden)]
    pub const fn of_no_answer(why: NoAnswer) -> Self {
        match why {
            NoAnswer::NoSolution => Self::None,
            NoAnswer::Multiple => Self::Multiple,
            NoAnswer::AboveCap => Self::Unique,
            NoAnswer::GaveUp => Self::GaveUp,
        }
    }
}
