//! Killers as forums post them, in the form of SumoCue and JSudoku: `3x3::k:3072:3072:...`.
//!
//! Each cell has a number. Divided by 256 it is the sum of the cell's cage, and the remainder names that cage.

use std::collections::BTreeMap;

use crate::classic::CELLS;
use crate::format::base::Rules;
use crate::format::base::setup::Setup;
use crate::format::text::{Context, Event, Kind, Lines, Step};
use crate::format::{Fault, ReadError, Record};
use crate::model::{Cell, Constraint, StableOrder, Variant};

pub const KIND: Kind = Kind::Lines { starts: |line| parts(line).is_some(), read: read_lines };

/// Whether the diagonals are a rule, and the numbers.
fn parts(text: &str) -> Option<(bool, &str)> {
    let rest = text.split_once("3x3:")?.1;
    rest.strip_prefix(":k:").map(|numbers| (false, numbers)).or_else(|| Some((true, rest.strip_prefix("d:k:")?)))
}

/// Forums break the long line, even within a number.
fn read_lines(lines: &Lines, context: &mut Context) -> Step {
    let (mut text, mut count) = (lines[0].text.clone(), 1);
    let goes_on =
        |line: &str| line.contains(':') && line.chars().all(|c| c.is_ascii_digit() || c == ':' || c.is_whitespace());
    while parts(&text).is_some_and(|(_, numbers)| numbers.matches(':').count() < CELLS)
        && let Some(line) = lines.get(count).filter(|line| goes_on(&line.text))
    {
        text += &line.text;
        count += 1;
    }
    let found = read(&String::from_iter(text.split_whitespace()), lines[0].number, &context.rules);
    Event::Record(found.map_err(|fault| ReadError::at(lines[0].number, fault))).taking(lines.length(count))
}

fn read(text: &str, line: u64, given: &Rules) -> Result<Record, Fault> {
    let (has_diagonals, numbers) = parts(text).unwrap_or_default();
    let mut numbers = Vec::from_iter(numbers.split_terminator(':'));
    // A closing quote or a remark may follow.
    numbers.pop_if(|last| !last.starts_with(|c: char| c.is_ascii_digit()));
    if numbers.len() != CELLS {
        return Err(Fault::CellCount { found: numbers.len(), needed: CELLS });
    }
    let (mut setup, mut cages) = (Setup::new(9)?, BTreeMap::<u32, Vec<Cell>>::new());
    for (index, text) in numbers.into_iter().enumerate() {
        let cell = setup.cell(index);
        let number = text
            .parse()
            .map_err(|_| Fault::Syntax(format!("this killer has {text:?} at {cell}, where a number is needed")))?;
        cages.entry(number).or_default().push(cell);
    }
    let mut cages = Vec::from_iter(cages.into_iter().filter(|(number, _)| number / 256 > 0));
    cages.order_by_key(|(_, cells)| cells[0]);
    setup
        .constraints
        .extend(cages.into_iter().map(|(number, cells)| Constraint::Cage { cells, sum: Some(number / 256) }));
    setup.variants.extend(has_diagonals.then_some(Variant::Diagonal));
    setup.record(given, line)
}
