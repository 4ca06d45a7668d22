//! Singles. The last open cell of a house takes the digit that it lacks (full house), a cell with one candidate takes
//! that (naked), and a digit with one place in a house goes there (hidden).

use super::prelude::*;
use crate::model::{DigitSet, Mark, StableOrder, Technique};

pub(super) struct FullHouse;
pub(super) struct NakedSingle;
pub(super) struct HiddenSingle;

named_pattern! {
    struct InCell {
        digit: field::Digits,
        cell: field::Cells,
    }
}

named_pattern! {
    struct InHouse {
        digit: field::Digits,
        cell: field::Cells,
        house: field::House,
    }
}

impl InHouse {
    fn new(grid: &CandidateGrid, mark: Mark, house: usize) -> Self {
        Self { digit: mark.digit.into(), cell: vec![grid.layout.cells()[mark.cell]], house }
    }
}

impl Definition for FullHouse {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for house in grid.houses() {
            let mut open = grid.layout.houses()[house].indices().iter().filter(|&&cell| grid.position.is_open(cell));
            if let (Some(&cell), None) = (open.next(), open.next())
                && let Some(digit) = grid.marks[cell].single()
            {
                let mark = Mark { cell, digit };
                steps.place(InHouse::new(grid, mark, house), mark)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = InHouse::of(step);
        let digit = notation.digits(pattern.digit);
        let cell = notation.all_of(&pattern.cell);
        let house = notation.house(pattern.house);
        Argument::because(format!("{cell} is the last open cell of {house}, which lacks only {digit}"))
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::house(InHouse::of(step).house)
    }

    /// It rests on placed digits alone.
    fn premises(&self, _: &Step) -> Vec<Premise> {
        Vec::new()
    }
}

impl Definition for NakedSingle {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for (cell, candidates) in grid.marks.iter().enumerate() {
            if let Some(digit) = candidates.single() {
                let pattern = InCell { digit: digit.into(), cell: vec![grid.layout.cells()[cell]] };
                steps.place(pattern, Mark { cell, digit })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = InCell::of(step);
        let digit = notation.digits(pattern.digit);
        let cell = notation.all_of(&pattern.cell);
        Argument::because(format!("{digit} is the only candidate left in {cell}"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::around_first_move(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

impl Definition for HiddenSingle {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for house in grid.houses() {
            let cells = grid.layout.houses()[house].indices();
            let mut seen = DigitSet::EMPTY;
            let mut seen_again = DigitSet::EMPTY;
            for &cell in cells {
                seen_again |= seen & grid.marks[cell];
                seen |= grid.marks[cell];
            }
            for digit in seen - seen_again {
                if let Some(&cell) = cells.iter().find(|&&cell| grid.marks[cell].contains(digit)) {
                    let mark = Mark { cell, digit };
                    steps.place(InHouse::new(grid, mark, house), mark)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// People find hidden singles most easily in boxes, so those come first.
    fn plainest(&self, technique: Technique, grid: &CandidateGrid, limit: usize) -> Vec<Step> {
        let mut steps = self.first_found(technique, grid, usize::MAX);
        steps.order_by_key(|step| !grid.is_region(InHouse::of(step).house));
        steps.truncate(limit);
        steps
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = InHouse::of(step);
        let digit = notation.digits(pattern.digit);
        let cell = notation.all_of(&pattern.cell);
        let house = notation.house(pattern.house);
        Argument::because(format!("{cell} is the only place for {digit} in {house}"))
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::house(InHouse::of(step).house)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}
