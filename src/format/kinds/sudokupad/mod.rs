//! SudokuPad's own formats, which state a few rules and only draw the others.
//!
//! [`mod@read`] takes what is stated. For the rest, [`shapes`] puts the drawing on the grid, [`figures`] gathers its shapes
//! into families, [`readings`] lists what those may mean, and [`inference`] keeps what the embedded solution bears out.

mod classic;
mod compact;
mod figures;
mod ids;
mod inference;
mod paths;
mod read;
mod readings;
mod shapes;
mod window;

pub use classic::KIND as CLASSIC;
pub use compact::{KIND as COMPACT, parse_compact};
pub use ids::{UNREADABLE, id_in};
pub use read::{is_puzzle, read};
