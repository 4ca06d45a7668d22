//! Constraints, and the steps that rest on them, in words.

use super::{Notation, listed};
use crate::model::{Candidate, Cell, Constraint, DigitSet, IndexerKind, LineKind, Role, Step};

impl Notation {
    /// `the 2-cell cage of 17 at r1c1`, for a place in [`Layout::constraints`](crate::Layout::constraints).
    pub fn constraint(&self, index: usize) -> String {
        let Some(constraint) = self.layout.constraints().get(index) else { return "a constraint".to_owned() };
        match constraint {
            Constraint::Cage { cells, sum: Some(sum) } if !cells.is_empty() => {
                format!("the {}-cell cage of {sum} at {}", cells.len(), self.cell(cells[0]))
            }
            _ if constraint.is_global() => format!("the rule \"{}\"", constraint.name()),
            _ => format!("the {constraint}"),
        }
    }

    /// What a constraint demands, as the rest of a sentence about it: `rises from its bulb`.
    fn demand(&self, constraint: &Constraint) -> String {
        let fixed = match constraint {
            Constraint::Cage { sum: Some(sum), .. } => return format!("needs different digits that add up to {sum}"),
            Constraint::LittleKiller { sum, .. } => return format!("needs its diagonal to add up to {sum}"),
            Constraint::Sandwich { sum, .. } => return format!("needs {sum} between the lowest and the highest digit"),
            Constraint::XSum { sum, .. } => {
                return format!("needs its nearest X digits to add up to {sum}, X being the first");
            }
            Constraint::Skyscraper { count, .. } => {
                return format!("sees {count} of the digits, the higher hiding the lower");
            }
            Constraint::Difference { difference, .. } => return format!("needs digits that differ by {difference}"),
            Constraint::Ratio { ratio, .. } => return format!("needs one digit to be {ratio} times the other"),
            Constraint::Quadruple { digits, .. } => {
                return format!("needs {}", listed(digits.iter().map(|&digit| self.digit(digit)), "and"));
            }
            Constraint::Sum { total, .. } => return format!("must come to {total}"),
            Constraint::Line { kind: LineKind::Whispers(gap), .. } => {
                return format!("needs neighbours to differ by {gap} or more");
            }
            Constraint::Line { kind: LineKind::Lockout(gap), .. } => {
                return format!("needs ends that differ by {gap} or more, and its other digits outside their range");
            }
            Constraint::Cage { .. } | Constraint::Region { .. } => "needs different digits",
            Constraint::Arrow { .. } => "adds up to its bulb",
            Constraint::X(_) => "adds up to 10",
            Constraint::V(_) => "adds up to 5",
            Constraint::NonConsecutive => "keeps neighbours from differing by 1",
            Constraint::NoOtherRatio => "keeps neighbours without a dot from having a black dot's ratio",
            Constraint::NoOtherXv => "keeps unmarked neighbours from adding up to 5 or 10",
            Constraint::Odd(_) => "needs an odd digit",
            Constraint::Even(_) => "needs an even digit",
            Constraint::Minimum(_) => "is below its neighbours",
            Constraint::Maximum(_) => "is above its neighbours",
            Constraint::Clone { .. } => "has the same digits as its copy",
            Constraint::Indexer { kind: IndexerKind::Column, .. } => {
                "says where in its row the number of its column stands"
            }
            Constraint::Indexer { kind: IndexerKind::Row, .. } => {
                "says where in its column the number of its row stands"
            }
            Constraint::Indexer { kind: IndexerKind::Box, .. } => {
                "says where in its box the number of its place stands"
            }
            Constraint::Relation { .. } => "allows only some pairs of digits",
            Constraint::Sequence { .. } => "allows only some orders of digits",
            Constraint::Line { kind, .. } => match kind {
                LineKind::Thermometer => "rises from its bulb",
                LineKind::SlowThermometer => "never falls from its bulb",
                LineKind::Palindrome => "reads the same from both ends",
                LineKind::Between => "needs its digits to lie between its ends",
                LineKind::Renban => "needs an unbroken run of digits",
                LineKind::Nabner => "needs digits that are neither equal nor consecutive",
                LineKind::RegionSum => "has the same sum in each region that it passes",
                LineKind::Entropic => "needs a low, a middle and a high digit in any three cells",
                LineKind::Modular => "needs three different remainders by 3 in any three cells",
                LineKind::DoubleArrow => "needs its ends to add up to the digits between them",
                _ => "has one sum in all pairs that are equally far from its middle",
            },
        };
        fixed.to_owned()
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
        (format!("{name} {}", self.demand(constraint)), self.what_is_left(step))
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
