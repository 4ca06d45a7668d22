//! Refutes a candidate with assumptions inside assumptions, where no single one is enough.
//!
//! It is a search that looks ahead: it tries the digits of several cells, and takes the cell whose digits fail soonest
//! or settle most. Each refuted digit becomes a lemma, and tracing back drops the lemmas that were of no use.

use std::rc::Rc;

use super::polish;
use super::rulebook::{Inference, Rulebook};
use super::trail::Trail;
use super::tree::{Claim, FOLLOWABLE, Proof};
use crate::model::{DigitSet, Meter, OutOfTime, StableOrder};

/// So many candidates are tried in search of a short proof, each for so much work.
const TARGETS: usize = 30;
const WORK_FOR_EACH: u64 = 200_000;

/// If none of the first comes near to being short, the others are not tried.
const FIRST_TARGETS: usize = 6;

/// In a hurry, only so many cells are tried before one is chosen.
const HURRIED_BREADTH: usize = 12;

/// A proof of more reasons would take too much memory, and is given up.
const LARGEST: usize = 200_000;

pub struct Deep {
    /// Set once a proof could not be kept short. From then on the aim is to reach the end at all.
    pub is_hurried: bool,
    /// For each cell: how much it has had to do with contradictions.
    weights: Vec<f32>,
    /// The number of cells that are tried before one is chosen.
    breadth: usize,
    /// The present search is given up at this much work.
    last_work: u64,
}

/// The search has been given up.
enum Stop {
    OutOfTime,
    TooLong,
}

/// What comes of supposing one digit.
struct Trial {
    claim: Claim,
    refutation: Option<Proof>,
    /// A guess at the number of reasons that it takes to refute.
    cost: f32,
}

impl Deep {
    pub fn new(rulebook: &Rulebook) -> Self {
        let mut weights = vec![1.0; rulebook.layout.cells().len()];
        for clue in &rulebook.clues {
            clue.cells.iter().for_each(|&cell| weights[cell] += 1.0 / clue.cells.len() as f32);
        }
        Self { is_hurried: false, weights, breadth: usize::MAX, last_work: u64::MAX }
    }

    /// A refutation of fewer reasons than `to_beat`. The trail is settled.
    pub fn easiest(
        &mut self,
        trail: &mut Trail,
        possible: &[DigitSet],
        to_beat: usize,
        meter: &Meter,
    ) -> Result<Option<Proof>, OutOfTime> {
        let root = trail.candidates.clone();
        if !self.is_hurried {
            let short = self.shortest(trail, possible, &root, meter)?.filter(|proof| proof.size < to_beat);
            self.is_hurried = short.as_ref().is_none_or(|proof| proof.size > FOLLOWABLE);
            if !self.is_hurried || short.is_some() && to_beat < usize::MAX {
                return Ok(short);
            }
        }
        if to_beat < usize::MAX {
            return Ok(None);
        }
        // A digit of the best cell to split on is not the easiest to refute, but it brings the end nearest.
        let mut cells = self.trials(trail, usize::MAX, &root, meter)?;
        cells
            .iter_mut()
            .for_each(|trials| trials.retain(|trial| (trial.claim.digits & possible[trial.claim.cell]).is_empty()));
        let Some(target) = cells.into_iter().flatten().next() else { return Ok(None) };
        (self.breadth, self.last_work) = (HURRIED_BREADTH, u64::MAX);
        Ok(self.attempt(trail, target.claim, &root, meter)?.map(|proof| polish::trimmed(trail, proof, &root)))
    }

    /// Tries the candidates that settle most, each for a little while.
    fn shortest(
        &mut self,
        trail: &mut Trail,
        possible: &[DigitSet],
        root: &[DigitSet],
        meter: &Meter,
    ) -> Result<Option<Proof>, OutOfTime> {
        let mut targets = Vec::from_iter(self.trials(trail, usize::MAX, root, meter)?.into_iter().flatten());
        targets
            .retain(|trial| (trial.claim.digits & possible[trial.claim.cell]).is_empty() && trial.refutation.is_none());
        targets.order_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut best: Option<Proof> = None;
        for (nth, target) in targets.iter().take(TARGETS).enumerate() {
            (self.breadth, self.last_work) = (usize::MAX, trail.rulebook.work + WORK_FOR_EACH);
            let proof =
                self.attempt(trail, target.claim, root, meter)?.map(|proof| polish::trimmed(trail, proof, root));
            best = best.into_iter().chain(proof).min_by_key(|proof| proof.size);
            let size = best.as_ref().map_or(usize::MAX, |best| best.size);
            if size <= FOLLOWABLE || nth + 1 >= FIRST_TARGETS && size > 3 * FOLLOWABLE {
                break;
            }
        }
        Ok(best)
    }

