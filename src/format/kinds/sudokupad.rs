//! SudokuPad's own formats, which draw the rules without stating them, and links that only a server could resolve.

use serde_json::{Map, Value};

use crate::format::Fault;
use crate::format::text::step::Kind;

pub const KIND: Kind = Kind::Refused(refusal);

const HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];
const SHORTENERS: [&str; 5] = ["f-puzzles.com/?id=", "tinyurl.com/", "bit.ly/", "git.io/", "t.co/"];

pub const BARE_TEXT: &str = "this is SudokuPad's own format, which draws the rules but does not state them; paste the \
                             f-puzzles link or JSON of the puzzle";

/// What names the puzzle in a link to SudokuPad.
pub fn id_in(line: &str) -> Option<&str> {
    let (_, path) = HOSTS.iter().find_map(|host| line.split_once(host))?;
    Some(path.split_once("puzzleid=").map_or(path.strip_prefix("sudoku/").unwrap_or(path), |(_, id)| id))
}

/// Whether an object is what such a link holds.
pub fn is_object(object: &Map<String, Value>) -> bool {
    ["cells", "ce"].into_iter().filter_map(|key| object.get(key)).any(|rows| rows[0][0].is_object())
}

/// A link counts only if it has the line to itself.
fn refusal(line: &str) -> Option<Fault> {
    if line.contains("ce:[[") || line.contains("cells:[[{") {
        return Some(Fault::Syntax(BARE_TEXT.into()));
    }
    let line = line.trim_matches(['<', '>', '"']);
    let id = id_in(line);
    let is_packed = |prefix: &&str| match id {
        Some(id) => id.starts_with(prefix) && id.len() > 40,
        None => line.split_once("N4Ig").is_some_and(|(before, _)| before.ends_with(prefix)),
    };
    let address = line.trim_start_matches("https://").trim_start_matches("http://").trim_start_matches("www.");
    let is_short = id.is_some_and(|id| !id.is_empty()) || SHORTENERS.iter().any(|host| address.starts_with(host));
    let fault = ["scl", "ctc", "scf", "pack"].into_iter().find(is_packed).map(Fault::DrawnLink);
    let has_cells = || line.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 81);
    fault.or(is_short.then_some(Fault::ShortLink)).filter(|_| !line.contains(char::is_whitespace) && !has_cells())
}
