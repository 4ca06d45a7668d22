//! Nested lists as JSON, Python, NumPy, C and MiniZinc write them, and the JSON objects among them.
//!
//! The text is taken piece by piece, and each puzzle is given as soon as its list closes, so a list of a million
//! puzzles needs no more memory than a short one.

use super::json::{self, LARGEST_OBJECT, Pending};
use crate::format::base::decode::line_of;
use crate::format::base::record::{Found, in_row};
use crate::format::base::source::Piece;
use crate::format::text::characters::{respelled, simplified};
use crate::format::text::one_line::{self, Expected};
use crate::format::text::sheet::{Sheet, row_of};
use crate::format::text::sizes::WIDEST_ROW;
use crate::format::text::{Context, Document, Event, Kind, Lines, Step};
use crate::format::{Fault, ReadError, Row};

pub const KIND: Kind = Kind::Document {
    // A link may have been copied with its JSON unescaped.
    opens: |line| !line.starts_with("http") && start_in(line).is_some(),
    new: |first_line| Box::new(Brackets { first_line, ..Brackets::default() }),
};

const DEEPEST: usize = 8;
/// More than any list that is part of one puzzle.
const LONGEST_LIST: usize = 1000;

/// Where the brackets start, if this line opens a list of lists, a list of puzzles or a JSON object.
fn start_in(line: &str) -> Option<usize> {
    let opens = |&start: &usize| {
        let (before, after) = (line[..start].trim_end(), line[start + 1..].trim_start());
        let after = if after.starts_with("//") { "" } else { after };
        let is_introduced = before.is_empty()
            || before.ends_with(['=', '(', ':'])
            || before.ends_with("vec!")
            || before.ends_with(',') && before.contains('(') && after.starts_with('[');
        let is_wrapped = (after.starts_with(|c: char| c.is_ascii_digit()) || after.starts_with("-1,"))
            && !after.contains([']', '}']);
        if line[start..].starts_with('{') {
            (is_introduced || before.ends_with("[]")) && (after.is_empty() || after.starts_with(['"', '{']))
        } else {
            let has_text =
                after.starts_with(['"', '\'']) && after.split([',', ']']).next().is_some_and(|item| item.len() > 5);
            // MiniZinc starts with a bar, and MATLAB may have all rows on one line.
            let is_matrix = before.ends_with('=') && (after.starts_with('|') || after.matches(';').count() >= 8);
            is_introduced
                && (after.is_empty()
                    || after.starts_with(['[', '{'])
                    || after.starts_with("vec!")
                    || has_text
                    || is_wrapped
                    || is_matrix)
        }
    };
    // A declaration has brackets of its own before the list, as in `int grid[9][9] = {`.
    let first = line.find(['[', '{'])?;
    let is_declaration = line[..first].contains(char::is_alphabetic) && !line[..first].contains(['(', '"']);
    let value = line.find(" = ").filter(|_| is_declaration).and_then(|at| Some(at + line[at..].find(['[', '{'])?));
    [value, Some(first), line.find('{').filter(|_| is_declaration)].into_iter().flatten().find(opens)
}

/// A list that is still open.
#[derive(Default)]
struct List {
    /// Each with its line.
    items: Vec<(String, u64)>,
    rows: Vec<(Vec<String>, u64)>,
    has_bars: bool,
}

/// An object that is still open.
struct Object {
    text: String,
    line: u64,
    depth: usize,
}

#[derive(Default)]
struct Brackets {
    /// What there is of the current line, how far it has been read, and its number.
    text: String,
    offset: usize,
    line: u64,
    ends_line: bool,
    first_line: u64,
    /// The first line, if it may be an object that has it to itself.
    row: Option<Row>,
    lists: Vec<List>,
    object: Option<Object>,
    expected: Expected,
    /// Puzzles from the last list that closed, the next one last.
    ready: Vec<Pending>,
    is_closed: bool,
}

impl Document for Brackets {
    fn step(&mut self, lines: &Lines, context: &mut Context) -> Option<Step> {
        if let Some(found) = self.next(context) {
            return Some(Event::Record(found).taking(0));
        }
        if self.is_closed && self.ends_line {
            return None;
        }
        if let Some(piece) = lines.piece() {
            self.feed(piece, lines.source.line);
            return Some(Event::Nothing.taking(piece.bytes.len()));
        }
        lines.source.has_all()?;
        (self.is_closed, self.ends_line, self.offset) = (true, true, self.text.len());
        Some(
            Event::Record(Err(ReadError::syntax(self.first_line, "the bracket that opens here is never closed")))
                .taking(0),
        )
    }
}

