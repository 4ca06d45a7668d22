//! A sum over a stretch of a house, where marker digits say which stretch it is: a sandwich, an X-sum.
//!
//! Each case divides the house's other digits between its stretch and the remaining cells. A cell keeps the digits
//! that are on its side in some division.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use super::subsets::{Division, Sides};
use crate::model::{Digit, DigitSet};
use crate::rule::Case;

/// A set of digits for each place of a house.
type Line = [DigitSet; Digit::MAX as usize];

pub(super) struct Stretch {
    pub cells: Vec<usize>,
    pub cases: Vec<Case>,
}

impl Propagator for Stretch {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    #[inline(always)]
    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let mut line: Line = [DigitSet::EMPTY; _];
        line.iter_mut().zip(&self.cells).for_each(|(digits, &cell)| *digits = board.get(cell));
        let mut unsupported = line;
        for case in &self.cases {
            if case.markers.iter().all(|&(place, digit)| line[place].contains(digit)) {
                support(case, &line[..self.cells.len()], &mut unsupported);
            }
        }
        self.cells.iter().zip(unsupported).try_for_each(|(&cell, digits)| board.strike(cell, digits))
    }
}

/// Takes what one case allows out of `unsupported`.
#[inline(always)]
fn support(case: &Case, line: &[DigitSet], unsupported: &mut Line) {
    let [(first, first_marker), (last, last_marker)] = case.markers;
    let digits = DigitSet::up_to(line.len()) - first_marker - last_marker;
    let outside = || (0..first).chain(case.stretch.end.max(last + 1)..line.len());
    let sides = |line: &[DigitSet]| Sides {
        inside: digits & line[case.stretch.clone()].iter().copied().collect::<DigitSet>(),
        outside: digits & outside().map(|place| line[place]).collect::<DigitSet>(),
    };
    let possible = sides(line);
    if possible.inside | possible.outside != digits {
        return;
    }
    let fits = |inside: DigitSet| {
        line[case.stretch.clone()].iter().all(|&candidates| !(candidates & inside).is_empty())
            && outside().all(|place| !(line[place] & (digits - inside)).is_empty())
    };
    let Some(found) = Division::sides(possible, sides(unsupported), case.stretch.len(), case.total, fits) else {
        return;
    };
    case.markers.iter().for_each(|&(place, digit)| unsupported[place] -= digit);
    case.stretch.clone().for_each(|place| unsupported[place] -= found.inside);
    outside().for_each(|place| unsupported[place] -= found.outside);
}
