//! A weighted sum. It is bounded by groups of cells that differ, and exact once few cells are open.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout, StableOrder};
use crate::rule::groups_of_peers;

/// With at most this many open cells, every way to fill them is tried.
const FEW: usize = 3;

/// Cells of one weight that are all peers of each other.
struct Group {
    weight: i32,
    cells: Vec<usize>,
    /// Set by [`Sum::bound`]: the highest digit in the cells' least sum, and the lowest digit in their greatest sum.
    top_of_least: i32,
    bottom_of_greatest: i32,
}

pub(super) struct Sum {
    layout: Layout,
    cells: Vec<usize>,
    /// Those other than 1 and -1 come first.
    weights: Vec<i32>,
    groups: Vec<Group>,
    total: i32,
}

impl Sum {
    pub fn new(layout: &Layout, terms: &[(i32, usize)], total: i32) -> Self {
        let group = |(weight, cells)| Group { weight, cells, top_of_least: 0, bottom_of_greatest: 0 };
        let groups = groups_of_peers(layout, terms).into_iter().map(group).collect();
        let mut terms = terms.to_vec();
        terms.order_by_key(|(weight, _)| weight.abs() == 1);
        let (weights, cells) = terms.into_iter().unzip();
        Self { layout: layout.clone(), cells, weights, groups, total }
    }

    /// Keeps each cell within the slack that the least and the greatest sum leave.
    #[inline(always)]
    fn bound(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let (mut least, mut greatest) = (0, 0);
        for group in &mut self.groups {
            // Each cell takes the lowest free digit from its own lowest on; mirrored, the same gives the highest.
            let (mut lows, mut highs) = (0_u64, 0_u64);
            let (mut low_sum, mut high_sum) = (0, 0);
            for &cell in &group.cells {
                let bits = board.get(cell).bits();
                let low = next_free(lows, bits.trailing_zeros());
                let high = next_free(highs, bits.leading_zeros());
                lows |= 1 << low;
                highs |= 1 << high;
                low_sum += low as i32 + 1;
                high_sum += 32 - high as i32;
            }
            group.top_of_least = lows.ilog2() as i32 + 1;
            group.bottom_of_greatest = 32 - highs.ilog2() as i32;
            // A negative weight swaps the two.
            least += (group.weight * low_sum).min(group.weight * high_sum);
            greatest += (group.weight * low_sum).max(group.weight * high_sum);
        }
        let above_least = self.total - least;
        let below_greatest = greatest - self.total;
        if above_least < 0 || below_greatest < 0 {
            return Err(Conflict::Cell(self.cells[0]));
        }
        for Group { weight, cells, top_of_least, bottom_of_greatest } in &self.groups {
            // How far the group's digits can rise above their least sum, and fall below their greatest.
            let mut up = if *weight > 0 { above_least } else { below_greatest };
            let mut down = if *weight > 0 { below_greatest } else { above_least };
            if weight.abs() != 1 {
                up /= weight.abs();
                down /= weight.abs();
            }
            if up.min(down) >= self.layout.size() as i32 - 1 {
                continue;
            }
            let highest = (top_of_least + up).max(0) as usize;
            let too_low = (bottom_of_greatest - down - 1).max(0) as usize;
            let range = DigitSet::up_to(highest) - DigitSet::up_to(too_low);
            board.strike_all(cells, self.layout.digits() - range)?;
        }
        Ok(())
    }

