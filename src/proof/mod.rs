//! Steps that come with reasons: what one clue shows, and case analysis with all the rules together.
//!
//! [`catalogue`] cuts the constraints into *clues*, which with the houses make the [`rulebook`] of inferences. A
//! [`trail`] follows a supposition through them, and [`trace`] cuts that down to a proof. [`search`] and [`deep`] look for
//! the easiest proof, and [`polish`] shortens it. Only a step that is kept goes on to [`telling`], where [`ideas`] put each
//! clue's strikes into players' terms.

mod catalogue;
mod clue;
mod deep;
mod direct;
mod forcing;
mod ideas;
mod loss;
mod onlookers;
mod open_sum;
mod patterns;
mod polish;
mod rulebook;
mod scan;
mod search;
mod table;
mod telling;
mod trace;
mod trail;
mod tree;
mod vocabulary;

use loss::Loss;
use rulebook::Rulebook;
use search::Search;
use telling::Teller;
use trail::{Cause, Trail};
use tree::{Claim, Ground, Proof};

use crate::model::{Candidate, DigitSet, Layout, Mark, Meter, OutOfTime, Position, Step, Technique};
use crate::technique::Premise;

/// The most reasons of a [`Technique::WhatIf`].
const WHAT_IF: usize = 6;

/// What a longer proof rests on is not worked out.
const LONGEST_TRACED: usize = 300;

/// A step before it is told. Its words depend on the candidates, and those on which earlier steps are kept.
pub(crate) struct Untold {
    pub step: Step,
    pub premise: Premise,
    pub argument: Argument,
}

pub(crate) struct Argument(Ground);

/// Finds steps in positions that follow each other, and remembers its work from one to the next.
pub(crate) struct Prover {
    layout: Layout,
    trail: Trail,
    search: Search,
    /// The candidates of the first position.
    start: Vec<DigitSet>,
}

impl Prover {
    pub fn new(start: &Position, meter: &Meter) -> Result<Self, OutOfTime> {
        let (layout, trail) = (start.layout().clone(), Trail::new(Rulebook::new(start.layout(), meter)?));
        let search = Search::new(&trail, vec![DigitSet::EMPTY; layout.cells().len()]);
        Ok(Self { layout, trail, search, start: start.possibilities().collect() })
    }

    /// Notes digits that are in some solution, so that no time is spent on refuting them.
    pub fn spare(&mut self, possible: impl IntoIterator<Item = DigitSet>) {
        self.search.possible.iter_mut().zip(possible).for_each(|(known, digits)| *known |= digits);
    }

    /// Up to `limit` steps of a technique that takes one inference, the plainest first.
    pub fn direct(&mut self, technique: Technique, position: &Position, limit: usize, meter: &Meter) -> Result<Vec<Untold>, OutOfTime> {
        let (candidates, unstruck) = (Vec::from_iter(position.possibilities()), self.unstruck(position));
        let rulebook = &mut self.trail.rulebook;
        let mut steps = Vec::new();
        for inference in direct::inferences(rulebook, technique, &candidates) {
            meter.check_clock()?;
            if let Some((strikes, needs)) = direct::one_idea(rulebook, inference, &candidates, &unstruck) {
                let pattern = patterns::of_inference(rulebook, inference, &candidates, &strikes);
                let step = Step::new(technique, Vec::new(), candidates_of(&self.layout, &strikes), pattern);
                let premise = Premise::Gone(candidates_of(&self.layout, &needs));
                steps.push(Untold { step, premise, argument: Argument(Ground::Inference(inference)) });
            }
            if steps.len() == limit {
                break;
            }
        }
        Ok(steps)
    }

    /// The easiest case analysis, or `all` that a survey finds. With no assumption inside another, unless it may `nest`.
    pub fn by_cases(&mut self, technique: Technique, position: &Position, all: bool, nest: bool, meter: &Meter) -> Result<Vec<Untold>, OutOfTime> {
        let most = if technique == Technique::WhatIf { WHAT_IF } else { usize::MAX };
        let mut proofs = Vec::from_iter(self.load(position, meter)?);
        let Self { trail, search, .. } = self;
        if proofs.is_empty() && trail.conflict.is_none() {
            if all {
                let root = trail.candidates.clone();
                proofs = search.survey(trail, meter)?.into_iter().map(|proof| polish::trimmed(trail, proof, &root)).collect();
                proofs.retain(|proof| proof.size <= most);
                proofs.sort_by_key(|proof| proof.size);
            }
            if proofs.is_empty() {
                proofs.extend(if nest { search.easiest(trail, meter)? } else { search.shallow(trail, most, meter)? });
            }
        }
        Ok(proofs.into_iter().map(|proof| self.untold(technique, proof, position)).collect())
    }

