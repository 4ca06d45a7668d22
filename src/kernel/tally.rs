//! Counting where solutions are plentiful.
//!
//! Once nothing more can be deduced, the count depends only on the cells that are still open. Different guesses often
//! leave the same ones, as both ways to fill a rectangle do, so counts are remembered. That saves some 60% of the guesses.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::geometry::three;
use super::search::{ROUNDS_PER_CHECK, Verdict};
use super::sets::Sets;
use super::{Counter, Marks};
use crate::classic::CELLS;

/// A larger memory hits more often, but no longer fits the cache.
const MEMORY_BITS: u32 = 12;

struct Tally<'c, S: Simd> {
    /// Open cells with their count, at the place of their hash. A grid with none is solved.
    memory: Vec<(Boxes<S>, u64)>,
    found: u64,
    reported: u64,
    guesses: u32,
    guesses_since_solution: u32,
    patience: u32,
    counter: &'c mut dyn Counter,
}

#[simd]
pub(super) fn run<S: Simd>(simd: S, patience: u32, counter: &mut dyn Counter) {
    let memory = vec![(Boxes::new(simd, &[0; CELLS]), 1); 1 << MEMORY_BITS];
    let mut tally = Tally { memory, found: 0, reported: 0, guesses: 0, guesses_since_solution: 0, patience, counter };
    while let Some(part) = tally.counter.next_part() {
        if count(simd, &mut tally, &Boxes::new(simd, &part)).is_break() || tally.report().is_break() {
            break;
        }
    }
}

impl<S: Simd> Tally<'_, S> {
    fn report(&mut self) -> ControlFlow<()> {
        self.counter.add(self.found.wrapping_sub(std::mem::replace(&mut self.reported, self.found)))
    }
}

#[simd]
fn count<S: Simd>(simd: S, tally: &mut Tally<S>, grid: &Boxes<S>) -> ControlFlow<()> {
    // Only copies of it are lent out, so that it can stay in registers.
    let mut grid = *grid;
    grid.settle();
    if grid.has_empty_cell() {
        return ControlFlow::Continue(());
    }
    let open = Boxes(three!(row => three!(column => grid.0[row][column] ^ grid.0[row][column].if_single())));
    let (place, before) = (place_of(simd, &open), tally.found);
    let ((known, count_of_known), mut difference) = (&tally.memory[place], u16x16::splat(simd, 0));
    three!(row => three!(column => difference |= open.0[row][column] ^ known.0[row][column]));
    if difference.simd_eq(0).all_true() {
        tally.found = before.wrapping_add(*count_of_known);
    } else {
        match grid.judge(true) {
            Verdict::Calm(_) if tally.guesses_since_solution >= tally.patience => {
                tally.found = before.wrapping_add(tally.counter.count_barren(&{ grid }.marks())?);
            }
            Verdict::Calm(guess) => {
                (tally.guesses, tally.guesses_since_solution) =
                    (tally.guesses.wrapping_add(1), tally.guesses_since_solution + 1);
                if tally.guesses.is_multiple_of(16 * ROUNDS_PER_CHECK) {
                    tally.report()?;
                }
                let alternative = grid.split(guess);
                count(simd, tally, &{ grid })?;
                count(simd, tally, &alternative)?;
            }
            Verdict::Solved => tally.found = before.wrapping_add(1),
            Verdict::Broken | Verdict::Moving => {}
        }
        tally.memory[place] = (open, tally.found.wrapping_sub(before));
    }
    if tally.found != before {
        tally.guesses_since_solution = 0;
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn place_of<S: Simd>(simd: S, open: &Boxes<S>) -> usize {
    let mut sum = u16x16::splat(simd, 0);
    three!(row => three!(column => sum += open.0[row][column] * (0x9e37_u16.wrapping_mul(3 * row as u16 + column as u16 + 1) | 1)));
    let (bands, factors) =
        (sum.bitcast::<u64x4<S>>(), [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0x1656_67b1_9e37_79f9]);
    let [a, b, c] = three!(band => bands[band].wrapping_mul(factors[band]));
    ((a ^ b ^ c) >> (64 - MEMORY_BITS)) as usize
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
