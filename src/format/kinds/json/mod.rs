//! JSON objects: this project's own, ipuz, and rows of data sets.

mod copies;
mod gather;
mod own_fields;
mod read;
mod write;

pub use gather::{Pending, read};
pub use write::{LARGEST_OBJECT, write};