    /// Puts a position on the trail. The search needs it settled, so if an inference applies as it stands, this gives
    /// that in the form of a proof. It happens where easier techniques are switched off.
    fn load(&mut self, position: &Position, meter: &Meter) -> Result<Option<Proof>, OutOfTime> {
        let (trail, root) = (&mut self.trail, Vec::from_iter(position.possibilities()));
        for clue in 0..trail.rulebook.clues.len() {
            meter.check_clock()?;
            trail.rulebook.prepare(clue, &root);
        }
        trail.load(&root);
        trail.look_at_everything();
        trail.settle();
        let Some(&Cause::Ground(Ground::Inference(inference))) = trail.events.first().map(|event| &event.cause) else {
            return Ok(None);
        };
        let Loss { cell, digits } = trail.losses[0];
        trail.undo(0);
        let first = trail.suppose(Claim { cell, digits });
        trail.infer(inference);
        let proof = (!trail.settle()).then(|| trail.trace(first, &[], &root).into_refutation());
        trail.undo(first);
        Ok(proof)
    }

    fn untold(&mut self, technique: Technique, proof: Proof, position: &Position) -> Untold {
        let unstruck = self.unstruck(position);
        let traced = (proof.size <= LONGEST_TRACED).then(|| self.trail.replay(&proof, &unstruck)).flatten();
        let premise = traced.as_ref().map_or(Premise::WholeGrid, |proof| Premise::Gone(candidates_of(&self.layout, &proof.needs)));
        let proof = traced.unwrap_or(proof);
        let strikes = Loss::narrowed(&proof.strikes, |cell| position.marks()[cell]);
        let step = Step::new(technique, Vec::new(), candidates_of(&self.layout, &strikes), Default::default());
        Untold { step, premise, argument: Argument(Ground::Lemma(proof.into())) }
    }

    /// The candidates that a position would have if no step had struck any.
    fn unstruck(&self, position: &Position) -> Vec<DigitSet> {
        let mut candidates = self.start.clone();
        for (cell, digit) in position.placed().digits().iter().enumerate().filter_map(|(cell, &digit)| Some((cell, digit?))) {
            candidates[cell] = digit.into();
            self.layout.peers(cell).iter().for_each(|&peer| candidates[peer] -= digit);
        }
        candidates
    }

    /// Gives a step its words, for the position in which it is made. It may have lost some eliminations by now.
    pub fn tell(&mut self, step: &mut Step, Argument(ground): &Argument, position: &Position) {
        let candidates = Vec::from_iter(position.possibilities());
        let mut teller = Teller::new(&mut self.trail.rulebook, &candidates);
        let wanted = losses_of(&self.layout, &step.eliminations);
        match ground {
            &Ground::Inference(inference) => {
                direct::preface(&mut teller, inference);
                teller.inference(inference, &wanted);
                step.reasons = teller.reasons;
                step.pattern = patterns::of_inference(&self.trail.rulebook, inference, &candidates, &wanted);
            }
            Ground::Lemma(proof) => {
                teller.proof(proof);
                step.reasons = teller.reasons;
                step.pattern = patterns::of_cases(&step.reasons);
                // The whole of a supposition is refuted, even if only a part of that is needed later.
                step.eliminations = candidates_of(&self.layout, &Loss::narrowed(&proof.strikes, |cell| candidates[cell]));
            }
        }
        step.conclusion = step.reasons.pop().map(Box::new);
    }

    /// Gives one of the rater's forcing chains its reasons, with its inner patterns and chains spelt out.
    pub fn tell_chain(&mut self, step: &mut Step, position: &Position, meter: &Meter) -> Result<(), OutOfTime> {
        let candidates = Vec::from_iter(position.possibilities());
        self.trail.load(&candidates);
        if let Some(proof) = forcing::proof(&mut self.trail, step, meter)? {
            let mut teller = Teller::new(&mut self.trail.rulebook, &candidates);
            teller.proof(&proof);
            step.reasons = teller.reasons;
            step.conclusion = step.reasons.pop().map(Box::new);
        }
        Ok(())
    }
}

fn candidates_of(layout: &Layout, losses: &[Loss]) -> Vec<Candidate> {
    Loss::marks(&Loss::narrowed(losses, |_| layout.digits())).map(|mark| layout.candidate(mark)).collect()
}

fn losses_of(layout: &Layout, candidates: &[Candidate]) -> Vec<Loss> {
    let loss = |&Candidate { cell, digit }: &Candidate| Some(Loss::from(Mark { cell: layout.index_of(cell)?, digit }));
    Loss::narrowed(&Vec::from_iter(candidates.iter().filter_map(loss)), |_| layout.digits())
}