impl Brackets {
    fn feed(&mut self, piece: Piece<'_>, line: u64) {
        if let Some(object) = &mut self.object {
            object.text.push('\n');
        }
        self.text.drain(..if self.ends_line { self.text.len() } else { self.offset });
        self.text += &line_of(piece.bytes);
        self.offset = 0;
        if self.line == 0 {
            if start_in(&self.text).is_none() {
                self.text = simplified(&self.text);
            }
            self.offset = start_in(&self.text).unwrap_or(0);
            self.row = self.text.trim_start().starts_with('{').then(|| Row::new(piece.bytes, None));
        }
        (self.line, self.ends_line) = (line, piece.ends_line);
    }

    /// The next puzzle that ends in the text so far. Enough of a long line is left unread that no token is cut.
    fn next(&mut self, context: &mut Context) -> Option<Found> {
        while self.ready.is_empty()
            && (self.ends_line || self.text.len() - self.offset > LARGEST_OBJECT)
            && (!self.is_closed || self.reopens())
        {
            let step = if self.object.is_some() { self.read_object(context) } else { self.read_token(context) };
            match step {
                Some(Ok(())) => {}
                Some(Err(limit)) => return Some(Err(ReadError::at(self.line, limit))),
                None => break,
            }
        }
        // Nothing was found in it, so it is a comment or a remark.
        if self.ready.is_empty() && self.text.len() - self.offset > LARGEST_OBJECT {
            self.offset = self.text.len();
        }
        Some(self.ready.pop()?.read(context))
    }

    fn give(&mut self, found: Found) {
        self.ready.push(Pending::Read(found));
    }

    /// Whether more lists or objects follow on the same line.
    fn reopens(&mut self) -> bool {
        self.is_closed = !self.text[self.offset..].trim_start_matches([' ', ',', ';']).starts_with(['[', '{']);
        !self.is_closed
    }

