//! Solves the easy puzzles of a large batch, hundreds at once, before any is searched.
//!
//! It only picks out the puzzles that need no guess. The others are searched from their clues as if it had not run,
//! since a head start would change which of several solutions comes first.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::search::PuzzleQueue;
use super::sliced::{SlicedGrids, count};
use super::slices::BITS;
use crate::classic::ClassicGrid;
use crate::model::bits::ones;

/// A group takes as long when it is not full. With fewer puzzles than this, searching them is quicker.
pub(super) fn fewest_puzzles<S: Simd>(_simd: S) -> usize {
    SlicedGrids::<S>::WIDTH / 2
}

/// It stops after a group of which it has solved less than half, since it then costs more than it saves.
#[simd]
#[inline(never)]
pub(super) fn run<S: Simd>(simd: S, puzzles: &[ClassicGrid], queue: &mut PuzzleQueue) {
    let mut sliced = SlicedGrids::new(simd);
    let mut solutions = vec![[ClassicGrid::EMPTY; BITS]; S::u16s::LEN];
    let mut unsolved = Vec::new();
    let mut tried = 0;
    for group in puzzles.as_chunks::<BITS>().0.chunks(S::u16s::LEN) {
        if group.len() * BITS < fewest_puzzles(simd) {
            break;
        }
        let is_solved = sliced.solve(simd, group);
        if 2 * count::<S>(is_solved) < group.len() * BITS {
            break;
        }
        if queue.shows_solutions() {
            sliced.write_solutions(simd, &mut solutions);
        }
        for (&is_solved, solutions) in is_solved.as_slice()[..group.len()].iter().zip(&solutions) {
            for bit in ones(is_solved.into()) {
                queue.count_only_solution(tried + bit, &solutions[bit]);
            }
            unsolved.extend(ones((!is_solved).into()).map(|bit| tried + bit));
            tried += BITS;
        }
    }
    queue.skip(tried, unsolved);
}
