//! The moves that place a digit at sight: singles, and patterns that directly leave a hidden single.

use std::ops::ControlFlow::{Break, Continue};

use super::board::{Board, Move};
use super::patterns;
use crate::model::bits::{only, several};
use crate::model::{Digit, DigitSet, HouseKind, Technique};
use crate::technique::cover;

pub fn full_house(board: &Board) -> Option<Move> {
    board.geometry.columns_first.iter().find_map(|&house| {
        let digit = board.missing(house).single()?;
        let cell = board.geometry.cells_of(house)[only(board.spots(house, digit))?];
        Some(Move::place(10, Technique::FullHouse, cell, digit))
    })
}

pub fn hidden(board: &Board) -> Option<Move> {
    board.geometry.columns_first.iter().find_map(|&house| {
        let (digit, place) =
            board.spots_in(house).iter().enumerate().find_map(|(digit, &spots)| Some((digit, only(spots)?)))?;
        let tenths = if matches!(board.geometry.kind(house), HouseKind::Box | HouseKind::Region) { 12 } else { 15 };
        Some(Move::place(
            tenths,
            Technique::HiddenSingle,
            board.geometry.cells_of(house)[place],
            Digit::from_index(digit),
        ))
    })
}

pub fn naked(board: &Board) -> Option<Move> {
    let mut cells = board.marks().iter().enumerate();
    cells.find_map(|(cell, digits)| Some(Move::place(23, Technique::NakedSingle, cell, digits.single()?)))
}

/// Pointing or claiming that leaves a hidden single in a house of the same kind as the one it starts from.
pub fn direct_locked(board: &Board) -> Option<Move> {
    let geometry = board.geometry;
    let found = patterns::locked_digits(board, &mut |crossing, digit| {
        let (tenths, technique) =
            if crossing.is_pointing { (17, Technique::DirectPointing) } else { (19, Technique::DirectClaiming) };
        let siblings = geometry.crossings.iter().filter(|other| {
            other.second == crossing.second
                && other.in_second & crossing.in_second == 0
                && geometry.kind(other.first) == geometry.kind(crossing.first)
        });
        for sibling in siblings {
            if let Some(cell) = last_spot_outside(board, sibling.first, digit, sibling.in_first) {
                return Break(Move::place(tenths, technique, cell, digit));
            }
        }
        Continue(())
    });
    found.break_value()
}

/// A hidden subset that leaves a hidden single in its house.
pub fn direct_hidden(board: &Board, size: u8, tenths: u8) -> Option<Move> {
    let mut houses = board.geometry.columns_first.iter().filter(|&&house| board.missing(house).len() > size.into());
    houses.find_map(|&house| {
        let found = cover::find(board.spots_in(house), size.into(), &mut |digits, places| {
            let mut others = (board.missing(house) - DigitSet::from_bits(digits)).iter();
            others
                .find_map(|digit| Some((last_spot_outside(board, house, digit, places)?, digit)))
                .map_or(Continue(()), Break)
        });
        found.break_value().map(|(cell, digit)| Move::place(tenths, Technique::DirectHiddenSubset(size), cell, digit))
    })
}

/// The cell left for a digit with several spots in a house, if it has only one outside `taken`.
fn last_spot_outside(board: &Board, house: usize, digit: Digit, taken: u32) -> Option<usize> {
    let spots = board.spots(house, digit);
    only(spots & !taken).filter(|_| several(spots)).map(|place| board.geometry.cells_of(house)[place])
}
