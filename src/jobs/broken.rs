//! The job `broken`.

use serde::{Deserialize, Serialize};

use super::error::RequestError;
use super::job::{Job, Reply};
use crate::format::Record;
use crate::model::{Budget, Cell, DigitSet, Grid, Meter, Puzzle, Status};
use crate::notation::Notation;
use crate::propagate::{Deductions, Reasoning};
use crate::rule;

/// Finds the constraints that the clues and a player's digits break. It looks at one constraint at a time and solves
/// nothing, so it is quick enough for every keystroke and gives nothing away.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BrokenRequest {}

/// What [`BrokenRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BrokenAnswer {
    /// In the order of the constraints. One that is broken in several places is listed for each.
    pub broken: Vec<Broken>,
}

/// A constraint that cannot be met with the digits that are on it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Broken {
    /// Its name and place.
    pub text: String,
    /// The digits that are to blame.
    pub cells: Vec<Cell>,
}

impl Job for BrokenRequest {
    type Answer = BrokenAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<BrokenAnswer>, RequestError> {
        let (notation, meter) = (record.notation(), budget.meter());
        let digits = record.progress.as_ref().map_or(record.puzzle.clues(), |position| position.placed());
        let broken = broken_constraints(&record.puzzle, digits, &notation, &meter).collect();
        let status = if meter.check_clock().is_ok() { Status::Read } else { Status::GaveUp };
        Ok(Reply { status, answer: BrokenAnswer { broken } })
    }
}

/// It ends early if the time runs out.
pub(super) fn broken_constraints<'a>(
    puzzle: &'a Puzzle,
    digits: &'a Grid,
    notation: &'a Notation,
    meter: &'a Meter,
) -> impl Iterator<Item = Broken> + 'a {
    let layout = puzzle.layout();
    let in_time = rule::translated(layout).take_while(|_| meter.check_clock().is_ok());
    let mut deductions = Deductions::of_rules(layout, in_time, Reasoning::Full);
    let filled_in = digits.digits().iter().zip(puzzle.allowed());
    let all = Vec::from_iter(filled_in.map(|(digit, allowed)| digit.map_or(allowed, DigitSet::from)));

    (0..layout.constraints().len()).flat_map(move |constraint| {
        let (mut possible, mut found) = (all.clone(), Vec::new());
        while meter.check_clock().is_ok() && deductions.is_broken(constraint, &possible) {
            let blamed = blame(digits, possible.clone(), meter, |possible| deductions.is_broken(constraint, possible));
            let cells = blamed.iter().map(|&cell| layout.cells()[cell]).collect();
            found.push(Broken { text: notation.constraint(constraint), cells });
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|cell| possible[cell] = layout.digits());
        }
        found
    })
}

/// Takes the digits away one by one, and puts back each without which the constraint would no longer be broken.
fn blame(
    digits: &Grid,
    mut possible: Vec<DigitSet>,
    meter: &Meter,
    mut is_broken: impl FnMut(&[DigitSet]) -> bool,
) -> Vec<usize> {
    let mut blamed = Vec::new();
    for cell in (0..possible.len()).filter(|&cell| digits.digits()[cell].is_some()).take_while(|_| !meter.is_spent()) {
        let before = std::mem::replace(&mut possible[cell], digits.layout().digits());
        if !is_broken(&possible) {
            possible[cell] = before;
            blamed.push(cell);
        }
    }
    blamed
}
