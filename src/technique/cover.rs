//! The search behind subsets, fish and almost locked sets: k sets that hold only k items between them, or a few more.
//!
//! For a naked subset, the sets are the cells of a house and the items are their digits. For a fish, the sets are lines
//! and the items are a digit's places in them. A set is the bits of its items.

use std::ops::{ControlFlow, RangeInclusive};

use crate::model::bits::{ones, several};

/// Reports each choice of `size` of the `sets` whose union has `size` items, as the bits of the chosen sets and the
/// bits of their union. A set of fewer than two items is a single, and is left out. The choices come in ascending order
/// as numbers, which ratings depend on.
pub(crate) fn find<B>(sets: &[u32], size: u32, report: &mut impl FnMut(u32, u32) -> ControlFlow<B>) -> ControlFlow<B> {
    find_loose(sets, size, size..=size, report)
}

/// The same, for unions with any of these numbers of `items`.
pub(super) fn find_loose<B>(
    sets: &[u32],
    size: u32,
    items: RangeInclusive<u32>,
    report: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut usable = 0;
    for (index, &set) in sets.iter().enumerate() {
        let is_usable = several(set) & (set.count_ones() <= *items.end());
        usable |= u32::from(is_usable) << index;
    }
    extend(sets, &items, size, usable, Choice { sets: 0, union: 0 }, report)
}

/// The bits of the sets that are chosen so far, and the bits of their items.
#[derive(Clone, Copy)]
struct Choice {
    sets: u32,
    union: u32,
}

/// Adds `missing` more sets from `remaining` to a choice. It picks the highest of them here, and the lower ones by
/// recursion.
fn extend<B>(
    sets: &[u32],
    items: &RangeInclusive<u32>,
    missing: u32,
    remaining: u32,
    choice: Choice,
    report: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if missing == 0 {
        let has_enough_items = choice.union.count_ones() >= *items.start();
        return if has_enough_items { report(choice.sets, choice.union) } else { ControlFlow::Continue(()) };
    }
    // The lowest few cannot be the highest, since the other missing sets must lie below it.
    for highest in ones(remaining).skip(missing as usize - 1) {
        let wider = Choice { sets: choice.sets | 1 << highest, union: choice.union | sets[highest] };
        if wider.union.count_ones() <= *items.end() {
            let lower = remaining & ((1 << highest) - 1);
            extend(sets, items, missing - 1, lower, wider, report)?;
        }
    }
    ControlFlow::Continue(())
}
