//! The routes that work on one game: `solve`, `check`, `hint`, `explain` and `rate`.

use serde_json::{Value, json};

use super::request::{Request, RequestError};
use super::{Reply, drawing, game};
use crate::diagnose::{Checker, Mistakes};
use crate::json::texts;
use crate::logic::{Ending, Hint, Tutor};
use crate::model::{Meter, NoAnswer, Outcome, Puzzle, Technique};
use crate::notation::Notation;
use crate::propagate::{Deductions, Reasoning};
use crate::rate::Rater;
use crate::solve::Solver;

/// The most clashes that are told. A grid full of one digit has thousands.
const MOST_CLASHES: usize = 100;

pub fn unanswered(why: NoAnswer) -> Value {
    json!({ "status": why.status() })
}

/// The verdict, and the player's mistakes. It is quick where `check` may not be.
pub fn solve(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    let outcome = Solver::with_budget(request.finish()?).solve(&record);
    let mut reply = match (&outcome, &record.progress) {
        (Outcome::Unique(solution), Some(position)) => {
            mistakes(&Mistakes::find(position, solution), &record.notation())
        }
        _ => json!({}),
    };
    (reply["status"], reply["solution"]) =
        (outcome.status().into(), outcome.solution().map(ToString::to_string).into());
    Ok(reply)
}

fn mistakes(mistakes: &Mistakes, notation: &Notation) -> Value {
    let mut fields = mistakes.to_json();
    fields["mistake_texts"] = mistakes.sentences(notation).into();
    fields
}

pub fn check(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    let (budget, notation) = (request.finish()?, record.notation());
    let meter = budget.meter();
    let broken = broken(&record.puzzle, &notation, &meter);
    let outcome = Solver::with_budget(meter.remainder()).solve(&record);
    let mut diagnosis = Checker::with_budget(meter.remainder()).diagnose(&record.puzzle, outcome);
    diagnosis.clashes.truncate(MOST_CLASHES);
    let mut reply = diagnosis.to_json(&notation);
    (reply["status"], reply["broken"]) = (diagnosis.outcome.status().into(), broken.into());
    reply["clash_texts"] = texts(diagnosis.clashes.iter().map(|clash| notation.clash(clash)));
    reply["repair_texts"] =
        texts(diagnosis.repairs.iter().map(|repair| repair.describe(record.puzzle.clues(), &notation)));
    Ok(reply)
}

/// The first constraint that the clues break by themselves, and those of its clues that are to blame.
fn broken(puzzle: &Puzzle, notation: &Notation, meter: &Meter) -> Option<Value> {
    let (layout, mut allowed) = (puzzle.layout(), Vec::from_iter(puzzle.allowed()));
    let mut constraints = Deductions::of_constraints(layout, Reasoning::Full);
    let index = constraints.first_broken(&allowed)?;
    let mut is_to_blame = |cell: usize| {
        let clue = std::mem::replace(&mut allowed[cell], layout.digits());
        let is_needed = constraints.first_broken(&allowed) != Some(index);
        allowed[cell] = if is_needed { clue } else { layout.digits() };
        is_needed
    };
    let clues = puzzle.clues().filled().map(|(cell, _)| cell).take_while(|_| !meter.is_spent());
    let cells = texts(clues.filter(|&cell| layout.index_of(cell).is_some_and(&mut is_to_blame)));
    Some(json!({ "text": notation.constraint(index), "cells": cells }))
}

fn take_tutor(mut request: Request) -> Result<Tutor, RequestError> {
    let family =
        |field: &str, name: &str| Technique::family(name).map_err(|unknown| RequestError::field(field, unknown));
    let only: Option<String> = request.take("technique")?;
    let mut techniques = only.map_or(Ok(Technique::LADDER.to_vec()), |name| family("technique", &name))?;
    for name in request.take::<Vec<String>>("without")?.unwrap_or_default() {
        let off = family("without", &name)?;
        techniques.retain(|technique| !off.contains(technique));
    }
    Ok(Tutor::with_budget(request.finish()?).techniques(techniques))
}

pub fn hint(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    let (notation, position) = (record.notation(), record.position());
    let mut reply = match take_tutor(request)?.hint(&record.puzzle, record.progress.as_ref()) {
        Ok(Hint::Steps(steps)) => {
            let mut fields = steps.iter().map(|step| step.to_json(&notation)).collect();
            drawing::illustrate(&position, &steps, &notation, &mut fields);
            json!({ "steps": fields, "candidates": game::candidates(&position) })
        }
        Ok(Hint::Mistakes(found)) => mistakes(&found, &notation),
        Ok(other) => json!({ "finished": other == Hint::Finished }),
        Err(why) => return Ok(unanswered(why)),
    };
    reply["status"] = "unique".into();
    if reply["steps"].is_null() {
        reply["steps"] = json!([]);
    }
    Ok(reply)
}

pub fn explain(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    let explanation = match take_tutor(request)?.explain(&record.puzzle, record.progress.as_ref()) {
        Ok(explanation) => explanation,
        Err(why) => return Ok(unanswered(why)),
    };
    let (notation, start) = (record.notation(), &explanation.start);
    let mut reply = explanation.to_json(&notation);
    drawing::illustrate(start, &explanation.steps, &notation, &mut reply["steps"]);
    reply["status"] = if explanation.ending == Ending::Solved { "unique" } else { "gave-up" }.into();
    (reply["progress"], reply["candidates"]) = (start.placed().to_string().into(), game::candidates(start));
    Ok(reply)
}

pub fn rate(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    Ok(Rater::with_budget(request.finish()?).rate(&record.puzzle).map_or_else(unanswered, |assessment| {
        let mut reply = assessment.to_json();
        reply["status"] = "unique".into();
        reply
    }))
}
