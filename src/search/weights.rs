//! Where to guess: at the demand with the fewest options for the conflicts that it has caused.
//!
//! A *demand* is something that must be met exactly once: a cell needs a digit, and a digit needs a place in a house.
//!
//! Each demand has a weight, which grows with the conflicts that it is involved in. Without constraints, a hard puzzle
//! has one small area where the conflicts arise, so the weights never fade. Under cages and lines the conflicts are
//! spread out, and the search does best if it finishes one area before it starts on the next. There the weights start
//! from how tightly constraints hold each cell, and fade fast.

use super::trail::Guess;
use crate::kernel::Level;
use crate::model::{Digit, DigitSet, MOST_CELLS};
use crate::propagate::{Conflict, Network};

/// A digit with more places than this in a house is never worth branching on.
const MOST_PLACES: usize = 3;

/// With no more options than this, they are tried in the order of the digits.
const FEW_OPTIONS: usize = 3;

/// What a conflict adds to the weight of the demand that failed, and what each weight starts from.
const BLAME: u32 = 16;
/// Under constraints: what a conflict shares out among the cells placed since the last guess.
const SHARED_BLAME: u32 = 256;
/// Under constraints: the conflicts after which all weights are halved.
const HALF_LIFE: u32 = 50;

pub(super) struct Weights {
    level: Level,
    size: usize,
    of_cell: Vec<u32>,
    /// By house, then digit.
    of_place: Vec<u32>,
    /// The heaviest digit's weight in each house, which rules most houses out without a look at their cells.
    heaviest_in_house: Vec<u32>,
    /// For each cell, the digits to try first.
    pub preferred: Vec<DigitSet>,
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
    pub fn new(network: &Network) -> Self {
        let layout = &network.layout;
        let size = layout.size();
        let houses = layout.houses().len();
        Self {
            level: Level::new(),
            size,
            of_cell: network.tightness.iter().map(|tightness| BLAME + tightness).collect(),
            of_place: vec![BLAME; houses * size],
            heaviest_in_house: vec![BLAME; houses],
            preferred: vec![DigitSet::EMPTY; layout.cells().len()],
            is_constrained: !layout.constraints().is_empty(),
            conflicts_to_fade: HALF_LIFE,
        }
    }

    fn age(&mut self) {
        self.conflicts_to_fade -= 1;
        if self.conflicts_to_fade == 0 {
            self.of_cell.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
            self.conflicts_to_fade = HALF_LIFE;
        }
    }

    /// Blames the cells that were placed between a guess and its conflict. On large grids this halves the search, against
    /// blaming only the demand that failed.
    pub fn blame(&mut self, conflict: Conflict, before: &[DigitSet], after: &[DigitSet]) {
        let placed =
            || before.iter().zip(after).map(|(before, after)| u32::from(before.has_several() & !after.has_several()));
        let share = if self.is_constrained { SHARED_BLAME / placed().sum::<u32>().max(1) } else { BLAME };
        for (weight, is_placed) in self.of_cell.iter_mut().zip(placed()) {
            *weight = weight.saturating_add(share * is_placed);
        }
        match conflict {
            // The cell at which a constraint fails is an accident of the order of its cells, so it gets no more.
            _ if self.is_constrained => self.age(),
            Conflict::Cell(cell) => self.of_cell[cell] = self.of_cell[cell].saturating_add(BLAME),
            Conflict::Place { house, digit } => {
                let weight = &mut self.of_place[house * self.size + digit.index()];
                *weight = weight.saturating_add(BLAME);
                self.heaviest_in_house[house] = self.heaviest_in_house[house].max(*weight);
            }
        }
    }

    /// The next guess, or `None` if every cell is down to one digit.
    pub fn choose(&self, network: &Network) -> Option<Guess> {
        fearless_simd::dispatch!(self.level, _simd => self.best_guess(network))
    }

    #[inline(always)]
    fn best_guess(&self, network: &Network) -> Option<Guess> {
        let candidates = network.board.candidates();
        let cell =
            most_promising(candidates, self.of_cell.iter().map(|&weight| weight.min(i32::MAX as u32) as i32 as f32))?;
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
        let Guess { cell, digit } = best.guess;
        let preferred = candidates[cell] & self.preferred[cell];
        let digits = if preferred.is_empty() { candidates[cell] } else { preferred };
        let is_as_good = best.options <= FEW_OPTIONS && digits.contains(digit);
        Some(Guess { cell, digit: if is_as_good { digit } else { likeliest(network, cell, digits)? } })
    }

    /// Under constraints: considers each digit with two places in a house, at the mean weight of those two cells.
    #[inline(always)]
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

/// The one of `digits` that the other cells of this cell's houses have the least use for. Wide guesses are made where
/// there are many solutions, and this leaves the most of them.
fn likeliest(network: &Network, cell: usize, digits: DigitSet) -> Option<Digit> {
    let mut rivalry = [1.0_f32; Digit::MAX as usize];
    for &house in network.layout.houses_of(cell) {
        let mut wanted = [0.0; Digit::MAX as usize];
        for candidates in network.layout.houses()[house].indices().iter().map(|&other| network.board.get(other)) {
            let share = 1.0 / candidates.len() as f32;
            (candidates & digits).iter().for_each(|digit| wanted[digit.index()] += share);
        }
        rivalry.iter_mut().zip(wanted).for_each(|(rivalry, wanted)| *rivalry *= wanted);
    }
    digits.iter().min_by_key(|digit| rivalry[digit.index()].to_bits())
}

/// The first open cell with the most weight for each of its candidates.
#[inline(always)]
fn most_promising(candidates: &[DigitSet], weights: impl Iterator<Item = f32>) -> Option<usize> {
    // Positive floats sort as their bits do. With the cell in the lowest bits, this is one maximum in vector code.
    const CELL: i32 = MOST_CELLS.next_power_of_two() as i32 - 1;
    let mut most = 0;
    for (cell, (digits, weight)) in candidates.iter().zip(weights).enumerate() {
        let merit = (weight / digits.len() as i32 as f32).to_bits() as i32;
        most = most.max(((merit | CELL) - cell as i32) & -i32::from(digits.has_several()));
    }
    (most > 0).then_some((!most & CELL) as usize)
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
