//! Says what some cells can be in the fewest words: `is 3 or 4`, `is not 5`, `is at least 6`, `is low`.

use super::loss::Loss;
use crate::model::{Digit, DigitSet, Layout, Phrase, phrase};

/// The terms in which an idea thinks of digits.
#[derive(Clone)]
pub enum Vocabulary {
    /// What is left, or what goes, whichever is shorter.
    Digits,
    /// What goes.
    Strikes,
    /// What goes, where the same digits are barred from all the cells.
    Sweep,
    Bounds,
    Classes(Vec<(DigitSet, &'static str)>),
}

/// A list of so many digits is as easy to take in as any other wording.
pub const FEW: usize = 3;

impl Vocabulary {
    pub fn parity_classes(layout: &Layout) -> [(DigitSet, &'static str); 2] {
        let odd: DigitSet = layout.digits().iter().filter(|digit| digit.get() % 2 == 1).collect();
        [(odd, "odd"), (layout.digits() - odd, "even")]
    }

    pub fn parity(layout: &Layout) -> Self {
        Self::Classes(Self::parity_classes(layout).into())
    }

    /// What is left of cells after some strikes, as a clause.
    pub fn outcome(&self, layout: &Layout, candidates: &[DigitSet], strikes: &[Loss]) -> Phrase {
        let is_uniform = strikes.len() > 1
            && matches!(self, Self::Digits)
            && strikes
                .iter()
                .all(|loss| loss.digits == strikes[0].digits && (candidates[loss.cell] - loss.digits).has_several());
        let swept: DigitSet = strikes.iter().map(|loss| loss.digits).collect();
        let predicate = |&Loss { cell, digits }: &Loss| match (self, candidates[cell] - digits) {
            (Self::Sweep, left) if left.len() == 1 => (cell, Self::Strikes.predicate(left, digits)),
            (Self::Sweep, _) => (cell, phrase!("not {}", swept)),
            _ if is_uniform => (cell, phrase!("not {}", digits)),
            (_, left) => (cell, self.predicate(left, digits)),
        };
        clause(layout, strikes.iter().map(predicate))
    }

    /// That cells lack the digits that an idea `needs` them to, as a clause.
    pub fn premises(&self, layout: &Layout, candidates: &[DigitSet], needs: &[Loss]) -> Phrase {
        clause(layout, needs.iter().map(|&Loss { cell, digits }| (cell, self.predicate(candidates[cell], digits))))
    }

    /// What follows "is" for a cell that has some digits `left`, where it matters that others are `gone`.
    fn predicate(&self, left: DigitSet, gone: DigitSet) -> Phrase {
        match (self, left.len()) {
            (_, 0) | (Self::Strikes, 2..) => return phrase!("not {}", gone),
            (Self::Strikes, 1) => return phrase!("not {} but {}", gone, left),
            (_, 1) => return left.into(),
            _ => {}
        }
        if let Self::Classes(classes) = self {
            for &(class, name) in classes {
                if (left - class).is_empty() && (gone & class).is_empty() {
                    return name.into();
                }
            }
            if let Some(&(_, name)) =
                classes.iter().find(|&&(class, _)| (gone - class).is_empty() && (left & class).is_empty())
            {
                return phrase!("not {}", name);
            }
        }
        let prefers_bound = matches!(self, Self::Bounds) || left.len() > FEW && gone.len() > 2;
        let is_below = |low: Option<Digit>, high: Option<Digit>| prefers_bound && low < high;
        // The bound is the one that is argued. The cell may lack the next digits for other reasons.
        let beside = |digit: Digit, step: i8| Digit::new(digit.get().saturating_add_signed(step));
        match (gone.last().and_then(|last| beside(last, 1)), gone.first().and_then(|first| beside(first, -1))) {
            (Some(lowest), _) if is_below(gone.last(), left.first()) => phrase!("at least {}", lowest),
            (_, Some(highest)) if is_below(left.last(), gone.first()) => phrase!("at most {}", highest),
            _ if left.len() <= FEW.min(gone.len() + 1) || left.len() <= gone.len() => left.into(),
            _ => phrase!("not {}", gone),
        }
    }
}

/// `r1c1 and r1c2 are low, and r1c3 is 9`
pub fn clause(layout: &Layout, predicates: impl Iterator<Item = (usize, Phrase)>) -> Phrase {
    let mut groups: Vec<(Vec<usize>, Phrase)> = Vec::new();
    for (cell, predicate) in predicates {
        match groups.iter_mut().find(|(_, known)| *known == predicate) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], predicate)),
        }
    }
    let is_simple = groups.iter().all(|(cells, predicate)| cells.len() == 1 && !has_commas(predicate));
    let of_group = |(cells, predicate): (Vec<usize>, Phrase)| {
        let verb = if cells.len() == 1 { "is" } else { "are" };
        phrase!("{} {} {}", Phrase::all(cells.iter().map(|&cell| layout.cells()[cell])), verb, predicate)
    };
    let mut parts = Vec::from_iter(groups.into_iter().map(of_group));
    if is_simple || parts.len() < 2 {
        return Phrase::all(parts);
    }
    let last = parts.split_off(parts.len() - 1);
    phrase!("{}, and {}", Phrase::joined(parts, ", "), Phrase::all(last))
}

fn has_commas(predicate: &Phrase) -> bool {
    match predicate {
        Phrase::Digits(digits, _) => digits.len() > 2,
        Phrase::Text(_, parts) => parts.iter().any(has_commas),
        _ => false,
    }
}
