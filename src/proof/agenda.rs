//! The houses and clues that are to be looked at again. They wait their turn in queues, so that consequences spread
//! breadth first, which keeps derivations short.

use std::collections::VecDeque;

use super::rulebook::Rulebook;

#[derive(Clone, Copy)]
pub enum Look {
    Single(usize),
    LastPlaces(usize),
    Patterns(usize),
    Clue(usize),
}

pub struct Agenda {
    /// Each look that cells wake, and whether it is a harder one.
    looks: Vec<(Look, bool)>,
    /// For each cell, a bit for each look that a change to it calls for.
    watchers: Vec<Vec<u64>>,
    is_waiting: Vec<u64>,
    /// Each look, with its number if it has one. The queue of plain ones is emptied before a harder one is taken.
    queues: [VecDeque<(Look, Option<usize>)>; 2],
}

impl Agenda {
    pub fn new(rulebook: &Rulebook) -> Self {
        let clues = rulebook
            .clues
            .iter()
            .enumerate()
            .map(|(nth, clue)| (Look::Clue(nth), clue.constraint().is_none(), &clue.cells[..]));
        let of_house = |house| {
            [(Look::LastPlaces(house), false), (Look::Patterns(house), true)]
                .map(|(look, is_harder)| (look, is_harder, rulebook.house(house)))
        };
        let all = Vec::from_iter(clues.chain((0..rulebook.layout.houses().len()).flat_map(of_house)));
        let is_waiting = vec![0; all.len().div_ceil(64)];
        let mut watchers = vec![is_waiting.clone(); rulebook.layout.cells().len()];
        for (nth, &(_, _, cells)) in all.iter().enumerate() {
            cells.iter().for_each(|&cell| watchers[cell][nth / 64] |= 1 << (nth % 64));
        }
        let looks = all.into_iter().map(|(look, is_harder, _)| (look, is_harder)).collect();
        Self { looks, watchers, is_waiting, queues: Default::default() }
    }

    pub fn add(&mut self, look: Look) {
        self.queues[0].push_back((look, None));
    }

    /// Puts a look before all others.
    pub fn hurry(&mut self, look: Look) {
        self.queues[0].push_front((look, None));
    }

    /// Adds the looks at a cell that are not waiting yet.
    #[inline]
    pub fn wake(&mut self, cell: usize) {
        for (word, (&watchers, is_waiting)) in self.watchers[cell].iter().zip(&mut self.is_waiting).enumerate() {
            let mut new = watchers & !*is_waiting;
            *is_waiting |= watchers;
            while new != 0 {
                let nth = 64 * word + new.trailing_zeros() as usize;
                let (look, is_harder) = self.looks[nth];
                self.queues[usize::from(is_harder)].push_back((look, Some(nth)));
                new &= new - 1;
            }
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Look> {
        let (look, number) = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
        if let Some(nth) = number {
            self.is_waiting[nth / 64] &= !(1 << (nth % 64));
        }
        Some(look)
    }

    pub fn clear(&mut self) {
        self.queues.iter_mut().for_each(VecDeque::clear);
        self.is_waiting.fill(0);
    }
}
