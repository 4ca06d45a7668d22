//! Sandwiches, lunchboxes and X-sums as the cases that a person would go through.

use std::ops::Range;

use crate::model::{Digit, DigitSet};

/// One way to meet a `Rule::Stretch`. Places count along its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// The digits that mark out the stretch, with their places. Where one is enough, it is given twice.
    pub markers: [(usize, Digit); 2],
    /// The places whose digits are added. No marker is among them.
    pub stretch: Range<usize>,
    pub total: u32,
    /// Those that the cells without a marker can hold.
    pub digits: DigitSet,
}

pub fn sandwich(size: usize, total: u32) -> Vec<Case> {
    between(size, [0, size - 1], total).collect()
}

pub fn lunchbox(size: usize, length: usize, total: u32) -> Vec<Case> {
    let crusts = (length - 1..size).flat_map(|high| (0..=high + 1 - length).map(move |low| [low, high]));
    crusts.flat_map(|crusts| between(length, crusts, total)).collect()
}

/// The cases for a line whose lowest and highest digit have these indices.
fn between(length: usize, crusts: [usize; 2], total: u32) -> impl Iterator<Item = Case> {
    let ([lowest, highest], digits) =
        (crusts.map(Digit::from_index), DigitSet::up_to(crusts[1]) - DigitSet::up_to(crusts[0] + 1));
    let ends = (0..length).flat_map(|last| (0..last).map(move |first| (first, last)));
    let cases = ends.flat_map(move |(first, last)| {
        [[(first, lowest), (last, highest)], [(first, highest), (last, lowest)]].map(|markers| Case {
            markers,
            stretch: first + 1..last,
            total,
            digits,
        })
    });
    cases.filter(Case::is_within_reach)
}

pub fn x_sum(size: usize, sum: u32) -> Vec<Case> {
    let case = |length: usize| {
        let (first, total) = (Digit::from_index(length - 1), sum.checked_sub(length as u32)?);
        Some(Case { markers: [(0, first); 2], stretch: 1..length, total, digits: DigitSet::up_to(size) - first })
    };
    (1..=size).filter_map(case).filter(Case::is_within_reach).collect()
}

impl Case {
    /// Whether the stretch is neither too short nor too long for its total.
    fn is_within_reach(&self) -> bool {
        let free = || {
            (1..=Digit::MAX)
                .filter_map(Digit::new)
                .filter(|&digit| self.digits.contains(digit))
                .map(|digit| u32::from(digit.get()))
        };
        (free().take(self.stretch.len()).sum()..=free().rev().take(self.stretch.len()).sum()).contains(&self.total)
    }
}
