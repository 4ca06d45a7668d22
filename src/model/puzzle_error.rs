//! The checks that clues and pencil marks fit their layout.

use super::{Cell, Layout};

/// Why clues or pencil marks do not fit their layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum PuzzleError {
    #[error("found {found} cells, but the grid has {needed}")]
    Length { found: usize, needed: usize },
    #[error("{cell} holds {value}, but the digits of this grid end at {size}")]
    Range { cell: Cell, value: u8, size: usize },
    #[error("{0} is outside the grid")]
    Outside(Cell),
}

impl PuzzleError {
    pub(super) fn check_length(layout: &Layout, found: usize) -> Result<(), Self> {
        let needed = layout.cells().len();
        if found == needed { Ok(()) } else { Err(Self::Length { found, needed }) }
    }

    pub(super) fn check_range(layout: &Layout, cell: Cell, value: u8) -> Result<(), Self> {
        let size = layout.size();
        if usize::from(value) <= size { Ok(()) } else { Err(Self::Range { cell, value, size }) }
    }
}
