//! Links to f-puzzles and SudokuPad, which are read as text and never opened.

use serde_json::{Map, Value};

use super::lz::{self, Failure};
use super::{is_puzzle, read, write_line};
use crate::format::kinds::{address, sudokupad};
use crate::format::text::step::Kind;
use crate::format::{Fault, ReadError, Record};

pub const KIND: Kind = Kind::Puzzle {
    is: |line| payload_in(line).is_some(),
    read: |line, context| {
        let object = object_in(&unescaped(payload_in(line.text.trim()).unwrap_or("")));
        object
            .and_then(|object| read(&object, line.number, &context.rules))
            .map_err(|fault| ReadError::at(line.number, fault))
    },
};

const LARGEST_TEXT: usize = 1 << 20;
/// Trying each slash doubled takes time with the square of the payload.
const MOST_REPAIRS: usize = 300;

/// A packed f-puzzles object, and whatever follows it. One that is sound starts with `N4Ig`, and counts on any host.
fn payload_in(line: &str) -> Option<&str> {
    let line = line.trim_matches(['<', '>', '"']);
    let is_lead = |before: &str| {
        before.is_empty()
            || before.ends_with(['/', '=', '#'])
            || before.ends_with("fpuzzles")
            || before.ends_with("fpuz")
    };
    let on_any_host = || line.find("N4Ig").filter(|&start| is_lead(&line[..start])).map(|start| &line[start..]);
    let id = sudokupad::id_in(line).unwrap_or(line);
    let prefixed = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")).filter(|rest| rest.starts_with('N'));
    let loaded = line.split_once("f-puzzles.com").and_then(|(_, path)| path.split_once("load="));
    loaded
        .map(|(_, payload)| payload)
        .or(prefixed)
        .or_else(on_any_host)
        .filter(|_| address::fragment_in(line).is_none())
}

pub fn to_fpuzzles(record: &Record) -> Result<String, &'static str> {
    Ok(format!("https://www.f-puzzles.com/?load={}\n", packed(record)?))
}

pub fn to_sudokupad(record: &Record) -> Result<String, &'static str> {
    // In a path, a doubled slash may be collapsed on the way.
    Ok(format!("https://sudokupad.app/fpuzzles{}\n", packed(record)?.replace('/', "%2F")))
}

fn packed(record: &Record) -> Result<String, &'static str> {
    Ok(lz_str::compress_to_base64(write_line(record)?.trim_end()))
}

/// Query parsers turn `+` into a space, and browsers escape `+`, `/` and `=`, some of them twice.
fn unescaped(payload: &str) -> String {
    let escapes = [("%25", "%"), ("%2B", "+"), ("%2b", "+"), ("%20", "+"), (" ", "+"), ("%2F", "/"), ("%2f", "/")];
    escapes.iter().fold(payload.to_owned(), |text, (escape, plain)| text.replace(escape, plain))
}

fn object_in(payload: &str) -> Result<Map<String, Value>, Fault> {
    let parsed = |text: String| serde_json::from_str(&text).map_err(|_| Failure::Damaged);
    let with_a_slash_doubled = || {
        let mut repairs = payload
            .match_indices('/')
            .take(MOST_REPAIRS)
            .map(|(at, _)| format!("{}/{}", &payload[..at], &payload[at..]));
        repairs.find_map(|repaired| lz::unpack(&repaired, LARGEST_TEXT).and_then(parsed).ok())
    };
    match lz::unpack(payload, LARGEST_TEXT).and_then(parsed) {
        Ok(object) if is_puzzle(&object) => Ok(object),
        Ok(_) => Err(Fault::Syntax("this link holds something other than an f-puzzles object".into())),
        Err(Failure::Damaged) => with_a_slash_doubled().ok_or(Fault::DamagedLink),
        Err(Failure::TooLarge) => Err(Fault::Limit { what: "the unpacked size of this link", limit: "1 MiB" }),
    }
}
