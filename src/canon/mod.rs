//! Equivalence of plain grids: the changes that turn one Sudoku into the same one in disguise.

mod minlex;
mod set;
mod shuffle;
mod small;

pub use set::GridSet;
pub use shuffle::Shuffle;
pub(crate) use small::{least_equivalent, plain_box};
