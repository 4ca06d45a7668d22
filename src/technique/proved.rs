//! The techniques that the prover finds and tells. Their steps bring their own words.
//!
//! The generator and the textbook solver use the deductions of ratings instead, which never change.

use super::definition::Engine;
use super::prelude::*;
use crate::model::{DigitSet, ReasonKind, StableOrder};
use crate::propagate::{Deductions, Reasoning};

pub(super) enum Proved {
    Constraint,
    InniesAndOuties,
    FromHouses,
    ByCases,
}

named_pattern! {
    struct DeductionPattern {
        cells: field::Cells,
    }
}

impl Definition for Proved {
    fn engine(&self, reasoning: Reasoning) -> Engine {
        match self {
            Self::Constraint | Self::InniesAndOuties if reasoning == Reasoning::Fixed => Engine::Patterns,
            Self::Constraint | Self::InniesAndOuties | Self::FromHouses => Engine::Clues,
            Self::ByCases => Engine::Cases,
        }
    }

    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let mut deductions = match self {
            Self::FromHouses | Self::ByCases => return ControlFlow::Continue(()),
            _ if grid.layout.constraints().is_empty() => return ControlFlow::Continue(()),
            Self::Constraint => Deductions::of_constraints(grid.layout, Reasoning::Fixed),
            Self::InniesAndOuties => Deductions::of_house_sums(grid.layout, Reasoning::Fixed),
        };
        let possible: Vec<DigitSet> = grid.position.possibilities().collect();
        let mut found = Vec::from_iter(deductions.find(&possible));
        found.order_by_key(|deduction| deduction.cells.iter().filter(|&&cell| grid.position.is_open(cell)).count());
        for deduction in found {
            let cells = deduction.cells.iter().map(|&cell| grid.layout.cells()[cell]).collect();
            steps.strike(DeductionPattern { cells }, deduction.strikes)?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        Argument::because(format!("the rules on {} allow no more", notation.all_of(&step.pattern.cells)))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        let constraint = step.pattern.constraint.and_then(|index| Some((index, layout.constraints().get(index)?)));
        let assumed = step.reasons.iter().filter(|reason| reason.kind == ReasonKind::Assumption && reason.depth == 1);
        match (self, constraint) {
            (Self::ByCases, _) => Whereabouts::around(assumed.flat_map(|reason| reason.cells.iter().copied()), layout),
            (_, Some((index, constraint))) if !constraint.is_global() => Whereabouts::Constraint(index),
            _ if step.pattern.houses.is_empty() => Whereabouts::around_first_move(step, layout),
            _ => Whereabouts::Houses(step.pattern.houses.clone()),
        }
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}
