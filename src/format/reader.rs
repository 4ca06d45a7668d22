//! The reader: streams records from any input, and plain 9x9 lines in bulk.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::base::followers;
use super::base::record::Found;
use super::base::rules::Rules;
use super::base::source::{LONGEST_LINE, Source};
use super::text::context::{Context, Hint, Memory};
use super::text::lines::Lines;
use super::text::maps::is_map;
use super::text::step::{Document, Event, Next, Step};
use super::{Batch, ClassicBatch, Fault, ReadError, ReadOptions, Record, Remedy, Row, formats, plain};
use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Grid, Puzzle};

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
    found_any: bool,
    skipped: Option<Skipped>,
    cells_in_prose: usize,
    /// Records that have been read but not handed out, in case something follows that belongs to them.
    held: VecDeque<Found>,
    last_clues: Option<Grid>,
    expects_followers: bool,
    next: Option<Next>,
    is_patient: bool,
    late_line: Option<u64>,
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
        };
        Self::in_context(input, context)
    }

    fn in_context(input: impl Read + Send + 'a, context: Context) -> Self {
        Self {
            lines: Lines::new(Source::new(Box::new(input)), context.rules.symbols.clone(), context.claims),
            context,
            document: None,
            found_any: false,
            skipped: None,
            cells_in_prose: 0,
            held: VecDeque::new(),
            last_clues: None,
            expects_followers: false,
            next: None,
            is_patient: false,
            late_line: None,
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
        }
        (!records.is_empty()).then_some(Batch::Records(records))
    }

    /// The lines so far that were passed over as text.
    pub fn skipped(&self) -> Option<Skipped> {
        self.skipped
    }

    /// The line of a solution or a state that arrived after its puzzle had been handed out, and so is in no record.
    pub fn late_line(&self) -> Option<u64> {
        self.late_line
    }

    /// Of the input that the reader has drawn so far, the share that it has turned into puzzles, from 0 to 1.
    pub fn share_used(&self) -> f64 {
        let (used, read) = self.lines.source.progress();
        used as f64 / read.max(1) as f64
    }

    fn plain_lines(&mut self, most: usize) -> Option<ClassicBatch> {
        let columns = self.document.as_ref().map_or(Some(None), |document| document.columns().cloned().map(Some))?;
        let Context { rules, hint, memory, .. } = &mut self.context;
        let is_plain =
            !matches!(hint, Hint::Loose | Hint::Rows) && *rules == Rules::default() && memory.title.is_none();
        let is_header_due = *hint == Hint::Table && columns.is_none();
        if !is_plain
            || is_header_due
            || self.expects_followers
            || self.next.is_some()
            || !self.held.is_empty()
            || self.has_ended
        {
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
            None => {
                plain::lines(source.unread(), most, self.last_clues.as_ref().and_then(ClassicGrid::from_grid), is_alone)
            }
        };
        self.last_clues = Some((*grids.last()?).into());
        let batch = ClassicBatch { grids, first_line: source.line, text: source.unread()[..used].to_vec(), columns };
        self.lines.take(used, batch.grids.len());
        (self.found_any, memory.expected) = (true, Some(CELLS));
        Some(batch)
    }

    /// The next record, with any solution or state that follows it.
    fn next_record(&mut self, may_wait: bool) -> Option<Found> {
        while self.held.len() < 2 && !self.has_ended {
            let is_due = self.held.is_empty() || self.expects_followers;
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
        self.held.pop_front()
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
            Event::Record(Err(error)) if self.document.is_none() => self.hold(Err(error.in_row(Row::new(bytes, None)))),
            Event::Record(found) => self.hold(found),
            Event::Prose { cells } => {
                let lines = endings + usize::from(!bytes.ends_with(b"\n") && !bytes.ends_with(b"\r"));
                self.skipped.get_or_insert(Skipped { lines: 0, first: line }).lines += lines as u64;
                self.cells_in_prose += cells;
            }
            Event::Opens(document) => self.document = Some(document),
            Event::Next(next) => {
                self.expects_followers |= next != Next::State;
                self.next = Some(next);
            }
            Event::Nothing => {}
        }
        self.lines.take(length, endings);
    }

    /// Keeps a record until it is handed out, or adds it to the puzzle before if it belongs there.
    fn hold(&mut self, found: Found) {
        let is_free_text = self.document.is_none() && self.context.hint == Hint::None;
        let (next, last_clues) = (self.next.take(), self.last_clues.take());
        let pair = found.as_ref().ok().zip(last_clues.as_ref());
        let is_solution = is_free_text
            && next != Some(Next::State)
            && pair.is_some_and(|(grid, clues)| followers::is_solution(grid, clues));
        let is_state = match next {
            Some(Next::State) => self.found_any,
            Some(Next::Either) => {
                !is_solution && pair.is_some_and(|(grid, clues)| followers::goes_on_from(grid, clues))
            }
            _ => false,
        };
        self.found_any = true;
        if is_solution || is_state {
            self.expects_followers = true;
            self.last_clues = last_clues.filter(|_| next == Some(Next::Either));
            match self.held.pop_back() {
                Some(before) if is_state => self.held.push_back(followers::with_state(before, found)),
                Some(before) => self.held.push_back(followers::with_solution(before, found)),
                None => self.late_line = Some(self.lines.source.line),
            }
            return;
        }
        let found = found.and_then(|record| match is_free_text && is_map(record.puzzle.clues().digits()) {
            true => Err(ReadError::at(record.line, Fault::Map)),
            false => Ok(record),
        });
        self.has_ended = found.as_ref().is_err_and(ReadError::is_fatal);
        self.last_clues = found.as_ref().ok().map(|record| record.puzzle.clues().clone());
        self.held.push_back(found);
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
            self.skipped = self.skipped.filter(|_| self.found_any);
            Some(ReadError::new(line.filter(|_| self.found_any), Fault::Binary))
        } else if rest.len() > LONGEST_LINE {
            Some(ReadError::new(line, Fault::Limit { what: "the length of this line", limit: "16 MiB" }))
        } else {
            let nothing = if source.progress().0 == 0 { Fault::Empty } else { Fault::NoPuzzle };
            let fault = source.failure.take().or((!self.found_any).then_some(nothing));
            fault.map(|fault| ReadError::new(None, fault).or_remedy(Remedy::loose_for(self.cells_in_prose)))
        };
        self.held.extend(error.map(Err));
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
