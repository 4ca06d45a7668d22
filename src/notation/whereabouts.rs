//! Where to look for a step, without giving it away.

use super::Notation;
use crate::model::{Cell, DigitSet, HouseKind, Layout, Position, Role, Step, Technique};

enum Whereabouts {
    Houses(Vec<usize>),
    Crossing([usize; 2]),
    Constraint(usize),
    Digit(DigitSet),
}

impl Whereabouts {
    fn of(step: &Step, layout: &Layout) -> Self {
        use Technique::*;
        let pattern = &step.pattern;
        let first_move = step.placements.iter().chain(&step.eliminations).map(|made| made.cell).take(1);
        let is_local = |&index: &usize| layout.constraints().get(index).is_some_and(|rule| !rule.is_global());
        match (step.technique, &pattern.houses[..]) {
            (FullHouse | HiddenSingle | Pointing | Claiming | NakedSubset(_) | HiddenSubset(_), &[house, ..]) => {
                Self::Houses(vec![house])
            }
            (SueDeCoq, &[line, region, ..]) => Self::Crossing([line, region]),
            (InniesAndOuties, houses) => Self::Houses(houses.to_vec()),
            (Constraint, _) => {
                pattern.constraint.filter(is_local).map_or_else(|| Self::areas(first_move, layout), Self::Constraint)
            }
            (NakedSingle | BugPlusOne, _) => Self::areas(first_move, layout),
            (technique, _) if technique.is_forcing() => {
                let core = pattern.parts_as(Role::Core).take(1).flat_map(|part| &part.candidates);
                Self::areas(core.map(|candidate| candidate.cell), layout)
            }
            (technique, _) if pattern.digits.len() == 1 && technique != AlsXz => Self::Digit(pattern.digits),
            _ => Self::areas(pattern.cells.iter().copied(), layout),
        }
    }

    /// The boxes or regions of some cells, or their rows where there are none.
    fn areas(cells: impl Iterator<Item = Cell>, layout: &Layout) -> Self {
        let area = |cell: Cell| {
            let houses = layout.houses_of(layout.index_of(cell)?);
            let is_region =
                |&&house: &&usize| matches!(layout.houses()[house].kind(), HouseKind::Box | HouseKind::Region);
            houses.iter().find(is_region).or(houses.first()).copied()
        };
        let mut houses: Vec<usize> = cells.filter_map(area).collect();
        houses.sort_unstable();
        houses.dedup();
        Self::Houses(houses)
    }
}

impl Notation {
    /// Where to look for a step, without giving it away: `box 5`, or `the digit 7`.
    pub fn whereabouts(&self, step: &Step) -> String {
        match Whereabouts::of(step, &self.layout) {
            Whereabouts::Houses(houses) => self.houses(&houses),
            Whereabouts::Crossing([line, region]) => format!("{} and {}", self.house(line), self.house(region)),
            Whereabouts::Constraint(index) => self.constraint(index),
            Whereabouts::Digit(digit) => format!("the digit {}", self.digits(digit)),
        }
    }
}

impl Step {
    /// The cells that [`Notation::whereabouts`] speaks of. Those of a digit are where it is placed or possible.
    pub fn where_cells(&self, before: &Position) -> Vec<Cell> {
        let layout = before.layout();
        let in_houses = |houses: &[usize]| {
            let houses = houses.iter().filter_map(|&house| layout.houses().get(house));
            houses.flat_map(|house| house.cells().iter().copied()).collect()
        };
        let mut cells: Vec<Cell> = match Whereabouts::of(self, layout) {
            Whereabouts::Houses(houses) => in_houses(&houses),
            Whereabouts::Crossing(houses) => in_houses(&houses),
            Whereabouts::Constraint(index) => layout.constraints()[index].cells(layout.size()),
            Whereabouts::Digit(digit) => {
                let cells = layout.cells().iter().zip(before.possibilities());
                cells.filter(|&(_, possible)| !(possible & digit).is_empty()).map(|(&cell, _)| cell).collect()
            }
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
