//! Equivalence of classic grids: the changes that turn one Sudoku into the same one in disguise.

mod minlex;
mod set;
mod shuffle;

pub use set::GridSet;
pub use shuffle::Shuffle;
