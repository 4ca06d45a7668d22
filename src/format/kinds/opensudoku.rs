//! OpenSudoku's XML: each `game` element's `data` attribute is a puzzle. Version 2 groups them in folders.

use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event as Xml};

use crate::classic::CELLS;
use crate::format::base::decode::line_of;
use crate::format::base::record::Found;
use crate::format::text::{Context, Document, Event, Kind, Lines, Sheet, Step, one_line};
use crate::format::{Fault, ReadError, Record};

pub const KIND: Kind = Kind::Document {
    opens: |line| line.starts_with("<?xml") || line.starts_with("<opensudoku"),
    new: |line| Box::new(Games { line, ..Games::default() }),
};

const LARGEST_XML: usize = 64 << 20;

/// Gathers a document, and then gives each puzzle, and at the first fault in the XML, an error.
#[derive(Default)]
struct Games {
    text: String,
    is_whole: bool,
    /// Where to go on, and the line there.
    offset: usize,
    line: u64,
    name: Option<String>,
    depth: usize,
}

impl Document for Games {
    fn step(&mut self, lines: &Lines, context: &mut Context) -> Option<Step> {
        if self.text.len() > LARGEST_XML {
            let too_large = Fault::Limit { what: "the size of this XML document", limit: "64 MiB" };
            return Some(Event::Record(Err(ReadError::at(self.line, too_large))).taking(0));
        }
        if !self.is_whole
            && let Some(piece) = lines.piece()
        {
            // The XML reader would skip a byte-order mark without counting it.
            let text = line_of(piece.bytes).replace('\u{feff}', "");
            self.is_whole = piece.ends_line && text.contains("</opensudoku>");
            self.text.extend([&*text, if piece.ends_line { "\n" } else { "" }]);
            return Some(Event::Nothing.taking(piece.bytes.len()));
        }
        lines.source.has_all()?;
        Some(Event::Record(self.next(context)?).taking(0))
    }
}

impl Games {
    fn next(&mut self, context: &mut Context) -> Option<Found> {
        let rest = &self.text[self.offset..];
        let mut reader = quick_xml::Reader::from_str(rest);
        // The reader starts anew after each game, so it has not seen the opening tags.
        reader.config_mut().allow_unmatched_ends = true;
        let found = loop {
            let event = match reader.read_event() {
                Ok(event) => event,
                Err(error) => break Some(Err(error.to_string())),
            };
            match &event {
                Xml::Start(_) => self.depth += 1,
                Xml::End(_) => self.depth = self.depth.saturating_sub(1),
                Xml::Eof => break (self.depth > 0).then(|| Err("it ends before its closing tag".to_owned())),
                _ => {}
            }
            match &event {
                Xml::Start(tag) | Xml::Empty(tag) if is_named(tag, "game") => break Some(attribute(tag, "data")),
                Xml::Start(tag) if is_named(tag, "folder") => self.name = attribute(tag, "name").ok(),
                Xml::Start(tag) if is_named(tag, "name") => {
                    let content = rest[reader.buffer_position() as usize..].split('<').next().unwrap_or("");
                    self.name = unescape(content.trim()).ok().map(String::from);
                }
                _ => {}
            }
        };
        let used = &rest.as_bytes()[..rest.len().min(reader.buffer_position() as usize)];
        self.line += memchr::memchr_iter(b'\n', used).count() as u64;
        self.offset += used.len();
        match found {
            Some(Ok(data)) => {
                let record = game_from(&data, self.line, context);
                Some(record.map(|record| Record { title: self.name.clone().filter(|name| !name.is_empty()), ..record }))
            }
            ended => {
                (self.offset, self.depth) = (self.text.len(), 0);
                Some(Err(ReadError::syntax(self.line, format!("the XML is damaged: {}", ended?.err()?))))
            }
        }
    }
}

/// The app itself exports `version: 1`, and then fields for each cell, each followed by a bar. The first is its value, and
/// the last says whether it is editable, which a clue is not.
fn game_from(data: &str, line: u64, context: &mut Context) -> Found {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return one_line::field(data, line, &mut Some(CELLS), context);
    };
    let fields = Vec::from_iter(
        versioned.trim_start().trim_start_matches(char::is_numeric).split_terminator('|').map(str::trim),
    );
    let cell = |fields: &[&str]| match fields {
        ["0", .., "0" | "1"] => Some(String::new()),
        [clue, .., "0"] => Some((*clue).to_owned()),
        [entry, .., "1"] => Some(format!("+{entry}")),
        _ => None,
    };
    let cells: Option<Vec<String>> = fields.chunks((fields.len() / CELLS).max(1)).map(cell).collect();
    let cells =
        cells.ok_or_else(|| ReadError::syntax(line, "this saved game does not have the same fields for 81 cells"))?;
    Sheet::classic(cells.iter().map(String::as_str).collect(), line, context)
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

/// The value of an attribute, or nothing if it is absent.
fn attribute(tag: &BytesStart, name: &str) -> Result<String, String> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(|error| error.to_string())? else {
        return Ok(String::new());
    };
    unescape(&attribute.value).map(String::from).map_err(|error| error.to_string())
}

pub fn opening(first: &Record) -> String {
    // XML has no way to write most control characters.
    let name = first
        .title
        .as_deref()
        .unwrap_or("Puzzles")
        .replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{}</name>\n", escape(name))
}

pub fn write(record: &Record) -> String {
    format!("  <game data=\"{}\" />\n", record.puzzle.to_string().replace('.', "0"))
}

pub const CLOSING: &str = "</opensudoku>\n";
