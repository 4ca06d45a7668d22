//! A quick proof that a rating stays at or below a cap, without finding it.
//!
//! The scale plays one best chain at a time. Here all that short enough chains refute is struck at once, again and again.
//! If that solves the puzzle, the scale needs no harder move either. No other move can spoil a chain: if one of its
//! candidates is struck or placed, singles run along it and strike its target too. So wherever the scale's own solve has
//! got to, it still has an easier move or one of these chains.

use super::board::{Board, Effect};
use super::chains::{self, Graph};
use super::ladder;
use crate::model::{Meter, OutOfTime, Rating};

/// Whether the rest of a proper puzzle's solve is sure to have no move above `cap`. If not, it may still have none.
pub fn is_proven(board: &Board, cap: Rating, meter: &Meter) -> Result<bool, OutOfTime> {
    if cap >= Rating::BEYOND {
        return Ok(true);
    }
    let Some(longest) = chains::longest_forcing_chain(cap) else { return Ok(false) };
    let mut board = board.clone();
    loop {
        while let Some(next) = ladder::plain_move(&board) {
            board.play(&next.effect);
        }
        if board.is_full() {
            return Ok(true);
        }
        meter.check_clock()?;
        let refuted = chains::refuted_within(&Graph::new(&board), longest);
        if refuted.is_empty() {
            return Ok(false);
        }
        board.play(&Effect::Strike(refuted));
    }
}
