//! The bivalue universal grave (BUG), as the rater sees it.
//!
//! If every open cell had two candidates and every digit two spots in each house, any solution would imply a second. So
//! in a proper puzzle one of the *surplus* candidates, which keep a position from that state, is true.

use super::board::{Board, Move};
use crate::model::bits::{choices, ones};
use crate::model::{DigitSet, Mark, Technique};

pub fn find(board: &Board) -> Option<Move> {
    let surplus = surplus(board)?;
    let mut cells: Vec<usize> = Vec::new();
    for mark in &surplus {
        if !cells.contains(&mark.cell) {
            cells.push(mark.cell);
        }
    }
    let digits: DigitSet = surplus.iter().map(|mark| mark.digit).collect();
    if let [cell] = cells[..] {
        return Move::strike(56, Technique::BugPlusOne, board.marks_in([cell], board.marks()[cell] - digits));
    }
    one_digit(board, &cells, digits)
        .or_else(|| shared_digit(board, &cells, &surplus))
        .or_else(|| naked_subset(board, &cells, digits))
}

/// All surplus candidates are the same digit, so it leaves the cells that see them all.
fn one_digit(board: &Board, cells: &[usize], surplus: DigitSet) -> Option<Move> {
    surplus.single()?;
    let seeing_all = board.geometry.layout.peer_sets().seeing_all(cells.iter().copied());
    Move::strike(57, Technique::Bug, board.marks_in(seeing_all.iter(), surplus))
}

/// The surplus candidates, if the position would be a BUG without them.
fn surplus(board: &Board) -> Option<Vec<Mark>> {
    let geometry = board.geometry;
    let marks = board.marks();
    if !geometry.layout.peer_sets().has_only_houses {
        return None;
    }
    let mut surplus = Vec::new();
    for &house in &geometry.rows_first {
        for digit in board.missing(house).iter().filter(|&digit| board.spots(house, digit).count_ones() != 2) {
            let cells = ones(board.spots(house, digit)).map(|place| geometry.cells_of(house)[place]);
            let mut crowded = cells.filter(|&cell| !marks[cell].is_pair());
            let mark = Mark { cell: crowded.next()?, digit };
            if crowded.next().is_none() && !surplus.contains(&mark) {
                surplus.push(mark);
            }
        }
    }
    let mut rest = board.clone();
    surplus.iter().for_each(|&mark| rest.strike(mark));
    let is_bug =
        (0..board.group_count()).all(|group| board.members(group) == 0 || rest.members(group).count_ones() == 2);
    if is_bug && !surplus.is_empty() { Some(surplus) } else { None }
}

/// Two surplus cells of one house share a digit, which one must take while the other takes its surplus.
fn shared_digit(board: &Board, cells: &[usize], surplus: &[Mark]) -> Option<Move> {
    let &[first, second] = cells else { return None };
    board.geometry.common_memberships(cells).next()?;
    let plain = |cell: usize| {
        board.marks()[cell]
            - surplus.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit).collect::<DigitSet>()
    };
    let shared = (plain(first) & plain(second)).single()?;
    Move::strike(
        57,
        Technique::Bug,
        cells.iter().flat_map(|&cell| board.marks_in([cell], plain(cell) - shared)).collect(),
    )
}

/// The surplus cells of one house act as one cell of a naked subset.
fn naked_subset(board: &Board, cells: &[usize], surplus: DigitSet) -> Option<Move> {
    let geometry = board.geometry;
    let marks = board.marks();
    if !surplus.has_several() {
        return None;
    }
    for size in 2..=6 {
        for membership in geometry.common_memberships(cells) {
            let house = geometry.layout.peer_sets().houses[membership.house];
            let is_other = |cell: &usize| house.contains(*cell) && !cells.contains(cell) && marks[*cell].has_several();
            let others: Vec<usize> = geometry.peers[cells[0]].iter().copied().filter(is_other).collect();
            let all = (1 << others.len()) - 1;
            for chosen in choices(all, size - 1) {
                let digits: DigitSet = ones(chosen).map(|nth| marks[others[nth]]).collect();
                if digits.len() == size && (surplus - digits).is_empty() {
                    let strikes = board.marks_in(ones(all & !chosen).map(|nth| others[nth]), digits);
                    if let found @ Some(_) = Move::strike(56 + size as u8, Technique::Bug, strikes) {
                        return found;
                    }
                }
            }
        }
    }
    None
}
