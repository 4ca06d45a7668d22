//! The reader: streams records from any input, and plain 9x9 lines in bulk.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::base::source::{LONGEST_LINE, Source};
use super::base::{Found, Rules};
use super::followers::Held;
use super::text::{Context, Document, Event, Hint, Lines, Memory, Step};
use super::{Batch, ClassicBatch, Fault, ReadError, ReadOptions, Record, Remedy, Row, formats, plain};
use crate::classic::{CELLS, ClassicGrid};
use crate::model::Puzzle;

/// Lines that were passed over as titles or prose. Comments, dividers and empty lines are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// How many there were.
    pub lines: u64,
    /// The number of the first.
    pub first: u64,
}

/// Reads puzzles from a file, a pipe or a string, in flat memory. The format is recognised from the content.
///
/// A damaged puzzle yields an error in its place, and reading goes on unless the error
/// [is fatal](ReadError::is_fatal). Input without any puzzle is an error too.
///
/// ```
/// use ninefold::Reader;
///
/// let text = "# two small ones\n.2.4...3....4...\n.2.4...3....4..5\n";
/// let mut reader = Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.line, 2);
/// assert_eq!(
///     reader.next().unwrap().unwrap_err().to_string(),
///     r#"line 3: found "5" at r4c4, where a 4x4 grid needs 1 to 4 or a blank"#
/// );
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    context: Context,
    document: Option<Box<dyn Document>>,
    skipped: Option<Skipped>,
    cells_in_prose: usize,
    held: Held,
    is_patient: bool,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// A reader that takes everything from the content. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::with_options(input, ReadOptions::default())
    }

    /// A reader that is told the format, the symbols or further rules.
    pub fn with_options(input: impl Read + Send + 'a, options: ReadOptions) -> Self {
        let context = Context {
            rules: options.rules,
            hint: options.format.spec().hint,
            memory: Memory::default(),
            last_layout: None,
            depth: 0,
            is_in_address: false,
            claims: formats::claims,
            read_whole: |text, context| Reader::in_context(text.as_bytes(), context).into_only_record(),
            read_photo: options.read_photo,
        };
        Self::in_context(input, context)
    }

    fn in_context(input: impl Read + Send + 'a, context: Context) -> Self {
        Self {
            lines: Lines::new(Source::new(Box::new(input)), context.rules.symbols.clone(), context.claims),
            context,
            document: None,
            skipped: None,
            cells_in_prose: 0,
            held: Held::default(),
            is_patient: false,
            has_ended: false,
        }
    }

    /// Hands out no puzzle before it has seen whether its solution follows. That suits any input but one whose sender waits
    /// for each answer. Otherwise the first solution of an input can [come too late](Reader::late_line).
    #[must_use]
    pub fn patient(self, is_patient: bool) -> Self {
        Self { is_patient, ..self }
    }

    /// Up to `most` puzzles, or `None` at the end. It waits for the first, and then takes only what has arrived, so
    /// that answers need not wait for a slow source. This is much faster than iterating, and gives the same puzzles.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let most = most.max(1);
        if let Some(batch) = self.plain_lines(most) {
            return Some(Batch::Classic(batch));
        }
        let mut records = Vec::new();
        while records.len() < most
            && let Some(found) = self.next_record(records.is_empty())
        {
            records.push(found);
            if self.document.is_none() && plain::starts_a_run(self.lines.source.unread()) && self.may_be_plain() {
                break;
            }
        }
        (!records.is_empty()).then_some(Batch::Records(records))
    }

    /// The lines so far that were passed over as text.
    pub fn skipped(&self) -> Option<Skipped> {
        self.skipped
    }

    /// The line of a solution or a state that arrived after its puzzle had been handed out, and so is in no record.
    pub fn late_line(&self) -> Option<u64> {
        self.held.late_line
    }

    /// Of the input that the reader has drawn so far, the share that it has turned into puzzles, from 0 to 1.
    #[doc(hidden)]
    pub fn share_used(&self) -> f64 {
        let (used, read) = self.lines.source.progress();
        used as f64 / read.max(1) as f64
    }

    /// Whether 81 digits and dots would now be a classic puzzle that stands for itself.
    fn may_be_plain(&self) -> bool {
        let Context { rules, hint, memory, .. } = &self.context;
        let is_header_due = *hint == Hint::Table && self.document.is_none();
        let is_plain =
            !matches!(hint, Hint::Loose | Hint::Rows) && *rules == Rules::default() && memory.title.is_none();
        is_plain && !is_header_due && self.held.awaits_nothing() && !self.has_ended
    }

    fn plain_lines(&mut self, most: usize) -> Option<ClassicBatch> {
        let columns = self.document.as_ref().map_or(Some(None), |document| document.columns().cloned().map(Some))?;
        if !self.may_be_plain() {
            return None;
        }
        let source = &mut self.lines.source;
        // A patient reader needs the line after a puzzle too.
        let lacks_a_line = |source: &Source| source.piece(0, LONGEST_LINE).is_none() && source.is_starved.take();
        while lacks_a_line(source) || self.is_patient && !source.has_ended && source.unread().len() < 3 * CELLS {
            source.fill();
        }
        let is_alone =
            |rest: &[u8]| if source.has_ended { rest.is_empty() } else { !self.is_patient && !rest.contains(&b'\n') };
        let (grids, used) = match &columns {
            Some(columns) => plain::rows(source.unread(), most, columns),
            None => plain::lines(
                source.unread(),
                most,
                self.held.last_clues.as_ref().and_then(ClassicGrid::from_grid),
                is_alone,
            ),
        };
        self.held.last_clues = Some((*grids.last()?).into());
        let batch = ClassicBatch { grids, first_line: source.line, text: source.excerpt(used), columns };
        self.lines.take(used, batch.grids.len());
        (self.held.found_any, self.context.memory.expected) = (true, Some(CELLS));
        Some(batch)
    }

    /// The next record, with any solution or state that follows it.
    fn next_record(&mut self, may_wait: bool) -> Option<Found> {
        while self.held.records.len() < 2 && !self.has_ended {
            let is_due = self.held.records.is_empty() || self.held.expects_followers;
            if !is_due && !self.may_be_followed() {
                break;
            }
            // Unless told to, the reader waits for a follower only in input that has shown one.
            let is_needed = is_due || self.is_patient;
            match self.advance(may_wait && is_needed) {
                false if is_needed => return None,
                false => break,
                true => {}
            }
        }
        self.held.records.pop_front()
    }

    /// Whether the next line could start a follower. Reading on where it cannot would keep the fast path closed.
    fn may_be_followed(&self) -> bool {
        let next = self.lines.source.unread().get(..CELLS).and_then(ClassicGrid::from_line);
        self.document.is_none() && next.is_none_or(|grid| grid.is_full())
    }

    /// Takes one step, unless that means waiting and it may not.
    fn advance(&mut self, may_wait: bool) -> bool {
        loop {
            let memory = self.context.memory.clone();
            let step = match &mut self.document {
                Some(document) => document.step(&self.lines, &mut self.context),
                None => formats::step(&self.lines, &mut self.context),
            };
            if !self.lines.source.is_starved.take() {
                match step {
                    Some(step) => self.take(step),
                    None if self.document.take().is_some() => {}
                    None => self.end(),
                }
                return true;
            }
            self.context.memory = memory;
            if !may_wait {
                return false;
            }
            self.lines.source.fill();
        }
    }

    fn take(&mut self, Step { length, event }: Step) {
        let (bytes, line) = (&self.lines.source.unread()[..length], self.lines.source.line);
        let is_an_ending = |&place: &usize| !bytes[place..].starts_with(b"\r\n");
        let endings = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(is_an_ending).count();
        match event {
            Event::Record(found) => {
                let stands_alone = self.document.is_none();
                let found =
                    found.map_err(|error| if stands_alone { error.in_row(Row::new(bytes, None)) } else { error });
                self.has_ended = found.as_ref().is_err_and(ReadError::is_fatal);
                self.held.add(found, line, stands_alone, self.context.hint == Hint::None);
            }
            Event::Prose { cells } => {
                let lines = endings + usize::from(!bytes.ends_with(b"\n") && !bytes.ends_with(b"\r"));
                self.skipped.get_or_insert(Skipped { lines: 0, first: line }).lines += lines as u64;
                self.cells_in_prose += cells;
            }
            Event::Opens(document) => self.document = Some(document),
            Event::Next(next) => self.held.expect(next),
            Event::Nothing => {}
        }
        self.lines.take(length, endings);
    }

    /// The record of an input that must hold exactly one.
    pub fn into_only_record(mut self) -> Result<Record, ReadError> {
        self.is_patient = true;
        let first = self.next().unwrap_or(Err(ReadError::new(None, Fault::Empty)))?;
        match self.next() {
            Some(second) => Err(ReadError::at(second?.line, Fault::SecondPuzzle)),
            None => Ok(first),
        }
    }

    /// Says why the text has ended early, or that it held nothing.
    fn end(&mut self) {
        let source = &mut self.lines.source;
        let (rest, line) = (source.unread(), Some(source.line));
        let error = if rest[..rest.len().min(LONGEST_LINE + 1)].contains(&0) {
            self.skipped = self.skipped.filter(|_| self.held.found_any);
            Some(ReadError::new(line.filter(|_| self.held.found_any), Fault::Binary))
        } else if rest.len() > LONGEST_LINE {
            Some(ReadError::new(line, Fault::Limit { what: "the length of this line", limit: "16 MiB" }))
        } else {
            let nothing = if source.progress().0 == 0 { Fault::Empty } else { Fault::NoPuzzle };
            let fault = source.failure.take().or((!self.held.found_any).then_some(nothing));
            fault.map(|fault| ReadError::new(None, fault).or_remedy(Remedy::loose_for(self.cells_in_prose)))
        };
        self.held.records.extend(error.map(Err));
        self.has_ended = true;
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.source.line).finish_non_exhaustive()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_record(true)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds exactly one puzzle, in any format that [`Reader`] knows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(grid) = ClassicGrid::from_line(text.trim().as_bytes()) {
            return Ok(grid.into());
        }
        Reader::new(text.as_bytes()).into_only_record().map(|record| record.puzzle)
    }
}
