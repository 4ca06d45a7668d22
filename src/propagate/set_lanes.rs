//! Cells that differ and hold one of a few sets of digits, with each set tried out in a lane of a vector.
//!
//! In its lane a set is like a small house, where singles place its digits or show that they do not fit. That halves the
//! search on hard killers, against [`super::combination`], which only asks whether each cell meets a set. It also reads
//! cells that it does not watch, so it cannot serve where a strike needs a reason.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16, u64x4};

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::kernel::{Level, Sets};
use crate::model::bits::ones;
use crate::model::{DigitSet, Layout, StableOrder};

/// The lanes of a vector, and the bits of a lane.
const LANES: usize = 16;

/// So many houses are asked which digits they confine to the cells.
const HOUSES: usize = 4;
/// A house with more other cells than this seldom confines any.
const REST: usize = 7;

/// For `N` cells. With all lengths fixed, a run has hardly a branch that could be mispredicted.
struct SetLanes<const N: usize> {
    level: Level,
    cells: [usize; N],
    digits: DigitSet,
    /// Spare lanes have no digit, so no cell fits them.
    sets: [u16; LANES],
    /// The other cells of houses that have several of these. Spare places hold repeats.
    rests_of_houses: Option<[[u16; REST]; HOUSES]>,
    /// The cells outside that see the most inside, one in each lane.
    onlookers: [u16; LANES],
    /// For each cell: all ones in the lanes of the onlookers that do not see it.
    blind_to: [[u16; LANES]; N],
}

/// `None` if there are too many digits, cells or sets.
pub(super) fn propagator(layout: &Layout, cells: &[usize], sets: &[DigitSet]) -> Option<Box<dyn Propagator>> {
    let build = [new::<2>, new::<3>, new::<4>, new::<5>, new::<6>, new::<7>, new::<8>]
        .get(cells.len().checked_sub(2)?)
        .copied()?;
    (layout.size() <= LANES && sets.len() <= LANES).then(|| build(layout, cells, sets))?
}

fn new<const N: usize>(layout: &Layout, cells: &[usize], sets: &[DigitSet]) -> Option<Box<dyn Propagator>> {
    let outside =
        |others: &[usize]| Vec::from_iter(others.iter().filter(|cell| !cells.contains(cell)).map(|&cell| cell as u16));
    let houses = by_frequency(cells.iter().flat_map(|&cell| layout.houses_of(cell)), 2);
    let rests = houses.iter().map(|&house| outside(layout.houses()[house].indices()));
    let rests = Vec::from_iter(rests.filter(|rest| rest.len() <= REST).filter_map(|rest| cycled(&rest)));
    let onlookers: [u16; LANES] =
        cycled(&outside(&by_frequency(cells.iter().flat_map(|&cell| layout.peers(cell)), 1)))?;
    let (cells, peers): ([usize; N], _) = (cells.try_into().ok()?, &layout.peer_sets().peers);
    Some(Box::new(SetLanes {
        level: Level::new(),
        cells,
        digits: layout.digits(),
        sets: std::array::from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits() as u16)),
        rests_of_houses: cycled(&rests),
        onlookers,
        blind_to: cells
            .map(|cell| onlookers.map(|onlooker| if peers[cell].contains(onlooker.into()) { 0 } else { !0 })),
    }))
}

impl<const N: usize> SetLanes<N> {
    /// The digits for which some house has no place but among the cells.
    #[inline(always)]
    fn confined(&self, board: &Board) -> DigitSet {
        let mut confined = DigitSet::EMPTY;
        if let Some(rests) = &self.rests_of_houses {
            for rest in rests {
                confined |= rest.iter().fold(self.digits, |digits, &cell| digits - board.get(cell.into()));
            }
        }
        confined
    }

    /// What each cell can take in each lane, and all ones in the lanes whose set still fits.
    #[inline(always)]
    fn try_sets<S: Simd>(&self, sets: u16x16<S>, board: &Board) -> ([u16x16<S>; N], u16x16<S>) {
        let splat = |digits: DigitSet| u16x16::splat(sets.token(), digits.bits() as u16);
        let [mut once, mut twice, mut placed, mut taken] = [splat(DigitSet::EMPTY); 4];
        let mut fitting = [sets; N];
        for (candidates, &cell) in fitting.iter_mut().zip(&self.cells) {
            *candidates &= splat(board.get(cell));
            twice |= once & *candidates;
            once |= *candidates;
            placed |= candidates.if_single();
        }
        // A set needs a place for each of its digits, and must have those that are confined to the cells.
        let mut faults = (sets ^ once) | (splat(self.confined(board)) & !sets);
        for candidates in &mut fitting {
            let hidden = *candidates & !twice;
            *candidates = hidden.if_single() | hidden.if_empty() & (candidates.if_single() | *candidates & !placed);
            faults |= candidates.if_empty() | taken & candidates.if_single();
            taken |= candidates.if_single();
        }
        (fitting, faults.if_empty())
    }

    #[inline(always)]
    fn narrow<S: Simd>(&self, simd: S, board: &mut Board) -> Result<(), Conflict> {
        let splat = |digits: DigitSet| u16x16::splat(simd, digits.bits() as u16);
        let sets = u16x16::simd_from(simd, self.sets);
        let (fitting, fits) = self.try_sets(sets, board);
        // An onlooker loses a digit that every set has, if it sees all places of that digit.
        let mut struck = splat(self.digits - in_any_lane(!sets & fits));
        let (mut left, mut narrowed) = ([DigitSet::EMPTY; N], 0);
        for nth in 0..N {
            left[nth] = in_any_lane(fitting[nth] & fits);
            narrowed |= u32::from(left[nth] != board.get(self.cells[nth])) << nth;
            struck &= !(splat(left[nth]) & u16x16::simd_from(simd, self.blind_to[nth]));
        }
        struck &= u16x16::from_fn(simd, |lane| board.get(self.onlookers[lane].into()).bits() as u16);
        let (lanes, struck): (_, [u16; LANES]) = (struck.simd_ne(0).to_bitmask() as u32, struck.into());
        if narrowed | lanes == 0 {
            return Ok(());
        }
        for nth in ones(narrowed) {
            board.leave(self.cells[nth], left[nth])?;
        }
        for lane in ones(lanes) {
            board.strike(self.onlookers[lane].into(), DigitSet::from_bits(struck[lane].into()))?;
        }
        board.skip_own_changes();
        Ok(())
    }
}

/// The numbers that occur at least so often, the most frequent first.
fn by_frequency<'a>(numbers: impl Iterator<Item = &'a usize>, least: usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = numbers.copied().collect();
    numbers.sort_unstable();
    let mut runs = Vec::from_iter(numbers.chunk_by(usize::eq).filter(|run| run.len() >= least));
    runs.order_by_key(|run| Reverse(run.len()));
    runs.iter().map(|run| run[0]).collect()
}

/// The first items, over again if there are too few. `None` if there are none.
fn cycled<T: Copy, const LENGTH: usize>(items: &[T]) -> Option<[T; LENGTH]> {
    (!items.is_empty()).then(|| std::array::from_fn(|nth| items[nth % items.len()]))
}

#[inline(always)]
fn in_any_lane<S: Simd>(sets: u16x16<S>) -> DigitSet {
    let (low, high) = sets.bitcast::<u64x4<S>>().split();
    let [a, b]: [u64; 2] = (low | high).into();
    let folded = (a | b) >> 32 | a | b;
    DigitSet::from_bits(((folded >> 16 | folded) as u16).into())
}

impl<const N: usize> Propagator for SetLanes<N> {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        dispatch!(self.level, simd => self.narrow(simd, board))
    }
}
