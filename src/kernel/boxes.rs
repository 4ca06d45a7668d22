//! One grid in nine vectors: a vector for each cell of a box, and a lane for each box.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x8, u16x16, u64x4};

use super::deduce::{allowed, arranged, forced, not_taken_elsewhere, pinned, possible, settled};
use super::geometry::{BAND, STACK, Square, TRIAD_CODES, cell, three, turned};
use super::interface::Marks;
use super::search::{FEWEST_UNCHANGED, SWEEPS, Verdict};
use super::sets::{ALL_DIGITS, Sets, all, any, majority, odd};
use super::split::{Guess, GuessRule, Guesses, points};
use crate::classic::CELLS;

/// A set of digits for each box, in the order that [`Boxes`] draws.
type Vector<S> = u16x16<S>;

/// For each direction, the lanes of the first box of each chute.
const IS_FIRST_BOX: [[u16; 16]; 2] =
    [[!0, 0, 0, 0, !0, 0, 0, 0, !0, 0, 0, 0, 0, 0, 0, 0], [!0, !0, !0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]];
/// One lane for each of the nine boxes.
const IS_NO_REPEAT: [u16; 16] = [!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0];

/// For each direction, the code of the triad that each lane of each vector lies in.
static CODES: [Square<[u16; 16]>; 2] = [spread(&TRIAD_CODES[BAND]), spread(&TRIAD_CODES[STACK])];

/// The cell that each lane of each vector stands for.
static CELL_AT: Square<[u16; 16]> = three!(row => three!(column => {
    lanes(three!(band => three!(bx => cell(BAND, band, row, bx, column) as u16)))
}));

const fn lanes([[a, b, c], [d, e, f], [g, h, i]]: Square<u16>) -> [u16; 16] {
    [a, b, c, a, d, e, f, d, g, h, i, g, a, b, c, a]
}

/// Puts a value of each cell into its vector and lanes.
const fn spread(values: &[u16; CELLS]) -> Square<[u16; 16]> {
    three!(row => three!(column => lanes(three!(band => three!(bx => values[cell(BAND, band, row, bx, column)])))))
}

/// Gives each box the set of the one that is so many places on in its chute.
#[inline(always)]
fn rotated<S: Simd>(sets: Vector<S>, direction: usize, by: usize) -> Vector<S> {
    let simd = sets.token();
    if direction == BAND {
        const BY_ONE: [u8; 16] = [2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11];
        const BY_TWO: [u8; 16] = [4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13];
        sets.swizzle_dyn_within_blocks(u8x32::block_splat(if by == 1 { BY_ONE } else { BY_TWO }.simd_into(simd)))
    } else {
        let [a, b, c, _]: [u64; 4] = sets.bitcast::<u64x4<S>>().into();
        u64x4::simd_from(simd, if by == 1 { [b, c, a, b] } else { [c, a, b, c] }).bitcast()
    }
}

/// The sets of each box, and then those of its two neighbours in its chute.
#[inline(always)]
fn along<S: Simd, const N: usize>(sets: [Vector<S>; N], direction: usize) -> [[Vector<S>; N]; 3] {
    let mut boxes = [sets; 3];
    for (i, &set) in sets.iter().enumerate() {
        boxes[1][i] = rotated(set, direction, 1);
        boxes[2][i] = rotated(set, direction, 2);
    }
    boxes
}

/// Applies the first three rules to the chutes of one direction. Returns the digits that each triad is allowed, and
/// those that are forced into it.
#[inline(always)]
fn deduced<S: Simd>(cells: Square<Vector<S>>, settled: [Vector<S>; 3], direction: usize) -> [[Vector<S>; 3]; 2] {
    let [possible, ..] = arranged(along(not_taken_elsewhere(possible(cells), settled), direction));
    let forced = forced(possible);
    [three!(line => allowed(possible[line], forced[line])), forced]
}

