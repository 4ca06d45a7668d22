//! Peter Norvig's rule: digits and `.` are cells, and every other character is ignored.

use std::collections::VecDeque;

use crate::classic::CELLS;
use crate::format::text::characters::LOOSE_CELLS;
use crate::format::text::{Context, Document, Event, Hint, Kind, Lines, Sheet, Step};

pub const KIND: Kind = Kind::Block(|lines, context| {
    let is_wanted = context.hint == Hint::Loose && lines.piece().is_some();
    is_wanted.then(|| Event::Opens(Box::new(Loose::default())).taking(0))
});

/// Cells that are in no puzzle yet, each with its line.
#[derive(Default)]
struct Loose(VecDeque<(&'static str, u64)>);

impl Document for Loose {
    fn step(&mut self, lines: &Lines, context: &mut Context) -> Option<Step> {
        if self.0.len() < CELLS {
            if let Some(piece) = lines.piece() {
                let places = piece.bytes.iter().filter_map(|&byte| LOOSE_CELLS.find(char::from(byte)));
                self.0.extend(places.map(|place| (&LOOSE_CELLS[place..=place], lines.source.line)));
                return Some(Event::Nothing.taking(piece.bytes.len()));
            }
            lines.source.has_all()?;
        }
        let &(_, line) = self.0.front()?;
        let cells = self.0.drain(..CELLS.min(self.0.len())).map(|(cell, _)| cell).collect();
        Some(Event::Record(Sheet::classic(cells, line, context)).taking(0))
    }
}
