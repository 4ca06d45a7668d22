//! Constraints in words.

use super::{Notation, listed};
use crate::model::{Constraint, Quotable};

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

    /// What a constraint asks, as the rest of a sentence about it: `rises from its bulb`.
    pub(crate) fn demand(&self, constraint: &Constraint) -> String {
        self.filled_in(constraint.describe().demand, constraint)
    }
}
