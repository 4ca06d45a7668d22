//! Locked candidates. If every place for a digit in one house also lies in a second house, the digit is in their
//! overlap, and leaves the rest of the second. It is *pointing* if the first house is a box or region, else *claiming*.

use super::prelude::*;

#[derive(PartialEq)]
pub(super) enum Locked {
    Pointing,
    Claiming,
}

named_pattern! {
    struct LockedPattern {
        digit: field::Digits,
        /// The house that has the digit only in the overlap.
        source: field::House,
        /// The house that loses the digit outside the overlap.
        target: field::House,
        places: field::Core,
    }
}

impl Definition for Locked {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let starts_from_region = *self == Self::Pointing;
        for source in grid.houses().filter(|&house| grid.is_region(house) == starts_from_region) {
            for digit in grid.layout.digits() {
                let places = grid.places_in(source, digit);
                // With fewer than two places it is a single.
                let Some(second_place) = places.iter().nth(1) else { continue };
                for &target in grid.layout.houses_of(second_place) {
                    let in_target = grid.places_in(target, digit);
                    if places.is_within(in_target) && places != in_target {
                        let pattern = LockedPattern {
                            digit: digit.into(),
                            source,
                            target,
                            places: grid.candidates(places, digit),
                        };
                        steps.strike(pattern, grid.marks_in(in_target - places, digit))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = LockedPattern::of(step);
        let digit = notation.digits(pattern.digit);
        let source = notation.house(pattern.source);
        let target = notation.house(pattern.target);
        Argument::because(format!("every place for {digit} in {source} is in {target}"))
            .so(format!("the rest of {target} cannot hold it"))
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::house(LockedPattern::of(step).source)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        let pattern = LockedPattern::of(step);
        vec![Premise::PlacesIn { houses: vec![pattern.source], digits: pattern.digit }]
    }
}
