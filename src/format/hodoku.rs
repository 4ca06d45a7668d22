//! HoDoKu's library lines: `:technique:digits:grid:struck:eliminations:placements`.
//!
//! In the grid, `+5` is a player's 5. A struck candidate `512` is digit 5 in row 1, column 2.

use std::fmt::Write;

use super::sheet::{Interpreter, Sheet};
use super::{Fault, ReadError, Record};
use crate::classic::CELLS;
use crate::model::{Cell, Digit, Position, Puzzle};

pub(super) fn is_library_line(line: &str) -> bool {
    let mut fields = line.split(':');
    fields.next() == Some("")
        && fields.next().is_some_and(|code| code.starts_with(|c: char| c.is_ascii_digit()))
        && fields.count() >= 2
}

pub(super) fn read(line: &str, number: u64, interpreter: &mut Interpreter) -> Result<Record, ReadError> {
    let mut fields = line.trim().split(':').skip(3);
    let (mut grid, struck) = (fields.next().unwrap_or("").trim(), fields.next().unwrap_or(""));
    let mut cells = Vec::new();
    while let Some(last) = grid.find(|c| c != '+') {
        let (cell, rest) = grid.split_at(grid[last..].chars().next().map_or(last, |c| last + c.len_utf8()));
        cells.push(cell);
        grid = rest;
    }
    if cells.len() != CELLS {
        return Err(ReadError::at(number, Fault::CellCount { found: cells.len(), needed: CELLS }));
    }
    let mut record = interpreter.record(Sheet::on_one_line(cells, number))?;
    for text in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = text.as_bytes() else {
            let expected =
                format!("found {text:?} where a struck candidate is needed: a digit, its row and its column");
            return Err(ReadError::at(number, Fault::Syntax(expected)));
        };
        let position = record.progress.get_or_insert_with(|| Position::new(&record.puzzle));
        position
            .strike(usize::from(row - b'1') * 9 + usize::from(column - b'1'), Digit::from_index((digit - b'1').into()));
    }
    Ok(record)
}

pub(super) fn write(record: &Record) -> String {
    let (clues, position) = (record.puzzle.clues(), record.position());
    let unmarked = Position::new(&Puzzle::new(position.placed().clone()));
    let (mut grid, mut struck) = (String::new(), Vec::new());
    for &cell in clues.layout().cells() {
        let is_entry = clues.get(cell) != position.placed().get(cell);
        _ = write!(
            grid,
            "{}{}",
            if is_entry { "+" } else { "" },
            position.placed().get(cell).map_or('.', Digit::symbol)
        );
        let code = |cell: Cell, digit: Digit| format!("{digit}{}{}", cell.row(), cell.column());
        struck.extend((unmarked.candidates(cell) - position.candidates(cell)).iter().map(|digit| code(cell, digit)));
    }
    format!(":0000:x:{grid}:{}::\n", struck.join(" "))
}
