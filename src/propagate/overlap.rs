//! Locked candidates: a digit that one house confines to its overlap with another leaves the rest of that other.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Digit, DigitSet, Layout};

/// One way to cut a house into overlaps that share no cell. A box is cut once by the rows and once by the columns, and
/// so has two of these.
pub(super) struct LockedCandidates {
    house: Vec<usize>,
    overlaps: Vec<Overlap>,
    /// The cells of the house that are in none of the overlaps.
    remainder: Vec<usize>,
}

/// Two or more cells that a house shares with another.
struct Overlap {
    shared: Vec<usize>,
    /// The other house's further cells.
    beyond: Vec<usize>,
}

impl LockedCandidates {
    /// Enough cuts of one house that each of its overlaps is in one of them.
    pub fn all_of(layout: &Layout, number: usize) -> Vec<Self> {
        let house = layout.houses()[number].indices();
        let mut shared_with = vec![0; layout.houses().len()];
        for &other in house.iter().flat_map(|&cell| layout.houses_of(cell)) {
            shared_with[other] += 1;
        }
        let mut cuts: Vec<Self> = Vec::new();
        for (other, _) in layout.houses().iter().zip(shared_with).filter(|(_, count)| (2..house.len()).contains(count))
        {
            let (shared, beyond): (Vec<usize>, _) = other.indices().iter().partition(|cell| house.contains(cell));
            let has_room = |cut: &Self| shared.iter().all(|cell| cut.remainder.contains(cell));
            let index = cuts.iter().position(has_room).unwrap_or_else(|| {
                cuts.push(Self { house: house.to_vec(), overlaps: Vec::new(), remainder: house.to_vec() });
                cuts.len() - 1
            });
            cuts[index].remainder.retain(|cell| !shared.contains(cell));
            cuts[index].overlaps.push(Overlap { shared, beyond });
        }
        cuts
    }
}

impl Propagator for LockedCandidates {
    fn watched(&self) -> &[usize] {
        &self.house
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        // Placed digits have already left their peers, so only open cells count.
        let mut in_overlap = [DigitSet::EMPTY; Digit::MAX as usize / 2];
        // A digit is confined if it is in one overlap, and in no second one nor in the remainder.
        let mut once = DigitSet::EMPTY;
        let mut twice = board.union(&self.remainder);
        for (overlap, digits) in self.overlaps.iter().zip(&mut in_overlap) {
            *digits = overlap.shared.iter().map(|&cell| board.get(cell).if_several()).collect();
            twice |= once & *digits;
            once |= *digits;
        }
        if (once - twice).is_empty() {
            return Ok(());
        }
        for (overlap, digits) in self.overlaps.iter().zip(in_overlap) {
            if !(digits - twice).is_empty() {
                board.strike_all(&overlap.beyond, digits - twice)?;
            }
        }
        Ok(())
    }
}
