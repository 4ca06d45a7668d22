//! What each technique has to supply.

use std::ops::ControlFlow;

use super::builder::StepBuilder;
use super::candidate_grid::CandidateGrid;
use super::premise::Premise;
use super::whereabouts::Whereabouts;
use crate::model::{Candidate, Layout, Step, Technique};
use crate::notation::{Notation, sentence};
use crate::propagate::Reasoning;

/// How the steps of a technique are found and explained.
///
/// The methods that take a step must not panic on any step, because a caller may have altered its public fields.
pub(super) trait Definition {
    /// Hands each pattern that it finds to `steps`, and stops when that breaks.
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()>;

    /// Why the step is true, and what follows.
    fn argument(&self, step: &Step, notation: &Notation) -> Argument;

    /// Where the gentlest hint tells the player to look.
    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts;

    /// What the step rests on. An explanation drops the eliminations that no premise needs, so a premise that is left
    /// out here leaves a gap in it.
    fn premises(&self, step: &Step) -> Vec<Premise>;

    /// The sets of cells that the step's chain passes through, if the written chain should name each one whole.
    fn chained_sets(&self, _step: &Step) -> Vec<Vec<Candidate>> {
        Vec::new()
    }

    /// Who searches for it. Only [`Engine::Patterns`] calls [`Definition::find`].
    fn engine(&self, _reasoning: Reasoning) -> Engine {
        Engine::Patterns
    }

    /// Up to `limit` steps, the plainest first. Most finders meet them in that order.
    fn plainest(&self, technique: Technique, grid: &CandidateGrid, limit: usize) -> Vec<Step> {
        self.first_found(technique, grid, limit)
    }

    /// Up to `limit` steps, in the order in which [`Definition::find`] meets them.
    fn first_found(&self, technique: Technique, grid: &CandidateGrid, limit: usize) -> Vec<Step> {
        let mut steps = StepBuilder::new(technique, grid.layout, limit);
        _ = self.find(grid, &mut steps);
        steps.finish()
    }
}

/// What finds the steps of a technique.
#[derive(Clone, Copy)]
pub(crate) enum Engine {
    /// Its own finder.
    Patterns,
    Rater(Forcing),
    /// The prover, from one clue or house.
    Clues,
    /// The prover, from assumptions.
    Cases,
}

/// The kinds of forcing chain, which the rater searches for.
#[derive(Clone, Copy)]
pub(crate) enum Forcing {
    Linear,
    Nishio,
    Multiple,
    Dynamic,
    Nested,
}

/// The two halves of a step's sentence, each as a clause with no capital and no full stop.
pub(super) struct Argument {
    pub reason: String,
    consequence: Option<String>,
}

impl Argument {
    /// A reason whose consequence goes without saying, unless [`Argument::so`] adds it.
    pub fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), consequence: None }
    }

    pub fn so(self, consequence: impl Into<String>) -> Self {
        Self { consequence: Some(consequence.into()), ..self }
    }

    pub fn sentence(&self) -> String {
        sentence(&self.reason, self.consequence.clone())
    }
}
