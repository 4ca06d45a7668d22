//! The lines ahead, each with its shape.

use std::cell::{Cell, OnceCell};

use super::cells::{Cells, Tokenizer};
use super::characters::{respelled, simplified};
use super::shape::{Claims, Shape};
use crate::format::base::decode::line_of;
use crate::format::base::source::{LONGEST_LINE, Piece, Source};
use crate::notation::Symbols;

/// No grid or row reaches further than this, so a parser is shown no more.
const MOST_BYTES_AHEAD: usize = 4 << 20;
pub const MOST_LINES_AHEAD: usize = 512;

#[derive(Debug)]
pub struct Line {
    pub number: u64,
    pub text: String,
    pub shape: Shape,
    /// The line as it was typed, where that differs from `text`.
    raw: Option<String>,
}

impl Line {
    pub fn new(number: u64, raw: &str, symbols: Option<&Symbols>, claims: Claims) -> Self {
        let text = simplified(raw);
        let shape = Shape::of(Tokenizer { text: &text, symbols }, claims);
        Self { number, shape, raw: (text != raw).then(|| raw.to_owned()), text }
    }

    pub fn raw(&self) -> &str {
        self.raw.as_deref().unwrap_or(&self.text)
    }

    pub fn cells(&self) -> Option<&Cells> {
        if let Shape::Cells(cells) = &self.shape { Some(cells) } else { None }
    }

    /// The number of cells.
    pub fn width(&self) -> usize {
        self.cells().map_or(0, |cells| cells.spans.len())
    }

    /// The text of each cell.
    pub fn cell_texts(&self) -> impl Iterator<Item = &str> {
        let are_values = self.cells().is_some_and(|cells| cells.are_values);
        let texts = self.cells().into_iter().flat_map(|cells| &cells.spans).map(|span| &self.text[span.clone()]);
        texts.map(move |text| if are_values { respelled(text) } else { text })
    }
}

/// A line with its length in bytes.
type Slot = OnceCell<Box<(Line, usize)>>;

/// Lines are named by how far ahead they are. Each is cut and tokenized when it is first looked at.
pub struct Lines<'a> {
    pub source: Source<'a>,
    symbols: Option<Symbols>,
    claims: Claims,
    /// Each line is in the slot that its number gives.
    slots: Box<[Slot]>,
    /// The number of lines in the slots, and their bytes.
    known: Cell<(usize, usize)>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>, symbols: Option<Symbols>, claims: Claims) -> Self {
        let slots = std::iter::repeat_with(OnceCell::new).take(MOST_LINES_AHEAD).collect();
        Self { source, symbols, claims, slots, known: Cell::default() }
    }

    /// The line `index` places ahead, if the input has that many within reach.
    pub fn get(&self, index: usize) -> Option<&Line> {
        while let (count, offset) = self.known.get()
            && count <= index
        {
            let most = if count == 0 { LONGEST_LINE } else { MOST_BYTES_AHEAD.checked_sub(offset)? };
            let bytes =
                self.source.piece(offset, most).filter(|piece| piece.ends_line && count < MOST_LINES_AHEAD)?.bytes;
            let line = Line::new(self.source.line + count as u64, &line_of(bytes), self.symbols.as_ref(), self.claims);
            self.slots[self.slot(count)].get_or_init(|| Box::new((line, bytes.len())));
            self.known.set((count + 1, offset + bytes.len()));
        }
        self.slots[self.slot(index)].get().map(|known| &known.0)
    }

    fn slot(&self, index: usize) -> usize {
        ((self.source.line + index as u64) % MOST_LINES_AHEAD as u64) as usize
    }

    /// The bytes in the first `count` lines, which have been looked at.
    pub fn length(&self, count: usize) -> usize {
        (0..count).filter_map(|index| Some(self.slots[self.slot(index)].get()?.1)).sum()
    }

    /// The next bytes, for a document that takes lines of any length.
    pub fn piece(&self) -> Option<Piece<'_>> {
        self.source.piece(0, MOST_BYTES_AHEAD)
    }

    /// Takes bytes that hold so many line endings.
    pub fn take(&mut self, length: usize, endings: usize) {
        let (count, bytes) = self.known.get();
        let is_at_a_line = endings <= count && self.length(endings) == length;
        for index in 0..if is_at_a_line { endings } else { count } {
            self.slots[self.slot(index)].take();
        }
        self.known.set(if is_at_a_line { (count - endings, bytes - length) } else { (0, 0) });
        self.source.take(length, endings as u64);
    }
}

impl std::ops::Index<usize> for Lines<'_> {
    type Output = Line;

    fn index(&self, index: usize) -> &Line {
        self.get(index).expect("the line has been looked at")
    }
}