/// One grid. The vector at `[row][column]` holds the cell at that row and column of every box, so one operation does
/// the same thing in all nine boxes. Here `[0][0]` holds the capital letters, and `[1][2]` the small ones:
///
/// ```text
///  A . . │ B . . │ C . .
///  . . a │ . . b │ . . c
///  . . . │ . . . │ . . .      lane     0 1 2 3 │ 4 5 6 7 │ 8 9 10 11 │ 12 13 14 15
/// ───────┼───────┼───────     [0][0]   A B C A │ D E F D │ G H I  G  │ A  B  C  A
///  D . . │ E . . │ F . .      [1][2]   a b c a │ d e f d │ g h i  g  │ a  b  c  a
///  . . d │ . . e │ . . f               band 0    band 1    band 2      band 0 again
///  . . . │ . . . │ . . .
/// ───────┼───────┼───────
///  G . . │ H . . │ I . .
///  . . g │ . . h │ . . i
///  . . . │ . . . │ . . .
/// ```
///
/// Nine boxes leave seven lanes spare. These repeat real boxes, so hardly any operation has to mask them off.
///
/// A triad of a band is the three vectors `[row][..]`, and a triad of a stack is `[..][column]`. A box meets its
/// neighbours by a shuffle: within each group of four lanes for a band, and of whole groups for a stack.
#[derive(Clone, Copy)]
pub(super) struct Boxes<S: Simd>(Square<Vector<S>>);

impl<S: Simd> Boxes<S> {
    #[inline(always)]
    pub fn new(simd: S, marks: &Marks) -> Self {
        // Eight cells of a row hold the same column of all three boxes, and a shuffle picks those out.
        const PICKS: [u8; 16] = [0, 1, 6, 7, 12, 13, 0, 1, 0, 1, 6, 7, 12, 13, 0, 1];
        let is_even_band = (Vector::from_fn(simd, |lane| lane as u16) & 4).simd_eq(0);
        Self(three!(row => three!(column => {
            let [a, b, c] = three!(band => u16x8::from_slice(simd, &marks[27 * band + 9 * row + column / 2..][..8]));
            let picks = u8x32::block_splat(PICKS.simd_into(simd)) + if column == 0 { 0 } else { 2 };
            let even = a.combine(c);
            let odd = b.combine(a);
            is_even_band.select(even.swizzle_dyn_within_blocks(picks), odd.swizzle_dyn_within_blocks(picks))
        })))
    }

