//! Unique rectangles whose corners no longer all have both digits. The argument still holds, since it is about the
//! solution and not about the candidates: no four cells that the setter left empty can end up as two digits that swap.
//!
//! In an *avoidable* rectangle the player has filled some corners. In an *incomplete* one they are all open.

use super::prelude::*;
use super::rectangles::{Kind, Rectangle, RectanglePattern, can_swap};
use crate::model::DigitSet;
use crate::notation::digits_of;

pub(super) struct Avoidable(pub Kind);
pub(super) struct Incomplete;

const KINDS: [Kind; 7] = [
    Kind::OneRoof,
    Kind::SameExtraInLine,
    Kind::ConfinedToRoofs,
    Kind::NakedSubset,
    Kind::SameExtraAcross,
    Kind::ConfinedToCorners,
    Kind::Hidden,
];

impl Definition for Avoidable {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let mut filled = rectangles(grid).into_iter().filter(|rectangle| !is_open(rectangle));
        filled.try_for_each(|rectangle| rectangle.strike_as(&self.0, steps))
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let mut argument = self.0.argument(step, notation);
        argument.reason.push_str(", as none of them is a clue");
        argument
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        self.0.whereabouts(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        self.0.premises(step)
    }
}

impl Definition for Incomplete {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let lacks_a_digit = |rectangle: &Rectangle| {
            rectangle.corners.iter().any(|&cell| !(rectangle.pair - grid.marks[cell]).is_empty())
        };
        let mut incomplete = rectangles(grid);
        incomplete.retain(|rectangle| is_open(rectangle) && lacks_a_digit(rectangle));
        KINDS.iter().try_for_each(|kind| incomplete.iter().try_for_each(|rectangle| rectangle.strike_as(kind, steps)))
    }

    /// The types that read alike need not be told apart.
    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = RectanglePattern::of(step);
        let kind = match (pattern.support.is_empty(), (digits_of(&step.eliminations) & pattern.pair).is_empty()) {
            (true, false) => Kind::OneRoof,
            (true, true) => Kind::SameExtraInLine,
            (false, true) => Kind::NakedSubset,
            (false, false) => Kind::Hidden,
        };
        kind.argument(step, notation)
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Kind::Hidden.whereabouts(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        Kind::Hidden.premises(step)
    }
}

fn is_open(rectangle: &Rectangle) -> bool {
    rectangle.corners.iter().all(|&cell| rectangle.grid.position.is_open(cell))
}

/// Every rectangle that could still end up with one digit on each diagonal, where the puzzle itself would allow the
/// swap. One corner at least has no other digit.
fn rectangles<'a>(grid: &'a CandidateGrid<'a>) -> Vec<Rectangle<'a>> {
    let Some(allowed) = grid.puzzle.map(|puzzle| Vec::from_iter(puzzle.allowed())) else { return Vec::new() };
    let possible = Vec::from_iter(grid.position.possibilities());
    let pairs_of = |size: usize| (0..size).flat_map(move |second| (0..second).map(move |first| [first, second]));
    let mut found = Vec::new();
    for [rows, columns] in &grid.peer_sets().squares {
        let at = |row: usize, column: usize| grid.layout.houses()[rows[row]].indices()[column];
        for ([top, bottom], [left, right]) in
            pairs_of(rows.len()).flat_map(|rows| pairs_of(columns.len()).map(move |columns| (rows, columns)))
        {
            let corners = [at(top, left), at(top, right), at(bottom, right), at(bottom, left)];
            let [falling, rising] = [0, 1].map(|first| possible[corners[first]] & possible[corners[first + 2]]);
            let mut pairs =
                Vec::from_iter(falling.iter().flat_map(|a| (rising - a).iter().map(move |b| DigitSet::from(a) | b)));
            pairs.sort_unstable_by_key(|pair| pair.bits());
            pairs.dedup();
            for pair in pairs.into_iter().filter(|&pair| corners.iter().all(|&cell| (pair - allowed[cell]).is_empty()))
            {
                let roofs = corners.into_iter().filter(|&cell| !(possible[cell] - pair).is_empty()).collect();
                let lines = [[rows[top], rows[bottom]], [columns[left], columns[right]]];
                let rectangle = Rectangle { grid, pair, corners, lines, roofs };
                if rectangle.roofs.len() < 4 && can_swap(grid, corners) {
                    found.push(rectangle);
                }
            }
        }
    }
    found
}
