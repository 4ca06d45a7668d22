//! The search of one puzzle at a time.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::boxes::Boxes;
use super::interface::{Marks, Turn};
use super::search::{PuzzleQueue, ROUNDS_PER_CHECK, Search, Verdict, solution_in};
use super::split::GuessRule;
use crate::classic::CELLS;
use crate::model::{Count, Meter};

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
    let mut open = Vec::new();
    // A closure would not be compiled for the vector instructions.
    for marks in alternatives {
        open.push(Boxes::new(simd, marks));
    }
    loop {
        for _ in 0..ROUNDS_PER_CHECK {
            match grid.round(GuessRule::BestScore) {
                Verdict::StillChanging => {}
                Verdict::ReadyToGuess(guesses) if search.take_guess() => {
                    open.push(grid.split(guesses.first));
                    if search.makes_both(guesses) {
                        open.push(grid.split(guesses.second));
                    }
                }
                Verdict::ReadyToGuess(_) => {
                    open.push(grid);
                    return queue.hand_back(&search, open.iter().map(Boxes::marks).collect());
                }
                Verdict::Solved if queue.count_solution(&mut search, &grid.marks()).is_break() => return,
                Verdict::Solved | Verdict::Broken => match open.pop() {
                    Some(alternative) => (grid, search.has_gone_back) = (alternative, true),
                    None => return queue.finish(&search, Count::Exactly),
                },
            }
        }
        if search.meter.is_spent() {
            return queue.finish(&search, Count::GaveUp);
        }
    }
}

/// Seeks the next solution among some open `parts`, with the tight guess rule, and leaves there what it has not searched.
#[simd]
pub(super) fn take_turn<S: Simd>(simd: S, parts: &mut Vec<Marks>, work: u64, meter: &Meter) -> Turn {
    let mut open: Vec<Boxes<S>> = Vec::new();
    let mut turn = Turn::Undecided;
    'turn: for _ in (0..work).take_while(|_| !meter.is_spent()) {
        for _ in 0..ROUNDS_PER_CHECK {
            let Some(grid) = open.last_mut() else {
                let Some(part) = parts.pop() else { return Turn::NoSolution };
                open.push(Boxes::new(simd, &part));
                continue;
            };
            match grid.round(GuessRule::Tightest) {
                Verdict::StillChanging => {}
                Verdict::ReadyToGuess(guesses) => {
                    let mut right = *grid;
                    *grid = right.split(guesses.first);
                    open.push(right);
                }
                Verdict::Broken => _ = open.pop(),
                Verdict::Solved => {
                    turn = Turn::Solution(solution_in(&grid.marks()));
                    open.pop();
                    break 'turn;
                }
            }
        }
    }
    parts.extend(open.iter().map(Boxes::marks));
    turn
}
