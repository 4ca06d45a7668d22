//! What can be wrong with input, and where.

use std::{fmt, io};

use super::photo_error::PhotoError;
use super::row::Row;
use crate::classic::CELLS;
use crate::model::{Cell, LayoutError};
use crate::notation::printable;

/// Input that could not be read, with its place.
#[derive(Debug)]
pub struct ReadError {
    line: Option<u64>,
    fault: Fault,
    remedy: Option<Remedy>,
    /// What to do about this very input.
    advice: Option<Box<str>>,
    row: Option<Box<Row>>,
}

/// What was wrong with the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Fault {
    #[error("{0}")]
    Io(io::Error),
    #[error("the gzip data is damaged or ends early ({0})")]
    Gzip(io::Error),
    #[error("this is binary data, not text")]
    Binary,
    /// A kind of file that is known and not read.
    #[error("this is {what}, which is not read; {advice}")]
    OtherKind { what: &'static str, advice: &'static str },
    #[error("{what} is over the limit of {limit}")]
    Limit { what: &'static str, limit: &'static str },
    #[error("no puzzle found: the input is empty")]
    Empty,
    #[error("no puzzle found: no line looks like a puzzle, or like a row of one")]
    NoPuzzle,
    #[error("found a second puzzle where one is needed")]
    SecondPuzzle,
    #[error("found {found} cells where {needed} are needed")]
    CellCount { found: usize, needed: usize },
    #[error(
        "found {found} cells where {needed} are needed; if they were stored as a number, the leading zeros are lost"
    )]
    LostZeros { found: usize, needed: usize },
    #[error("found {0:?} where a puzzle is needed")]
    NotAPuzzle(String),
    #[error("found {found} rows where {needed} are needed")]
    RowCount { found: usize, needed: usize },
    #[error(
        "the grids from line {first} to here have nothing between them and {left} rows over, so one is short of rows, and the answers after it are not to be trusted"
    )]
    RowsLeftOver { first: u64, left: usize },
    #[error("found {text:?} among the candidates of {cell}, in the place for {place}")]
    Misplaced { text: String, cell: Cell, place: usize },
    #[error("the puzzle has both `0` and another blank mark, but no {size}, so `0` may be a symbol or a blank")]
    Zero { size: usize },
    /// A structured format is damaged, or says something that is not understood.
    #[error("{}", printable(.0))]
    Syntax(String),
    #[error("found a row of {found} cells where {needed} are needed")]
    RowLength { found: usize, needed: usize },
    #[error("found {found} cells in row {row}, where {needed} are needed")]
    RowOnALine { row: usize, found: usize, needed: usize },
    #[error("the grid that starts here ends after {found} of {needed} rows")]
    Unfinished { found: usize, needed: usize },
    #[error("found {text:?} at {cell}, where a {size}x{size} grid needs {symbols} or a blank")]
    Symbol { text: String, cell: Cell, size: usize, symbols: String },
    #[error("the puzzle uses {} different letters ({letters}) where a {size}x{size} grid needs {size}", letters.chars().count())]
    Letters { letters: String, size: usize },
    #[error("{given} symbols were given, but this is a {size}x{size} grid")]
    SymbolCount { given: usize, size: usize },
    #[error("found the rounded number {0} where a puzzle is needed: a spreadsheet has treated its digits as a number")]
    Rounded(String),
    #[error("the grid has an empty row too many; remove the one above it or the one below it")]
    EmptyRows,
    #[error("the bars in this grid do not mark out boxes")]
    IrregularBars,
    #[error("the puzzle is not followed by its map of regions")]
    NoMap,
    #[error("found a jigsaw's map of regions where a puzzle is needed")]
    Map,
    #[error("this short link holds no puzzle, and only its server could resolve it")]
    ShortLink,
    #[error("this link is in SudokuPad's `{0}` format, which is not read; open it, and paste the link of one puzzle")]
    DrawnLink(&'static str),
    /// The names of the rules.
    #[error("this puzzle has rules that are scripts, which are never run: {}", printable(&.0.join(", ")))]
    Scripts(Vec<String>),
    #[error("found a link to ninefold's page inside another")]
    PageLink,
    #[error("the puzzle in this link is damaged or cut short; if it is broken over lines, join them")]
    DamagedLink,
    #[error(transparent)]
    Photo(#[from] PhotoError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

/// A reading option that would probably make the input readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// [`Format::Loose`](crate::Format::Loose): the digits and dots add up to whole puzzles.
    Loose,
    /// [`ReadOptions::symbols`](crate::ReadOptions::symbols).
    Symbols,
    /// [`ReadOptions::regions`](crate::ReadOptions::regions).
    Regions,
    /// [`ReadOptions::jigsaw`](crate::ReadOptions::jigsaw).
    Jigsaw,
    /// [`Format::Csv`](crate::Format::Csv), which ignores the other columns.
    Table,
    /// [`ReadOptions::skip_scripts`](crate::ReadOptions::skip_scripts).
    SkipScripts,
}

impl Remedy {
    /// The loose rule, if it would make whole puzzles of this many cells.
    pub(crate) fn loose_for(cells: usize) -> Option<Self> {
        (cells > 0 && cells.is_multiple_of(CELLS)).then_some(Self::Loose)
    }
}

impl ReadError {
    pub(crate) fn new(line: Option<u64>, fault: Fault) -> Self {
        let remedy = match fault {
            Fault::Letters { .. } | Fault::Zero { .. } => Some(Remedy::Symbols),
            Fault::IrregularBars | Fault::NoMap => Some(Remedy::Regions),
            Fault::Map => Some(Remedy::Jigsaw),
            Fault::Scripts(_) => Some(Remedy::SkipScripts),
            _ => None,
        };
        Self { line, fault, remedy, advice: None, row: None }
    }

    pub(crate) fn at(line: u64, fault: impl Into<Fault>) -> Self {
        Self::new(Some(line), fault.into())
    }

    pub(crate) fn syntax(line: u64, message: impl Into<String>) -> Self {
        Self::at(line, Fault::Syntax(message.into()))
    }

    /// The same fault on another line. An input that is part of a larger one does not end it by being empty.
    pub(crate) fn moved_to(self, line: u64) -> Self {
        let is_its_own = self.is_fatal() && !matches!(self.fault, Fault::Limit { .. });
        if is_its_own {
            Self::syntax(line, self.fault.to_string())
        } else {
            Self { advice: self.advice, ..Self::at(line, self.fault) }
        }
    }

    pub(crate) fn or_remedy(mut self, remedy: Option<Remedy>) -> Self {
        use Fault::{CellCount, NoPuzzle, Symbol, Unfinished};
        // Ragged rows may well add up, but the loose rule would shift their cells.
        if matches!(self.fault, CellCount { .. } | NoPuzzle | Symbol { .. } | Unfinished { .. }) {
            self.remedy = remedy;
        }
        self
    }

    pub(crate) fn in_row(mut self, row: Row) -> Self {
        self.row.get_or_insert(Box::new(row));
        self
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(crate) fn with_advice(self, advice: String) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    pub(crate) fn without_row(self) -> Self {
        Self { row: None, ..self }
    }

    /// The lines or the row of a table that the damaged puzzle stood in, if it had them to itself.
    pub fn row(&self) -> Option<&Row> {
        self.row.as_deref()
    }

    /// The line, counted from 1, unless the fault concerns the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What was wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The fault in words, with any advice for this very input, but without the line.
    pub fn cause(&self) -> String {
        self.advice.iter().fold(self.fault.to_string(), |fault, advice| format!("{fault}; {advice}"))
    }

    /// An option that would probably help.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// Whether this ends the reading. Any other error stands in for one damaged puzzle, and more may follow.
    pub fn is_fatal(&self) -> bool {
        use Fault::{Binary, Empty, Gzip, Io, Limit, NoPuzzle, OtherKind};
        matches!(self.fault, Io(_) | Gzip(_) | Binary | OtherKind { .. } | Limit { .. } | Empty | NoPuzzle)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause()),
            None => f.write_str(&self.cause()),
        }
    }
}

impl std::error::Error for ReadError {}
