//! Finding the payload of a link, unpacking it, and telling by its content whose it is.

use serde_json::{Map, Value};

use super::lz::{self, Failure};
use crate::format::base::Found;
use crate::format::kinds::{address, setters, sudokupad};
use crate::format::text::{Context, Kind, Line};
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Puzzle { is: |line| payload_in(line).is_some(), read };

/// What may stand before a payload in the id of a puzzle on SudokuPad.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

const MOST_LINKS: usize = 4;
const LARGEST_TEXT: usize = 1 << 20;
/// Trying each slash doubled takes time with the square of the payload.
const MOST_REPAIRS: usize = 300;

/// A packed object, and whatever follows it. Packed JSON starts with `N4Ig`, and counts on any host.
fn payload_in(line: &str) -> Option<&str> {
    let line = line.trim_matches(['<', '>', '"']);
    let is_lead = |before: &str| {
        before.is_empty() || before.ends_with(['/', '=', '#']) || PREFIXES.iter().any(|prefix| before.ends_with(prefix))
    };
    let on_any_host = || line.find("N4Ig").filter(|&start| is_lead(&line[..start])).map(|start| &line[start..]);
    let id = sudokupad::id_in(line).unwrap_or(line);
    let prefixed = PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix)).filter(|rest| rest.starts_with("N4"));
    // SudokuPad's compact text starts with the key `id`.
    let compact = Some(id).filter(|id| id.starts_with("N4SwJ"));
    let after = |host: &str, key: &str| Some(line.split_once(host)?.1.split_once(key)?.1);
    after("f-puzzles.com", "load=")
        .or_else(|| after("sudokumaker.app", "puzzle="))
        .or(prefixed)
        .or(compact)
        .or_else(on_any_host)
        .filter(|_| address::fragment_in(line).is_none())
}

/// A line may have several links to one puzzle, but a second puzzle would be lost.
fn read(line: &Line, context: &mut Context) -> Found {
    let record = read_one(line.text.trim(), line, context)?;
    let links =
        line.text.split([' ', '\t', '(', ',']).filter(|word| word.contains("://") && payload_in(word).is_some());
    if links.clone().count() > 1
        && links
            .take(MOST_LINKS)
            .filter_map(|link| read_one(link, line, context).ok())
            .any(|other| other.puzzle.clues() != record.puzzle.clues() || other.title != record.title)
    {
        return Err(ReadError::syntax(
            line.number,
            "this line has links to several puzzles; put each on a line of its own",
        ));
    }
    Ok(record)
}

fn read_one(text: &str, line: &Line, context: &Context) -> Found {
    let payload = unescaped(payload_in(text).unwrap_or(""));
    let object = object_in(&payload).map_err(|fault| ReadError::at(line.number, fault))?;
    if setters::is_puzzle(&object) {
        return setters::read(&object, line.number, &context.rules);
    }
    Err(ReadError::syntax(
        line.number,
        "this link holds something other than an f-puzzles, SudokuMaker or SudokuPad puzzle",
    ))
}

/// Query parsers turn `+` into a space, and browsers escape `+`, `/` and `=`, some of them twice. SudokuMaker writes `-`
/// for `/`.
fn unescaped(payload: &str) -> String {
    let escapes =
        [("%25", "%"), ("%2B", "+"), ("%2b", "+"), ("%20", "+"), (" ", "+"), ("%2F", "/"), ("%2f", "/"), ("-", "/")];
    escapes.iter().fold(payload.to_owned(), |text, (escape, plain)| text.replace(escape, plain))
}

fn object_in(payload: &str) -> Result<Map<String, Value>, Fault> {
    let parsed = |text: String| {
        serde_json::from_str(&text).or_else(|_| sudokupad::parse_compact(&text)).map_err(|_| Failure::Damaged)
    };
    let with_a_slash_doubled = || {
        let mut repairs = payload
            .match_indices('/')
            .take(MOST_REPAIRS)
            .map(|(at, _)| format!("{}/{}", &payload[..at], &payload[at..]));
        repairs.find_map(|repaired| lz::unpack(&repaired, LARGEST_TEXT).and_then(parsed).ok())
    };
    match lz::unpack(payload, LARGEST_TEXT).and_then(parsed) {
        Ok(object) => Ok(object),
        Err(Failure::Damaged) => with_a_slash_doubled().ok_or(Fault::DamagedLink),
        Err(Failure::TooLarge) => Err(Fault::Limit { what: "the unpacked size of this link", limit: "1 MiB" }),
    }
}
