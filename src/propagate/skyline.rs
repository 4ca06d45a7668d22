//! So many digits of a house are larger than all before them: a skyscraper clue.
//!
//! A pass from the clue finds, for each place and each number of digits seen, what the tallest digit so far can be. A
//! pass back keeps those that can end with the right number.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Digit, DigitSet};

const MAX: usize = Digit::MAX as usize;

pub(super) struct Skyline {
    cells: Vec<usize>,
    /// For each place, and each number of digits seen less one: what the tallest up to there can be.
    tallest: Vec<Vec<DigitSet>>,
}

impl Skyline {
    pub fn new(cells: Vec<usize>, count: usize) -> Self {
        Self { tallest: vec![vec![DigitSet::EMPTY; count.min(MAX + 1)]; cells.len()], cells }
    }

    #[inline(always)]
    fn look_from_the_clue(&mut self, board: &Board) {
        let digits = DigitSet::up_to(self.cells.len());
        let mut later = [DigitSet::EMPTY; MAX];
        for place in (1..self.cells.len()).rev() {
            later[place - 1] = later[place] | board.get(self.cells[place]);
        }
        let mut so_far = DigitSet::EMPTY;
        for (place, &cell) in self.cells.iter().enumerate() {
            let candidates = board.get(cell);
            so_far |= candidates;
            // The tallest has a lower digit for each other place so far, and is not below one that cannot come later.
            let has_room = (0..place).fold(so_far, |digits, _| digits & digits.above_some());
            let tall_enough = has_room - (digits - later[place]).below_some();
            let (earlier, [own, ..]) = self.tallest.split_at_mut(place) else { continue };
            let mut if_seen = if place == 0 { candidates } else { DigitSet::EMPTY };
            for (seen, tallest) in own.iter_mut().enumerate() {
                let before = earlier.last().map_or(DigitSet::EMPTY, |before| before[seen]);
                *tallest = (if_seen | before & candidates.above_some()) & tall_enough;
                if_seen = candidates & before.above_some();
            }
        }
    }
}

impl Propagator for Skyline {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    #[inline(always)]
    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        self.look_from_the_clue(board);
        if let Some([.., at_the_end]) = self.tallest.get_mut(..)
            && let [too_few @ .., _] = &mut at_the_end[..]
        {
            too_few.fill(DigitSet::EMPTY);
        }
        for (place, &cell) in self.cells.iter().enumerate().skip(1).rev() {
            let (candidates, mut used) = (board.get(cell), DigitSet::EMPTY);
            let ([.., earlier], [own, ..]) = self.tallest.split_at_mut(place) else { continue };
            for (seen, before) in earlier.iter_mut().enumerate() {
                let hiding = *before & own[seen] & candidates.above_some();
                let rising = own.get(seen + 1).map_or(DigitSet::EMPTY, |&next| next & candidates & before.above_some());
                used |= hiding.below_some() | rising;
                *before = hiding | *before & rising.below_some();
            }
            board.keep(cell, used)?;
        }
        board.keep(self.cells[0], self.tallest[0].first().copied().unwrap_or_default())
    }
}
