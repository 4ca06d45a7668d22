//! Forcing chains: suppose something, and follow it. The rater searches for them and fills in their pattern, since a
//! rating needs the same search. This file only explains them.
//!
//! A supposition is false if it leads to its own opposite, or to a candidate that is both true and false. And if every
//! one of some cases leads to the same conclusion, that is true. The cases are a candidate being true or false, the
//! candidates of a cell, or the places for a digit in a house.

use super::definition::{Engine, Forcing};
use super::prelude::*;
use crate::notation::{cells_of, digits_of};
use crate::propagate::Reasoning;

named_pattern! {
    pub(crate) struct ForcingPattern {
        digits: field::Digits,
        /// The house whose places for a digit are the cases, if there is one. The houses of the links follow it.
        case_house: field::Houses,
        /// What the branches start from.
        assumed: field::Core,
        /// The candidate that turns out both true and false, if there is one.
        contradiction: field::Contradiction,
        found_true: field::On,
        found_false: field::Off,
        branches: field::Branches,
    }
}

impl Definition for Forcing {
    fn find(&self, _: &CandidateGrid, _: &mut StepBuilder) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn engine(&self, _: Reasoning) -> Engine {
        Engine::Rater(*self)
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = ForcingPattern::of(step);
        let is_placement = !step.placements.is_empty();
        let moves = if is_placement { &step.placements } else { &step.eliminations };
        let conclusion = notation.claim(moves, is_placement);
        let supposing = format!("supposing that {}", notation.claim(moves, !is_placement));
        if let [clash] = pattern.contradiction[..] {
            let cell = notation.cell(clash.cell);
            let digit = notation.digit(clash.digit);
            return Argument::because(format!("{supposing}, {cell} must be {digit} and also cannot be")).so(conclusion);
        }
        if pattern.branches.len() == 1 {
            return Argument::because(format!("{supposing} leads to the opposite")).so(conclusion);
        }
        let cases = match pattern.assumed[..] {
            [only] => format!("whether or not {}", notation.claim(&[only], true)),
            [first, second, ..] if first.cell == second.cell => {
                format!("whichever digit {} takes", notation.cell(first.cell))
            }
            _ => {
                let house = notation.house(pattern.case_house.first().copied().unwrap_or(field::MISSING));
                format!("wherever {} goes in {house}", notation.digits(digits_of(&pattern.assumed)))
            }
        };
        Argument::because(format!("{cases}, it follows that {conclusion}"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::around(cells_of(&ForcingPattern::of(step).assumed), layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        match self {
            Self::Linear | Self::Nishio => Premise::strong_links_of(step),
            Self::Multiple | Self::Dynamic => {
                // A further candidate beside those assumed would be a case that no branch covers.
                let mut premises = Premise::strong_links_of(step);
                premises.push(Premise::RivalsOf(ForcingPattern::of(step).assumed));
                premises
            }
            // Its pattern does not hold the inner patterns and chains.
            Self::Nested => vec![Premise::WholeGrid],
        }
    }
}
