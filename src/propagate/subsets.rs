//! Which digits can be among so many different ones with a given sum, and which can be left out.

use std::sync::LazyLock;

use crate::model::{Digit, DigitSet};

/// The sets of the digits up to this one are looked up. Higher digits are tried in turn.
const LISTED: usize = 9;
const MOST_LISTED_SUM: usize = LISTED * (LISTED + 1) / 2;

/// A search that has looked at so many choices of the higher digits takes the rest on trust.
const MOST_STEPS: u32 = 200;

/// By the number of digits, and then by their sum.
static SETS: LazyLock<[[Vec<DigitSet>; MOST_LISTED_SUM + 1]; LISTED + 1]> = LazyLock::new(|| {
    let mut sets: [[Vec<DigitSet>; _]; _] = std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
    for set in (0..1 << LISTED).map(DigitSet::from_bits) {
        sets[set.len()][sum_of(set.iter()) as usize].push(set);
    }
    sets
});

/// Digits that are to be divided between some cells and the rest of their house.
#[derive(Clone, Copy, Default)]
pub(super) struct Sides {
    pub inside: DigitSet,
    pub outside: DigitSet,
}

impl Sides {
    fn is_empty(self) -> bool {
        (self.inside | self.outside).is_empty()
    }
}

/// A search for the ways to divide the digits.
pub(super) struct Division<F> {
    /// Where each digit may go.
    possible: Sides,
    /// The search ends once it has seen these digits on these sides.
    sought: Sides,
    found: Option<Sides>,
    fits: F,
    steps: u32,
}

impl<F: Fn(DigitSet) -> bool> Division<F> {
    /// Where the digits are in the divisions that put `count` of them inside, with this `sum`, and whose inside `fits`.
    /// Digits that are not `sought` may be missed. `None` if there is no such division.
    #[inline(always)]
    pub fn sides(possible: Sides, sought: Sides, count: usize, sum: u32, fits: F) -> Option<Sides> {
        let mut division = Self { possible, sought, found: None, fits, steps: 0 };
        let free = possible.inside & possible.outside;
        let forced = possible.inside - free;
        let (count, sum) = (count.checked_sub(forced.len())?, sum.checked_sub(sum_of(forced.iter()))?);
        if (free - DigitSet::up_to(LISTED)).is_empty() {
            division.look_up(forced, free, count, sum);
        } else {
            division.extend(forced, free, count, sum);
        }
        if division.steps > MOST_STEPS { Some(possible) } else { division.found }
    }

    /// Tries the ways to add `count` of the `free` digits, with this `sum`, to those `chosen`.
    fn extend(&mut self, chosen: DigitSet, free: DigitSet, count: usize, sum: u32) {
        let Some(highest) = (free - DigitSet::up_to(LISTED)).last() else {
            return self.look_up(chosen, free, count, sum);
        };
        let news = Sides { inside: self.sought.inside & (chosen | free), outside: self.sought.outside - chosen };
        let Some(spare) = free.len().checked_sub(count) else { return };
        let is_within_reach = (sum_of(free.iter().take(count))..=sum_of(free.iter().skip(spare))).contains(&sum);
        if !is_within_reach || self.found.is_some() && news.is_empty() || self.steps > MOST_STEPS {
            return;
        }
        self.steps += 1;
        if let (Some(count), Some(sum)) = (count.checked_sub(1), sum.checked_sub(highest.get().into())) {
            self.extend(chosen | highest, free - highest, count, sum);
        }
        self.extend(chosen, free - highest, count, sum);
    }

    #[inline(always)]
    fn look_up(&mut self, chosen: DigitSet, free: DigitSet, count: usize, sum: u32) {
        for &set in SETS.get(count).and_then(|by_sum| by_sum.get(sum as usize)).into_iter().flatten() {
            let (inside, outside) = (chosen | set, self.possible.outside - set - chosen);
            if (set - free).is_empty() && (self.fits)(inside) {
                let found = self.found.get_or_insert_default();
                found.inside |= inside;
                found.outside |= outside;
                self.sought.inside -= inside;
                self.sought.outside -= outside;
                if self.sought.is_empty() {
                    return;
                }
            }
        }
    }
}

fn sum_of(digits: impl Iterator<Item = Digit>) -> u32 {
    digits.map(|digit| u32::from(digit.get())).sum()
}
