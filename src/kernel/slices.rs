//! Moves the values of many grids into the bits of vectors, and back.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::transpose::{self, Cells, Grids, Padded};
use crate::classic::{CELLS, ClassicGrid};

pub(super) const BITS: usize = u16::BITS as usize;

/// The grids whose bits share a lane.
pub(super) type LaneOfGrids = [ClassicGrid; BITS];

/// The values of 128, 256 or 512 grids, with one bit of a vector for each grid. `slices[place][cell]` holds the bit of
/// weight `1 << place` of that cell's value. Grid `n` is bit `n % 16` of lane `n / 16`.
pub(super) type Slices<S> = [Cells<S>; 4];

/// It goes in three steps:
///
/// 1. The values of four grids, of four bits each, are packed into the 16 bits of one.
/// 2. Those are transposed, as for a batch. Each cell then has four vectors, with 16 values in each lane between them.
/// 3. The four vectors exchange bits, so that each has the same binary place of all 16.
#[simd]
#[inline(never)]
pub(super) fn load<S: Simd>(simd: S, slices: &mut Slices<S>, grids: &[LaneOfGrids]) {
    let mut packed: Grids = [Padded::ZERO; _];
    for (first, cells) in slices.iter_mut().enumerate() {
        for (packed, grids) in packed.iter_mut().zip(grids) {
            let [a, b, c, d] = [&grids[first], &grids[first + 4], &grids[first + 8], &grids[first + 12]];
            for cell in 0..CELLS {
                packed.0[cell] = u16::from_le_bytes([a.0[cell] | b.0[cell] << 4, c.0[cell] | d.0[cell] << 4]);
            }
        }
        transpose::load(simd, cells, &packed);
    }
    exchange::<S>(slices);
}

/// The steps of [`load`] in reverse. It leaves `slices` of no use.
#[simd]
#[inline(never)]
pub(super) fn store<S: Simd>(simd: S, slices: &mut Slices<S>, grids: &mut [LaneOfGrids]) {
    exchange::<S>(slices);
    let mut packed: Grids = [Padded::ZERO; _];
    for (first, cells) in slices.iter().enumerate() {
        transpose::store(simd, cells, &mut packed);
        for (packed, grids) in packed.iter().zip(grids.iter_mut()) {
            for cell in 0..CELLS {
                let [low, high] = packed.0[cell].to_le_bytes();
                grids[first].0[cell] = low % 16;
                grids[first + 4].0[cell] = low / 16;
                grids[first + 8].0[cell] = high % 16;
                grids[first + 12].0[cell] = high / 16;
            }
        }
    }
}

/// Transposes each square of four bits by four vectors.
#[inline(always)]
fn exchange<S: Simd>([a, b, c, d]: &mut Slices<S>) {
    for cell in 0..CELLS {
        let [ab, cd] = [swapped::<S>(a[cell], b[cell], 1, 0x5555), swapped::<S>(c[cell], d[cell], 1, 0x5555)];
        [a[cell], c[cell]] = swapped::<S>(ab[0], cd[0], 2, 0x3333);
        [b[cell], d[cell]] = swapped::<S>(ab[1], cd[1], 2, 0x3333);
    }
}

/// The bits of `b` that are in `mask` change places with those of `a` that are `distance` higher.
#[inline(always)]
fn swapped<S: Simd>(a: S::u16s, b: S::u16s, distance: u32, mask: u16) -> [S::u16s; 2] {
    let different = ((a >> distance) ^ b) & mask;
    [a ^ (different << distance), b ^ different]
}