    /// Calls `on_change` with each cell that differs from what it was `before`, and with its set.
    #[inline(always)]
    pub fn report_changes(&self, before: &Self, mut on_change: impl FnMut(usize, u16)) {
        // Twelve lanes of each of the nine vectors fit into 128 bits, so one loop can visit all changes.
        let mut changed = 0_u128;
        three!(row => three!(column => {
            let lanes = self.0[row][column].simd_ne(before.0[row][column]).to_bitmask() & 0b0111_0111_0111;
            changed |= u128::from(lanes) << (12 * (3 * row + column));
        }));
        let sets: Square<[u16; 16]> = three!(row => three!(column => self.0[row][column].into()));
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize;
            let vector = bit / 12;
            let lane = bit % 12;
            on_change(CELL_AT.as_flattened()[vector][lane].into(), sets.as_flattened()[vector][lane]);
            changed &= changed - 1;
        }
    }

    #[inline(always)]
    pub fn marks(&self) -> Marks {
        let mut marks = [0; CELLS];
        for band in 0..3 {
            three!(row => three!(bx => three!(column => {
                marks[cell(BAND, band, row, bx, column)] = self.0[row][column][4 * band + bx];
            })));
        }
        marks
    }

    /// A round of the search. It skips the sweeps that could not change its verdict.
    #[inline(always)]
    pub fn round(&mut self, rule: GuessRule) -> Verdict {
        let mut checksum = self.checksum();
        let mut sweeps = 0;
        let is_ready = loop {
            let unchanged = self.sweep();
            sweeps += 1;
            if self.has_empty_cell() {
                return Verdict::Broken;
            }
            let before = checksum;
            checksum = self.checksum();
            if before.simd_eq(checksum).all_true() {
                break true;
            } else if sweeps == SWEEPS {
                break (unchanged & Vector::simd_from(unchanged.token(), IS_NO_REPEAT)).reduce_sum()
                    >= FEWEST_UNCHANGED;
            }
        };
        self.judge(is_ready.then_some(rule))
    }

    /// Sweeps until nothing changes, and returns true. If a sweep empties a cell, it undoes that one and returns false.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        loop {
            let before = *self;
            self.sweep();
            if self.has_empty_cell() {
                *self = before;
                return false;
            }
            if before.checksum().simd_eq(self.checksum()).all_true() {
                return true;
            }
        }
    }

    /// Returns the number of cells in each box that the pass over the stacks left unchanged.
    #[inline(always)]
    fn sweep(&mut self) -> Vector<S> {
        let [settled_in_rows, settled_in_columns] = settled(self.0);
        let [left, in_rows] = deduced(self.0, settled_in_rows, BAND);
        let rows = three!(row => three!(column => self.0[row][column] & left[row]));
        let [left, in_columns] = deduced(turned(rows), settled_in_columns, STACK);
        let mut unchanged = Vector::splat(left[0].token(), 0);
        self.0 = three!(row => three!(column => {
            let narrowed = rows[row][column] & pinned(left[column], in_columns[column], in_rows[row]);
            // The mask is -1 for an unchanged cell.
            unchanged -= (rows[row][column] ^ narrowed).if_empty();
            narrowed
        }));
        unchanged
    }

    /// The sum of each box's sets. They only shrink, so an unchanged checksum means an unchanged box.
    #[inline(always)]
    fn checksum(&self) -> Vector<S> {
        let [a, b, c] = three!(row => self.0[row][0] + self.0[row][1] + self.0[row][2]);
        a + b + c
    }

    #[inline(always)]
    fn has_empty_cell(&self) -> bool {
        let [a, b, c] = three!(row => self.0[row][0].min(self.0[row][1]).min(self.0[row][2]));
        a.min(b).min(c).simd_eq(0).any_true()
    }

    /// The verdict on a grid that has no empty cell. It is ready for a guess only if there is a `rule` to guess by.
    #[inline(always)]
    pub fn judge(&self, rule: Option<GuessRule>) -> Verdict {
        let triads = [along(possible(self.0), BAND), along(possible(turned(self.0)), STACK)];
        let lines = |direction: usize| turned(triads[direction]);
        let rows = lines(BAND);
        let columns = lines(STACK);
        let everywhere = any(triads[BAND][0]) & all(three!(line => any(rows[line]) & any(columns[line])));
        if everywhere.simd_ne(ALL_DIGITS).any_true() {
            Verdict::Broken
        } else if any(three!(line => majority(rows[line]) | majority(columns[line]))).simd_eq(0).all_true() {
            Verdict::Solved
        } else if let Some(rule) = rule {
            let [in_bands, in_stacks] = [self.guess(&triads, BAND, rule), self.guess(&triads, STACK, rule)];
            let [first, second] =
                if in_bands.rank > in_stacks.rank { [in_bands, in_stacks] } else { [in_stacks, in_bands] };
            Verdict::ReadyToGuess(Guesses { first, second })
        } else {
            Verdict::StillChanging
        }
    }

    /// The best guess in the chutes of one direction.
    #[inline(always)]
    fn guess(&self, triads: &[Square<Vector<S>>; 2], direction: usize, rule: GuessRule) -> Guess<u16> {
        let simd = self.0[0][0].token();
        let crossing = triads[1 - direction];
        let cells = if direction == BAND { turned(self.0) } else { self.0 };
        let points = points(cells, crossing[0], three!(line => odd(turned(crossing)[line])));
        let chutes = Vector::simd_from(simd, CODES[direction][0][0]);
        let mut guesses = Guess::new(along(points, direction), triads[direction], chutes);
        if rule == GuessRule::Tightest {
            let [a, b, c] = triads[direction][0];
            let [[own], [next], [last]] = along([a.count_ones() + b.count_ones() + c.count_ones()], direction);
            guesses = guesses.ranked_by_fewest(own + next + last);
        }
        // The other lanes of a chute have its boxes in a rotated order, and would name the wrong triad.
        let ranks = guesses.rank & Vector::simd_from(simd, IS_FIRST_BOX[direction]);
        let rank = ranks.reduce_max();
        Guess { rank, digit: guesses.digit[ranks.simd_eq(rank).to_bitmask().trailing_zeros() as usize % 16] }
    }

    /// Makes the guess, and returns its alternative.
    #[inline(always)]
    pub fn split(&mut self, guess: Guess<u16>) -> Self {
        let simd = self.0[0][0].token();
        let codes = &CODES[guess.direction()];
        Self(three!(row => three!(column => {
            let [right, wrong] = guess.split(self.0[row][column], Vector::simd_from(simd, codes[row][column]));
            self.0[row][column] = right;
            wrong
        })))
    }
}
