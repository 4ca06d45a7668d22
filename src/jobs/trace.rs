//! The events of the textbook solver, as data that outlives the solve.

use serde::Serialize;

use crate::model::{Candidate, Cell, Technique};
use crate::notation::Notation;
use crate::textbook::{Contradiction, Event, Reason};

/// What kind of [`Event`] it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described under the same name in Event")]
pub enum EventKind {
    Clue,
    Placement,
    Elimination,
    Guess,
    Contradiction,
    Backtrack,
}

impl EventKind {
    /// The kind of this event.
    #[doc(hidden)]
    pub const fn of(event: &Event<'_>) -> Self {
        match event {
            Event::Clue(_) => Self::Clue,
            Event::Placement { .. } => Self::Placement,
            Event::Elimination { .. } => Self::Elimination,
            Event::Guess { .. } => Self::Guess,
            Event::Contradiction(_) => Self::Contradiction,
            Event::Backtrack { .. } => Self::Backtrack,
        }
    }
}

/// One event of a trace. Its JSON also names the cell, the digit and the cause, where it has them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TraceEvent {
    /// Its kind.
    pub event: EventKind,
    /// The number of guesses in force, not counting one that this event makes or takes back.
    pub depth: usize,
    /// The event and its reason, in one line.
    pub text: String,
    #[serde(flatten)]
    details: Details,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peer: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    house: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<usize>,
}

/// Turns the events of one solve, in their order, into a trace.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Tracer {
    notation: Notation,
    guesses_in_force: usize,
}

impl Tracer {
    /// The sentences follow `notation`.
    pub fn new(notation: Notation) -> Self {
        Self { notation, guesses_in_force: 0 }
    }

    /// The next event.
    pub fn trace(&mut self, event: Event<'_>) -> TraceEvent {
        let mut depth = self.guesses_in_force;
        match event {
            Event::Guess { depth: with_this_one, .. } => self.guesses_in_force = with_this_one,
            Event::Backtrack { depth: with_this_one, .. } => {
                self.guesses_in_force = with_this_one - 1;
                depth = self.guesses_in_force;
            }
            _ => {}
        }
        TraceEvent {
            event: EventKind::of(&event),
            depth,
            text: event.describe(&self.notation),
            details: self.details(event),
        }
    }

    fn details(&self, event: Event<'_>) -> Details {
        let none = Details::default;
        let at = |Candidate { cell, digit }| Details { cell: Some(cell), digit: Some(digit.symbol()), ..none() };
        match event {
            Event::Clue(candidate) | Event::Backtrack { guess: candidate, .. } => at(candidate),
            Event::Placement { placed: candidate, step }
            | Event::Elimination { struck: candidate, reason: Reason::Step(step) } => {
                Details { technique: Some(step.technique), ..at(candidate) }
            }
            Event::Elimination { struck, reason: Reason::Peer(peer) } => Details { peer: Some(peer), ..at(struck) },
            Event::Guess { guess, options, .. } => Details { options: Some(options.to_string()), ..at(guess) },
            Event::Contradiction(Contradiction::NoCandidate(cell)) => Details { cell: Some(cell), ..none() },
            Event::Contradiction(Contradiction::NoPlace { house, digit }) => {
                let house = Notation::new(self.notation.layout()).house(house);
                Details { house: Some(house), digit: Some(digit.symbol()), ..none() }
            }
            Event::Contradiction(Contradiction::Broken { constraint }) => {
                Details { constraint: Some(constraint), ..none() }
            }
        }
    }
}
