//! What a reader can be told that the text does not say.

use std::fmt;
use std::str::FromStr;

use crate::model::{Constraint, Layout, LayoutBuilder, LayoutError, UnknownName, Variant};
use crate::notation::Symbols;

/// A way of writing puzzles. Most are recognised from the content, so naming one for reading only settles doubts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Recognised from the content.
    #[default]
    Auto,
    /// Peter Norvig's rule: digits and `.` are cells, all else is ignored, and each 81 cells make a puzzle.
    Loose,
    /// A puzzle a line. Named for reading, no line is a row of a grid or the solution of the line before.
    Line,
    /// A row a line. Named for reading, 16 or 25 cells are a row, and no grid is the solution of the one before.
    Grid,
    /// A grid with a group of candidates in each cell, as forums use.
    Candidates,
    /// One line with a place for each candidate of each cell. Named for reading, 64 characters are a 4x4.
    Sukaku,
    /// SadMan's `.sdk`.
    SadMan,
    /// Simple Sudoku's `.ss`.
    SimpleSudoku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// ipuz, an object a line.
    Ipuz,
    /// An object a line, which can hold every puzzle.
    Json,
    /// A table. Named for reading, the first line is its header.
    Csv,
    /// An f-puzzles object a line, which can hold every named rule.
    Fpuzzles,
    /// The same, packed into a link to f-puzzles.
    FpuzzlesLink,
    /// The same, packed into a link to SudokuPad.
    SudokuPadLink,
}

impl Format {
    /// Every format, starting with the two that are only for reading.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Loose,
        Self::Line,
        Self::Grid,
        Self::Candidates,
        Self::Sukaku,
        Self::SadMan,
        Self::SimpleSudoku,
        Self::Hodoku,
        Self::OpenSudoku,
        Self::Ipuz,
        Self::Json,
        Self::Csv,
        Self::Fpuzzles,
        Self::FpuzzlesLink,
        Self::SudokuPadLink,
    ];

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Loose => "loose",
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Candidates => "candidates",
            Self::Sukaku => "sukaku",
            Self::SadMan => "sadman",
            Self::SimpleSudoku => "simple-sudoku",
            Self::Hodoku => "hodoku",
            Self::OpenSudoku => "opensudoku",
            Self::Ipuz => "ipuz",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Fpuzzles => "fpuzzles",
            Self::FpuzzlesLink => "fpuzzles-link",
            Self::SudokuPadLink => "sudokupad-link",
        }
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Regions {
    /// The boxes that the drawing shows, or else the usual ones.
    #[default]
    Usual,
    Boxes {
        rows: usize,
        columns: usize,
    },
    None,
    Map(Vec<String>),
    MapAfterEachPuzzle,
}

/// The format, symbols and rules of the puzzles to be read. The size always comes from the text.
///
/// ```
/// use ninefold::{ReadOptions, Reader, Variant};
///
/// let options = ReadOptions::new().variant(Variant::Diagonal).symbols("WXYZ".parse()?);
/// let record = Reader::with_options("W.....Z......Y..".as_bytes(), options).next().unwrap()?;
/// assert_eq!(record.puzzle.to_string(), "1.....4......3..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ReadOptions {
    pub(super) format: Format,
    pub(super) symbols: Option<Symbols>,
    pub(super) regions: Regions,
    variants: Vec<Variant>,
    constraints: Vec<Constraint>,
    /// Whether the text is the `puzzle` of one of the page's addresses, which may not be another such address.
    pub(super) is_in_address: bool,
}

impl ReadOptions {
    /// Options that take everything from the text, and add no rule.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format.
    pub fn format(mut self, format: Format) -> Self {
        self.format = format;
        self
    }

    /// Names the symbols, in place of those that each puzzle suggests.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.symbols = Some(symbols);
        self
    }

    /// Adds a rule to every puzzle.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.variants.push(variant);
        self
    }

    /// Adds a rule by its name: that of a [`Variant`], `non-consecutive`, `latin` or `jigsaw`.
    pub fn variant_named(self, name: &str) -> Result<Self, UnknownName> {
        Ok(match name.trim().to_lowercase().as_str() {
            "non-consecutive" | "nonconsecutive" => self.constraint(Constraint::NonConsecutive),
            "latin" => self.latin(),
            "jigsaw" => self.jigsaw(),
            "disjoint" => self.variant(Variant::DisjointGroups),
            other => self.variant(other.parse().map_err(UnknownName::or("non-consecutive, latin, jigsaw"))?),
        })
    }

    /// Adds a constraint to every puzzle.
    pub fn constraint(mut self, constraint: Constraint) -> Self {
        self.constraints.push(constraint);
        self
    }

    /// Gives every puzzle boxes of this shape.
    pub fn boxes(mut self, rows: usize, columns: usize) -> Self {
        self.regions = Regions::Boxes { rows, columns };
        self
    }

    /// Reads Latin squares, which have no boxes.
    pub fn latin(mut self) -> Self {
        self.regions = Regions::None;
        self
    }

    /// Gives every puzzle these jigsaw regions. `map` labels each cell in reading order, with one letter or digit
    /// each, or with numbers set apart by spaces or commas. Lines that start with `#` are comments.
    pub fn regions(mut self, map: &str) -> Self {
        let lines = map.lines().filter(|line| !line.trim_start().starts_with('#'));
        self.regions = Regions::Map(lines.flat_map(region_labels).collect());
        self
    }

    /// Reads jigsaws: each puzzle is followed by its own map of regions, on the same line or below.
    pub fn jigsaw(mut self) -> Self {
        self.regions = Regions::MapAfterEachPuzzle;
        self
    }

    /// Options for a file of answers to the puzzles that these read: the same symbols, and no rules.
    pub fn for_answers(self) -> Self {
        Self { symbols: self.symbols, ..Self::default() }
    }

    /// The layout that these options give to a square puzzle of this size.
    pub fn layout(&self, size: usize) -> Result<Layout, LayoutError> {
        let builder = self.builder(size, None);
        // Such a jigsaw has no regions until a puzzle brings its map.
        if self.regions == Regions::MapAfterEachPuzzle { builder.regions([""; 0]) } else { builder }.build()
    }

    /// The rules for a grid of this size whose drawing shows boxes of `drawn_width` columns.
    pub(super) fn builder(&self, size: usize, drawn_width: Option<usize>) -> LayoutBuilder {
        let builder = self.variants.iter().fold(Layout::builder(size), |builder, &variant| builder.variant(variant));
        let builder = self.constraints.iter().cloned().fold(builder, LayoutBuilder::constraint);
        match (&self.regions, drawn_width) {
            (Regions::Usual, Some(columns)) => builder.boxes(size / columns, columns),
            (Regions::Usual | Regions::MapAfterEachPuzzle, _) => builder,
            (&Regions::Boxes { rows, columns }, _) => builder.boxes(rows, columns),
            (Regions::None, _) => builder.latin(),
            (Regions::Map(map), _) => builder.regions(map),
        }
    }

    /// Whether 81 digits and dots mean a classic puzzle.
    pub(super) fn reads_plain_classics(&self) -> bool {
        !matches!(self.format, Format::Loose | Format::Grid)
            && self.symbols.is_none()
            && self.variants.is_empty()
            && self.constraints.is_empty()
            && self.regions == Regions::Usual
    }
}

/// The labels in one line of a map of regions.
pub(super) fn region_labels(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.len() > 9 && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(str::to_owned).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}
