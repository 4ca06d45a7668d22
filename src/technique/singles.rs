//! Singles. The last open cell of a house takes the digit that it lacks (full house), a cell with one candidate takes
//! that (naked), and a digit with one place in a house goes there (hidden).

use std::ops::ControlFlow;

use super::sketch::Report;
use crate::model::{Candidate, Cell, Digit, DigitSet, Pattern, Position, Step, Technique};

pub(super) fn full_house(position: &Position, report: Report) -> ControlFlow<()> {
    for (number, house) in position.layout().houses().iter().enumerate() {
        let mut open = house.indices().iter().zip(house.cells()).filter(|&(&index, _)| position.is_open(index));
        if let (Some((&index, &cell)), None) = (open.next(), open.next())
            && let Some(digit) = position.marks()[index].single()
        {
            report(single(Technique::FullHouse, cell, digit, vec![number]))?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn naked(position: &Position, report: Report) -> ControlFlow<()> {
    for (&cell, candidates) in position.layout().cells().iter().zip(position.marks()) {
        if let Some(digit) = candidates.single() {
            report(single(Technique::NakedSingle, cell, digit, Vec::new()))?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn hidden(position: &Position, report: Report) -> ControlFlow<()> {
    for (number, house) in position.layout().houses().iter().enumerate() {
        let candidates = || house.indices().iter().map(|&cell| position.marks()[cell]);
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in candidates() {
            twice |= once & digits;
            once |= digits;
        }
        for digit in once - twice {
            if let Some(place) = candidates().position(|digits| digits.contains(digit)) {
                report(single(Technique::HiddenSingle, house.cells()[place], digit, vec![number]))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn single(technique: Technique, cell: Cell, digit: Digit, houses: Vec<usize>) -> Step {
    let pattern = Pattern { houses, cells: vec![cell], digits: digit.into(), ..Pattern::default() };
    Step { technique, placements: vec![Candidate { cell, digit }], eliminations: Vec::new(), pattern }
}
