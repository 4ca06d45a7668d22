//! The route `study`, whose reply also has the events in the short form that the page replays.

use serde::Serialize;
use serde_json::Value;

use crate::format::Record;
use crate::jobs::spelling::{candidates, eliminations, placements, to_json};
use crate::jobs::{EventKind, Fields, Reply, RequestError, StudyAnswer, StudyRequest, from_fields};
use crate::model::{Budget, Cell, Position, Random};
use crate::notation::Notation;
use crate::textbook::{Event, Reason};

/// The solve goes on after so many, but only for its totals.
const MOST_EVENTS: usize = 10_000;

/// It leaves out the clues, and what a placed digit strikes from its peers: the page works those out for itself.
#[derive(Default, Serialize)]
struct Replay {
    /// Those at the start. Without search, the job's own field of this name has those at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    events: Vec<ShortEvent>,
    event_count: u64,
    forced: u64,
    dead_ends: u64,
    #[serde(flatten)]
    reply: Option<Reply<StudyAnswer>>,
}

#[derive(Serialize)]
struct ShortEvent {
    event: EventKind,
    moves: Vec<String>,
    cells: Vec<Cell>,
    text: String,
}

pub fn study_with_events(fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    let request: StudyRequest = from_fields(fields)?;
    // Release 0.1 drew the route's chance straight from the seed.
    let textbook = request.textbook(0, budget).random(Random::new(request.seed));
    let (mut replay, notation) = (Replay::default(), record.notation());
    let reply = request.run_with(&textbook, record, Some(&mut |event, _| replay.note(event, &notation)));
    replay.reply = Some(reply);
    replay.candidates = (!request.no_search).then(|| candidates(&Position::new(&record.puzzle)));
    Ok(to_json(&replay))
}

impl Replay {
    fn note(&mut self, event: Event<'_>, notation: &Notation) {
        let (moves, cells) = match event {
            Event::Placement { placed: at, .. }
            | Event::Guess { guess: at, .. }
            | Event::Backtrack { guess: at, .. } => (placements(&[at]), vec![at.cell]),
            // The first elimination of a step stands for them all.
            Event::Elimination { struck, reason: Reason::Step(step) } if step.eliminations[0] == struck => {
                (eliminations(&step.eliminations), step.pattern.cells.clone())
            }
            Event::Contradiction(fault) => (Vec::new(), fault.cells(notation.layout())),
            Event::Clue(_) | Event::Elimination { .. } => return,
        };
        let kind = EventKind::of(&event);
        self.event_count += 1;
        self.forced += u64::from(kind == EventKind::Placement);
        self.dead_ends += u64::from(kind == EventKind::Contradiction);
        if self.events.len() < MOST_EVENTS {
            let text = match event {
                Event::Elimination { reason: Reason::Step(step), .. } => {
                    format!("strike {}: {} ({})", notation.moves(step), notation.reason(step), step.technique)
                }
                _ => event.describe(notation),
            };
            self.events.push(ShortEvent { event: kind, moves, cells, text });
        }
    }
}
