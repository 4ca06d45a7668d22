//! Every way to fill a few cells under some rules. From that list, all that they rule out can be read off at once.

use super::loss::{Broken, Loss};
use super::onlookers::Onlookers;
use crate::model::bits::ones;
use crate::model::{Digit, DigitSet, Layout};
use crate::propagate::{RuleSet, Workbench};

const MOST_WAYS: usize = 2048;

/// A bit for each way.
type Ways = [u64; MOST_WAYS / 64];

pub struct Table {
    /// The candidates of each cell from which the ways were made.
    range: Vec<DigitSet>,
    /// One after another, each with a digit for every cell.
    ways: Vec<Digit>,
    /// For each place and digit, the words of the ways that have the digit there. Ways are dealt to the words in turn,
    /// so that a search for one with some digit mostly ends in the first.
    having: Vec<u64>,
    /// The words of all ways.
    all: Vec<u64>,
    words: usize,
    size: usize,
}

impl Table {
    /// `None` if there are too many ways.
    pub fn new(layout: &Layout, rules: &mut RuleSet, range: Vec<DigitSet>, bench: &mut Workbench) -> Option<Self> {
        let mut ways = Vec::new();
        fill(layout, rules, &range, 0, bench, &mut ways)?;
        Some(Self::of_ways(range, ways, layout.size()))
    }

    fn of_ways(range: Vec<DigitSet>, ways: Vec<Digit>, size: usize) -> Self {
        let words = (ways.len() / range.len()).div_ceil(64);
        let (mut having, mut all) = (vec![0; range.len() * size * words], vec![0; words]);
        for (nth, way) in ways.chunks(range.len()).enumerate() {
            let (word, bit) = (nth % words, 1 << (nth / words));
            all[word] |= bit;
            for (place, digit) in way.iter().enumerate() {
                having[(place * size + digit.index()) * words + word] |= bit;
            }
        }
        Self { range, ways, having, all, words, size }
    }

    /// The same for fewer candidates, if that takes less than half the time to consult.
    pub fn narrowed(&self, cells: &[usize], candidates: &[DigitSet]) -> Option<Self> {
        let left: u32 = self.live(cells, candidates)[..self.words].iter().map(|word| word.count_ones()).sum();
        (2 * (left as usize).div_ceil(64) < self.words).then(|| {
            let range = cells.iter().map(|&cell| candidates[cell]).collect();
            Self::of_ways(range, self.ways(cells, candidates).flatten().copied().collect(), self.size)
        })
    }

    pub fn covers(&self, cells: &[usize], candidates: &[DigitSet]) -> bool {
        cells.iter().zip(&self.range).all(|(&cell, &range)| (candidates[cell] - range).is_empty())
    }

    /// Those that the candidates allow.
    pub fn ways(&self, cells: &[usize], candidates: &[DigitSet]) -> impl Iterator<Item = &[Digit]> {
        let live = self.live(cells, candidates);
        let ways = self.ways.chunks(self.range.len()).enumerate();
        ways.filter(move |(nth, _)| live[nth % self.words] >> (nth / self.words) & 1 == 1).map(|(_, way)| way)
    }

    /// Bars the candidates that are in no way, and from `onlookers` the digits that every way puts in their sight.
    pub fn bar(
        &self,
        cells: &[usize],
        onlookers: &[Onlookers],
        candidates: &[DigitSet],
        losses: &mut Vec<Loss>,
    ) -> Result<(), Broken> {
        let live = &self.live(cells, candidates)[..self.words];
        if live.iter().all(|&word| word == 0) {
            return Err(Broken);
        }
        for (place, &cell) in cells.iter().enumerate() {
            let is_unused =
                |&digit: &Digit| self.having(place, digit).iter().zip(live).all(|(own, live)| own & live == 0);
            Loss::note(losses, cell, candidates[cell].if_several().iter().filter(is_unused).collect());
        }
        let is_always_in = |places: u32, digit: Digit| {
            let with_it = |word: usize| ones(places).fold(0, |ways, place| ways | self.having(place, digit)[word]);
            live.iter().enumerate().all(|(word, live)| live & !with_it(word) == 0)
        };
        let open = cells.iter().fold(DigitSet::EMPTY, |open, &cell| open | candidates[cell].if_several());
        let required =
            open.iter().filter(|&digit| !onlookers.is_empty() && is_always_in(u32::MAX >> (32 - cells.len()), digit));
        // A digit with only one place is placed, and then leaves its peers like any other.
        for digit in required.filter(|&digit| !(0..cells.len()).any(|place| is_always_in(1 << place, digit))) {
            let groups = onlookers.iter().filter(|group| is_always_in(group.places, digit));
            groups.flat_map(|group| &group.cells).for_each(|&cell| Loss::note(losses, cell, digit.into()));
        }
        Ok(())
    }

    fn having(&self, place: usize, digit: Digit) -> &[u64] {
        &self.having[(place * self.size + digit.index()) * self.words..][..self.words]
    }

    fn live(&self, cells: &[usize], candidates: &[DigitSet]) -> Ways {
        let mut live = Ways::default();
        live[..self.words].copy_from_slice(&self.all);
        for (place, (&cell, &range)) in cells.iter().zip(&self.range).enumerate() {
            for digit in range - candidates[cell] {
                live.iter_mut().zip(self.having(place, digit)).for_each(|(live, having)| *live &= !having);
            }
        }
        live
    }
}

/// Adds the ways that go on from `left`, whose cells before `place` are settled.
fn fill(
    layout: &Layout,
    rules: &mut RuleSet,
    left: &[DigitSet],
    place: usize,
    bench: &mut Workbench,
    ways: &mut Vec<Digit>,
) -> Option<()> {
    let Some(&digits) = left.get(place) else {
        ways.extend(left.iter().filter_map(|digits| digits.first()));
        return (ways.len() <= MOST_WAYS * left.len()).then_some(());
    };
    let peers = layout.peer_sets().peers[rules.cells[place]];
    let mut next = left.to_vec();
    for digit in digits {
        for ((next, &left), &cell) in next.iter_mut().zip(left).zip(&rules.cells) {
            *next = if peers.contains(cell) { left - digit } else { left };
        }
        next[place] = digit.into();
        if let Some(narrowed) = rules.narrow(|place, _| next[place], bench) {
            next.iter_mut().zip(&rules.cells).for_each(|(next, &cell)| *next = narrowed[cell]);
            fill(layout, rules, &next, place + 1, bench, ways)?;
        }
    }
    Some(())
}
