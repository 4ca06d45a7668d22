//! Locked candidates under a rule on the whole grid: a candidate goes if it clashes with every place that a house has
//! for some digit. The clash may be a knight's move, a diagonal, or a neighbour that would be consecutive.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x32};

use super::board::{Board, Conflict};
use crate::kernel::Level;
use crate::model::{Constraint, Digit, Layout};
use crate::rule::Rule;

/// A set of cells. Larger grids go without pointing.
type Cells = u128;
const MOST_CELLS: usize = Cells::BITS as usize;

/// A set of cells for each digit, of which a grid so small has fewer than 16.
type ByDigit = [Cells; 16];

/// Where one digit clashes with an `other`, or with itself.
struct Clashes {
    other: Digit,
    /// For each cell that might hold the one digit: the cells that then cannot hold the other.
    cells: [Cells; MOST_CELLS],
}

pub(super) struct Pointing {
    level: Level,
    houses: Vec<Cells>,
    /// For each digit.
    clashes: Vec<Vec<Clashes>>,
}

impl Pointing {
    /// `None` unless the layout is small and has a rule on the whole grid.
    pub fn of(layout: &Layout, rules: &[Rule]) -> Option<Self> {
        let has_global_rule = !layout.variants().is_empty() || layout.constraints().iter().any(Constraint::is_global);
        if !has_global_rule || layout.cells().len() > MOST_CELLS || layout.houses().len() > u64::BITS as usize {
            return None;
        }
        let clashes =
            |digit: Digit| layout.digits().iter().filter_map(move |other| Clashes::of(layout, rules, digit, other));
        Some(Self {
            level: Level::new(),
            houses: layout.houses().iter().map(|house| set_of(house.indices())).collect(),
            clashes: layout.digits().iter().map(|digit| clashes(digit).collect()).collect(),
        })
    }

    /// Placed digits must have left their peers.
    pub fn propagate(&self, board: &mut Board) -> Result<(), Conflict> {
        let struck = dispatch!(self.level, simd => self.struck(&self.open_places(simd, board)));
        for (digit, mut cells) in struck.into_iter().enumerate().take(self.clashes.len()) {
            while cells != 0 {
                board.strike(cells.trailing_zeros() as usize, Digit::from_index(digit).into())?;
                cells &= cells - 1;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn open_places<S: Simd>(&self, simd: S, board: &Board) -> ByDigit {
        let mut places = ByDigit::default();
        for first in (0..board.candidates().len()).step_by(32) {
            let open = u16x32::from_fn(simd, |lane| board.get(first + lane).if_several().bits() as u16);
            for (digit, places) in places.iter_mut().enumerate().take(self.clashes.len()) {
                *places |= Cells::from((open & (1 << digit)).simd_ne(0).to_bitmask()) << first;
            }
        }
        places
    }

    /// More than three places seldom have a clash in common, so they are not looked at.
    #[inline(always)]
    fn struck(&self, places: &ByDigit) -> ByDigit {
        let mut struck = ByDigit::default();
        for (&own_places, clashes) in places.iter().zip(&self.clashes) {
            // Which houses have few places cannot be predicted, so they are first found without a branch.
            let has_few = |house: Cells| u64::from((2..=3).contains(&(own_places & house).count_ones()));
            let mut houses = self.houses.iter().rfold(0, |houses, &house| 2 * houses + has_few(house));
            while houses != 0 {
                let few = own_places & self.houses[houses.trailing_zeros() as usize];
                let [first, second, last] = [few.trailing_zeros(), (few & (few - 1)).trailing_zeros(), few.ilog2()];
                for Clashes { other, cells } in clashes {
                    let of = |place: u32| cells[place as usize % MOST_CELLS];
                    struck[other.index()] |= of(first) & of(second) & of(last) & places[other.index()];
                }
                houses &= houses - 1;
            }
        }
        struck
    }
}

impl Clashes {
    /// `None` if the two digits clash in too few cells to be worth a look.
    fn of(layout: &Layout, rules: &[Rule], digit: Digit, other: Digit) -> Option<Self> {
        let count = layout.cells().len();
        let mut cells = [0; MOST_CELLS];
        for rule in rules {
            if let Rule::Pair { cells: [first, second], ref allowed } = *rule {
                cells[first] |= Cells::from(!allowed[digit.index()].contains(other)) << second;
                cells[second] |= Cells::from(!allowed[other.index()].contains(digit)) << first;
            }
        }
        if other != digit && 2 * cells.iter().filter(|&&clashing| clashing != 0).count() <= count {
            return None;
        }
        for (cell, clashing) in cells.iter_mut().enumerate().take(count) {
            *clashing |= if other == digit { set_of(layout.peers(cell)) } else { 1 << cell };
        }
        Some(Self { other, cells })
    }
}

fn set_of(cells: &[usize]) -> Cells {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
}
