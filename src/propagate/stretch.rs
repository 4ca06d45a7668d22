//! A sum over a stretch of cells that differ, where marker digits say which stretch it is: a sandwich, an X-sum.
//!
//! Each case divides the other digits between its stretch and the remaining cells. A cell keeps the digits
//! that are on its side in some division.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use super::subsets::{Division, Sides};
use crate::model::{Digit, DigitSet};
use crate::rule::Case;

/// A set of digits for each place of a line.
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
    let ([(first, _), (last, _)], digits) = (case.markers, case.digits);
    let outside = || (0..first).chain(case.stretch.end.max(last + 1)..line.len());
    let sides = |line: &[DigitSet]| Sides {
        inside: digits & line[case.stretch.clone()].iter().copied().collect::<DigitSet>(),
        outside: digits & outside().map(|place| line[place]).collect::<DigitSet>(),
    };
    let (mut possible, outside_count) = (sides(line), outside().count());
    if (possible.inside | possible.outside).len() < case.stretch.len() + outside_count {
        return;
    }
    // A digit that the line can do without counts as outside.
    let for_outside = possible.outside;
    if digits.len() > case.stretch.len() + outside_count {
        possible.outside = digits;
    }
    let fits = |inside: DigitSet| {
        line[case.stretch.clone()].iter().all(|&candidates| !(candidates & inside).is_empty())
            && (for_outside - inside).len() >= outside_count
            && outside().all(|place| !(line[place] & (digits - inside)).is_empty())
    };
    let Some(found) = Division::sides(possible, sides(unsupported), case.stretch.len(), case.total, fits) else {
        return;
    };
    case.markers.iter().for_each(|&(place, digit)| unsupported[place] -= digit);
    case.stretch.clone().for_each(|place| unsupported[place] -= found.inside);
    outside().for_each(|place| unsupported[place] -= found.outside);
}
