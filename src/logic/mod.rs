//! Hints and explanations: the easiest step, once or until the grid is full.

mod finder;
mod moment;
mod outdone;
mod prune;

use std::collections::HashSet;

use finder::{Finder, Found};
use outdone::is_outdone;
use prune::{Keep, prune};

use crate::diagnose::Mistakes;
use crate::model::{
    Budget, Grid, Meter, NoAnswer, OutOfTime, Outcome, Position, Puzzle, StableOrder, Step, Technique, budget_setters,
};
use crate::propagate::Reasoning;
use crate::solve::Solver;

/// What to tell a player who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The player has gone wrong, and no step would help.
    Mistakes(Mistakes),
    /// What can be done next. It is never empty.
    Steps(Vec<Step>),
    /// None of the techniques applies.
    NoStep,
    /// The grid is full, and right.
    Finished,
}

/// The way from a position to the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it starts. [`Position::apply`] replays the steps.
    pub start: Position,
    /// Whether that is where the player stands. It is not if the player has made a mistake.
    pub starts_from_progress: bool,
    /// Each holds once those before it are made.
    pub steps: Vec<Step>,
    /// Why there are no more.
    pub ending: Ending,
}

/// How an [`Explanation`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// None of the techniques applies.
    NoStep,
    /// The time ran out, or the work was cancelled.
    OutOfTime,
}

impl Explanation {
    /// The step at this index, with the position before it.
    pub fn step(&self, index: usize) -> Option<(Position, &Step)> {
        let (step, mut position) = (self.steps.get(index)?, self.start.clone());
        self.steps[..index].iter().for_each(|earlier| position.apply(earlier));
        Some((position, step))
    }

    /// How often each technique is used, the easiest first.
    pub fn summary(&self) -> Vec<(Technique, usize)> {
        let mut counts: Vec<(Technique, usize)> = Vec::new();
        for step in &self.steps {
            match counts.iter_mut().find(|(technique, _)| *technique == step.technique) {
                Some((_, count)) => *count += 1,
                None => counts.push((step.technique, 1)),
            }
        }
        counts.order_by_key(|(technique, _)| {
            Technique::LADDER.iter().position(|rung| rung == technique).unwrap_or(usize::MAX)
        });
        counts
    }
}

/// Gives hints and explanations, for puzzles with exactly one solution and for [drafts](Tutor::draft).
///
/// ```
/// use ninefold::{Hint, Notation, Puzzle, Tutor};
///
/// let puzzle: Puzzle = ".2.4...3....4...".parse()?;
/// let Ok(Hint::Steps(steps)) = Tutor::new().hint(&puzzle, None) else { panic!("no hint") };
/// assert_eq!(Notation::new(puzzle.layout()).sentence(&steps[0]), "r1c1 is the only place for 3 in box 1.");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Tutor {
    ladder: Vec<Technique>,
    reasoning: Reasoning,
    takes_drafts: bool,
    to_digit: bool,
    budget: Budget,
}

impl Default for Tutor {
    fn default() -> Self {
        Self {
            ladder: Technique::LADDER.to_vec(),
            reasoning: Reasoning::Full,
            takes_drafts: false,
            to_digit: false,
            budget: Budget::default(),
        }
    }
}

impl Tutor {
    /// A tutor that knows all of [`Technique::LADDER`], and has no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_budget(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// The generator judges by [`Reasoning::Fixed`], so seeds rest on the steps that a tutor then takes and keeps.
    pub(crate) fn reasoning(mut self, reasoning: Reasoning) -> Self {
        self.reasoning = reasoning;
        self
    }

    /// Uses only these techniques, and prefers them in this order.
    pub fn techniques(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        self.ladder = techniques.into_iter().collect();
        self
    }

    /// Also takes a puzzle with several solutions. Each step then holds in all of them, and none argues from uniqueness.
    pub fn draft(mut self, draft: bool) -> Self {
        self.takes_drafts = draft;
        self
    }

    /// Makes a [hint](Tutor::hint) go on to a placement even for a player who has struck candidates.
    pub fn to_digit(mut self, to_digit: bool) -> Self {
        self.to_digit = to_digit;
        self
    }

    budget_setters! {
        /// Gives up on a question after this much time.
        budget
    }

    /// The easiest step from a player's `progress`, or from the clues.
    ///
    /// A player who has struck no candidate may have no way to record one. The steps then lead to a placement, and
    /// strike only what it needs. If none can be reached, or not in time, there is just the first step.
    pub fn hint(&self, puzzle: &Puzzle, progress: Option<&Position>) -> Result<Hint, NoAnswer> {
        self.answer(puzzle, progress, |start, finder| {
            let (mut position, mut path) = (start.clone(), Vec::<Found>::new());
            while path
                .last()
                .is_none_or(|found| found.step.placements.is_empty() && (self.to_digit || !start.has_marks()))
            {
                match self.easiest(&position, false, finder).map(|mut found| found.pop()) {
                    Ok(Some(found)) => {
                        position.apply(&found.step);
                        path.push(found);
                    }
                    Err(OutOfTime) if path.is_empty() => return Err(OutOfTime),
                    Ok(None) | Err(OutOfTime) => {
                        path.truncate(1);
                        break;
                    }
                }
            }
            Ok(finder.told_in_turn(prune(puzzle.layout(), path, Keep::NeededEliminations)))
        })
    }

