//! Records in bulk.

use std::sync::Arc;

use super::kinds::table;
use super::{Columns, ReadError, Record, Row};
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
            Self::Classic(batch) => batch.records().map(Ok).collect(),
            Self::Records(records) => records,
        }
    }

    /// The same, with the records between two errors gathered, so that they can be solved together.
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
    pub(super) text: Vec<u8>,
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

    fn records(&self) -> impl Iterator<Item = Record> {
        let lines = self.text.split_inclusive(|&byte| byte == b'\n');
        self.grids.iter().zip(lines).zip(self.first_line..).map(|((&grid, bytes), line)| {
            table::with_row(Record::new(grid.into(), Symbols::default(), line), Row::new(bytes, self.columns.clone()))
        })
    }
}
