//! Finds the steps of any technique, with whichever engine has it.

use crate::model::{Grid, Meter, OutOfTime, Position, Puzzle, Step, Technique};
use crate::proof::{Argument, Prover, Untold};
use crate::propagate::Reasoning;
use crate::rate;
use crate::technique::{self, Engine, Premise};

/// A step that may yet be dropped, and so has no reasons yet.
pub struct Found {
    pub step: Step,
    /// What its prover says that it rests on, and how it would tell it.
    proved: Option<(Premise, Option<Argument>)>,
}

impl Found {
    pub fn premises(&self) -> Vec<Premise> {
        self.proved.as_ref().map_or_else(|| technique::premises(&self.step), |(premise, _)| vec![premise.clone()])
    }
}

/// It serves one question, whose positions each follow from the one before.
pub struct Finder<'a> {
    puzzle: &'a Puzzle,
    /// Its only one, unless it is a draft.
    solution: Option<&'a Grid>,
    start: &'a Position,
    reasoning: Reasoning,
    meter: &'a Meter<'a>,
    /// Classic puzzles mostly do without.
    prover: Option<Prover>,
}

impl<'a> Finder<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        solution: Option<&'a Grid>,
        start: &'a Position,
        reasoning: Reasoning,
        meter: &'a Meter<'a>,
    ) -> Self {
        Self { puzzle, solution, start, reasoning, meter, prover: None }
    }

    /// The plainest step of one technique, or `all` of its steps.
    pub fn steps(&mut self, technique: Technique, position: &Position, all: bool) -> Result<Vec<Found>, OutOfTime> {
        self.meter.check()?;
        let (limit, meter, layout) = (if all { usize::MAX } else { 1 }, self.meter, position.layout());
        let unproved = |steps: Vec<Step>| steps.into_iter().map(|step| Found { step, proved: None }).collect();
        let proved = match technique::engine(technique, self.reasoning) {
            Engine::Patterns => return Ok(unproved(technique::plainest(technique, self.puzzle, position, limit))),
            Engine::Rater(kind) => return rate::forcing_steps(technique, kind, position, limit, meter).map(unproved),
            Engine::Clues if layout.is_standard() => return Ok(Vec::new()),
            Engine::Clues => self.prover()?.direct(technique, position, limit, meter)?,
            Engine::Cases if technique == Technique::WhatIf && layout.constraints().is_empty() => return Ok(Vec::new()),
            Engine::Cases => {
                // A setter who tests the way in has no use for assumptions inside assumptions.
                let may_nest = technique == Technique::CaseAnalysis && self.solution.is_some();
                self.prover()?.by_cases(technique, position, all, may_nest, meter)?
            }
        };
        Ok(proved
            .into_iter()
            .map(|Untold { step, premise, argument }| Found { step, proved: Some((premise, argument)) })
            .collect())
    }

    fn prover(&mut self) -> Result<&mut Prover, OutOfTime> {
        match &mut self.prover {
            Some(prover) => Ok(prover),
            none => Ok(none.insert(Prover::new(self.start, self.solution, self.meter)?)),
        }
    }

    /// The step with its reasons, for the position in which it is made. A forcing chain goes without if the time has
    /// run out.
    pub fn told(&mut self, Found { mut step, proved }: Found, position: &Position) -> Step {
        let meter = self.meter;
        match (proved, &mut self.prover) {
            (Some((_, Some(argument))), Some(prover)) => prover.tell(&mut step, &argument, position),
            (None, _) if step.technique.is_forcing() && self.reasoning == Reasoning::Full => {
                _ = self.prover().and_then(|prover| prover.tell_chain(&mut step, position, meter));
            }
            _ => {}
        }
        step
    }

    /// The same for steps that follow each other from the start.
    pub fn told_in_turn(&mut self, path: Vec<Found>) -> Vec<Step> {
        let mut position = self.start.clone();
        let tell = |found| {
            let step = self.told(found, &position);
            position.apply(&step);
            step
        };
        path.into_iter().map(tell).collect()
    }
}