    /// Refutes a claim that is in no solution, unless that takes too long.
    pub fn attempt(
        &mut self,
        trail: &mut Trail,
        claim: Claim,
        root: &[DigitSet],
        meter: &Meter,
    ) -> Result<Option<Proof>, OutOfTime> {
        let first = trail.suppose(claim);
        let outcome = self.contradict(trail, root, meter).map(|()| trail.trace(first, &[], root).into_refutation());
        trail.undo(first);
        match outcome {
            Ok(proof) => Ok(Some(proof)),
            Err(Stop::TooLong) => Ok(None),
            Err(Stop::OutOfTime) => Err(OutOfTime),
        }
    }

    /// Adds lemmas until the trail is in conflict.
    fn contradict(&mut self, trail: &mut Trail, root: &[DigitSet], meter: &Meter) -> Result<(), Stop> {
        let mut size = 0;
        while trail.settle() {
            let cells = self.trials(trail, self.breadth, root, meter).map_err(|OutOfTime| Stop::OutOfTime)?;
            if cells.is_empty() || trail.rulebook.work > self.last_work || size > LARGEST {
                return Err(Stop::TooLong);
            }
            let mut refutations = Vec::new();
            let mut open = Vec::new();
            for (nth, trials) in cells.into_iter().enumerate() {
                // Those of other cells may spare a further level of assumptions.
                if nth == 0 || open.len() > 1 {
                    open.extend(
                        trials.iter().filter(|trial| nth == 0 && trial.refutation.is_none()).map(|trial| trial.claim),
                    );
                    refutations.extend(trials.into_iter().filter_map(|trial| trial.refutation));
                }
            }
            if open.is_empty() {
                // The last digit of a cell needs no assumption.
                refutations.pop();
            }
            if refutations.is_empty() {
                let first = trail.suppose(open[0]);
                self.contradict(trail, root, meter)?;
                let derivation = trail.trace(first, &[], root);
                trail.undo(first);
                if !derivation.uses_supposition {
                    trail.repeat(&derivation.branch.lines);
                    if trail.conflict.is_some() {
                        break;
                    }
                }
                refutations.push(derivation.into_refutation());
            }
            for refutation in refutations {
                size += refutation.size;
                if trail.conflict.is_none() {
                    trail.adopt(Rc::new(refutation));
                }
            }
        }
        self.blame(trail);
        Ok(())
    }

    /// The digits of the `breadth` most promising cells. The best cell comes first, and in each the easiest digit.
    fn trials(
        &mut self,
        trail: &mut Trail,
        breadth: usize,
        root: &[DigitSet],
        meter: &Meter,
    ) -> Result<Vec<Vec<Trial>>, OutOfTime> {
        let candidates = trail.candidates.clone();
        let promise = |cell: usize| self.weights[cell] / (candidates[cell].len() as f32).powi(2);
        let mut cells = Vec::from_iter((0..candidates.len()).filter(|&cell| candidates[cell].has_several()));
        cells.order_by(|&a, &b| promise(b).total_cmp(&promise(a)));
        let freedom = freedom(&candidates);
        let mut tried: Vec<Vec<Trial>> = Vec::new();
        for cell in cells.into_iter().take(breadth) {
            meter.check_clock()?;
            let trial = |digit| self.trial(trail, Claim { cell, digits: DigitSet::from(digit) }, freedom, root);
            let mut trials = Vec::from_iter(candidates[cell].iter().map(trial));
            trials.order_by(|a, b| a.cost.total_cmp(&b.cost));
            let is_decisive = self.is_hurried && trials.iter().all(|trial| trial.refutation.is_some());
            tried.push(trials);
            if is_decisive {
                break;
            }
        }
        let cost = |trials: &[Trial]| trials.iter().map(|trial| trial.cost).sum::<f32>();
        tried.order_by(|a, b| cost(a).total_cmp(&cost(b)));
        Ok(tried)
    }

    fn trial(&mut self, trail: &mut Trail, claim: Claim, before: f32, root: &[DigitSet]) -> Trial {
        let first = trail.suppose(claim);
        let trial = if trail.settle() {
            let gain = before - freedom(&trail.candidates);
            Trial { claim, refutation: None, cost: 100.0 + 10_000.0 / (1.0 + 0.15 * gain).powi(3) }
        } else {
            self.blame(trail);
            let refutation = trail.trace(first, &[], root).into_refutation();
            Trial { claim, cost: refutation.size.min(99) as f32, refutation: Some(refutation) }
        };
        trail.undo(first);
        trial
    }

    fn blame(&mut self, trail: &Trail) {
        let cells = match trail.conflict {
            Some(Inference::Single { cell }) => &[cell][..],
            Some(Inference::Clue(clue)) => &trail.rulebook.clues[clue].cells,
            Some(Inference::LastPlace { house, .. }) => trail.rulebook.house(house),
            _ => &[],
        };
        cells.iter().for_each(|&cell| self.weights[cell] += 1.0 / cells.len() as f32);
    }
}

/// About the logarithm of the number of ways to choose a candidate in each cell. It takes no function of the
/// system's, which might round otherwise on another machine.
fn freedom(candidates: &[DigitSet]) -> f32 {
    candidates.iter().map(|digits| (digits.len() as u32).pow(4).ilog2()).sum::<u32>() as f32 / 4.0
}
