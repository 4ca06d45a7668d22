//! The fields of requests that have something for each cell.

use super::error::RequestError;
use crate::model::{DigitSet, Layout};

/// Reads the field with this name, which has a string of digits for each cell.
pub fn digit_sets(name: &str, groups: &[String], layout: &Layout) -> Result<Vec<DigitSet>, RequestError> {
    check_cell_count(name, groups.len(), layout)?;
    let set = |group: &String| group.chars().map(|symbol| layout.digits().digit_written(symbol)).collect();
    groups.iter().map(set).collect::<Result<_, _>>().map_err(|cause| RequestError::field(name, cause))
}

pub fn check_cell_count(name: &str, found: usize, layout: &Layout) -> Result<(), RequestError> {
    match layout.cells().len() {
        needed if needed == found => Ok(()),
        needed => Err(RequestError::field(name, format_args!("found {found} cells, but the grid has {needed}"))),
    }
}
