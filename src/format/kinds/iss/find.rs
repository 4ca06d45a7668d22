//! Where a text starts and ends.
//!
//! ISS ignores all white space, so a puzzle may be spread over lines. But a file of many has one on each line.

use std::collections::HashSet;

use super::read::{kind_of, read};
use crate::format::base::Found;
use crate::format::text::lines::MOST_LINES_AHEAD;
use crate::format::text::{Context, Event, Hint, Kind, Line, Lines, Shape, Step, one_line};
use crate::format::{Fault, ReadError};

pub const TEXT: Kind = Kind::Lines { starts: |line| is_text(bare(line)), read: read_lines };
pub const FRAGMENT: Kind = Kind::Refused(|line, number| {
    let cause =
        "this is only a piece of an ISS text; join its lines and leave out other words, or name the format `iss`";
    let has_a_cell = line.as_bytes().windows(5).any(|part| matches!(part, [b'~', b'R', _, b'C', _]));
    has_a_cell.then(|| ReadError::syntax(number, cause))
});
pub const LINK: Kind = Kind::Puzzle { is: |line| query_in(line).is_some(), read: read_link };

/// The types that can be a whole puzzle without any argument, or open a group.
const BARE_TYPES: [&str; 8] =
    ["Anti", "Global", "Strict", "DisjointSets", "DutchFlatmates", "NoBoxes", "Windoku", "ChaosConstruction"];
const OPENERS: [&str; 4] = ["Or", "And", "Replicate", "Container"];

/// Without the quotes or the bullet of a message.
fn bare(line: &str) -> &str {
    line.trim().trim_start_matches(['-', '*', '>', ' ']).trim_matches(['"', '\'', '`'])
}

/// A dot, and then givens or the name of a type.
fn is_text(line: &str) -> bool {
    let Some(rest) = line.strip_prefix("..").or(line.strip_prefix('.')) else { return false };
    let (name, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
    let is_known = OPENERS.contains(&name) || BARE_TYPES.iter().any(|start| name.starts_with(start));
    let has_a_cell = after.starts_with("~R") || after.starts_with("~r");
    is_known
        || has_a_cell
        || after.starts_with('~') && (name == "NFA" || name.contains(|c: char| c.is_ascii_lowercase()))
}

fn items(line: &Line) -> impl Iterator<Item = &str> {
    let text = if matches!(line.shape, Shape::Comment) { "" } else { bare(line.raw()) };
    text.split('.').filter(|item| !item.is_empty())
}

fn read_lines(lines: &Lines, context: &mut Context) -> Step {
    let count = line_count(lines, context.hint == Hint::Named);
    if count == MOST_LINES_AHEAD {
        let fault = Fault::Limit { what: "the length of this ISS text", limit: "511 lines; join them into one" };
        return Event::Record(Err(ReadError::at(lines[0].number, fault))).taking(lines.length(count));
    }
    let own = (0..count).map(|index| &lines[index]).filter(|line| !matches!(line.shape, Shape::Comment));
    let text = String::from_iter(own.map(|line| bare(line.raw())));
    Event::Record(read(&text, lines[0].number, &context.rules)).taking(lines.length(count))
}

/// The number of lines in the next puzzle. If the format `is_named`, only an empty line ends one.
fn line_count(lines: &Lines, is_named: bool) -> usize {
    let first = &lines[0];
    let kinds = || items(first).map(kind_of);
    let is_open = kinds().filter(|kind| OPENERS.contains(kind)).count() > kinds().filter(|&kind| kind == "End").count();
    let is_spread = is_named || is_open || first.raw().starts_with(char::is_whitespace);
    if !is_spread && kinds().count() > 1 {
        return 1;
    }
    let goes_on = |line: &&Line| {
        let text = bare(&line.text);
        let has_items = text.contains('~') || is_text(text) || text.starts_with(".End");
        (has_items || is_named && !text.is_empty()) && !text.contains("://") || matches!(line.shape, Shape::Comment)
    };
    let block = Vec::from_iter((0..).map_while(|index| lines.get(index).filter(goes_on)));
    // No puzzle has two shapes, or two clues for one cell.
    let mut stated = HashSet::new();
    let fixed = block.iter().map(|line| HashSet::<&str>::from_iter(items(line).flat_map(what_it_fixes)));
    let without_repeats = fixed.take_while(|own| own.iter().all(|&fixed| stated.insert(fixed))).count();
    let lone_items = block.iter().filter(|line| items(line).count() <= 1).count();
    let has_groups = block.iter().any(|line| OPENERS.iter().any(|opener| items(line).eq([*opener])));
    match is_spread || 2 * lone_items >= block.len() {
        true if has_groups => block.len(),
        true if is_spread || without_repeats == block.len() => without_repeats.max(1),
        _ => 1,
    }
}

/// The cells to which an item gives a single digit, or the word `Shape`.
fn what_it_fixes(item: &str) -> Vec<&str> {
    match item.split_once('~') {
        Some(("Shape", _)) => vec!["Shape"],
        Some(("", givens)) => givens
            .split('~')
            .filter_map(|given| Some(given.split_once('_').filter(|(_, digits)| !digits.contains('_'))?.0))
            .collect(),
        _ => Vec::new(),
    }
}

fn query_in(line: &str) -> Option<&str> {
    let (_, query) = line.split_once("Interactive-Sudoku-Solver")?.1.split_once('?')?;
    let query = query.split(['#', ' ', '\t', '>', '"', '`', ']']).next()?.trim_end_matches([')', '\'', ',', ';', '!']);
    Some(query).filter(|query| query.starts_with("q=") || query.contains("&q=") || query.contains("code="))
}

/// The parameter `q` may also hold a puzzle in another format.
fn read_link(line: &Line, context: &mut Context) -> Found {
    let mut fields = form_urlencoded::parse(query_in(line.text.trim()).unwrap_or("").as_bytes());
    match fields.find(|(name, _)| name == "q").map(|(_, text)| text) {
        Some(text) if is_text(text.trim()) || text == "." => read(&text, line.number, &context.rules),
        Some(text) => one_line::field(&text, line.number, &mut None, context),
        None => Err(ReadError::syntax(
            line.number,
            "this link holds only a script, which is never run; run it in ISS, and copy that link",
        )),
    }
}
