//! Free text, and the parts that the other formats are built from.
//!
//! [`cells`] cuts a line into cells, and [`shape`] says what the line is. [`one_line`], or [`block`] and [`grid`], gather
//! the cells of one puzzle into a [`sheet`], which gets its layout and its symbols (by [`guess`] if need be).

pub mod block;
pub mod cells;
pub mod characters;
pub mod context;
pub mod free;
pub mod grid;
pub mod guess;
pub mod lines;
pub mod maps;
pub mod margins;
pub mod one_line;
mod reply;
pub mod shape;
pub mod sheet;
pub mod sizes;
pub mod step;

pub use context::{Context, Hint, Memory};
pub use lines::{Line, Lines};
pub use shape::{Claim, Damage, Shape};
pub use sheet::Sheet;
pub use step::{Document, Event, Kind, Next, Step};
