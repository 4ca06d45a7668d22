//! The f-puzzles format, in which setters share variants: a JSON object, or a link that holds one.

mod keys;
pub mod link;
mod lz;
mod read;
mod rules;
mod write;

pub use read::{is_puzzle, read};
pub use write::{write, write_line};
