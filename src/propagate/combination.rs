//! Cells that differ, and together hold one of some sets of digits: a killer cage, a renban line.
//!
//! The sets that are still possible are found as bits, by table. Their union bounds the cells, and a digit that they
//! all have is *required*: it goes in its only place, or leaves the cells that see all its places.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Digit, DigitSet, Layout};

/// Digits are looked up this many at a time.
const CHUNK: usize = 5;

pub(super) struct Combination {
    cells: Vec<usize>,
    digits: DigitSet,
    /// For each chunk of digits, and each choice of them: a bit for each set that has one of those.
    meeting: Vec<[u64; 1 << CHUNK]>,
    /// For each digit: a bit for each set that has it.
    having: Vec<u64>,
    /// The cells outside that see at least two inside, up to 64 of them.
    outside_peers: Vec<usize>,
    /// For each cell: a bit for each of the `outside_peers` that sees it.
    seen_by: Vec<u64>,
}

impl Combination {
    pub fn new(layout: &Layout, cells: Vec<usize>, sets: &[DigitSet]) -> Self {
        let having = |digit: Digit| sets.iter().rfold(0, |having, set| having << 1 | u64::from(set.contains(digit)));
        let having: Vec<u64> = layout.digits().iter().map(having).collect();
        let table = |chunk: &[u64]| {
            let mut table = [0; 1 << CHUNK];
            for (bit, having) in chunk.iter().enumerate() {
                (0..1 << bit).for_each(|lower| table[1 << bit | lower] = table[lower] | having);
            }
            table
        };
        let sees = |outside_peer: usize, cell: usize| layout.peer_sets().peers[cell].contains(outside_peer);
        let mut outside_peers: Vec<usize> = cells.iter().flat_map(|&cell| layout.peers(cell)).copied().collect();
        outside_peers.sort_unstable();
        let repeated = outside_peers.chunk_by(usize::eq).filter(|run| run.len() > 1).map(|run| run[0]);
        let outside_peers: Vec<usize> =
            repeated.filter(|outside_peer| !cells.contains(outside_peer)).take(64).collect();
        let seen_by = |&cell: &usize| {
            outside_peers.iter().rfold(0, |bits, &outside_peer| bits << 1 | u64::from(sees(outside_peer, cell)))
        };
        let seen_by = cells.iter().map(seen_by).collect();
        let meeting = having.chunks(CHUNK).map(table).collect();
        Self { cells, digits: layout.digits(), meeting, having, outside_peers, seen_by }
    }

    /// The sets that have one of these digits.
    #[inline]
    fn meeting(&self, digits: DigitSet) -> u64 {
        let lookup =
            |chunk: usize, table: &[u64; 1 << CHUNK]| table[(digits.bits() as usize >> (CHUNK * chunk)) % (1 << CHUNK)];
        match &self.meeting[..] {
            [low, high] => lookup(0, low) | lookup(1, high),
            tables => tables.iter().enumerate().fold(0, |sets, (chunk, table)| sets | lookup(chunk, table)),
        }
    }
}

impl Propagator for Combination {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    #[inline(always)]
    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        // A set is still possible if it has a candidate of every cell, and no digit that all the cells lack.
        let mut possible_sets = u64::MAX;
        let [mut once, mut twice, mut in_open_cells] = [DigitSet::EMPTY; 3];
        for &cell in &self.cells {
            let candidates = board.get(cell);
            possible_sets &= self.meeting(candidates);
            twice |= once & candidates;
            once |= candidates;
            in_open_cells |= candidates.if_several();
        }
        possible_sets &= !self.meeting(self.digits - once);
        if possible_sets == 0 {
            return Err(Conflict::Cell(self.cells[0]));
        }
        let (mut possible, mut required) = (0, 0);
        for &having in self.having.iter().rev() {
            possible = possible << 1 | u32::from(possible_sets & having != 0);
            required = required << 1 | u32::from(possible_sets & !having == 0);
        }
        let possible = DigitSet::from_bits(possible);
        let required = DigitSet::from_bits(required) & in_open_cells;
        let hidden = required - twice;
        if !((once - possible) | hidden).is_empty() {
            for &cell in &self.cells {
                // A second hidden digit in this cell is left without a place, which the next run finds.
                board.keep(cell, (board.get(cell) & hidden).first().map_or(possible, DigitSet::from))?;
            }
        }
        for digit in required & twice {
            let mut seeing_all = u64::MAX;
            let mut has_place = false;
            for (&cell, &seen_by) in self.cells.iter().zip(&self.seen_by) {
                let is_place = board.get(cell).contains(digit);
                seeing_all &= std::hint::select_unpredictable(is_place, seen_by, u64::MAX);
                has_place |= is_place;
            }
            while has_place && seeing_all != 0 {
                board.strike(self.outside_peers[seeing_all.trailing_zeros() as usize], digit.into())?;
                seeing_all &= seeing_all - 1;
            }
        }
        Ok(())
    }
}
