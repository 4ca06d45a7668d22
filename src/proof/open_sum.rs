//! A sum as a solver writes it down: only the open cells, and nothing negative on either side.

use crate::model::{DigitSet, Layout, Phrase, phrase};
use crate::rule::Equation;

pub struct OpenSum {
    pub sides: [Side; 2],
}

#[derive(Clone, Default)]
pub struct Side {
    pub terms: Vec<(i32, usize)>,
    pub constant: i32,
}

impl OpenSum {
    pub fn new(equation: &Equation, candidates: &[DigitSet]) -> Self {
        let (mut sides, mut total) = <([Side; 2], i32)>::default();
        total += equation.total;
        for &(weight, cell) in &equation.terms {
            match candidates[cell].single() {
                Some(digit) => total -= weight * i32::from(digit.get()),
                None => sides[usize::from(weight < 0)].terms.push((weight.abs(), cell)),
            }
        }
        sides[usize::from(total > 0)].constant = total.abs();
        if sides[0].terms.len() < sides[1].terms.len() {
            sides.reverse();
        }
        Self { sides }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flat_map(|side| &side.terms).map(|&(_, cell)| cell)
    }

    /// The total, if the sum just adds up some cells.
    pub fn plain_total(&self) -> Option<i32> {
        let [left, right] = &self.sides;
        let is_plain = right.terms.is_empty() && left.terms.iter().all(|&(weight, _)| weight == 1);
        is_plain.then_some(right.constant - left.constant)
    }

    /// `the left side without r1c1`, for a side or for most of one.
    pub fn name_of(&self, part: &Side, layout: &Layout) -> Phrase {
        let is_left = part.terms.iter().all(|term| self.sides[0].terms.contains(term));
        let (name, whole) =
            if is_left { ("the left side", &self.sides[0]) } else { ("the right side", &self.sides[1]) };
        let missing = whole.terms.iter().find(|term| !part.terms.contains(term));
        missing.map_or(name.into(), |&(_, cell)| phrase!("{} without {}", name, layout.cells()[cell]))
    }

    /// `r1c1 + r1c2 = r2c1 + 3`
    pub fn phrase(&self, layout: &Layout) -> Phrase {
        Phrase::joined(self.sides.iter().map(|side| side.phrase(layout)), " = ")
    }
}

impl Side {
    pub fn phrase(&self, layout: &Layout) -> Phrase {
        let term = |&(weight, cell): &(i32, usize)| match weight {
            1 => layout.cells()[cell].into(),
            _ => phrase!("{}×{}", weight, layout.cells()[cell]),
        };
        let constant = (self.constant != 0 || self.terms.is_empty()).then_some(Phrase::Number(self.constant));
        Phrase::joined(self.terms.iter().map(term).chain(constant), " + ")
    }

    pub fn without(&self, cell: usize) -> Self {
        Self { terms: self.terms.iter().copied().filter(|term| term.1 != cell).collect(), constant: self.constant }
    }
}
