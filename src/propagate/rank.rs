//! A line whose number is above a given count of the three others that start with the same digit.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout};
use crate::rule::{Rank, RankedSide};

/// How a rival's number may still compare with the line's own.
#[derive(Clone, Copy, Default)]
struct Orders {
    lower: bool,
    /// An equal number counts as higher, where ties are allowed.
    higher: bool,
}

pub(super) struct Ranking {
    layout: Layout,
    cells: Vec<usize>,
    rank: Rank,
}

impl Ranking {
    pub fn new(layout: &Layout, rank: &Rank) -> Self {
        Self { layout: layout.clone(), cells: (0..layout.cells().len()).collect(), rank: rank.clone() }
    }

    /// How the rival may compare, if the two are equal before the place `from`.
    fn orders(&self, rival: &[usize], from: usize, board: &Board) -> Orders {
        let mut orders = Orders::default();
        // The digits of the common start, which can stand in neither line again.
        let mut used = DigitSet::from(self.rank.first);
        for (&own, &other) in self.rank.line.iter().zip(rival).skip(from) {
            let (own_digits, other_digits) = (board.get(own) - used, board.get(other) - used);
            if own != other {
                orders.lower |= !(other_digits & own_digits.below_some()).is_empty();
                orders.higher |= !(other_digits & own_digits.above_some()).is_empty();
            }
            let common = own_digits & other_digits;
            if orders.lower && orders.higher || common.is_empty() || own != other && self.are_peers(own, other) {
                return orders;
            }
            if !common.has_several() {
                used |= common;
            }
        }
        Orders { higher: orders.higher || self.rank.may_tie, ..orders }
    }

    fn are_peers(&self, own: usize, other: usize) -> bool {
        self.layout.peer_sets().peers[own].contains(other)
    }

    /// How the one rival on a side may compare, whichever line it turns out to be.
    fn orders_of_side(&self, side: &RankedSide, board: &Board) -> Orders {
        let rivals = side.lines.iter().filter(|line| board.get(line[0]).contains(self.rank.first));
        let (mut lower, mut higher) = (false, false);
        for orders in rivals.map(|rival| self.orders(rival, 1, board)) {
            (lower, higher) = (lower || orders.lower, higher || orders.higher);
        }
        Orders { lower: lower && side.is_lower != Some(false), higher: higher && side.is_lower != Some(true) }
    }

    /// Narrows the first place at which the two lines may still differ.
    fn put_in_order(&self, rival: &[usize], is_lower: bool, board: &mut Board) -> Result<(), Conflict> {
        for (place, (&own, &other)) in self.rank.line.iter().zip(rival).enumerate().skip(1) {
            if own == other {
                continue;
            }
            let (low, high) = if is_lower { (other, own) } else { (own, other) };
            let later = self.orders(rival, place + 1, board);
            let may_wait = !self.are_peers(own, other) && if is_lower { later.lower } else { later.higher };
            let equal = if may_wait { board.get(low) & board.get(high) } else { DigitSet::EMPTY };
            board.keep(low, board.get(high).below_some() | equal)?;
            board.keep(high, board.get(low).above_some() | equal)?;
            if board.union(&[low, high]).has_several() {
                break;
            }
        }
        Ok(())
    }
}

impl Propagator for Ranking {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let Rank { ref line, first, ref other_sides, lower, .. } = self.rank;
        board.keep(line[0], first.into())?;
        let possible: [Orders; 3] = std::array::from_fn(|side| self.orders_of_side(&other_sides[side], board));
        let least = possible.iter().filter(|orders| !orders.higher).count();
        let most = possible.iter().filter(|orders| orders.lower).count();
        if !(least..=most).contains(&lower) || possible.iter().any(|orders| !orders.lower && !orders.higher) {
            return Err(Conflict::Cell(line[0]));
        }
        for (side, possible) in other_sides.iter().zip(possible) {
            let may_be_lower = possible.lower && (least < lower || !possible.higher);
            let may_be_higher = possible.higher && (most > lower || !possible.lower);
            for rival in &side.lines {
                if !board.get(rival[0]).contains(first) {
                    continue;
                }
                let own = self.orders(rival, 1, board);
                if !(own.lower && may_be_lower || own.higher && may_be_higher) {
                    board.strike(rival[0], first.into())?;
                } else if !board.get(rival[0]).has_several() && may_be_lower != may_be_higher {
                    self.put_in_order(rival, may_be_lower, board)?;
                }
            }
        }
        Ok(())
    }
}
