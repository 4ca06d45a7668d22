//! The reader: streams records from any input, and plain 9x9 lines in bulk.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::lines::Lines;
use super::loose::{self, LooseReader};
use super::sheet::Interpreter;
use super::source::{MustWait, Source};
use super::text::TextReader;
use super::{Batch, ClassicBatch, Fault, Format, ReadError, ReadOptions, Record, followers, plain};
use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Grid, Puzzle};

type Found = Result<Record, ReadError>;

/// What the next piece of input was.
#[allow(clippy::large_enum_variant, reason = "an event is never stored")]
pub(super) enum Event {
    Record(Result<Record, ReadError>),
    /// A line of text that was passed over, with this many digits and dots in it.
    Prose {
        line: u64,
        cells: usize,
    },
    /// The next puzzle may have a state after it.
    StateMayFollow,
    /// The next grid is the state of the last puzzle.
    StateFollows,
    Nothing,
    End,
}

/// Lines that were passed over as titles or prose. Comments, dividers and empty lines are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// How many there were.
    pub lines: u64,
    /// The number of the first.
    pub first: u64,
}

enum Parser {
    Text(TextReader),
    Loose(LooseReader),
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
    interpreter: Interpreter,
    parser: Parser,
    found_any: bool,
    skipped: Option<Skipped>,
    cells_in_prose: usize,
    /// Records that have been read but not handed out, in case something follows that belongs to them.
    held: VecDeque<Found>,
    last_clues: Option<Grid>,
    expects_followers: bool,
    state_follows: bool,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// A reader that takes everything from the content. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::with_options(input, ReadOptions::default())
    }

    /// A reader that is told the format, the symbols or further rules.
    pub fn with_options(input: impl Read + Send + 'a, options: ReadOptions) -> Self {
        let parser = match options.format {
            Format::Loose => Parser::Loose(LooseReader::default()),
            _ => Parser::Text(TextReader::default()),
        };
        let lines = Lines::new(Source::new(Box::new(input)), options.symbols.clone());
        Self {
            lines,
            interpreter: Interpreter::new(options),
            parser,
            found_any: false,
            skipped: None,
            cells_in_prose: 0,
            held: VecDeque::new(),
            last_clues: None,
            expects_followers: false,
            state_follows: false,
            has_ended: false,
        }
    }

    /// Up to `most` puzzles, or `None` at the end. It waits for the first, and then takes only what has arrived, so
    /// that answers need not wait for a slow source. This is much faster than iterating, and gives the same puzzles.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let most = most.max(1);
        self.lines.source.may_wait = true;
        if let Some(batch) = self.plain_lines(most) {
            return Some(Batch::Classic(batch));
        }
        let mut records = Vec::new();
        while records.len() < most {
            self.lines.source.may_wait = records.is_empty();
            let Ok(Some(record)) = self.next_record() else { break };
            records.push(record);
        }
        (!records.is_empty()).then_some(Batch::Records(records))
    }

    /// The lines so far that were passed over as text.
    pub fn skipped(&self) -> Option<Skipped> {
        self.skipped
    }

    /// Of the input that the reader has drawn so far, the share that it has turned into puzzles, from 0 to 1.
    pub fn share_used(&self) -> f64 {
        let (used, read) = self.lines.source.bytes();
        used as f64 / read.max(1) as f64
    }

    fn plain_lines(&mut self, most: usize) -> Option<ClassicBatch> {
        let Parser::Text(text) = &mut self.parser else { return None };
        let columns = text.plain_context()?.cloned();
        let is_at_a_line = self.lines.has_none_ahead() && self.held.is_empty() && !self.has_ended;
        if !is_at_a_line || self.expects_followers || !self.interpreter.options.reads_plain_classics() {
            return None;
        }
        let first_line = self.lines.source.line + 1;
        let buffered = self.lines.source.buffered().ok()?;
        let (grids, used) = match &columns {
            Some(columns) => plain::rows(buffered, most, columns),
            None => plain::lines(buffered, most, self.last_clues.as_ref().and_then(ClassicGrid::from_grid)),
        };
        self.last_clues = Some((*grids.last()?).into());
        let batch = ClassicBatch { grids, first_line, text: buffered[..used].to_vec(), columns };
        self.lines.source.consume(used, batch.grids.len() as u64);
        (self.found_any, text.one_line.expected) = (true, Some(CELLS));
        Some(batch)
    }

    /// The next record, with any solution or state that follows it.
    fn next_record(&mut self) -> Result<Option<Found>, MustWait> {
        let may_wait = self.lines.source.may_wait;
        while self.held.len() < 2 && !self.has_ended {
            // A follower is waited for only in input that has shown one, so that other answers are never held up.
            let is_optional = !self.held.is_empty() && !self.expects_followers;
            if is_optional && !self.may_be_followed() {
                break;
            }
            self.lines.source.may_wait = may_wait && !is_optional;
            match self.advance() {
                Err(MustWait) if is_optional => break,
                other => other?,
            }
        }
        self.lines.source.may_wait = may_wait;
        Ok(self.held.pop_front())
    }

    /// Whether the next line could start a follower. Reading on where it cannot would keep the fast path closed.
    fn may_be_followed(&mut self) -> bool {
        let is_free_text = matches!(&self.parser, Parser::Text(text) if text.plain_context() == Some(None));
        self.lines.source.may_wait = false;
        let next = if self.lines.has_none_ahead() { self.lines.source.buffered().ok() } else { None };
        is_free_text
            && next.and_then(|text| ClassicGrid::from_line(text.get(..CELLS)?)).is_none_or(|grid| grid.is_full())
    }

    fn advance(&mut self) -> Result<(), MustWait> {
        let (event, is_free_text) = match &mut self.parser {
            Parser::Text(reader) => {
                (reader.next_event(&mut self.lines, &mut self.interpreter)?, reader.plain_context() == Some(None))
            }
            Parser::Loose(reader) => (reader.next_event(&mut self.lines.source, &mut self.interpreter)?, false),
        };
        match event {
            Event::Record(found) => self.hold(found, is_free_text && self.interpreter.options.format == Format::Auto),
            Event::Prose { line, cells } => {
                self.skipped.get_or_insert(Skipped { lines: 0, first: line }).lines += 1;
                self.cells_in_prose += cells;
            }
            Event::StateMayFollow => self.expects_followers = true,
            Event::StateFollows => self.state_follows = true,
            Event::Nothing => {}
            Event::End => {
                self.has_ended = true;
                let error = self.last_error();
                self.held.extend(error.map(Err));
            }
        }
        Ok(())
    }

    /// Keeps a record until it is handed out, or adds it to the puzzle before if it belongs there.
    fn hold(&mut self, found: Found, may_be_solution: bool) {
        self.found_any = true;
        let (is_state, last_clues) = (std::mem::take(&mut self.state_follows), self.last_clues.take());
        match (found, self.held.back_mut()) {
            (Ok(state), Some(Ok(record))) if is_state => {
                if let Err(error) = followers::add_state(record, &state) {
                    self.held.pop_back();
                    self.held.push_back(Err(error));
                }
            }
            // The state of a damaged puzzle is no puzzle of its own, and a damaged state spoils its puzzle.
            (_, Some(Err(_))) if is_state => {}
            (Err(error), Some(record)) if is_state => *record = Err(error),
            (Ok(next), before)
                if may_be_solution && last_clues.is_some_and(|clues| followers::is_solution(&next, &clues)) =>
            {
                self.expects_followers = true;
                if let Some(Ok(record)) = before {
                    followers::add_solution(record, next);
                }
            }
            (found, _) => {
                self.has_ended = found.as_ref().is_err_and(ReadError::is_fatal);
                self.last_clues = found.as_ref().ok().map(|record| record.puzzle.clues().clone());
                self.held.push_back(found);
            }
        }
    }

    /// The record of an input that must hold exactly one.
    pub fn into_only_record(mut self) -> Result<Record, ReadError> {
        let first = self.next().unwrap_or(Err(ReadError::new(None, Fault::Empty)))?;
        match self.next() {
            Some(second) => Err(ReadError::at(second?.line, Fault::SecondPuzzle)),
            None => Ok(first),
        }
    }

    /// Why the input ended early, or that it held nothing.
    fn last_error(&mut self) -> Option<ReadError> {
        self.lines.source.take_failure().or_else(|| {
            let fault = if self.lines.source.line == 0 { Fault::Empty } else { Fault::NoPuzzle };
            (!self.found_any).then(|| ReadError::new(None, fault).or_remedy(loose::remedy_for(self.cells_in_prose)))
        })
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
        self.lines.source.may_wait = true;
        self.next_record().ok().flatten()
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
