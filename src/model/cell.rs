//! Places in a grid.

use std::fmt;
use std::str::FromStr;

/// A place in a grid. Rows and columns count from 1, and cells sort in reading order.
///
/// ```
/// assert_eq!(ninefold::Cell::new(3, 5).to_string(), "r3c5");
/// assert_eq!("R3C5".parse(), Ok(ninefold::Cell::new(3, 5)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column. Whether a layout has it is checked where it is used.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, counted from 1 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, counted from 1 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The cell at a row and column counted from 0.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::new(row as u8 + 1, column as u8 + 1)
    }

    /// Whether it is in a square grid of this size, and not a place beside it.
    pub(crate) fn is_within(self, size: usize) -> bool {
        [self.row, self.column].iter().all(|&line| (1..=size).contains(&line.into()))
    }

    /// The number of steps along rows and columns that lead to `other`.
    pub(crate) const fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }

    pub(crate) const fn shifted(self, down: i8, right: i8) -> Self {
        Self::new(self.row.saturating_add_signed(down), self.column.saturating_add_signed(right))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Text that names no [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found {0:?} where a cell such as r3c5 is needed")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        let numbers = name.strip_prefix(['r', 'R']).and_then(|numbers| numbers.split_once(['c', 'C']));
        let cell = numbers.and_then(|(row, column)| Some(Self::new(row.parse().ok()?, column.parse().ok()?)));
        cell.ok_or_else(|| ParseCellError(name.to_owned()))
    }
}
