//! The results of some rows of a batch, column by column.

use std::fmt::Display;
use std::ops::Range;

use ninefold::{ClassicGrid, Grid, Status, Symbols};

use crate::game::values;

/// A status crosses as its place here, and in `STATUSES` of `_tables.py`. Pickles hold those places, so the list can
/// only grow at its end.
const STATUSES: [Status; 7] =
    [Status::Unique, Status::Solved, Status::Multiple, Status::None, Status::GaveUp, Status::Unreadable, Status::Read];

/// Grids or texts, one after the other.
pub struct Column {
    /// The number of values in each grid. Without it, grids are written as lines.
    width: Option<usize>,
    pub bytes: Vec<u8>,
    /// Of each text. An empty one stands for none.
    lengths: Vec<u32>,
}

impl Column {
    /// Each text, or `None` in the place of a missing one.
    pub fn texts(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let mut rest = &self.bytes[..];
        self.lengths.iter().map(move |&length| rest.split_off(..length as usize).filter(|text| !text.is_empty()))
    }

    pub fn push_text(&mut self, text: &[u8]) {
        self.bytes.extend_from_slice(text);
        self.lengths.push(text.len() as u32);
    }

    pub fn push_shown(&mut self, item: Option<impl Display>) {
        self.push_text(item.map(|item| item.to_string()).unwrap_or_default().as_bytes());
    }

    #[inline]
    pub fn push_classic(&mut self, grid: Option<&ClassicGrid>) {
        match (grid, self.width) {
            (Some(grid), Some(_)) => self.bytes.extend_from_slice(grid.values()),
            (Some(grid), None) => self.push_text(&grid.to_line()),
            (None, _) => self.push(None),
        }
    }

    pub fn push(&mut self, grid: Option<(&Grid, &Symbols)>) {
        match (grid, self.width) {
            (Some((grid, _)), Some(_)) => self.bytes.extend(values(grid)),
            (Some((grid, symbols)), None) => self.push_text(symbols.line(grid).as_bytes()),
            (None, Some(width)) => self.bytes.resize(self.bytes.len() + width, 0),
            (None, None) => self.push_text(b""),
        }
    }
}

/// What the table of some function holds.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    /// Of each column.
    pub widths: &'a [Option<usize>],
    pub numbers_in_a_row: usize,
    /// The rows for each row of the input.
    pub copies: usize,
}

impl<'a> Shape<'a> {
    pub fn new(widths: &'a [Option<usize>], numbers_in_a_row: usize) -> Self {
        Self { widths, numbers_in_a_row, copies: 1 }
    }
}

/// Some rows of a table.
pub struct Table {
    /// The index of its first row.
    first: usize,
    pub statuses: Vec<u8>,
    pub errors: Vec<(usize, String)>,
    pub columns: Vec<Column>,
    /// So many for each row.
    pub numbers: Vec<f64>,
    numbers_in_a_row: usize,
}

impl Table {
    pub fn new(rows: Range<usize>, Shape { widths, numbers_in_a_row, .. }: Shape) -> Self {
        let first = rows.start;
        let columns = widths
            .iter()
            .map(|&width| Column { width, bytes: Vec::with_capacity(81 * rows.len()), lengths: Vec::new() })
            .collect();
        Self { first, statuses: Vec::new(), errors: Vec::new(), columns, numbers: Vec::new(), numbers_in_a_row }
    }

    /// Ends a row, whose grids and numbers have been pushed.
    #[inline]
    pub fn end_row(&mut self, status: Status) {
        self.statuses.push(STATUSES.iter().position(|&known| known == status).expect("a known status") as u8);
    }

    /// A whole row with no result.
    pub fn push_empty(&mut self, status: Status) {
        self.columns.iter_mut().for_each(|column| column.push(None));
        self.numbers.extend(std::iter::repeat_n(f64::NAN, self.numbers_in_a_row));
        self.end_row(status);
    }

    pub fn push_unreadable(&mut self, cause: String) {
        self.note(cause);
        self.push_empty(Status::Unreadable);
    }

    /// Records what is wrong with the row that has not ended yet.
    pub fn note(&mut self, cause: String) {
        self.errors.push((self.first + self.statuses.len(), cause));
    }

    pub fn len(&self) -> usize {
        self.statuses.len()
    }
}
