//! Unique rectangles. Take four cells in two rows and two columns, with two of them in each house that they touch. If
//! they held only `a` and `b`, the two digits could be swapped, and the puzzle would have two solutions. So in a proper
//! puzzle one of the *roofs*, the corners with *extra* candidates, takes an extra.
//!
//! 1. With one roof, `a` and `b` leave it.
//! 2. If two roofs in a line have the same one extra, it leaves the cells that see both.
//! 3. Two roofs in a house act as one cell with their extras, which can complete a naked subset.
//! 4. If `a` has no other place in a house of two roofs, one of them is `a`, so neither is `b`.
//! 5. As type 2, with opposite roofs or three of them.
//! 6. If `a` has no other place in both rows or both columns, it leaves two opposite roofs.
//!
//! In a *hidden* rectangle, the corner opposite a plain one is not `b` if its row and column have no other place for `a`.

use super::prelude::*;
use crate::model::{CellSet, Digit, DigitSet, Mark};
use crate::notation::{cells_of, digits_of, listed};

/// Types 1 to 6 in their order, and the hidden rectangle.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    OneRoof,
    SameExtraInLine,
    NakedSubset,
    ConfinedToRoofs,
    SameExtraAcross,
    ConfinedToCorners,
    Hidden,
}

named_pattern! {
    pub(super) struct RectanglePattern {
        /// `a` and `b`.
        pair: field::Digits,
        corners: field::Core,
        /// The further candidates of the roofs.
        extras: field::Extra,
        /// The house of the naked subset, or the houses in which `a` has no other place. Types 1, 2 and 5 have none.
        houses: field::Houses,
        /// The other cells of that subset, or the places of `a` in those houses.
        support: field::Set,
    }
}

impl Definition for Kind {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        rectangles(grid).iter().try_for_each(|rectangle| rectangle.strike_as(self, steps))
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = RectanglePattern::of(step);
        let corners = notation.all_of(&cells_of(&pattern.corners));
        let pair = notation.digits(pattern.pair);
        let houses = notation.houses(&pattern.houses);
        let swap = format!("if {corners} held only {pair}, these could be swapped for a second solution");
        let extras = listed(digits_of(&pattern.extras).iter().map(|digit| notation.digit(digit)), "or");
        let roof_takes_extra = format!("{} holds {extras}", notation.one_of(&cells_of(&pattern.extras)));
        match self {
            Self::OneRoof => Argument::because(swap).so(roof_takes_extra),
            Self::SameExtraInLine | Self::SameExtraAcross => {
                Argument::because(swap).so(format!("{roof_takes_extra}, and no cell that sees them can"))
            }
            Self::NakedSubset => {
                let others = notation.set(&pattern.support);
                Argument::because(swap)
                    .so(format!("{roof_takes_extra}, which with {others} makes a naked subset in {houses}"))
            }
            Self::ConfinedToRoofs | Self::ConfinedToCorners | Self::Hidden => {
                let confined = notation.digits(digits_of(&pattern.support));
                let struck = notation.digits(digits_of(&step.eliminations));
                let targets = cells_of(&step.eliminations);
                Argument::because(format!(
                    "{swap}; as {confined} has no other place in {houses}, a {struck} in {} would force that",
                    notation.one_of(&targets)
                ))
                .so(format!("{struck} leaves {}", notation.all_of(&targets)))
            }
        }
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step), Premise::houses_of(step)]
    }
}

/// Every rectangle with at least one *plain* corner, which has only the two digits.
fn rectangles<'a>(grid: &'a CandidateGrid<'a>) -> Vec<Rectangle<'a>> {
    let marks = grid.marks;
    let size = grid.layout.size();
    let mut found = Vec::new();
    for [rows, columns] in &grid.peer_sets().squares {
        let at = |row: usize, column: usize| grid.layout.houses()[rows[row]].indices()[column];
        let places = || (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        for (top, left) in places().filter(|&(row, column)| marks[at(row, column)].is_pair()) {
            let pair = marks[at(top, left)];
            for (bottom, right) in places().filter(|&(row, column)| row != top && column != left) {
                let corners = [at(top, left), at(top, right), at(bottom, right), at(bottom, left)];
                if corners.iter().any(|&cell| !(pair - marks[cell]).is_empty()) {
                    continue;
                }
                // A rectangle is met from each of its plain corners, and kept only from the first.
                let is_first_plain = corners.iter().all(|&cell| marks[cell] != pair || cell >= corners[0]);
                if is_first_plain && can_swap(grid, corners) {
                    let roofs = corners.into_iter().filter(|&cell| marks[cell] != pair).collect();
                    let lines = [[rows[top], rows[bottom]], [columns[left], columns[right]]];
                    found.push(Rectangle { grid, pair, corners, lines, roofs });
                }
            }
        }
    }
    found
}

/// Whether every house that the corners touch has one from each diagonal, so that a swap leaves it valid.
pub(super) fn can_swap(grid: &CandidateGrid, corners: [usize; 4]) -> bool {
    corners.iter().flat_map(|&cell| grid.layout.houses_of(cell)).all(|&house| {
        let has = corners.map(|cell| grid.cells_of(house).contains(cell));
        has[0] != has[2] && has[1] != has[3]
    })
}

pub(super) struct Rectangle<'a> {
    pub grid: &'a CandidateGrid<'a>,
    pub pair: DigitSet,
    /// In order around it.
    pub corners: [usize; 4],
    /// Its rows, and its columns.
    pub lines: [[usize; 2]; 2],
    pub roofs: CellSet,
}

