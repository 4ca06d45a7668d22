//! HoDoKu's library lines: `:technique:digits:grid:struck:eliminations:placements`, or just `grid:struck`.
//!
//! In the grid, `+5` is a player's 5. A struck candidate `512` is digit 5 in row 1, column 2.

use std::fmt::Write;

use crate::format::base::record::Found;
use crate::format::text::{Context, Kind, Line, Sheet};
use crate::format::{ReadError, Record};
use crate::model::{Cell, Digit, Position, Puzzle};

pub const KIND: Kind = Kind::Puzzle { is: |line| grid_and_struck(line).is_some(), read };

fn grid_and_struck(line: &str) -> Option<(&str, &str)> {
    let (grid, rest) = line.split_once(':')?;
    if grid.is_empty() {
        let mut fields = rest.split(':');
        let (code, grid) = (fields.next()?, fields.nth(1)?.trim());
        let has_code = code.starts_with(|c: char| c.is_ascii_digit());
        return (has_code && grid.len() > 40).then(|| (grid, fields.next().unwrap_or("")));
    }
    // One number after plain cells is more likely an id.
    let is_grid = grid.len() > 64 && grid.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '+'));
    let are_struck =
        || rest.split_whitespace().all(|code| matches!(code.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9']));
    (is_grid && are_struck() && (grid.contains('+') || rest.len() > 4)).then_some((grid, rest))
}

fn read(line: &Line, context: &mut Context) -> Found {
    let (grid, struck) = grid_and_struck(line.text.trim()).unwrap_or_default();
    let mut record = Sheet::classic(grid.split_inclusive(|c| c != '+').collect(), line.number, context)?;
    for text in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = text.as_bytes() else {
            let expected =
                format!("found {text:?} where a struck candidate is needed: a digit, its row and its column");
            return Err(ReadError::syntax(line.number, expected));
        };
        let position = record.progress.get_or_insert_with(|| Position::new(&record.puzzle));
        position
            .strike(usize::from(row - b'1') * 9 + usize::from(column - b'1'), Digit::from_index((digit - b'1').into()));
    }
    Ok(record)
}

pub fn write(record: &Record) -> String {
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
