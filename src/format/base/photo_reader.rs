//! The way from the reader to `photo`, which needs the solver and so lies further up.

use std::fmt;

use super::record::Found;
use super::rules::Rules;

/// Reads the puzzles in a picture's file.
#[derive(Clone, Copy)]
pub struct PhotoReader(pub fn(&[u8], &Rules) -> Vec<Found>);

/// There is only one.
impl PartialEq for PhotoReader {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for PhotoReader {}

impl fmt::Debug for PhotoReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PhotoReader")
    }
}
