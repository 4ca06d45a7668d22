//! Hundreds of grids, with one bit of a vector for each: singles and locked candidates, and no guess.
//!
//! A vector here answers one question for 128, 256 or 512 grids, such as "can 5 go in this triad?". So the code reads as
//! if it had one grid and plain booleans. No candidates are kept. A digit can go in a cell if the cell is open and the
//! digit can take both triads that cross there.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::deduce::{arranged, not_taken_elsewhere, possible};
use super::geometry::{BAND, STACK, Square, cell, three, turned};
use super::sets::{any, majority};
use super::slices::{self, BITS, LaneOfGrids, Slices};
use super::transpose::Cells;
use crate::classic::CELLS;

/// Looking for naked singles takes as long as the rest of a sweep, and the easiest puzzles are solved without them.
/// After so many sweeps, every second one looks.
const SWEEPS_WITHOUT_NAKED_SINGLES: u32 = 4;

/// The number of grids for which an answer is yes.
#[inline(always)]
pub(super) fn count<S: Simd>(answers: S::u16s) -> usize {
    answers.count_ones().reduce_sum().into()
}

/// Where one digit can go.
#[derive(Clone, Copy)]
struct Places<S: Simd> {
    /// The triads that it can take, by direction, chute, box and line.
    triads: [[Square<S::u16s>; 3]; 2],
    /// The boxes in which it has its cell, by band and stack.
    is_placed: Square<S::u16s>,
}

impl<S: Simd> Places<S> {
    /// The cells of a box, open or not, where two of its triads cross.
    #[inline(always)]
    fn crossings(&self, band: usize, stack: usize) -> Square<S::u16s> {
        three!(row => three!(column => self.triads[BAND][band][stack][row] & self.triads[STACK][stack][band][column]))
    }

    /// Leaves the digit only this cell of a box, if there is one. Two such cells leave it nothing.
    #[inline(always)]
    fn confine(&mut self, band: usize, stack: usize, is_its_cell: Square<S::u16s>) {
        let [in_bands, in_stacks] = &mut self.triads;
        in_bands[band][stack] = not_taken_elsewhere(in_bands[band][stack], possible(is_its_cell));
        in_stacks[stack][band] = not_taken_elsewhere(in_stacks[stack][band], possible(turned(is_its_cell)));
    }
}

/// Working space for one group of grids.
pub(super) struct SlicedGrids<S: Simd> {
    digits: [Places<S>; 9],
    is_open: Cells<S>,
    /// The clues, and in the end the solutions.
    values: Slices<S>,
}

impl<S: Simd> SlicedGrids<S> {
    /// The grids of a group.
    pub const WIDTH: usize = BITS * S::u16s::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let no = S::u16s::splat(simd, 0);
        let nowhere = Places { triads: [[[[no; 3]; 3]; 3]; 2], is_placed: [[no; 3]; 3] };
        Self { digits: [nowhere; 9], is_open: [no; CELLS], values: [[no; CELLS]; 4] }
    }

    /// Deduces until few grids still change, and returns those that are solved.
    ///
    /// The answer is checked. A cell is closed only by a clue or a placement, and a digit has at most one of those in a
    /// box. So with all 81 closed, each digit has a cell of its own in every box. With an arrangement left in every
    /// chute, these lie in different rows and columns, and include its clues.
    #[inline(always)]
    pub fn solve(&mut self, simd: S, puzzles: &[LaneOfGrids]) -> S::u16s {
        let Self { digits, is_open, values } = self;
        slices::load(simd, values, puzzles);
        enter_clues(simd, digits, is_open, values);
        let no = S::u16s::splat(simd, 0);
        let mut is_unsolved = no;
        for sweep in 0_u32.. {
            if sweep >= SWEEPS_WITHOUT_NAKED_SINGLES && sweep.is_multiple_of(2) {
                find_naked_singles(simd, digits, is_open);
            }
            let mut has_changed = no;
            for places in digits.iter_mut() {
                narrow::<S, BAND>(simd, places, is_open);
                narrow::<S, STACK>(simd, places, is_open);
                has_changed |= place(simd, places, is_open);
            }
            is_unsolved = no;
            for &is_open in is_open.iter() {
                is_unsolved |= is_open;
            }
            if count::<S>(has_changed & is_unsolved) <= Self::WIDTH / 32 {
                break;
            }
        }
        for places in digits.iter() {
            for [first_box, ..] in places.triads.as_flattened() {
                is_unsolved |= !any(*first_box);
            }
        }
        !is_unsolved
    }

    /// Only those of the solved grids mean anything.
    #[inline(always)]
    pub fn write_solutions(&mut self, simd: S, solutions: &mut [LaneOfGrids]) {
        write_values(simd, &self.digits, &mut self.values);
        slices::store(simd, &mut self.values, solutions);
    }
}

