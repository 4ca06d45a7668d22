//! A small set of clues and constraints that leave no solution between them.
//!
//! A set that conflicts is shrunk by leaving out each element without which it still does. That ends with a set in
//! which all are needed, but which one depends on the order. So several starts are tried, and the smallest result is
//! kept. Most slips conflict with what is next to them, and those starts come first.

use super::diagnosis::Conflict;
use crate::model::{Cell, Count, Element, Meter, OutOfTime, Puzzle, Selection, StableOrder};
use crate::solve::Solver;

/// The work after which a trial is put off. A set with few elements can be far harder to refute than the whole puzzle.
const BRIEF_WORK: u64 = 100;

/// So many sets that conflict are shrunk.
const MOST_STARTS: usize = 4;

/// The puzzle must have no solution.
pub(super) fn find(puzzle: &Puzzle, meter: &Meter) -> Conflict {
    let mut search = ConflictSearch { puzzle, meter, smallest: puzzle.elements(), is_irreducible: false };
    _ = search.run();
    Conflict { members: Selection::of(&search.smallest, puzzle.layout()), is_complete: search.is_irreducible }
}

struct ConflictSearch<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    smallest: Vec<Element>,
    /// Whether each of those is known to be needed.
    is_irreducible: bool,
}

impl ConflictSearch<'_> {
    fn run(&mut self) -> Result<(), OutOfTime> {
        let all = self.puzzle.elements();
        let alone = all.iter().filter(|element| matches!(element, Element::Constraint(_))).map(|&one| vec![one]);
        let puzzle = self.puzzle;
        let mut starts = 0;
        for nearby in alone.chain(all.iter().map(|&centre| neighbourhood(centre, &all, puzzle))) {
            if starts == MOST_STARTS || self.smallest.len() <= 2 && self.is_irreducible {
                break;
            }
            if self.conflicts(&nearby, true)? == Some(true) {
                self.shrink(nearby, true)?;
                starts += 1;
            }
        }
        for nth in (0..MOST_STARTS).filter(|_| starts == 0 && !all.is_empty()) {
            let centre = self.smallest.get(nth * self.smallest.len() / MOST_STARTS).unwrap_or(&all[0]);
            self.shrink(nearest_first(*centre, all.clone(), puzzle), true)?;
        }
        if !self.is_irreducible {
            self.shrink(self.smallest.clone(), false)?;
        }
        Ok(())
    }

    /// Tries to leave out each element of a set that conflicts, the last first.
    fn shrink(&mut self, mut set: Vec<Element>, is_brief: bool) -> Result<(), OutOfTime> {
        let mut is_irreducible = true;
        for place in (0..set.len()).rev() {
            let element = set.remove(place);
            let verdict = self.conflicts(&set, is_brief)?;
            is_irreducible &= verdict.is_some();
            if verdict != Some(true) {
                set.insert(place, element);
            } else if set.len() < self.smallest.len() {
                (self.smallest, self.is_irreducible) = (set.clone(), false);
            }
        }
        if is_irreducible && set.len() == self.smallest.len() {
            (self.smallest, self.is_irreducible) = (set, true);
        }
        Ok(())
    }

    /// `None` if a brief look does not tell.
    fn conflicts(&self, set: &[Element], is_brief: bool) -> Result<Option<bool>, OutOfTime> {
        self.meter.check()?;
        let solver = if is_brief {
            Solver::with_budget(self.meter.remainder().work(BRIEF_WORK))
        } else {
            Solver::within(self.meter)
        };
        Ok(match solver.count(&self.puzzle.with_only(&with_exceptions(set, self.puzzle)), 1) {
            Count::GaveUp(_) => None,
            count => Some(count.found() == 0),
        })
    }
}

/// The set, with the constraints that make exceptions to its own. A ban without its dots would conflict where the
/// puzzle does not.
fn with_exceptions(set: &[Element], puzzle: &Puzzle) -> Vec<Element> {
    let constraints = puzzle.layout().constraints();
    let mut whole = set.to_vec();
    for &element in set {
        if let Element::Constraint(index) = element {
            let easing = (0..constraints.len()).filter(|&other| constraints[index].is_eased_by(&constraints[other]));
            whole.extend(easing.map(Element::Constraint));
        }
    }
    whole
}

/// The elements that have or see a cell of `centre`, and the rules for the whole grid.
fn neighbourhood(centre: Element, all: &[Element], puzzle: &Puzzle) -> Vec<Element> {
    let layout = puzzle.layout();
    let own = centre.cells(layout);
    let is_near = |&cell: &Cell| own.iter().any(|&other| other == cell || layout.sees(other, cell));
    let touches = |element: &Element| {
        let cells = element.cells(layout);
        cells.is_empty() || cells.iter().any(is_near)
    };
    nearest_first(centre, all.iter().copied().filter(touches).collect(), puzzle)
}

fn nearest_first(centre: Element, mut set: Vec<Element>, puzzle: &Puzzle) -> Vec<Element> {
    let place = |element: Element| element.cells(puzzle.layout()).first().copied();
    let middle = place(centre);
    set.order_by_key(|&element| middle.zip(place(element)).map_or(0, |(middle, cell)| middle.steps_to(cell)));
    set
}
