//! Unique rectangles and loops, as the rater sees them.
//!
//! A loop of cells that all hold `a` and `b`, with two cells in each house that it touches, could be filled in two
//! ways. So in a proper puzzle one of its *roofs*, the cells with *extra* candidates, takes an extra.

use super::board::{Board, Move};
use super::geometry::Membership;
use crate::model::bits::{choices, ones};
use crate::model::{DigitSet, HouseKind, Mark, Rating, Technique};

/// The move with the lowest rating, then the lowest type.
pub fn find(board: &Board) -> Option<Move> {
    let layout = &board.geometry.layout;
    if !layout.peer_sets().has_only_houses {
        return None;
    }
    let colours = vec![0; layout.houses().len()];
    let mut search = Search { board, pair: DigitSet::EMPTY, path: Vec::new(), colours, best: None };
    for (cell, &pair) in board.marks().iter().enumerate().filter(|(_, digits)| digits.is_pair()) {
        search.pair = pair;
        search.visit(cell, None, 0, DigitSet::EMPTY);
    }
    search.best.map(|(_, found)| found)
}

struct Search<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    path: Vec<usize>,
    /// For each house: one bit if it has a cell at an even place of the path, and one for an odd place.
    colours: Vec<u8>,
    /// The best move so far, after its type: 1 to 4, as for unique rectangles.
    best: Option<(u8, Move)>,
}

fn base_tenths(cells: usize) -> u8 {
    match cells {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    }
}

impl Search<'_> {
    /// Adds `cell` to the path, having come through a house of kind `through`, and goes on from there.
    fn visit(&mut self, cell: usize, through: Option<HouseKind>, roofs: usize, mut extras: DigitSet) {
        let board = self.board;
        let geometry = board.geometry;
        let memberships = &geometry.memberships[cell];
        let colour = 1 << (self.path.len() % 2);
        let least = Rating::from_tenths(base_tenths(self.path.len() + 1));
        // A loop has two cells of different colours in each of its houses.
        let is_dead_end = |membership: &Membership| {
            (self.colours[membership.house] & colour != 0) | (self.others_with_pair(membership) == 0)
        };
        if memberships.iter().fold(false, |is_any, membership| is_any | is_dead_end(membership))
            || self.best.as_ref().is_some_and(|(_, best)| best.rating < least)
        {
            return;
        }
        self.path.push(cell);
        memberships.iter().for_each(|membership| self.colours[membership.house] |= colour);

        for membership in memberships.iter().filter(|membership| Some(geometry.kind(membership.house)) != through) {
            for next in ones(self.others_with_pair(membership)).map(|place| geometry.cells_of(membership.house)[place])
            {
                if next == self.path[0] && self.path.len() >= 4 {
                    self.close();
                } else if !self.path.contains(&next) {
                    // The scale also counts the extras of cells that were only tried, and so misses a few loops.
                    extras |= board.marks()[next] - self.pair;
                    let is_roof = board.marks()[next] != self.pair;
                    if !is_roof || roofs < 2 || !extras.has_several() {
                        self.visit(next, Some(geometry.kind(membership.house)), roofs + usize::from(is_roof), extras);
                    }
                }
            }
        }
        memberships.iter().for_each(|membership| self.colours[membership.house] &= !colour);
        self.path.pop();
    }

    /// The other places in a cell's house that have both digits.
    fn others_with_pair(&self, membership: &Membership) -> u32 {
        self.pair.iter().fold(!membership.bit, |places, digit| places & self.board.spots(membership.house, digit))
    }

    /// The path has come back to its start. Offers each move that the loop allows, if it has two cells in each of its
    /// houses.
    fn close(&mut self) {
        let Self { board, pair, .. } = *self;
        let geometry = board.geometry;
        if self
            .path
            .iter()
            .flat_map(|&cell| &geometry.memberships[cell])
            .any(|membership| self.colours[membership.house] != 0b11)
        {
            return;
        }
        let roofs: Vec<usize> = self.path.iter().copied().filter(|&cell| board.marks()[cell] != pair).collect();
        let extras = roofs.iter().map(|&roof| board.marks()[roof]).collect::<DigitSet>() - pair;
        if let [roof] = roofs[..] {
            return self.offer(1, 0, board.marks_in([roof], pair));
        }
        if extras.single().is_some() {
            self.offer(
                2,
                0,
                board.marks_in(geometry.layout.peer_sets().seeing_all(roofs.iter().copied()).iter(), extras),
            );
        }
        let Ok(roofs) = <[usize; 2]>::try_from(roofs) else { return };
        if extras.has_several() {
            for size in extras.len()..=4 {
                for membership in geometry.common_memberships(&roofs) {
                    self.naked_subsets(membership.house, roofs, extras, size);
                    self.hidden_subsets(membership.house, roofs, extras, size);
                }
            }
        }
        let is_confined = |&digit: &_| {
            geometry.common_memberships(&roofs).any(|membership| board.spots(membership.house, digit).count_ones() == 2)
        };
        if let Some(confined) = pair.iter().find(is_confined) {
            self.offer(4, 0, board.marks_in(roofs, pair - confined));
        }
    }

    /// The roofs act as one cell with the extras, in a naked subset of `size`.
    fn naked_subsets(&mut self, house: usize, roofs: [usize; 2], extras: DigitSet, size: usize) {
        let board = self.board;
        let geometry = board.geometry;
        if board.missing(house).len() < 2 * size {
            return;
        }
        let roof_places = geometry.places(house, &roofs);
        let digits_at = |place: usize| board.marks()[geometry.cells_of(house)[place]];
        let usable: u32 = (0..geometry.size).map(|place| u32::from(digits_at(place).has_several()) << place).sum();
        for places in choices(usable & !roof_places, size - 1) {
            let own: DigitSet = ones(places).map(digits_at).collect();
            let in_both_roofs = board.marks()[roofs[0]] & board.marks()[roofs[1]];
            if (own | extras).len() == size && (extras - own - in_both_roofs).is_empty() {
                self.offer(3, size - 1, board.marks_at(house, !(places | roof_places), own | extras));
            }
        }
    }

    /// The roofs act as one place for `a` and `b`, in a hidden subset of `size`.
    fn hidden_subsets(&mut self, house: usize, roofs: [usize; 2], extras: DigitSet, size: usize) {
        let board = self.board;
        if board.missing(house).len() <= 2 * size {
            return;
        }
        for others in choices((board.missing(house) - self.pair - extras).bits(), size - 2) {
            let digits = self.pair | DigitSet::from_bits(others);
            let places = digits.iter().fold(0, |places, digit| places | board.spots(house, digit));
            let places = places & !board.geometry.places(house, &roofs);
            if places.count_ones() as usize == size - 1 {
                self.offer(3, size - 2, board.marks_at(house, places, board.missing(house) - digits));
            }
        }
    }

    /// Keeps a move of this type if it is the best so far. It rates `surcharge` tenths above the plain loop.
    fn offer(&mut self, kind: u8, surcharge: usize, strikes: Vec<Mark>) {
        let technique = if self.path.len() == 4 { Technique::UniqueRectangle(kind) } else { Technique::UniqueLoop };
        if let Some(found) = Move::strike(base_tenths(self.path.len()) + surcharge as u8, technique, strikes)
            && self.best.as_ref().is_none_or(|(best_kind, best)| (found.rating, kind) < (best.rating, *best_kind))
        {
            self.best = Some((kind, found));
        }
    }
}
