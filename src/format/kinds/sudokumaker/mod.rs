//! SudokuMaker's files, which its links hold too: a grid, and a list of constraints that each have a number as their type.

mod places;
mod read;
mod rules;
mod types;
mod write;

pub use read::{is_puzzle, read};
pub use write::write;
