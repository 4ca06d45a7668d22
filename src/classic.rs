//! The classic 9x9 grid in a fixed-size form, for the paths that handle millions of them.

use std::fmt;

use crate::model::{Digit, Grid, Layout, Puzzle, PuzzleError};

pub(crate) const CELLS: usize = 81;

/// A classic 9x9 grid in 81 bytes, with no allocation. Large batches are solved fastest in this form.
///
/// ```
/// use ninefold::{ClassicGrid, Outcome, Solver};
///
/// let line = b"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let puzzles = vec![ClassicGrid::from_line(line).unwrap(); 1000];
/// let outcomes = Solver::new().solve_batch(&puzzles);
/// assert!(matches!(outcomes[999], Outcome::Unique(grid) if grid.values()[..3] == [4, 1, 7]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassicGrid(pub(crate) [u8; CELLS]);

impl ClassicGrid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self([0; CELLS]);

    /// A grid with these values in reading order, 0 being a blank.
    pub fn new(values: [u8; CELLS]) -> Result<Self, PuzzleError> {
        if values.iter().fold(0, |most, &value| value.max(most)) > 9 {
            Grid::new(&Layout::classic(), &values)?;
        }
        Ok(Self(values))
    }

    /// Reads exactly 81 digits and dots, the blanks being all `0` or all `.`. [`Reader`](crate::Reader) takes any
    /// other text.
    #[inline]
    pub fn from_line(line: &[u8]) -> Option<Self> {
        Self::plain_line(line).map(Self::of_plain_line)
    }

    /// The line, if [`ClassicGrid::from_line`] can read it.
    #[inline]
    pub(crate) fn plain_line(line: &[u8]) -> Option<&[u8; CELLS]> {
        let line: &[u8; CELLS] = line.try_into().ok()?;
        // No early exit, so that the loop compiles to a few vector instructions.
        let has_blanks_of =
            |blank: u8| line.iter().fold(true, |all, &byte| all & ((byte == blank) | matches!(byte, b'1'..=b'9')));
        (has_blanks_of(b'.') || has_blanks_of(b'0')).then_some(line)
    }

    /// A dot comes before the digits in ASCII, so both kinds of blank become 0.
    #[inline]
    pub(crate) fn of_plain_line(line: &[u8; CELLS]) -> Self {
        Self(std::array::from_fn(|cell| line[cell].saturating_sub(b'0')))
    }

    /// The values in reading order, 0 being a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; CELLS] {
        &self.0
    }

    /// The grid as 81 characters, with `.` for a blank.
    #[inline]
    pub fn to_line(&self) -> [u8; CELLS] {
        std::array::from_fn(|cell| if self.0[cell] == 0 { b'.' } else { b'0'.wrapping_add(self.0[cell]) })
    }

    /// The compact form of `grid`, if its layout is the classic one.
    pub fn from_grid(grid: &Grid) -> Option<Self> {
        grid.layout().is_classic().then(|| Self::of_digits(|cell| grid.digits()[cell]))
    }

    #[inline]
    pub(crate) fn of_digits(digit_at: impl Fn(usize) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|cell| digit_at(cell).map_or(0, Digit::get)))
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        // Nearly every puzzle has a blank among its first cells.
        self.0.chunks(16).all(|cells| cells.iter().fold(true, |is_full, &value| is_full & (value > 0)))
    }

    /// Whether this has all the clues of `puzzle`, which is neither empty nor full.
    pub(crate) fn completes(&self, puzzle: &Self) -> bool {
        *puzzle != Self::EMPTY
            && !puzzle.is_full()
            && puzzle.0.iter().zip(self.0).all(|(&clue, value)| clue == 0 || clue == value)
    }

    pub(crate) fn on(&self, classic: &Layout) -> Grid {
        Grid::from_digits(classic, self.0.iter().map(|&value| Digit::new(value)).collect())
    }
}

impl Default for ClassicGrid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<ClassicGrid> for Grid {
    fn from(grid: ClassicGrid) -> Self {
        grid.on(&Layout::classic())
    }
}

impl From<ClassicGrid> for Puzzle {
    fn from(clues: ClassicGrid) -> Self {
        Self::new(clues.into())
    }
}

impl fmt::Display for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ClassicGrid({self})")
    }
}
