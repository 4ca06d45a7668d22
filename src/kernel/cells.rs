//! Many grids in 81 vectors: a vector for each cell, and a lane for each grid.
//!
//! The stages are small loops over boxes, and are never inlined. In larger pieces the compiler runs out of registers,
//! which measured up to a tenth slower.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::deduce::{allowed, arranged, forced, not_taken_elsewhere, pinned, possible, settled};
use super::geometry::{BAND, STACK, Square, cell, three, triad_code, turned};
use super::search::{FEWEST_UNCHANGED, SWEEPS};
use super::sets::{ALL_DIGITS, Sets, all, any, odd};
use super::split::{Guess, Guesses, points};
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
    guesses: Guesses<S::u16s>,
}

impl<S: Simd> Verdicts<S> {
    #[inline(always)]
    pub fn guesses_of(&self, lane: usize) -> Guesses<u16> {
        let Guesses { first, second } = &self.guesses;
        Guesses {
            first: Guess { rank: first.rank[lane], digit: first.digit[lane] },
            second: Guess { rank: second.rank[lane], digit: second.digit[lane] },
        }
    }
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
        for _ in 1..SWEEPS {
            sweep_bands(simd, cells, triads);
            sweep_stacks::<S, false>(simd, cells, triads);
        }
        sweep_bands(simd, cells, triads);
        let unchanged = sweep_stacks::<S, true>(simd, cells, triads);
        transpose::store(simd, cells, grids);

        let (broken, solved) = judge(simd, cells, triads);
        let ready = unchanged.simd_ge(FEWEST_UNCHANGED).to_bitmask() & !broken & !solved;
        let guesses = if ready == 0 {
            // No lane will read its guesses, so any values will do.
            let any = Guess { rank: unchanged, digit: unchanged };
            Guesses { first: any, second: any }
        } else {
            Guesses::new(best_guesses::<S, BAND>(simd, cells, triads), best_guesses::<S, STACK>(simd, cells, triads))
        };
        Verdicts { broken, solved, ready, guesses }
    }
}

#[inline(always)]
fn square<S: Simd>(cells: &Cells<S>, direction: usize, number: usize, bx: usize) -> Square<S::u16s> {
    three!(line => three!(place => cells[cell(direction, number, line, bx, place)]))
}

/// The first half of a sweep. It leaves in `triads` what the second half needs: the digits that are forced into the
/// bands' triads, and those that the stacks' can take.
#[simd]
#[inline(never)]
fn sweep_bands<S: Simd>(_simd: S, cells: &mut Cells<S>, [in_bands, in_stacks]: &mut [Triads<S>; 2]) {
    for (band, in_band) in in_bands.iter_mut().enumerate() {
        for (bx, in_box) in in_band.iter_mut().enumerate() {
            let rows = square::<S>(cells, BAND, band, bx);
            let [settled_in_rows, settled_in_columns] = settled(rows);
            *in_box = not_taken_elsewhere(possible(rows), settled_in_rows);
            in_stacks[bx][band] = settled_in_columns;
        }
    }
    arrange::<S>(in_bands);
    for (band, in_band) in in_bands.iter_mut().enumerate() {
        for (bx, in_box) in in_band.iter_mut().enumerate() {
            let forced = forced(*in_box);
            three!(line => {
                let left = allowed(in_box[line], forced[line]);
                three!(place => cells[cell(BAND, band, line, bx, place)] &= left)
            });
            *in_box = forced;
            let columns = square::<S>(cells, STACK, bx, band);
            in_stacks[bx][band] = not_taken_elsewhere(possible(columns), in_stacks[bx][band]);
        }
    }
}

/// The second half of a sweep. With `COUNTS`, it returns the number of cells that it left unchanged.
#[simd]
#[inline(never)]
fn sweep_stacks<S: Simd, const COUNTS: bool>(
    simd: S,
    cells: &mut Cells<S>,
    [forced_in_bands, in_stacks]: &mut [Triads<S>; 2],
) -> S::u16s {
    arrange::<S>(in_stacks);
    let mut unchanged = S::u16s::splat(simd, 0);
    for (stack, in_stack) in in_stacks.iter().enumerate() {
        for (bx, &in_box) in in_stack.iter().enumerate() {
            let forced = forced(in_box);
            three!(line => {
                let left = allowed(in_box[line], forced[line]);
                three!(place => {
                    let cell = &mut cells[cell(STACK, stack, line, bx, place)];
                    let narrowed = *cell & pinned(left, forced[line], forced_in_bands[bx][stack][place]);
                    if COUNTS {
                        unchanged -= (*cell ^ narrowed).if_empty();
                    }
                    *cell = narrowed;
                })
            });
        }
    }
    unchanged
}

#[inline(always)]
fn arrange<S: Simd>(triads: &mut Triads<S>) {
    for chute in triads {
        *chute = arranged(*chute);
    }
}

/// Notes what each triad can take. Returns the lanes that are broken, and those that are solved.
#[simd]
#[inline(never)]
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
#[inline(never)]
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
