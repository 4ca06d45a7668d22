//! Moves a batch between its two layouts: a grid at a time between rounds, and a cell at a time during them.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::interface::Marks;
use crate::classic::CELLS;

const MOST_LANES: usize = 32;
const BLOCK: usize = 8;

/// A value for each cell, padded and aligned to whole vectors of any width.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Padded(pub [u16; CELLS.next_multiple_of(MOST_LANES)]);

/// A batch between rounds. Each grid lies in one piece, where it is cheap to copy and to split. With grids `A`, `B`,
/// `C` and so on, and cells numbered from 0:
///
/// ```text
///           Grids                                    Cells
/// grids[0]  A0 A1 A2 ... A80      load →   cells[0]  A0 B0 C0 ...
/// grids[1]  B0 B1 B2 ... B80               cells[1]  A1 B1 C1 ...
/// grids[2]  C0 C1 C2 ... C80     ← store   cells[2]  A2 B2 C2 ...
/// ```
///
/// Shuffles are cheap only within a *block* of eight lanes (128 bits). So the transpose takes eight cells of eight
/// grids at a time, and a wider vector does two or four such squares side by side. The 81st cell is moved by itself.
pub(super) type Grids = [Padded; MOST_LANES];

/// A batch during a round, as [`Grids`] draws it.
pub(super) type Cells<S> = [<S as Simd>::u16s; CELLS];

impl Padded {
    pub const ZERO: Self = Self([0; _]);

    pub const fn new(values: &Marks) -> Self {
        let mut padded = Self::ZERO;
        *padded.marks_mut() = *values;
        padded
    }

    #[inline(always)]
    pub const fn marks(&self) -> &Marks {
        self.0.first_chunk().expect("padding only adds")
    }

    #[inline(always)]
    pub const fn marks_mut(&mut self) -> &mut Marks {
        self.0.first_chunk_mut().expect("padding only adds")
    }
}

#[simd]
#[inline(never)]
pub(super) fn load<S: Simd>(simd: S, cells: &mut Cells<S>, grids: &Grids) {
    for (run, cells) in cells.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut rows = [S::u16s::splat(simd, 0); BLOCK];
        for (row, vector) in rows.iter_mut().enumerate() {
            for (block, lanes) in vector.as_mut_slice().chunks_exact_mut(BLOCK).enumerate() {
                lanes.copy_from_slice(&grids[BLOCK * block + row].0[BLOCK * run..][..BLOCK]);
            }
        }
        *cells = transposed(simd, rows);
    }
    for (last, grid) in cells[CELLS - 1].as_mut_slice().iter_mut().zip(grids) {
        *last = grid.0[CELLS - 1];
    }
}

#[simd]
#[inline(never)]
pub(super) fn store<S: Simd>(simd: S, cells: &Cells<S>, grids: &mut Grids) {
    for (run, &cells) in cells.as_chunks::<BLOCK>().0.iter().enumerate() {
        for (row, vector) in transposed(simd, cells).iter().enumerate() {
            for (block, lanes) in vector.as_slice().chunks_exact(BLOCK).enumerate() {
                grids[BLOCK * block + row].0[BLOCK * run..][..BLOCK].copy_from_slice(lanes);
            }
        }
    }
    for (&last, grid) in cells[CELLS - 1].as_slice().iter().zip(grids) {
        grid.0[CELLS - 1] = last;
    }
}

/// Transposes each block of eight lanes, by interleaving the first four rows with the last four, three times over:
///
/// ```text
/// row 0 at first   A0 A1 A2 A3 A4 A5 A6 A7
/// after one        A0 E0 A1 E1 A2 E2 A3 E3
/// after two        A0 C0 E0 G0 A1 C1 E1 G1
/// after three      A0 B0 C0 D0 E0 F0 G0 H0
/// ```
#[inline(always)]
fn transposed<S: Simd>(simd: S, rows: [S::u16s; BLOCK]) -> [S::u16s; BLOCK] {
    interleaved(simd, interleaved(simd, interleaved(simd, rows)))
}

#[inline(always)]
fn interleaved<S: Simd>(simd: S, [a, b, c, d, e, f, g, h]: [S::u16s; BLOCK]) -> [S::u16s; BLOCK] {
    let [[a, b], [c, d], [e, f], [g, h]] = [zip(simd, a, e), zip(simd, b, f), zip(simd, c, g), zip(simd, d, h)];
    [a, b, c, d, e, f, g, h]
}

/// The lanes of `a` and `b` in turn, from the first half of each block and from the second. The library's own `zip`
/// crosses the blocks, which is slower. The compiler turns each `select` below into one instruction, or two with
/// AVX-512.
#[inline(always)]
fn zip<S: Simd>(simd: S, a: S::u16s, b: S::u16s) -> [S::u16s; 2] {
    const EACH_TWICE: [[u8; 16]; 4] = [[0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7]; 4];
    const PARITY: [[u16; 2]; MOST_LANES / 2] = [[0, 1]; _];
    let first = S::u8s::from_slice(simd, &EACH_TWICE.as_flattened()[..S::u8s::LEN]);
    let is_odd = S::u16s::from_slice(simd, &PARITY.as_flattened()[..S::u16s::LEN]).simd_eq(1);
    [
        is_odd.select(b.swizzle_dyn_within_blocks(first), a.swizzle_dyn_within_blocks(first)),
        is_odd.select(b.swizzle_dyn_within_blocks(first + 8), a.swizzle_dyn_within_blocks(first + 8)),
    ]
}
