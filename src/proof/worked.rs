//! An argument that brings its reasons with it, and takes no part in case analysis.

use super::loss::Loss;
use super::patterns;
use super::vocabulary::Vocabulary;
use crate::model::{CellSet, DigitSet, Layout, Phrase, ReasonKind, Step, StepReason, Technique};
use crate::technique::Premise;

pub struct Worked {
    pub reasons: Vec<StepReason>,
    /// The last clause before the strikes.
    pub because: Phrase,
    pub strikes: Vec<Loss>,
    pub vocabulary: Vocabulary,
    /// The houses, cells and digits of that clause.
    pub houses: Vec<usize>,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells whose candidates it rests on.
    pub rests_on: Vec<usize>,
}

impl Worked {
    pub fn into_step(mut self, technique: Technique, layout: &Layout, candidates: &[DigitSet]) -> (Step, Premise) {
        self.strikes = Loss::narrowed(&self.strikes, |cell| candidates[cell]);
        let mut pattern = patterns::of_cells(layout, candidates, self.cells, self.digits);
        pattern.houses.clone_from(&self.houses);
        let conclusion = StepReason {
            so: Some(self.vocabulary.outcome(layout, candidates, &self.strikes)),
            houses: self.houses,
            cells: pattern.cells.clone(),
            ..StepReason::new(ReasonKind::Deduction, self.because)
        };
        let step = Step::new(technique, Vec::new(), Loss::candidates(&self.strikes, layout), pattern);
        let premise = Premise::CandidatesOf(self.rests_on.iter().map(|&cell| layout.cells()[cell]).collect());
        (Step { reasons: self.reasons, conclusion: Some(conclusion.into()), ..step }, premise)
    }
}