impl Rectangle<'_> {
    pub fn strike_as(&self, kind: &Kind, steps: &mut StepBuilder) -> ControlFlow<()> {
        match (kind, self.roofs.len(), self.roof_houses().next().is_some()) {
            (Kind::OneRoof, 1, _) => self.one_roof(steps),
            (Kind::SameExtraInLine, 2, true) | (Kind::SameExtraAcross, 2 | 3, false) => self.same_extra(steps),
            (Kind::NakedSubset, 2, true) => self.naked_subsets(steps),
            (Kind::ConfinedToRoofs, 2, true) => self.confined_to_roofs(steps),
            (Kind::ConfinedToCorners, 2, false) => self.confined_to_corners(steps),
            (Kind::Hidden, 2 | 3, _) => self.hidden(steps),
            // Its roofs do not suit the kind.
            _ => ControlFlow::Continue(()),
        }
    }

    fn extras(&self) -> DigitSet {
        self.grid.digits_in(self.roofs) - self.pair
    }

    /// The houses that hold all the roofs.
    fn roof_houses(&self) -> impl Iterator<Item = usize> {
        let houses = self.roofs.iter().take(1).flat_map(|roof| self.grid.layout.houses_of(roof)).copied();
        houses.filter(|&house| self.roofs.is_within(self.grid.cells_of(house)))
    }

    /// The rectangle by itself, with no houses and no support.
    fn pattern(&self) -> RectanglePattern {
        let of_corner =
            |cell| (self.grid.position.possible_at(cell) & self.pair).iter().map(move |digit| Mark { cell, digit });
        let corners = CellSet::from_iter(self.corners).iter().flat_map(of_corner);
        RectanglePattern {
            pair: self.pair,
            corners: corners.map(|mark| self.grid.layout.candidate(mark)).collect(),
            extras: self.grid.candidates(self.roofs, self.extras()),
            houses: Vec::new(),
            support: Vec::new(),
        }
    }

    fn one_roof(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        steps.strike(self.pattern(), self.grid.marks_in(self.roofs, self.pair))
    }

    fn same_extra(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        let Some(extra) = self.extras().single() else { return ControlFlow::Continue(()) };
        steps.strike(self.pattern(), self.grid.marks_seeing_all(self.roofs, extra))
    }

    fn naked_subsets(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        let grid = self.grid;
        for house in self.roof_houses() {
            for cells in grid.subsets(house, grid.cells_of(house) - self.roofs) {
                let digits = grid.digits_in(cells) | self.extras();
                if digits.len() == cells.len() + 1 && (digits & self.pair).is_empty() {
                    // If the subset lies in a second house too, it strikes there as well.
                    let strikes_of =
                        |digit| grid.marks_seeing_all((cells | self.roofs) & grid.cells_with(digit), digit);
                    let pattern =
                        RectanglePattern { houses: vec![house], support: grid.all_candidates(cells), ..self.pattern() };
                    steps.strike(pattern, digits.iter().flat_map(strikes_of).collect())?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn confined_to_roofs(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        for house in self.roof_houses() {
            for digit in self.pair {
                self.strike_if_confined(digit, &[house], self.grid.marks_in(self.roofs, self.pair - digit), steps)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn confined_to_corners(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        for lines in self.lines {
            for digit in self.pair {
                self.strike_if_confined(digit, &lines, self.grid.marks_in(self.roofs, digit), steps)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn hidden(&self, steps: &mut StepBuilder) -> ControlFlow<()> {
        for plain in (0..4).filter(|&corner| !self.roofs.contains(self.corners[corner])) {
            let opposite = self.corners[(plain + 2) % 4];
            let lines: Vec<usize> =
                self.lines.into_iter().flatten().filter(|&line| self.grid.cells_of(line).contains(opposite)).collect();
            for digit in self.pair {
                let strikes = self.grid.marks_in(CellSet::of(opposite), self.pair - digit);
                self.strike_if_confined(digit, &lines, strikes, steps)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Strikes if `digit` has no place in `houses` but the corners.
    fn strike_if_confined(
        &self,
        digit: Digit,
        houses: &[usize],
        strikes: Vec<Mark>,
        steps: &mut StepBuilder,
    ) -> ControlFlow<()> {
        let places = houses.iter().fold(CellSet::EMPTY, |places, &house| places | self.grid.places_in(house, digit));
        if !places.is_within(CellSet::from_iter(self.corners)) {
            return ControlFlow::Continue(());
        }
        let support = self.grid.candidates(places, digit);
        steps.strike(RectanglePattern { houses: houses.to_vec(), support, ..self.pattern() }, strikes)
    }
}
