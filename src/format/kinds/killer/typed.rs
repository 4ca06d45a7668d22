//! A killer as a person types it from a newspaper: a map with a label for each cell, and a sum for each label. The sums may
//! stand below the map, above it or beside it.

use std::collections::{BTreeMap, BTreeSet};

use super::map::{NO_CAGE, map_at};
use super::sums::{Sum, Sums, after_a_gap, split_at_sums, sums_at, sums_in};
use crate::format::base::Rules;
use crate::format::base::patches::patches;
use crate::format::base::setup::Setup;
use crate::format::text::maps::is_map;
use crate::format::text::{Context, Event, Hint, Kind, Lines, Shape, Step};
use crate::format::{Fault, ReadError, Record};
use crate::model::{Cell, Constraint, Digit, StableOrder};

pub const KIND: Kind = Kind::Block(read_block);

/// In lines. No grid has as many rows.
const LONG_LIST: usize = 30;

fn read_block(lines: &Lines, context: &mut Context) -> Option<Step> {
    let first = lines
        .get(0)
        .filter(|line| !matches!(line.shape, Shape::Claimed(_) | Shape::Comment) && line.text.len() < 2000)?;
    if context.hint != Hint::None || context.memory.expected == Some(first.width()) {
        return None;
    }
    let placed_map = |start: usize| map_at(lines, start).map(|(rows, end)| (rows, start..end));
    let (above, (rows, map_lines)) = match placed_map(0) {
        Some(map) => (None, map),
        None => {
            let (sums, end) = leading_sums(lines)?;
            let Some(map) = after_a_gap(lines, end, placed_map) else {
                // Otherwise a long list would be gone through again from each of its lines.
                return (end > LONG_LIST).then(|| Event::Prose { cells: 0 }.taking(lines.length(end)));
            };
            (Some(sums), map)
        }
    };

    let mut lists = Vec::from_iter(above);
    let has_sums_above = lists.iter().flatten().flatten().any(|sum| !sum.is_a_clue());
    lists.extend(map_lines.clone().filter_map(|row| sums_in(split_at_sums(&lines[row].text).1, lines[row].number)));
    // Further sums would belong to the next map.
    let is_ours = |sum: &Sum| !has_sums_above || sum.is_a_clue();
    let below = after_a_gap(lines, map_lines.end, |start| sums_at(lines, start, is_ours));
    let end = below.as_ref().map_or(map_lines.end, |&(_, end)| end);
    lists.extend(below.map(|(sums, _)| sums));

    // Without sums, it may be the map of a jigsaw, or a grid of candidates.
    let has_letters = rows.iter().flatten().filter(|label| label.starts_with(char::is_alphabetic)).count()
        > rows.len() * rows.len() / 2;
    if lists.is_empty() && (!has_letters || is_map(&rows.concat())) {
        return None;
    }
    let unread = |(line, text)| {
        ReadError::syntax(
            line,
            format!("this killer has {text:?} where a sum such as A=3, or a clue such as r1c2=3, is needed"),
        )
    };
    let sums = lists.into_iter().collect::<Result<Vec<Vec<Sum>>, _>>().map_err(unread);
    let found = sums.and_then(|sums| {
        read(&rows, &Vec::from_iter(sums.into_iter().flatten()), lines[map_lines.start].number, &context.rules)
    });
    Some(Event::Record(found).taking(lines.length(end)))
}

/// A line with a puzzle on it must not wait for the next, and a title may look like one sum.
fn leading_sums(lines: &Lines) -> Option<(Sums, usize)> {
    let text = &lines[0].text;
    let may_have_sums = text.starts_with(char::is_alphabetic) && text.contains(['=', ':', ' ', '\t', ',']);
    may_have_sums.then(|| sums_in(text, 0)?.ok())??;
    sums_at(lines, 0, |_| true)
        .filter(|(sums, _)| sums.as_ref().is_ok_and(|sums| sums.len() > 3 || sums[0].is_a_clue()))
}

fn read(rows: &[Vec<String>], sums: &[Sum], line: u64, given: &Rules) -> Result<Record, ReadError> {
    let size = rows
        .iter()
        .map(Vec::len)
        .max_by_key(|&width| rows.iter().filter(|row| row.len() == width).count())
        .unwrap_or(0);
    let refusal = |line: u64, cause: String| ReadError::syntax(line, format!("this killer {cause}"));
    if let Some(odd) = rows.iter().position(|row| row.len() != size) {
        return Err(refusal(
            line,
            format!("has {} cells in row {} of its map, where {size} are needed", rows[odd].len(), odd + 1),
        ));
    }
    if rows.len() != size {
        return Err(ReadError::at(line, Fault::RowCount { found: rows.len(), needed: size }));
    }
    let mut setup = Setup::new(size).map_err(|error| ReadError::at(line, error))?;
    let map = rows.concat();
    let mut totals: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
    for sum @ Sum { label: name, number, line } in sums {
        let label = map
            .iter()
            .find(|label| *label == name)
            .or_else(|| map.iter().find(|label| label.eq_ignore_ascii_case(name)));
        let clue = || {
            let cell = name.parse().ok().filter(|cell: &Cell| cell.is_within(size));
            cell.zip(u8::try_from(*number).ok().and_then(Digit::new).filter(|digit| digit.index() < size))
        };
        match (label, clue()) {
            (Some(label), _) => totals.entry(label).or_default().push(*number),
            (None, Some((cell, digit))) => {
                let index = setup.index_of(cell);
                if !setup.allowed[index].contains(digit) {
                    return Err(refusal(*line, format!("has two clues for {cell}")));
                }
                setup.allowed[index] = digit.into();
            }
            (None, None) if sum.is_a_clue() => {
                return Err(refusal(*line, format!("has {name}={number}, which is no clue of a {size}x{size} grid")));
            }
            (None, None) => return Err(refusal(*line, format!("has a sum for {name}, but no such cage in its map"))),
        }
    }
    for label in BTreeSet::from_iter(map.iter().filter(|label| *label != NO_CAGE)) {
        let cells = Vec::from_iter((0..map.len()).filter(|&index| map[index] == *label).map(|index| setup.cell(index)));
        let cages = cages(label, cells, totals.get(label.as_str()).map_or(&[], Vec::as_slice))
            .map_err(|cause| refusal(line, cause))?;
        setup.constraints.extend(cages);
    }
    setup.constraints.order_by_key(|cage| cage.cells(size)[0]);
    setup.record(given, line).map_err(|fault| ReadError::at(line, fault))
}

/// A letter may serve several cages that do not touch. It then has a sum for each, in reading order.
fn cages(label: &str, cells: Vec<Cell>, sums: &[u32]) -> Result<Vec<Constraint>, String> {
    let by_edges = patches(&cells, |a, b| a.steps_to(b) == 1);
    let by_corners = patches(&cells, |a, b| a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1);
    let starts = Vec::from_iter(by_edges.iter().filter_map(BTreeSet::first).map(Cell::to_string)).join(", ");
    match [by_edges, by_corners].into_iter().find(|pieces| pieces.len() == sums.len()) {
        Some(pieces) => Ok(pieces
            .into_iter()
            .zip(sums)
            .map(|(cells, &sum)| Constraint::Cage { cells: Vec::from_iter(cells), sum: Some(sum) })
            .collect()),
        None if sums.is_empty() => Err(format!("has no sum for the cage {label} at {starts}; write it as {label}=12")),
        None => Err(format!("needs a sum for each cage {label} (at {starts}), and has {}", sums.len())),
    }
}
