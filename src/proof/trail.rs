//! Follows suppositions, and remembers what struck each candidate so that it can be undone or traced back.
//!
//! Houses and clues wait their turn in queues, so consequences spread breadth first. That keeps derivations short.

use std::collections::VecDeque;
use std::rc::Rc;

use super::clue::Origin;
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

/// Something to look at again.
#[derive(Clone, Copy)]
enum Look {
    Single(usize),
    LastPlaces(usize),
    Patterns(usize),
    Clue(usize),
}

/// The queue of plain looks is emptied before one is taken from that of harder ones.
const PLAIN: usize = 0;
const HARDER: usize = 1;

pub struct Trail {
    pub rulebook: Rulebook,
    pub candidates: Vec<DigitSet>,
    pub events: Vec<Event>,
    pub losses: Vec<Loss>,
    /// The inference that was found broken. Nothing more is recorded until that is undone.
    pub conflict: Option<Inference>,
    /// It is left out, in order to find another way.
    pub barred: Vec<Inference>,
    /// Each look with its queue. The first are those at the cells, in their order.
    looks: Vec<(Look, usize)>,
    /// For each cell, the looks that a change to it calls for.
    watchers: Vec<Vec<usize>>,
    queues: [VecDeque<usize>; 2],
    is_queued: Vec<bool>,
}

impl Trail {
    pub fn new(rulebook: Rulebook) -> Self {
        let cells = rulebook.layout.cells().len();
        let mut looks = Vec::from_iter((0..cells).map(|cell| (Look::Single(cell), PLAIN)));
        let mut watchers = vec![Vec::new(); cells];
        let mut add = |look: Look, queue: usize, cells: &[usize]| {
            cells.iter().for_each(|&cell| watchers[cell].push(looks.len()));
            looks.push((look, queue));
        };
        for (nth, clue) in rulebook.clues.iter().enumerate() {
            let is_stated = matches!(clue.origin, Origin::Constraint { .. });
            add(Look::Clue(nth), if is_stated { PLAIN } else { HARDER }, &clue.cells);
        }
        for house in 0..rulebook.layout.houses().len() {
            add(Look::LastPlaces(house), PLAIN, rulebook.house(house));
            add(Look::Patterns(house), HARDER, rulebook.house(house));
        }
        Self {
            rulebook,
            candidates: Vec::new(),
            events: Vec::new(),
            losses: Vec::new(),
            conflict: None,
            barred: Vec::new(),
            is_queued: vec![false; looks.len()],
            looks,
            watchers,
            queues: Default::default(),
        }
    }

    /// Starts afresh.
    pub fn load(&mut self, candidates: &[DigitSet]) {
        self.undo(0);
        self.candidates = candidates.to_vec();
    }

    /// For candidates that are not known to be settled.
    pub fn look_at_everything(&mut self) {
        (0..self.looks.len()).for_each(|look| self.enqueue(look));
    }

    /// Goes back to when there were so many events.
    pub fn undo(&mut self, events: usize) {
        let first_loss = self.events.get(events).map_or(self.losses.len(), |event| event.first_loss);
        self.losses.drain(first_loss..).for_each(|loss| self.candidates[loss.cell] |= loss.digits);
        self.events.truncate(events);
        self.queues.iter_mut().flat_map(|queue| queue.drain(..)).for_each(|look| self.is_queued[look] = false);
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
        lemma.strikes.iter().for_each(|loss| Loss::note(&mut self.losses, loss.cell, loss.digits & self.candidates[loss.cell]));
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
        for nth in first_loss..self.losses.len() {
            let Loss { cell, digits } = self.losses[nth];
            self.candidates[cell] -= digits;
            if self.candidates[cell].is_empty() {
                self.conflict = Some(Inference::Single { cell });
            } else if !self.candidates[cell].has_several() {
                if is_told {
                    self.queues[PLAIN].push_front(cell);
                } else {
                    self.enqueue(cell);
                }
            }
            (0..self.watchers[cell].len()).for_each(|nth| self.enqueue(self.watchers[cell][nth]));
        }
    }

    #[inline]
    fn enqueue(&mut self, look: usize) {
        if !std::mem::replace(&mut self.is_queued[look], true) {
            self.queues[self.looks[look].1].push_back(look);
        }
    }

    /// Infers until nothing more follows, and returns whether that is so without a conflict.
    pub fn settle(&mut self) -> bool {
        let mut found = Vec::new();
        while self.conflict.is_none()
            && let Some(look) = self.queues.iter_mut().find_map(VecDeque::pop_front)
        {
            self.is_queued[look] = false;
            match self.looks[look].0 {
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
