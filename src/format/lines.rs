//! Lines with their shapes, and a view of those ahead.

use std::collections::VecDeque;

use super::cells::Cells;
use super::characters::simplified;
use super::decode::text_of;
use super::shape::Shape;
use super::source::{MustWait, Source};
use crate::notation::Symbols;

/// No grid or row reaches further than this, so a reader is shown no more.
const MOST_BYTES_AHEAD: usize = 4 << 20;

#[derive(Debug)]
pub(super) struct Line {
    pub number: u64,
    pub text: String,
    pub shape: Shape,
    /// The line as it was typed, where that differs from `text`.
    raw: Option<String>,
}

impl Line {
    pub fn new(number: u64, raw: &str, symbols: Option<&Symbols>) -> Self {
        let text = simplified(raw);
        Self { number, shape: Shape::of(&text, symbols), raw: (text != raw).then(|| raw.to_owned()), text }
    }

    pub fn raw(&self) -> &str {
        self.raw.as_deref().unwrap_or(&self.text)
    }

    pub fn cells(&self) -> Option<&Cells> {
        if let Shape::Cells(cells) = &self.shape { Some(cells) } else { None }
    }

    /// The text of each cell.
    pub fn cell_texts(&self) -> impl Iterator<Item = &str> {
        self.cells().into_iter().flat_map(|cells| &cells.spans).map(|span| &self.text[span.clone()])
    }
}

/// A reader looks ahead until it has a whole puzzle, and only then takes the lines. So it can stop when input runs
/// out, and later start again from the same place.
pub(super) struct Lines<'a> {
    pub source: Source<'a>,
    ahead: VecDeque<Line>,
    symbols: Option<Symbols>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>, symbols: Option<Symbols>) -> Self {
        Self { source, ahead: VecDeque::new(), symbols }
    }

    /// The line `index` places ahead, if the input has that many within reach.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Line>, MustWait> {
        while self.ahead.len() <= index {
            if self.ahead.iter().map(|line| line.text.len()).sum::<usize>() > MOST_BYTES_AHEAD {
                return Ok(None);
            }
            let number = self.source.line + 1;
            let Some(bytes) = self.source.next_line()? else { return Ok(None) };
            self.ahead.push_back(Line::new(number, &text_of(bytes), self.symbols.as_ref()));
        }
        Ok(self.ahead.get(index))
    }

    /// Like [`Lines::peek`], but only among the lines that have already arrived.
    pub fn glance(&mut self, index: usize) -> Option<&Line> {
        let may_wait = std::mem::replace(&mut self.source.may_wait, false);
        let arrived = self.peek(index).is_ok();
        self.source.may_wait = may_wait;
        self.ahead.get(index).filter(|_| arrived)
    }

    /// A line that has been peeked at.
    pub fn get(&self, index: usize) -> &Line {
        &self.ahead[index]
    }

    /// Puts other text in the place of a line that has been peeked at.
    pub fn replace(&mut self, index: usize, text: &str) {
        self.ahead[index] = Line::new(self.ahead[index].number, text, self.symbols.as_ref());
    }

    pub fn take(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Takes the next line as it was typed, with its number, without working out its shape.
    pub fn take_raw(&mut self) -> Result<Option<(String, u64)>, MustWait> {
        if let Some(line) = self.ahead.pop_front() {
            return Ok(Some((line.raw.unwrap_or(line.text), line.number)));
        }
        let number = self.source.line + 1;
        Ok(self.source.next_line()?.map(|bytes| (text_of(bytes).into_owned(), number)))
    }

    /// Whether the source is at the next line to be read.
    pub fn has_none_ahead(&self) -> bool {
        self.ahead.is_empty()
    }
}
