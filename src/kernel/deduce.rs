//! Deduction in one box of a chute, without a branch.
//!
//! A digit is *forced* into a triad if it is the only candidate of a cell there, or has no other triad left in the
//! line or in the box. Three rules follow:
//!
//! 1. A forced digit leaves the other triads of that line and that box.
//! 2. A triad with three forced digits takes no other.
//! 3. A digit forced into two crossing triads goes in the cell that they share.
//!
//! A *sweep* applies the first two to the bands, and then all three to the stacks. Repeated until nothing changes,
//! sweeps find all naked and hidden singles, all locked candidates, and some triples.
//!
//! Each function takes or gives a set for each line of the box. `beside` is the same for the chute's other two boxes.

use fearless_simd::prelude::*;

use super::geometry::{Square, others, three};
use super::sets::{ALL_DIGITS, Sets, any};

/// The digits that each triad can still take.
#[inline(always)]
pub(super) fn possible<S: Simd, V: Sets<S>>(cells: Square<V>) -> [V; 3] {
    three!(line => any(cells[line]))
}

/// The digits that are the only candidate of a cell.
#[inline(always)]
pub(super) fn settled<S: Simd, V: Sets<S>>(cells: Square<V>) -> [V; 3] {
    three!(line => any(three!(place => cells[line][place].if_single())))
}

/// The complement of the forced digits, which saves a negation in most uses.
#[inline(always)]
pub(super) fn unforced<S: Simd, V: Sets<S>>(possible: [V; 3], beside: [[V; 3]; 2], settled: [V; 3]) -> [V; 3] {
    three!(line => {
        let [above, below] = others(&possible, line);
        (beside[0][line] | beside[1][line]) & (above | below) & !settled[line]
    })
}

/// The digits that rules 1 and 2 leave to each triad.
#[inline(always)]
pub(super) fn allowed<S: Simd, V: Sets<S>>(unforced: [V; 3], beside: [[V; 3]; 2]) -> [V; 3] {
    three!(line => {
        let [above, below] = others(&unforced, line);
        let forced = unforced[line] ^ ALL_DIGITS;
        let has_room = forced.without_lowest().without_lowest().if_empty();
        beside[0][line] & beside[1][line] & above & below & (forced | has_room)
    })
}

/// The digits that rule 3 leaves to the cell where two triads cross.
#[inline(always)]
pub(super) fn pinned<S: Simd, V: Sets<S>>(unforced: V, unforced_across: V) -> V {
    let pinned = (unforced ^ ALL_DIGITS) & !unforced_across;
    pinned | pinned.if_empty()
}
