//! Simple Sudoku's `.ss`, and its clipboard: the clues, the player's digits and the candidates of one game, each in a
//! frame with stars at the corners.

use super::sadman::rows;
use crate::format::Record;
use crate::format::text::step::{Event, Kind, Next};

pub const KIND: Kind = Kind::Block(|lines, _| {
    let rule = lines.get(0)?.text.trim().strip_prefix("*---")?.strip_suffix('*')?;
    rule.chars().all(|c| matches!(c, '-' | '+')).then(|| Event::Next(Next::Either).taking(lines.length(1)))
});

pub fn write(record: &Record) -> String {
    let line = |row: &String| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let lines = Vec::from_iter(rows(record.puzzle.clues()).iter().map(line));
    Vec::from_iter(lines.chunks(3).map(<[String]>::concat)).join("-----------\n") + "\n"
}
