//! Houses: the groups of cells that hold every digit once.

use std::fmt;

use super::Cell;

/// What a house is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A rectangular box.
    Box,
    /// An irregular region of a jigsaw.
    Region,
    /// A long diagonal: where there are both, number 1 starts at the top left.
    Diagonal,
    /// A shaded square of a windoku.
    Window,
    /// The cells at one place within every box.
    DisjointGroup,
    /// A house added with [`LayoutBuilder::house`](crate::LayoutBuilder::house).
    Extra,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::DisjointGroup => "disjoint group",
            Self::Extra => "extra region",
        })
    }
}

/// As many cells as there are digits, which hold every digit once. It is shown as `row 3` or `box 5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(super) kind: HouseKind,
    pub(super) number: usize,
    pub(super) cells: Vec<Cell>,
    pub(super) indices: Vec<usize>,
}

impl House {
    /// Row, column, box and so on.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// The number among houses of its kind, from 1. Rows and columns have their coordinate, so overlapping grids
    /// can have two houses with one number.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Where each cell stands in [`Layout::cells`](crate::Layout::cells).
    pub(crate) fn indices(&self) -> &[usize] {
        &self.indices
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)
    }
}
