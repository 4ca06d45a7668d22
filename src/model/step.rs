//! One deduction, as data.

use std::fmt;

use super::{Candidate, Cell, DigitSet, StepReason, Technique};

/// One deduction. Sentences, JSON and pictures all derive from this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it strikes.
    pub eliminations: Vec<Candidate>,
    /// What it rests on.
    pub pattern: Pattern,
    /// The way to it, a sentence at a time. There are none where its own sentence says it all.
    pub reasons: Vec<StepReason>,
    /// Its own sentence, unless that is made from its pattern.
    pub(crate) conclusion: Option<Box<StepReason>>,
}

impl Step {
    /// One without reasons.
    pub(crate) fn new(
        technique: Technique,
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
        pattern: Pattern,
    ) -> Self {
        Self { technique, placements, eliminations, pattern, reasons: Vec::new(), conclusion: None }
    }
}

/// The part of a position that makes a [`Step`] true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// The houses, as places in [`Layout::houses`](crate::Layout::houses). The one to look at comes first.
    pub houses: Vec<usize>,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The digits.
    pub digits: DigitSet,
    /// The candidates, by the role that they play.
    pub parts: Vec<Part>,
    /// The links of its chain, or of each branch of a forcing chain. A link comes after those that it rests on.
    pub chains: Vec<Vec<Link>>,
    /// The constraint, as a place in [`Layout::constraints`](crate::Layout::constraints).
    pub constraint: Option<usize>,
    /// For innies and outies: the sum of the core's cells, less that of the extra ones.
    pub total: Option<i32>,
}

impl Pattern {
    /// The parts that play one role.
    pub fn parts_as(&self, role: Role) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.role == role)
    }
}

/// Candidates that play one role in a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What they are to the pattern.
    pub role: Role,
    /// In the order of cells, then digits.
    pub candidates: Vec<Candidate>,
}

/// What candidates are to a [`Pattern`]. It is shown as a name such as `core`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The pattern proper: a subset, the body of a fish, the pivot of a wing, the two digits of a rectangle.
    Core,
    /// What keeps the core from being the whole story: the fins of a fish, the further digits of a rectangle, outies.
    Extra,
    /// Cells that work together with the core or with each other: a wing, an almost locked set.
    Set,
    /// In a colouring or a chain: one of two sides, of which one is true. In a forcing chain: what is true.
    On,
    /// The other side. In a forcing chain: what is false.
    Off,
    /// What a forcing chain finds to be both true and false.
    Contradiction,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Core => "core",
            Self::Extra => "extra",
            Self::Set => "set",
            Self::On => "on",
            Self::Off => "off",
            Self::Contradiction => "contradiction",
        })
    }
}

/// One inference of a chain. Each end is one digit in one or more cells, and is true if any of them holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Vec<Candidate>,
    /// The conclusion.
    pub to: Vec<Candidate>,
    /// How the one leads to the other.
    pub kind: LinkKind,
    /// The house that leaves a strong link no other place, as a place in [`Layout::houses`](crate::Layout::houses).
    pub house: Option<usize>,
}

/// How a [`Link`] leads from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkKind {
    /// If the premise is false, the conclusion is true. A forcing chain may need several such links to one conclusion.
    Strong,
    /// If the premise is true, the conclusion is false.
    Weak,
    /// Once the premise is false, this technique strikes the conclusion. It too may need several links.
    Nested(Technique),
}
