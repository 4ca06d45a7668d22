//! Named rules that apply to a whole grid.

use std::fmt;
use std::str::FromStr;

/// A rule that applies to the whole grid, on top of rows, columns and boxes. Variants combine freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals hold every digit once.
    Diagonal,
    /// The diagonal from the top left to the bottom right holds every digit once.
    FallingDiagonal,
    /// The diagonal from the bottom left to the top right holds every digit once.
    RisingDiagonal,
    /// The box-sized windows, set one cell in from the edge and one cell apart, hold every digit once.
    Windoku,
    /// Cells at the same place within their boxes differ.
    DisjointGroups,
    /// Cells a chess knight's move apart differ.
    AntiKnight,
    /// Cells a chess king's move apart differ.
    AntiKing,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::Windoku,
        Self::DisjointGroups,
        Self::AntiKnight,
        Self::AntiKing,
    ];

    /// The name that [`FromStr`] reads, such as `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
            Self::Windoku => "windoku",
            Self::DisjointGroups => "disjoint-groups",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("variant", name, Self::ALL)
    }
}

/// A name that is not among the known ones. The message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {what} is called `{name}`; the choices are {known}")]
pub struct UnknownName {
    what: &'static str,
    name: String,
    known: String,
}

impl UnknownName {
    /// The choice shown as `name`, whatever its case and hyphens.
    pub(crate) fn find<T: Copy + fmt::Display>(what: &'static str, name: &str, choices: &[T]) -> Result<T, Self> {
        let bare = |text: &str| text.replace(['-', '_', ' '], "").to_lowercase();
        choices.iter().copied().find(|choice| bare(&choice.to_string()) == bare(name)).ok_or_else(|| Self {
            what,
            name: name.to_owned(),
            known: choices.iter().map(T::to_string).collect::<Vec<_>>().join(", "),
        })
    }

    /// Lists `others` among the choices too.
    pub(crate) fn or(others: &str) -> impl FnOnce(Self) -> Self {
        move |unknown| Self { known: format!("{}, {others}", unknown.known), ..unknown }
    }
}
