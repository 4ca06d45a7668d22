//! Writing a puzzle on one line: its clues, or as a Sukaku.

use crate::format::Record;
use crate::model::Puzzle;

pub fn write(record: &Record) -> String {
    record.symbols.line(record.puzzle.clues()) + "\n"
}

pub fn write_sukaku(record: &Record) -> String {
    sukaku(&record.puzzle) + "\n"
}

/// A place for each candidate of each cell.
pub fn sukaku(puzzle: &Puzzle) -> String {
    let digits = puzzle.layout().digits();
    puzzle
        .allowed()
        .flat_map(|set| digits.iter().map(move |digit| if set.contains(digit) { digit.symbol() } else { '.' }))
        .collect()
}
