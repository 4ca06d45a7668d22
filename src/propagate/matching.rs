//! Everything that one house can say by itself: naked and hidden subsets of every size, in polynomial time.
//!
//! The method is Régin's. Match each cell with a digit of its own. A cell can take another cell's digit only if that
//! cell can move on in turn, and so on round to the digit that the first cell gave up. Neither search nor clause
//! learning can do this counting: both need exponential time to see that 13 cells do not fit in 12 digits.

use super::board::{Board, Conflict};
use crate::model::{Digit, DigitSet};

const MAX: usize = Digit::MAX as usize;

/// Keeps the candidates of a house that are part of some way to fill that house.
pub(super) fn keep_matchable(house: &[usize], board: &mut Board) -> Result<(), Conflict> {
    let mut holders = [None; MAX];
    for &cell in house {
        let mut tried = DigitSet::EMPTY;
        if !find_digit(cell, board, &mut holders, &mut tried) {
            return Err(Conflict::Cell(cell));
        }
    }
    let matched = || holders.iter().enumerate().filter_map(|(digit, &cell)| Some((digit, cell?)));

    // The digits that a chain of moves can reach from each digit, by Warshall's closure.
    let mut reach = [DigitSet::EMPTY; MAX];
    for (digit, cell) in matched() {
        reach[digit] = board.get(cell);
    }
    for via in 0..house.len() {
        for from in 0..house.len() {
            if reach[from].contains(Digit::from_index(via)) {
                reach[from] |= reach[via];
            }
        }
    }

    for (own, cell) in matched() {
        let leads_back = |other: &Digit| reach[other.index()].contains(Digit::from_index(own));
        board.keep(cell, board.get(cell).iter().filter(leads_back).collect())?;
    }
    Ok(())
}

/// Gives `cell` a digit, moving earlier cells to other digits where that makes room.
fn find_digit(cell: usize, board: &Board, holders: &mut [Option<usize>; MAX], tried: &mut DigitSet) -> bool {
    while let Some(digit) = (board.get(cell) - *tried).first() {
        *tried |= digit;
        if holders[digit.index()].is_none_or(|holder| find_digit(holder, board, holders, tried)) {
            holders[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
