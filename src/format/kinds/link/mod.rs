//! Links that hold a puzzle packed by lz-string, as f-puzzles, SudokuMaker and SudokuPad make them. They are read as text
//! and never opened.

mod lz;
mod read;
mod write;

pub use read::KIND;
pub use write::{to_fpuzzles, to_sudokumaker, to_sudokupad};
