//! Which puzzles have equivalents, and what those share.

use super::error::RequestError;
use crate::canon::{least_equivalent, plain_box};
use crate::classic::{CELLS, ClassicGrid};
use crate::format::Record;
use crate::model::Grid;

/// The rows and columns of a box of a puzzle that has equivalents, or why it has none.
pub fn boxes_of(record: &Record) -> Result<(usize, usize), RequestError> {
    let why = "only 4x4, 6x6 and 9x9 puzzles without further rules or pencil marks have equivalents";
    plain_box(record.puzzle.layout())
        .filter(|_| !record.puzzle.has_marks())
        .ok_or_else(|| RequestError::impossible(why))
}

/// The minlex form: of all equivalents of the clues, the one that comes first as text.
pub fn canonical_form(record: &Record) -> Result<Grid, RequestError> {
    let (boxes, clues) = (boxes_of(record)?, record.puzzle.clues());
    Ok(match ClassicGrid::from_grid(clues) {
        Some(classic) => classic.canonical().into(),
        None => Grid::new(clues.layout(), &least_equivalent(clues, boxes)).expect("its digits are only renamed"),
    })
}

/// A key that exactly the equivalents of a puzzle share, and that a [`GridSet`](crate::GridSet) can hold. For a 9x9 it is
/// the minlex form.
pub fn equivalence_key(record: &Record) -> Result<ClassicGrid, RequestError> {
    let (boxes, clues) = (boxes_of(record)?, record.puzzle.clues());
    if let Some(classic) = ClassicGrid::from_grid(clues) {
        return Ok(classic.canonical());
    }
    // A smaller form is filled up with nines, which no minlex form has without an eight. Its last value tells upright boxes.
    let (form, mut values) = (least_equivalent(clues, boxes), [9; CELLS]);
    values[..form.len()].copy_from_slice(&form);
    values[CELLS - 1] = boxes.0 as u8;
    Ok(ClassicGrid(values))
}
