//! Locked candidates, subsets and fish, in the rater's order. They are played as moves, and are also used inside nested
//! chains.

use std::ops::ControlFlow::{self, Continue};

use super::board::{Board, Group};
use super::geometry::Crossing;
use crate::model::bits::{ones, several};
use crate::model::{Digit, DigitSet, Mark, StableOrder, Technique};
use crate::technique::cover;

/// A pattern that strikes something.
pub struct Instance {
    pub technique: Technique,
    /// In the order of cells, then digits.
    pub strikes: Vec<Mark>,
    /// What the pattern rests on: groups, each with the members that it must lack. A chain uses these to tell which of
    /// its own eliminations made the pattern appear.
    pub gaps: Vec<(Group, u32)>,
}

/// Reports each digit whose several spots in one house all lie in another, which has further spots.
pub fn locked_digits<B>(board: &Board, report: &mut impl FnMut(&Crossing, Digit) -> ControlFlow<B>) -> ControlFlow<B> {
    for crossing in &board.geometry.crossings {
        for digit in board.missing(crossing.first) {
            let first = board.spots(crossing.first, digit);
            let second = board.spots(crossing.second, digit);
            if (first & !crossing.in_first == 0) & (second & !crossing.in_second != 0) & several(first) {
                report(crossing, digit)?;
            }
        }
    }
    Continue(())
}

pub fn locked<B>(board: &Board, report: &mut impl FnMut(Instance) -> ControlFlow<B>) -> ControlFlow<B> {
    locked_digits(board, &mut |crossing, digit| {
        report(Instance {
            technique: if crossing.is_pointing { Technique::Pointing } else { Technique::Claiming },
            strikes: board.marks_at(crossing.second, !crossing.in_second, digit.into()),
            gaps: vec![(board.group(crossing.first, digit), !crossing.in_first)],
        })
    })
}

pub fn naked<B>(board: &Board, size: u8, report: &mut impl FnMut(Instance) -> ControlFlow<B>) -> ControlFlow<B> {
    for &house in &board.geometry.columns_first {
        if board.missing(house).len() < 2 * usize::from(size) {
            continue;
        }
        let cells = board.geometry.cells_of(house);
        let mut sets = [0; Digit::MAX as usize];
        sets.iter_mut().zip(cells).for_each(|(set, &cell)| *set = board.marks()[cell].bits());
        cover::find(&sets[..cells.len()], size.into(), &mut |places, digits| {
            let strikes = board.marks_at(house, !places, DigitSet::from_bits(digits));
            if strikes.is_empty() {
                return Continue(());
            }
            let gaps = ones(places).map(|place| (cells[place], !digits)).collect();
            report(Instance { technique: Technique::NakedSubset(size), strikes, gaps })
        })?;
    }
    Continue(())
}

pub fn hidden<B>(board: &Board, size: u8, report: &mut impl FnMut(Instance) -> ControlFlow<B>) -> ControlFlow<B> {
    for &house in &board.geometry.columns_first {
        if board.missing(house).len() <= 2 * usize::from(size) {
            continue;
        }
        cover::find(board.spots_in(house), size.into(), &mut |digits, places| {
            let digits = DigitSet::from_bits(digits);
            let strikes = board.marks_at(house, places, board.missing(house) - digits);
            if strikes.is_empty() {
                return Continue(());
            }
            let gaps = digits.iter().map(|digit| (board.group(house, digit), !places)).collect();
            report(Instance { technique: Technique::HiddenSubset(size), strikes, gaps })
        })?;
    }
    Continue(())
}

pub fn fish<B>(board: &Board, size: u8, report: &mut impl FnMut(Instance) -> ControlFlow<B>) -> ControlFlow<B> {
    let layout = &board.geometry.layout;
    let directions = layout.peer_sets().squares.iter().flat_map(|[rows, columns]| [(columns, rows), (rows, columns)]);
    for (lines, crossing_lines) in directions {
        let mut found = Vec::new();
        for digit in layout.digits() {
            if lines.iter().filter(|&&line| board.missing(line).contains(digit)).count() < 2 * usize::from(size) {
                continue;
            }
            let mut sets = [0; Digit::MAX as usize];
            sets.iter_mut().zip(lines).for_each(|(set, &line)| *set = board.spots(line, digit));
            _ = cover::find(&sets[..lines.len()], size.into(), &mut |base, cover| {
                let beyond = |line: usize| board.marks_at(crossing_lines[line], !base, digit.into());
                let mut strikes: Vec<Mark> = ones(cover).flat_map(beyond).collect();
                if !strikes.is_empty() {
                    strikes.sort_unstable();
                    let gaps = ones(base).map(|line| (board.group(lines[line], digit), !cover)).collect();
                    found.push((base, Instance { technique: Technique::Fish(size), strikes, gaps }));
                }
                Continue::<()>(())
            });
        }
        found.order_by_key(|&(base, _)| base);
        found.into_iter().try_for_each(|(_, instance)| report(instance))?;
    }
    Continue(())
}
