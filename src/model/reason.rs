//! One line of the argument behind a step.

use std::fmt;

use super::phrase::Phrase;
use super::{Candidate, Cell};

/// One sentence on the way to a step. It follows from the position and the reasons before it that are
/// still in force. [`Notation::reasons`](crate::Notation::reasons) puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepReason {
    /// What it does in the argument.
    pub kind: ReasonKind,
    /// The number of assumptions that it stands under. An assumption stands under itself.
    pub depth: usize,
    /// The digits that it places. Each also leaves the cells that see it.
    pub placements: Vec<Candidate>,
    /// The candidates that it strikes.
    pub eliminations: Vec<Candidate>,
    /// The cells to look at, in reading order.
    pub cells: Vec<Cell>,
    /// The houses that it argues from, as places in [`Layout::houses`](crate::Layout::houses).
    pub houses: Vec<usize>,
    /// The constraints that it argues from, as places in [`Layout::constraints`](crate::Layout::constraints).
    pub constraints: Vec<usize>,
    pub(crate) because: Phrase,
    pub(crate) so: Option<Phrase>,
}

/// What a [`StepReason`] does. It is shown as a name such as `assumption`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// It opens a branch, in which its moves are taken to be true. The branch ends before the next assumption of the
    /// same depth, or the next reason of less.
    Assumption,
    /// Its moves follow from its houses and constraints. One without moves prepares the next.
    Deduction,
    /// Its houses and constraints cannot be met, or one of its cells has no digit left. That ends its branch.
    Contradiction,
    /// Its moves follow from the branches that have just ended.
    Conclusion,
}

impl StepReason {
    /// One with no moves and nothing to look at.
    pub(crate) fn new(kind: ReasonKind, because: Phrase) -> Self {
        Self {
            kind,
            depth: 0,
            placements: Vec::new(),
            eliminations: Vec::new(),
            cells: Vec::new(),
            houses: Vec::new(),
            constraints: Vec::new(),
            because,
            so: None,
        }
    }
}

impl fmt::Display for ReasonKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Assumption => "assumption",
            Self::Deduction => "deduction",
            Self::Contradiction => "contradiction",
            Self::Conclusion => "conclusion",
        })
    }
}
