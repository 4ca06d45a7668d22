//! Counting where solutions are plentiful: it guesses until a grid is small enough for [`Templates`].

use std::collections::VecDeque;
use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::interface::{Counter, Marks};
use super::search::Verdict;
use super::split::GuessRule;
use super::templates::Templates;

/// Searching so few templates takes less time than asking whether the grid has a solution at all.
const FEW_TEMPLATES: usize = 100;

#[simd]
pub(super) fn count<S: Simd>(simd: S, counter: &mut dyn Counter, mut grid: Boxes<S>) -> ControlFlow<()> {
    if !grid.settle() {
        return ControlFlow::Continue(());
    }
    let guess = match grid.judge(Some(GuessRule::BestScore)) {
        Verdict::ReadyToGuess(guesses) => guesses.first,
        Verdict::Solved => return counter.add(1),
        Verdict::Broken | Verdict::StillChanging => return ControlFlow::Continue(()),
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

/// Splits disjoint grids until there are `wanted` of them or none can be split. Those with the fewest guesses behind
/// them are likely to have the most solutions, so they come first, both in `grids` and in the result.
#[simd]
pub(super) fn divide<S: Simd>(simd: S, grids: Vec<Marks>, wanted: usize) -> Vec<Marks> {
    let mut open = VecDeque::from(grids);
    let mut solved = Vec::new();
    while open.len() + solved.len() < wanted
        && let Some(marks) = open.pop_front()
    {
        let mut grid = Boxes::new(simd, &marks);
        match grid.round(GuessRule::BestScore) {
            Verdict::ReadyToGuess(guesses) => open.extend([grid.split(guesses.first).marks(), grid.marks()]),
            Verdict::StillChanging => open.push_front(grid.marks()),
            Verdict::Solved => solved.push(marks),
            Verdict::Broken => {}
        }
    }
    open.into_iter().chain(solved).collect()
}
