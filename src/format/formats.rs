//! The table of formats. A new one takes a file in [`super::kinds`] and a row here.

use std::fmt;
use std::str::FromStr;

use super::base::decode::line_of;
use super::kinds::{
    address, binary, dimacs, drawing, fpuzzles, hodoku, ipuz, iss, json, killer, line, link, lists, loose, opensudoku,
    photo, sadman, simple_sudoku, solo, sudokumaker, sudokupad, sudokuwiki, table,
};
use super::text::{Claim, Context, Event, Hint, Kind, Lines, Shape, Step, free};
use super::{CsvRow, Record};
use crate::model::UnknownName;

/// A writer, under the name of what it can hold.
#[derive(Clone, Copy)]
pub enum Writer {
    Classics(fn(&Record) -> String),
    /// Any clues and rules that read back.
    Clues(fn(&Record) -> String),
    /// The same, in the record's own symbols, which a reader may have to be told.
    OwnSymbols(fn(&Record) -> String),
    /// The same, and pencil marks.
    Marks(fn(&Record) -> String),
    /// It says itself what it cannot hold.
    Exact(fn(&Record) -> Result<String, String>),
}

/// One row of the table.
pub struct Spec {
    /// Those other than its name.
    extensions: &'static [&'static str],
    /// Without one, it is read as free text, or by another row's kind, as JSON objects and packed links are.
    kind: Option<Kind>,
    pub hint: Hint,
    pub writer: Writer,
    keeps_progress: bool,
    /// Each record is a line of text that is no JSON.
    is_a_line: bool,
    /// People open it in order to play.
    is_for_play: bool,
    opening: fn(&Record) -> String,
    closing: &'static str,
}

const USUAL: Spec = Spec {
    extensions: &[],
    kind: None,
    hint: Hint::Named,
    writer: Writer::OwnSymbols(line::write),
    keeps_progress: false,
    is_a_line: false,
    is_for_play: false,
    opening: |_| String::new(),
    closing: "",
};

