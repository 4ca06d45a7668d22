//! Sandwiches and X-sums as the cases that a person would go through.

use std::ops::Range;

use crate::model::Digit;

/// One way to meet a `Rule::Stretch`. Places count along its house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// The digits that mark out the stretch, with their places. Where one is enough, it is given twice.
    pub markers: [(usize, Digit); 2],
    /// The places whose digits are added. No marker is among them.
    pub stretch: Range<usize>,
    pub total: u32,
}

pub fn sandwich(size: usize, total: u32) -> Vec<Case> {
    let (lowest, highest) = (Digit::from_index(0), Digit::from_index(size - 1));
    let ends = (0..size).flat_map(|last| (0..last).map(move |first| (first, last)));
    let cases = ends.flat_map(|(first, last)| {
        [[(first, lowest), (last, highest)], [(first, highest), (last, lowest)]].map(|markers| Case {
            markers,
            stretch: first + 1..last,
            total,
        })
    });
    cases.filter(|case| case.is_within_reach(size)).collect()
}

pub fn x_sum(size: usize, sum: u32) -> Vec<Case> {
    let case = |length: usize| {
        let total = sum.checked_sub(length as u32)?;
        Some(Case { markers: [(0, Digit::from_index(length - 1)); 2], stretch: 1..length, total })
    };
    (1..=size).filter_map(case).filter(|case| case.is_within_reach(size)).collect()
}

impl Case {
    /// Whether the stretch is neither too short nor too long for its total.
    fn is_within_reach(&self, size: usize) -> bool {
        let is_free = |digit: &u32| self.markers.iter().all(|(_, marker)| *digit != u32::from(marker.get()));
        let (free, length) = ((1..=size as u32).filter(is_free), self.stretch.len());
        (free.clone().take(length).sum()..=free.rev().take(length).sum()).contains(&self.total)
    }
}
