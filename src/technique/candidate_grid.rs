//! The candidates of a position, with the questions that finders ask about them.
//!
//! Cells and houses are indices here. A *place* is a cell's index within its house.

use std::cell::OnceCell;

use crate::model::bits::{choices, ones};
use crate::model::{Candidate, CellSet, Digit, DigitSet, HouseKind, Layout, Mark, PeerSets, Position, Puzzle};

pub(super) struct CandidateGrid<'a> {
    pub position: &'a Position,
    pub layout: &'a Layout,
    /// The candidates of each cell. A filled cell has none.
    pub marks: &'a [DigitSet],
    /// What the position has come from, where that is known. Arguments from uniqueness ask it what was given.
    pub puzzle: Option<&'a Puzzle>,
    /// For each digit, the cells that have it as a candidate. Singles do without, so it is made on first use.
    cells_by_digit: OnceCell<Vec<CellSet>>,
}

/// The only two cells of a house that can hold some digit, so that one of them does.
#[derive(Clone, Copy)]
pub(super) struct ConjugatePair {
    pub house: usize,
    pub cells: [usize; 2],
}

impl<'a> CandidateGrid<'a> {
    pub fn new(position: &'a Position, puzzle: Option<&'a Puzzle>) -> Self {
        Self { position, layout: position.layout(), marks: position.marks(), puzzle, cells_by_digit: OnceCell::new() }
    }

    pub fn peer_sets(&self) -> &'a PeerSets {
        self.layout.peer_sets()
    }

    /// The cells that a cell sees.
    pub fn peers(&self, cell: usize) -> CellSet {
        self.peer_sets().peers[cell]
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.marks.len()
    }

    pub fn houses(&self) -> std::ops::Range<usize> {
        0..self.layout.houses().len()
    }

    /// The boxes, or the regions of a jigsaw.
    pub fn regions(&self) -> impl Iterator<Item = usize> {
        self.houses().filter(|&house| self.is_region(house))
    }

    pub fn kind(&self, house: usize) -> HouseKind {
        self.layout.houses()[house].kind()
    }

    pub fn is_region(&self, house: usize) -> bool {
        matches!(self.kind(house), HouseKind::Box | HouseKind::Region)
    }

    pub fn cells_of(&self, house: usize) -> CellSet {
        self.peer_sets().houses[house]
    }

    /// The houses that hold both cells.
    pub fn shared_houses(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        self.layout.houses_of(a).iter().copied().filter(move |&house| self.cells_of(house).contains(b))
    }

    /// The cells at some places of a house, which are given as bits.
    pub fn cells_at(&self, house: usize, places: u32) -> CellSet {
        let cells = self.layout.houses()[house].indices();
        ones(places).filter_map(|place| cells.get(place).copied()).collect()
    }

    /// The candidates at each place of a house, as bits.
    pub fn digit_bits_by_place(&self, house: usize) -> Vec<u32> {
        self.layout.houses()[house].indices().iter().map(|&cell| self.marks[cell].bits()).collect()
    }

    /// The places of a house that have a digit as a candidate, as bits.
    pub fn place_bits(&self, house: usize, digit: Digit) -> u32 {
        self.place_bits_where(house, |cell| self.marks[cell].contains(digit))
    }

    fn place_bits_where(&self, house: usize, is_wanted: impl Fn(usize) -> bool) -> u32 {
        let mut places = 0;
        for (place, &cell) in self.layout.houses()[house].indices().iter().enumerate() {
            places |= u32::from(is_wanted(cell)) << place;
        }
        places
    }

    /// The cells that have a digit as a candidate.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        let cells_with = |digit: Digit| self.cells().filter(|&cell| self.marks[cell].contains(digit)).collect();
        self.cells_by_digit.get_or_init(|| self.layout.digits().iter().map(cells_with).collect())[digit.index()]
    }

    /// The cells of a house that have a digit as a candidate.
    pub fn places_in(&self, house: usize, digit: Digit) -> CellSet {
        self.cells_with(digit) & self.cells_of(house)
    }

    /// The candidates that some cells have between them.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.marks[cell]).collect()
    }

    /// The cells with exactly two candidates.
    pub fn bivalue_cells(&self) -> CellSet {
        self.cells().filter(|&cell| self.marks[cell].is_pair()).collect()
    }

    pub fn conjugate_pairs(&self, digit: Digit) -> Vec<ConjugatePair> {
        let mut pairs = Vec::new();
        for house in self.houses() {
            let mut cells = self.places_in(house, digit).iter();
            if let (Some(first), Some(second), None) = (cells.next(), cells.next(), cells.next()) {
                pairs.push(ConjugatePair { house, cells: [first, second] });
            }
        }
        pairs
    }

    /// Those of `digits` that are candidates in `cells`, as a step strikes them.
    pub fn marks_in(&self, cells: CellSet, digits: impl Into<DigitSet>) -> Vec<Mark> {
        Mark::all_in(self.marks, cells.iter(), digits.into()).collect()
    }

    /// Those of `digits` that are candidates in `cells`, as a pattern holds them.
    pub fn candidates(&self, cells: CellSet, digits: impl Into<DigitSet>) -> Vec<Candidate> {
        Mark::all_in(self.marks, cells.iter(), digits.into()).map(|mark| self.layout.candidate(mark)).collect()
    }

    pub fn all_candidates(&self, cells: CellSet) -> Vec<Candidate> {
        self.candidates(cells, self.layout.digits())
    }

    /// The candidates for `digit` that see all of `cells`. They are false if one of those cells holds the digit.
    pub fn marks_seeing_all(&self, cells: CellSet, digit: Digit) -> Vec<Mark> {
        self.marks_in(self.peer_sets().seeing_all(cells.iter()), digit)
    }

    /// Each choice of cells that lie in a house and `within` a set, and have several candidates. Small ones come first.
    pub fn subsets(&self, house: usize, within: CellSet) -> impl Iterator<Item = CellSet> {
        let usable = self.place_bits_where(house, |cell| within.contains(cell) && self.marks[cell].has_several());
        (1..=self.largest_set())
            .flat_map(move |size| choices(usable, size))
            .map(move |places| self.cells_at(house, places))
    }

    /// The most cells in a set, for finders that try every set of a house. Above 9x9, larger sets are too many.
    pub fn largest_set(&self) -> usize {
        if self.layout.size() <= 9 { 8 } else { 3 }
    }
}
