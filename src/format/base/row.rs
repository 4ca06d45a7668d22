//! The lines that a record stood in, kept so that they can be passed on.

use std::ops::Range;
use std::sync::Arc;

use super::decode::line_of;

/// The header of a table.
#[derive(Debug, PartialEq, Eq)]
pub struct Columns {
    pub(crate) header: Row,
    pub(crate) separator: u8,
    /// One column, or one for each cell.
    pub(crate) puzzle: Range<usize>,
    pub(crate) solution: Option<usize>,
    /// Those whose names speak of rules, with the names.
    pub(crate) rules: Vec<(usize, String)>,
}

impl Columns {
    /// The header line as it was.
    pub fn text(&self) -> &str {
        self.header.text()
    }

    /// The header line [byte for byte](Row::bytes).
    #[doc(hidden)]
    pub fn bytes(&self) -> &[u8] {
        self.header.bytes()
    }

    /// The character between fields.
    pub fn separator(&self) -> char {
        self.separator.into()
    }

    /// The name of each column.
    pub fn names(&self) -> Vec<String> {
        values(self.text(), self.separator)
    }
}

/// The line that a record stood in. With a header above it, it is a row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(crate) text: String,
    bytes: Vec<u8>,
    columns: Option<Arc<Columns>>,
}

impl Row {
    pub(crate) fn new(bytes: &[u8], columns: Option<Arc<Columns>>) -> Self {
        let ending = if let [.., b'\n' | b'\r'] = bytes { "" } else { "\n" };
        Self { text: line_of(bytes).into_owned(), bytes: [bytes, ending.as_bytes()].concat(), columns }
    }

    /// The row as it was.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The row in its own encoding, with its own line ending, or `\n` if it had none. Only UTF-16 has become UTF-8.
    #[doc(hidden)]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The header, if this is a row of a table.
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_deref()
    }

    /// The value of each field, if this is a row of a table.
    pub fn fields(&self) -> Option<Vec<String>> {
        self.columns().map(|columns| values(&self.text, columns.separator))
    }
}

/// Where each field lies, with its quotes.
#[inline]
pub fn fields(row: &[u8], separator: u8) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let mut end = start;
        // A doubled quote reads as a quoted stretch that ends and starts again.
        while row.get(end) == Some(&b'"') {
            end = memchr::memchr(b'"', &row[end + 1..]).map_or(row.len(), |length| end + length + 2);
        }
        let length = memchr::memchr(separator, &row[end..]);
        next = length.map(|length| end + length + 1);
        Some(start..length.map_or(row.len(), |length| end + length))
    })
}

pub fn unquoted(field: &str) -> String {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.map_or_else(|| field.to_owned(), |inner| inner.replace("\"\"", "\""))
}

pub fn values(row: &str, separator: u8) -> Vec<String> {
    fields(row.as_bytes(), separator).map(|field| unquoted(&row[field])).collect()
}

/// Whether the row ends inside a quoted field.
#[inline]
pub fn is_unfinished(row: &[u8], separator: u8) -> bool {
    let is_open = |field: Range<usize>| {
        row[field.clone()].starts_with(b"\"") && memchr::memchr_iter(b'"', &row[field]).count() % 2 == 1
    };
    memchr::memchr(b'"', row).is_some() && fields(row, separator).last().is_some_and(is_open)
}
