//! Counting where solutions are plentiful: it guesses until a grid is small enough for [`Templates`].

use std::collections::VecDeque;
use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::search::Verdict;
use super::templates::Templates;
use super::{Counter, Marks};

/// Templates deduce nothing, so they meet longer runs without a solution than guesses do.
const STEPS_PER_GUESS: u32 = 16;

/// A step takes some microseconds, and a report looks at the clock and at what other threads have found.
const STEPS_PER_REPORT: u32 = 64;

struct Tally<'c> {
    counter: &'c mut dyn Counter,
    unreported: u64,
    steps: u32,
    steps_since_solution: u32,
    patience: u32,
}

#[simd]
pub(super) fn run<S: Simd>(simd: S, patience: u32, counter: &mut dyn Counter) {
    let patience = patience.saturating_mul(STEPS_PER_GUESS);
    let mut tally = Tally { counter, unreported: 0, steps: 0, steps_since_solution: 0, patience };
    while let Some(part) = tally.counter.next_part() {
        let flow = count(simd, &mut tally, Boxes::new(simd, &part));
        if tally.report().is_break() || flow.is_break() {
            break;
        }
    }
}

impl Tally<'_> {
    fn step(&mut self, solutions: u64) -> ControlFlow<()> {
        self.unreported = self.unreported.saturating_add(solutions);
        self.steps = self.steps.wrapping_add(1);
        self.steps_since_solution = if solutions > 0 { 0 } else { self.steps_since_solution.saturating_add(1) };
        if self.steps.is_multiple_of(STEPS_PER_REPORT) { self.report() } else { ControlFlow::Continue(()) }
    }

    fn report(&mut self) -> ControlFlow<()> {
        self.counter.add(std::mem::take(&mut self.unreported))
    }
}

#[simd]
fn count<S: Simd>(simd: S, tally: &mut Tally, mut grid: Boxes<S>) -> ControlFlow<()> {
    grid.settle();
    let guess = match if grid.has_empty_cell() { Verdict::Broken } else { grid.judge(true) } {
        Verdict::Calm(guess) => guess,
        Verdict::Solved => return tally.step(1),
        Verdict::Broken | Verdict::Moving => return tally.step(0),
    };
    let marks = grid.marks();
    if tally.steps_since_solution >= tally.patience {
        let solutions = tally.counter.count_barren(&marks)?;
        tally.step(solutions)
    } else if let Some(templates) = Templates::of(&marks) {
        templates.count(&mut |solutions| tally.step(solutions))?;
        tally.step(0)
    } else {
        let alternative = grid.split(guess);
        count(simd, tally, grid)?;
        count(simd, tally, alternative)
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
