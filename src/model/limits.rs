//! The limits of a layout, and the error of one that cannot exist.

use super::{Cell, Digit};

/// The smallest number of digits.
pub(super) const MIN_SIZE: usize = 4;

/// The largest number of cells, which is that of a 25x25 grid.
pub(crate) const MOST_CELLS: usize = 625;

/// It bounds the time and the memory that setting up a solver takes.
pub(super) const MOST_CONSTRAINED_CELLS: usize = 20_000;

/// The most states of an automaton. It may have as many moves as those would have with one for each digit.
pub(super) const MOST_STATES: usize = 20_000;

/// How deep `any`, `all` and `replicate` may lie within each other.
pub(crate) const DEEPEST_NESTING: usize = 16;

/// Why a layout cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum LayoutError {
    #[error("a grid of size {0} is out of range; sizes run from {MIN_SIZE} to {max}", max = Digit::MAX)]
    Size(usize),
    #[error("a grid of {0} cells is too large; the limit is {MOST_CELLS}")]
    CellCount(usize),
    #[error("boxes of {rows}x{columns} cells do not fit a grid with {size} digits")]
    BoxShape { rows: usize, columns: usize, size: usize },
    #[error("the map of regions has {found} cells, but the grid has {needed}")]
    MapSize { found: usize, needed: usize },
    #[error("region {label}, which starts at {start}, has {found} cells, but a region needs {needed}")]
    RegionSize { label: String, start: Cell, found: usize, needed: usize },
    #[error("extra region {number} has {found} different cells, but a house needs {needed}")]
    HouseSize { number: usize, found: usize, needed: usize },
    #[error("{0} is outside the grid")]
    Outside(Cell),
    #[error("{0} needs square boxes, which this size or these rules do not give")]
    NeedsSquareBoxes(&'static str),
    #[error("disjoint groups need every cell to be in a box or region")]
    NeedsRegions,
    #[error("the {constraint} {fault}")]
    Constraint { constraint: String, fault: String },
    #[error("the constraints have {0} cells in all; the limit is {MOST_CONSTRAINED_CELLS}")]
    ConstraintCount(usize),
    #[error("the automaton has more than {MOST_STATES} states, or more than 500000 moves")]
    States,
    #[error("constraints lie more than {DEEPEST_NESTING} deep within each other")]
    Nesting,
}

/// The rows and columns of a box as near to square as possible, and wider than high.
pub(crate) fn usual_box(size: usize) -> (usize, usize) {
    let rows = (1..=size.isqrt().min(Digit::MAX.into())).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
    (rows, size / rows)
}
