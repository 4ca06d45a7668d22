//! A jigsaw's map of regions, which stands beside its puzzle or below it.

use super::sizes::{WIDEST_ROW, square_size};
use super::{Context, Lines, Shape};
use crate::format::base::rules::{Regions, region_labels};
use crate::format::{Fault, ReadError};

/// Whether each label fills as many cells as a row has, and always touches its like. No puzzle or answer looks so.
#[inline]
pub fn is_map<Label: PartialEq>(cells: &[Label]) -> bool {
    let Some(size) = square_size(cells.len()) else { return false };
    let fills_a_region = |label: &Label| cells.iter().filter(|&other| other == label).count() == size;
    let touches_its_like = |cell: usize| {
        let beside = [cell.checked_sub(size), Some(cell + size), cell.checked_sub(1), Some(cell + 1)];
        beside.into_iter().any(|other| other.and_then(|other| cells.get(other)) == Some(&cells[cell]))
    };
    cells.iter().all(fills_a_region) && (0..cells.len()).all(touches_its_like)
}

type Map = Result<Option<Vec<String>>, ReadError>;

/// The map after a puzzle whose last line is `last`, if each puzzle has one, and the lines used in all.
pub fn own_map(lines: &Lines, last: usize, cells: usize, context: &Context) -> (Map, usize) {
    if context.rules.regions != Regions::MapAfterEachPuzzle {
        return (Ok(None), last + 1);
    }
    let line = &lines[last];
    let rest = &line.text[line.cells().map_or(line.text.len(), |cells| cells.rest)..];
    if let Some(field) = rest.split(|c: char| !c.is_alphanumeric()).find(|field| field.len() > cells / 2) {
        return (Ok(Some(region_labels(field))), last + 1);
    }
    let (mut labels, mut next) = (Vec::new(), last + 1);
    while labels.len() < cells && next < last + 3 * WIDEST_ROW {
        let Some(line) = lines.get(next).filter(|line| !line.text.contains('.')) else { break };
        let is_title = matches!(line.shape, Shape::Prose) && line.text.trim().contains([' ', ':']);
        if !is_title && !matches!(line.shape, Shape::Comment) {
            labels.extend(region_labels(&line.text));
        }
        next += 1;
    }
    (if labels.is_empty() { Err(ReadError::at(line.number, Fault::NoMap)) } else { Ok(Some(labels)) }, next)
}
