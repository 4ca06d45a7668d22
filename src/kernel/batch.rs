//! The search of many puzzles: each lane guesses, backtracks and takes new puzzles on its own, while all share each
//! round.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::cells::Lanes;
use super::geometry::{BAND, STACK, TRIAD_CODES};
use super::interface::Marks;
use super::search::{PuzzleQueue, ROUNDS_PER_CHECK, Search};
use super::split::Guess;
use super::transpose::{Grids, Padded};
use crate::model::Count;

/// With fewer puzzles than this, taking them one at a time is quicker.
pub(super) const FEWEST_PUZZLES: usize = 8;

static CODES: [Padded; 2] = [Padded::new(&TRIAD_CODES[BAND]), Padded::new(&TRIAD_CODES[STACK])];

/// Returns the searches that were left when too few lanes had work, each with its open grids.
#[simd]
#[inline(never)]
pub(super) fn run<'a, S: Simd>(simd: S, queue: &mut PuzzleQueue<'a, '_>) -> Vec<(Search<'a>, Vec<Marks>)> {
    let mut lanes = Lanes::new(simd);
    let mut grids: Grids = [Padded::ZERO; _];
    // For each lane: its search, and the stack of grids to go back to, one for each guess in force.
    let mut searches: Vec<(Search, Vec<Padded>)> = Vec::with_capacity(S::u16s::LEN);
    for grid in &mut grids[..S::u16s::LEN] {
        let Some(search) = queue.start(grid.marks_mut()) else { break };
        searches.push((search, Vec::new()));
    }
    // A set of lanes is a number with a bit for each.
    let mut busy = (1_u64 << searches.len()) - 1;
    let mut rounds = 0_u32;

    while 2 * busy.count_ones() as usize >= S::u16s::LEN.min(2 * FEWEST_PUZZLES) {
        let verdicts = lanes.round(simd, &mut grids);
        let mut ended = 0;
        let mut guessing_twice = 0;
        let mut backtracking = verdicts.broken & busy;
        for lane in each::<S>(verdicts.ready & busy) {
            let (search, open) = &mut searches[lane];
            if search.take_guess() {
                let guesses = verdicts.guesses_of(lane);
                split(simd, &mut grids[lane], open, guesses.first);
                guessing_twice |= u64::from(search.makes_both(guesses)) << lane;
            } else {
                queue.hand_back(search, open_grids(open, &grids[lane]));
                ended |= 1 << lane;
            }
        }
        // A loop of their own spares the second guesses a branch that cannot be predicted.
        for lane in each::<S>(guessing_twice) {
            split(simd, &mut grids[lane], &mut searches[lane].1, verdicts.guesses_of(lane).second);
        }
        for lane in each::<S>(verdicts.solved & busy) {
            if queue.count_solution(&mut searches[lane].0, grids[lane].marks()).is_break() {
                ended |= 1 << lane;
            } else {
                backtracking |= 1 << lane;
            }
        }
        for lane in each::<S>(backtracking) {
            let (search, open) = &mut searches[lane];
            if let Some(alternative) = open.pop() {
                grids[lane] = alternative;
                search.has_gone_back = true;
            } else {
                queue.finish(search, Count::Exactly);
                ended |= 1 << lane;
            }
        }
        rounds = rounds.wrapping_add(1);
        if rounds.is_multiple_of(ROUNDS_PER_CHECK) {
            for lane in each::<S>(busy & !ended).filter(|&lane| searches[lane].0.meter.is_spent()) {
                queue.finish(&searches[lane].0, Count::GaveUp);
                ended |= 1 << lane;
            }
        }
        for lane in each::<S>(ended) {
            let (search, open) = &mut searches[lane];
            open.clear();
            match queue.start(grids[lane].marks_mut()) {
                Some(next) => *search = next,
                None => busy &= !(1 << lane),
            }
        }
    }
    let begun = searches.into_iter().enumerate().filter(|(lane, _)| busy >> lane & 1 == 1);
    begun.map(|(lane, (search, open))| (search, open_grids(&open, &grids[lane]))).collect()
}

/// The lanes of a set.
#[inline(always)]
fn each<S: Simd>(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but lets the compiler drop the bounds check on every use of the lane.
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % S::u16s::LEN);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// Narrows `grid` to the case that the guess is right, and adds the other case to `open`.
#[inline(always)]
fn split<S: Simd>(simd: S, grid: &mut Padded, open: &mut Vec<Padded>, guess: Guess<u16>) {
    let depth = open.len();
    open.push(Padded::ZERO);
    let alternative = &mut open[depth];
    let codes = &CODES[guess.direction()];
    for start in (0..grid.0.len()).step_by(S::u16s::LEN) {
        let run = || start..start + S::u16s::LEN;
        let [right, wrong] =
            guess.split(S::u16s::from_slice(simd, &grid.0[run()]), S::u16s::from_slice(simd, &codes.0[run()]));
        right.store_slice(&mut grid.0[run()]);
        wrong.store_slice(&mut alternative.0[run()]);
    }
}

fn open_grids(alternatives: &[Padded], deepest: &Padded) -> Vec<Marks> {
    alternatives.iter().chain([deepest]).map(|grid| *grid.marks()).collect()
}
