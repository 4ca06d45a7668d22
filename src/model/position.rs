//! A puzzle in progress.

use super::{Candidate, Cell, Digit, DigitSet, Grid, Layout, Puzzle, Step};

/// Placed digits, and the candidates of the cells that are still open. A cell with one candidate is not yet placed.
///
/// ```
/// use ninefold::{Cell, Position, Puzzle};
///
/// let position = Position::new(&".2.4...3....4...".parse::<Puzzle>()?);
/// assert_eq!(position.candidates(Cell::new(1, 1)).to_string(), "13");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    placed: Grid,
    /// Empty for a placed cell.
    candidates: Vec<DigitSet>,
}

impl Position {
    /// The start of a puzzle: its clues are placed, and struck from their peers.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut position = Self::before_clues(puzzle);
        for (cell, &clue) in puzzle.clues().digits().iter().enumerate() {
            if let Some(digit) = clue {
                position.place(cell, digit);
            }
        }
        position
    }

    /// The start of a puzzle, with a player's digits placed too, right or wrong. Where `entries` and a clue differ, the
    /// clue stands. Entries for some other grid are passed over.
    pub fn with_entries(puzzle: &Puzzle, entries: &Grid) -> Self {
        let mut position = Self::new(puzzle);
        for (cell, digit) in entries.filled().filter(|_| entries.layout() == puzzle.layout()) {
            if let Some(cell) = puzzle.layout().index_of(cell).filter(|&cell| position.is_open(cell)) {
                position.place(cell, digit);
            }
        }
        position
    }

    /// Nothing is placed yet; a clue is a cell with one candidate.
    pub(crate) fn before_clues(puzzle: &Puzzle) -> Self {
        Self { placed: Grid::empty(puzzle.layout()), candidates: puzzle.allowed().collect() }
    }

    /// The cells and the rules between them.
    pub fn layout(&self) -> &Layout {
        self.placed.layout()
    }

    /// The digits placed so far, clues included.
    pub fn placed(&self) -> &Grid {
        &self.placed
    }

    /// The candidates of `cell`. A placed cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.layout().index_of(cell).map_or(DigitSet::EMPTY, |cell| self.candidates[cell])
    }

    /// What each cell may still hold, in reading order: its placed digit, or its candidates.
    pub fn possibilities(&self) -> impl ExactSizeIterator<Item = DigitSet> {
        (0..self.candidates.len()).map(|cell| self.possible_at(cell))
    }

    /// Makes the moves of a step. Those outside the grid, and placements that are no candidates, are passed over.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.placements {
            if let Some(cell) = self.layout().index_of(cell).filter(|&cell| self.candidates[cell].contains(digit)) {
                self.place(cell, digit);
            }
        }
        for &Candidate { cell, digit } in &step.eliminations {
            self.eliminate(cell, digit);
        }
    }

    /// Takes digits out of the candidates of `cell`, as a player does. A cell outside the grid is passed over.
    pub fn eliminate(&mut self, cell: Cell, digits: impl Into<DigitSet>) {
        if let Some(cell) = self.layout().index_of(cell) {
            self.strike(cell, digits);
        }
    }

    /// Whether a candidate has been struck that no placed digit rules out.
    pub fn has_marks(&self) -> bool {
        *self != Self::new(&Puzzle::new(self.placed.clone()))
    }

    /// Whether every cell has its digit.
    pub fn is_full(&self) -> bool {
        self.placed.is_full()
    }

    /// What is left to solve.
    pub(crate) fn as_puzzle(&self) -> Puzzle {
        Puzzle::from_checked_marks(self.layout(), self.possibilities().collect())
    }

    pub(crate) fn possible_at(&self, cell: usize) -> DigitSet {
        self.placed.digits()[cell].map_or(self.candidates[cell], DigitSet::from)
    }

    /// The candidates of each cell, by index.
    pub(crate) fn marks(&self) -> &[DigitSet] {
        &self.candidates
    }

    pub(crate) fn is_open(&self, cell: usize) -> bool {
        self.placed.digits()[cell].is_none()
    }

    /// Places a digit and strikes it from the peers.
    pub(crate) fn place(&mut self, cell: usize, digit: Digit) {
        self.fill(cell, digit);
        for &peer in self.placed.layout().peers(cell) {
            self.candidates[peer] -= digit;
        }
    }

    /// Places a digit and leaves the peers as they are.
    pub(crate) fn fill(&mut self, cell: usize, digit: Digit) {
        self.placed.put(cell, Some(digit));
        self.candidates[cell] = DigitSet::EMPTY;
    }

    pub(crate) fn strike(&mut self, cell: usize, digits: impl Into<DigitSet>) {
        self.candidates[cell] -= digits;
    }
}
