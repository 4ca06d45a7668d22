//! The reasons so far, and the candidates as a reader has them, who knows only what has been told.

use crate::model::{Cell, Digit, DigitSet, Layout, Mark, Meter, Phrase, StepReason};
use crate::proof::loss::Loss;
use crate::proof::rulebook::Rulebook;
use crate::proof::vocabulary::Vocabulary;

pub struct Teller<'a> {
    pub(super) rulebook: &'a mut Rulebook,
    pub(super) layout: Layout,
    pub(super) meter: &'a Meter<'a>,
    pub reasons: Vec<StepReason>,
    pub(super) page: Page,
}

/// What the reader knows within one branch.
#[derive(Clone)]
pub(super) struct Page {
    pub(super) depth: usize,
    pub(super) candidates: Vec<DigitSet>,
    pub(super) is_placed: Vec<bool>,
    /// Each candidate that a placed digit has taken, with the cell of that digit.
    pub(super) seen: Vec<(Mark, usize)>,
}

impl<'a> Teller<'a> {
    /// A cell with one candidate that none of its peers has counts as placed.
    pub fn new(rulebook: &'a mut Rulebook, candidates: &[DigitSet], meter: &'a Meter<'a>) -> Self {
        let layout = rulebook.layout.clone();
        let is_placed = |cell: usize| {
            !candidates[cell].has_several()
                && layout.peers(cell).iter().all(|&peer| (candidates[peer] & candidates[cell]).is_empty())
        };
        let is_placed = (0..candidates.len()).map(is_placed).collect();
        let page = Page { depth: 0, candidates: candidates.to_vec(), is_placed, seen: Vec::new() };
        Self { rulebook, layout, meter, reasons: Vec::new(), page }
    }

    pub fn rulebook(&self) -> &Rulebook {
        self.rulebook
    }

    /// Adds a reason and makes its moves. A cell that it leaves with one digit is placed, unless nothing is supposed.
    pub(super) fn say(&mut self, mut reason: StepReason, strikes: &[Loss]) {
        let page = &mut self.page;
        reason.depth = page.depth;
        strikes.iter().for_each(|loss| page.candidates[loss.cell] -= loss.digits);
        let settled =
            Vec::from_iter(strikes.iter().map(|loss| page.candidates[loss.cell].single().filter(|_| page.depth > 0)));
        for (&loss, settled) in strikes.iter().zip(settled) {
            match settled.filter(|_| !page.is_placed[loss.cell]) {
                Some(digit) => {
                    reason.placements.push(self.layout.candidate(Mark { cell: loss.cell, digit }));
                    page.place(&self.layout, loss.cell, digit);
                }
                None => reason.eliminations.extend(Loss::candidates(&[loss], &self.layout)),
            }
        }
        self.reasons.push(reason);
    }

    pub(super) fn outcome(&self, strikes: &[Loss], vocabulary: &Vocabulary) -> Phrase {
        vocabulary.outcome(&self.layout, &self.page.candidates, strikes)
    }

    pub(super) fn still_open(&self, strikes: &[Loss]) -> Vec<Loss> {
        Loss::narrowed(strikes, |cell| self.page.candidates[cell])
    }

    pub(super) fn cell(&self, cell: usize) -> Cell {
        self.layout.cells()[cell]
    }

    pub(super) fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let mut cells = Vec::from_iter(cells.into_iter().map(|cell| self.cell(cell)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl Page {
    fn place(&mut self, layout: &Layout, cell: usize, digit: Digit) {
        self.is_placed[cell] = true;
        for &peer in layout.peers(cell) {
            if self.candidates[peer].contains(digit) {
                self.candidates[peer] -= digit;
                self.seen.push((Mark { cell: peer, digit }, cell));
            }
        }
    }
}
