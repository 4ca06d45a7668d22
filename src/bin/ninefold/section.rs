//! The text that a command writes for a batch, on its way to the output.

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow;

use ninefold::jobs::Fields;
use ninefold::jobs::{Job, Reply};
use ninefold::stream::Emitter;
use ninefold::terminal::{TextBoard, Tone, printable};
use ninefold::{Budget, CsvRow, DigitSet, Grid, ReadError, Record, Row, Status};
use serde::Serialize;
use serde_json::Value;

use crate::totals::Totals;
use crate::words;

/// A section is sent on once it holds this much, so that one puzzle with endless output takes no more memory.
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

/// What a section passes on.
pub struct Part<F> {
    /// The header line of a table, which is written unless it is the same as the last.
    pub header: Option<Vec<u8>>,
    pub text: Vec<u8>,
    /// For the command's collector.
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

/// One line of JSON: the clues, the status, the other fields of a reply in alphabetical order, and any further rules.
pub fn json_line(record: &Record, reply: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        puzzle: &'a Grid,
        status: Option<Value>,
        #[serde(flatten)]
        fields: Fields,
        #[serde(flatten)]
        rules: Fields,
    }
    let Ok(Value::Object(mut fields)) = serde_json::to_value(reply) else { unreachable!("a reply is a struct") };
    let status = fields.remove("status");
    fields.extend(record.doubtful.iter().map(|cells| ("doubtful".to_owned(), serde_json::json!(cells))));
    let line = Line { puzzle: record.puzzle.clues(), status, fields, rules: record.puzzle.rule_fields() };
    serde_json::to_string(&line).expect("every key is a string") + "\n"
}

/// The output for one batch of puzzles. `F` is what the command finds out for its closing words.
pub struct Section<'a, 'e, F = ()> {
    pub style: Style,
    /// The name of the output promises JSON.
    pub is_for_json: bool,
    /// The name of the input.
    pub input: &'a str,
    /// The number of the current puzzle in the whole run, from 0.
    pub index: u64,
    pub part: Part<F>,
    pub emitter: &'a mut Emitter<'e, Part<F>>,
}

impl<F> Section<'_, '_, F> {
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

    /// Has `write` deal with each record, and counts the status that it returns.
    pub fn each(&mut self, records: &[Record], mut write: impl FnMut(&Record, &mut Self) -> Status) {
        for record in records {
            let status = write(record, self);
            for remark in words::reading(record, status.is_improper()).into_iter().chain(words::doubts(record, status))
            {
                self.warn(record.line, remark);
            }
            self.tally(status);
            self.index += 1;
        }
    }

    /// The same, with the reply of a job to each record.
    pub fn each_reply<J: Job>(
        &mut self,
        job: &J,
        budget: &Budget,
        records: &[Record],
        mut write: impl FnMut(&Record, &Reply<J::Answer>, &mut Self),
    ) {
        let mut replies = job.run_batch(records, budget).into_iter();
        self.each(records, |record, out| match replies.next().expect("each record has a reply") {
            Ok(reply) => {
                write(record, &reply, out);
                reply.status
            }
            Err(error) => out.refuse(record, words::request_error(&error), true),
        });
    }

    pub fn json(&mut self, record: &Record, fields: &impl Serialize) {
        self.bytes(json_line(record, fields).as_bytes());
    }

    /// The clues of a record, with any further `digits` between them.
    pub fn board(&self, record: &Record, digits: Option<&Grid>) -> TextBoard {
        TextBoard::of(record, digits).colour(self.has_colour())
    }

    /// Draws the clues, and the candidates of the other cells. `open` is the tone of a cell that has several.
    pub fn draw_candidates(&mut self, record: &Record, cells: impl IntoIterator<Item = DigitSet>, open: Tone) {
        let (mut board, notation) = (self.board(record, None), record.notation());
        for (&cell, digits) in record.puzzle.layout().cells().iter().zip(cells) {
            let tone = match record.puzzle.clues().get(cell) {
                Some(_) => Tone::Clue,
                None if digits.len() > 1 => open,
                None => Tone::Found,
            };
            board.write(cell, notation.candidates(digits), tone);
        }
        self.write(board);
    }

    /// Writes the record's own columns, then `results`.
    pub fn csv(&mut self, record: &Record, results: &[&str]) {
        self.csv_row(&CsvRow::of(record), results);
    }

    fn csv_row(&mut self, row: &CsvRow, results: &[&str]) {
        let Style::Csv(columns) = self.style else { return };
        self.part.header.get_or_insert_with(|| row.header(columns).into());
        self.write(row.line(results));
    }

    /// Writes what stands in the place of a damaged puzzle.
    pub fn unreadable(&mut self, error: &ReadError) {
        self.placeholder(words::read_error(self.input, error), error.row());
    }

    /// The same, but the damaged text itself is passed on where there is any, so that nothing is lost.
    pub fn pass_on(&mut self, error: &ReadError) {
        match error.row().filter(|row| self.can_pass(row)) {
            Some(row) => {
                self.note_header(row);
                self.bytes(row.bytes());
                self.part.totals.passed_on += 1;
            }
            None => self.unreadable(error),
        }
    }

    /// Whether a row may be written as it came.
    pub fn can_pass(&self, row: &Row) -> bool {
        self.style != Style::Json && (!self.is_for_json || row.text().trim_start().starts_with('{'))
    }

    /// Has the header of a table written before its row.
    pub fn note_header(&mut self, row: &Row) {
        if self.part.header.is_none() {
            self.part.header = row.columns().map(|columns| columns.bytes().to_vec());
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
        match if self.is_for_json { Style::Json } else { self.style } {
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

    pub fn is_drawn(&self) -> bool {
        matches!(self.style, Style::Drawn { .. })
    }

    /// Says which puzzle a drawing is of, and under which further rules.
    pub fn heading(&mut self, record: &Record) {
        let rules = words::rules(record.puzzle.layout());
        let rules = if rules.is_empty() { String::new() } else { format!(" ({})", rules.join(", ")) };
        self.line(Tone::Faint.apply(&format!("{}:{}{rules}", printable(self.input), record.line), self.has_colour()));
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