    /// Enough steps of the easiest technique that applies to cover every move that it offers. Each holds by itself.
    pub fn all_hints(&self, puzzle: &Puzzle, progress: Option<&Position>) -> Result<Hint, NoAnswer> {
        self.answer(puzzle, progress, |position, finder| {
            let (mut steps, mut covered) = (self.easiest(position, true, finder)?, HashSet::new());
            steps.retain(|Found { step, .. }| {
                step.placements.iter().chain(&step.eliminations).filter(|&&made| covered.insert(made)).count() > 0
            });
            Ok(steps.into_iter().map(|found| finder.told(found, position)).collect())
        })
    }

    /// The whole way to the solution, without the steps that turn out to lead nowhere. It starts from a player's
    /// `progress` if that is free of mistakes, and otherwise from the clues.
    pub fn explain(&self, puzzle: &Puzzle, progress: Option<&Position>) -> Result<Explanation, NoAnswer> {
        let meter = self.budget.meter();
        let solver = Solver::within(&meter);
        let solution = self.solution(solver.solve(puzzle))?;
        let is_sound = |&position: &&Position| match &solution {
            Some(solution) => Mistakes::find(position, solution).is_empty(),
            None => solver.solve(&position.as_puzzle()) != Outcome::NoSolution,
        };
        let sound = own_progress(puzzle, progress).filter(is_sound);
        let start = sound.cloned().unwrap_or_else(|| Position::new(puzzle));
        let mut finder = Finder::new(puzzle, solution.as_ref(), &start, self.reasoning, &meter);
        let (mut position, mut path) = (start.clone(), Vec::new());
        let ending = loop {
            match self.easiest(&position, false, &mut finder).map(|mut found| found.pop()) {
                Ok(Some(found)) => {
                    position.apply(&found.step);
                    path.push(found);
                }
                _ if position.is_full() => break Ending::Solved,
                Ok(None) => break Ending::NoStep,
                Err(OutOfTime) => break Ending::OutOfTime,
            }
        };
        if ending == Ending::Solved {
            path = prune(puzzle.layout(), path, Keep::WholeSteps);
        }
        let steps = finder.told_in_turn(path);
        Ok(Explanation { start, starts_from_progress: sound.is_some(), steps, ending })
    }

    /// The only solution, or `None` for a draft with several.
    fn solution(&self, outcome: Outcome) -> Result<Option<Grid>, NoAnswer> {
        match outcome.into_only_solution() {
            Err(NoAnswer::Multiple) if self.takes_drafts => Ok(None),
            solved => solved.map(Some),
        }
    }

    /// Looks for steps only if the puzzle is proper, the player is right so far, and there is something left to do.
    fn answer(
        &self,
        puzzle: &Puzzle,
        progress: Option<&Position>,
        find: impl FnOnce(&Position, &mut Finder) -> Result<Vec<Step>, OutOfTime>,
    ) -> Result<Hint, NoAnswer> {
        let (meter, progress) = (self.budget.meter(), own_progress(puzzle, progress));
        let solver = Solver::within(&meter);
        let outcome = solver.solve(puzzle);
        if let Some(mistakes) =
            Mistakes::of(puzzle, progress, &outcome, &solver).filter(|mistakes| !mistakes.is_empty())
        {
            return Ok(Hint::Mistakes(mistakes));
        }
        let solution = self.solution(outcome)?;
        let position = progress.cloned().unwrap_or_else(|| Position::new(puzzle));
        if solution.is_none() && progress.is_some() {
            // No one entry need be to blame if a draft's entries leave it without a solution.
            self.solution(solver.solve(&position.as_puzzle()))?;
        }
        if position.is_full() {
            return Ok(Hint::Finished);
        }
        let steps = find(&position, &mut Finder::new(puzzle, solution.as_ref(), &position, self.reasoning, &meter))?;
        Ok(if steps.is_empty() { Hint::NoStep } else { Hint::Steps(steps) })
    }

    /// The plainest step of the first technique that has any, or `all` of its steps.
    fn easiest(&self, position: &Position, all: bool, finder: &mut Finder) -> Result<Vec<Found>, OutOfTime> {
        let has_last_resort = self.ladder.contains(&Technique::CaseAnalysis);
        for &technique in self.ladder.iter().filter(|_| !position.is_full()) {
            if technique.assumes_uniqueness() && self.takes_drafts
                || has_last_resort && is_outdone(technique, position, self.takes_drafts)
            {
                continue;
            }
            let steps = finder.steps(technique, position, all)?;
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        Ok(Vec::new())
    }
}

/// The plainest step of one technique, or `all` of its steps, in any position.
pub(crate) fn steps_of(
    technique: Technique,
    puzzle: &Puzzle,
    position: &Position,
    all: bool,
    meter: &Meter,
) -> Result<Vec<Step>, OutOfTime> {
    let mut finder = Finder::new(puzzle, None, position, Reasoning::Full, meter);
    Ok(finder.steps(technique, position, all)?.into_iter().map(|found| finder.told(found, position)).collect())
}

/// Progress on some other grid says nothing about this puzzle.
fn own_progress<'a>(puzzle: &Puzzle, progress: Option<&'a Position>) -> Option<&'a Position> {
    progress.filter(|position| position.layout() == puzzle.layout())
}
