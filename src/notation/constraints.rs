//! Constraints, and the steps that rest on them, in words.

use super::{Notation, listed};
use crate::model::{Candidate, Cell, Constraint, DigitSet, Quotable, Role, Step};

impl Notation {
    /// `the 2-cell cage of 17 at r1c1`, for a place in [`Layout::constraints`](crate::Layout::constraints).
    pub fn constraint(&self, index: usize) -> String {
        let Some(constraint) = self.layout.constraints().get(index) else { return "a constraint".to_owned() };
        if let Constraint::Cage { cells, sum: Some(sum) } = constraint
            && let Some(&first) = cells.first()
        {
            return format!("the {}-cell cage of {sum} at {}", cells.len(), self.cell(first));
        }
        if constraint.is_global() { format!("the rule \"{}\"", constraint.name()) } else { format!("the {constraint}") }
    }

    /// A wording from a constraint's description, with the values of its fields in the place of their names.
    pub(crate) fn filled_in(&self, wording: &str, constraint: &Constraint) -> String {
        constraint.quotables().fold(wording.to_owned(), |text, (name, value)| {
            let quoted = match value {
                Quotable::Number(number) => number.to_string(),
                Quotable::Digits(digits) => listed(digits.iter().map(|&digit| self.digit(digit)), "and"),
            };
            text.replace(&format!("{{{name}}}"), &quoted)
        })
    }

    /// The reason and the consequence of a step that rests on one constraint.
    pub(super) fn constraint_argument(&self, step: &Step) -> (String, String) {
        let index = step.pattern.constraint.unwrap_or(usize::MAX);
        let Some(constraint) = self.layout.constraints().get(index) else { return Default::default() };
        let (name, digits) = (self.constraint(index), step.pattern.digits);
        let is_struck_everywhere =
            |struck: &Candidate| !digits.contains(struck.digit) && step.pattern.cells.contains(&struck.cell);
        if matches!(constraint, Constraint::Cage { .. }) && step.eliminations.iter().all(is_struck_everywhere) {
            return (format!("{name} holds only {}", self.digits(digits)), String::new());
        }
        (format!("{name} {}", self.filled_in(constraint.describe().demand, constraint)), self.what_is_left(step))
    }

    pub(super) fn house_sum_argument(&self, step: &Step) -> (String, String) {
        let sum_of = |role: Role| {
            let mut cells: Vec<String> = candidates_as(step, role).map(|candidate| self.cell(candidate.cell)).collect();
            cells.dedup();
            cells.join(" + ")
        };
        let (total, houses) = (step.pattern.total.unwrap_or(0), &step.pattern.houses);
        let equation = match (sum_of(Role::Core), sum_of(Role::Extra)) {
            (innies, outies) if outies.is_empty() => format!("{innies} = {total}"),
            (innies, outies) if innies.is_empty() => format!("{outies} = {}", -total),
            (innies, outies) if total == 0 => format!("{innies} = {outies}"),
            (innies, outies) => format!("{innies} = {outies} {} {}", if total < 0 { '-' } else { '+' }, total.abs()),
        };
        let whole = houses.len() * self.layout.size() * (self.layout.size() + 1) / 2;
        let caged = whole as i64 - i64::from(total);
        let reason = format!(
            "the digits of {} add up to {whole} and the cages there to {caged}, which leaves {equation}",
            self.houses(houses)
        );
        (reason, self.what_is_left(step))
    }

    /// What the cells of a pattern can still be, or which digits they must hold between them.
    fn what_is_left(&self, step: &Step) -> String {
        let mut cells: Vec<Cell> = step.eliminations.iter().map(|struck| struck.cell).collect();
        cells.dedup();
        if cells.first().is_some_and(|cell| !step.pattern.cells.contains(cell)) {
            let digits: DigitSet = step.eliminations.iter().map(|struck| struck.digit).collect();
            return format!(
                "these cells must hold {}, which rules {} out in the cells that see them",
                self.digits(digits),
                if digits.len() == 1 { "it" } else { "those" }
            );
        }
        let left = |&cell: &Cell| {
            let own =
                step.pattern.parts.iter().flat_map(|part| &part.candidates).filter(|candidate| candidate.cell == cell);
            format!("({}){}", self.candidates(own.map(|candidate| candidate.digit).collect()), self.cell(cell))
        };
        format!("only {} {} left", listed(cells.iter().map(left), "and"), if cells.len() == 1 { "is" } else { "are" })
    }
}

fn candidates_as(step: &Step, role: Role) -> impl Iterator<Item = &Candidate> {
    step.pattern.parts_as(role).flat_map(|part| &part.candidates)
}
