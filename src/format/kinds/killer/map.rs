//! The map of a typed killer: a label for the cage of each cell.

use std::collections::BTreeSet;

use super::sums::split_at_sums;
use crate::format::text::sizes::{is_size, square_size};
use crate::format::text::{Lines, Shape};

/// The label of a cell that is in no cage.
pub const NO_CAGE: &str = ".";

pub type Rows = Vec<Vec<String>>;

/// The rows of a map that starts at this line, and the line after them. A row that is a cell short or long, or one too
/// many, is taken too, so that the error can name it.
pub fn map_at(lines: &Lines, start: usize) -> Option<(Rows, usize)> {
    let first = labels(&lines.get(start)?.text)?;
    if let Some(size) = square_size(first.len()).filter(|&size| size > 5) {
        return Some((Vec::from_iter(first.chunks(size).map(Vec::from)), start + 1))
            .filter(|(rows, _)| has_cages(rows));
    }
    let (size, mut rows, mut next) = (Some(first.len()).filter(|&size| is_size(size))?, vec![first], start + 1);
    // Any other grid must not wait for the line after it.
    while (rows.len() < size || rows.len() == size && has_cages(&rows))
        && let Some(line) = lines.get(next)
    {
        let is_a_divider = matches!(line.shape, Shape::Empty | Shape::Divider) && next < start + 3 * size;
        match labels(&line.text).filter(|row| row.len().abs_diff(size) <= 2) {
            Some(row) if rows.len() < size || borders_on(&row, &rows[size - 1]) => rows.push(row),
            None if rows.len() < size && is_a_divider => {}
            _ => break,
        }
        next += 1;
    }
    let is_square = rows.len() == size && rows.iter().all(|row| row.len() == size);
    (rows.len() >= 4 && (is_square || borders_on(&rows[0], &rows[1])) && has_cages(&rows)).then_some((rows, next))
}

/// A row has letters side by side, or labels of one or two characters with spaces between.
fn labels(line: &str) -> Option<Vec<String>> {
    let (text, is_label) = (split_at_sums(line).0, |c: char| c.is_ascii_alphanumeric() || c == '.');
    // Most rows of digits have a blank, and are spared all further work.
    let has_letters = text.contains(|c: char| c.is_ascii_alphabetic());
    if !has_letters && text.contains('.') || !text.chars().all(|c| is_label(c) || " \t|,;".contains(c)) {
        return None;
    }
    let words = || text.split(|c| !is_label(c)).filter(|word| !word.is_empty());
    match words().count() {
        4.. if words().all(|word| word.len() <= 2 && word != "0") => Some(words().map(str::to_owned).collect()),
        _ => has_letters.then(|| words().flat_map(str::chars).map(String::from).collect()),
    }
}

/// Whether most cells of the row share a cage with a neighbour, as the letters of a title do not.
fn borders_on(row: &[String], next: &[String]) -> bool {
    let has_its_like = |&place: &usize| {
        [row.get(place.wrapping_sub(1)), row.get(place + 1), next.get(place)].contains(&Some(&row[place]))
    };
    2 * (0..row.len()).filter(has_its_like).count() > row.len()
}

/// In a puzzle, only the mark for a blank stands beside its like.
fn has_cages(rows: &[Vec<String>]) -> bool {
    let beside = rows.iter().flat_map(|row| row.iter().zip(row.iter().skip(1)));
    let below = rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
    BTreeSet::from_iter(beside.chain(below).filter(|(one, other)| one == other)).len() >= rows.len().max(4) - 1
}
