//! Many grids in 81 vectors: a vector for each cell, and a lane for each grid.
//!
//! The stages are loops over chutes, to keep the code of a round small. Unrolling them measured slower.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::deduce::{allowed, pinned, possible, settled, unforced};
use super::geometry::{BAND, STACK, Square, cell, others, three, triad_code, turned};
use super::search::{FEWEST_UNCHANGED, SWEEPS};
use super::sets::{ALL_DIGITS, Sets, all, any, odd};
use super::split::{Guess, points};
use super::transpose::{self, Cells, Grids};
use crate::classic::CELLS;

/// A set for each triad of one direction, by chute, box and line.
type Triads<S> = [Square<<S as Simd>::u16s>; 3];

/// As many grids as a vector has lanes: 8, 16 or 32. Lanes never exchange data, so the code reads as if it had one grid
/// and plain integers.
///
/// ```text
///                 lane 0    lane 1    lane 2
///                 grid 0    grid 1    grid 2
/// cells[0]      │  r1c1   │  r1c1   │  r1c1   │ ...     each entry is a cell's candidates, in 16 bits
/// cells[1]      │  r1c2   │  r1c2   │  r1c2   │ ...
///   ...
/// cells[80]     │  r9c9   │  r9c9   │  r9c9   │ ...
///
/// triads[direction][chute][box][line] has the same lanes. For example, the digits that a triad can take are
/// triads[BAND][0][1][2] = cells[21] | cells[22] | cells[23]        r3c4, r3c5 and r3c6 of every grid
/// ```
///
/// This is working space for one round. Between rounds the grids are kept in [`Grids`].
pub(super) struct Lanes<S: Simd> {
    cells: Cells<S>,
    triads: [Triads<S>; 2],
}

/// The [verdicts](super::search::Verdict) of a round, with a bit for each lane. The other lanes are still changing.
pub(super) struct Verdicts<S: Simd> {
    pub broken: u64,
    pub solved: u64,
    pub ready: u64,
    /// Only those of the lanes that are `ready` for a guess mean anything.
    pub guesses: Guess<S::u16s>,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u16s::splat(simd, 0);
        Self { cells: [zero; CELLS], triads: [[[[zero; 3]; 3]; 3]; 2] }
    }

    /// A round of the search, for as many of `grids` as there are lanes.
    #[inline(always)]
    pub fn round(&mut self, simd: S, grids: &mut Grids) -> Verdicts<S> {
        let Self { cells, triads } = self;
        transpose::load(simd, cells, grids);
        let [in_bands, _] = triads;
        for _ in 1..SWEEPS {
            sweep_bands(simd, cells, in_bands);
            sweep_stacks::<S, false>(simd, cells, in_bands);
        }
        sweep_bands(simd, cells, in_bands);
        let unchanged = sweep_stacks::<S, true>(simd, cells, in_bands);
        transpose::store(simd, cells, grids);

        let (broken, solved) = judge(simd, cells, triads);
        let ready = unchanged.simd_ge(FEWEST_UNCHANGED).to_bitmask() & !broken & !solved;
        let guesses = match ready {
            // No lane will read its guess, so any value will do.
            0 => Guess { rank: unchanged, digit: unchanged },
            _ => best_guesses::<S, BAND>(simd, cells, triads).or_better(best_guesses::<S, STACK>(simd, cells, triads)),
        };
        Verdicts { broken, solved, ready, guesses }
    }
}

#[inline(always)]
fn square<S: Simd>(cells: &Cells<S>, direction: usize, number: usize, bx: usize) -> Square<S::u16s> {
    three!(line => three!(place => cells[cell(direction, number, line, bx, place)]))
}

/// The digits that are not forced into each triad of one chute, by box and then line.
#[inline(always)]
fn unforced_in<S: Simd>(cells: &Cells<S>, direction: usize, number: usize) -> Square<S::u16s> {
    let sets = three!(bx => {
        let square = square::<S>(cells, direction, number, bx);
        (possible(square), settled(square))
    });
    let possible = three!(bx => sets[bx].0);
    three!(bx => unforced(possible[bx], others(&possible, bx), sets[bx].1))
}

