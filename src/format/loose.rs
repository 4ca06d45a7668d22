//! Peter Norvig's rule: digits and `.` are cells, and every other character is ignored.

use std::collections::VecDeque;

use super::reader::Event;
use super::sheet::{Interpreter, Sheet};
use super::source::{MustWait, Source};
use super::{Fault, ReadError, Remedy};
use crate::classic::CELLS;

const CELL_CHARACTERS: &str = "0123456789.";

pub(super) fn count_cells(text: &str) -> usize {
    text.matches(|c| CELL_CHARACTERS.contains(c)).count()
}

/// The loose rule, if it would make whole puzzles of this many cells.
pub(super) fn remedy_for(cells: usize) -> Option<Remedy> {
    (cells > 0 && cells.is_multiple_of(CELLS)).then_some(Remedy::Loose)
}

pub(super) fn remedy(text: &str) -> Option<Remedy> {
    remedy_for(count_cells(text))
}

#[derive(Default)]
pub(super) struct LooseReader {
    /// Cells that are in no puzzle yet, each with its line.
    cells: VecDeque<(&'static str, u64)>,
}

impl LooseReader {
    pub fn next_event(&mut self, source: &mut Source<'_>, interpreter: &mut Interpreter) -> Result<Event, MustWait> {
        if self.cells.len() >= CELLS {
            let line = self.cells[0].1;
            let cells = self.cells.drain(..CELLS).map(|(cell, _)| cell).collect();
            return Ok(Event::Record(interpreter.record(Sheet::on_one_line(cells, line))));
        }
        let number = source.line + 1;
        let Some(line) = source.next_line()? else {
            let left_over = std::mem::take(&mut self.cells);
            let fault = Fault::CellCount { found: left_over.len(), needed: CELLS };
            return Ok(left_over
                .front()
                .map_or(Event::End, |&(_, line)| Event::Record(Err(ReadError::at(line, fault)))));
        };
        let places = line.iter().filter_map(|&byte| CELL_CHARACTERS.find(char::from(byte)));
        self.cells.extend(places.map(|place| (&CELL_CHARACTERS[place..=place], number)));
        Ok(Event::Nothing)
    }
}
