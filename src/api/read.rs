//! The route `read`: the puzzles in a text or a file, each as the fields by which later requests name it.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::Value;

use super::game::Game;
use crate::format::{Reader, Remedy};
use crate::jobs::spelling::to_json;
use crate::jobs::{Fields, ReadSettings, RequestError, from_fields};
use crate::model::{Budget, Deadline};

/// Nobody picks a puzzle from a longer list.
const MOST_RECORDS: usize = 500;
/// A list that has this much text takes no further puzzle.
const MOST_BYTES: usize = 16 << 20;
/// Gzip holds up to a thousand times as much text.
const BYTES_PER_CHECK: usize = 256;

#[derive(Default, Serialize)]
struct Listing {
    puzzles: Vec<Listed>,
    errors: Vec<String>,
    complete: bool,
}

#[derive(Serialize)]
struct Listed {
    game: Game,
    line: u64,
    size: usize,
    clue_count: usize,
    title: Option<String>,
}

pub fn respond(mut fields: Fields, budget: &Budget) -> Result<Value, RequestError> {
    let bytes = match ["text", "base64"].map(|name| fields.remove(name).unwrap_or_default()) {
        [Value::String(text), Value::Null] => text.into_bytes(),
        [Value::Null, Value::String(packed)] => {
            BASE64_STANDARD.decode(packed).map_err(|cause| RequestError::field("base64", cause))?
        }
        _ => return Err(RequestError::field("text", "a string is needed, either in this field or in `base64`")),
    };
    let options = from_fields::<ReadSettings>(fields)?.options()?;
    let meter = budget.meter();
    let mut reader = Reader::with_options(Timed(&bytes, meter.deadline()), options).patient(true);
    let mut listing = Listing::default();
    let mut room = MOST_BYTES;
    while listing.puzzles.len() + listing.errors.len() < MOST_RECORDS && room > 0 && !meter.is_spent() {
        match reader.next() {
            None => break,
            Some(Ok(record)) => {
                let (game, puzzle) = (Game::of(&record)?, &record.puzzle);
                room = room.saturating_sub(game.puzzle.len() + record.title.as_ref().map_or(0, String::len));
                let (size, clue_count) = (puzzle.layout().size(), puzzle.clues().filled().count());
                listing.puzzles.push(Listed { game, line: record.line, size, clue_count, title: record.title });
            }
            Some(Err(_)) if meter.check_clock().is_err() => break,
            Some(Err(error)) if error.remedy() == Some(Remedy::SkipScripts) => {
                listing.errors.push(format!("{error}; the reading options can leave them out"));
            }
            Some(Err(error)) => listing.errors.push(error.to_string()),
        }
    }
    listing.complete = !meter.is_spent() && reader.next().is_none();
    Ok(to_json(&listing))
}

/// A little gzip can hold gigabytes of text, so reading is held to the time limit too.
struct Timed<'a>(&'a [u8], Deadline);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(BYTES_PER_CHECK);
        if self.1.has_passed() { Err(io::ErrorKind::TimedOut.into()) } else { self.0.read(&mut buffer[..length]) }
    }
}