/// The band and stack of each box.
#[inline(always)]
fn boxes() -> impl Iterator<Item = (usize, usize)> {
    (0..9).map(|bx| (bx / 3, bx % 3))
}

#[simd]
#[inline(never)]
fn enter_clues<S: Simd>(simd: S, digits: &mut [Places<S>; 9], is_open: &mut Cells<S>, clues: &Slices<S>) {
    let [ones, twos, fours, eights] = clues;
    for cell in 0..CELLS {
        is_open[cell] = !(ones[cell] | twos[cell] | fours[cell] | eights[cell]);
    }
    for (digit, places) in (1_u16..).zip(digits) {
        let bit = |place: u16| (digit >> place & 1).wrapping_neg();
        places.triads = [[[[S::u16s::splat(simd, !0); 3]; 3]; 3]; 2];
        for (band, stack) in boxes() {
            let is_clue = three!(row => three!(column => {
                let cell = cell(BAND, band, row, stack, column);
                !((ones[cell] ^ bit(0)) | (twos[cell] ^ bit(1)) | (fours[cell] ^ bit(2)) | (eights[cell] ^ bit(3)))
            }));
            places.confine(band, stack, is_clue);
            places.is_placed[band][stack] = any(possible(is_clue));
        }
    }
}

/// Takes from a digit the triads that have no open cell for it, and then those that no arrangement uses.
#[simd]
#[inline(never)]
fn narrow<S: Simd, const DIRECTION: usize>(_simd: S, places: &mut Places<S>, is_open: &Cells<S>) {
    let is_placed = if DIRECTION == BAND { places.is_placed } else { turned(places.is_placed) };
    for (chute, is_placed) in is_placed.iter().enumerate() {
        places.triads[DIRECTION][chute] = arranged(three!(bx => three!(line => {
            let crossing = places.triads[1 - DIRECTION][bx][chute];
            let has_cell = any(three!(place => is_open[cell(DIRECTION, chute, line, bx, place)] & crossing[place]));
            places.triads[DIRECTION][chute][bx][line] & (has_cell | is_placed[bx])
        })));
    }
}

/// Places a digit in the boxes where it has one row and one column left. Returns the grids in which that is news.
#[simd]
#[inline(never)]
fn place<S: Simd>(simd: S, places: &mut Places<S>, is_open: &mut Cells<S>) -> S::u16s {
    let mut has_changed = S::u16s::splat(simd, 0);
    for band in 0..3 {
        three!(stack => {
            let [rows, columns] = [places.triads[BAND][band][stack], places.triads[STACK][stack][band]];
            let is_placed = !(majority(rows) | majority(columns));
            has_changed |= is_placed ^ std::mem::replace(&mut places.is_placed[band][stack], is_placed);
            three!(row => three!(column => {
                is_open[cell(BAND, band, row, stack, column)] &= !(is_placed & rows[row] & columns[column]);
            }));
        });
    }
    has_changed
}

/// Confines a digit to an open cell that no other can take.
#[simd]
#[inline(never)]
fn find_naked_singles<S: Simd>(simd: S, digits: &mut [Places<S>; 9], is_open: &Cells<S>) {
    for (band, stack) in boxes() {
        let mut has_one = [[S::u16s::splat(simd, 0); 3]; 3];
        let mut is_single = three!(row => three!(column => is_open[cell(BAND, band, row, stack, column)]));
        for places in digits.iter() {
            let can_take = places.crossings(band, stack);
            three!(row => three!(column => {
                is_single[row][column] &= !(has_one[row][column] & can_take[row][column]);
                has_one[row][column] |= can_take[row][column];
            }));
        }
        for places in digits.iter_mut() {
            let can_take = places.crossings(band, stack);
            places.confine(
                band,
                stack,
                three!(row => three!(column => is_single[row][column] & can_take[row][column])),
            );
        }
    }
}

#[simd]
#[inline(never)]
fn write_values<S: Simd>(_simd: S, digits: &[Places<S>; 9], [ones, twos, fours, eights]: &mut Slices<S>) {
    for (band, stack) in boxes() {
        three!(row => three!(column => {
            let cell = cell(BAND, band, row, stack, column);
            let [[d1, d2, d3], [d4, d5, d6], [d7, d8, d9]] =
                three!(high => three!(low => digits[3 * high + low].crossings(band, stack)[row][column]));
            ones[cell] = d1 | d3 | d5 | d7 | d9;
            twos[cell] = d2 | d3 | d6 | d7;
            fours[cell] = d4 | d5 | d6 | d7;
            eights[cell] = d8 | d9;
        }));
    }
}
