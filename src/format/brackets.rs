//! Nested lists as JSON, Python and NumPy print them, and the JSON objects among them.
//!
//! The text is taken a line at a time, and each puzzle is given as soon as its list closes, so a list of a million
//! puzzles needs no more memory than one.

use super::cells::WIDEST_ROW;
use super::characters::simplified;
use super::one_line::OneLine;
use super::sheet::{Interpreter, SAMURAI_CELLS, Sheet, square_size};
use super::{Fault, ReadError, Record, Row, object};

const DEEPEST: usize = 8;
/// More than any list that is part of one puzzle.
const LONGEST_LIST: usize = 1000;

/// Where the brackets start, if this line opens a list of lists, a list of puzzles or a JSON object.
pub(super) fn start_in(line: &str) -> Option<usize> {
    let start = line.find(['[', '{'])?;
    let (before, after) = (line[..start].trim_end(), line[start + 1..].trim_start());
    let is_introduced = before.is_empty() || before.ends_with(['=', '(', ':']);
    let opens = if line[start..].starts_with('{') {
        after.is_empty() || after.starts_with(['"', '{'])
    } else {
        let first_item = after.split([',', ']']).next().unwrap_or("");
        let is_wrapped = after.starts_with(|c: char| c.is_ascii_digit()) && !after.contains(']');
        after.is_empty()
            || after.starts_with(['[', '{'])
            || after.starts_with(['"', '\'']) && first_item.len() > 5
            || is_wrapped
    };
    (is_introduced && opens).then_some(start)
}

/// A list that is still open.
#[derive(Default)]
struct List {
    /// Each with its line.
    items: Vec<(String, u64)>,
    rows: Vec<(Vec<String>, u64)>,
}

/// An object that is still open.
struct Object {
    text: String,
    line: u64,
    depth: usize,
}

type Found = Result<Record, ReadError>;

pub(super) struct Brackets {
    /// The current line, how far it has been read, and its number.
    text: String,
    offset: usize,
    line: u64,
    first_line: u64,
    lists: Vec<List>,
    object: Option<Object>,
    one_line: OneLine,
    /// Puzzles from the last list that closed, the next one last.
    ready: Vec<Found>,
    is_closed: bool,
}

