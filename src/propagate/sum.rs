//! A weighted sum. It is bounded by groups of cells that differ, and exact once few cells are open.

use super::{Board, Conflict, Propagator};
use crate::model::{Digit, DigitSet, Layout};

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
        let (weights, cells) = terms.iter().copied().unzip();
        Self { layout: layout.clone(), cells, weights, groups, total }
    }

    /// Keeps each cell within the slack that the least and the greatest sum leave.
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

    /// Keeps the digits with which some `open` terms can add up to `rest`.
    fn fill(&self, open: &[(i32, usize)], rest: i32, board: &mut Board) -> Result<(), Conflict> {
        let Some((&(last_weight, last), others)) = open.split_last() else {
            return if rest == 0 { Ok(()) } else { Err(Conflict::Cell(self.cells[0])) };
        };
        // A missing term is one of weight 0, with one digit and no peers.
        let term =
            |nth: usize| others.get(nth).map_or((0, DigitSet::up_to(1)), |&(weight, cell)| (weight, board.get(cell)));
        let ((first_weight, firsts), (second_weight, seconds), lasts) = (term(0), term(1), board.get(last));
        let differ = |a: Option<&(i32, usize)>, b: usize| a.is_some_and(|a| self.layout.sight().peers[a.1].contains(b));
        let mask = |must_differ: bool| if must_differ { self.layout.digits() } else { DigitSet::EMPTY };
        let first_second = mask(others.get(1).is_some_and(|second| differ(others.first(), second.1)));
        let [first_last, second_last] = [0, 1].map(|nth| mask(differ(others.get(nth), last)));
        let mut used = [DigitSet::EMPTY; FEW];
        for a in firsts {
            for b in seconds - (first_second & a) {
                let needed = rest - first_weight * i32::from(a.get()) - second_weight * i32::from(b.get());
                let value = if last_weight.abs() == 1 {
                    needed * last_weight
                } else if needed % last_weight == 0 {
                    needed / last_weight
                } else {
                    0
                };
                let c = u8::try_from(value).ok().and_then(Digit::new).map_or(DigitSet::EMPTY, DigitSet::from);
                let c = (c & lasts) - (first_last & a) - (second_last & b);
                if !c.is_empty() {
                    used = [used[0] | a, used[1] | b, used[2] | c];
                }
            }
        }
        board.keep(last, used[2])?;
        others.iter().zip(used).try_for_each(|(&(_, cell), digits)| board.keep(cell, digits))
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

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let (mut open, mut count, mut rest) = ([(0, 0); FEW + 1], 0, self.total);
        for (&weight, &cell) in self.weights.iter().zip(&self.cells) {
            let digits = board.get(cell);
            open[count.min(FEW)] = (weight, cell);
            count += usize::from(digits.has_several());
            rest -= if digits.has_several() { 0 } else { weight * (digits.bits().trailing_zeros() as i32 + 1) };
        }
        if count <= FEW { self.fill(&open[..count], rest, board) } else { self.bound(board) }
    }
}
