//! A record and a step on a [`TextBoard`], as [`Picture`](super::Picture) draws them for paper.

use std::collections::{BTreeMap, BTreeSet};

use super::step::{Marker, markers};
use super::text::{TextBoard, Tone};
use crate::format::Record;
use crate::model::{Candidate, Grid, Position, Step};

impl TextBoard {
    /// The clues of a record in its own symbols, with any further `digits` between them. A cell that is
    /// [doubtful](Record::doubtful) gets a question mark.
    pub fn of(record: &Record, digits: Option<&Grid>) -> Self {
        let mut board = Self::new(record.puzzle.layout());
        for (cell, digit) in digits.into_iter().flat_map(Grid::filled) {
            board.write(cell, record.symbols.symbol(digit), Tone::Found);
        }
        let tone = if digits.is_some() { Tone::Clue } else { Tone::Plain };
        for (cell, digit) in record.puzzle.clues().filled() {
            board.write(cell, record.symbols.symbol(digit), tone);
        }
        board.question(record.doubtful.as_deref().unwrap_or_default());
        board
    }
}

/// The candidates `before` a step, with its pattern and its moves picked out, and a key to them.
pub fn draw_step(record: &Record, before: &Position, step: &Step, colour: bool) -> String {
    // Of several markers on one candidate, the last is on top.
    let markers: BTreeMap<Candidate, Marker> =
        markers(before, step).into_iter().map(|(marker, each)| (each, marker)).collect();
    let mut board = TextBoard::new(before.layout()).colour(colour);
    for &cell in before.layout().cells() {
        if let Some(digit) = before.placed().get(cell) {
            board.write(cell, record.symbols.symbol(digit), Tone::Clue);
            continue;
        }
        let tone = |digit| markers.get(&Candidate { cell, digit }).copied().map_or(Tone::Faint, tone_of);
        let toned = before.candidates(cell).iter().map(|digit| (record.symbols.symbol(digit), tone(digit)));
        board.write_candidates(cell, toned, if record.symbols.are_numbers() { "," } else { "" });
    }
    board.question(record.doubtful.as_deref().unwrap_or_default());
    let mut key = Vec::new();
    if before.placed().filled().next().is_some() {
        key.push(Tone::Clue.apply("filled", colour));
    }
    for marker in BTreeSet::from_iter(markers.into_values()) {
        key.push(tone_of(marker).apply(&marker.label(step), colour));
    }
    format!("{board}  {}\n", key.join("  "))
}

fn tone_of(marker: Marker) -> Tone {
    match marker {
        Marker::Pattern => Tone::Pattern,
        Marker::Set(_) | Marker::Off => Tone::Counterpart,
        Marker::Extra | Marker::Assumed => Tone::Guess,
        Marker::Placed => Tone::Right,
        Marker::Struck => Tone::Wrong,
    }
}
