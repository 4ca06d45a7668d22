//! Where to look for a step, without giving it away.

use crate::model::{Cell, DigitSet, HouseKind, Layout, Position, Step};
use crate::notation::Notation;

pub(super) enum Whereabouts {
    Houses(Vec<usize>),
    /// Where two houses overlap.
    Crossing {
        line: usize,
        region: usize,
    },
    /// A place in the layout's constraints, which must exist.
    Constraint(usize),
    Digit(DigitSet),
}

impl Whereabouts {
    pub fn house(house: usize) -> Self {
        Self::Houses(vec![house])
    }

    /// The boxes or regions of some cells, or their rows where there are none.
    pub fn around(cells: impl IntoIterator<Item = Cell>, layout: &Layout) -> Self {
        let is_region = |house: usize| matches!(layout.houses()[house].kind(), HouseKind::Box | HouseKind::Region);
        let area_of = |cell: Cell| {
            let houses = layout.houses_of(layout.index_of(cell)?);
            houses.iter().find(|&&house| is_region(house)).or(houses.first()).copied()
        };
        let mut houses: Vec<usize> = cells.into_iter().filter_map(area_of).collect();
        houses.sort_unstable();
        houses.dedup();
        Self::Houses(houses)
    }

    /// Around the cell of the step's first placement or elimination.
    pub fn around_first_move(step: &Step, layout: &Layout) -> Self {
        let first_move = step.placements.first().or(step.eliminations.first());
        Self::around(first_move.map(|candidate| candidate.cell), layout)
    }

    /// The pattern's digit if it has only one, and otherwise around its cells.
    pub fn of_pattern(step: &Step, layout: &Layout) -> Self {
        if step.pattern.digits.len() == 1 {
            Self::Digit(step.pattern.digits)
        } else {
            Self::around(step.pattern.cells.iter().copied(), layout)
        }
    }

    pub fn in_words(&self, notation: &Notation) -> String {
        match *self {
            Self::Houses(ref houses) => notation.houses(houses),
            Self::Crossing { line, region } => format!("{} and {}", notation.house(line), notation.house(region)),
            Self::Constraint(index) => notation.constraint(index),
            Self::Digit(digit) => format!("the digit {}", notation.digits(digit)),
        }
    }

    /// In reading order. The cells of a digit are those where it is placed or possible.
    pub fn cells(&self, position: &Position) -> Vec<Cell> {
        let layout = position.layout();
        let in_houses = |houses: &[usize]| {
            let houses = houses.iter().filter_map(|&house| layout.houses().get(house));
            houses.flat_map(|house| house.cells().iter().copied()).collect()
        };
        let mut cells: Vec<Cell> = match *self {
            Self::Houses(ref houses) => in_houses(houses),
            Self::Crossing { line, region } => in_houses(&[line, region]),
            Self::Constraint(index) => layout.constraints()[index].cells(layout.size()),
            Self::Digit(digit) => {
                let cells = layout.cells().iter().zip(position.possibilities());
                cells.filter(|&(_, possible)| !(possible & digit).is_empty()).map(|(&cell, _)| cell).collect()
            }
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
