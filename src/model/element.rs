//! What a setter puts into a puzzle and can take out again: its clues and its constraints.

use super::{Cell, Grid, Layout, Puzzle};

/// A clue by the index of its cell, or a constraint by its place in [`Layout::constraints`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Element {
    Clue(usize),
    Constraint(usize),
}

impl Element {
    /// A rule for the whole grid has none.
    pub fn cells(self, layout: &Layout) -> Vec<Cell> {
        match self {
            Self::Clue(cell) => vec![layout.cells()[cell]],
            Self::Constraint(index) => layout.constraints()[index].cells(layout.size()),
        }
    }
}

/// Some of the clues and constraints of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// In reading order.
    pub clues: Vec<Cell>,
    /// Their places in [`Layout::constraints`], in ascending order.
    pub constraints: Vec<usize>,
}

impl Selection {
    pub(crate) fn of(elements: &[Element], layout: &Layout) -> Self {
        let is_there = |element: Element| elements.contains(&element);
        let clues = (0..layout.cells().len()).filter(|&cell| is_there(Element::Clue(cell)));
        Self {
            clues: clues.map(|cell| layout.cells()[cell]).collect(),
            constraints: (0..layout.constraints().len())
                .filter(|&index| is_there(Element::Constraint(index)))
                .collect(),
        }
    }
}

impl Puzzle {
    /// Its clues, and then its constraints.
    pub(crate) fn elements(&self) -> Vec<Element> {
        let digits = self.clues().digits();
        let clues = (0..digits.len()).filter(|&cell| digits[cell].is_some()).map(Element::Clue);
        clues.chain((0..self.layout().constraints().len()).map(Element::Constraint)).collect()
    }

    /// This puzzle with only some of its elements. Its houses, chess moves and pencil marks stay.
    pub(crate) fn with_only(&self, elements: &[Element]) -> Self {
        let (layout, mut clues) = (self.layout(), Grid::empty(self.layout()));
        let mut is_kept = vec![false; layout.constraints().len()];
        for &element in elements {
            match element {
                Element::Clue(cell) => clues.put(cell, self.clues().digits()[cell]),
                Element::Constraint(index) => is_kept[index] = true,
            }
        }
        let puzzle = self.with_clues(clues);
        if !is_kept.contains(&false) {
            return puzzle;
        }
        let kept = layout.constraints().iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
        puzzle.under(&layout.with_constraints(kept.map(|(constraint, _)| constraint.clone()).collect()))
    }

    /// The same clues and pencil marks, in a layout with the same cells.
    pub(crate) fn under(&self, layout: &Layout) -> Self {
        Self::from_checked_marks(layout, self.allowed().collect())
    }
}
