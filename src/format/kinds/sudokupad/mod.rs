//! SudokuPad's own formats, which state a few rules and only draw the others.
//!
//! [`read`] takes what is stated. The rest is inferred in three steps: [`shapes`] puts the drawing on the grid, [`figures`]
//! gathers its shapes into families, and [`readings`] keeps the rules that the embedded solution bears out.

mod classic;
mod compact;
mod figures;
mod ids;
mod paths;
mod read;
mod readings;
mod shapes;
mod window;

pub use classic::KIND as CLASSIC;
pub use compact::{KIND as COMPACT, parse_compact};
pub use ids::{UNREADABLE, id_in};
pub use read::{is_puzzle, read};
