//! The parts of the grid that the deductions are about.
//!
//! A *chute* is three boxes in a line: one of the three bands, or one of the three stacks. It has three *lines* (rows
//! or columns), and a line shares three cells, a *triad*, with each box:
//!
//! ```text
//!            box 0     box 1     box 2
//! line 0   │ . . . │ . . . │ . . . │
//! line 1   │ . . . │ 0 1 2 │ . . . │    the triad at line 1, box 1, and its three places
//! line 2   │ . . . │ . . . │ . . . │
//! ```
//!
//! A digit takes one triad in each line and one in each box, and a triad takes three digits. Every cell lies in one
//! triad of a band and one of a stack, which *cross* there.
//!
//! ```text
//!              stack 0   stack 1   stack 2
//!            │ . . . │ . . s │ . . . │    b: the triad of band 0 at line 1, box 1
//! band 0     │ . . . │ b b x │ . . . │    s: the triad of stack 1 at line 2, box 0
//!            │ . . . │ . . s │ . . . │    x: the cell where they cross
//! ```
//!
//! `box` is a keyword, so the code calls a box's number within its chute `bx`.

use crate::classic::CELLS;

/// The cells of one box, by line and then place.
pub(super) type Square<V> = [[V; 3]; 3];

/// Whether a chute is a band or a stack.
pub(super) const BAND: usize = 0;
pub(super) const STACK: usize = 1;

/// The cell at `place` in the triad at `line` and `bx` of the chute `number`.
#[inline(always)]
pub(super) const fn cell(direction: usize, number: usize, line: usize, bx: usize, place: usize) -> usize {
    let across = 3 * number + line;
    let along = 3 * bx + place;
    if direction == BAND { 9 * across + along } else { 9 * along + across }
}

/// The other two of three things.
#[inline(always)]
pub(super) fn others<T: Copy>(three: &[T; 3], one: usize) -> [T; 2] {
    [three[(one + 1) % 3], three[(one + 2) % 3]]
}

/// The array of `$body` for 0, 1 and 2. Unlike a loop or a closure, this is sure to leave constant indices, so that
/// small arrays of vectors can live in registers.
macro_rules! three {
    ($i:ident => $body:expr) => {
        [
            {
                let $i = 0;
                $body
            },
            {
                let $i = 1;
                $body
            },
            {
                let $i = 2;
                $body
            },
        ]
    };
}
pub(super) use three;

/// Swaps the two indices. For the cells of a box, this turns its rows into its columns.
#[inline(always)]
pub(super) fn turned<V: Copy>(square: Square<V>) -> Square<V> {
    three!(line => three!(place => square[place][line]))
}

/// A number for each of the 54 triads. Its seven bits are `d nn ll bb`: the direction, the chute's number, the line and
/// the box. So the triads of one line differ only in the lowest two.
pub(super) const fn triad_code(direction: usize, number: usize, line: usize, bx: usize) -> u16 {
    (direction << 6 | number << 4 | line << 2 | bx) as u16
}

/// For each direction, the code of the triad of each cell.
pub(super) const TRIAD_CODES: [[u16; CELLS]; 2] = {
    let mut codes = [[0; CELLS]; 2];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell / 9, cell % 9);
        codes[BAND][cell] = triad_code(BAND, row / 3, row % 3, column / 3);
        codes[STACK][cell] = triad_code(STACK, column / 3, column % 3, row / 3);
        cell += 1;
    }
    codes
};
