//! Cuts a trail down to the lines that its outcome needs, and replays a proof to see whether it still holds.

use std::rc::Rc;

use super::loss::Loss;
use super::rulebook::Inference;
use super::trail::{Cause, Trail};
use super::tree::{Branch, Claim, Ground, Line, Proof, Split};
use crate::model::{CellSet, DigitSet};

/// What a branch comes to, traced back to its supposition.
pub struct Derivation {
    pub branch: Branch,
    /// What must be gone before the branch.
    pub needs: Vec<Loss>,
    pub size: usize,
    pub uses_supposition: bool,
}

impl Derivation {
    /// For one that ends in a contradiction.
    pub fn into_refutation(self) -> Proof {
        let Claim { cell, digits } = self.branch.supposed;
        let strikes = vec![Loss { cell, digits }];
        Proof { strikes, split: None, branches: vec![self.branch], needs: self.needs, size: self.size }
    }
}

impl Trail {
    /// How the conflict, or else the `goal`, follows from the supposition that is event `first`. `base` has the
    /// candidates that a line may be given back.
    pub fn trace(&mut self, first: usize, goal: &[Loss], base: &[DigitSet]) -> Derivation {
        let mut candidates = self.candidates.clone();
        let mut needed = vec![DigitSet::EMPTY; candidates.len()];
        let mut lines = Vec::new();
        let needs = match self.conflict {
            Some(broken) => {
                lines.push(Line { ground: Ground::Inference(broken), strikes: Vec::new() });
                self.rulebook.needs(broken, &mut candidates, &[], |cell| base[cell])
            }
            None => goal.to_vec(),
        };
        needs.iter().for_each(|loss| needed[loss.cell] |= loss.digits);
        let mut end = self.losses.len();
        for event in self.events[first..].iter().rev() {
            let mut strikes = Vec::new();
            for loss in &self.losses[event.first_loss..end] {
                Loss::note(&mut strikes, loss.cell, loss.digits & needed[loss.cell]);
                candidates[loss.cell] |= loss.digits;
                needed[loss.cell] -= loss.digits;
            }
            end = event.first_loss;
            let ground = match &event.cause {
                &Cause::Supposition(supposed) => {
                    needed[supposed.cell] &= supposed.digits;
                    lines.reverse();
                    let mut needs = Vec::new();
                    needed.iter().enumerate().for_each(|(cell, &digits)| Loss::note(&mut needs, cell, digits));
                    let size = size(supposed, &lines);
                    let uses_supposition = !strikes.is_empty();
                    return Derivation { branch: Branch { supposed, lines }, needs, size, uses_supposition };
                }
                Cause::Ground(_) if strikes.is_empty() => continue,
                Cause::Ground(ground) => ground.clone(),
            };
            let needs = match &ground {
                Ground::Lemma(lemma) => lemma.needs.clone(),
                &Ground::Inference(inference) => {
                    self.forget_what_is_ruled_out(inference, &candidates, &mut strikes, &mut needed);
                    // What later lines need anyway costs nothing more.
                    self.rulebook.needs(inference, &mut candidates, &strikes, |cell| base[cell] - needed[cell])
                }
            };
            needs.iter().for_each(|loss| needed[loss.cell] |= loss.digits);
            lines.push(Line { ground, strikes });
        }
        unreachable!("the first event is a supposition")
    }

    /// A placed digit also rules out candidates that had gone before, so that their own reasons can be spared.
    fn forget_what_is_ruled_out(
        &self,
        inference: Inference,
        candidates: &[DigitSet],
        strikes: &mut Vec<Loss>,
        needed: &mut [DigitSet],
    ) {
        let mut forget = |cell: usize, digits: DigitSet| {
            let digits = digits & needed[cell];
            needed[cell] -= digits;
            Loss { cell, digits }
        };
        let forgotten: Vec<Loss> = match inference {
            Inference::Single { cell } => {
                self.rulebook.layout.peers(cell).iter().map(|&peer| forget(peer, candidates[cell])).collect()
            }
            Inference::LastPlace { digit, .. } => vec![forget(strikes[0].cell, self.rulebook.layout.digits() - digit)],
            _ => return,
        };
        strikes.extend(forgotten.into_iter().filter(|loss| !loss.digits.is_empty()));
    }

