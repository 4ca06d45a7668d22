//! A whole puzzle on one line, or in one field of a table or a document.

use super::characters::{is_blank_mark, is_gap, simplified};
use super::fpuzzles::link::Link;
use super::lines::Line;
use super::shape::Shape;
use super::sheet::{Interpreter, SAMURAI_CELLS, Sheet, cube_size, grid_like, is_whole_puzzle, square_size};
use super::table::Row;
use super::{Fault, Format, ReadError, Record, Remedy, loose};
use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Cell, Grid};

/// Reads puzzles that stand on one line, and holds each to the size of those before it.
#[derive(Default)]
pub(super) struct OneLine {
    /// The number of cells that the input leads one to expect.
    pub expected: Option<usize>,
}

impl OneLine {
    /// The puzzle on a line, with the remark or the solution beside it.
    pub fn line(
        &mut self,
        line: &Line,
        map: Option<Vec<String>>,
        interpreter: &mut Interpreter,
    ) -> Result<Record, ReadError> {
        let has_map = map.is_some();
        let mut record = self.puzzle(line, map, interpreter).map_err(|error| {
            // The loose rule would make up for missing cells with the digits of a remark.
            let is_short = matches!(error.fault(), Fault::CellCount { found, .. } if *found < CELLS);
            error.or_remedy((!is_short && loose::count_cells(&line.text) == CELLS).then_some(Remedy::Loose))
        })?;
        let spans = line.cells().map_or(&[][..], |cells| &cells.spans);
        let (start, end) = (spans.first().map_or(0, |span| span.start), spans.last().map_or(0, |span| span.end));
        let beside = [&line.text[..start], &line.text[end..]];
        let is_grid = |field: &&str| field.len() == record.puzzle.layout().cells().len() && !has_map;
        let other_grid = beside.iter().flat_map(|text| text.split(is_gap)).find(is_grid);
        record.solution =
            other_grid.map(|text| answer(text, &record)).filter(|answer| answer.as_ref().is_ok_and(Grid::is_full));

        // Simplifying keeps the characters in place but for a few rare ones, so the remark can be taken as it was typed.
        let typed =
            line.raw().char_indices().nth(line.text[..end].chars().count()).map_or("", |(at, _)| &line.raw()[at..]);
        let remark = if line.raw().chars().count() == line.text.chars().count() { typed } else { beside[1] };
        let remark = remark.trim_start_matches([' ', '\t', ',', ';', '#', '|']).trim_end();
        record.title =
            (other_grid.is_none() && !has_map && remark.contains(char::is_alphanumeric)).then(|| remark.to_owned());
        record.row = (!has_map).then(|| Row::new(line.raw().to_owned(), None));
        Ok(record)
    }

    /// The puzzle that is all of `field`.
    pub fn field(&mut self, field: &str, number: u64, interpreter: &mut Interpreter) -> Result<Record, ReadError> {
        let line = Line::new(number, &field.replace(['\n', '\r'], " "), interpreter.options.symbols.as_ref());
        match &line.shape {
            Shape::Cells(_) => self.puzzle(&line, None, interpreter),
            Shape::Link(link) => link.read(number, &interpreter.options).map_err(|fault| ReadError::at(number, fault)),
            Shape::Damaged(fault) => Err(ReadError::at(number, fault.fault())),
            _ => Err(ReadError::at(number, Fault::NotAPuzzle(field.chars().take(40).collect()))),
        }
    }

    fn puzzle(
        &mut self,
        line: &Line,
        map: Option<Vec<String>>,
        interpreter: &mut Interpreter,
    ) -> Result<Record, ReadError> {
        let cells = self.cells(line, interpreter.options.format)?;
        let count = cells.len();
        let record = interpreter.record(Sheet { map, ..Sheet::on_one_line(cells, line.number) })?;
        self.expected = Some(count);
        Ok(record)
    }

