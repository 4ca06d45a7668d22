//! The input, through one small buffer. Looking at it never waits: where too little has arrived, the source notes that
//! it is starved, and the reader fills it and looks again.

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use super::decode::{self, Input};
use super::error::Fault;

pub const LONGEST_LINE: usize = 16 << 20;

/// Small enough to stay in cache between the read and the parse.
const BUFFER: usize = 128 << 10;

/// The first read is short, so that reading one puzzle does not pay for a large buffer.
const FIRST_BUFFER: usize = 8 << 10;

/// A line with its ending, or the start of a long one.
#[derive(Clone, Copy)]
pub struct Piece<'s> {
    pub bytes: &'s [u8],
    pub ends_line: bool,
}

/// Some of the input, kept without a copy. Copying would take up to a quarter of the time of an easy puzzle.
#[derive(Clone, Debug)]
pub struct Excerpt {
    buffer: Arc<Vec<u8>>,
    range: Range<usize>,
}

impl Excerpt {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.range.clone()]
    }
}

pub struct Source<'a> {
    input: Input<'a>,
    /// It is shared with each [`Excerpt`] that is still in use.
    buffer: Arc<Vec<u8>>,
    /// What is unread of `buffer`.
    start: usize,
    end: usize,
    /// The number of bytes that came before those in `buffer`.
    dropped: u64,
    pub has_ended: bool,
    /// Why the input ended early.
    pub failure: Option<Fault>,
    /// The number of the line that the unread bytes start in.
    pub line: u64,
    pub is_starved: Cell<bool>,
}

impl<'a> Source<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let (buffer, start, end, dropped, has_ended, failure, is_starved) = Default::default();
        Self { input, buffer, start, end, dropped, has_ended, failure, line: 1, is_starved }
    }

    /// How many bytes of text have been taken, and how many read in all.
    pub fn progress(&self) -> (u64, u64) {
        (self.dropped + self.start as u64, self.dropped + self.end as u64)
    }

    /// Whatever has arrived. Nothing but speed may depend on how much that is.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The first `length` bytes of what has arrived. A few are copied, so that they do not hold on to the buffer.
    pub fn excerpt(&self, length: usize) -> Excerpt {
        if length < self.buffer.len() / 8 {
            return Excerpt { buffer: Arc::new(self.unread()[..length].to_vec()), range: 0..length };
        }
        Excerpt { buffer: Arc::clone(&self.buffer), range: self.start..self.start + length }
    }

    /// `None` if something that was looked for is yet to arrive.
    pub fn has_all(&self) -> Option<()> {
        (!self.is_starved.get()).then_some(())
    }

    /// The next `length` bytes, or as many as there are to the end.
    pub fn head(&self, length: usize) -> &[u8] {
        self.is_starved.set(self.is_starved.get() || self.unread().len() < length && !self.has_ended);
        &self.unread()[..length.min(self.unread().len())]
    }

    /// The line that starts `offset` bytes ahead, cut short if it has more than `most`. Text ends at a zero byte.
    pub fn piece(&self, offset: usize, most: usize) -> Option<Piece<'_>> {
        let rest = &self.unread()[offset..];
        let stop = memchr::memchr3(b'\n', b'\r', 0, &rest[..rest.len().min(most + 1)]);
        let length = match stop.map(|stop| (stop, &rest[stop..])) {
            Some((_, [0, ..])) => return None,
            Some((stop, [b'\r', b'\n', ..])) => stop + 2,
            Some((stop, [b'\n', ..] | [b'\r', _, ..])) => stop + 1,
            None if rest.len() > most => {
                // A cut before a byte that continues no character splits none.
                let cut = (most.saturating_sub(3)..=most).rfind(|&cut| rest[cut] & 0xc0 != 0x80).unwrap_or(most);
                return Some(Piece { bytes: &rest[..cut], ends_line: false });
            }
            _ if !self.has_ended => {
                self.is_starved.set(true);
                return None;
            }
            None if rest.is_empty() || self.failure.is_some() => return None,
            _ => rest.len(),
        };
        Some(Piece { bytes: &rest[..length], ends_line: true })
    }

    /// Takes bytes that hold so many line endings.
    pub fn take(&mut self, length: usize, lines: u64) {
        self.start += length;
        self.line += lines;
    }

    /// Waits until a line has ended or the buffer is full, so that a long line is not searched again for every read.
    pub fn fill(&mut self) {
        let awaits_line_feed = self.unread().ends_with(b"\r");
        while !self.has_ended {
            match self.read_more() {
                Ok(read) => {
                    let has_stop = memchr::memchr3(b'\n', b'\r', 0, &self.buffer[self.end - read..self.end]).is_some();
                    self.has_ended = read == 0;
                    if has_stop || awaits_line_feed || self.end == self.buffer.len() {
                        return;
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    (self.has_ended, self.failure) =
                        (true, Some(decode::gzip_cause(error).map_or_else(Fault::Io, Fault::Gzip)))
                }
            }
        }
    }

    fn read_more(&mut self) -> io::Result<usize> {
        if self.buffer.is_empty() {
            self.input = decode::decoded(std::mem::replace(&mut self.input, Box::new(io::empty())))?;
        }
        let (size, was_full) = (self.buffer.len(), self.end == self.buffer.len());
        match Arc::get_mut(&mut self.buffer) {
            Some(buffer) if self.start > 0 => buffer.copy_within(self.start..self.end, 0),
            Some(_) => {}
            None => self.buffer = Arc::new(self.unread().to_vec()),
        }
        self.dropped += self.start as u64;
        (self.start, self.end) = (0, self.end - self.start);
        let wanted = match size {
            0 => FIRST_BUFFER,
            _ if was_full => BUFFER.max(self.end + self.end / 2).max(size),
            _ => size,
        };
        let buffer = Arc::make_mut(&mut self.buffer);
        buffer.resize(wanted, 0);
        self.input.read(&mut buffer[self.end..]).inspect(|read| self.end += read)
    }
}
