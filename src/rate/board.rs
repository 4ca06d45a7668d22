//! The rater's position, which knows the candidates both by cell and by house, and the moves made on it.

use super::geometry::Geometry;
use crate::model::bits::ones;
use crate::model::{Digit, DigitSet, Mark, Position, Rating, Technique};

/// Candidates of which exactly one is true: those of a cell, or the places for a digit in a house.
///
/// The cells come first in the numbering, under their own indices.
pub type Group = usize;

pub struct Move {
    pub rating: Rating,
    pub technique: Technique,
    pub effect: Effect,
}

#[derive(Clone)]
pub enum Effect {
    Place(Mark),
    Strike(Vec<Mark>),
}

impl Move {
    pub fn place(tenths: u8, technique: Technique, cell: usize, digit: Digit) -> Self {
        Self { rating: Rating::from_tenths(tenths), technique, effect: Effect::Place(Mark { cell, digit }) }
    }

    /// There is no move if there is nothing to strike.
    pub fn strike(tenths: u8, technique: Technique, marks: Vec<Mark>) -> Option<Self> {
        if marks.is_empty() {
            return None;
        }
        Some(Self { rating: Rating::from_tenths(tenths), technique, effect: Effect::Strike(marks) })
    }
}

#[derive(Clone)]
pub struct Board<'g> {
    pub geometry: &'g Geometry,
    /// For each cell; empty once it is filled.
    marks: Vec<DigitSet>,
    /// For each house and digit: its *spots*, the places in the house that have it as a candidate, as bits.
    spots: Vec<u32>,
    /// For each house: the digits not yet placed in it.
    missing: Vec<DigitSet>,
    /// For each cell: its digit, once it is filled.
    filled: Vec<DigitSet>,
    open_cells: usize,
}

impl<'g> Board<'g> {
    pub fn new(geometry: &'g Geometry, position: &Position) -> Self {
        let houses = geometry.layout.houses();
        let placed = position.placed().digits();
        let missing = |house: usize| {
            geometry.layout.digits()
                - geometry.cells_of(house).iter().filter_map(|&cell| placed[cell]).collect::<DigitSet>()
        };
        let mut spots = vec![0; houses.len() * geometry.size];
        for (memberships, digits) in geometry.memberships.iter().zip(position.marks()) {
            for digit in *digits {
                memberships
                    .iter()
                    .for_each(|membership| spots[membership.house * geometry.size + digit.index()] |= membership.bit);
            }
        }
        Self {
            geometry,
            marks: position.marks().to_vec(),
            spots,
            missing: (0..houses.len()).map(missing).collect(),
            filled: placed.iter().map(|digit| DigitSet::from_iter(*digit)).collect(),
            open_cells: placed.iter().filter(|digit| digit.is_none()).count(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.open_cells == 0
    }

    pub fn marks(&self) -> &[DigitSet] {
        &self.marks
    }

    /// The digit of each filled cell, and the candidates of the others.
    pub fn possible(&self) -> Vec<DigitSet> {
        self.marks.iter().zip(&self.filled).map(|(&marks, &filled)| marks | filled).collect()
    }

    /// The places of each digit in a house.
    pub fn spots_in(&self, house: usize) -> &[u32] {
        &self.spots[house * self.geometry.size..][..self.geometry.size]
    }

    pub fn spots(&self, house: usize, digit: Digit) -> u32 {
        self.spots[house * self.geometry.size + digit.index()]
    }

    /// The digits not yet placed in a house, which are as many as its open cells.
    pub fn missing(&self, house: usize) -> DigitSet {
        self.missing[house]
    }

    pub fn group_count(&self) -> usize {
        self.marks.len() + self.spots.len()
    }

    pub fn group(&self, house: usize, digit: Digit) -> Group {
        self.marks.len() + house * self.geometry.size + digit.index()
    }

    /// The house and digit of a group that is not a cell.
    pub fn house_of(&self, group: Group) -> Option<(usize, Digit)> {
        let index = group.checked_sub(self.marks.len())? as u32;
        let size = self.geometry.size as u32;
        Some(((index / size) as usize, Digit::from_index((index % size) as usize)))
    }

    /// What is left of a group: digits of a cell, or places in a house.
    pub fn members(&self, group: Group) -> u32 {
        self.marks.get(group).map_or_else(|| self.spots[group - self.marks.len()], |digits| digits.bits())
    }

    /// The candidates that some members of a group stand for.
    pub fn marks_of(&self, group: Group, members: u32) -> impl Iterator<Item = Mark> + use<'g> {
        let in_house = self.house_of(group).map(|(house, digit)| (self.geometry.cells_of(house), digit));
        ones(members).map(move |member| match in_house {
            Some((cells, digit)) => Mark { cell: cells[member], digit },
            None => Mark { cell: group, digit: Digit::from_index(member) },
        })
    }

    /// Those of `digits` that are candidates in `cells`.
    pub fn marks_in(&self, cells: impl IntoIterator<Item = usize>, digits: DigitSet) -> Vec<Mark> {
        Mark::all_in(&self.marks, cells, digits).collect()
    }

    /// Those of `digits` that are candidates at some places of a house.
    pub fn marks_at(&self, house: usize, places: u32, digits: DigitSet) -> Vec<Mark> {
        let occupied = digits.iter().fold(0, |occupied, digit| occupied | self.spots(house, digit));
        self.marks_in(ones(places & occupied).map(|place| self.geometry.cells_of(house)[place]), digits)
    }

    pub fn play(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(mark) => self.place(*mark),
            Effect::Strike(marks) => marks.iter().for_each(|&mark| self.strike(mark)),
        }
    }

    pub fn strike(&mut self, Mark { cell, digit }: Mark) {
        self.marks[cell] -= digit;
        for membership in &self.geometry.memberships[cell] {
            self.spots[membership.house * self.geometry.size + digit.index()] &= !membership.bit;
        }
    }

    fn place(&mut self, Mark { cell, digit }: Mark) {
        let geometry = self.geometry;
        self.marks[cell].iter().for_each(|digit| self.strike(Mark { cell, digit }));
        for membership in &geometry.memberships[cell] {
            self.missing[membership.house] -= digit;
            for place in ones(self.spots(membership.house, digit)) {
                self.strike(Mark { cell: geometry.cells_of(membership.house)[place], digit });
            }
        }
        geometry.distant_peers[cell].iter().for_each(|&cell| self.strike(Mark { cell, digit }));
        self.filled[cell] = digit.into();
        self.open_cells -= 1;
    }
}
