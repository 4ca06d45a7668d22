//! Whether a constraint makes sense on a layout. One that only cannot be met is valid, and leaves no solution.

use std::collections::BTreeSet;

use super::description::{Description, Shape};
use super::fields::Quotable;
use super::types::{Constraint, GroupKind, LineKind};
use crate::model::bits::choices;
use crate::model::{Automaton, Cell, Digit, Layout, LayoutError};

/// These bound the time that setting up takes, and keep every sum within 32 bits.
const MOST_CELLS: usize = 1000;
const LARGEST_WEIGHT: u32 = 10_000;
const LARGEST_NUMBER: i64 = 1_000_000;
const MOST_STATES_OVER_CELLS: usize = 500_000;
const MOST_SETS_OF_A_CAGE: usize = 20_000;
const MOST_GROUPS_IN_A_SQUARE: usize = 12;

impl Constraint {
    /// The error names the innermost constraint that is wrong.
    pub(crate) fn check(&self, layout: &Layout) -> Result<(), LayoutError> {
        let error = |fault: String| Err(LayoutError::Constraint { constraint: self.to_string(), fault });
        let Shape::Members { members, shifts } = self.describe().shape else {
            return self.fault(layout).map_or(Ok(()), error);
        };
        if members.is_empty() || shifts.is_empty() {
            return error(format!("has no {}", if members.is_empty() { "constraints" } else { "shifts" }));
        }
        if let Some(global) = members.iter().find(|member| member.is_global()) {
            return error(format!("has the rule \"{global}\", which can only hold for the whole puzzle"));
        }
        let check_copy = |member: &Self, shift: [i8; 2]| match member.shifted(shift).check(layout) {
            // The copy's own fault would name cells that the user never wrote.
            Err(_) if shift != [0, 0] && member.is_leaf() && member.fault(layout).is_none() => {
                error(format!("has the shift {shift:?}, which moves \"{member}\" to where it cannot stand"))
            }
            verdict => verdict,
        };
        shifts.iter().try_for_each(|&shift| members.iter().try_for_each(|member| check_copy(member, shift)))
    }

    /// What is wrong with it, as the end of a sentence that starts with its name.
    fn fault(&self, layout: &Layout) -> Option<String> {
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
            let size = layout.size();
            self.value_fault(size).or_else(|| shape_fault(shape, &cells, layout)).or_else(|| self.own_fault(size))
        };
        fault.map(str::to_owned)
    }

    fn value_fault(&self, size: usize) -> Option<&'static str> {
        let too_large = |number: i64| (number.abs() > LARGEST_NUMBER).then_some("has a number above 1000000");
        let too_high = |digit: &Digit| (digit.index() >= size).then_some("lists a digit that the grid does not have");
        self.quotables().find_map(|(_, value)| match value {
            Quotable::Number(number) => too_large(number),
            Quotable::Digits(digits) => digits.iter().find_map(too_high),
            Quotable::DigitGroups(groups) if groups.is_empty() || groups.iter().any(Vec::is_empty) => {
                Some("needs groups of one digit or more")
            }
            Quotable::DigitGroups(groups) => groups.iter().flatten().find_map(too_high),
            Quotable::Counts(counts) if repeats(counts.iter().map(|(_, digit)| digit)) => Some("counts a digit twice"),
            Quotable::Counts(counts) => counts.iter().find_map(|(_, digit)| too_high(digit)),
            Quotable::Pairs(_) | Quotable::Text(_) | Quotable::Without(_) => None,
        })
    }

    /// A fault that only this type of constraint can have.
    fn own_fault(&self, size: usize) -> Option<&'static str> {
        let (is_faulty, fault) = match self {
            Self::Sequence { cells, automaton } => return automaton_fault(automaton, cells),
            Self::Regex { cells, pattern } => return automaton_fault(pattern.automaton(), cells),
            Self::GroupLine { groups, .. } => (repeats(groups.iter().flatten()), "has a digit in two groups"),
            Self::GlobalEntropy { groups } => (groups.len() > MOST_GROUPS_IN_A_SQUARE, "has more than 12 groups"),
            Self::DutchFlatmates => (size < 9, "needs the digits from 1 to 9"),
            Self::SameValues { groups } => (
                groups.iter().any(|group| group.len() != groups[0].len() || repeats(group)),
                "needs groups of equally many different cells",
            ),
            Self::Group { kind: GroupKind::Rellik(_) | GroupKind::Equality, cells } => (
                choices((1 << size) - 1, cells.len()).nth(MOST_SETS_OF_A_CAGE).is_some(),
                "could hold more than 20000 sets of digits",
            ),
            &Self::Line { kind: LineKind::SumLine(sum), ref cells } => {
                // On a closed line the automaton also remembers where it began.
                let states = (sum as usize).saturating_pow(if cells.first() == cells.last() { 2 } else { 1 });
                (states.saturating_mul(cells.len()) > MOST_STATES_OVER_CELLS, "has too high a sum for its length")
            }
            Self::Line { kind: LineKind::ValueIndexer, cells } => (cells.len() < 3, "needs three cells or more"),
            Self::Line { kind: LineKind::CountDistinct, cells } => (cells.len() < 2, "needs two cells or more"),
            Self::Line { kind: LineKind::Lunchbox(_), cells } => {
                (cells.len() < 2 || repeats(cells), "needs two cells or more, each once")
            }
            _ => return None,
        };
        is_faulty.then_some(fault)
    }
}

fn repeats<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    !items.into_iter().all(|item| seen.insert(item))
}

fn automaton_fault(automaton: &Automaton, cells: &[Cell]) -> Option<&'static str> {
    if automaton.accepting().len() * cells.len() > MOST_STATES_OVER_CELLS {
        return Some("has more than 500000 states over all its cells");
    }
    let is_too_dense = automaton.move_count() * cells.len() > MOST_STATES_OVER_CELLS * usize::from(Digit::MAX);
    is_too_dense.then_some("has more than 12500000 moves over all its cells")
}

const NOT_A_DIAGONAL: &str = "must stand outside the grid, and point diagonally into it";

/// `cells` are those of the shape, and are all in the grid.
fn shape_fault(shape: Shape<'_>, cells: &[Cell], layout: &Layout) -> Option<&'static str> {
    match shape {
        Shape::Global | Shape::Cell(_) | Shape::Line(_) | Shape::Members { .. } => None,
        Shape::Groups(groups) => groups.iter().any(Vec::is_empty).then_some("has a group without cells"),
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
