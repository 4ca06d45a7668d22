//! The candidates of every cell, and the changes that are still to be followed up.

use super::paths::Paths;
use crate::model::{Digit, DigitSet, Layout};

/// Where a contradiction showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// This cell has no digit left.
    Cell(usize),
    /// This digit has no place left in this house.
    Place { house: usize, digit: Digit },
}

/// Which changes to its cells a propagator looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wake {
    OnChange,
    OnPlacement,
}

pub(crate) struct Board {
    candidates: Vec<DigitSet>,
    /// Its first `placed_count` cells are down to one digit, which their peers have yet to lose.
    placed: Vec<usize>,
    placed_count: usize,
    /// A bit for each propagator that has a change to look at.
    awake: Vec<u64>,
    /// For each cell, twice as many words as `awake` has: the propagators that its placement wakes, and those that any
    /// other change does.
    watchers: Vec<u64>,
    /// The propagator after the one that ran last.
    turn: usize,
    /// Room to work in, which all automata share.
    pub(super) paths: Paths,
}

impl Board {
    /// `watched` lists the cells of each propagator.
    pub(super) fn new(layout: &Layout, watched: &[(&[usize], Wake)]) -> Self {
        let cells = layout.cells().len();
        let words = watched.len().div_ceil(64);
        let mut watchers = vec![0; 2 * cells * words];
        for (propagator, &(cells, wake)) in watched.iter().enumerate() {
            let mut add_to = |list: usize| watchers[list * words + propagator / 64] |= 1 << (propagator % 64);
            for &cell in cells {
                add_to(2 * cell);
                if wake == Wake::OnChange {
                    add_to(2 * cell + 1);
                }
            }
        }
        Self {
            candidates: vec![layout.digits(); cells],
            // One more, since `note_change` writes before it knows whether the cell is placed.
            placed: vec![0; cells + 1],
            placed_count: 0,
            awake: vec![0; words],
            watchers,
            turn: 0,
            paths: Paths::default(),
        }
    }

    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    #[inline]
    pub fn get(&self, cell: usize) -> DigitSet {
        self.candidates[cell]
    }

    /// The digits that any of `cells` can take.
    #[inline]
    pub fn union(&self, cells: &[usize]) -> DigitSet {
        cells.iter().map(|&cell| self.get(cell)).collect()
    }

    /// Starts afresh from candidates that have not been propagated.
    pub fn load(&mut self, candidates: &[DigitSet]) -> Result<(), Conflict> {
        self.restore(candidates);
        (0..candidates.len()).try_for_each(|cell| self.note_change(cell))
    }

    /// Goes back to candidates that were settled.
    pub fn restore(&mut self, candidates: &[DigitSet]) {
        self.candidates.copy_from_slice(candidates);
        self.placed_count = 0;
        self.awake.fill(0);
        self.turn = 0;
    }

    /// Keeps only `digits` in `cell`.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: DigitSet) -> Result<(), Conflict> {
        self.strike(cell, self.get(cell) - digits)
    }

    /// Takes `digits` out of `cell`.
    #[inline(always)]
    pub fn strike(&mut self, cell: usize, digits: DigitSet) -> Result<(), Conflict> {
        if (self.get(cell) & digits).is_empty() {
            return Ok(());
        }
        self.candidates[cell] -= digits;
        self.note_change(cell)
    }

    /// Takes `digits` out of each of `cells`.
    #[inline]
    pub fn strike_all(&mut self, cells: &[usize], digits: DigitSet) -> Result<(), Conflict> {
        // Few cells have the digits, and which ones cannot be predicted, so they are first found without a branch.
        for chunk in cells.chunks(64) {
            let has_any = |cell: usize| u64::from(!(self.get(cell) & digits).is_empty());
            let mut hits = chunk.iter().rfold(0, |hits, &cell| 2 * hits + has_any(cell));
            while hits != 0 {
                let cell = chunk[hits.trailing_zeros() as usize];
                self.candidates[cell] -= digits;
                self.note_change(cell)?;
                hits &= hits - 1;
            }
        }
        Ok(())
    }

    /// Like [`Board::keep`], for a caller who knows that `left` is only a part of what the cell has.
    #[inline(always)]
    pub(super) fn leave(&mut self, cell: usize, left: DigitSet) -> Result<(), Conflict> {
        self.candidates[cell] = left;
        self.note_change(cell)
    }

    #[inline(always)]
    fn note_change(&mut self, cell: usize) -> Result<(), Conflict> {
        let left = self.get(cell);
        if left.is_empty() {
            return Err(Conflict::Cell(cell));
        }
        // Whether it is placed cannot be predicted, so there is no branch.
        self.placed[self.placed_count] = cell;
        self.placed_count += usize::from(!left.has_several());
        let watchers = &self.watchers[(2 * cell + usize::from(left.has_several())) * self.awake.len()..];
        for (awake, watchers) in self.awake.iter_mut().zip(watchers) {
            *awake |= watchers;
        }
        Ok(())
    }

    /// Naked singles: the cheapest and commonest deduction, so it is built in and always goes first.
    #[inline]
    pub(super) fn strike_placed_digits(&mut self, peers: &[Vec<usize>]) -> Result<(), Conflict> {
        while let Some(&cell) = self.placed[..self.placed_count].last() {
            self.placed_count -= 1;
            self.strike_all(&peers[cell], self.get(cell))?;
        }
        Ok(())
    }

    /// Takes the next propagator that has a change to look at. Going round in turn lets changes pile up, so that one
    /// run deals with several.
    #[inline]
    pub(super) fn next_awake(&mut self) -> Option<usize> {
        let later = self.awake.get(self.turn / 64).map_or(0, |word| word & u64::MAX << (self.turn % 64));
        let mut words =
            (self.turn / 64 + 1..self.awake.len()).chain(0..self.awake.len()).map(|index| (index, self.awake[index]));
        let (index, word) = if later != 0 { (self.turn / 64, later) } else { words.find(|&(_, word)| word != 0)? };
        self.awake[index] &= !(1 << word.trailing_zeros());
        self.turn = 64 * index + word.trailing_zeros() as usize + 1;
        Some(self.turn - 1)
    }

    /// Keeps the running propagator from being woken by its own changes. It calls this if a second run would find
    /// nothing.
    #[inline]
    pub(super) fn skip_own_changes(&mut self) {
        if let Some(running) = self.turn.checked_sub(1) {
            self.awake[running / 64] &= !(1 << (running % 64));
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.placed_count == 0 && self.awake.iter().all(|&word| word == 0)
    }
}
