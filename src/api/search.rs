//! The route `study`: a run of the textbook solver, for the page to replay.

use serde_json::{Value, json};

use super::request::{Request, RequestError};
use super::{Reply, game};
use crate::json::{eliminations, placements, texts};
use crate::model::{Position, Random};
use crate::notation::Notation;
use crate::textbook::{Event, Observer, Reason, Textbook, rules_named};

/// The solve goes on after so many, but only for its totals.
const MOST_EVENTS: usize = 10_000;

pub fn study(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    let mut textbook = Textbook::new()
        .cell_order(request.parse("cell_order")?.unwrap_or_default())
        .value_order(request.parse("value_order")?.unwrap_or_default())
        .random(Random::new(request.take("seed")?.unwrap_or(0)));
    if let Some(names) = request.take::<Vec<String>>("rules")? {
        let rules = names.iter().map(|name| rules_named(name)).collect::<Result<Vec<_>, _>>();
        textbook = textbook.rules(&rules.map_err(|cause| RequestError::field("rules", cause))?.concat());
    }
    let mut trace = Trace { notation: record.notation(), events: Vec::new(), count: 0, forced: 0, dead_ends: 0 };
    let (outcome, effort) = textbook.budget(request.finish()?).solve(&record.puzzle, &mut trace);
    Ok(json!({
        "status": outcome.status(),
        "solution": outcome.solution().map(ToString::to_string),
        "guesses": effort.guesses,
        "backtracks": effort.backtracks,
        "depth": effort.depth,
        "forced": trace.forced,
        "dead_ends": trace.dead_ends,
        "candidates": game::candidates(&Position::new(&record.puzzle)),
        "events": trace.events,
        "event_count": trace.count,
    }))
}

/// It leaves out the clues, and what a placed digit strikes from its peers: the page works those out for itself.
struct Trace {
    notation: Notation,
    events: Vec<Value>,
    count: u64,
    forced: u64,
    dead_ends: u64,
}

impl Observer for Trace {
    fn observe(&mut self, event: Event, position: &Position) {
        match event {
            Event::Clue(_) | Event::Elimination { reason: Reason::Peer(_), .. } => return,
            // The first elimination of a step stands for them all.
            Event::Elimination { struck, reason: Reason::Step(step) } if step.eliminations[0] != struck => return,
            Event::Placement { .. } => self.forced += 1,
            Event::Contradiction(_) => self.dead_ends += 1,
            _ => {}
        }
        self.count += 1;
        if self.events.len() < MOST_EVENTS {
            self.events.push(self.fields(event, position));
        }
    }
}

impl Trace {
    fn fields(&self, event: Event, position: &Position) -> Value {
        let mut text = event.describe(&self.notation);
        let (kind, moves, cells) = match event {
            Event::Placement { placed, .. } => ("placement", placements(&[placed]), vec![placed.cell]),
            Event::Guess { guess, .. } => ("guess", placements(&[guess]), vec![guess.cell]),
            Event::Backtrack { guess, .. } => ("backtrack", placements(&[guess]), vec![guess.cell]),
            Event::Elimination { reason: Reason::Step(step), .. } => {
                text = format!(
                    "strike {}: {} ({})",
                    self.notation.moves(step),
                    self.notation.reason(step),
                    step.technique
                );
                ("elimination", eliminations(&step.eliminations), step.pattern.cells.clone())
            }
            Event::Contradiction(fault) => ("contradiction", json!([]), fault.cells(position.layout())),
            Event::Clue(_) | Event::Elimination { .. } => ("clue", json!([]), Vec::new()),
        };
        json!({ "event": kind, "moves": moves, "cells": texts(cells), "text": text })
    }
}
