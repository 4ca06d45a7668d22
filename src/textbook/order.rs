//! The two choices of a search: which cell to guess in, and which digit to try first.

use std::fmt;
use std::str::FromStr;

use crate::model::{Digit, Position, Random, UnknownName};

/// Which cell to guess in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellOrder {
    /// The one with the fewest candidates, where a guess is likeliest to be right: the "most constrained variable".
    /// Of several, the first in reading order.
    #[default]
    Fewest,
    /// The first open cell in reading order.
    First,
    /// The first open cell going down each column in turn.
    Columns,
}

impl CellOrder {
    /// Every order.
    pub const ALL: &[Self] = &[Self::Fewest, Self::First, Self::Columns];

    /// The cell to guess in, or `None` if the grid is full.
    pub(super) fn pick(self, position: &Position) -> Option<usize> {
        let cells = position.layout().cells();
        let mut open = (0..cells.len()).filter(|&cell| position.is_open(cell));
        match self {
            Self::Fewest => open.min_by_key(|&cell| position.marks()[cell].len()),
            Self::First => open.next(),
            Self::Columns => open.min_by_key(|&cell| cells[cell].column()),
        }
    }
}

/// In which order to try the digits of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueOrder {
    /// From the smallest up.
    #[default]
    Ascending,
    /// Shuffled anew at each cell.
    Random,
    /// First the digit that would strike the fewest candidates from peers, and so leaves the most ways open.
    LeastConstraining,
}

impl ValueOrder {
    /// Every order.
    pub const ALL: &[Self] = &[Self::Ascending, Self::Random, Self::LeastConstraining];

    pub(super) fn arrange(self, position: &Position, cell: usize, random: &mut Random) -> Vec<Digit> {
        let peers = position.layout().peers(cell);
        let would_strike =
            |digit: &Digit| peers.iter().filter(|&&peer| position.marks()[peer].contains(*digit)).count();
        let mut digits: Vec<Digit> = position.marks()[cell].iter().collect();
        match self {
            Self::Ascending => {}
            Self::Random => random.shuffle(&mut digits),
            Self::LeastConstraining => digits.sort_by_key(would_strike),
        }
        digits
    }
}

impl fmt::Display for CellOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Fewest => "fewest",
            Self::First => "first",
            Self::Columns => "columns",
        })
    }
}

impl fmt::Display for ValueOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ascending => "ascending",
            Self::Random => "random",
            Self::LeastConstraining => "least-constraining",
        })
    }
}

impl FromStr for CellOrder {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("cell order", name, Self::ALL)
    }
}

impl FromStr for ValueOrder {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("value order", name, Self::ALL)
    }
}
