//! SudokuWiki's `S9B` links, which have two base-36 characters for each cell.
//!
//! 1 to 9 is a clue, and 10 to 18 a player's digit plus 9. Above that stands 18 plus a bit for each candidate.

use crate::format::ReadError;
use crate::format::base::record::Found;
use crate::format::text::{Context, Kind, Line, Sheet};
use crate::model::{DigitSet, Position};

pub const KIND: Kind = Kind::Puzzle { is: |line| packed_in(line).is_some(), read };

const LAST_DIGIT: u32 = 18;

fn packed_in(line: &str) -> Option<&str> {
    let words = line.contains("S9B").then(|| line.split(|c: char| !c.is_ascii_alphanumeric()))?;
    words.filter_map(|word| word.strip_prefix("S9B")).find(|packed| packed.len() > 100 && packed.len() < 200)
}

fn read(line: &Line, context: &mut Context) -> Found {
    let packed = packed_in(&line.text).unwrap_or("");
    let value = |cell: usize| u32::from_str_radix(packed.get(2 * cell..2 * cell + 2)?, 36).ok();
    let values: Option<Vec<u32>> =
        (0..packed.len().div_ceil(2)).map(|cell| value(cell).filter(|&value| value < LAST_DIGIT + (1 << 9))).collect();
    let values = values.ok_or_else(|| ReadError::syntax(line.number, "this S9B link is damaged or cut short"))?;
    let texts = Vec::from_iter(values.iter().map(|&value| match value {
        1..=9 => value.to_string(),
        10..=LAST_DIGIT => format!("+{}", value - 9),
        _ => String::new(),
    }));
    let mut record = Sheet::classic(texts.iter().map(String::as_str).collect(), line.number, context)?;
    for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value > LAST_DIGIT) {
        let struck = DigitSet::up_to(9).iter().filter(|digit| (value - LAST_DIGIT) >> digit.index() & 1 == 0);
        record.progress.get_or_insert_with(|| Position::new(&record.puzzle)).strike(cell, struck.collect::<DigitSet>());
    }
    Ok(record)
}
