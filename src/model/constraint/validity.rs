//! Whether a constraint makes sense on a layout. One that only cannot be met is valid, and leaves no solution.

use std::collections::BTreeSet;

use super::description::{Description, Shape};
use super::fields::Quotable;
use super::types::Constraint;
use crate::model::{Cell, Layout};

/// These bound the time that setting up takes, and keep every sum within 32 bits.
const MOST_CELLS: usize = 1000;
const LARGEST_WEIGHT: u32 = 10_000;
const LARGEST_NUMBER: i64 = 1_000_000;

impl Constraint {
    /// What is wrong with it, as the end of a sentence that starts with its name.
    pub(crate) fn fault(&self, layout: &Layout) -> Option<String> {
        let Description { shape, facts, .. } = self.describe();
        let cells = shape.cells(layout.size());
        if let Some(outside) = cells.iter().find(|&&cell| layout.index_of(cell).is_none()) {
            let counts_from_zero = outside.row() == 0 || outside.column() == 0;
            let advice = if counts_from_zero { "; the first cell is r1c1" } else { "" };
            return Some(format!("has {outside}, which is outside the grid{advice}"));
        }
        let fault = if facts.needs_square && layout.span() != layout.size() {
            Some("needs a square grid")
        } else if cells.is_empty() && !self.is_global() {
            Some(if shape.outside_clue().is_some() { NOT_A_DIAGONAL } else { "has no cells" })
        } else if cells.len() > MOST_CELLS {
            Some("has more than 1000 cells")
        } else if facts.needs_regions && cells.iter().any(|&cell| layout.region_of(cell).is_none()) {
            Some("has a cell that is in no box or region")
        } else {
            self.value_fault(layout.size()).or_else(|| shape_fault(shape, &cells, layout))
        };
        fault.map(str::to_owned)
    }

    fn value_fault(&self, size: usize) -> Option<&'static str> {
        if let Self::Sequence { cells, automaton } = self
            && automaton.accepting().len() * cells.len() > 500_000
        {
            return Some("has more than 500000 states over all its cells");
        }
        self.quotables().find_map(|(_, value)| match value {
            Quotable::Number(number) => (number.abs() > LARGEST_NUMBER).then_some("has a number above 1000000"),
            Quotable::Digits(digits) => {
                let is_too_high = digits.iter().any(|digit| usize::from(digit.get()) > size);
                is_too_high.then_some("lists a digit that the grid does not have")
            }
        })
    }
}

const NOT_A_DIAGONAL: &str = "must stand outside the grid, and point diagonally into it";

/// `cells` are those of the shape, and are all in the grid.
fn shape_fault(shape: Shape<'_>, cells: &[Cell], layout: &Layout) -> Option<&'static str> {
    let repeats = |cells: &[Cell]| BTreeSet::from_iter(cells).len() < cells.len();
    match shape {
        Shape::Global | Shape::Cell(_) | Shape::Line(_) => None,
        Shape::Pair(_) | Shape::Group(_) => repeats(cells).then_some("has a cell twice"),
        Shape::Arrow { bulb, line } if line.len() < 2 || !bulb.contains(&line[0]) => {
            Some("needs a line that starts in its bulb and goes on from there")
        }
        Shape::Arrow { bulb, .. } => {
            (bulb.len() > 4 || repeats(bulb)).then_some("needs a bulb of up to four different cells")
        }
        Shape::Outside(clue) => {
            let far_side = layout.size() + 1;
            let is_outside = |number: u8| number == 0 || usize::from(number) == far_side;
            let is_on_rim = usize::from(clue.row().max(clue.column())) <= far_side;
            let is_sound = is_on_rim && is_outside(clue.row()) != is_outside(clue.column());
            (!is_sound).then_some("must stand just outside a row or a column")
        }
        Shape::Diagonal { clue, first } => {
            let is_diagonal = clue.row().abs_diff(first.row()) == 1 && clue.column().abs_diff(first.column()) == 1;
            (layout.index_of(clue).is_some() || !is_diagonal).then_some(NOT_A_DIAGONAL)
        }
        Shape::Copies { cells, copies } => (cells.len() != copies.len()).then_some("needs as many copies as cells"),
        Shape::Weighted(terms) => {
            let is_too_heavy = terms.iter().any(|(weight, _)| weight.unsigned_abs() > LARGEST_WEIGHT);
            is_too_heavy.then_some("has a weight above 10000")
        }
    }
}
