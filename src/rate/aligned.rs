//! Aligned exclusion: fill two or three cells in every way, and drop the ways that would empty a *blocker*, a cell that
//! sees them all. A candidate that is left in no way is false.

use super::board::{Board, Move};
use crate::model::{CellSet, DigitSet, Mark, Technique};

pub fn pairs(board: &Board) -> Option<Move> {
    let marks = board.marks();
    let peers = &board.geometry.layout.peer_sets().peers;
    each_pair(board, small_cells(board, 2), |[first, second], blockers| {
        let mut unused = [marks[first], marks[second]];
        for x in marks[first].iter().map(DigitSet::from) {
            let seen = if peers[first].contains(second) { x } else { DigitSet::EMPTY };
            let options = marks[second] - seen - last_digits(blockers, x);
            if !options.is_empty() {
                unused = [unused[0] - x, unused[1] - options];
            }
        }
        strike(62, [first, second], unused)
    })
}

pub fn triples(board: &Board) -> Option<Move> {
    let marks = board.marks();
    let peers = &board.geometry.layout.peer_sets().peers;
    let small = small_cells(board, 3);
    let mut shared = Vec::new();
    each_pair(board, small, |[first, second], blockers| {
        // Only a blocker whose digits are all among those of the three cells can be emptied.
        let beyond = |blocker: &Blocker| blocker.digits - marks[first] - marks[second];
        // The cells that see at least one blocker, at least two, and one that a third cell could help to empty.
        let [mut once, mut twice, mut sees_one_at_risk] = [CellSet::EMPTY; 3];
        for blocker in blockers {
            twice |= once & peers[blocker.cell];
            once |= peers[blocker.cell];
            if !beyond(blocker).has_several() {
                sees_one_at_risk |= peers[blocker.cell];
            }
        }
        let attempt = |third: usize| {
            let sees_second = peers[second].contains(first) || peers[second].contains(third);
            let was_tried = third < second && small.contains(second) && sees_second;
            if was_tried || third == first || third == second {
                return None;
            }
            let is_at_risk = |blocker: &&Blocker| {
                peers[third].contains(blocker.cell)
                    & (beyond(blocker) - marks[third]).is_empty()
                    & !beyond(blocker).has_several()
            };
            shared.clear();
            shared.extend(blockers.iter().filter(is_at_risk));
            Some((third, triple(board, [first, second, third], &shared)?))
        };
        let thirds = twice & sees_one_at_risk & small & (peers[first] | peers[second]);
        // The scale takes the first among the peers of the one cell, and then of the other.
        let in_order = || board.geometry.peers[first].iter().chain(&board.geometry.peers[second]);
        let found =
            thirds.iter().filter_map(attempt).min_by_key(|(third, _)| in_order().position(|cell| cell == third));
        found.map(|(_, found)| found)
    })
}

fn triple(board: &Board, cells: [usize; 3], blockers: &[Blocker]) -> Option<Move> {
    let peers = &board.geometry.layout.peer_sets().peers;
    let digits = cells.map(|cell| board.marks()[cell]);
    let if_seen =
        |a: usize, b: usize, digit: DigitSet| if peers[cells[a]].contains(cells[b]) { digit } else { DigitSet::EMPTY };
    // A cell is free if it has a digit that no blocker has, nor either of the other two cells that it sees. It then
    // cannot help to strike anything from the others. With two free cells, a triple can do no more than the pairs
    // already tried.
    let needed: DigitSet = blockers.iter().map(|blocker| blocker.digits).collect();
    let is_free = |[own, a, b]: [usize; 3]| {
        u8::from(!(digits[own] - needed - if_seen(own, a, digits[a]) - if_seen(own, b, digits[b])).is_empty())
    };
    if is_free([0, 1, 2]) + is_free([1, 0, 2]) + is_free([2, 0, 1]) >= 2 {
        return None;
    }
    let mut unused = digits;
    for x in digits[0].iter().map(DigitSet::from) {
        for y in (digits[1] - if_seen(0, 1, x) - last_digits(blockers, x)).iter().map(DigitSet::from) {
            let options = digits[2] - if_seen(0, 2, x) - if_seen(1, 2, y) - last_digits(blockers, x | y);
            if !options.is_empty() {
                unused = [unused[0] - x, unused[1] - y, unused[2] - options];
                if (unused[0] & x | unused[1] | unused[2]).is_empty() {
                    break;
                }
            }
        }
    }
    strike(75, cells, unused)
}

#[derive(Clone, Copy)]
struct Blocker {
    cell: usize,
    digits: DigitSet,
}

/// The digits that are the last candidate of some blocker once `taken` are gone.
fn last_digits(blockers: &[Blocker], taken: DigitSet) -> DigitSet {
    blockers.iter().map(|blocker| blocker.digits - taken).map(|left| left - left.if_several()).collect()
}

/// The cells with so few candidates that `size` others could take them all.
fn small_cells(board: &Board, size: usize) -> CellSet {
    (0..board.marks().len()).filter(|&cell| (2..=size).contains(&board.marks()[cell].len())).collect()
}

/// Tries each two open cells that have at least two blockers in common.
fn each_pair(
    board: &Board,
    small: CellSet,
    mut attempt: impl FnMut([usize; 2], &[Blocker]) -> Option<Move>,
) -> Option<Move> {
    let marks = board.marks();
    let peers = &board.geometry.layout.peer_sets().peers;
    let open: CellSet = (0..marks.len()).filter(|&cell| marks[cell].has_several()).collect();
    let mut earlier = CellSet::EMPTY;
    let mut own = Vec::new();
    let mut shared = Vec::new();
    for second in open.iter() {
        own.clear();
        own.extend((small & peers[second]).iter().map(|cell| Blocker { cell, digits: marks[cell] }));
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for blocker in &own {
            twice |= once & peers[blocker.cell];
            once |= peers[blocker.cell];
        }
        for first in (twice & earlier).iter() {
            shared.clear();
            shared.extend(own.iter().filter(|blocker| peers[first].contains(blocker.cell)));
            if let found @ Some(_) = attempt([first, second], &shared) {
                return found;
            }
        }
        earlier.insert(second);
    }
    None
}

fn strike<const SIZE: usize>(tenths: u8, cells: [usize; SIZE], unused: [DigitSet; SIZE]) -> Option<Move> {
    if unused.into_iter().collect::<DigitSet>().is_empty() {
        return None;
    }
    let marks =
        cells.into_iter().zip(unused).flat_map(|(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }));
    Move::strike(tenths, Technique::AlignedExclusion(SIZE as u8), marks.collect())
}