    /// Returns `None` at the end of the line.
    fn read_token(&mut self, context: &mut Context) -> Option<Result<(), Fault>> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let rest = self.text[self.offset..].trim_start_matches(is_gap);
        let first = rest.chars().next().filter(|_| !rest.starts_with(['#', '%']) && !rest.starts_with("//"))?;
        self.offset = self.text.len() - rest.len();
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |length| length + 2),
            '[' | ']' | '{' | '}' | '|' => 1,
            '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            _ => rest.find(|c| is_gap(c) || "[]{}|".contains(c)).unwrap_or(rest.len()),
        };
        if first == '{' && !starts_a_list(&rest[1..]) {
            self.object = Some(Object { text: String::new(), line: self.line, depth: 0 });
            return Some(Ok(()));
        }
        let token = rest[..length].to_owned();
        let is_a_type = first.is_alphabetic() && rest[length..].starts_with('[');
        self.offset += length;
        Some(match first {
            '[' | '{' if self.lists.len() == DEEPEST => {
                Err(Fault::Limit { what: "the nesting of these lists", limit: "8 levels" })
            }
            '[' | '{' => {
                self.lists.push(List::default());
                Ok(())
            }
            ']' | '}' => self.close_list(context),
            '|' => self.end_row(context),
            // A comment, or the type of a list, as in `new int[] {` or `vec![`.
            _ if token.starts_with("/*") || token == "new" || is_a_type => Ok(()),
            _ => self.add_item(&token, context),
        })
    }

    /// MiniZinc starts its list with a bar, and ends each row with one. Any other bar stands between boxes.
    fn end_row(&mut self, context: &mut Context) -> Result<(), Fault> {
        let Some(list) = self.lists.last_mut() else { return Ok(()) };
        list.has_bars |= list.items.is_empty();
        if !list.has_bars || list.items.is_empty() {
            return Ok(());
        }
        let row = List { items: std::mem::take(&mut list.items), ..List::default() };
        self.lists.push(row);
        self.close_list(context)
    }

    fn add_item(&mut self, token: &str, context: &mut Context) -> Result<(), Fault> {
        // What NumPy wraps arrays in, as in `array([...], dtype=uint8)`.
        if token.ends_with('(') || token.ends_with(')') && !token.contains('(') {
            return Ok(());
        }
        let bare =
            token.strip_suffix(')').and_then(|call| call.split_once('(')).map_or(token, |(_, argument)| argument);
        let item = match bare.starts_with(['"', '\'']) {
            true => respelled(&simplified(bare.trim_matches(['"', '\'']).trim())).to_owned(),
            false => respelled(bare).to_owned(),
        };
        if item.len() > 2 * WIDEST_ROW || item.len() > WIDEST_ROW && !item.contains(' ') {
            let found = one_line::field(&item, self.line, &mut self.expected, context);
            self.give(found);
        } else if let Some(list) = self.lists.last_mut() {
            list.items.push((item, self.line));
            // A long list of short texts can only be one of small puzzles.
            if list.items.len() > LONGEST_LIST {
                let items = std::mem::take(&mut list.items);
                self.each_a_puzzle(items, context)?;
            }
        }
        Ok(())
    }

    fn each_a_puzzle(&mut self, items: Vec<(String, u64)>, context: &mut Context) -> Result<(), Fault> {
        if items.iter().all(|(item, _)| item.len() < 16) {
            return Err(Fault::Limit { what: "the length of this list", limit: "1,000 cells" });
        }
        self.ready = items
            .iter()
            .map(|(item, line)| one_line::field(item, *line, &mut self.expected, context))
            .map(Pending::Read)
            .collect();
        self.ready.reverse();
        Ok(())
    }

    fn close_list(&mut self, context: &mut Context) -> Result<(), Fault> {
        let List { items, mut rows, .. } = self.lists.pop().unwrap_or_default();
        self.is_closed = self.lists.is_empty();
        let are_cells = items.iter().all(|(item, _)| item.chars().count() <= 2 || items.len() > WIDEST_ROW);
        if let Some((_, line)) = items.first().filter(|_| !rows.is_empty()) {
            self.give(Err(ReadError::syntax(*line, "this list mixes rows with single values")));
        } else if items.iter().any(|(item, _)| item.len() >= 16)
            && items.iter().all(|(item, _)| item.len() != items.len())
        {
            self.each_a_puzzle(items, context)?;
        } else if !are_cells {
            rows = items.into_iter().map(|(item, line)| (row_of(&item), line)).collect();
        } else if let Some(&(_, line)) = items.first() {
            let cells: Vec<String> = items.into_iter().map(|(item, _)| item).collect();
            match self.lists.last_mut().filter(|_| cells.len() <= WIDEST_ROW + 2) {
                Some(parent) if parent.rows.len() < LONGEST_LIST => parent.rows.push((cells, line)),
                Some(_) => return Err(Fault::Limit { what: "the length of this list", limit: "1,000 rows" }),
                None => self.give(Sheet::on_one_line(cells.iter().map(String::as_str).collect(), line).record(context)),
            }
            return Ok(());
        }
        if !rows.is_empty() && self.ready.is_empty() {
            self.give(Sheet::of_rows(&rows).and_then(|sheet| sheet.record(context)));
        }
        Ok(())
    }

    /// Gathers the text of an object up to its closing brace. Returns `None` at the end of the line.
    fn read_object(&mut self, context: &mut Context) -> Option<Result<(), Fault>> {
        let (object, rest) = (self.object.as_mut()?, &self.text[self.offset..]);
        if object.text.trim_end() == "{" && starts_a_list(rest) {
            self.object = None;
            self.lists.push(List::default());
            return Some(Ok(()));
        }
        let (mut in_string, mut is_escaped) = (false, false);
        let end = rest.bytes().position(|byte| {
            match (byte, in_string, std::mem::take(&mut is_escaped)) {
                (b'\\', true, false) => is_escaped = true,
                (b'"', _, false) => in_string = !in_string,
                (b'{', false, _) => object.depth += 1,
                (b'}', false, _) => object.depth -= 1,
                _ => {}
            }
            object.depth == 0
        });
        let taken = &rest[..end.map_or(rest.len(), |end| end + 1)];
        if object.text.len() + taken.len() > LARGEST_OBJECT {
            return Some(Err(Fault::Limit { what: "the size of this JSON object", limit: "1 MiB" }));
        }
        object.text += taken;
        self.offset += taken.len();
        end?;
        self.ready = json::read(&object.text, object.line, context);
        // An object that has a line to itself is a row of a data set.
        let row = self.row.take().filter(|_| self.ready.len() == 1 && object.text.trim() == self.text.trim());
        if let Some((row, found)) = row.and_then(|row| Some((row, self.ready.pop()?))) {
            self.give(in_row(found.read(context), row));
        }
        self.ready.reverse();
        (self.object, self.is_closed) = (None, self.lists.is_empty());
        Some(Ok(()))
    }
}

/// Whether what follows a brace is a list, as C and Java write it.
fn starts_a_list(text: &str) -> bool {
    text.trim_start().starts_with("new ")
        || text.trim_start().starts_with(|c: char| matches!(c, '{' | '\'' | '-' | '/') || c.is_ascii_digit())
}
