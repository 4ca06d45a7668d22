//! Where to guess: at the demand with the fewest options for the conflicts that it has caused.
//!
//! A *demand* is something that must be met exactly once: a cell needs a digit, and a digit needs a place in a house.
//!
//! Each demand has a weight, which grows with the conflicts that it is involved in. Without constraints, a hard puzzle
//! has one small area where the conflicts arise, so the weights never fade. Under cages and lines the conflicts are
//! spread out, and the search does best if it finishes one area before it starts on the next. There the weights start
//! from how tightly constraints hold each cell, and fade fast.

use super::trail::Guess;
use crate::model::{Digit, DigitSet, Layout};
use crate::propagate::{Conflict, Network};

/// A digit with more places than this in a house is never worth branching on.
const MOST_PLACES: usize = 3;

/// What a conflict adds to the weight of the demand that failed, and what each weight starts from.
const BLAME: u32 = 16;
/// Under constraints: what a conflict shares out among the cells placed since the last guess.
const SHARED_BLAME: u32 = 256;
/// Under constraints: the conflicts after which all weights are halved.
const HALF_LIFE: u32 = 20;

pub(super) struct Weights {
    size: usize,
    of_cell: Vec<u32>,
    /// By house, then digit.
    of_place: Vec<u32>,
    /// The heaviest digit's weight in each house, which rules most houses out without a look at their cells.
    heaviest_in_house: Vec<u32>,
    /// A buffer for each cell's weight divided by its number of candidates.
    merits: Vec<i32>,
    is_constrained: bool,
    conflicts_to_fade: u32,
}

/// The best demand so far.
struct Choice {
    options: usize,
    weight: u32,
    guess: Guess,
}

impl Choice {
    /// Whether another demand has fewer options for its weight.
    fn loses_to(&self, options: usize, weight: u32) -> bool {
        options as u64 * u64::from(self.weight) < self.options as u64 * u64::from(weight)
    }
}

impl Weights {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let houses = layout.houses().len();
        Self {
            size,
            of_cell: vec![BLAME; layout.cells().len()],
            of_place: vec![BLAME; houses * size],
            heaviest_in_house: vec![BLAME; houses],
            merits: Vec::new(),
            is_constrained: !layout.constraints().is_empty(),
            conflicts_to_fade: HALF_LIFE,
        }
    }

    pub fn reset(&mut self, network: &Network) {
        self.of_cell.iter_mut().zip(&network.tightness).for_each(|(weight, tightness)| *weight = BLAME + tightness);
        self.of_place.fill(BLAME);
        self.heaviest_in_house.fill(BLAME);
        self.conflicts_to_fade = HALF_LIFE;
    }

    fn fade(&mut self) {
        for weights in [&mut self.of_cell, &mut self.of_place, &mut self.heaviest_in_house] {
            weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
        }
        self.conflicts_to_fade = HALF_LIFE;
    }

    pub fn blame(&mut self, conflict: Conflict) {
        if self.is_constrained {
            self.conflicts_to_fade -= 1;
        }
        if self.conflicts_to_fade == 0 {
            self.fade();
        }
        match conflict {
            Conflict::Cell(cell) => self.of_cell[cell] = self.of_cell[cell].saturating_add(BLAME),
            Conflict::Place { house, digit } => {
                let weight = &mut self.of_place[house * self.size + digit.index()];
                *weight = weight.saturating_add(BLAME);
                self.heaviest_in_house[house] = self.heaviest_in_house[house].max(*weight);
            }
        }
    }

    /// Shares the blame among the cells that were placed between a guess and its conflict. On large grids this halves
    /// the search, since it marks all cells that led to the conflict, and not only the one where it showed.
    pub fn blame_placed(&mut self, before: &[DigitSet], after: &[DigitSet]) {
        let placed =
            || before.iter().zip(after).map(|(before, after)| u32::from(before.has_several() & !after.has_several()));
        let share = if self.is_constrained { SHARED_BLAME / placed().sum::<u32>().max(1) } else { BLAME };
        for (weight, is_placed) in self.of_cell.iter_mut().zip(placed()) {
            *weight = weight.saturating_add(share * is_placed);
        }
    }

    /// The next guess, or `None` if every cell is down to one digit.
    pub fn choose(&mut self, network: &Network) -> Option<Guess> {
        let candidates = network.board.candidates();
        // Two passes without a branch, which the compiler turns into vector code. Positive floats sort as their bits
        // do.
        self.merits.clear();
        self.merits.extend(candidates.iter().zip(&self.of_cell).map(|(digits, &weight)| {
            let merit = weight.min(i32::MAX as u32) as i32 as f32 / digits.len() as i32 as f32;
            merit.to_bits() as i32 & -i32::from(digits.has_several())
        }));
        let most = self.merits.iter().fold(0, |most, &merit| most.max(merit));
        let cell = self.merits.iter().position(|&merit| merit == most).filter(|_| most > 0)?;
        let digits = candidates[cell];
        let weight = self.of_cell[cell];
        let mut best = Choice { options: digits.len(), weight, guess: Guess { cell, digit: digits.first()? } };
        let tries_pairs = self.is_constrained && best.options > 2;
        for (number, house) in network.layout.houses().iter().enumerate() {
            if tries_pairs {
                self.consider_pairs(house.indices(), candidates, &mut best);
            } else if !self.is_constrained && best.loses_to(2, self.heaviest_in_house[number]) {
                self.consider_places(number, house.indices(), candidates, &mut best);
            }
        }
        Some(best.guess)
    }

    /// Under constraints: considers each digit with two places in a house, at the mean weight of those two cells.
    fn consider_pairs(&self, cells: &[usize], candidates: &[DigitSet], best: &mut Choice) {
        let more_than = digits_by_places::<3>(cells, candidates);
        for digit in more_than[1] - more_than[2] {
            let mut places = cells.iter().copied().filter(|&cell| candidates[cell].contains(digit));
            let Some(first) = places.next() else { continue };
            let Some(second) = places.next() else { continue };
            let weight = self.of_cell[first].midpoint(self.of_cell[second]);
            if best.loses_to(2, weight) {
                let cell = if self.of_cell[first] >= self.of_cell[second] { first } else { second };
                *best = Choice { options: 2, weight, guess: Guess { cell, digit } };
            }
        }
    }

    /// Without constraints: considers each digit with few places in a house, at the weight of that demand.
    fn consider_places(&self, house: usize, cells: &[usize], candidates: &[DigitSet], best: &mut Choice) {
        let more_than = digits_by_places::<{ MOST_PLACES + 1 }>(cells, candidates);
        let first_place = |digit: Digit| cells.iter().copied().find(|&cell| candidates[cell].contains(digit));
        for options in 2..=MOST_PLACES {
            for digit in more_than[options - 1] - more_than[options] {
                let weight = self.of_place[house * self.size + digit.index()];
                if best.loses_to(options, weight)
                    && let Some(cell) = first_place(digit)
                {
                    *best = Choice { options, weight, guess: Guess { cell, digit } };
                }
            }
        }
    }
}

/// Entry `n` holds the digits with more than n places among the cells.
fn digits_by_places<const MOST: usize>(cells: &[usize], candidates: &[DigitSet]) -> [DigitSet; MOST] {
    let mut more_than = [DigitSet::EMPTY; MOST];
    for &cell in cells {
        for n in (1..MOST).rev() {
            more_than[n] |= more_than[n - 1] & candidates[cell];
        }
        more_than[0] |= candidates[cell];
    }
    more_than
}