macro_rules! formats {
    ($($(#[$doc:meta])* $format:ident $name:literal { $($field:ident: $value:expr),* $(,)? })*) => {
        /// A way of writing puzzles. Most are recognised from the content, so naming one for reading only settles doubts.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format { $($(#[$doc])* $format,)* }

        const TABLE: &[Spec] = &[$(Spec { $($field: $value,)* ..USUAL }),*];

        impl Format {
            /// Every format, starting with the two that are only for reading.
            pub const ALL: &[Self] = &[$(Self::$format),*];

            /// The name that [`FromStr`] reads.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$format => $name,)* }
            }
        }
    };
}

formats! {
    /// Recognised from the content.
    #[default]
    Auto "auto" { hint: Hint::None, is_a_line: true }
    /// Peter Norvig's rule: digits and `.` are cells, all else is ignored, and each 81 cells make a puzzle.
    Loose "loose" { kind: Some(loose::KIND), hint: Hint::Loose }
    /// A puzzle a line. Named for reading, no line is a row of a grid or the solution of the line before.
    Line "line" { hint: Hint::Lines, is_a_line: true }
    /// A row a line. Named for reading, 16 or 25 cells are a row, and no grid is the solution of the one before.
    Grid "grid" { hint: Hint::Rows, writer: Writer::OwnSymbols(drawing::write_clues) }
    /// A grid with a group of candidates in each cell, as forums use.
    Candidates "candidates" { writer: Writer::Marks(drawing::write_candidates), keeps_progress: true }
    /// One line with a place for each candidate of each cell. Named for reading, 64 characters are a 4x4.
    Sukaku "sukaku" { hint: Hint::Candidates, writer: Writer::Marks(line::write_sukaku), is_a_line: true }
    /// SadMan's `.sdk`.
    SadMan "sadman" {
        extensions: &["sdk"], kind: Some(sadman::KIND), writer: Writer::Classics(sadman::write), keeps_progress: true,
    }
    /// Simple Sudoku's `.ss`.
    SimpleSudoku "simple-sudoku" {
        extensions: &["ss"], kind: Some(simple_sudoku::KIND), writer: Writer::Classics(simple_sudoku::write),
    }
    /// A line of HoDoKu's library.
    Hodoku "hodoku" {
        kind: Some(hodoku::KIND), writer: Writer::Classics(hodoku::write), keeps_progress: true, is_a_line: true,
    }
    /// OpenSudoku's XML.
    OpenSudoku "opensudoku" {
        kind: Some(opensudoku::KIND), writer: Writer::Classics(opensudoku::write),
        opening: opensudoku::opening, closing: opensudoku::CLOSING,
    }
    /// ipuz, an object a line.
    Ipuz "ipuz" { writer: Writer::Clues(ipuz::write), keeps_progress: true }
    /// An object a line, which can hold every puzzle.
    Json "json" {
        extensions: &["jsonl", "ndjson"], kind: Some(lists::KIND), writer: Writer::Exact(json::write), keeps_progress: true,
    }
    /// A table. Named for reading, the first line is its header, and its other columns state no rule.
    Csv "csv" {
        kind: Some(table::KIND), hint: Hint::Table, writer: Writer::OwnSymbols(|record| CsvRow::of(record).line(&[])),
        opening: |first| CsvRow::of(first).header(&[]),
    }
    /// An f-puzzles object a line, which can hold the older named rules.
    Fpuzzles "fpuzzles" { writer: Writer::Exact(fpuzzles::write_line), keeps_progress: true, is_for_play: true }
    /// The same, packed into a link to f-puzzles.
    FpuzzlesLink "fpuzzles-link" {
        kind: Some(link::KIND), writer: Writer::Exact(link::to_fpuzzles),
        keeps_progress: true, is_a_line: true, is_for_play: true,
    }
    /// The same, packed into a link to SudokuPad.
    SudokuPadLink "sudokupad-link" {
        writer: Writer::Exact(link::to_sudokupad), keeps_progress: true, is_a_line: true, is_for_play: true,
    }
    /// SudokuMaker's file, an object a line.
    SudokuMaker "sudokumaker" { writer: Writer::Exact(sudokumaker::write), keeps_progress: true, is_for_play: true }
    /// The same, packed into a link to SudokuMaker.
    SudokuMakerLink "sudokumaker-link" {
        writer: Writer::Exact(link::to_sudokumaker), keeps_progress: true, is_a_line: true, is_for_play: true,
    }
    /// The text of Interactive Sudoku Solver, a puzzle a line. Named for reading, a puzzle runs on to an empty line.
    Iss "iss" { kind: Some(iss::TEXT), writer: Writer::Exact(iss::write), is_a_line: true }
    /// The same, in a link to that solver.
    IssLink "iss-link" { kind: Some(iss::LINK), writer: Writer::Exact(iss::write_link), is_a_line: true }
}

/// The formats that have no name, since they are never written and leave no doubt. These would be taken for a table or
/// for JSON, so they are tried first.
const EARLY: [Kind; 3] = [photo::KIND, sudokupad::COMPACT, killer::TYPED];

/// The others without a name.
const LATE: [Kind; 9] = [
    address::KIND,
    sudokuwiki::KIND,
    killer::CODE,
    solo::KIND,
    sudokupad::CLASSIC,
    sudokupad::UNREADABLE,
    iss::FRAGMENT,
    dimacs::KIND,
    binary::KIND,
];

fn kinds() -> impl Iterator<Item = Kind> {
    EARLY.into_iter().chain(TABLE.iter().filter_map(|spec| spec.kind)).chain(LATE)
}

pub fn claims(line: &str) -> Option<Claim> {
    // Most lines are bare cells, and are spared the search.
    line.find(|c| !matches!(c, '0'..='9' | '.' | ' ' | '\t' | '|' | ','))?;
    kinds().find_map(|kind| match kind {
        Kind::Puzzle { is, .. } | Kind::Lines { starts: is, .. } => is(line).then_some(Claim::Puzzle),
        Kind::Refused(error) => error(line, 0).map(|_| Claim::Other),
        Kind::Document { opens, .. } => opens(line).then_some(Claim::Other),
        Kind::Block(_) => None,
    })
}

/// Hands what comes next to the first format that recognises it. `None` at the end of the text.
pub fn step(lines: &Lines, context: &mut Context) -> Option<Step> {
    let claimed = lines.get(0).filter(|line| matches!(line.shape, Shape::Claimed(_)));
    lines.source.has_all()?;
    // A document may start on a line that is too long to be looked at whole.
    let long_line = lines.get(0).is_none().then(|| lines.piece()).flatten().map(|piece| line_of(piece.bytes));
    let text = claimed.map(|line| line.text.as_str()).or(long_line.as_deref()).map(str::trim);
    let on_its_line = |found| Event::Record(found).taking(lines.length(1));
    let step = kinds().find_map(|kind| match kind {
        Kind::Puzzle { is, read } => {
            claimed.filter(|_| text.is_some_and(is)).map(|line| on_its_line(read(line, context)))
        }
        Kind::Lines { starts, read } => claimed.filter(|_| text.is_some_and(starts)).map(|_| read(lines, context)),
        Kind::Refused(error) => Some(on_its_line(Err(error(text?, claimed?.number)?))),
        Kind::Document { opens, new } => opens(text?).then(|| Event::Opens(new(lines.source.line)).taking(0)),
        Kind::Block(read) => read(lines, context),
    });
    step.or_else(|| free::step(lines, context))
}

impl Format {
    pub(crate) fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// The format that a file has if its name ends so, in small letters and without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name() == extension || format.spec().extensions.contains(&extension))
    }

    /// What stands before the first record of a file, which is `first`.
    pub fn opening(self, first: &Record) -> String {
        (self.spec().opening)(first)
    }

    /// What stands after the last record of a file.
    pub fn closing(self) -> &'static str {
        self.spec().closing
    }

    /// Whether the format keeps a player's digits.
    pub fn keeps_progress(self) -> bool {
        self.spec().keeps_progress
    }

    /// Whether people open it in order to play, so that it should have a [playable](Record::playable) record.
    pub fn is_for_play(self) -> bool {
        self.spec().is_for_play
    }

    /// Whether a file is a plain list with a line for each record, in which a word can stand for a missing one.
    #[doc(hidden)]
    pub fn is_a_line(self) -> bool {
        self.spec().is_a_line
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("format", name, Self::ALL)
    }
}
