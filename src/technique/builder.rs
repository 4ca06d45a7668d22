//! Turns what a finder finds into steps.

use std::ops::ControlFlow;

use super::field::NamedPattern;
use crate::model::{Layout, Mark, Step, Technique};

/// Collects the steps of one technique. Its methods break when it has enough, so a finder calls them with `?`.
pub(super) struct StepBuilder<'a> {
    technique: Technique,
    layout: &'a Layout,
    limit: usize,
    steps: Vec<Step>,
}

impl<'a> StepBuilder<'a> {
    pub fn new(technique: Technique, layout: &'a Layout, limit: usize) -> Self {
        Self { technique, layout, limit, steps: Vec::new() }
    }

    /// Adds a step that strikes these candidates, unless there are none.
    pub fn strike(&mut self, pattern: impl NamedPattern, mut strikes: Vec<Mark>) -> ControlFlow<()> {
        if strikes.is_empty() {
            return ControlFlow::Continue(());
        }
        strikes.sort_unstable();
        strikes.dedup();
        let eliminations = strikes.into_iter().map(|mark| self.layout.candidate(mark)).collect();
        let pattern = pattern.into_pattern();
        self.add(Step::new(self.technique, Vec::new(), eliminations, pattern))
    }

    /// Adds a step that places a digit.
    pub fn place(&mut self, pattern: impl NamedPattern, mark: Mark) -> ControlFlow<()> {
        let placements = vec![self.layout.candidate(mark)];
        let pattern = pattern.into_pattern();
        self.add(Step::new(self.technique, placements, Vec::new(), pattern))
    }

    pub fn finish(self) -> Vec<Step> {
        self.steps
    }

    fn add(&mut self, step: Step) -> ControlFlow<()> {
        self.steps.push(step);
        if self.steps.len() < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
