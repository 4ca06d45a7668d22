//! What parsers know beside the text.

use super::lines::Line;
use super::shape::Claims;
use crate::format::base::photo_reader::PhotoReader;
use crate::format::base::{Found, Rules};
use crate::model::Layout;

/// The doubt that the caller settles by naming a format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// No format is named.
    None,
    /// The one that is named leaves no doubt of its own.
    Named,
    Loose,
    Lines,
    Rows,
    Candidates,
    Table,
}

/// What the text so far says about the text to come.
#[derive(Clone, Default)]
pub struct Memory {
    /// The number of cells in the last puzzle that stood on one line.
    pub expected: Option<usize>,
    /// A title for the next grid.
    pub title: Option<String>,
    /// The first and last line of the latest grids that followed each other with nothing between.
    pub run: (u64, u64),
}

#[derive(Clone)]
pub struct Context {
    pub rules: Rules,
    pub hint: Hint,
    pub memory: Memory,
    /// The last layout built without a map, with the number of cells and the box width that it was built for.
    pub last_layout: Option<((usize, Option<usize>), Layout)>,
    /// How many fields and addresses the text is inside.
    pub depth: usize,
    pub is_in_address: bool,
    /// These two come from above, where all formats are known. The second reads a text that must hold one puzzle.
    pub claims: Claims,
    pub read_whole: fn(&str, Self) -> Found,
    pub read_photo: Option<PhotoReader>,
}

impl Context {
    /// For a text inside this one, which has rules of its own.
    pub fn inner(&self, rules: Rules) -> Self {
        Self { rules, hint: Hint::None, memory: Memory::default(), last_layout: None, depth: self.depth + 1, ..*self }
    }

    /// A field, or part of a line, as a line of its own.
    pub fn line(&self, number: u64, text: &str) -> Line {
        Line::new(number, &text.replace(['\n', '\r'], " "), self.rules.symbols.as_ref(), self.claims)
    }
}
