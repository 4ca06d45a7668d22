//! A whole puzzle on one line, or in one field of a table or a document.

use super::characters::{count_loose_cells, is_blank_mark, is_gap};
use super::maps::is_map;
use super::sheet::{Sheet, grid_like};
use super::sizes::{SAMURAI_CELLS, cube_size, is_grid, is_whole_puzzle};
use super::{Claim, Context, Hint, Line, Shape};
use crate::classic::{CELLS, ClassicGrid};
use crate::format::base::{Found, Rules};
use crate::format::{Fault, ReadError, Record, Remedy, Row};
use crate::model::{Cell, Grid};
use crate::notation::Symbols;

/// A field may hold a document, whose fields may hold others.
const DEEPEST_FIELD: usize = 6;

/// The number of cells in the puzzle before. A line with fewer is damaged, and no smaller puzzle.
pub type Expected = Option<usize>;

/// The puzzle on a line with these bytes, and the remark or the solution beside it.
pub fn with_remark(
    line: &Line,
    bytes: &[u8],
    map: Option<Vec<String>>,
    expected: &mut Expected,
    context: &mut Context,
) -> Found {
    let has_map = map.is_some();
    let mut record = puzzle(line, map, expected, context).map_err(|error| {
        // The loose rule would make up for missing cells with the digits of a remark.
        let is_short = matches!(error.fault(), Fault::CellCount { found, .. } if *found < CELLS);
        error.or_remedy((!is_short && count_loose_cells(&line.text) == CELLS).then_some(Remedy::Loose))
    })?;
    let Some(spans) = line.cells().map(|cells| &cells.spans).filter(|_| !has_map) else { return Ok(record) };
    let (before, after) = (&line.text[..spans[0].start], &line.text[spans[spans.len() - 1].end..]);
    let is_grid = |field: &&str| field.len() == record.puzzle.layout().cells().len();
    match before.split(is_gap).chain(after.split(is_gap)).find(is_grid) {
        Some(other) if is_map(other.as_bytes()) && record.puzzle.layout().is_standard() => {
            return Err(ReadError::at(line.number, Fault::Map));
        }
        Some(other) => record.solution = answer(other, &record).ok().filter(Grid::is_full).map(Ok),
        None => {
            // Simplifying keeps the characters in place but for a few rare ones, so the remark can be taken as it was typed.
            let typed = line.raw().char_indices().nth_back(after.chars().count().wrapping_sub(1));
            let is_in_place = line.raw().chars().count() == line.text.chars().count();
            let remark = typed.filter(|_| is_in_place).map_or(after, |(start, _)| &line.raw()[start..]);
            let remark = remark.trim_start_matches([' ', '\t', ',', ';', '#', '|']).trim_end();
            record.title = remark.contains(char::is_alphanumeric).then(|| remark.to_owned());
        }
    }
    Ok(Record { row: Some(Row::new(bytes, None)), ..record })
}

/// The puzzle that is all of `field`, in any format.
pub fn field(field: &str, number: u64, expected: &mut Expected, context: &mut Context) -> Found {
    if let Some(grid) = ClassicGrid::from_line(field.as_bytes()).filter(|_| context.rules == Rules::default()) {
        *expected = Some(CELLS);
        return Ok(Record::new(grid.into(), Symbols::default(), number));
    }
    let line = context.line(number, field);
    match &line.shape {
        Shape::Cells(_) => puzzle(&line, None, expected, context),
        Shape::Claimed(_) if context.depth < DEEPEST_FIELD => {
            let found = (context.read_whole)(line.raw(), context.inner(context.rules.clone()));
            found.map(|record| Record { line: number, row: None, ..record }).map_err(|error| error.moved_to(number))
        }
        Shape::Damaged(fault) => Err(ReadError::at(number, fault.fault())),
        _ => Err(ReadError::at(number, Fault::NotAPuzzle(field.chars().take(40).collect()))),
    }
}

fn puzzle(line: &Line, map: Option<Vec<String>>, expected: &mut Expected, context: &mut Context) -> Found {
    let cells = cells(line, *expected, context.hint)?;
    let count = cells.len();
    Sheet { map, ..Sheet::on_one_line(cells, line.number) }.record(context).inspect(|_| *expected = Some(count))
}

