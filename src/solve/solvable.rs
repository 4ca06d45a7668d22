//! The two forms of puzzle that a solver takes, and how each is passed to the engines.

use std::ops::ControlFlow;

use super::engines::Engines;
use crate::classic::ClassicGrid;
use crate::kernel::{Marks, Puzzles, marks_of};
use crate::model::{Count, Grid, Puzzle};

/// A form of puzzle that a [`Solver`](crate::Solver) takes: a [`Puzzle`] of any kind, something that holds one
/// (such as a [`Record`](crate::Record)), or a compact [`ClassicGrid`].
pub trait Solvable: Sync + Sized {
    /// The form that its solutions take.
    type Solution: Clone + Send;

    /// Other crates cannot name the type of `query`, and so can neither call nor implement this.
    #[doc(hidden)]
    fn search(
        puzzles: &[Self],
        query: Query<'_>,
        on_solution: impl FnMut(usize, Self::Solution) -> ControlFlow<()>,
    ) -> Vec<Count>;
}

/// Count to `limit`, and show the first `shown` solutions of each puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub(super) engines: &'a Engines,
    pub(super) limit: u64,
    pub(super) shown: u64,
}

impl Solvable for ClassicGrid {
    type Solution = Self;

    fn search(
        puzzles: &[Self],
        query: Query<'_>,
        mut on_solution: impl FnMut(usize, Self) -> ControlFlow<()>,
    ) -> Vec<Count> {
        let Query { engines, limit, shown } = query;
        engines.classic(Puzzles::Clues(puzzles), limit, shown, &mut |puzzle, &solution| on_solution(puzzle, solution))
    }
}

impl<P: AsRef<Puzzle> + Sync> Solvable for P {
    type Solution = Grid;

    fn search(
        puzzles: &[Self],
        query: Query<'_>,
        mut on_solution: impl FnMut(usize, Grid) -> ControlFlow<()>,
    ) -> Vec<Count> {
        let Query { engines, limit, shown } = query;
        let puzzles: Vec<&Puzzle> = puzzles.iter().map(P::as_ref).collect();
        let mut counts = vec![Count::GaveUp(0); puzzles.len()];
        let (classic, others): (Vec<usize>, Vec<usize>) =
            (0..puzzles.len()).partition(|&i| puzzles[i].layout().is_classic());

        if !classic.is_empty() {
            let marks: Vec<Marks> = classic.iter().map(|&i| marks_of(puzzles[i].allowed())).collect();
            let found = engines.classic(Puzzles::Marks(&marks), limit, shown, &mut |i, solution| {
                on_solution(classic[i], solution.on(puzzles[classic[i]].layout()))
            });
            for (&i, count) in classic.iter().zip(found) {
                counts[i] = count;
            }
        }

        let mut search = None;
        for i in others {
            counts[i] =
                engines.general(&mut search, puzzles[i], limit, shown, &mut |solution| on_solution(i, solution));
        }
        counts
    }
}
