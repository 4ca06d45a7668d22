//! A weighted sum. It is bounded by groups of cells that differ, and exact once few cells are open.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{DigitSet, Layout};

/// With at most this many open cells, every way to fill them is tried.
const FEW: usize = 3;

/// Cells of one weight that are all peers of each other.
struct Group {
    weight: i32,
    cells: Vec<usize>,
    /// Room for the least and the greatest sum of their digits, and the highest and the lowest digit in those sums.
    bounds: [i32; 4],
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
        let (mut groups, mut left) = (Vec::new(), terms.to_vec());
        // The larger a group, the tighter its bounds, so the largest is taken first.
        let grown_from = |left: &[(i32, usize)], weight: i32, mut cells: Vec<usize>| {
            for &(_, cell) in left.iter().filter(|term| term.0 == weight) {
                cells.extend(cells.iter().all(|&other| layout.are_peers(cell, other)).then_some(cell));
            }
            cells
        };
        while let Some(&(weight, first)) = left.first() {
            let in_house = |house: &crate::model::House| -> Vec<usize> {
                left.iter()
                    .filter(|(own, cell)| *own == weight && house.indices().contains(cell))
                    .map(|term| term.1)
                    .collect()
            };
            let largest = layout.houses().iter().map(in_house).max_by_key(Vec::len).filter(|cells| !cells.is_empty());
            let cells = grown_from(&left, weight, largest.unwrap_or(vec![first]));
            left.retain(|(_, cell)| !cells.contains(cell));
            groups.push(Group { weight, cells, bounds: [0; 4] });
        }
        let mut terms = terms.to_vec();
        terms.sort_by_key(|(weight, _)| weight.abs() == 1);
        let (weights, cells) = terms.into_iter().unzip();
        Self { layout: layout.clone(), cells, weights, groups, total }
    }

    /// Keeps each cell within the slack that the least and the greatest sum leave.
    #[inline(always)]
    fn bound(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let (mut least, mut greatest) = (0, 0);
        for group in &mut self.groups {
            // Each cell takes the lowest free digit from its own lowest on; mirrored, the same gives the highest.
            let (mut lows, mut highs, mut low_sum, mut high_sum) = (0_u64, 0_u64, 0, 0);
            for &cell in &group.cells {
                let bits = board.get(cell).bits();
                let (low, high) = (next_free(lows, bits.trailing_zeros()), next_free(highs, bits.leading_zeros()));
                (lows, highs) = (lows | 1 << low, highs | 1 << high);
                (low_sum, high_sum) = (low_sum + low as i32 + 1, high_sum + 32 - high as i32);
            }
            group.bounds = [low_sum, high_sum, lows.ilog2() as i32 + 1, 32 - highs.ilog2() as i32];
            let (a, b) = (group.weight * low_sum, group.weight * high_sum);
            (least, greatest) = (least + a.min(b), greatest + a.max(b));
        }
        let (above_least, below_greatest) = (self.total - least, greatest - self.total);
        if above_least < 0 || below_greatest < 0 {
            return Err(Conflict::Cell(self.cells[0]));
        }
        for Group { weight, cells, bounds: [_, _, top, bottom] } in &self.groups {
            let (up, down) = if *weight > 0 { (above_least, below_greatest) } else { (below_greatest, above_least) };
            let (up, down) = if weight.abs() == 1 { (up, down) } else { (up / weight.abs(), down / weight.abs()) };
            if up.min(down) >= self.layout.size() as i32 - 1 {
                continue;
            }
            let range =
                DigitSet::up_to((top + up).max(0) as usize) - DigitSet::up_to((bottom - down - 1).max(0) as usize);
            cells.iter().try_for_each(|&cell| board.keep(cell, range))?;
        }
        Ok(())
    }

    /// Keeps the digits with which some `open` terms can add up to `rest`. Each digit of the first is tried in turn. The
    /// others weigh 1 or -1, so that all their digits can be matched at once, by a shift.
    #[inline(always)]
    fn fill(&self, open: &[(i32, usize)], rest: i32, board: &mut Board) -> Result<(), Conflict> {
        let Some(&(weight, first)) = open.first() else {
            return if rest == 0 { Ok(()) } else { Err(Conflict::Cell(self.cells[0])) };
        };
        // A missing term has the weight 0, one digit and no peers.
        let term = |nth: usize| open.get(nth).map_or((0, DigitSet::up_to(1)), |&(sign, cell)| (sign, board.get(cell)));
        let ((second_sign, seconds), (third_sign, thirds)) = (term(1), term(2));
        let differ =
            |a: usize, b: usize| b < open.len() && self.layout.peer_sets().peers[open[a].1].contains(open[b].1);
        let (added, taken) = (Values::of(seconds, second_sign), Values::of(thirds, -third_sign));
        let (first_second, first_third, second_third) = (differ(0, 1), differ(0, 2), differ(1, 2));

        let (mut used_first, mut used_added, mut used_taken) = (DigitSet::EMPTY, 0, 0);
        for digit in board.get(first) {
            let (value, needed) =
                (i32::from(digit.get()), rest.saturating_sub(weight.saturating_mul(digit.get().into())));
            let added = added & !(u64::from(first_second) << (Values::ZERO + second_sign * value));
            let taken = taken & !(u64::from(first_third) << (Values::ZERO - third_sign * value));
            let of_equal_digits = match second_sign + third_sign {
                0 => {
                    if needed == 0 {
                        u64::MAX
                    } else {
                        0
                    }
                }
                _ => Values::shifted(u64::from(needed % 2 == 0) << Values::ZERO, needed / 2),
            };
            let matched = added & Values::shifted(taken, needed) & !if second_third { of_equal_digits } else { 0 };
            used_first |= std::hint::select_unpredictable(matched != 0, digit.into(), DigitSet::EMPTY);
            (used_added, used_taken) =
                (used_added | matched, used_taken | Values::shifted(matched, needed.saturating_neg()));
        }
        let used = [used_first, Values::digits(used_added, second_sign), Values::digits(used_taken, -third_sign)];
        open.iter().zip(used).try_for_each(|(&(_, cell), digits)| board.keep(cell, digits))?;
        board.rest();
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
        let (mut open, mut count, mut rest) = ([(0, 0); FEW + 1], 0, self.total);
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
