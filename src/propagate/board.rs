//! The candidates of every cell, and the changes that are still to be followed up.

use super::paths::Paths;
use crate::model::{Digit, DigitSet, Layout, MOST_CELLS};

/// Tables by cell have this length and are indexed by the remainder, so the hottest loops check no bounds.
const SLOTS: usize = (MOST_CELLS + 1).next_power_of_two();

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

/// A bit for each of 64 propagators.
struct Sleepers {
    /// Those that have a change to look at.
    awake: u64,
    /// For each cell: those that its placement wakes, and those that any other change does.
    watchers: Vec<[u64; 2]>,
}

pub(crate) struct Board {
    cells: usize,
    /// The slots beyond the cells are empty.
    candidates: [DigitSet; SLOTS],
    /// For each cell, those that lose its digit as soon as it is placed.
    peers: Vec<Vec<usize>>,
    has_peers: [bool; SLOTS],
    /// Its first `placed_count` cells are down to one digit, which their peers have yet to lose.
    placed: [u16; SLOTS],
    placed_count: usize,
    sleepers: Vec<Sleepers>,
    /// The propagator after the one that ran last.
    turn: usize,
    /// Room to work in, which all automata share.
    pub(super) paths: Paths,
}

impl Board {
    /// A board on which a change has no consequences.
    pub(super) fn plain(layout: &Layout) -> Self {
        Self::new(layout, &[], Vec::new())
    }

    /// `watched` lists the cells of each propagator.
    pub(super) fn new(layout: &Layout, watched: &[(&[usize], Wake)], peers: Vec<Vec<usize>>) -> Self {
        let cells = layout.cells().len();
        let sleepers = |watched: &[(&[usize], Wake)]| {
            let mut watchers = vec![[0; 2]; cells];
            for (bit, &(cells, wake)) in watched.iter().enumerate() {
                for &cell in cells {
                    watchers[cell][0] |= 1 << bit;
                    watchers[cell][1] |= u64::from(wake == Wake::OnChange) << bit;
                }
            }
            Sleepers { awake: 0, watchers }
        };
        Self {
            cells,
            candidates: std::array::from_fn(|cell| if cell < cells { layout.digits() } else { DigitSet::EMPTY }),
            has_peers: std::array::from_fn(|cell| peers.get(cell).is_some_and(|peers| !peers.is_empty())),
            peers,
            placed: [0; _],
            placed_count: 0,
            sleepers: watched.chunks(64).map(sleepers).collect(),
            turn: 0,
            paths: Paths::default(),
        }
    }

    #[inline]
    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates[..self.cells]
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> DigitSet {
        self.candidates[cell % SLOTS]
    }

    /// The digits that any of `cells` can take.
    #[inline(always)]
    pub fn union(&self, cells: &[usize]) -> DigitSet {
        cells.iter().map(|&cell| self.get(cell)).collect()
    }

    /// Starts afresh from candidates that have not been propagated.
    pub fn load(&mut self, candidates: &[DigitSet]) -> Result<(), Conflict> {
        self.restore(candidates);
        (0..self.cells).try_for_each(|cell| self.note_change(cell, candidates[cell]))
    }

    /// Goes back to candidates that were settled.
    pub fn restore(&mut self, candidates: &[DigitSet]) {
        self.candidates[..self.cells].copy_from_slice(candidates);
        self.placed_count = 0;
        self.sleepers.iter_mut().for_each(|sleepers| sleepers.awake = 0);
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
        self.leave(cell, self.get(cell) - digits)
    }

    /// Takes `digits` out of each of `cells`.
    #[inline(always)]
    pub fn strike_all(&mut self, cells: &[usize], digits: DigitSet) -> Result<(), Conflict> {
        // Few cells have the digits, and which ones cannot be predicted, so they are first found without a branch.
        for chunk in cells.chunks(64) {
            let has_any = |cell: usize| u64::from(!(self.get(cell) & digits).is_empty());
            let mut hits = chunk.iter().rfold(0, |hits, &cell| 2 * hits + has_any(cell));
            while hits != 0 {
                let cell = chunk[hits.trailing_zeros() as usize];
                self.leave(cell, self.get(cell) - digits)?;
                hits &= hits - 1;
            }
        }
        Ok(())
    }

    /// Like [`Board::keep`], for a caller who knows that `left` is only a part of what the cell has.
    #[inline(always)]
    pub(super) fn leave(&mut self, cell: usize, left: DigitSet) -> Result<(), Conflict> {
        self.candidates[cell % SLOTS] = left;
        self.note_change(cell, left)
    }

    #[inline(always)]
    fn note_change(&mut self, cell: usize, left: DigitSet) -> Result<(), Conflict> {
        if left.is_empty() {
            return Err(Conflict::Cell(cell));
        }
        // Whether it is placed cannot be predicted, so there is no branch.
        self.placed[self.placed_count % SLOTS] = cell as u16;
        self.placed_count += usize::from(!left.has_several() & self.has_peers[cell % SLOTS]);
        for sleepers in &mut self.sleepers {
            sleepers.awake |= sleepers.watchers[cell][usize::from(left.has_several())];
        }
        Ok(())
    }

    /// Naked singles: the cheapest and commonest deduction, so it is built in and always goes first.
    #[inline]
    pub(super) fn strike_placed_digits(&mut self) -> Result<(), Conflict> {
        if self.placed_count == 0 {
            return Ok(());
        }
        let peers = std::mem::take(&mut self.peers);
        let mut result = Ok(());
        while self.placed_count > 0 && result.is_ok() {
            self.placed_count -= 1;
            let cell = usize::from(self.placed[self.placed_count % SLOTS]);
            result = self.strike_all(&peers[cell], self.get(cell));
        }
        self.peers = peers;
        result
    }

    /// Takes the next propagator that has a change to look at. Going round in turn lets changes pile up, so that one
    /// run deals with several.
    #[inline]
    pub(super) fn next_awake(&mut self) -> Option<usize> {
        let (mut index, words) = (self.turn / 64, self.sleepers.len());
        let mut awake = self.sleepers.get(index).map_or(0, |sleepers| sleepers.awake & u64::MAX << (self.turn % 64));
        for _ in 0..words {
            if awake != 0 {
                break;
            }
            index = if index + 1 < words { index + 1 } else { 0 };
            awake = self.sleepers[index].awake;
        }
        if awake == 0 {
            return None;
        }
        self.sleepers[index].awake &= !(1 << awake.trailing_zeros());
        let propagator = 64 * index + awake.trailing_zeros() as usize;
        self.turn = propagator + 1;
        Some(propagator)
    }

    /// Keeps the running propagator from being woken by its own changes. It calls this if a second run would find
    /// little or nothing.
    #[inline]
    pub(super) fn skip_own_changes(&mut self) {
        if let Some(running) = self.turn.checked_sub(1) {
            self.sleepers[running / 64].awake &= !(1 << (running % 64));
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.placed_count == 0 && self.sleepers.iter().all(|sleepers| sleepers.awake == 0)
    }
}
