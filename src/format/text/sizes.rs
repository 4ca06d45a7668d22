//! The numbers of cells that puzzles have.

use crate::model::{Digit, Layout};

/// The most cells in a row. A line with more is meant as a whole puzzle.
pub const WIDEST_ROW: usize = Digit::MAX as usize;

pub const SAMURAI_CELLS: usize = 369;

/// The side of a samurai's drawing.
pub const SAMURAI_SPAN: usize = 21;

pub fn is_size(size: usize) -> bool {
    (Layout::MIN_SIZE..=WIDEST_ROW).contains(&size)
}

/// The size of the square grid that has this many cells.
pub fn square_size(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_size(size))
}

/// The size of the square grid that has this many candidates, one for each digit in each cell.
pub fn cube_size(candidates: usize) -> Option<usize> {
    (Layout::MIN_SIZE..=WIDEST_ROW).find(|size| size.pow(3) == candidates)
}

pub fn is_grid(cells: usize) -> bool {
    square_size(cells).is_some() || cells == SAMURAI_CELLS
}

/// Whether a puzzle on one line can have this many characters.
pub fn is_whole_puzzle(length: usize) -> bool {
    is_grid(length) || cube_size(length).is_some()
}
