//! A killer as a person types it from a newspaper: a map with a letter for each cell, and a sum for each letter.
//!
//! The sums may stand below the map or above it, as `A=3`, `A: 3` or `A 3`. A clue is written `r1c1=5`.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::base::Rules;
use crate::format::base::setup::Setup;
use crate::format::text::sizes::{is_size, square_size};
use crate::format::text::{Context, Event, Kind, Line, Lines, Shape, Step};
use crate::format::{Fault, ReadError, Record};
use crate::model::{Cell, Constraint, Digit};

pub const KIND: Kind = Kind::Block(read_block);

/// Empty lines, dividers and headings may part the map from its sums.
const LONGEST_GAP: usize = 3;

/// A label with its number, and the line that it stands on.
type Sum = (String, u32, u64);

/// The labels of the cells in reading order, and the line after them.
fn map_at(lines: &Lines, start: usize) -> Option<(Vec<Vec<String>>, usize)> {
    let first = labels(&lines.get(start)?.text)?;
    if first.len() >= 36
        && let Some(size) = square_size(first.len())
    {
        return Some((first.chunks(size).map(Vec::from).collect(), start + 1));
    }
    let (size, mut rows, mut next) = (Some(first.len()).filter(|&size| is_size(size))?, vec![first], start + 1);
    // A row that is a cell short or long, or one too many, is taken too, so that the error can name it. But a puzzle in
    // letters must not wait for the line after it.
    let is_a_row = |row: &Vec<String>| row.len().abs_diff(size) <= 2;
    while (rows.len() < size || rows.len() == size && has_cages(&rows))
        && let Some(line) = lines.get(next).filter(|line| sums(line).is_none())
    {
        let is_a_divider = matches!(line.shape, Shape::Empty | Shape::Divider) && next < start + 3 * size;
        let is_a_heading = rows.len() == size
            && line.text.contains(char::is_lowercase) != lines[start].text.contains(char::is_lowercase);
        match labels(&line.text).filter(is_a_row) {
            Some(row) if !is_a_heading => rows.push(row),
            None if rows.len() < size && is_a_divider => {}
            _ => break,
        }
        next += 1;
    }
    (rows.len() >= 4).then_some((rows, next))
}

/// A row has letters side by side, or labels of one or two characters with spaces between. A dot is a cell in no cage.
fn labels(text: &str) -> Option<Vec<String>> {
    let is_label = |c: char| c.is_ascii_alphanumeric() || c == '.';
    let is_a_row =
        text.contains(|c: char| c.is_ascii_alphabetic()) && text.chars().all(|c| is_label(c) || " \t|,;".contains(c));
    let words = Vec::from_iter(text.split(|c| !is_label(c)).filter(|word| is_a_row && !word.is_empty()));
    match words.len() {
        0 => None,
        4.. if words.iter().all(|word| word.len() <= 2) => Some(words.into_iter().map(str::to_owned).collect()),
        _ => Some(words.concat().chars().map(String::from).collect()),
    }
}

/// The sums on a line that holds nothing else, but perhaps for a heading such as `Sums:`.
fn sums(line: &Line) -> Option<Vec<Sum>> {
    let mut words = Vec::from_iter(
        line.text.split(|c: char| c.is_whitespace() || "=:,;-–>()".contains(c)).filter(|word| !word.is_empty()),
    );
    if words.first()?.len() > 2 && words[0].chars().all(char::is_alphabetic) && line.text.contains(':') {
        words.remove(0);
    }
    let sum = |label: &str, number: &str| {
        let is_label =
            label.starts_with(|c: char| c.is_ascii_alphabetic()) && (label.len() <= 2 || label.parse::<Cell>().is_ok());
        Some((
            label.to_owned(),
            number.trim_end_matches('.').parse().ok().filter(|_| is_label && number.len() <= 3)?,
            line.number,
        ))
    };
    let apart = words.chunks(2).map(|pair| sum(pair[0], pair.get(1)?)).collect::<Option<Vec<Sum>>>();
    // `A3 B15`
    let together =
        || words.iter().map(|word| word.split_at_checked(1).and_then(|(label, number)| sum(label, number))).collect();
    let differ = |sums: &Vec<Sum>| {
        line.text.contains(['=', ':']) || BTreeSet::from_iter(sums.iter().map(|sum| &sum.0)).len() == sums.len()
    };
    apart.or_else(together).filter(|sums| !sums.is_empty() && differ(sums))
}

fn sums_at(lines: &Lines, start: usize) -> Option<(Vec<Sum>, usize)> {
    let (mut all, mut end) = (sums(lines.get(start)?)?, start + 1);
    let is_blank = |index: &usize| lines.get(*index).is_some_and(|line| matches!(line.shape, Shape::Empty));
    while let Some(next) = (end..end + 2).find(|index| !is_blank(index))
        && let Some(more) = lines.get(next).and_then(sums)
    {
        all.extend(more);
        end = next + 1;
    }
    Some((all, end))
}

