//! Random full grids.
//!
//! This is a small search of its own, so that what a seed names does not depend on how the solver happens to guess.

use crate::model::{Digit, DigitSet, Layout, Meter, OutOfTime, Random};
use crate::propagate::{Deductions, Reasoning};

/// A full grid, or `None` if so many short searches found none.
pub fn fill(
    layout: &Layout,
    attempts: usize,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Vec<Digit>>, OutOfTime> {
    let cells = layout.cells().len();
    let mut constraints =
        (!layout.constraints().is_empty()).then(|| Deductions::of_constraints(layout, Reasoning::Fixed));
    for _ in 0..attempts {
        meter.check()?;
        let (constraints, stack) = (constraints.as_mut(), vec![layout.digits(); cells]);
        let mut search = Search { layout, constraints, random, failures_left: cells, stack, placed: Vec::new() };
        if search.meet_constraints() && search.complete(0) {
            return Ok(Some(
                search.stack[search.stack.len() - cells..].iter().filter_map(|digits| digits.first()).collect(),
            ));
        }
    }
    Ok(None)
}

struct Search<'a> {
    layout: &'a Layout,
    constraints: Option<&'a mut Deductions>,
    random: &'a mut Random,
    /// How many more guesses may fail before it gives up. A new start is quicker than a long search.
    failures_left: usize,
    /// The candidates of every cell, once for each guess in force.
    stack: Vec<DigitSet>,
    /// The cells whose digit has yet to be struck from their peers.
    placed: Vec<usize>,
}

impl Search<'_> {
    /// Fills the topmost candidates, in which all cells before `from` are done.
    fn complete(&mut self, from: usize) -> bool {
        let cells = self.layout.cells().len();
        let top = self.stack.len() - cells;
        let mut open = (from..cells).filter(|&cell| self.stack[top + cell].has_several());
        // Among rows, columns and boxes alone, a small grid is filled fastest in reading order.
        let cell =
            if self.layout.is_classic() { open.next() } else { open.min_by_key(|&cell| self.stack[top + cell].len()) };
        let Some(cell) = cell else { return true };
        let mut options = self.stack[top + cell];
        // Seeds rest on a number being drawn even when there is no option or no failure left.
        while let Some(digit) = options.iter().nth(self.random.below(options.len()))
            && self.failures_left > 0
        {
            self.stack.extend_from_within(top..);
            if self.place(cell, digit)
                && self.meet_constraints()
                && self.complete(if self.layout.is_classic() { cell } else { 0 })
            {
                return true;
            }
            self.stack.truncate(top + cells);
            options -= digit;
            self.failures_left = self.failures_left.saturating_sub(1);
        }
        false
    }

    /// Places a digit and the singles that follow, unless they lead to a contradiction.
    fn place(&mut self, cell: usize, digit: Digit) -> bool {
        let top = self.stack.len() - self.layout.cells().len();
        self.stack[top + cell] = digit.into();
        self.placed.clear();
        self.placed.push(cell);
        self.follow_placements()
    }

    /// Strikes what the constraints rule out and places the singles that follow, unless that leads to a contradiction.
    fn meet_constraints(&mut self) -> bool {
        let top = self.stack.len() - self.layout.cells().len();
        while let Some(constraints) = &mut self.constraints {
            let candidates = &mut self.stack[top..];
            let Some(left) = constraints.narrowed(candidates) else { return false };
            if left == candidates {
                break;
            }
            self.placed.clear();
            self.placed
                .extend((0..left.len()).filter(|&cell| candidates[cell].has_several() && !left[cell].has_several()));
            candidates.copy_from_slice(left);
            if !hidden_singles(self.layout, candidates, &mut self.placed) || !self.follow_placements() {
                return false;
            }
        }
        true
    }

    /// Strikes the digits of the cells in `placed` from their peers, and so on. Returns false at a contradiction.
    fn follow_placements(&mut self) -> bool {
        let top = self.stack.len() - self.layout.cells().len();
        let candidates = &mut self.stack[top..];
        while let Some(cell) = self.placed.pop() {
            let own = candidates[cell];
            for &peer in self.layout.peers(cell) {
                let before = candidates[peer];
                let left = before - own;
                candidates[peer] = left;
                if (left != before) & !left.has_several() {
                    if left.is_empty() {
                        return false;
                    }
                    self.placed.push(peer);
                }
            }
            if self.placed.is_empty()
                && !self.layout.is_classic()
                && !hidden_singles(self.layout, candidates, &mut self.placed)
            {
                return false;
            }
        }
        true
    }
}

/// Places the hidden singles, and adds their cells to `placed`. Returns whether every digit has a place in every house.
fn hidden_singles(layout: &Layout, candidates: &mut [DigitSet], placed: &mut Vec<usize>) -> bool {
    layout.houses().iter().all(|house| {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in house.indices() {
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        for &cell in house.indices() {
            if let Some(digit) = (candidates[cell].if_several() - twice).first() {
                candidates[cell] = digit.into();
                placed.push(cell);
            }
        }
        once == layout.digits()
    })
}
