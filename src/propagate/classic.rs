//! The rows, columns and boxes of a 9x9 grid all at once, by the kernel's sweeps.
//!
//! These take less time than singles found house by house, and also find the locked candidates.

use super::board::{Board, Conflict};
use super::matching;
use super::propagator::Propagator;
use crate::classic::CELLS;
use crate::kernel::{self, Level, marks_of};
use crate::model::{DigitSet, House, Layout};

pub(super) struct ClassicHouses {
    level: Level,
    cells: [usize; CELLS],
}

impl ClassicHouses {
    /// `None` unless the layout has them all.
    pub fn of(layout: &Layout) -> Option<Self> {
        let included = layout.houses().iter().filter(|house| Self::includes(house)).count();
        if layout.cells().len() != CELLS || included != Layout::classic().houses().len() {
            return None;
        }
        Some(Self { level: Level::new(), cells: std::array::from_fn(|cell| cell) })
    }

    pub fn includes(house: &House) -> bool {
        Layout::classic().houses().iter().any(|own| own.kind() == house.kind() && own.indices() == house.indices())
    }
}

impl Propagator for ClassicHouses {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let mut result = Ok(());
        let marks = marks_of(board.candidates()[..CELLS].iter().copied());
        // It goes on past a conflict, since the search blames every cell that was placed on the way there.
        kernel::narrow(
            self.level,
            &marks,
            #[inline(always)]
            |cell, left| {
                result = board.leave(cell, DigitSet::from_bits(left.into())).and(result);
            },
        );
        board.skip_own_changes();
        result
    }

    fn propagate_thoroughly(&self, board: &mut Board) -> Result<(), Conflict> {
        Layout::classic().houses().iter().try_for_each(|house| matching::keep_matchable(house.indices(), board))
    }
}
