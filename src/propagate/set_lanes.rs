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
use crate::model::{DigitSet, Layout};

/// The lanes of a vector, and the bits of a lane.
const LANES: usize = 16;

const MOST_ONLOOKERS: usize = 2 * LANES;

pub(super) struct SetLanes {
    level: Level,
    cells: Vec<usize>,
    digits: DigitSet,
    /// Spare lanes have no digit, so no cell fits them.
    sets: [u16; LANES],
    /// For each house that has several of the cells: its other cells.
    rests_of_houses: Vec<Vec<usize>>,
    onlookers: Vec<Onlookers>,
    /// A buffer for what each cell can take in each lane.
    fitting: Vec<[u16; LANES]>,
}

/// Cells outside that see several inside, one in each lane.
struct Onlookers {
    cells: [usize; LANES],
    /// For each cell inside: all ones in the lanes that do not see it.
    blind_to: Vec<[u16; LANES]>,
}

impl SetLanes {
    /// `None` if there are too many digits or sets.
    pub fn new(layout: &Layout, cells: &[usize], sets: &[DigitSet]) -> Option<Self> {
        if layout.size() > LANES || sets.len() > LANES {
            return None;
        }
        let houses = repeated(cells.iter().flat_map(|&cell| layout.houses_of(cell)));
        let rest = |house: usize| layout.houses()[house].indices().iter().copied().filter(|cell| !cells.contains(cell));
        let mut onlookers = repeated(cells.iter().flat_map(|&cell| layout.peers(cell)));
        onlookers.retain(|onlooker| !cells.contains(onlooker));
        onlookers.truncate(MOST_ONLOOKERS);
        Some(Self {
            level: Level::new(),
            cells: cells.to_vec(),
            digits: layout.digits(),
            sets: std::array::from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits() as u16)),
            rests_of_houses: houses.into_iter().map(|house| rest(house).collect()).collect(),
            onlookers: onlookers.chunks(LANES).map(|onlookers| Onlookers::new(layout, onlookers, cells)).collect(),
            fitting: vec![[0; LANES]; cells.len()],
        })
    }

    /// Fills in `fitting`, and returns all ones in the lanes whose set still fits.
    #[inline(always)]
    fn try_sets<S: Simd>(&mut self, sets: u16x16<S>, board: &Board) -> u16x16<S> {
        let splat = |digits: DigitSet| u16x16::splat(sets.token(), digits.bits() as u16);
        let [mut once, mut twice, mut placed, mut taken] = [splat(DigitSet::EMPTY); 4];
        for &cell in &self.cells {
            let candidates = sets & splat(board.get(cell));
            twice |= once & candidates;
            once |= candidates;
            placed |= candidates.if_single();
        }
        // A set needs a place for each of its digits, and must have those that a house has no other place for.
        let mut confined = DigitSet::EMPTY;
        for rest in &self.rests_of_houses {
            confined |= self.digits - board.union(rest);
        }
        let mut faults = (sets ^ once) | (splat(confined) & !sets);
        for (&cell, fitting) in self.cells.iter().zip(&mut self.fitting) {
            let candidates = sets & splat(board.get(cell));
            let hidden = candidates & !twice;
            let left = hidden.if_single() | hidden.if_empty() & (candidates.if_single() | candidates & !placed);
            faults |= left.if_empty() | taken & left.if_single();
            taken |= left.if_single();
            *fitting = left.into();
        }
        faults.if_empty()
    }

    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, board: &mut Board) -> Result<(), Conflict> {
        let sets = u16x16::simd_from(simd, self.sets);
        let fits = self.try_sets(sets, board);
        let mut in_open_cells = DigitSet::EMPTY;
        for (&cell, &fitting) in self.cells.iter().zip(&self.fitting) {
            let left = in_any_lane(u16x16::simd_from(simd, fitting) & fits);
            in_open_cells |= left.if_several();
            board.keep(cell, left)?;
        }
        board.skip_own_changes();
        let required = in_open_cells - in_any_lane(!sets & fits);
        if !required.is_empty() {
            for onlookers in &self.onlookers {
                onlookers.strike(simd, required, &self.cells, board)?;
            }
        }
        Ok(())
    }
}

impl Onlookers {
    /// Spare lanes repeat the onlookers.
    fn new(layout: &Layout, onlookers: &[usize], inside: &[usize]) -> Self {
        let cells: [usize; LANES] = std::array::from_fn(|lane| onlookers[lane % onlookers.len()]);
        let peers = &layout.peer_sets().peers;
        let blind_to = |&cell: &usize| cells.map(|onlooker| if peers[cell].contains(onlooker) { 0 } else { !0 });
        Self { cells, blind_to: inside.iter().map(blind_to).collect() }
    }

    /// Each onlooker loses the `required` digits of which it sees all places.
    #[inline(always)]
    fn strike<S: Simd>(
        &self,
        simd: S,
        required: DigitSet,
        inside: &[usize],
        board: &mut Board,
    ) -> Result<(), Conflict> {
        let mut struck =
            u16x16::from_fn(simd, |lane| board.get(self.cells[lane]).bits() as u16) & required.bits() as u16;
        for (&cell, &blind) in inside.iter().zip(&self.blind_to) {
            struck &= !(u16x16::simd_from(simd, blind) & board.get(cell).bits() as u16);
        }
        let (lanes, struck): (_, [u16; LANES]) = (struck.simd_ne(0).to_bitmask(), struck.into());
        for lane in ones(lanes as u32) {
            board.strike(self.cells[lane], DigitSet::from_bits(struck[lane].into()))?;
        }
        Ok(())
    }
}

/// The numbers that occur more than once, the most frequent first.
fn repeated<'a>(numbers: impl Iterator<Item = &'a usize>) -> Vec<usize> {
    let mut numbers: Vec<usize> = numbers.copied().collect();
    numbers.sort_unstable();
    let mut runs = Vec::from_iter(numbers.chunk_by(usize::eq).filter(|run| run.len() > 1));
    runs.sort_by_key(|run| Reverse(run.len()));
    runs.iter().map(|run| run[0]).collect()
}

#[inline(always)]
fn in_any_lane<S: Simd>(sets: u16x16<S>) -> DigitSet {
    let (low, high) = sets.bitcast::<u64x4<S>>().split();
    let [a, b]: [u64; 2] = (low | high).into();
    let folded = (a | b) >> 32 | a | b;
    DigitSet::from_bits(((folded >> 16 | folded) as u16).into())
}

impl Propagator for SetLanes {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        dispatch!(self.level, simd => self.narrow(simd, board))
    }
}
