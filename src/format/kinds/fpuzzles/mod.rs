//! The f-puzzles format, in which setters share variants: a JSON object, which links to f-puzzles and SudokuPad hold too.

mod drawings;
mod keys;
mod read;
mod rules;
mod write;

pub use drawings::{drawings, drawings_of};
pub use read::{is_puzzle, read};
pub use write::{can_state, list, write, write_line};
