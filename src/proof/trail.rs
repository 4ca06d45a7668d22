//! Follows suppositions, and remembers what struck each candidate so that it can be undone or traced back.

use std::rc::Rc;

use super::agenda::{Agenda, Look};
use super::loss::Loss;
use super::rulebook::{Inference, Rulebook};
use super::scan;
use super::tree::{Claim, Ground, Proof};
use crate::model::DigitSet;

pub enum Cause {
    Supposition(Claim),
    Ground(Ground),
}

pub struct Event {
    pub cause: Cause,
    /// Where its own begin in [`Trail::losses`].
    pub first_loss: usize,
}

pub struct Trail {
    pub rulebook: Rulebook,
    pub candidates: Vec<DigitSet>,
    pub events: Vec<Event>,
    pub losses: Vec<Loss>,
    /// The inference that was found broken. Nothing more is recorded until that is undone.
    pub conflict: Option<Inference>,
    /// These are left out, in order to find another way.
    pub barred: Vec<Inference>,
    agenda: Agenda,
}

impl Trail {
    pub fn new(rulebook: Rulebook) -> Self {
        Self {
            agenda: Agenda::new(&rulebook),
            rulebook,
            candidates: Vec::new(),
            events: Vec::new(),
            losses: Vec::new(),
            conflict: None,
            barred: Vec::new(),
        }
    }

    /// Starts afresh.
    pub fn load(&mut self, candidates: &[DigitSet]) {
        self.undo(0);
        self.candidates = candidates.to_vec();
    }

    /// For candidates that are not known to be settled.
    pub fn look_at_everything(&mut self) {
        for cell in 0..self.candidates.len() {
            self.agenda.add(Look::Single(cell));
        }
        (0..self.candidates.len()).for_each(|cell| self.agenda.wake(cell));
    }

    /// Goes back to when there were so many events.
    pub fn undo(&mut self, events: usize) {
        let first_loss = self.events.get(events).map_or(self.losses.len(), |event| event.first_loss);
        self.losses.drain(first_loss..).for_each(|loss| self.candidates[loss.cell] |= loss.digits);
        self.events.truncate(events);
        self.agenda.clear();
        self.conflict = None;
    }

    /// Returns the number of events before it.
    pub fn suppose(&mut self, claim: Claim) -> usize {
        let (events, first_loss) = (self.events.len(), self.losses.len());
        Loss::note(&mut self.losses, claim.cell, self.candidates[claim.cell] - claim.digits);
        self.record(Cause::Supposition(claim), first_loss);
        events
    }

    pub fn adopt(&mut self, lemma: Rc<Proof>) {
        let first_loss = self.losses.len();
        lemma
            .strikes
            .iter()
            .for_each(|loss| Loss::note(&mut self.losses, loss.cell, loss.digits & self.candidates[loss.cell]));
        self.record(Cause::Ground(Ground::Lemma(lemma)), first_loss);
    }

    pub fn infer(&mut self, inference: Inference) {
        if self.conflict.is_some() || self.barred.contains(&inference) {
            return;
        }
        let first_loss = self.losses.len();
        if self.rulebook.apply(inference, &self.candidates, &mut self.losses).is_err() {
            self.losses.truncate(first_loss);
            self.conflict = Some(inference);
        } else if self.losses.len() > first_loss {
            self.record(Cause::Ground(Ground::Inference(inference)), first_loss);
        }
    }

    fn record(&mut self, cause: Cause, first_loss: usize) {
        // A cell that a sentence leaves with one digit is placed by that sentence. One that its peers leave so takes
        // a sentence of its own, and waits its turn.
        let is_told = !matches!(cause, Cause::Ground(Ground::Inference(Inference::Single { .. })));
        self.events.push(Event { cause, first_loss });
        for &Loss { cell, digits } in &self.losses[first_loss..] {
            self.candidates[cell] -= digits;
            if self.candidates[cell].is_empty() {
                self.conflict = Some(Inference::Single { cell });
            } else if !self.candidates[cell].has_several() {
                let single = Look::Single(cell);
                if is_told { self.agenda.hurry(single) } else { self.agenda.add(single) }
            }
            self.agenda.wake(cell);
        }
    }

    /// Infers until nothing more follows, and returns whether that is so without a conflict.
    pub fn settle(&mut self) -> bool {
        let mut found = Vec::new();
        while self.conflict.is_none()
            && let Some(look) = self.agenda.next()
        {
            match look {
                Look::Single(cell) => self.infer(Inference::Single { cell }),
                Look::Clue(clue) => self.infer(Inference::Clue(clue)),
                Look::LastPlaces(house) => scan::last_places(&mut self.rulebook, house, &self.candidates, &mut found),
                Look::Patterns(house) => scan::patterns(&mut self.rulebook, house, &self.candidates, &mut found),
            }
            found.drain(..).for_each(|inference| self.infer(inference));
        }
        self.conflict.is_none()
    }
}
