//! The text that a command writes for a batch, on its way to the output.

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow;

use ninefold::faces::{CsvRow, Emitter};
use ninefold::{ReadError, Record, Row};
use serde::Serialize;

use crate::totals::{Status, Totals};
use crate::words;

/// A page is sent on once it holds this much, so that one puzzle with endless output takes no more memory.
const FULL: usize = 256 << 10;

/// At most this many warnings about single puzzles are shown in a run.
pub const MOST_WARNINGS: usize = 10;

/// How results are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One line for each puzzle.
    Lines,
    Json,
    /// The columns of the input, and these.
    Csv(&'static [&'static str]),
    /// Grids and sentences, for a person.
    Drawn {
        colour: bool,
    },
}

/// What a page passes on.
pub struct Part<F> {
    /// The header line of a table, which is written unless it is the same as the last.
    pub header: Option<String>,
    pub text: Vec<u8>,
    /// For the [`Collector`](crate::printer::Collector).
    pub findings: Vec<F>,
    /// For standard error.
    pub messages: String,
    /// The first few warnings, each with its place in `messages`, and the number of all.
    pub warnings: Vec<(usize, String)>,
    pub warning_count: u64,
    pub totals: Totals,
    /// How far through the inputs the run has come.
    pub progress: u64,
    /// The run must not go on.
    pub is_last: bool,
}

impl<F> Default for Part<F> {
    fn default() -> Self {
        Self {
            header: None,
            text: Vec::new(),
            findings: Vec::new(),
            messages: String::new(),
            warnings: Vec::new(),
            warning_count: 0,
            totals: Totals::default(),
            progress: 0,
            is_last: false,
        }
    }
}

pub struct Page<'a, 'e, F = ()> {
    pub style: Style,
    /// The name of the input.
    pub input: &'a str,
    /// The number of the current puzzle in the whole run, from 0.
    pub index: u64,
    pub part: Part<F>,
    pub emitter: &'a mut Emitter<'e, Part<F>>,
}

impl<F> Page<'_, '_, F> {
    pub fn write(&mut self, text: impl Display) {
        _ = write!(self.part.text, "{text}");
    }

    pub fn line(&mut self, text: impl Display) {
        _ = writeln!(self.part.text, "{text}");
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.part.text.extend_from_slice(bytes);
    }

    /// Writes the JSON object of one puzzle: its clues, its status, then `fields`.
    pub fn json(&mut self, record: &Record, status: Status, fields: impl Serialize) {
        let text = self.json_text(record, status, fields);
        self.bytes(text.as_bytes());
    }

    pub fn json_text(&self, record: &Record, status: Status, fields: impl Serialize) -> String {
        #[derive(Serialize)]
        struct Object<R, T> {
            puzzle: String,
            status: Status,
            #[serde(flatten)]
            fields: T,
            #[serde(flatten)]
            rules: R,
        }
        let object = Object { puzzle: record.puzzle.to_string(), status, fields, rules: record.puzzle.rule_fields() };
        serde_json::to_string(&object).expect("the fields are a struct or a map") + "\n"
    }

    /// Writes the record's own columns, then `results`.
    pub fn csv(&mut self, record: &Record, results: &[&str]) {
        self.csv_row(&CsvRow::of(record), results);
    }

    fn csv_row(&mut self, row: &CsvRow, results: &[&str]) {
        let Style::Csv(columns) = self.style else { return };
        self.part.header.get_or_insert_with(|| row.header(columns));
        self.write(row.line(results));
    }

    /// Writes what stands in the place of a damaged puzzle.
    pub fn unreadable(&mut self, error: &ReadError) {
        self.placeholder(words::read_error(self.input, error), error.row());
    }

    /// The same, but a damaged row of a table is passed on as it is, so that the table stays one and loses nothing.
    pub fn unreadable_row(&mut self, error: &ReadError) {
        match error.row().and_then(|row| Some((row, row.columns()?))).filter(|_| self.style != Style::Json) {
            Some((row, columns)) => {
                self.part.header.get_or_insert_with(|| format!("{}\n", columns.text()));
                self.line(row.text());
            }
            None => self.unreadable(error),
        }
    }

    /// Reports a puzzle that the command cannot work on. With `holds_its_place`, it gets a line as a damaged one does.
    pub fn refuse(&mut self, record: &Record, cause: impl Display, holds_its_place: bool) -> Status {
        let message = format!("{}:{}: {cause}", self.input, record.line);
        self.error(&message);
        if holds_its_place {
            self.placeholder(message, record.row.as_ref());
        }
        Status::Unreadable
    }

    fn placeholder(&mut self, message: String, row: Option<&Row>) {
        match self.style {
            Style::Lines => self.line(Status::Unreadable),
            Style::Json => self.line(format_args!(
                r#"{{"puzzle":null,"status":"unreadable","error":{}}}"#,
                serde_json::json!(message)
            )),
            Style::Csv(columns) => {
                let results: Vec<&str> =
                    columns.iter().map(|&name| if name == "status" { "unreadable" } else { "" }).collect();
                self.csv_row(&CsvRow::of_damaged(row), &results);
            }
            Style::Drawn { .. } => {}
        }
    }

    pub fn has_colour(&self) -> bool {
        self.style == Style::Drawn { colour: true }
    }

    /// Says which puzzle a drawing is of, and under which further rules.
    pub fn heading(&mut self, record: &Record) {
        let rules = words::rules(record.puzzle.layout());
        let rules = if rules.is_empty() { String::new() } else { format!(" ({})", rules.join(", ")) };
        let (input, dim) =
            (self.input, if self.has_colour() { anstyle::Style::new().dimmed() } else { anstyle::Style::new() });
        self.line(format_args!("{dim}{input}:{}{rules}{dim:#}", record.line));
    }

    #[inline]
    pub fn tally(&mut self, status: Status) {
        self.part.totals.add(status);
    }

    pub fn error(&mut self, message: impl Display) {
        self.part.messages += &words::error(message);
    }

    pub fn warn(&mut self, line: u64, message: impl Display) {
        self.part.warning_count += 1;
        if self.part.warnings.len() < MOST_WARNINGS {
            let warning = words::warning(format_args!("{}:{line}: {message}", self.input));
            self.part.warnings.push((self.part.messages.len(), warning));
        }
    }

    /// Passes on what has been written. It breaks once the run has ended.
    pub fn send(&mut self) -> ControlFlow<()> {
        self.emitter.emit(std::mem::take(&mut self.part))
    }

    pub fn send_if_full(&mut self) -> ControlFlow<()> {
        if self.part.text.len() < FULL { ControlFlow::Continue(()) } else { self.send() }
    }
}