/// The first half of a sweep. It leaves the unforced digits of the bands' triads in `in_bands`, for the second half.
#[simd]
fn sweep_bands<S: Simd>(_simd: S, cells: &mut Cells<S>, in_bands: &mut Triads<S>) {
    for (band, unforced) in in_bands.iter_mut().enumerate() {
        *unforced = unforced_in::<S>(cells, BAND, band);
        // This makes the compiler load the cells again. It would otherwise copy all 27 to the stack.
        let cells = black_box(&mut *cells);
        let unforced = *unforced;
        three!(bx => {
            let left = allowed(unforced[bx], others(&unforced, bx));
            three!(line => three!(place => cells[cell(BAND, band, line, bx, place)] &= left[line]))
        });
    }
}

/// The second half of a sweep. With `COUNTS`, it returns the number of cells that it left unchanged.
#[simd]
fn sweep_stacks<S: Simd, const COUNTS: bool>(simd: S, cells: &mut Cells<S>, in_bands: &Triads<S>) -> S::u16s {
    let mut unchanged = S::u16s::splat(simd, 0);
    for stack in 0..3 {
        let unforced = unforced_in::<S>(cells, STACK, stack);
        let cells = black_box(&mut *cells);
        three!(bx => {
            let left = allowed(unforced[bx], others(&unforced, bx));
            three!(line => three!(place => {
                let cell = &mut cells[cell(STACK, stack, line, bx, place)];
                let narrowed = *cell & left[line] & pinned(unforced[bx][line], in_bands[bx][stack][place]);
                if COUNTS {
                    unchanged -= (*cell ^ narrowed).if_empty();
                }
                *cell = narrowed;
            }))
        });
    }
    unchanged
}

/// Notes what each triad can take. Returns the lanes that are broken, and those that are solved.
#[simd]
fn judge<S: Simd>(simd: S, cells: &Cells<S>, triads: &mut [Triads<S>; 2]) -> (u64, u64) {
    let [mut everywhere, mut fewest] = [S::u16s::splat(simd, ALL_DIGITS); 2];
    let [in_bands, in_stacks] = triads;
    for (band, in_band) in in_bands.iter_mut().enumerate() {
        three!(stack => {
            let rows = square::<S>(cells, BAND, band, stack);
            in_band[stack] = possible(rows);
            in_stacks[stack][band] = possible(turned(rows));
            three!(row => fewest = fewest.min(rows[row][0].min(rows[row][1]).min(rows[row][2])));
            everywhere &= any(possible(rows));
        });
    }
    let mut checksum = S::u16s::splat(simd, 0);
    for &chute in triads.as_flattened() {
        everywhere &= all(possible(turned(chute)));
        three!(bx => checksum += chute[bx][0] + chute[bx][1] + chute[bx][2]);
    }
    let broken = (everywhere.simd_ne(ALL_DIGITS) | fewest.simd_eq(0)).to_bitmask();
    // A line's triads add up to `ALL_DIGITS` if each digit is in just one of them, and to more if any is in several.
    (broken, checksum.simd_eq(18 * ALL_DIGITS).to_bitmask() & !broken)
}

#[simd]
fn best_guesses<S: Simd, const DIRECTION: usize>(simd: S, cells: &Cells<S>, triads: &[Triads<S>; 2]) -> Guess<S::u16s> {
    let zero = S::u16s::splat(simd, 0);
    let crossing = &triads[1 - DIRECTION];
    let in_odd_triads = three!(bx => three!(line => odd(turned(crossing[bx])[line])));
    let mut best = Guess { rank: zero, digit: zero };
    for number in 0..3 {
        let points = three!(bx => {
            points(square::<S>(cells, 1 - DIRECTION, bx, number), crossing[bx][number], in_odd_triads[bx])
        });
        best =
            best.or_better(Guess::new(points, triads[DIRECTION][number], zero + triad_code(DIRECTION, number, 0, 0)));
    }
    best
}
