//! One file for each format, with its recogniser, its parser and its writer. [`super::formats`] lists them.

pub mod address;
pub mod binary;
pub mod csv_row;
pub mod dimacs;
pub mod drawing;
mod field_names;
pub mod fpuzzles;
pub mod hodoku;
pub mod ipuz;
pub mod iss;
pub mod json;
pub mod killer;
pub mod line;
pub mod link;
pub mod lists;
pub mod loose;
pub mod opensudoku;
pub mod photo;
pub mod sadman;
mod setters;
pub mod simple_sudoku;
pub mod solo;
pub mod sudokumaker;
pub mod sudokupad;
pub mod sudokuwiki;
pub mod table;
