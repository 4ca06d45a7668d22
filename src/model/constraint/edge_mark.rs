//! The marks that stand between two cells.

use serde::{Deserialize, Serialize};

/// A kind of mark between two cells, which can lift a [`Constraint::Ban`](crate::Constraint::Ban) on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EdgeMark {
    /// Any [`Constraint::Difference`](crate::Constraint::Difference).
    WhiteDot,
    /// Any [`Constraint::Ratio`](crate::Constraint::Ratio).
    BlackDot,
    /// An X or a V.
    Xv,
}

impl EdgeMark {
    pub(crate) const DOTS: &[Self] = &[Self::WhiteDot, Self::BlackDot];

    pub(crate) const fn phrase(self) -> &'static str {
        match self {
            Self::WhiteDot => "a white dot",
            Self::BlackDot => "a black dot",
            Self::Xv => "an X or a V",
        }
    }
}
