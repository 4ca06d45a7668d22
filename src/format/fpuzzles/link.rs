//! Links to f-puzzles and SudokuPad, which are read as text and never opened.

use serde_json::{Map, Value};

use super::lz::{self, Failure};
use crate::format::{Fault, ReadOptions, Record, address};

pub const FPUZZLES: &str = "https://www.f-puzzles.com/?load=";
pub const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";

const LARGEST_TEXT: usize = 1 << 20;
/// Trying each slash doubled takes time with the square of the payload.
const MOST_REPAIRS: usize = 300;

const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];
const SHORTENERS: [&str; 5] = ["f-puzzles.com/?id=", "tinyurl.com/", "bit.ly/", "git.io/", "t.co/"];

/// What a line has in the way of a link.
#[derive(Debug)]
pub enum Link {
    /// A packed f-puzzles object, and whatever follows it.
    Payload(String),
    /// One of SudokuPad's own formats.
    Drawing(&'static str),
    /// An id that only a server knows.
    Short,
    /// One to the page of `ninefold serve`, with the fields that follow its `#`.
    Page(String),
}

impl Link {
    /// A payload counts wherever it stands, and any other link only if it has the line to itself.
    pub fn in_line(line: &str) -> Option<Self> {
        let line = line.trim().trim_matches(['<', '>', '"']);
        let after = |mark: &str| line.split_once(mark).map(|(_, rest)| rest);
        if let Some(fragment) = address::fragment_in(line) {
            return Some(Self::Page(fragment.to_owned()));
        }
        let on_sudokupad = SUDOKUPAD_HOSTS
            .iter()
            .find_map(|host| after(host))
            .map(|path| after("puzzleid=").unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path)));
        let id = on_sudokupad.unwrap_or(line);
        let prefixed = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")).filter(|rest| rest.starts_with('N'));
        let loaded = after("f-puzzles.com").and_then(|_| after("load="));
        if let Some(payload) = loaded.or(prefixed).or(line.starts_with("N4Ig").then_some(line)) {
            return Some(Self::Payload(unescaped(payload)));
        }
        let own_format =
            ["scl", "ctc", "scf", "pack"].into_iter().find(|prefix| id.starts_with(prefix) && id.len() > 40);
        let is_shortened = SHORTENERS.iter().any(|host| {
            line.trim_start_matches("https://")
                .trim_start_matches("http://")
                .trim_start_matches("www.")
                .starts_with(host)
        });
        let has_cells = id.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 81);
        match (on_sudokupad, own_format) {
            _ if line.contains(char::is_whitespace) || has_cells => None,
            (Some(_), Some(prefix)) => Some(Self::Drawing(prefix)),
            _ => (on_sudokupad.is_some_and(|id| !id.is_empty()) || is_shortened).then_some(Self::Short),
        }
    }

    pub fn read(&self, line: u64, options: &ReadOptions) -> Result<Record, Fault> {
        match self {
            Self::Payload(payload) => super::read(&object_in(payload)?, line, options),
            Self::Drawing(prefix) => Err(Fault::DrawnLink(prefix)),
            Self::Short => Err(Fault::ShortLink),
            Self::Page(fragment) => address::read(fragment, line, options),
        }
    }
}

pub fn write(start: &str, object: Map<String, Value>) -> String {
    let payload = lz_str::compress_to_base64(&Value::Object(object).to_string());
    // In a path, a doubled slash may be collapsed on the way.
    format!("{start}{}\n", if start == SUDOKUPAD { payload.replace('/', "%2F") } else { payload })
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
        Ok(object) => Ok(object),
        Err(Failure::Damaged) => with_a_slash_doubled().ok_or(Fault::DamagedLink),
        Err(Failure::TooLarge) => Err(Fault::Limit { what: "the unpacked size of this link", limit: "1 MiB" }),
    }
}
