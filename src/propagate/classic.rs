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
        let marks = marks_of(board.candidates()[..CELLS].iter().copied());
        // The changes on the way to a conflict are made too, since the search blames every cell that was placed there.
        let is_sound = kernel::narrow(
            self.level,
            &marks,
            #[inline(always)]
            |cell, left| _ = board.leave(cell, DigitSet::from_bits(left.into())),
        );
        board.skip_own_changes();
        // The sweeps cannot tell where they failed, and under constraints the search does not ask.
        if is_sound { Ok(()) } else { Err(Conflict::Cell(0)) }
    }

    fn propagate_thoroughly(&self, board: &mut Board) -> Result<(), Conflict> {
        Layout::classic().houses().iter().try_for_each(|house| matching::keep_matchable(house.indices(), board))
    }
}
