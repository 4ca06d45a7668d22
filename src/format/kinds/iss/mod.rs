//! The text of Interactive Sudoku Solver (ISS), and its links: `.Cage~12~R1C1~R1C2.~R5C5_7`.
//!
//! Dots part the items, and tildes the type of an item and its arguments.

mod codes;
mod find;
mod item;
mod names;
mod read;
mod write;

pub use find::{FRAGMENT, LINK, TEXT};
pub use write::{write, write_link};