/// What `find` sees at the line `start`, or after a gap.
fn after_a_gap<T>(lines: &Lines, start: usize, find: fn(&Lines, usize) -> Option<T>) -> Option<T> {
    let is_a_gap = |line: &Line| matches!(line.shape, Shape::Empty | Shape::Divider | Shape::Comment | Shape::Prose);
    let mut places =
        (start..=start + LONGEST_GAP).take_while(|&place| place == start || lines.get(place - 1).is_some_and(is_a_gap));
    places.find_map(|place| find(lines, place))
}

/// Cages are mostly several cells side by side, and no row of a puzzle in letters has a letter twice.
fn has_cages(rows: &[Vec<String>]) -> bool {
    let twins = rows
        .iter()
        .flat_map(|row| row.windows(2))
        .filter(|pair| pair[0] == pair[1] && pair[0].starts_with(char::is_alphabetic));
    twins.filter(|pair| !pair[0].eq_ignore_ascii_case("x")).count() >= rows.len() / 2
}

fn read_block(lines: &Lines, context: &mut Context) -> Option<Step> {
    let first = lines.get(0).filter(|line| !matches!(line.shape, Shape::Claimed(_)) && line.text.len() < 2000)?;
    let is_like_the_last_puzzle = context.memory.expected == Some(first.width());
    if is_like_the_last_puzzle || !first.text.contains(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (rows, sums, end) = match sums_at(lines, 0) {
        Some((sums, end)) if sums.len() > 3 => after_a_gap(lines, end, map_at).map(|(rows, end)| (rows, sums, end))?,
        _ => {
            let (rows, end) = map_at(lines, 0).filter(|(rows, _)| has_cages(rows))?;
            after_a_gap(lines, end, sums_at).map(|(sums, end)| (rows, sums, end))?
        }
    };
    let has_the_labels =
        2 * sums.iter().filter(|sum| rows.iter().flatten().any(|label| label.eq_ignore_ascii_case(&sum.0))).count()
            > sums.len();
    has_the_labels.then(|| Event::Record(read(&rows, &sums, first.number, &context.rules)).taking(lines.length(end)))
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
    for (name, number, line) in sums {
        let label = map
            .iter()
            .find(|label| *label == name)
            .or_else(|| map.iter().find(|label| label.eq_ignore_ascii_case(name)));
        let clue = || {
            let cell = name.parse().ok().filter(|cell: &Cell| {
                [cell.row(), cell.column()].iter().all(|&line| (1..=size).contains(&line.into()))
            });
            cell.zip(u8::try_from(*number).ok().and_then(Digit::new).filter(|digit| digit.index() < size))
        };
        match (label, clue()) {
            (Some(label), _) => totals.entry(label).or_default().push(*number),
            (None, Some((cell, digit))) => {
                let index = setup.index_of(cell);
                setup.allowed[index] = digit.into();
            }
            (None, None) if name.len() > 2 => {
                return Err(refusal(*line, format!("has {name}={number}, which is no clue of a {size}x{size} grid")));
            }
            (None, None) => return Err(refusal(*line, format!("has a sum for {name}, but no such cage in its map"))),
        }
    }
    for label in BTreeSet::from_iter(map.iter().filter(|label| *label != ".")) {
        let cells = Vec::from_iter((0..map.len()).filter(|&index| map[index] == *label).map(|index| setup.cell(index)));
        let cages = cages(label, cells, totals.get(label.as_str()).map_or(&[], Vec::as_slice))
            .map_err(|cause| refusal(line, cause))?;
        setup.constraints.extend(cages);
    }
    setup.constraints.sort_by_key(|cage| cage.cells(size)[0]);
    setup.record(given, line).map_err(|fault| ReadError::at(line, fault))
}

/// A letter may serve several cages that do not touch. It then has a sum for each, in reading order.
fn cages(label: &str, cells: Vec<Cell>, sums: &[u32]) -> Result<Vec<Constraint>, String> {
    let touching = |reach: fn(Cell, Cell) -> bool| {
        let mut pieces: Vec<Vec<Cell>> = Vec::new();
        for &cell in &cells {
            let touched = pieces.extract_if(.., |piece| piece.iter().any(|&other| reach(cell, other)));
            let piece = BTreeSet::from_iter(touched.flatten().chain([cell]));
            pieces.push(piece.into_iter().collect());
        }
        pieces.sort_unstable();
        pieces
    };
    let by_edges = touching(|a, b| a.steps_to(b) == 1);
    let by_corners = touching(|a, b| a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1);
    let starts = Vec::from_iter(by_edges.iter().map(|piece| piece[0].to_string())).join(", ");
    match [by_edges, by_corners].into_iter().find(|pieces| pieces.len() == sums.len()) {
        Some(pieces) => {
            Ok(pieces.into_iter().zip(sums).map(|(cells, &sum)| Constraint::Cage { cells, sum: Some(sum) }).collect())
        }
        None if sums.is_empty() => Err(format!("has no sum for the cage {label} at {starts}")),
        None => Err(format!("needs a sum for each cage {label} (at {starts}), and has {}", sums.len())),
    }
}
