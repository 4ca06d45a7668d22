//! Counting where solutions are plentiful: it guesses until a grid is small enough for [`Templates`].

use std::collections::VecDeque;
use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::search::Verdict;
use super::templates::Templates;
use super::{Counter, Marks};

/// So few templates are searched in less time than it takes to ask whether that is worthwhile.
const FEW_TEMPLATES: usize = 100;

#[simd]
pub(super) fn count<S: Simd>(simd: S, counter: &mut dyn Counter, mut grid: Boxes<S>) -> ControlFlow<()> {
    grid.settle();
    let guess = match if grid.has_empty_cell() { Verdict::Broken } else { grid.judge(true) } {
        Verdict::Calm(guess) => guess,
        Verdict::Solved => return counter.add(1),
        Verdict::Broken | Verdict::Moving => return ControlFlow::Continue(()),
    };
    let marks = grid.marks();
    match Templates::of(&marks) {
        Some(templates) if templates.len() <= FEW_TEMPLATES => templates.count(counter),
        // Neither guesses nor templates are quick to see that a sparse grid has no solution.
        _ if !counter.has_solution(&marks)? => ControlFlow::Continue(()),
        Some(templates) => templates.count(counter),
        None => {
            let alternative = grid.split(guess);
            count(simd, counter, grid)?;
            count(simd, counter, alternative)
        }
    }
}

/// Splits the largest of some disjoint grids, until there are so many or none can be split. The first are the largest.
#[simd]
pub(super) fn divide<S: Simd>(simd: S, grids: Vec<Marks>, wanted: usize) -> Vec<Marks> {
    let (mut open, mut solved) = (VecDeque::from(grids), Vec::new());
    while open.len() + solved.len() < wanted
        && let Some(marks) = open.pop_front()
    {
        let mut grid = Boxes::new(simd, &marks);
        match grid.round() {
            Verdict::Calm(guess) => open.extend([grid.split(guess).marks(), grid.marks()]),
            Verdict::Moving => open.push_front(grid.marks()),
            Verdict::Solved => solved.push(marks),
            Verdict::Broken => {}
        }
    }
    open.into_iter().chain(solved).collect()
}
