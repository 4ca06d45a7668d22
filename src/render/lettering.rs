//! Where digits and candidates stand in a cell, and how large they are.

use super::scene::{Point, centre};
use crate::model::look::Look;
use crate::model::{Candidate, Digit, Layout};

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    size: usize,
    /// Their sums need room.
    has_cages: bool,
}

impl Lettering {
    pub fn new(layout: &Layout) -> Self {
        let has_cages = layout.leaves().any(|constraint| {
            matches!(constraint.describe().look, Look::Cage { .. } | Look::Cages { .. } | Look::NumberedLine { .. })
        });
        Self { size: layout.size(), has_cages }
    }

    pub fn digit_size(self, symbol: &str) -> f32 {
        match (symbol.chars().count(), self.has_cages) {
            (2.., _) => 0.56,
            (_, true) => 0.6,
            (_, false) => 0.68,
        }
    }

    pub fn candidate_size(self) -> f32 {
        0.85 * self.pitch()
    }

    /// The distance between two candidates.
    pub fn pitch(self) -> f32 {
        (if self.has_cages { 0.63 } else { 0.88 }) / self.across().max(3) as f32
    }

    /// From the middle of the cell.
    pub fn offset(self, digit: Digit) -> Point {
        let (across, below_sums) = (self.across(), if self.has_cages { 0.08 } else { 0.0 });
        let offset = |place: usize, places: usize| self.pitch() * (place as f32 - (places - 1) as f32 / 2.0);
        [
            offset(digit.index() % across, across),
            below_sums + offset(digit.index() / across, self.size.div_ceil(across)),
        ]
    }

    pub fn spot(self, Candidate { cell, digit }: Candidate) -> Point {
        let ([x, y], [right, down]) = (centre(cell), self.offset(digit));
        [x + right, y + down]
    }

    /// How many candidates stand in a row.
    fn across(self) -> usize {
        (self.size - 1).isqrt() + 1
    }
}
