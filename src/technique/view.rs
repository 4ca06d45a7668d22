//! A position, with the questions that finders ask of it.

use std::cell::OnceCell;

use crate::model::bits::{choices, ones};
use crate::model::{CellSet, Digit, DigitSet, HouseKind, Layout, Mark, PeerSets, Position};
use crate::propagate::Reasoning;

pub(super) struct View<'a> {
    pub layout: &'a Layout,
    /// The candidates of each cell.
    pub marks: &'a [DigitSet],
    /// How much is deduced from constraints.
    pub reasoning: Reasoning,
    /// For each digit.
    holders: OnceCell<Vec<CellSet>>,
}

/// The only two places for a digit in a house, so that one of them holds it.
#[derive(Clone, Copy)]
pub(super) struct Conjugates {
    pub house: usize,
    pub cells: [usize; 2],
}

impl<'a> View<'a> {
    pub fn new(position: &'a Position, reasoning: Reasoning) -> Self {
        Self { layout: position.layout(), marks: position.marks(), reasoning, holders: OnceCell::new() }
    }

    pub fn peer_sets(&self) -> &'a PeerSets {
        self.layout.peer_sets()
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peer_sets().peers[a].contains(b)
    }

    pub fn houses(&self) -> std::ops::Range<usize> {
        0..self.layout.houses().len()
    }

    pub fn kind(&self, house: usize) -> HouseKind {
        self.layout.houses()[house].kind()
    }

    pub fn is_region(&self, house: usize) -> bool {
        matches!(self.kind(house), HouseKind::Box | HouseKind::Region)
    }

    /// The houses that hold both cells.
    pub fn shared_houses(&self, [a, b]: [usize; 2]) -> impl Iterator<Item = usize> {
        self.layout.houses_of(a).iter().copied().filter(move |&house| self.peer_sets().houses[house].contains(b))
    }

    /// The cells at some places of a house.
    pub fn cells_at(&self, house: usize, places: u32) -> CellSet {
        let cells = self.layout.houses()[house].indices();
        ones(places).filter_map(|place| cells.get(place).copied()).collect()
    }

    /// The candidates at each place of a house, as bits.
    pub fn digits_by_place(&self, house: usize) -> Vec<u32> {
        self.layout.houses()[house].indices().iter().map(|&cell| self.marks[cell].bits()).collect()
    }

    /// The places of a house that have a candidate, as bits.
    pub fn places(&self, house: usize, digit: Digit) -> u32 {
        let cells = self.layout.houses()[house].indices().iter();
        cells.rfold(0, |places, &cell| places << 1 | u32::from(self.marks[cell].contains(digit)))
    }

    /// The cells that have a candidate.
    pub fn holders(&self, digit: Digit) -> CellSet {
        let of = |digit: Digit| (0..self.marks.len()).filter(|&cell| self.marks[cell].contains(digit)).collect();
        self.holders.get_or_init(|| self.layout.digits().iter().map(of).collect())[digit.index()]
    }

    pub fn holders_in(&self, house: usize, digit: Digit) -> CellSet {
        self.holders(digit) & self.peer_sets().houses[house]
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.marks[cell]).collect()
    }

    /// The cells with exactly two candidates.
    pub fn bivalue_cells(&self) -> CellSet {
        (0..self.marks.len()).filter(|&cell| self.marks[cell].is_pair()).collect()
    }

    pub fn conjugates(&self, digit: Digit) -> Vec<Conjugates> {
        let in_house = |house: usize| {
            let mut cells = self.holders_in(house, digit).iter();
            Some(Conjugates { house, cells: [cells.next()?, cells.next()?] }).filter(|_| cells.next().is_none())
        };
        self.houses().filter_map(in_house).collect()
    }

    /// Those of `digits` that are candidates in `cells`.
    pub fn marks_in(&self, cells: CellSet, digits: impl Into<DigitSet>) -> Vec<Mark> {
        Mark::all_in(self.marks, cells.iter(), digits.into()).collect()
    }

    /// What is false if one of `cells` holds `digit`.
    pub fn rivals(&self, cells: CellSet, digit: Digit) -> Vec<Mark> {
        self.marks_in(self.peer_sets().seeing_all(cells.iter()), digit)
    }

    /// The choices of open cells from a house that lie `within` a set, the smallest first.
    pub fn subsets(&self, house: usize, within: CellSet) -> impl Iterator<Item = CellSet> {
        let is_usable = |&cell: &usize| within.contains(cell) && self.marks[cell].has_several();
        let cells = self.layout.houses()[house].indices().iter();
        let usable = cells.rfold(0, |places, cell| places << 1 | u32::from(is_usable(cell)));
        (1..=self.largest_set())
            .flat_map(move |size| choices(usable, size))
            .map(move |places| self.cells_at(house, places))
    }

    /// How many cells of a house are tried together, where every choice of them has to be.
    pub fn largest_set(&self) -> usize {
        if self.layout.size() <= 9 { 8 } else { 3 }
    }
}