    /// The cells of a line, if there are as many as some grid has and the input leads one to expect.
    pub fn cells<'l>(&self, line: &'l Line, format: Format) -> Result<Vec<&'l str>, ReadError> {
        let characters: Vec<&str> = line.cell_texts().collect();
        let found = characters.len();
        let is_grid = square_size(found).is_some() || found == SAMURAI_CELLS;
        // 64 characters are the candidates of a 4x4, or else an 8x8.
        match candidate_cells(line, &characters) {
            Some(Ok(cells)) if !is_grid || format == Format::Sukaku || cells.iter().all(|cell| has_symbol(cell)) => {
                return Ok(cells);
            }
            Some(Err(error)) if !is_grid || format == Format::Sukaku => return Err(error),
            _ => {}
        }
        let has_letters =
            characters.iter().any(|cell| cell.len() > 1 || cell.contains(|c: char| c.is_alphabetic() && c != 'x'));
        let is_other_kind = found == SAMURAI_CELLS || if has_letters { found > CELLS } else { found == CELLS };
        if is_grid && (is_other_kind || self.expected.is_none_or(|expected| found == expected)) {
            return Ok(characters);
        }
        Err(self.wrong_count(line))
    }

    pub fn wrong_count(&self, line: &Line) -> ReadError {
        let found = line.cell_texts().count();
        if let Some(fault) = odd_row(line) {
            return ReadError::at(line.number, fault);
        }
        let nearest =
            || (CELLS..).filter(|&cells| is_whole_puzzle(cells)).take(32).min_by_key(|cells| cells.abs_diff(found));
        let likely = if found < 2 * CELLS + 20 && !line.text.contains(['A', 'B']) { None } else { nearest() };
        let needed = self.expected.filter(|&cells| cells != found && found < 2 * cells).or(likely).unwrap_or(CELLS);
        let is_number =
            line.cell_texts().all(|cell| cell.parse::<u8>().is_ok()) && line.cell_texts().next() != Some("0");
        let lacks_zeros =
            is_number && (needed * 3 / 4..needed).contains(&found) && line.cell_texts().any(|cell| cell == "0");
        ReadError::at(
            line.number,
            if lacks_zeros { Fault::LostZeros { found, needed } } else { Fault::CellCount { found, needed } },
        )
    }
}

/// The one row of another length, on a line that sets nine rows apart by spaces.
fn odd_row(line: &Line) -> Option<Fault> {
    let lengths = Vec::from_iter(line.text.split_whitespace().take(10).map(|row| row.chars().count()));
    let odd = Vec::from_iter((1..).zip(&lengths).filter(|&(_, &length)| length != 9));
    match odd[..] {
        [(row, &found)] if lengths.len() == 9 && line.cell_texts().count() == 72 + found => {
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
pub(super) fn may_be_puzzle(field: &str) -> bool {
    match Shape::of(&simplified(field), None) {
        Shape::Cells(cells) => {
            is_whole_puzzle(cells.spans.len()) && field.len() < 4 * cells.spans.len() || cells.spans.len() > 64
        }
        Shape::Damaged(_) | Shape::Link(Link::Payload(_) | Link::Page(_)) => true,
        _ => false,
    }
}

/// An answer to the record's puzzle, in its symbols. If it is no grid of that size, the error is its text.
pub(super) fn answer(text: &str, record: &Record) -> Result<Grid, String> {
    let is_plain = record.puzzle.layout().is_classic() && record.symbols == Default::default();
    if let Some(grid) = ClassicGrid::from_line(text.as_bytes()).filter(|grid| is_plain && grid.is_full()) {
        return Ok(grid.on(record.puzzle.layout()));
    }
    let line = Line::new(0, &text.replace(['\n', '\r'], " "), Some(&record.symbols));
    grid_like(&line.cell_texts().collect::<Vec<_>>(), record).ok_or_else(|| text.to_owned())
}
