//! Looks for the easiest proof that settles something.
//!
//! A *survey* supposes each candidate in turn. It finds many proofs at once, which stay true as the grid fills, and so
//! are kept. The first steps of a puzzle get the most care: the more work has been done, the more readily a kept proof
//! is taken in place of a new survey.

use super::deep::Deep;
use super::loss::Loss;
use super::polish;
use super::trail::Trail;
use super::tree::{Claim, FOLLOWABLE, Proof, Split};
use crate::model::{DigitSet, Mark, Meter, OutOfTime, StableOrder};

/// Once so much work has been done, a kept proof of so many reasons is good enough.
const HASTE: [(u64, usize); 4] = [(0, 6), (1_000_000, 10), (5_000_000, 18), (12_000_000, FOLLOWABLE)];

/// So many of the smallest proofs are polished before one is chosen.
const SHORTLIST: usize = 8;

/// A split into more cases is not tried.
const MOST_CASES: usize = 3;

pub struct Search {
    /// The digits of each cell that are known to be in a solution, and so cannot be refuted.
    possible: Vec<DigitSet>,
    /// The smallest first.
    kept: Vec<Proof>,
    /// The candidates at the last survey.
    surveyed: Vec<DigitSet>,
    deep: Deep,
}

impl Search {
    pub fn new(trail: &Trail, possible: Vec<DigitSet>) -> Self {
        Self { possible, kept: Vec::new(), surveyed: Vec::new(), deep: Deep::new(&trail.rulebook) }
    }

    /// The easiest proof without an assumption inside another, if one has at most `most` reasons. The trail is settled.
    pub fn shallow(&mut self, trail: &mut Trail, most: usize, meter: &Meter) -> Result<Option<Proof>, OutOfTime> {
        let root = trail.candidates.clone();
        self.kept.retain(|proof| proof.strikes.iter().any(|loss| !(loss.digits & root[loss.cell]).is_empty()));
        let haste = HASTE.iter().rfind(|&&(work, _)| trail.rulebook.work >= work).map_or(0, |&(_, size)| size);
        let good_enough = if self.deep.is_hurried { usize::MAX } else { haste };
        if self.surveyed != root {
            if self.kept.first().is_none_or(|proof| proof.size > good_enough) {
                self.kept = self.survey(trail, meter)?;
            }
            self.kept.order_by_key(|proof| proof.size);
            let shortlist = if self.deep.is_hurried { 1 } else { SHORTLIST };
            for proof in self.kept.iter_mut().take(shortlist) {
                meter.check_clock()?;
                *proof = polish::shortened(trail, proof, &root);
            }
            self.kept.order_by_key(|proof| proof.size);
            self.surveyed = root.clone();
        }
        let most = self.kept.first().map_or(0, |first| most.min(first.size.max(FOLLOWABLE)));
        let shortlist = self.kept.iter().take(SHORTLIST).filter(|proof| proof.size <= most);
        let best = shortlist.min_by_key(|proof| effort(trail, proof));
        Ok(best.map(|proof| self.widened(trail, proof.clone(), &root)))
    }

    /// The easiest proof of all. If the solution is known, there is one unless it would be too large.
    pub fn easiest(&mut self, trail: &mut Trail, meter: &Meter) -> Result<Option<Proof>, OutOfTime> {
        let shallow = self.shallow(trail, usize::MAX, meter)?;
        let to_beat = shallow.as_ref().map_or(usize::MAX, |proof| proof.size);
        if to_beat <= FOLLOWABLE {
            return Ok(shallow);
        }
        Ok(self.deep.easiest(trail, &self.possible, to_beat, meter)?.or(shallow))
    }

