//! Digits written into the cells of a layout.

use std::fmt::{self, Write};

use super::{Cell, Digit, DigitSet, Layout, PuzzleError};

/// A digit or a blank in each cell of a layout: a puzzle's clues, or a solution.
///
/// It is shown on one line in reading order, with `.` for a blank.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    layout: Layout,
    digits: Vec<Option<Digit>>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(layout: &Layout) -> Self {
        Self::from_digits(layout, vec![None; layout.cells().len()])
    }

    /// A grid with these values in reading order, 0 being a blank.
    ///
    /// ```
    /// use ninefold::{Grid, Layout};
    ///
    /// let grid = Grid::new(&Layout::square(4)?, &[0, 2, 0, 4, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 0, 0])?;
    /// assert_eq!(grid.to_string(), ".2.4...3....4...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(layout: &Layout, values: &[u8]) -> Result<Self, PuzzleError> {
        PuzzleError::check_length(layout, values.len())?;
        for (&cell, &value) in layout.cells().iter().zip(values) {
            PuzzleError::check_range(layout, cell, value)?;
        }
        Ok(Self::from_digits(layout, values.iter().map(|&value| Digit::new(value)).collect()))
    }

    pub(crate) fn from_digits(layout: &Layout, digits: Vec<Option<Digit>>) -> Self {
        Self { layout: layout.clone(), digits }
    }

    /// The cells that have one candidate left, as digits.
    pub(crate) fn from_candidates(layout: &Layout, candidates: &[DigitSet]) -> Self {
        Self::from_digits(layout, candidates.iter().map(|set| set.single()).collect())
    }

    /// The layout whose cells these are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The content of each cell, in reading order.
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    /// The digit in `cell`, or `None` if it is blank or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[self.layout.index_of(cell)?]
    }

    /// Writes a digit or a blank into `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), PuzzleError> {
        let index = self.layout.index_of(cell).ok_or(PuzzleError::Outside(cell))?;
        PuzzleError::check_range(&self.layout, cell, digit.map_or(0, Digit::get))?;
        self.put(index, digit);
        Ok(())
    }

    pub(crate) fn put(&mut self, index: usize, digit: Option<Digit>) {
        self.digits[index] = digit;
    }

    /// The cells that hold a digit, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.layout.cells().iter().zip(&self.digits).filter_map(|(&cell, &digit)| Some((cell, digit?)))
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        !self.digits.contains(&None)
    }

    /// Whether it has every digit of `clues`, in the same layout.
    pub(crate) fn keeps(&self, clues: &Self) -> bool {
        self.layout() == clues.layout()
            && clues.digits().iter().zip(self.digits()).all(|(clue, digit)| clue.is_none() || clue == digit)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|digit| f.write_char(digit.map_or('.', Digit::symbol)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
