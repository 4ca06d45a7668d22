//! Takes clues and constraints out of a proper puzzle until each is needed.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::symmetry::Symmetry;
use crate::diagnose::is_only_solution;
use crate::model::{
    Budget, Cell, Element, Grid, Layout, Meter, NoAnswer, OutOfTime, Puzzle, Random, Selection, StableOrder,
    budget_setters,
};
use crate::solve::Solver;

/// What a [`Minimizer`] must leave as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Keep {
    /// Only constraints go.
    Clues,
    /// Only clues go.
    Constraints,
}

/// What a [`Minimizer`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimized {
    /// It has the same one solution as before.
    pub puzzle: Puzzle,
    /// What has gone from the puzzle as it was.
    pub removed: Selection,
    /// Whether there was time to try everything. If not, more may be able to go.
    pub is_complete: bool,
}

/// Removes clues and constraints for as long as the solution stays the only one. It tries the clues first and the rules
/// for the whole grid last, each in an order that the seed fixes.
///
/// ```
/// use ninefold::{Checker, Minimizer};
///
/// let minimized = Minimizer::new(1).minimize(&"3214142323414132".parse()?).unwrap();
/// assert_eq!(Checker::new().redundant_clues(&minimized.puzzle), Some(Vec::new()));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Minimizer {
    random: Random,
    symmetry: Symmetry,
    keep: Option<Keep>,
    budget: Budget,
}

impl Minimizer {
    /// A minimizer that keeps no symmetry, and has no time limit.
    pub fn new(seed: u64) -> Self {
        Self::for_item(seed, 0)
    }

    /// Each puzzle of a set gets an order of its own.
    pub(crate) fn for_item(seed: u64, index: u64) -> Self {
        Self { random: Random::for_item(seed, index), symmetry: Symmetry::None, keep: None, budget: Budget::default() }
    }

    /// Takes away together whatever the symmetry maps onto one another. It is then each such group that is needed.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// Leaves all clues, or all constraints.
    pub fn keep(mut self, keep: Option<Keep>) -> Self {
        self.keep = keep;
        self
    }

    budget_setters! {
        /// Stops after this much time, with what has gone so far.
        budget
    }

    /// The puzzle must have exactly one solution.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Minimized, NoAnswer> {
        let meter = self.budget.meter();
        let solution = Solver::within(&meter).solve(puzzle).into_only_solution()?;
        let mut kept = puzzle.elements();
        let is_complete = thin_out(puzzle, &solution, self.groups(puzzle), &mut kept, &meter).is_ok();
        let removed = Vec::from_iter(puzzle.elements().into_iter().filter(|element| !kept.contains(element)));
        Ok(Minimized {
            puzzle: puzzle.with_only(&kept),
            removed: Selection::of(&removed, puzzle.layout()),
            is_complete,
        })
    }

    /// The elements that go together or not at all, in the order in which they are tried.
    fn groups(&self, puzzle: &Puzzle) -> Vec<Vec<Element>> {
        let layout = puzzle.layout();
        let mut groups: BTreeMap<String, Vec<Element>> = BTreeMap::new();
        for element in puzzle.elements() {
            let is_clue = matches!(element, Element::Clue(_));
            if self.keep != Some(if is_clue { Keep::Clues } else { Keep::Constraints }) {
                groups.entry(self.group_name(element, layout)).or_default().push(element);
            }
        }
        let mut groups = Vec::from_iter(groups.into_values());
        // The names sort in no useful way, so seeds rest on the order of the elements.
        groups.order_by_key(|group| group[0]);
        self.random.clone().shuffle(&mut groups);
        groups.order_by_key(|group| (matches!(group[0], Element::Constraint(_)), group[0].cells(layout).is_empty()));
        groups
    }

    /// It is the same for elements of one type whose cells the symmetry maps onto one another.
    fn group_name(&self, element: Element, layout: &Layout) -> String {
        let cells = element.cells(layout);
        if self.symmetry == Symmetry::None || cells.is_empty() {
            return format!("{element:?}");
        }
        let sorted = |mut image: Vec<Cell>| {
            image.sort_unstable();
            image
        };
        let least = self.symmetry.images(&cells, layout).into_iter().map(sorted).min();
        let kind = if let Element::Constraint(index) = element { layout.constraints()[index].type_name() } else { "" };
        format!("{kind} {least:?}")
    }
}

/// Takes from `kept` each group that the puzzle can do without.
fn thin_out(
    puzzle: &Puzzle,
    solution: &Grid,
    mut groups: Vec<Vec<Element>>,
    kept: &mut Vec<Element>,
    meter: &Meter,
) -> Result<(), OutOfTime> {
    // What is needed stays so as others go, except that a dot which lifts a ban may be spared once the ban has gone.
    let constraints = puzzle.layout().constraints();
    let has_exceptions = constraints.iter().any(|one| constraints.iter().any(|other| one.is_eased_by(other)));
    loop {
        let before = kept.len();
        for group in std::mem::take(&mut groups) {
            let rest = Vec::from_iter(kept.iter().copied().filter(|element| !group.contains(element)));
            if is_only_solution(solution, &puzzle.with_only(&rest), meter)? {
                *kept = rest;
            } else {
                groups.push(group);
            }
        }
        if !has_exceptions || kept.len() == before {
            return Ok(());
        }
    }
}
