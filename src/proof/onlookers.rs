//! The cells that see several cells of a group from outside it. They lose a digit that those cells must hold.

use std::collections::BTreeMap;

use crate::model::bits::{ones, several};
use crate::model::{CellSet, DigitSet, Layout};

/// Cells that see the same part of a group.
pub struct Onlookers {
    /// That part, as a bit for each place in the group.
    pub places: u32,
    pub cells: Vec<usize>,
}

impl Onlookers {
    /// The group has at most 32 cells.
    pub fn of(layout: &Layout, group: &[usize]) -> Vec<Self> {
        let sets = layout.peer_sets();
        let mut by_places: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for cell in (sets.seeing_any(group.iter().copied()) - CellSet::from_iter(group.iter().copied())).iter() {
            let places = group.iter().rfold(0, |places, &own| places << 1 | u32::from(sets.peers[cell].contains(own)));
            if several(places) {
                by_places.entry(places).or_default().push(cell);
            }
        }
        by_places.into_iter().map(|(places, cells)| Self { places, cells }).collect()
    }

    /// The candidates that they share with the part that they see, but for the digits that are settled there.
    #[inline]
    pub fn open_digits(&self, group: &[usize], candidates: &[DigitSet]) -> DigitSet {
        let (mut open, mut settled) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in ones(self.places).map(|place| candidates[group[place]]) {
            open |= digits;
            settled |= digits - digits.if_several();
        }
        (open - settled) & self.cells.iter().map(|&cell| candidates[cell]).collect::<DigitSet>()
    }
}
