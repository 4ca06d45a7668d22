//! A variable of the SAT solver for each candidate.

use batsat::{Lit, Var};

use crate::model::{DigitSet, Mark};

pub(super) struct Variables {
    candidates: Vec<DigitSet>,
    /// For each cell, the variables of its candidates in order.
    of_cell: Vec<Vec<Var>>,
    /// By variable.
    marks: Vec<Mark>,
}

impl Variables {
    /// `fresh` must number its variables from 0.
    pub fn new(candidates: &[DigitSet], mut fresh: impl FnMut() -> Var) -> Self {
        let of_cell = candidates.iter().map(|digits| digits.iter().map(|_| fresh()).collect()).collect();
        let marks =
            (0..).zip(candidates).flat_map(|(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }));
        Self { candidates: candidates.to_vec(), of_cell, marks: marks.collect() }
    }

    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    /// The literal that says that a candidate is right. It is the variable negated, since the solver first tries a
    /// variable as false. So its guesses place digits, and that tells more than striking them would.
    pub fn holds(&self, Mark { cell, digit }: Mark) -> Lit {
        let nth = (self.candidates[cell] & DigitSet::from(digit).below_some()).len();
        Lit::new(self.of_cell[cell][nth], false)
    }

    /// The literals that put one of `digits` in `cell`.
    pub fn holding(&self, cell: usize, digits: DigitSet) -> impl Iterator<Item = Lit> {
        (self.candidates[cell] & digits).iter().map(move |digit| self.holds(Mark { cell, digit }))
    }

    /// The candidate that a literal is about.
    pub fn mark(&self, literal: Lit) -> Mark {
        self.marks[literal.var().idx() as usize]
    }

    /// Literals which say that a cell has `lost` some of its `candidates`: a single one, if that places a digit.
    pub fn losing(&self, cell: usize, candidates: DigitSet, lost: DigitSet) -> impl Iterator<Item = Lit> {
        let placed = (candidates - lost).single().map(|digit| self.holds(Mark { cell, digit }));
        let struck = self.holding(cell, if placed.is_some() { DigitSet::EMPTY } else { lost });
        placed.into_iter().chain(struck.map(|holds| !holds))
    }
}
