//! Deduction in a chute, without a branch.
//!
//! A digit takes one triad in each line of a chute and one in each box, which allows six *arrangements*. It is *forced*
//! into a triad if it has no other left in that box. There are four rules:
//!
//! 1. The only candidate of a cell leaves the other triads of its box.
//! 2. A digit leaves a triad that none of its remaining arrangements uses.
//! 3. A triad with three forced digits takes no other.
//! 4. A digit forced into two crossing triads goes in the cell that they share.
//!
//! A *sweep* applies the first three to the bands, and then all four to the stacks. Repeated until nothing changes,
//! sweeps find all naked and hidden singles, all locked candidates, and some triples.

use fearless_simd::prelude::*;

use super::geometry::{Square, others, three, turned};
use super::sets::{Sets, any};

/// The digits that each triad of a box can still take.
#[inline(always)]
pub(super) fn possible<S: Simd, V: Sets<S>>(cells: Square<V>) -> [V; 3] {
    three!(line => any(cells[line]))
}

/// The digits that are the only candidate of a cell, for each row of a box and for each column. A sweep looks for
/// them only at its start. A second look, before the stacks, costs more than it finds.
#[inline(always)]
pub(super) fn settled<S: Simd, V: Sets<S>>(rows: Square<V>) -> [[V; 3]; 2] {
    let singles = three!(row => three!(column => rows[row][column].if_single()));
    [possible(singles), possible(turned(singles))]
}

/// Rule 1: what the triads of a box can take, if each is `taken` by some digits.
#[inline(always)]
pub(super) fn not_taken_elsewhere<S: Simd, V: Sets<S>>(possible: [V; 3], taken: [V; 3]) -> [V; 3] {
    three!(line => {
        let [above, below] = others(&taken, line);
        possible[line] & !(above | below)
    })
}

/// Rule 2: what the triads of a chute can take, by box and then line. Three arrangements go down from box to box, and
/// three go up. Every triad lies in one of each:
///
/// ```text
///             down              up
/// line 0   │ 0 │ 2 │ 1 │    │ 0 │ 1 │ 2 │
/// line 1   │ 1 │ 0 │ 2 │    │ 1 │ 2 │ 0 │
/// line 2   │ 2 │ 1 │ 0 │    │ 2 │ 0 │ 1 │
/// ```
#[inline(always)]
pub(super) fn arranged<S: Simd, V: Sets<S>>([first, middle, last]: Square<V>) -> Square<V> {
    let down = three!(line => first[line] & middle[(line + 1) % 3] & last[(line + 2) % 3]);
    let up = three!(line => first[line] & middle[(line + 2) % 3] & last[(line + 1) % 3]);
    three!(bx => three!(line => down[(line + 2 * bx) % 3] | up[(line + bx) % 3]))
}

/// The digits that are forced into each triad of a box.
#[inline(always)]
pub(super) fn forced<S: Simd, V: Sets<S>>(possible: [V; 3]) -> [V; 3] {
    not_taken_elsewhere(possible, possible)
}

/// Rule 3: what a triad can take.
#[inline(always)]
pub(super) fn allowed<S: Simd, V: Sets<S>>(possible: V, forced: V) -> V {
    let has_room = forced.without_lowest().without_lowest().simd_eq(0);
    has_room.select(possible, forced)
}

/// Rule 4: which of the `allowed` digits the cell can take where two triads cross.
#[inline(always)]
pub(super) fn pinned<S: Simd, V: Sets<S>>(allowed: V, forced: V, forced_across: V) -> V {
    let pinned = forced & forced_across;
    pinned.simd_eq(0).select(allowed, pinned)
}
