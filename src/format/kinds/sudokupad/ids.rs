//! What names the puzzle in a link, and the links that hold no puzzle.

use crate::format::text::Kind;
use crate::format::{Fault, ReadError};

pub const UNREADABLE: Kind = Kind::Refused(refusal);

const HOSTS: [&str; 3] = ["sudokupad.app/", "cracking-the-cryptic.web.app/", "crackingthecryptic.com/"];
const SHORTENERS: [&str; 5] = ["f-puzzles.com/?id=", "tinyurl.com/", "bit.ly/", "git.io/", "t.co/"];

/// The id in a link to SudokuPad, and any options after it.
pub fn id_in(line: &str) -> Option<&str> {
    let (_, path) = HOSTS.iter().find_map(|host| line.split_once(host))?;
    Some(path.split_once("puzzleid=").map_or(path.strip_prefix("sudoku/").unwrap_or(path), |(_, id)| id))
}

pub fn without_options(id: &str) -> &str {
    id.split(['?', '&', '#']).next().unwrap_or(id)
}

/// A link counts only if it has the line to itself.
fn refusal(line: &str, number: u64) -> Option<ReadError> {
    let line = line.trim_matches(['<', '>', '"']);
    let has_cells = || line.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 81);
    let address = line.trim_start_matches("https://").trim_start_matches("http://").trim_start_matches("www.");
    let error = match id_in(line).map(without_options).filter(|id| !id.is_empty()) {
        Some(id) if id.starts_with("packN4") => ReadError::at(number, Fault::DrawnLink("pack")),
        Some(id) => ReadError::at(number, Fault::ShortLink).with_advice(fetching(id)),
        None if SHORTENERS.iter().any(|host| address.starts_with(host)) => {
            ReadError::at(number, Fault::ShortLink).with_advice("open it, and paste the link that it leads to".into())
        }
        None => return None,
    };
    (!line.contains(char::is_whitespace) && !has_cells()).then_some(error)
}

/// The command is pasted into a shell, so nothing in it may mean anything there.
fn fetching(id: &str) -> String {
    use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
    let id = Vec::from_iter(percent_decode_str(id.trim_start_matches("api/puzzle/").trim_end_matches('/')));
    format!("pipe in the output of: curl -fsSL https://sudokupad.app/api/puzzle/{}", percent_encode(&id, ESCAPED))
}