impl Brackets {
    pub fn new(text: &str, line: u64) -> Self {
        let (lists, one_line, ready) = Default::default();
        Self {
            text: text.to_owned(),
            offset: 0,
            line,
            first_line: line,
            lists,
            object: None,
            one_line,
            ready,
            is_closed: false,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn feed(&mut self, text: &str, line: u64) {
        (self.text, self.offset, self.line) = (text.to_owned(), 0, line);
    }

    /// The error for input that ends here.
    pub fn unfinished(&self) -> ReadError {
        ReadError::at(self.first_line, Fault::Syntax("the bracket that opens here is never closed".into()))
    }

    /// The next puzzle that ends on the current line.
    pub fn next(&mut self, interpreter: &mut Interpreter) -> Option<Found> {
        while self.ready.is_empty() && (!self.is_closed || self.reopens()) {
            let step =
                if self.object.is_some() { self.read_object(interpreter)? } else { self.read_token(interpreter)? };
            if let Err(limit) = step {
                (self.is_closed, self.offset) = (true, self.text.len());
                return Some(Err(ReadError::at(self.line, limit)));
            }
        }
        self.ready.pop()
    }

    /// Whether more lists or objects follow on the same line.
    fn reopens(&mut self) -> bool {
        self.is_closed = !self.text[self.offset..].trim_start_matches([' ', ',', ';']).starts_with(['[', '{']);
        !self.is_closed
    }

    /// Returns `None` at the end of the line.
    fn read_token(&mut self, interpreter: &mut Interpreter) -> Option<Result<(), Fault>> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let rest = self.text[self.offset..].trim_start_matches(is_gap);
        let first = rest.chars().next().filter(|_| !rest.starts_with('#') && !rest.starts_with("//"))?;
        self.offset = self.text.len() - rest.len();
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |length| length + 2),
            '[' | ']' | '{' | '}' => 1,
            _ => rest.find(|c| is_gap(c) || "[]{}".contains(c)).unwrap_or(rest.len()),
        };
        // C and Java write lists in braces.
        if first == '{' && !rest[1..].trim_start().starts_with(|c: char| c == '{' || c == '\'' || c.is_ascii_digit()) {
            self.object = Some(Object { text: String::new(), line: self.line, depth: 0 });
            return Some(Ok(()));
        }
        let token = rest[..length].to_owned();
        self.offset += length;
        Some(match first {
            '[' | '{' if self.lists.len() == DEEPEST => {
                Err(Fault::Limit { what: "the nesting of these lists", limit: "8 levels" })
            }
            '[' | '{' => {
                self.lists.push(List::default());
                Ok(())
            }
            ']' | '}' => self.close_list(interpreter),
            _ => self.add_item(&token, interpreter),
        })
    }

    fn add_item(&mut self, token: &str, interpreter: &mut Interpreter) -> Result<(), Fault> {
        // What NumPy wraps arrays in, as in `array([...], dtype=uint8)`.
        if token.ends_with('(') || token.ends_with(')') && !token.contains('(') {
            return Ok(());
        }
        let bare =
            token.strip_suffix(')').and_then(|call| call.split_once('(')).map_or(token, |(_, argument)| argument);
        let item = match bare {
            "null" | "None" | "nan" | "NaN" => String::new(),
            quoted if quoted.starts_with(['"', '\'']) => simplified(quoted.trim_matches(['"', '\'']).trim()),
            number => number
                .strip_suffix(".0")
                .or(number.strip_suffix('.'))
                .filter(|whole| !whole.is_empty())
                .unwrap_or(number)
                .to_owned(),
        };
        if item.len() > 2 * WIDEST_ROW || item.len() > WIDEST_ROW && !item.contains(' ') {
            self.ready.push(self.one_line.field(&item, self.line, interpreter));
        } else if let Some(list) = self.lists.last_mut() {
            list.items.push((item, self.line));
            // A long list of short texts can only be one of small puzzles.
            if list.items.len() > LONGEST_LIST {
                let items = std::mem::take(&mut list.items);
                self.each_a_puzzle(items, interpreter)?;
            }
        }
        Ok(())
    }

    fn each_a_puzzle(&mut self, items: Vec<(String, u64)>, interpreter: &mut Interpreter) -> Result<(), Fault> {
        if items.iter().all(|(item, _)| item.len() < 16) {
            return Err(Fault::Limit { what: "the length of this list", limit: "1,000 cells" });
        }
        self.ready = items.iter().map(|(item, line)| self.one_line.field(item, *line, interpreter)).collect();
        self.ready.reverse();
        Ok(())
    }

    fn close_list(&mut self, interpreter: &mut Interpreter) -> Result<(), Fault> {
        let List { items, mut rows } = self.lists.pop().unwrap_or_default();
        self.is_closed = self.lists.is_empty();
        let are_cells = items.iter().all(|(item, _)| item.chars().count() <= 2 || items.len() > WIDEST_ROW);
        if let Some((_, line)) = items.first().filter(|_| !rows.is_empty()) {
            self.ready.push(Err(ReadError::at(*line, Fault::Syntax("this list mixes rows with single values".into()))));
        } else if items.iter().any(|(item, _)| item.len() >= 16)
            && items.iter().all(|(item, _)| item.len() != items.len())
        {
            self.each_a_puzzle(items, interpreter)?;
        } else if !are_cells {
            let cells_of = |text: &str| text.chars().filter(|c| !matches!(c, ' ' | '|')).map(String::from).collect();
            rows = items.into_iter().map(|(item, line)| (cells_of(&item), line)).collect();
        } else if let Some(&(_, line)) = items.first() {
            let cells: Vec<String> = items.into_iter().map(|(item, _)| item).collect();
            match self.lists.last_mut().filter(|_| cells.len() <= WIDEST_ROW + 2) {
                Some(parent) if parent.rows.len() < LONGEST_LIST => parent.rows.push((cells, line)),
                Some(_) => return Err(Fault::Limit { what: "the length of this list", limit: "1,000 rows" }),
                None => self.ready.push(flat_grid(&cells, line, interpreter)),
            }
            return Ok(());
        }
        if !rows.is_empty() && self.ready.is_empty() {
            self.ready.push(grid_of_rows(&rows, interpreter));
        }
        Ok(())
    }

    /// Gathers the text of an object up to its closing brace. Returns `None` at the end of the line.
    fn read_object(&mut self, interpreter: &mut Interpreter) -> Option<Result<(), Fault>> {
        let (object, rest) = (self.object.as_mut()?, &self.text[self.offset..]);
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
        if object.text.len() + taken.len() > object::LARGEST_OBJECT {
            return Some(Err(Fault::Limit { what: "the size of this JSON object", limit: "1 MiB" }));
        }
        object.text += taken;
        object.text.push('\n');
        self.offset += taken.len();
        end?;
        self.ready = object::read(&object.text, object.line, interpreter);
        // An object that has a line to itself is a row of a data set.
        if let [Ok(record)] = &mut self.ready[..]
            && self.lists.is_empty()
            && object.text.trim() == self.text.trim()
        {
            record.row = Some(Row::new(self.text.clone(), None));
        }
        self.ready.reverse();
        (self.object, self.is_closed) = (None, self.lists.is_empty());
        Some(Ok(()))
    }
}

/// All the cells of a puzzle in one list.
pub(super) fn flat_grid(cells: &[String], line: u64, interpreter: &mut Interpreter) -> Found {
    if square_size(cells.len()).is_none() && cells.len() != SAMURAI_CELLS {
        return Err(ReadError::at(line, Fault::CellCount { found: cells.len(), needed: crate::classic::CELLS }));
    }
    interpreter.record(Sheet::on_one_line(cells.iter().map(String::as_str).collect(), line))
}

/// A list of rows, each with its line.
pub(super) fn grid_of_rows(rows: &[(Vec<String>, u64)], interpreter: &mut Interpreter) -> Found {
    let widths = || rows.iter().map(|(cells, _)| cells.len());
    let needed = widths()
        .max_by_key(|&width| (widths().filter(|&other| other == width).count(), width == rows.len()))
        .unwrap_or(0);
    if let Some((cells, line)) = rows.iter().find(|(cells, _)| cells.len() != needed) {
        return Err(ReadError::at(*line, Fault::RowLength { found: cells.len(), needed }));
    }
    let lines: Vec<u64> = rows.iter().map(|&(_, line)| line).collect();
    if rows.len() != needed {
        return Err(ReadError::at(lines[0], Fault::RowCount { found: rows.len(), needed }));
    }
    let cells = rows.iter().flat_map(|(cells, _)| cells).map(String::as_str).collect();
    interpreter.record(Sheet { cells, lines, box_width: None, map: None })
}
