//! The techniques that only ratings name. No step is made of them, but a caller can put one into a step.

use super::prelude::*;

pub(super) struct RatedOnly;

impl Definition for RatedOnly {
    fn find(&self, _: &CandidateGrid, _: &mut StepBuilder) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let cells = notation.all_of(&step.pattern.cells);
        Argument::because(format!("{cells} form the pattern of a {}", step.technique.title()))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, _: &Step) -> Vec<Premise> {
        vec![Premise::WholeGrid]
    }
}
