//! How a format is recognised, and what its parser hands back.
//!
//! Parsers only look at the input. If one looks further than has arrived, its step is thrown away, and it is called again
//! later. So what it finds depends on the bytes alone, and not on when they came.

use std::sync::Arc;

use super::{Context, Line, Lines};
use crate::format::base::record::Found;
use crate::format::{Columns, ReadError};

/// A named rule that recognises a format, with the parser for what it recognises.
#[derive(Clone, Copy)]
pub enum Kind {
    /// A line that holds a puzzle.
    Puzzle { is: fn(&str) -> bool, read: fn(&Line, &mut Context) -> Found },
    /// A line that stands for a puzzle which cannot be read. The rule is given its number too.
    Refused(fn(&str, u64) -> Option<ReadError>),
    /// A line that starts a puzzle, which may go on below it.
    Lines { starts: fn(&str) -> bool, read: fn(&Lines, &mut Context) -> Step },
    /// A line that opens a document, whose parser is given the number of that line.
    Document { opens: fn(&str) -> bool, new: fn(u64) -> Box<dyn Document> },
    /// Whatever else the parser finds at the front of the input.
    Block(fn(&Lines, &mut Context) -> Option<Step>),
}

/// The parser of a stretch that holds many puzzles. It changes nothing in itself before it has seen all that a step needs.
pub trait Document: Send {
    /// `None` once the document is over.
    fn step(&mut self, lines: &Lines, context: &mut Context) -> Option<Step>;

    /// The header, if this is a table.
    fn columns(&self) -> Option<&Arc<Columns>> {
        None
    }
}

/// What the next `length` bytes were.
pub struct Step {
    pub length: usize,
    pub event: Event,
}

impl Event {
    pub fn taking(self, length: usize) -> Step {
        Step { length, event: self }
    }
}

#[allow(clippy::large_enum_variant, reason = "an event is never stored")]
pub enum Event {
    Record(Found),
    /// Lines of text that were passed over, with this many digits and dots in them.
    Prose {
        cells: usize,
    },
    Opens(Box<dyn Document>),
    Next(Next),
    Nothing,
}

/// What a format says about the grid that comes next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// A puzzle that may have a state after it.
    Puzzle,
    /// The state of the last puzzle.
    State,
    /// The state of the last puzzle if it has its clues, and else a puzzle.
    Either,
}