    /// Why a claim is false, if it ends in a conflict with no further assumption.
    pub fn refutation(&mut self, claim: Claim, base: &[DigitSet]) -> Option<Proof> {
        let first = self.suppose(claim);
        let proof = (!self.settle()).then(|| self.trace(first, &[], base).into_refutation());
        self.undo(first);
        proof
    }

    /// Takes lines again whose needs are known to be met.
    pub fn repeat(&mut self, lines: &[Line]) {
        for line in lines {
            match &line.ground {
                _ if self.conflict.is_some() => return,
                &Ground::Inference(inference) => self.infer(inference),
                Ground::Lemma(lemma) => self.adopt(Rc::clone(lemma)),
            }
        }
    }

    /// Takes the lines of a proof again, from the present candidates. Those that it no longer needs are dropped.
    pub fn replay(&mut self, proof: &Proof, base: &[DigitSet]) -> Option<Proof> {
        let strikes = Loss::narrowed(&proof.strikes, |cell| self.candidates[cell]);
        if strikes.is_empty() {
            return None;
        }
        let mut derivations = Vec::new();
        for branch in &proof.branches {
            let supposed =
                Claim { digits: branch.supposed.digits & self.candidates[branch.supposed.cell], ..branch.supposed };
            if supposed.digits.is_empty() {
                continue;
            }
            let first = self.suppose(supposed);
            self.follow(&branch.lines, base);
            let has_struck = || strikes.iter().all(|loss| (loss.digits & self.candidates[loss.cell]).is_empty());
            let holds = self.conflict.is_some() || proof.split.is_some() && has_struck();
            let derivation = holds.then(|| self.trace(first, &strikes, base));
            self.undo(first);
            derivations.push(derivation?);
        }
        match proof.split {
            Some(split) => Some(self.joined(split, strikes, derivations, base)),
            None => derivations.pop().map(Derivation::into_refutation),
        }
    }

    fn follow(&mut self, lines: &[Line], base: &[DigitSet]) {
        for line in lines {
            match &line.ground {
                _ if self.conflict.is_some() => return,
                &Ground::Inference(inference) => self.infer(inference),
                Ground::Lemma(lemma) => {
                    if let Some(lemma) = self.replay(lemma, base) {
                        self.adopt(Rc::new(lemma));
                    }
                }
            }
        }
    }

    /// The proof in which each case of a split has its derivation of the strikes.
    pub fn joined(&self, split: Split, strikes: Vec<Loss>, derivations: Vec<Derivation>, base: &[DigitSet]) -> Proof {
        // It also rests on there being no other case.
        let mut needs = match split {
            Split::Digits { cell } => vec![Loss { cell, digits: base[cell] - self.candidates[cell] }],
            Split::Places { house, digit } => {
                let gone = |&cell: &usize| Loss { cell, digits: (base[cell] - self.candidates[cell]) & digit };
                self.rulebook.house(house).iter().map(gone).collect()
            }
        };
        needs.extend(derivations.iter().flat_map(|derivation| &derivation.needs));
        Proof {
            strikes,
            split: Some(split),
            needs: Loss::narrowed(&needs, |cell| base[cell]),
            size: derivations.iter().map(|derivation| derivation.size + 1).sum(),
            branches: derivations.into_iter().map(|derivation| derivation.branch).collect(),
        }
    }
}

/// The supposition takes a reason, and so does each line but the placing of a digit that its line before has named.
fn size(supposed: Claim, lines: &[Line]) -> usize {
    let (mut size, mut named) = (1, CellSet::of(supposed.cell));
    for Line { ground, strikes } in lines {
        let struck = CellSet::from_iter(strikes.iter().map(|loss| loss.cell));
        if let &Ground::Inference(Inference::Single { cell }) = ground {
            size += usize::from(!named.contains(cell) || strikes.is_empty());
            named -= struck;
        } else {
            size += if let Ground::Lemma(lemma) = ground { lemma.size + 1 } else { 1 };
            named |= struck;
        }
    }
    size
}
