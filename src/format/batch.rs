//! Records in bulk.

use std::sync::Arc;

use super::base::source::Excerpt;
use super::kinds::table;
use super::{Columns, ReadError, Record, Row, plain};
use crate::classic::ClassicGrid;
use crate::notation::Symbols;

/// Puzzles that follow each other in the input, from [`Reader::next_batch`](crate::Reader::next_batch).
#[derive(Debug)]
#[non_exhaustive]
pub enum Batch {
    /// Plain classic puzzles, read without building a [`Record`] for each.
    Classic(ClassicBatch),
    /// Any puzzles, with errors in the place of damaged ones.
    Records(Vec<Result<Record, ReadError>>),
}

impl Batch {
    /// The number of puzzles and errors, which is at least 1.
    #[allow(clippy::len_without_is_empty, reason = "it never is")]
    pub fn len(&self) -> usize {
        match self {
            Self::Classic(batch) => batch.grids.len(),
            Self::Records(records) => records.len(),
        }
    }

    /// The batch in the general form.
    pub fn into_records(self) -> Vec<Result<Record, ReadError>> {
        match self {
            Self::Classic(batch) => batch.rows().map(|row| Ok(row.record())).collect(),
            Self::Records(records) => records,
        }
    }

    /// The same, with the records between two errors gathered, so that they can be solved together.
    #[doc(hidden)]
    pub fn into_stretches(self) -> Vec<Result<Vec<Record>, ReadError>> {
        let mut stretches: Vec<Result<Vec<Record>, ReadError>> = Vec::new();
        for found in self.into_records() {
            match (found, stretches.last_mut()) {
                (Ok(record), Some(Ok(stretch))) => stretch.push(record),
                (found, _) => stretches.push(found.map(|record| vec![record])),
            }
        }
        stretches
    }
}

/// Classic 9x9 puzzles from consecutive lines, in their compact form.
#[derive(Clone, Debug)]
pub struct ClassicBatch {
    pub(super) grids: Vec<ClassicGrid>,
    pub(super) first_line: u64,
    /// The lines as they were, in case records are wanted after all.
    pub(super) text: Excerpt,
    pub(super) columns: Option<Arc<Columns>>,
}

impl ClassicBatch {
    /// The clues of each puzzle.
    pub fn grids(&self) -> &[ClassicGrid] {
        &self.grids
    }

    /// The line of the first puzzle.
    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    /// The header, if the lines are rows of a table.
    #[doc(hidden)]
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_deref()
    }

    /// Each puzzle with the line that it stood in.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = ClassicRow<'_>> {
        let (text, mut start) = (self.text.bytes(), 0);
        let lines =
            memchr::memchr_iter(b'\n', text).map(move |end| &text[std::mem::replace(&mut start, end + 1)..=end]);
        let columns = self.columns.as_ref();
        self.grids.iter().zip(lines).zip(self.first_line..).map(move |((grid, bytes), line)| ClassicRow {
            grid,
            bytes,
            line,
            columns,
        })
    }
}

/// One line of a [`ClassicBatch`].
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct ClassicRow<'a> {
    grid: &'a ClassicGrid,
    bytes: &'a [u8],
    line: u64,
    columns: Option<&'a Arc<Columns>>,
}

impl<'a> ClassicRow<'a> {
    /// The clues.
    pub fn grid(&self) -> &'a ClassicGrid {
        self.grid
    }

    /// The line [byte for byte](Row::bytes).
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Whether the row's answer is `solution`, written as 81 digits. It is `None` if there is no column of answers. Only
    /// the [record](ClassicRow::record) can tell whether any other answer is wrong, missing or written in another way.
    #[inline]
    pub fn has_answer(&self, solution: &ClassicGrid) -> Option<bool> {
        let columns = self.columns?;
        let row = self.bytes.strip_suffix(b"\r\n").unwrap_or(&self.bytes[..self.bytes.len() - 1]);
        let answer = plain::plain_field(row, columns.separator, columns.solution?);
        Some(answer.is_some_and(|answer| ClassicGrid::of_plain_line(answer) == *solution))
    }

    /// The general form, which takes many times as long to make as an easy puzzle takes to solve.
    pub fn record(&self) -> Record {
        let record = Record::new((*self.grid).into(), Symbols::default(), self.line);
        table::with_row(record, Row::new(self.bytes, self.columns.cloned()))
    }
}
