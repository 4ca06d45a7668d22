//! The rules of the depth-first search, which [`batch`](super::batch) and [`single`](super::single) both follow.
//!
//! It goes in *rounds* of a few sweeps, each of which ends in a [`Verdict`]. A guess does not wait for a sweep that
//! changes nothing, but comes as soon as one changes almost nothing. That costs a few more guesses, and far fewer
//! sweeps.

use std::ops::ControlFlow;

use super::interface::{Limits, Marks, OnSolution, Puzzles, Report, Unfinished};
use super::sets::ALL_DIGITS;
use super::split::Guess;
use crate::classic::ClassicGrid;
use crate::model::{Count, Meter};

/// The sweeps of a round. Two or four take a few percent longer.
pub(super) const SWEEPS: usize = 3;

/// A grid is ready for a guess if the last pass over the stacks left at least this many of its 81 cells unchanged.
pub(super) const FEWEST_UNCHANGED: u16 = 80;

/// The budget is looked at once in this many rounds, which take some tens of microseconds at most.
pub(super) const ROUNDS_PER_CHECK: u32 = 64;

/// After so many solutions that are only counted, it pays to set up a [tally](mod@super::tally).
const SOLUTIONS_BEFORE_TALLY: u64 = 4000;

pub(super) enum Verdict {
    /// A cell has no candidate, or a house no place for some digit.
    Broken,
    /// It is not broken, and each digit has one triad in every line.
    Solved,
    /// Another round is likely to deduce more.
    StillChanging,
    /// Deduction has nearly run out, and this is the best guess.
    ReadyToGuess(Guess<u16>),
}

/// Hands out the puzzles of a batch one by one, and collects their results.
pub(super) struct PuzzleQueue<'a, 'p> {
    puzzles: Puzzles<'p>,
    next_puzzle: usize,
    limits: Limits<'a>,
    on_solution: OnSolution<'p>,
    pub report: Report<'a>,
}

/// The search of one puzzle.
pub(super) struct Search<'a> {
    puzzle: usize,
    found: u64,
    guesses_left: u32,
    pub meter: Meter<'a>,
}

impl Search<'_> {
    /// Uses up one guess. Returns false if none was left: the caller must then [hand it back](PuzzleQueue::hand_back).
    #[inline(always)]
    pub fn take_guess(&mut self) -> bool {
        let may_guess = self.guesses_left > 0;
        self.guesses_left = self.guesses_left.wrapping_sub(1);
        may_guess
    }
}

impl<'a, 'p> PuzzleQueue<'a, 'p> {
    #[inline(always)]
    pub fn new(puzzles: Puzzles<'p>, limits: Limits<'a>, on_solution: OnSolution<'p>) -> Self {
        let report = Report { counts: vec![Count::GaveUp(0); puzzles.len()], unfinished: Vec::new() };
        Self { puzzles, next_puzzle: 0, limits, on_solution, report }
    }

    /// Starts the next puzzle, and puts its grid into `marks`.
    #[inline(always)]
    pub fn start(&mut self, marks: &mut Marks) -> Option<Search<'a>> {
        let puzzle = self.next_puzzle;
        match self.puzzles {
            Puzzles::Marks(all) => *marks = *all.get(puzzle)?,
            Puzzles::Clues(all) => {
                for (candidates, &value) in marks.iter_mut().zip(&all.get(puzzle)?.0) {
                    *candidates = if value == 0 { ALL_DIGITS } else { (1_u32 << (value % 16) >> 1) as u16 };
                }
            }
        }
        self.next_puzzle += 1;
        Some(Search { puzzle, found: 0, guesses_left: self.limits.patience, meter: self.limits.budget.meter() })
    }

    /// Counts a solution, and passes it on if it is to be shown. Breaks if this puzzle needs no more of them.
    #[inline(always)]
    pub fn count_solution(&mut self, search: &mut Search, marks: &Marks) -> ControlFlow<()> {
        search.found += 1;
        search.guesses_left = if self.has_many_solutions(search) { 0 } else { self.limits.patience };
        let mut is_enough = search.found >= self.limits.limit;
        if search.found <= self.limits.shown {
            let mut solution = ClassicGrid::EMPTY;
            for (value, &digit) in solution.0.iter_mut().zip(marks) {
                // Subtracting 1 from the bit of digit d leaves d - 1 ones, which fit into a byte.
                *value = (digit.wrapping_sub(1) as u8).count_ones() as u8 + 1;
            }
            is_enough |= (self.on_solution)(search.puzzle, &solution).is_break();
        }
        if !is_enough {
            return ControlFlow::Continue(());
        }
        self.finish(search, Count::AtLeast);
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn has_many_solutions(&self, search: &Search) -> bool {
        search.found.saturating_sub(self.limits.shown) >= SOLUTIONS_BEFORE_TALLY
    }

    /// Hands the open grids of a search back to the caller.
    #[cold]
    pub fn hand_back(&mut self, search: &Search<'a>, rest: Vec<Marks>) {
        let suits_tally = self.has_many_solutions(search)
            || search.found >= self.limits.shown && self.limits.limit > SOLUTIONS_BEFORE_TALLY;
        let meter = search.meter.clone();
        self.report.unfinished.push(Unfinished { puzzle: search.puzzle, rest, suits_tally, meter });
        self.finish(search, Count::GaveUp);
    }

    #[inline(always)]
    pub fn finish(&mut self, search: &Search, count: fn(u64) -> Count) {
        self.report.counts[search.puzzle] = count(search.found);
    }
}
