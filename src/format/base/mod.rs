//! What every format needs: the input as bytes, the rules that the caller adds, and the records and errors that result.

pub mod decode;
pub mod error;
pub mod keywords;
pub mod notes;
pub mod patches;
pub mod photo_error;
pub mod photo_reader;
pub mod record;
pub mod row;
pub mod rules;
pub mod setup;
pub mod source;
pub mod terms;
pub mod wording;

pub use record::Found;
pub use rules::{Regions, Rules};
