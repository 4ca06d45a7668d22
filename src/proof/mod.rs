//! Steps that come with reasons: what one clue shows, and case analysis with all the rules together.
//!
//! [`catalogue`] cuts the constraints into *clues*, which with the houses make the [`rulebook`] of inferences. A
//! [`trail`] follows a supposition through them, and [`trace`] cuts that down to a proof. [`search`] and [`deep`] look for
//! the easiest proof, and [`polish`] shortens it. Only a step that is kept goes on to [`telling`], where [`ideas`] put each
//! clue's strikes into players' terms.

mod agenda;
mod catalogue;
mod clue;
mod counting;
mod deep;
mod direct;
mod equal_cells;
mod forcing;
mod ideas;
mod loss;
mod memo;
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
mod worked;

use loss::Loss;
use rulebook::Rulebook;
use search::Search;
use telling::Teller;
use trail::{Cause, Trail};
use tree::{Claim, Ground, Proof};

use crate::model::{
    Budget, Candidate, DigitSet, Grid, Layout, Meter, OutOfTime, Pattern, Position, StableOrder, Step, Technique,
};
use crate::technique::Premise;

/// The most reasons of a [`Technique::WhatIf`].
const WHAT_IF: usize = 6;

/// What a longer proof rests on is not worked out.
const LONGEST_TRACED: usize = 300;

/// What the prover knows of a step before it is told. Its words depend on the candidates, and those on which earlier
/// steps are kept.
pub(crate) struct Backing {
    pub premise: Premise,
    /// Candidates that are gone already, and that the same idea rules out.
    pub would_strike: Vec<Candidate>,
    /// `None` if the step has its words already.
    pub argument: Option<Argument>,
}

type Untold = (Step, Backing);

impl Backing {
    fn new(premise: Premise, ground: Option<Ground>) -> Self {
        Self { premise, would_strike: Vec::new(), argument: ground.map(Argument) }
    }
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
    /// If the `solution` is known, no time is spent on trying to refute its digits.
    pub fn new(start: &Position, solution: Option<&Grid>, meter: &Meter) -> Result<Self, OutOfTime> {
        let (layout, trail) = (start.layout().clone(), Trail::new(Rulebook::new(start.layout(), meter)?));
        let possible = solution.unwrap_or(start.placed()).digits().iter().map(|&digit| DigitSet::from_iter(digit));
        let search = Search::new(&trail, possible.collect());
        Ok(Self { layout, trail, search, start: start.possibilities().collect() })
    }

    /// Up to `limit` steps of a technique that needs no assumption, the plainest first.
    pub fn direct(
        &mut self,
        technique: Technique,
        position: &Position,
        limit: usize,
        meter: &Meter,
    ) -> Result<Vec<Untold>, OutOfTime> {
        let (candidates, unstruck) = (Vec::from_iter(position.possibilities()), self.unstruck(position));
        let rulebook = &mut self.trail.rulebook;
        if let Technique::Counting | Technique::EqualCells = technique {
            rulebook.prepare_all(&candidates, meter)?;
            let find = if technique == Technique::Counting { counting::arguments } else { equal_cells::arguments };
            let steps = find(rulebook, &candidates)
                .into_iter()
                .map(|worked| worked.into_step(technique, &self.layout, &candidates));
            return Ok(steps.take(limit).map(|(step, premise)| (step, Backing::new(premise, None))).collect());
        }
        let mut steps = Vec::new();
        for inference in direct::inferences(rulebook, technique, &candidates) {
            meter.check_clock()?;
            if let Some(direct::OneIdea { strikes, needs, would_strike }) =
                direct::one_idea(rulebook, inference, &candidates, &unstruck)
            {
                let pattern = patterns::of_inference(rulebook, inference, &candidates, &strikes);
                let step = Step::new(technique, Vec::new(), Loss::candidates(&strikes, &self.layout), pattern);
                let premise = Premise::Gone(Loss::candidates(&needs, &self.layout));
                let would_strike = Loss::candidates(&would_strike, &self.layout);
                steps.push((
                    step,
                    Backing { would_strike, ..Backing::new(premise, Some(Ground::Inference(inference))) },
                ));
            }
            if steps.len() == limit {
                break;
            }
        }
        Ok(steps)
    }

