//! Finds the steps of any technique, with whichever engine has it.

use crate::model::{Budget, Candidate, Grid, Meter, OutOfTime, Position, Puzzle, Step, Technique};
use crate::proof::{Backing, Prover};
use crate::propagate::Reasoning;
use crate::rate;
use crate::technique::{self, Engine, Premise};

/// A step that may yet be dropped, and so has no reasons yet.
pub struct Found {
    pub step: Step,
    /// `None` unless it comes from the prover.
    backing: Option<Backing>,
}

impl Found {
    pub fn premises(&self) -> Vec<Premise> {
        self.backing.as_ref().map_or_else(|| technique::premises(&self.step), |backing| vec![backing.premise.clone()])
    }

    /// The candidates that it would strike too, had no earlier step done so.
    pub fn would_strike(&self) -> &[Candidate] {
        self.backing.as_ref().map_or(&[], |backing| &backing.would_strike)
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
        let unproved = |steps: Vec<Step>| steps.into_iter().map(|step| Found { step, backing: None }).collect();
        let proved = match technique::engine(technique, self.reasoning) {
            Engine::Patterns => return Ok(unproved(technique::plainest(technique, self.puzzle, position, limit))),
            Engine::Rater(kind) => return rate::forcing_steps(technique, kind, position, limit, meter).map(unproved),
            Engine::Clues if layout.is_standard() => return Ok(Vec::new()),
            Engine::Clues => self.prover(meter)?.direct(technique, position, limit, meter)?,
            Engine::Cases if technique == Technique::WhatIf && layout.constraints().is_empty() => return Ok(Vec::new()),
            // If singles are switched off, it would only repeat them in more words.
            Engine::Cases if has_single(position) => return Ok(Vec::new()),
            Engine::Cases => {
                // A setter who tests the way in has no use for assumptions inside assumptions.
                let may_nest = technique == Technique::CaseAnalysis && self.solution.is_some();
                self.prover(meter)?.by_cases(technique, position, all, may_nest, meter)?
            }
        };
        Ok(proved.into_iter().map(|(step, backing)| Found { step, backing: Some(backing) }).collect())
    }

    fn prover(&mut self, meter: &Meter) -> Result<&mut Prover, OutOfTime> {
        match &mut self.prover {
            Some(prover) => Ok(prover),
            none => Ok(none.insert(Prover::new(self.start, self.solution, meter)?)),
        }
    }

    /// The step with its reasons, for the position in which it is made. Inner chains take a search to spell out, so a
    /// nested chain goes without reasons if the time has run out.
    pub fn told(&mut self, Found { mut step, backing }: Found, position: &Position) -> Step {
        match (backing, &mut self.prover) {
            (Some(Backing { argument: Some(argument), .. }), Some(prover)) => {
                prover.tell(&mut step, &argument, position)
            }
            (None, _) if step.technique.is_forcing() && self.reasoning == Reasoning::Full => {
                let unlimited = Budget::new();
                let meter =
                    if step.technique == Technique::NestedForcingChain { self.meter } else { &unlimited.meter() };
                _ = self.prover(meter).and_then(|prover| prover.tell_chain(&mut step, position, meter));
            }
            _ => {}
        }
        step
    }

    /// The same for steps that follow each other from the start.
    pub fn told_in_turn(&mut self, path: Vec<Found>) -> Vec<Step> {
        let mut position = self.start.clone();
        let tell = |mut found: Found| {
            // A cell that a step narrows anyway loses all that the step's idea rules out.
            let is_in_its_cells = |more: &&Candidate| found.step.eliminations.iter().any(|own| own.cell == more.cell);
            let more = Vec::from_iter(found.would_strike().iter().filter(is_in_its_cells).copied());
            let Step { placements, eliminations, .. } = &mut found.step;
            eliminations.extend(more);
            // An earlier step may so have left this one nothing to do.
            eliminations.retain(|struck| position.candidates(struck.cell).contains(struck.digit));
            eliminations.sort_unstable();
            eliminations.dedup();
            let step = (!placements.is_empty() || !eliminations.is_empty()).then(|| self.told(found, &position))?;
            position.apply(&step);
            Some(step)
        };
        path.into_iter().filter_map(tell).collect()
    }
}

fn has_single(position: &Position) -> bool {
    [Technique::NakedSingle, Technique::HiddenSingle]
        .into_iter()
        .any(|single| technique::first(single, position).is_some())
}
