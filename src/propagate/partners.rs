//! Pair rules, seen from one cell: the cells that are tied to it keep the digits that go with one of its own.
//!
//! Under a rule such as non-consecutive, one lookup then serves all four neighbours, and mostly shows that there is
//! nothing to strike.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout, StableOrder};
use crate::rule::Rule;

/// Digits are looked up this many at a time.
const CHUNK: usize = 9;

/// For each chunk of digits, and each choice of them: the digits that go with none of those.
type Table = [[DigitSet; 1 << CHUNK]];

pub(super) struct Partners {
    cell: [usize; 1],
    others: Vec<usize>,
    barred: Arc<Table>,
}

impl Partners {
    /// One for each cell and each table by which `rules` tie others to it.
    pub fn all_of<'a>(layout: &Layout, rules: impl Iterator<Item = &'a Rule>) -> Vec<Self> {
        let merged = merged(layout, rules);
        let mut others: HashMap<(usize, &[DigitSet]), Vec<usize>> = HashMap::new();
        for (&[cell, other], allowed) in &merged {
            others.entry((cell, allowed)).or_default().push(other);
        }
        let mut tables = HashMap::new();
        let with_table = |((cell, allowed), others)| {
            let barred = Arc::clone(tables.entry(allowed).or_insert_with(|| table(allowed)));
            Self { cell: [cell], others, barred }
        };
        let mut all: Vec<Self> = others.into_iter().map(with_table).collect();
        all.order_by_key(|partners| (partners.cell, partners.others[0]));
        all
    }

    /// The digits that go with none of `digits`.
    #[inline]
    fn barred_by(&self, digits: DigitSet) -> DigitSet {
        let lookup = |chunk: usize| self.barred[chunk][(digits.bits() as usize >> (CHUNK * chunk)) % (1 << CHUNK)];
        (1..self.barred.len()).fold(lookup(0), |barred, chunk| barred & lookup(chunk))
    }
}

/// For each cell and each other, the digits of the other that go with each of its own. Several rules on the same two
/// cells say more as one.
fn merged<'a>(layout: &Layout, rules: impl Iterator<Item = &'a Rule>) -> BTreeMap<[usize; 2], Vec<DigitSet>> {
    let mut merged: BTreeMap<[usize; 2], Vec<DigitSet>> = BTreeMap::new();
    for (cells, allowed) in rules.flat_map(Rule::pair_from_both_ends) {
        let known = merged.entry(cells).or_insert_with(|| vec![layout.digits(); layout.size()]);
        known.iter_mut().zip(allowed).for_each(|(known, allowed)| *known &= allowed);
    }
    merged
}

fn table(allowed: &[DigitSet]) -> Arc<Table> {
    let of_chunk = |chunk: &[DigitSet]| {
        let mut barred = [DigitSet::up_to(allowed.len()); 1 << CHUNK];
        for (bit, &allowed) in chunk.iter().enumerate() {
            (0..1 << bit).for_each(|lower| barred[1 << bit | lower] = barred[lower] - allowed);
        }
        barred
    };
    allowed.chunks(CHUNK).map(of_chunk).collect()
}

impl Propagator for Partners {
    fn watched(&self) -> &[usize] {
        &self.cell
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let barred = self.barred_by(board.get(self.cell[0]));
        if barred.is_empty() { Ok(()) } else { board.strike_all(&self.others, barred) }
    }
}
