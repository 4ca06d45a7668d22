//! The fast path: lines of exactly 81 digits and dots, or rows of a table with such a field, straight from the buffer.

use super::Columns;
use super::base::row::{fields, is_unfinished};
use super::text::maps::is_map;
use crate::classic::{CELLS, ClassicGrid};

/// The puzzles of up to `most` lines at the front of `text`, and the bytes that they take. A puzzle that may have its
/// solution after it is left to the general reader. So the last is given only if `is_alone` says so of the text after it.
pub fn lines(
    text: &[u8],
    most: usize,
    previous: Option<ClassicGrid>,
    is_alone: impl Fn(&[u8]) -> bool,
) -> (Vec<ClassicGrid>, usize) {
    let (mut grids, mut rest, mut before_last) = (Vec::with_capacity(most.min(text.len() / CELLS)), text, text);
    while let Some((line, [b'\n', next @ ..] | [b'\r', b'\n', next @ ..])) = rest.split_at_checked(CELLS)
        && let Some(line) = ClassicGrid::plain_line(line)
        && (has_many_blanks(line) || stands_for_itself(line, grids.last().or(previous.as_ref())))
    {
        if grids.len() == most {
            return (grids, text.len() - rest.len());
        }
        grids.push(ClassicGrid::of_plain_line(line));
        (before_last, rest) = (rest, next);
    }
    if !is_alone(rest) {
        grids.pop();
        rest = before_last;
    }
    (grids, text.len() - rest.len())
}

/// More than a map has, whose labels may count from 0. Counting them in 64 bytes takes a few vector instructions.
#[inline]
fn has_many_blanks(line: &[u8; CELLS]) -> bool {
    line[..64].iter().fold(0, |blanks: u8, &byte| blanks.wrapping_add((byte <= b'0').into())) > 9
}

/// Whether a line is neither a map of regions nor the solution of the puzzle before it.
#[cold]
fn stands_for_itself(line: &[u8; CELLS], previous: Option<&ClassicGrid>) -> bool {
    let grid = ClassicGrid::of_plain_line(line);
    !(is_map(grid.values()) || grid.is_full() && previous.is_some_and(|puzzle| grid.completes(puzzle)))
}

/// Whether `text` starts with enough such lines to be worth a batch of their own.
pub fn starts_a_run(text: &[u8]) -> bool {
    const RUN: usize = 8;
    matches!(text.get(CELLS), Some(b'\n' | b'\r')) && lines(text, RUN, None, |_| false).0.len() == RUN
}

/// Like [`lines`], for the rows of a table.
pub fn rows(text: &[u8], most: usize, columns: &Columns) -> (Vec<ClassicGrid>, usize) {
    let (mut grids, mut used) = (Vec::with_capacity(most.min(text.len() / CELLS)), 0);
    while grids.len() < most && columns.puzzle.len() == 1 && columns.rules.is_empty() {
        let rest = &text[used..];
        let Some(end) = memchr::memchr3(b'\n', b'\r', 0, rest) else { break };
        let ending = match rest[end..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => break,
        };
        let Some(line) = plain_field(&rest[..end], columns.separator, columns.puzzle.start) else { break };
        if is_unfinished(&rest[..end], columns.separator) {
            break;
        }
        grids.push(ClassicGrid::of_plain_line(line));
        used += end + ending;
    }
    (grids, used)
}

/// A field of a row, if it is exactly 81 digits and dots, with or without quotes.
#[inline]
pub fn plain_field(row: &[u8], separator: u8, column: usize) -> Option<&[u8; CELLS]> {
    let field = &row[fields(row, separator).nth(column)?];
    ClassicGrid::plain_line(if let [b'"', inner @ .., b'"'] = field { inner } else { field })
}
