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

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::{CellSet, Digit, DigitSet, Mark, Role, Technique};

pub(super) fn find(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    for rectangle in rectangles(view) {
        let (roofs, in_line) = (rectangle.roofs.len(), rectangle.roof_houses().next().is_some());
        match (technique, roofs, in_line) {
            (Technique::UniqueRectangle(1), 1, _) => {
                rectangle.sketch().strike(technique, view.marks_in(rectangle.roofs, rectangle.pair), report)?;
            }
            (Technique::UniqueRectangle(2), 2, true) | (Technique::UniqueRectangle(5), 2 | 3, false) => {
                let strikes = rectangle.extras().single().map(|extra| view.rivals(rectangle.roofs, extra));
                rectangle.sketch().strike(technique, strikes.unwrap_or_default(), report)?;
            }
            (Technique::UniqueRectangle(3), 2, true) => rectangle.naked_subsets(report)?,
            (Technique::UniqueRectangle(4), 2, true) => {
                for (house, digit) in
                    rectangle.roof_houses().flat_map(|house| rectangle.pair.iter().map(move |digit| (house, digit)))
                {
                    let strikes = view.marks_in(rectangle.roofs, rectangle.pair - digit);
                    rectangle.if_confined(technique, digit, &[house], strikes, report)?;
                }
            }
            (Technique::UniqueRectangle(6), 2, false) => {
                for (lines, digit) in
                    rectangle.lines.into_iter().flat_map(|lines| rectangle.pair.iter().map(move |digit| (lines, digit)))
                {
                    rectangle.if_confined(technique, digit, &lines, view.marks_in(rectangle.roofs, digit), report)?;
                }
            }
            (Technique::HiddenRectangle, 2 | 3, _) => rectangle.hidden(report)?,
            _ => {}
        }
    }
    ControlFlow::Continue(())
}

/// Every rectangle with at least one plain corner.
fn rectangles<'a>(view: &'a View<'a>) -> Vec<Rectangle<'a>> {
    let (marks, size, mut found) = (view.marks, view.layout.size(), Vec::new());
    for [rows, columns] in &view.peer_sets().squares {
        let at = |row: usize, column: usize| view.layout.houses()[rows[row]].indices()[column];
        let places = || (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        for (top, left) in places().filter(|&(row, column)| marks[at(row, column)].is_pair()) {
            let pair = marks[at(top, left)];
            for (bottom, right) in places().filter(|&(row, column)| row != top && column != left) {
                let corners = [at(top, left), at(top, right), at(bottom, right), at(bottom, left)];
                if corners.iter().any(|&cell| !(pair - marks[cell]).is_empty()) {
                    continue;
                }
                let is_first_plain = corners.iter().all(|&cell| marks[cell] != pair || cell >= corners[0]);
                if is_first_plain && can_swap(view, corners) {
                    let roofs = corners.into_iter().filter(|&cell| marks[cell] != pair).collect();
                    let lines = [[rows[top], rows[bottom]], [columns[left], columns[right]]];
                    found.push(Rectangle { view, pair, corners, lines, roofs });
                }
            }
        }
    }
    found
}

/// Whether every house that the corners touch has one from each diagonal.
fn can_swap(view: &View, corners: [usize; 4]) -> bool {
    corners.iter().flat_map(|&cell| view.layout.houses_of(cell)).all(|&house| {
        let has = corners.map(|cell| view.peer_sets().houses[house].contains(cell));
        has[0] != has[2] && has[1] != has[3]
    })
}

struct Rectangle<'a> {
    view: &'a View<'a>,
    pair: DigitSet,
    /// In order around it.
    corners: [usize; 4],
    /// Its rows, and its columns.
    lines: [[usize; 2]; 2],
    roofs: CellSet,
}

impl<'a> Rectangle<'a> {
    fn extras(&self) -> DigitSet {
        self.view.digits_in(self.roofs) - self.pair
    }

    fn roof_houses(&self) -> impl Iterator<Item = usize> {
        let houses = self.roofs.iter().take(1).flat_map(|roof| self.view.layout.houses_of(roof)).copied();
        houses.filter(|&house| self.roofs.is_within(self.view.peer_sets().houses[house]))
    }

    fn sketch(&self) -> Sketch<'a> {
        let corners = CellSet::from_iter(self.corners);
        Sketch::new(self.view, self.pair).part(Role::Core, corners, self.pair).part(
            Role::Extra,
            self.roofs,
            self.extras(),
        )
    }

    /// Strikes if `digit` has no place in `houses` but the corners.
    fn if_confined(
        &self,
        technique: Technique,
        digit: Digit,
        houses: &[usize],
        strikes: Vec<Mark>,
        report: Report,
    ) -> ControlFlow<()> {
        let places = houses.iter().fold(CellSet::EMPTY, |places, &house| places | self.view.holders_in(house, digit));
        if !places.is_within(CellSet::from_iter(self.corners)) {
            return ControlFlow::Continue(());
        }
        self.sketch().houses(houses.iter().copied()).part(Role::Set, places, digit).strike(technique, strikes, report)
    }

    fn naked_subsets(&self, report: Report) -> ControlFlow<()> {
        let view = self.view;
        for house in self.roof_houses() {
            for cells in view.subsets(house, view.peer_sets().houses[house] - self.roofs) {
                let digits = view.digits_in(cells) | self.extras();
                if digits.len() == cells.len() + 1 && (digits & self.pair).is_empty() {
                    // If the subset lies in a second house too, it strikes there as well.
                    let rivals = |digit: Digit| view.rivals((cells | self.roofs) & view.holders(digit), digit);
                    let strikes = digits.iter().flat_map(rivals).collect();
                    self.sketch().houses([house]).set(cells).strike(Technique::UniqueRectangle(3), strikes, report)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn hidden(&self, report: Report) -> ControlFlow<()> {
        for plain in (0..4).filter(|&corner| !self.roofs.contains(self.corners[corner])) {
            let opposite = self.corners[(plain + 2) % 4];
            let holds_it = |house: &usize| self.view.peer_sets().houses[*house].contains(opposite);
            let lines: Vec<usize> = self.lines.into_iter().flatten().filter(holds_it).collect();
            for digit in self.pair {
                let strikes = self.view.marks_in(CellSet::of(opposite), self.pair - digit);
                self.if_confined(Technique::HiddenRectangle, digit, &lines, strikes, report)?;
            }
        }
        ControlFlow::Continue(())
    }
}