    /// Keeps the digits with which some `open` terms can add up to `rest`. Each digit of the first is tried in turn.
    /// The others weigh 1 or -1, so that all their digits can be matched at once, by a shift.
    #[inline(always)]
    fn fill(&self, open: &[(i32, usize)], rest: i32, board: &mut Board) -> Result<(), Conflict> {
        let Some(&(weight, first)) = open.first() else {
            return if rest == 0 { Ok(()) } else { Err(Conflict::Cell(self.cells[0])) };
        };
        // A missing term has the weight 0, one digit and no peers.
        let term = |nth: usize| open.get(nth).map_or((0, DigitSet::up_to(1)), |&(sign, cell)| (sign, board.get(cell)));
        let (second_sign, seconds) = term(1);
        let (third_sign, thirds) = term(2);
        let differ =
            |a: usize, b: usize| b < open.len() && self.layout.peer_sets().peers[open[a].1].contains(open[b].1);
        let first_second = differ(0, 1);
        let first_third = differ(0, 2);
        let second_third = differ(1, 2);
        // The second term, and the third negated. For each first digit, `added` must be `taken` plus what is then
        // needed.
        let added = Values::of(seconds, second_sign);
        let taken = Values::of(thirds, -third_sign);

        let mut used_first = DigitSet::EMPTY;
        let (mut used_added, mut used_taken) = (0, 0);
        for digit in board.get(first) {
            let value = i32::from(digit.get());
            let needed = rest.saturating_sub(weight.saturating_mul(value));
            // A peer of the first cell cannot take its digit.
            let added = added & !(u64::from(first_second) << (Values::ZERO + second_sign * value));
            let taken = taken & !(u64::from(first_third) << (Values::ZERO - third_sign * value));
            // The values of `added` at which the second and the third digit would be the same.
            let of_equal_digits = match second_sign + third_sign {
                0 if needed == 0 => u64::MAX,
                0 => 0,
                _ => Values::shifted(u64::from(needed % 2 == 0) << Values::ZERO, needed / 2),
            };
            let barred = if second_third { of_equal_digits } else { 0 };
            let matched = added & Values::shifted(taken, needed) & !barred;
            used_first |= std::hint::select_unpredictable(matched != 0, digit.into(), DigitSet::EMPTY);
            used_added |= matched;
            used_taken |= Values::shifted(matched, needed.saturating_neg());
        }
        let used = [used_first, Values::digits(used_added, second_sign), Values::digits(used_taken, -third_sign)];
        for (&(_, cell), digits) in open.iter().zip(used) {
            board.keep(cell, digits)?;
        }
        board.skip_own_changes();
        Ok(())
    }
}

/// Sets of small numbers of either sign, as the bits of a `u64`.
struct Values;

impl Values {
    /// The bit of 0.
    const ZERO: i32 = 32;

    /// Each digit times `sign`.
    fn of(digits: DigitSet, sign: i32) -> u64 {
        match sign {
            0 => 1 << Self::ZERO,
            1.. => u64::from(digits.bits()) << (Self::ZERO + 1),
            _ => digits.bits().reverse_bits().into(),
        }
    }

    fn digits(values: u64, sign: i32) -> DigitSet {
        DigitSet::from_bits(if sign > 0 { (values >> (Self::ZERO + 1)) as u32 } else { (values as u32).reverse_bits() })
    }

    /// Each plus `by`.
    fn shifted(values: u64, by: i32) -> u64 {
        values.unbounded_shl(by.max(0).unsigned_abs()).unbounded_shr(by.min(0).unsigned_abs())
    }
}

/// The first bit from `from` on that is not `taken`.
fn next_free(taken: u64, from: u32) -> u32 {
    from + (taken >> from).trailing_ones()
}

impl Propagator for Sum {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    #[inline(always)]
    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        // Every term is written to `open`, but only an open one is counted and so kept. That saves a branch.
        let mut open = [(0, 0); FEW + 1];
        let mut count = 0;
        let mut rest = self.total;
        for (&weight, &cell) in self.weights.iter().zip(&self.cells) {
            let digits = board.get(cell);
            open[count.min(FEW)] = (weight, cell);
            count += usize::from(digits.has_several());
            rest -= if digits.has_several() { 0 } else { weight * (digits.bits().trailing_zeros() as i32 + 1) };
        }
        if count <= 1 || count <= FEW && open[1].0.abs() == 1 {
            self.fill(&open[..count], rest, board)
        } else {
            self.bound(board)
        }
    }
}
