//! BUG+1. If every open cell had two candidates and every digit two places in each house, any solution would have a
//! twin that takes the other candidate everywhere: a *bivalue universal grave*. So if just one candidate keeps a proper
//! puzzle from that state, it is true.

use super::prelude::*;
use crate::model::{CellSet, Mark};

pub(super) struct BugPlusOne;

named_pattern! {
    struct BugPattern {
        digit: field::Digits,
        /// The one candidate that is too many.
        extra: field::Extra,
    }
}

impl Definition for BugPlusOne {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let mut not_bivalue = grid.cells().filter(|&cell| !grid.marks[cell].is_empty() && !grid.marks[cell].is_pair());
        if let (Some(cell), None) = (not_bivalue.next(), not_bivalue.next())
            && grid.marks[cell].len() == 3
            && let Some(digit) = grid.marks[cell].iter().find(|&digit| has_two_places_each(grid, Mark { cell, digit }))
        {
            let pattern = BugPattern { digit: digit.into(), extra: grid.candidates(CellSet::of(cell), digit) };
            steps.place(pattern, Mark { cell, digit })?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let digit = notation.digits(BugPattern::of(step).digit);
        let cell = notation.all_of(&step.pattern.cells);
        Argument::because(format!(
            "without the {digit} in {cell}, every open cell would have two candidates and every digit two places in \
             each house, which never leaves exactly one solution"
        ))
        .so(format!("{cell} is {digit}"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::around_first_move(step, layout)
    }

    fn premises(&self, _: &Step) -> Vec<Premise> {
        vec![Premise::WholeGrid]
    }
}

/// Whether, `without` one candidate, each digit that a house lacks has exactly two places there.
fn has_two_places_each(grid: &CandidateGrid, without: Mark) -> bool {
    grid.layout.digits().iter().all(|digit| {
        let left_out = if digit == without.digit { CellSet::of(without.cell) } else { CellSet::EMPTY };
        let places_by_house = grid.houses().map(|house| grid.places_in(house, digit));
        places_by_house.filter(|places| !places.is_empty()).all(|places| (places - left_out).len() == 2)
    })
}