    /// The easiest case analysis, or `all` that a survey finds. With no assumption inside another, unless it may `nest`.
    pub fn by_cases(
        &mut self,
        technique: Technique,
        position: &Position,
        all: bool,
        nest: bool,
        meter: &Meter,
    ) -> Result<Vec<Untold>, OutOfTime> {
        let most = if technique == Technique::WhatIf { WHAT_IF } else { usize::MAX };
        let mut proofs = Vec::from_iter(self.load(position, meter)?);
        let Self { trail, search, .. } = self;
        if proofs.is_empty() && trail.conflict.is_none() {
            if all {
                let root = trail.candidates.clone();
                proofs = search
                    .survey(trail, meter)?
                    .into_iter()
                    .map(|proof| polish::trimmed(trail, proof, &root))
                    .collect();
                proofs.retain(|proof| proof.size <= most);
                proofs.order_by_key(|proof| proof.size);
            }
            if proofs.is_empty() {
                proofs.extend(if nest { search.easiest(trail, meter)? } else { search.shallow(trail, most, meter)? });
            }
        }
        proofs.into_iter().map(|proof| self.untold(technique, proof, position, meter)).collect()
    }

    /// Puts a position on the trail. The search needs it settled, so if an inference applies as it stands, this gives
    /// that in the form of a proof. It happens where easier techniques are switched off.
    fn load(&mut self, position: &Position, meter: &Meter) -> Result<Option<Proof>, OutOfTime> {
        let (trail, root) = (&mut self.trail, Vec::from_iter(position.possibilities()));
        trail.rulebook.prepare_all(&root, meter)?;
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

    fn untold(
        &mut self,
        technique: Technique,
        proof: Proof,
        position: &Position,
        meter: &Meter,
    ) -> Result<Untold, OutOfTime> {
        let (unstruck, strikes) =
            (self.unstruck(position), Loss::narrowed(&proof.strikes, |cell| position.marks()[cell]));
        let mut step = Step::new(technique, Vec::new(), Loss::candidates(&strikes, &self.layout), Pattern::default());
        if let Some(traced) = (proof.size <= LONGEST_TRACED).then(|| self.trail.replay(&proof, &unstruck)).flatten() {
            let premise = Premise::Gone(Loss::candidates(&traced.needs, &self.layout));
            return Ok((step, Backing::new(premise, Some(Ground::Lemma(traced.into())))));
        }
        // All that comes before it will be kept, so it can be told now, while the clock is watched.
        self.tell_within(&mut step, &Argument(Ground::Lemma(proof.into())), position, meter);
        meter.check_clock().map(|()| (step, Backing::new(Premise::WholeGrid, None)))
    }

    /// The candidates that a position would have if no step had struck any.
    fn unstruck(&self, position: &Position) -> Vec<DigitSet> {
        let mut candidates = self.start.clone();
        for (cell, digit) in
            position.placed().digits().iter().enumerate().filter_map(|(cell, &digit)| Some((cell, digit?)))
        {
            candidates[cell] = digit.into();
            self.layout.peers(cell).iter().for_each(|&peer| candidates[peer] -= digit);
        }
        candidates
    }

    /// Gives a step its words, for the position in which it is made. It may have lost some eliminations by now.
    pub fn tell(&mut self, step: &mut Step, argument: &Argument, position: &Position) {
        self.tell_within(step, argument, position, &Budget::new().meter());
    }

    /// It leaves the reasons unfinished if the time runs out.
    fn tell_within(&mut self, step: &mut Step, Argument(ground): &Argument, position: &Position, meter: &Meter) {
        let candidates = Vec::from_iter(position.possibilities());
        let mut teller = Teller::new(&mut self.trail.rulebook, &candidates, meter);
        let wanted = Loss::of_candidates(&step.eliminations, &self.layout);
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
                step.eliminations =
                    Loss::candidates(&Loss::narrowed(&proof.strikes, |cell| candidates[cell]), &self.layout);
            }
        }
        step.conclusion = step.reasons.pop().map(Box::new);
    }

    /// Gives one of the rater's forcing chains its reasons, with its inner patterns and chains spelt out.
    pub fn tell_chain(&mut self, step: &mut Step, position: &Position, meter: &Meter) -> Result<(), OutOfTime> {
        let candidates = Vec::from_iter(position.possibilities());
        self.trail.load(&candidates);
        if let Some(proof) = forcing::proof(&mut self.trail, step, meter)? {
            let mut teller = Teller::new(&mut self.trail.rulebook, &candidates, meter);
            teller.proof(&proof);
            meter.check_clock()?;
            step.reasons = teller.reasons;
            step.conclusion = step.reasons.pop().map(Box::new);
        }
        Ok(())
    }
}