    /// The refutation of each candidate that has one, and the splits that settle something if those are long.
    pub fn survey(&mut self, trail: &mut Trail, meter: &Meter) -> Result<Vec<Proof>, OutOfTime> {
        let root = trail.candidates.clone();
        let (mut proofs, mut harmless) = (Vec::new(), self.possible.clone());
        for Mark { cell, digit } in Mark::all_in(&root, 0..root.len(), trail.rulebook.layout.digits()) {
            if harmless[cell].contains(digit) {
                continue;
            }
            meter.check_clock()?;
            let first = trail.suppose(Claim { cell, digits: digit.into() });
            if trail.settle() {
                // Whatever it places has no more consequences than it has itself.
                harmless
                    .iter_mut()
                    .zip(&trail.candidates)
                    .for_each(|(harmless, &left)| *harmless |= left - left.if_several());
            } else {
                proofs.push(trail.trace(first, &[], &root).into_refutation());
            }
            trail.undo(first);
        }
        if proofs.iter().all(|proof| proof.size > 2 * HASTE[0].1) && (proofs.is_empty() || !self.deep.is_hurried) {
            for (split, cases) in splits(trail) {
                meter.check_clock()?;
                proofs.extend(agreed(trail, split, &cases, &root));
            }
        }
        Ok(proofs)
    }

    /// Refutes further digits of the same cell along with a proof's own, as far as that takes hardly more words.
    fn widened(&self, trail: &mut Trail, mut proof: Proof, root: &[DigitSet]) -> Proof {
        let (cell, most) = (proof.strikes[0].cell, (proof.size + 1).min(proof.size.max(FOLLOWABLE)));
        if proof.split.is_some() || proof.size > FOLLOWABLE {
            return proof;
        }
        for digit in root[cell] - proof.strikes[0].digits - self.possible[cell] {
            let wider = trail.refutation(Claim { cell, digits: proof.strikes[0].digits | digit }, root);
            if let Some(wider) = wider.filter(|wider| wider.size <= 2 * most) {
                let wider = polish::trimmed(trail, wider, root);
                proof = if wider.size <= most { wider } else { proof };
            }
        }
        proof
    }
}

/// The size of a proof, which counts for less if a digit follows from it.
fn effort(trail: &mut Trail, proof: &Proof) -> usize {
    let settled = |trail: &Trail| trail.candidates.iter().filter(|digits| !digits.has_several()).count();
    let (before, events) = (settled(trail), trail.events.len());
    trail.adopt(proof.clone().into());
    trail.settle();
    let leads_to_digit = settled(trail) > before;
    trail.undo(events);
    proof.size * if leads_to_digit { 2 } else { 3 }
}

/// The cells with few candidates, and the digits with few places in a house.
fn splits(trail: &Trail) -> Vec<(Split, Vec<Claim>)> {
    let (layout, candidates) = (&trail.rulebook.layout, &trail.candidates);
    let claims = |cells: &[usize], digits: DigitSet| {
        let marks = Mark::all_in(candidates, cells.iter().copied(), digits);
        Vec::from_iter(marks.map(|Mark { cell, digit }| Claim { cell, digits: digit.into() }))
    };
    let mut splits =
        Vec::from_iter((0..candidates.len()).map(|cell| (Split::Digits { cell }, claims(&[cell], layout.digits()))));
    for (house, cells) in layout.houses().iter().enumerate() {
        let of_digit = |digit| (Split::Places { house, digit }, claims(cells.indices(), DigitSet::from(digit)));
        splits.extend(layout.digits().iter().map(of_digit));
    }
    splits.retain(|(_, cases)| (2..=MOST_CASES).contains(&cases.len()));
    splits
}

/// A proof for each cell that loses something in every case. There is none if a case fails, since that is simpler.
fn agreed(trail: &mut Trail, split: Split, cases: &[Claim], root: &[DigitSet]) -> Vec<Proof> {
    let mut struck = root.to_vec();
    for &case in cases {
        let first = trail.suppose(case);
        let stands = trail.settle();
        struck.iter_mut().zip(&trail.candidates).for_each(|(struck, &left)| *struck -= left);
        trail.undo(first);
        if !stands || struck.iter().all(|digits| digits.is_empty()) {
            return Vec::new();
        }
    }
    let goals = Vec::from_iter(Mark::all_in(&struck, 0..root.len(), trail.rulebook.layout.digits()).map(Loss::from));
    let mut derivations = Vec::from_iter(goals.iter().map(|_| Vec::new()));
    for &case in cases {
        let first = trail.suppose(case);
        trail.settle();
        goals.iter().zip(&mut derivations).for_each(|(&goal, found)| found.push(trail.trace(first, &[goal], root)));
        trail.undo(first);
    }
    goals.into_iter().zip(derivations).map(|(goal, found)| trail.joined(split, vec![goal], found, root)).collect()
}
