//! Constraints in words.

use std::cmp::Ordering;

use super::{Notation, listed, printable};
use crate::model::look::Caption;
use crate::model::{Cell, Constraint, Digit, DigitSet, Quotable, Shape};

impl Notation {
    /// `the 2-cell cage of 17 at r1c1`, for a place in [`Layout::constraints`](crate::Layout::constraints).
    pub fn constraint(&self, index: usize) -> String {
        self.layout.constraints().get(index).map_or("a constraint".to_owned(), |constraint| self.name(constraint))
    }

    /// What a player would call a constraint, with enough of its place to tell it from the others.
    pub(crate) fn name(&self, constraint: &Constraint) -> String {
        let (name, cells) = (constraint.name(), constraint.cells(self.layout.size()));
        let (Some(&start), Some(&end)) = (cells.first(), cells.last()) else { return format!("the rule \"{name}\"") };
        let (first, last) = (self.cell(start), self.cell(end));
        match (constraint, constraint.describe().shape) {
            (Constraint::Cage { sum: Some(sum), .. }, _) => {
                format!("the {}-cell cage of {sum} at {first}", cells.len())
            }
            (Constraint::All { name: Some(name), .. }, _) => format!("the rule \"{}\" at {first}", printable(name)),
            (Constraint::LittleKiller { sum, .. }, _) => format!("the {name} of {sum} from {first} to {last}"),
            (_, Shape::Outside(clue)) => {
                let (side, line) = match (clue.row().cmp(&start.row()), clue.column() < start.column()) {
                    (Ordering::Less, _) => ("above", format!("column {}", start.column())),
                    (Ordering::Greater, _) => ("below", format!("column {}", start.column())),
                    (Ordering::Equal, is_left) => {
                        let row = self.row_letter(start.row().into()).map_or(start.row().to_string(), String::from);
                        (if is_left { "left of" } else { "right of" }, format!("row {row}"))
                    }
                };
                format!("the {name} {side} {line}")
            }
            (_, Shape::Pair(_)) => format!("the {name} between {first} and {last}"),
            (_, Shape::Line(_) | Shape::Arrow { .. }) if start != end => format!("the {name} from {first} to {last}"),
            _ => format!("the {name} at {first}"),
        }
    }

    /// A wording from a constraint's description, with the values of its fields in the place of their names.
    pub(crate) fn filled_in(&self, wording: &str, constraint: &Constraint) -> String {
        constraint.quotables().fold(wording.to_owned(), |text, (name, value)| {
            let placeholder = format!("{{{name}}}");
            if text.contains(&placeholder) { text.replace(&placeholder, &self.quoted(value)) } else { text }
        })
    }

    fn quoted(&self, value: Quotable<'_>) -> String {
        match value {
            Quotable::Number(number) => number.to_string(),
            Quotable::Digits(digits) => listed(digits.iter().map(|&digit| self.digit(digit)), "and"),
            Quotable::DigitGroups(groups) => listed(groups.iter().map(|group| self.joined(group, "/")), "and"),
            Quotable::Counts(counts) => listed(
                counts.iter().map(|&(count, digit)| format!("{count} of the digit {}", self.digit(digit))),
                "and",
            ),
            Quotable::Pairs(allowed) => self.pairs(allowed),
            Quotable::Text(text) => text.to_owned(),
            Quotable::Without([]) => String::new(),
            Quotable::Without(marks) => {
                format!(" without {}", listed(marks.iter().map(|mark| mark.phrase().into()), "or"))
            }
        }
    }

    fn joined(&self, digits: &[Digit], separator: &str) -> String {
        Vec::from_iter(digits.iter().map(|&digit| self.digit(digit))).join(separator)
    }

    /// `only 1-3 and 2-6`, or `all but 1-2`, whichever is shorter.
    fn pairs(&self, allowed: &[DigitSet]) -> String {
        let is_allowed = |[a, b]: [Digit; 2]| allowed.get(a.index()).is_some_and(|seconds| seconds.contains(b));
        let digits = self.layout.digits();
        let mut pairs = Vec::from_iter(digits.iter().flat_map(|a| digits.iter().map(move |b| [a, b])));
        let is_symmetric = pairs.iter().all(|&[a, b]| is_allowed([a, b]) == is_allowed([b, a]));
        pairs.retain(|[a, b]| !is_symmetric || a <= b);
        let (kept, barred): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|&pair| is_allowed(pair));
        let (lead, named) = match (kept.len(), barred.len()) {
            (0, _) => return "no pair".to_owned(),
            (_, 0) => return "every pair".to_owned(),
            _ if kept.len() <= barred.len() => ("only", kept),
            _ => ("all but", barred),
        };
        let order = if is_symmetric { ", in either order" } else { "" };
        format!("{lead} {}{order}", listed(named.iter().map(|pair| self.joined(pair, "-")), "and"))
    }

    /// What a constraint asks, as the rest of a sentence about it: `rises from its bulb`.
    pub(crate) fn demand(&self, constraint: &Constraint) -> String {
        self.filled_in(constraint.describe().demand, constraint)
    }

    /// All the cells of a constraint, for a reader who cannot see it: `r1c1 r1c2`, `2×r1c1 + r5c5`.
    pub(crate) fn place(&self, constraint: &Constraint) -> String {
        let path = |cells: &[Cell]| self.path(cells);
        match constraint.describe().shape {
            Shape::Outside(clue) => {
                let line = constraint.cells(self.layout.size());
                let name = if line[0].row() == clue.row() { "row" } else { "column" };
                format!("the {name} from {}", self.cell(line[0]))
            }
            Shape::Arrow { bulb, line } => format!("{} with the line {}", path(bulb), path(&line[1..])),
            Shape::Copies { cells, copies } => format!("{} and {}", path(cells), path(copies)),
            Shape::Groups(groups) => listed(groups.iter().map(|group| path(group)), "and"),
            Shape::Weighted(terms) => {
                let term = |&(weight, cell): &(i32, Cell)| {
                    let factor = if weight.abs() == 1 { String::new() } else { format!("{}×", weight.abs()) };
                    format!("{} {factor}{} ", if weight < 0 { '-' } else { '+' }, self.cell(cell))
                };
                String::from_iter(terms.iter().map(term)).trim_matches(['+', ' ']).to_owned()
            }
            Shape::Global
            | Shape::Cell(_)
            | Shape::Pair(_)
            | Shape::Group(_)
            | Shape::Line(_)
            | Shape::Diagonal { .. }
            | Shape::Members { .. } => path(&constraint.cells(self.layout.size())),
        }
    }

    pub(crate) fn caption(&self, caption: Caption<'_>) -> String {
        match caption {
            Caption::Number(number) => number.to_string(),
            Caption::Not(number) => format!("not {number}"),
            Caption::Counts(counts) => {
                let pairs = counts.iter().map(|&(count, digit)| format!("{count}{}", self.digit(digit)));
                format!("\"{}\"", Vec::from_iter(pairs).join(" "))
            }
            Caption::Has(digits) => format!("has {}", self.joined(digits, " ")),
            Caption::Text(text) => text.to_owned(),
        }
    }
}
