//! Subsets: k cells of a house and k digits that can only go with each other.
//!
//! If the cells have no other candidates, the subset is *naked*, and its digits leave the rest of the house. If the
//! digits have no other places, it is *hidden*, and its cells lose their other candidates. A naked pair is also known
//! as naked twins.

use super::cover;
use super::prelude::*;
use crate::model::DigitSet;

pub(super) struct NakedSubset {
    pub size: u8,
}

pub(super) struct HiddenSubset {
    pub size: u8,
}

named_pattern! {
    struct SubsetPattern {
        digits: field::Digits,
        house: field::House,
        candidates: field::Core,
    }
}

impl Definition for NakedSubset {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for house in grid.houses() {
            cover::find(&grid.digit_bits_by_place(house), self.size.into(), &mut |place_bits, digit_bits| {
                let cells = grid.cells_at(house, place_bits);
                let digits = DigitSet::from_bits(digit_bits);
                let strikes = grid.marks_in(grid.cells_of(house) - cells, digits);
                if strikes.is_empty() {
                    return ControlFlow::Continue(());
                }
                steps.strike(SubsetPattern { digits, house, candidates: grid.candidates(cells, digits) }, strikes)
            })?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = SubsetPattern::of(step);
        let house = notation.house(pattern.house);
        let cells = notation.all_of(&step.pattern.cells);
        let digits = notation.digits(pattern.digits);
        Argument::because(format!("in {house}, {cells} take only {digits}"))
            .so("no other cell there can hold these digits")
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::house(SubsetPattern::of(step).house)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

impl Definition for HiddenSubset {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let all_digits = grid.layout.digits();
        for house in grid.houses() {
            let places_by_digit: Vec<u32> = all_digits.iter().map(|digit| grid.place_bits(house, digit)).collect();
            cover::find(&places_by_digit, self.size.into(), &mut |digit_bits, place_bits| {
                let cells = grid.cells_at(house, place_bits);
                let digits = DigitSet::from_bits(digit_bits);
                let strikes = grid.marks_in(cells, all_digits - digits);
                if strikes.is_empty() {
                    return ControlFlow::Continue(());
                }
                steps.strike(SubsetPattern { digits, house, candidates: grid.candidates(cells, digits) }, strikes)
            })?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = SubsetPattern::of(step);
        let house = notation.house(pattern.house);
        let cells = notation.all_of(&step.pattern.cells);
        let digits = notation.digits(pattern.digits);
        Argument::because(format!("in {house}, {digits} fit only in {cells}")).so("these cells hold nothing else")
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::house(SubsetPattern::of(step).house)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}
