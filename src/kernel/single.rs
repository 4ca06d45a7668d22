//! The search of one puzzle at a time.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::Marks;
use super::boxes::Boxes;
use super::search::{Job, ROUNDS_PER_CHECK, Search, Verdict};
use crate::classic::CELLS;
use crate::model::Count;

/// Finishes the searches that a batch has `begun`, each with its open grids, and then all other puzzles.
#[simd]
pub(super) fn run<'a, S: Simd>(simd: S, job: &mut Job<'a, '_>, begun: Vec<(Search<'a>, Vec<Marks>)>) {
    for (search, grids) in begun {
        finish(simd, job, search, &grids);
    }
    let mut marks = [0; CELLS];
    while let Some(search) = job.start(&mut marks) {
        finish(simd, job, search, std::slice::from_ref(&marks));
    }
}

#[simd]
fn finish<'a, S: Simd>(simd: S, job: &mut Job<'a, '_>, mut search: Search<'a>, grids: &[Marks]) {
    let Some((deepest, alternatives)) = grids.split_last() else { return };
    let (mut grid, mut open) =
        (Boxes::new(simd, deepest), Vec::from_iter(alternatives.iter().map(|marks| Boxes::new(simd, marks))));
    loop {
        for _ in 0..ROUNDS_PER_CHECK {
            match grid.round() {
                Verdict::Moving => {}
                Verdict::Calm(guess) if search.take_guess() => open.push(grid.split(guess)),
                Verdict::Calm(_) => {
                    open.push(grid);
                    return job.leave(&search, open.iter().map(Boxes::marks).collect());
                }
                Verdict::Solved if job.count_solution(&mut search, &grid.marks()).is_break() => return,
                Verdict::Solved | Verdict::Broken => match open.pop() {
                    Some(alternative) => grid = alternative,
                    None => return job.finish(&search, Count::Exactly),
                },
            }
        }
        if search.meter.is_spent() {
            return job.finish(&search, Count::GaveUp);
        }
    }
}
