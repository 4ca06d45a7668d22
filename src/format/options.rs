//! What a reader can be told that the text does not say.

use super::Format;
use super::base::photo_reader::PhotoReader;
use super::base::rules::{Regions, Rules};
use crate::model::{Constraint, Layout, LayoutError, UnknownName, Variant};
use crate::notation::Symbols;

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
    pub(crate) rules: Rules,
    pub(crate) read_photo: Option<PhotoReader>,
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
        self.rules.symbols = Some(symbols);
        self
    }

    /// Adds a rule to every puzzle.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.rules.variants.push(variant);
        self
    }

    /// Adds a rule by its name: that of a [`Variant`], `non-consecutive`, `latin` or `jigsaw`.
    pub fn variant_named(mut self, name: &str) -> Result<Self, UnknownName> {
        self.rules.add_named(name).map(|()| self)
    }

    /// Adds a constraint to every puzzle.
    pub fn constraint(mut self, constraint: Constraint) -> Self {
        self.rules.constraints.push(constraint);
        self
    }

    /// Gives every puzzle boxes of this shape.
    pub fn boxes(mut self, rows: usize, columns: usize) -> Self {
        self.rules.regions = Regions::Boxes { rows, columns };
        self
    }

    /// Reads Latin squares, which have no boxes.
    pub fn latin(mut self) -> Self {
        self.rules.regions = Regions::None;
        self
    }

    /// Gives every puzzle these jigsaw regions. `map` labels each cell in reading order, with one letter or digit
    /// each, or with numbers set apart by spaces or commas. Lines that start with `#` are comments.
    pub fn regions(mut self, map: &str) -> Self {
        self.rules.regions = Regions::from_map(map);
        self
    }

    /// Reads jigsaws: each puzzle is followed by its own map of regions, on the same line or below.
    pub fn jigsaw(mut self) -> Self {
        self.rules.regions = Regions::MapAfterEachPuzzle;
        self
    }

    /// Reads a SudokuMaker puzzle without those of its rules that are scripts. They are never run, so it is otherwise
    /// refused. [`Notes::left_out`](crate::Notes::left_out) names them.
    pub fn skip_scripts(mut self) -> Self {
        self.rules.skips_scripts = true;
        self
    }

    /// Options for a file of answers to the puzzles that these read: the same symbols, and no rules.
    #[doc(hidden)]
    pub fn for_answers(self) -> Self {
        Self { rules: Rules { symbols: self.rules.symbols, ..Rules::default() }, format: Format::Auto, ..self }
    }

    /// The layout that these options give to a square puzzle of this size.
    pub fn layout(&self, size: usize) -> Result<Layout, LayoutError> {
        let builder = self.rules.builder(size, None);
        // Such a jigsaw has no regions until a puzzle brings its map.
        if self.rules.regions == Regions::MapAfterEachPuzzle { builder.regions([""; 0]) } else { builder }.build()
    }
}
