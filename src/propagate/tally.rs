//! How often each digit stands in a group of cells: counting circles, look-and-say, groups with the same digits.
//!
//! A digit stands at least as often as it is placed, and at most once in each row, column or box that has room for it.
//! The counts of all digits must also add up to the number of cells.

use std::collections::BTreeMap;

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Digit, DigitSet, HouseKind, Layout};
use crate::rule::Counts;

const DIGITS: usize = Digit::MAX as usize;

/// The cells of a group, in parts that each lie in one house.
type Partition = Vec<Vec<usize>>;

struct Group {
    cells: Vec<usize>,
    partitions: [Partition; 3],
    /// Set by [`Group::look`], for each digit: how often it is placed, and how many parts have room for it.
    placed: [u32; DIGITS],
    rooms: [[u32; DIGITS]; 3],
}

pub(super) struct Tally {
    cells: Vec<usize>,
    groups: Vec<Group>,
    counts: Vec<Counts>,
}

impl Tally {
    pub fn new(layout: &Layout, groups: &[Vec<usize>], counts: &[Counts]) -> Self {
        let group = |cells: &Vec<usize>| Group {
            cells: cells.clone(),
            partitions: [&[HouseKind::Row][..], &[HouseKind::Column], &[HouseKind::Box, HouseKind::Region]]
                .map(|kinds| partition(layout, cells, kinds)),
            placed: [0; _],
            rooms: [[0; _]; _],
        };
        Self { cells: groups.concat(), groups: groups.iter().map(group).collect(), counts: counts.to_vec() }
    }
}

fn partition(layout: &Layout, cells: &[usize], kinds: &[HouseKind]) -> Partition {
    let mut parts: BTreeMap<Result<usize, usize>, Vec<usize>> = BTreeMap::new();
    for &cell in cells {
        let house = layout.houses_of(cell).iter().find(|&&house| kinds.contains(&layout.houses()[house].kind()));
        parts.entry(house.copied().ok_or(cell)).or_default().push(cell);
    }
    parts.into_values().collect()
}

impl Propagator for Tally {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let counts = &mut [0; DIGITS][..self.counts.len()];
        counts.copy_from_slice(&self.counts);
        for group in &mut self.groups {
            group.look(board);
            for (digit, counts) in counts.iter_mut().enumerate() {
                let most = group.rooms.iter().map(|rooms| rooms[digit]).min().unwrap_or(0);
                *counts &= Counts::MAX.unbounded_shl(group.placed[digit]) & !Counts::MAX.unbounded_shl(most + 1);
            }
        }
        keep_those_adding_to(counts, self.groups[0].cells.len());
        if counts.contains(&0) {
            return Err(Conflict::Cell(self.cells[0]));
        }
        self.groups.iter().try_for_each(|group| group.narrow(counts, board))
    }
}

impl Group {
    fn look(&mut self, board: &Board) {
        (self.placed, self.rooms) = ([0; _], [[0; _]; _]);
        self.cells
            .iter()
            .filter_map(|&cell| board.get(cell).single())
            .for_each(|digit| self.placed[digit.index()] += 1);
        for (partition, rooms) in self.partitions.iter().zip(&mut self.rooms) {
            partition.iter().flat_map(|part| board.union(part)).for_each(|digit| rooms[digit.index()] += 1);
        }
    }

    fn narrow(&self, counts: &[Counts], board: &mut Board) -> Result<(), Conflict> {
        let digits_where = |test: &dyn Fn(usize) -> bool| -> DigitSet {
            (0..counts.len()).filter(|&digit| test(digit)).map(Digit::from_index).collect()
        };
        let used_up = digits_where(&|digit| counts[digit].ilog2() == self.placed[digit]);
        for &cell in &self.cells {
            board.strike(cell, board.get(cell).if_several() & used_up)?;
        }
        for (partition, rooms) in self.partitions.iter().zip(&self.rooms) {
            let needs_every_room = digits_where(&|digit| counts[digit].trailing_zeros() == rooms[digit].max(1));
            for part in partition.iter().filter(|_| !needs_every_room.is_empty()) {
                for digit in needs_every_room {
                    let mut places = part.iter().filter(|&&cell| board.get(cell).contains(digit));
                    if let (Some(&only), None) = (places.next(), places.next()) {
                        board.keep(only, digit.into())?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Keeps each count that some counts of the other digits bring to `total`. Totals are the bits of a word, so a larger
/// group goes without this.
fn keep_those_adding_to(counts: &mut [Counts], total: usize) {
    let Some(mut wanted) = 1_u128.checked_shl(total as u32) else { return };
    let each = |counts: Counts| {
        std::iter::successors(Some(counts), |rest| Some(rest & rest.wrapping_sub(1)))
            .take_while(|&rest| rest != 0)
            .map(Counts::trailing_zeros)
    };
    // For each digit, what those before it can add up to.
    let mut before = [1_u128; DIGITS];
    for digit in 1..counts.len() {
        before[digit] = each(counts[digit - 1]).fold(0, |totals, count| totals | before[digit - 1] << count);
    }
    for (counts, before) in counts.iter_mut().zip(before).rev() {
        *counts = each(*counts).filter(|count| wanted >> count & before != 0).fold(0, |kept, count| kept | 1 << count);
        wanted = each(*counts).fold(0, |totals, count| totals | wanted >> count);
    }
}
