//! Further rules, as plain data in a setter's terms.
//!
//! A type of constraint stands in three places here: [`types`] has its variant and its JSON, [`describe`] its shape,
//! wording and look, and [`meaning`] its plain meaning. None compiles without it. All else works from those.

mod automaton;
mod catalogue;
mod composite;
mod describe;
mod describe_kinds;
mod description;
mod digit_pattern;
mod edge_mark;
mod fields;
mod json;
pub(crate) mod look;
mod meaning;
mod types;
mod validity;
mod values;

use std::fmt;

pub use automaton::Automaton;
pub use catalogue::ConstraintType;
pub(crate) use description::Shape;
pub use digit_pattern::{DigitPattern, ParsePatternError};
pub use edge_mark::EdgeMark;
pub use fields::ConstraintError;
pub(crate) use fields::Quotable;
pub use types::{Banned, Constraint, GroupKind, IndexerKind, LineKind};

use self::fields::Written;
use super::{Cell, Digit, DigitSet, Layout};

impl Constraint {
    /// The rule that the digits of two cells pass a test.
    pub fn relation(cells: [Cell; 2], is_allowed: impl Fn(Digit, Digit) -> bool) -> Self {
        let digits = DigitSet::up_to(Digit::MAX.into());
        let with = |first: Digit| digits.iter().filter(|&second| is_allowed(first, second)).collect();
        Self::Relation { cells, allowed: digits.iter().map(with).collect() }
    }

    /// The same rule, without what it says of digits that a grid of this size does not have.
    pub(crate) fn for_size(&self, size: usize) -> Self {
        let mut trimmed = self.clone();
        match &mut trimmed {
            Self::Relation { allowed, .. }
            | Self::RelationLine { allowed, .. }
            | Self::RelationGroup { allowed, .. } => {
                allowed.resize(size, DigitSet::EMPTY);
                allowed.iter_mut().for_each(|seconds| *seconds &= DigitSet::up_to(size));
            }
            Self::Any { constraints } | Self::All { constraints, .. } | Self::Replicate { constraints, .. } => {
                constraints.iter_mut().for_each(|member| *member = member.for_size(size));
            }
            _ => {}
        }
        trimmed
    }

    /// What it is called, such as `cage` or `thermometer`.
    pub const fn name(&self) -> &'static str {
        self.describe().name
    }

    /// Whether it holds all over the grid, and has no place of its own.
    pub const fn is_global(&self) -> bool {
        matches!(self.describe().shape, Shape::Global)
    }

    /// The cells that it is drawn on or points along, in order, in a grid with `size` digits.
    pub fn cells(&self, size: usize) -> Vec<Cell> {
        self.describe().shape.cells(size)
    }

    /// The cells that it keeps different from each other, which so become peers.
    pub(crate) fn distinct_cells(&self, size: usize) -> Vec<Cell> {
        if self.describe().facts.cells_differ { self.cells(size) } else { Vec::new() }
    }

    /// The mark that it is, if it is one that can lift a [`Constraint::Ban`].
    pub(crate) fn edge_mark(&self) -> Option<EdgeMark> {
        match self {
            Self::Difference { .. } => Some(EdgeMark::WhiteDot),
            Self::Ratio { .. } => Some(EdgeMark::BlackDot),
            Self::X(_) | Self::V(_) => Some(EdgeMark::Xv),
            _ => None,
        }
    }

    /// Whether it may ask more if `other` is taken away, as a ban does where a dot has lifted it.
    pub(crate) fn is_eased_by(&self, other: &Self) -> bool {
        match self {
            _ if !other.is_leaf() => other.members().iter().any(|member| self.is_eased_by(member)),
            Self::NonConsecutive | Self::NoOtherRatio | Self::NoOtherXv | Self::Ban { .. } => {
                other.edge_mark().is_some()
            }
            Self::Minimum(_) | Self::Maximum(_) => self.type_name() == other.type_name(),
            _ => self.members().iter().any(|member| member.is_eased_by(other)),
        }
    }

    /// The values that a sentence can quote, each with the name of its field.
    pub(crate) fn quotables(&self) -> impl Iterator<Item = (&'static str, Quotable<'_>)> {
        self.parts().into_iter().filter_map(|(name, part)| Some((name, part.quotable()?)))
    }

    /// Its fields in JSON, apart from `type`.
    fn fields(&self) -> Vec<Written> {
        let mut written = Vec::new();
        for (name, part) in self.parts() {
            part.write(name, &mut written);
        }
        written
    }
}

impl IndexerKind {
    /// The cells that an indexer in `cell` points into, by their number.
    pub(crate) fn targets(self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let numbers = 1..=layout.size() as u8;
        match self {
            Self::Column => numbers.map(|column| Cell::new(cell.row(), column)).collect(),
            Self::Row => numbers.map(|row| Cell::new(row, cell.column())).collect(),
            Self::Box => layout.region_of(cell).map_or(Vec::new(), |region| region.cells().to_vec()),
        }
    }
}

impl fmt::Display for Constraint {
    /// Its name and place, such as `cage at r1c1`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.describe().shape.outside_clue().or_else(|| self.cells(0).first().copied());
        match place {
            Some(cell) => write!(f, "{} at {cell}", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
