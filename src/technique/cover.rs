//! The search behind subsets, fish and almost locked sets: k sets that hold only k items between them, or a few more.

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
    let is_usable = |set: u32| several(set) & (set.count_ones() <= *items.end());
    let usable = sets.iter().enumerate().fold(0, |usable, (index, &set)| usable | u32::from(is_usable(set)) << index);
    extend(sets, &items, size, usable, (0, 0), report)
}

/// Adds `missing` more sets from `remaining` to those `chosen`, the highest first.
fn extend<B>(
    sets: &[u32],
    items: &RangeInclusive<u32>,
    missing: u32,
    remaining: u32,
    (chosen, union): (u32, u32),
    report: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if missing == 0 {
        return if union.count_ones() >= *items.start() { report(chosen, union) } else { ControlFlow::Continue(()) };
    }
    for highest in ones(remaining).skip(missing as usize - 1) {
        let wider = union | sets[highest];
        if wider.count_ones() <= *items.end() {
            extend(sets, items, missing - 1, remaining & ((1 << highest) - 1), (chosen | 1 << highest, wider), report)?;
        }
    }
    ControlFlow::Continue(())
}
