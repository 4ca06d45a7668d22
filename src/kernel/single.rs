//! The search of one puzzle at a time.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::interface::Marks;
use super::search::{PuzzleQueue, ROUNDS_PER_CHECK, Search, Verdict};
use crate::classic::CELLS;
use crate::model::Count;

/// Finishes the searches that a batch has `begun`, each with its open grids, and then all other puzzles.
#[simd]
pub(super) fn run<'a, S: Simd>(simd: S, queue: &mut PuzzleQueue<'a, '_>, begun: Vec<(Search<'a>, Vec<Marks>)>) {
    for (search, grids) in begun {
        finish(simd, queue, search, &grids);
    }
    let mut marks = [0; CELLS];
    while let Some(search) = queue.start(&mut marks) {
        finish(simd, queue, search, std::slice::from_ref(&marks));
    }
}

#[simd]
fn finish<'a, S: Simd>(simd: S, queue: &mut PuzzleQueue<'a, '_>, mut search: Search<'a>, grids: &[Marks]) {
    let Some((deepest, alternatives)) = grids.split_last() else { return };
    let mut grid = Boxes::new(simd, deepest);
    let mut open = Vec::from_iter(alternatives.iter().map(|marks| Boxes::new(simd, marks)));
    loop {
        for _ in 0..ROUNDS_PER_CHECK {
            match grid.round() {
                Verdict::StillChanging => {}
                Verdict::ReadyToGuess(guess) if search.take_guess() => open.push(grid.split(guess)),
                Verdict::ReadyToGuess(_) => {
                    open.push(grid);
                    return queue.hand_back(&search, open.iter().map(Boxes::marks).collect());
                }
                Verdict::Solved if queue.count_solution(&mut search, &grid.marks()).is_break() => return,
                Verdict::Solved | Verdict::Broken => match open.pop() {
                    Some(alternative) => grid = alternative,
                    None => return queue.finish(&search, Count::Exactly),
                },
            }
        }
        if search.meter.is_spent() {
            return queue.finish(&search, Count::GaveUp);
        }
    }
}
