//! The fast path: lines of exactly 81 digits and dots, or rows of a table with such a field, straight from the buffer.

use super::table::{self, Columns};
use crate::classic::{CELLS, ClassicGrid};

/// The puzzles of up to `most` lines at the front of `text`, and the bytes that they take.
pub(super) fn lines(text: &[u8], most: usize, previous: Option<ClassicGrid>) -> (Vec<ClassicGrid>, usize) {
    let (mut grids, mut rest, mut before_last) = (Vec::with_capacity(most.min(text.len() / CELLS)), text, text);
    while let Some((line, [b'\n', next @ ..] | [b'\r', b'\n', next @ ..])) = rest.split_at_checked(CELLS) {
        let Some(grid) = ClassicGrid::from_line(line) else { break };
        // A solution belongs to the puzzle before it, so both are left to the general reader.
        if grid.is_full() && grids.last().or(previous.as_ref()).is_some_and(|puzzle| grid.completes(puzzle)) {
            grids.pop();
            rest = before_last;
            break;
        }
        if grids.len() == most {
            break;
        }
        grids.push(grid);
        (before_last, rest) = (rest, next);
    }
    (grids, text.len() - rest.len())
}

/// The same for the rows of a table.
pub(super) fn rows(text: &[u8], most: usize, columns: &Columns) -> (Vec<ClassicGrid>, usize) {
    let (mut grids, mut used) = (Vec::with_capacity(most.min(text.len() / CELLS)), 0);
    while grids.len() < most {
        let rest = &text[used..];
        let Some(end) = memchr::memchr3(b'\n', b'\r', 0, rest) else { break };
        let ending = match rest[end..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => break,
        };
        let Some(grid) = columns.puzzle_in(&rest[..end]).and_then(ClassicGrid::from_line) else { break };
        if table::is_unfinished(&rest[..end], columns.separator() as u8) {
            break;
        }
        grids.push(grid);
        used += end + ending;
    }
    (grids, used)
}
