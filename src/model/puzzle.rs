//! Puzzles, and the definition of a solution.

use std::fmt;

use super::{Cell, Digit, DigitSet, Grid, House, Layout, PuzzleError};

/// A layout and its clues, perhaps limited by pencil marks.
///
/// The clues may contradict each other; such a puzzle has no solution. It is shown as its clues on one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    clues: Grid,
    marks: Option<Vec<DigitSet>>,
}

impl Puzzle {
    /// The puzzle with these clues.
    pub fn new(clues: Grid) -> Self {
        Self { clues, marks: None }
    }

    /// A pencil-mark puzzle (Sukaku): each cell, in reading order, is limited to a set of digits. A cell limited to
    /// one digit is a clue.
    pub fn from_marks(layout: &Layout, marks: Vec<DigitSet>) -> Result<Self, PuzzleError> {
        PuzzleError::check_length(layout, marks.len())?;
        for (&cell, set) in layout.cells().iter().zip(&marks) {
            PuzzleError::check_range(layout, cell, set.last().map_or(0, Digit::get))?;
        }
        Ok(Self::from_checked_marks(layout, marks))
    }

    pub(crate) fn from_checked_marks(layout: &Layout, marks: Vec<DigitSet>) -> Self {
        // Marks that only repeat what the clues strike limit nothing.
        let limits = |cell: usize| {
            let missing = layout.digits() - marks[cell];
            let struck = || layout.peers(cell).iter().filter_map(|&peer| marks[peer].single()).collect::<DigitSet>();
            marks[cell].single().is_none() && !missing.is_empty() && !(missing - struck()).is_empty()
        };
        let limits_more = (0..marks.len()).any(limits);
        Self { clues: Grid::from_candidates(layout, &marks), marks: limits_more.then_some(marks) }
    }

    /// This puzzle with other clues. Its pencil marks stay, in the cells that neither have nor had a clue.
    pub(crate) fn with_clues(&self, clues: Grid) -> Self {
        if !self.has_marks() {
            return Self::new(clues);
        }
        let changes = self.clues.digits().iter().zip(clues.digits());
        let marks = changes.zip(self.allowed()).map(|(change, allowed)| match change {
            (_, &Some(clue)) => clue.into(),
            (Some(_), None) => self.layout().digits(),
            (None, None) => allowed,
        });
        Self::from_checked_marks(self.layout(), marks.collect())
    }

    /// The cells and the rules between them.
    pub fn layout(&self) -> &Layout {
        self.clues.layout()
    }

    /// The given digits.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Whether pencil marks limit some cell that has no clue.
    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The digits that each cell may take before any deduction, in reading order: its clue, its pencil marks, or all.
    pub fn allowed(&self) -> impl ExactSizeIterator<Item = DigitSet> {
        let all = self.layout().digits();
        self.clues.digits().iter().enumerate().map(move |(cell, clue)| {
            let if_blank = self.marks.as_ref().map_or(all, |marks| marks[cell]);
            let if_clue = DigitSet::from_bits(1 << clue.map_or(0, Digit::get) >> 1);
            // A branch here would take longer than solving an easy puzzle.
            std::hint::select_unpredictable(clue.is_some(), if_clue, if_blank)
        })
    }

    /// Every pair of clues that see each other and hold the same digit.
    pub fn clashes(&self) -> Vec<Clash> {
        clashes(&self.clues).collect()
    }

    /// Whether `grid` is a solution, judged from the rules alone and without any solver.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.layout() == self.layout()
            && self.allowed().zip(grid.digits()).all(|(allowed, digit)| digit.is_some_and(|d| allowed.contains(d)))
            && clashes(grid).next().is_none()
            && self.layout().constraints().iter().all(|constraint| constraint.holds(grid))
    }
}

impl AsRef<Puzzle> for Puzzle {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clues.fmt(f)
    }
}

/// Two cells that must differ but hold the same digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// A house that holds both, unless another rule, such as a knight's move or a cage, keeps them apart.
    pub house: Option<House>,
}

fn clashes(grid: &Grid) -> impl Iterator<Item = Clash> {
    let (layout, digits) = (grid.layout(), grid.digits());
    let filled = digits.iter().enumerate().filter_map(|(cell, &digit)| Some((cell, digit?)));
    filled.flat_map(move |(a, digit)| {
        layout.peers(a).iter().filter(move |&&b| a < b && digits[b] == Some(digit)).map(move |&b| {
            let shared = layout.houses_of(a).iter().find(|house| layout.houses_of(b).contains(house));
            let house = shared.map(|&house| layout.houses()[house].clone());
            Clash { digit, cells: [layout.cells()[a], layout.cells()[b]], house }
        })
    })
}