/// The cells of a line, if there are as many as some grid has and the input leads one to expect.
pub fn cells(line: &Line, expected: Expected, hint: Hint) -> Result<Vec<&str>, ReadError> {
    let characters: Vec<&str> = line.cell_texts().collect();
    let found = characters.len();
    // 64 characters are the candidates of a 4x4, or else an 8x8.
    let are_candidates = !is_grid(found) || hint == Hint::Candidates;
    match candidate_cells(line, &characters) {
        Some(Ok(cells)) if are_candidates || cells.iter().all(|cell| has_symbol(cell)) => return Ok(cells),
        Some(Err(error)) if are_candidates => return Err(error),
        _ => {}
    }
    let has_letters =
        characters.iter().any(|cell| cell.len() > 1 || cell.contains(|c: char| c.is_alphabetic() && c != 'x'));
    let is_other_kind = found == SAMURAI_CELLS || if has_letters { found > CELLS } else { found == CELLS };
    if is_grid(found) && (is_other_kind || expected.is_none_or(|expected| found == expected)) {
        return Ok(characters);
    }
    Err(wrong_count(line, expected))
}

pub fn wrong_count(line: &Line, expected: Expected) -> ReadError {
    let found = line.width();
    let nearest =
        || (CELLS..).filter(|&cells| is_whole_puzzle(cells)).take(32).min_by_key(|cells| cells.abs_diff(found));
    let likely = if found < 2 * CELLS + 20 && !line.text.contains(['A', 'B']) { None } else { nearest() };
    let needed = expected.filter(|&cells| cells != found && found < 2 * cells).or(likely).unwrap_or(CELLS);
    let is_number = line.cell_texts().all(|cell| cell.parse::<u8>().is_ok()) && line.cell_texts().next() != Some("0");
    let lacks_zeros =
        is_number && (needed * 3 / 4..needed).contains(&found) && line.cell_texts().any(|cell| cell == "0");
    let count = if lacks_zeros { Fault::LostZeros { found, needed } } else { Fault::CellCount { found, needed } };
    ReadError::at(line.number, odd_row(line).unwrap_or(count))
}

/// The one row of another length, on a line that sets nine rows apart by spaces.
fn odd_row(line: &Line) -> Option<Fault> {
    let lengths = Vec::from_iter(line.text.split_whitespace().take(10).map(|row| row.chars().count()));
    let odd = Vec::from_iter((1..).zip(&lengths).filter(|&(_, &length)| length != 9));
    match odd[..] {
        [(row, &found)] if lengths.len() == 9 && line.width() == 72 + found => {
            Some(Fault::RowOnALine { row, found, needed: 9 })
        }
        _ => None,
    }
}

fn has_symbol(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() && c != '0')
}

/// The cells of a pencil-mark puzzle in which each candidate has a fixed place, as in `1.3......`.
fn candidate_cells<'l>(line: &'l Line, characters: &[&str]) -> Option<Result<Vec<&'l str>, ReadError>> {
    let size = cube_size(characters.len())?;
    let is_misplaced = |&(index, text): &(usize, &&str)| {
        !text.chars().all(|c| is_blank_mark(c) || c == '0' || c.to_digit(36) == Some((index % size + 1) as u32))
    };
    if let Some((index, text)) = characters.iter().enumerate().find(is_misplaced) {
        let (cell, place) = (Cell::at(index / size / size, index / size % size), index % size + 1);
        return Some(Err(ReadError::at(line.number, Fault::Misplaced { text: text.to_string(), cell, place })));
    }
    Some(Ok(line.cells()?.spans.chunks(size).map(|cell| &line.text[cell[0].start..cell[size - 1].end]).collect()))
}

/// Whether a field is meant as a puzzle, even a damaged one.
pub fn may_be_puzzle(field: &str, context: &Context) -> bool {
    let line = Line::new(0, field, None, context.claims);
    match line.shape {
        Shape::Cells(_) => is_whole_puzzle(line.width()) && field.len() < 4 * line.width() || line.width() > 64,
        Shape::Damaged(_) | Shape::Claimed(Claim::Puzzle) => true,
        _ => false,
    }
}

/// An answer to the record's puzzle, in its symbols. If it is no grid of that size, the error is its text.
pub fn answer(text: &str, record: &Record) -> Result<Grid, String> {
    let is_plain = record.puzzle.layout().is_classic() && record.symbols == Default::default();
    if let Some(grid) = ClassicGrid::from_line(text.as_bytes()).filter(|grid| is_plain && grid.is_full()) {
        return Ok(grid.on(record.puzzle.layout()));
    }
    let line = Line::new(0, &text.replace(['\n', '\r'], " "), Some(&record.symbols), |_| None);
    grid_like(&line.cell_texts().collect::<Vec<_>>(), record).ok_or_else(|| text.to_owned())
}

/// The same for a field that may hold a whole reply, with the answer somewhere in it.
pub fn answer_or_reply(text: &str, record: &Record) -> Result<Grid, String> {
    answer(text, record).or_else(|text| record.answer_in(&text).ok_or(text))
}
