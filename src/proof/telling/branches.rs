//! Walks through the branches of a proof.

use super::teller::Teller;
use crate::model::{Mark, Phrase, ReasonKind, StepReason, phrase};
use crate::proof::ideas::{self, Scene};
use crate::proof::loss::Loss;
use crate::proof::rulebook::Inference;
use crate::proof::tree::{Branch, Claim, Ground, Line, Proof, Split};
use crate::proof::vocabulary::Vocabulary;

impl Teller<'_> {
    /// Tells each branch, and then what they show.
    pub fn proof(&mut self, proof: &Proof) {
        let mut cases = Vec::new();
        for branch in &proof.branches {
            let digits = branch.supposed.digits & self.page.candidates[branch.supposed.cell];
            if !digits.is_empty() && self.meter.check_clock().is_ok() {
                let claim = Claim { digits, ..branch.supposed };
                self.branch(claim, branch, proof, !cases.is_empty());
                cases.push(claim);
            }
        }
        let Some(&Claim { cell, digits }) = cases.first() else { return };
        let strikes = self.still_open(&proof.strikes);
        let outcome = self.outcome(&strikes, &Vocabulary::Digits);
        let (because, so, houses) = match proof.split {
            None => {
                let left = (self.page.candidates[cell] - digits).single();
                let so = left.map_or("it cannot be".into(), |left| phrase!("it is {}", left));
                (
                    phrase!("supposing that {} leads to a contradiction", self.claim(Claim { cell, digits })),
                    Some(so),
                    Vec::new(),
                )
            }
            Some(Split::Digits { cell }) => (
                phrase!("whether {} is {}, {}", self.cell(cell), self.page.candidates[cell], outcome),
                None,
                Vec::new(),
            ),
            Some(Split::Places { house, digit }) => {
                (phrase!("wherever {} goes in {}, {}", digit, Phrase::house(house), outcome), None, vec![house])
            }
        };
        let cells = self.cells(cases.iter().map(|case| case.cell));
        self.say(StepReason { so, houses, cells, ..StepReason::new(ReasonKind::Conclusion, because) }, &strikes);
    }

    fn branch(&mut self, claim: Claim, branch: &Branch, proof: &Proof, is_further: bool) {
        let outer = self.page.clone();
        self.suppose(claim, is_further);
        let has_failed = branch.lines.iter().any(|line| self.line(line));
        if let (false, Some(_)) = (has_failed, proof.split) {
            // The last line may have struck them only in passing, by placing a digit.
            let in_passing = |&&(mark, _): &&(Mark, usize)| Loss::cover(&proof.strikes, &[mark.into()]);
            if let Some(&(mark, from)) = self.page.seen[outer.seen.len()..].iter().find(in_passing) {
                let because = phrase!("{} sees the {} in {}", self.cell(mark.cell), mark.digit, self.cell(from));
                let left = self.page.candidates[mark.cell].single().filter(|_| proof.strikes[0].digits.has_several());
                let so = Some(left.map_or(phrase!("it is not {}", mark.digit), |left| phrase!("it is {}", left)));
                let cells = self.cells([mark.cell, from]);
                let eliminations = vec![self.layout.candidate(mark)];
                self.say(
                    StepReason { so, cells, eliminations, ..StepReason::new(ReasonKind::Deduction, because) },
                    &[],
                );
            } else if self.reasons.last().is_some_and(|last| last.kind == ReasonKind::Assumption) {
                self.say(StepReason::new(ReasonKind::Deduction, "that is the conclusion already".into()), &[]);
            }
        }
        self.page = outer;
    }

    fn suppose(&mut self, Claim { cell, digits }: Claim, is_further: bool) {
        self.page.depth += 1;
        let strikes = [Loss { cell, digits: self.page.candidates[cell] - digits }];
        let lead = if is_further { "suppose instead that" } else { "suppose that" };
        let because = phrase!("{} {}", lead, self.claim(Claim { cell, digits }));
        self.say(
            StepReason { cells: self.cells([cell]), ..StepReason::new(ReasonKind::Assumption, because) },
            &strikes,
        );
    }

    fn claim(&self, Claim { cell, digits }: Claim) -> Phrase {
        match (self.page.candidates[cell] - digits).single() {
            Some(struck) if digits.len() > 2 => phrase!("{} is not {}", self.cell(cell), struck),
            _ => phrase!("{} is {}", self.cell(cell), digits),
        }
    }

    /// Returns whether the branch has ended in a contradiction.
    fn line(&mut self, Line { ground, strikes }: &Line) -> bool {
        let wanted = self.still_open(strikes);
        match *ground {
            _ if wanted.is_empty() && !strikes.is_empty() => {}
            Ground::Lemma(ref lemma) => self.proof(lemma),
            Ground::Inference(inference) if strikes.is_empty() || self.is_broken(inference) => {
                self.contradiction(inference);
                return true;
            }
            Ground::Inference(inference) => self.inference(inference, &wanted),
        }
        let empty = self.page.candidates.iter().position(|digits| digits.is_empty());
        empty.inspect(|&cell| self.contradiction(Inference::Single { cell })).is_some()
    }

    /// The reader may know more than the proof needs, and so reach a contradiction sooner.
    fn is_broken(&mut self, inference: Inference) -> bool {
        let candidates = &self.page.candidates;
        self.rulebook.shows(inference, candidates, &[])
            || matches!(inference, Inference::Clue(index) if ideas::out_of_reach(&Scene { rulebook: self.rulebook, index, candidates }).is_some())
    }
}
