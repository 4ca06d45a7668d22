//! The rules of the depth-first search, which [`batch`](super::batch) and [`single`](super::single) both follow.
//!
//! It goes in *rounds* of a few sweeps, each of which ends in a [`Verdict`]. A guess does not wait for a sweep that
//! changes nothing, but comes as soon as one changes almost nothing. That costs a few more guesses, and far fewer
//! sweeps.

use std::iter::Chain;
use std::ops::{ControlFlow, Range};
use std::vec;

use super::interface::{Limits, Marks, OnSolution, Puzzles, Report, Unfinished};
use super::split::Guesses;
use crate::classic::ClassicGrid;
use crate::model::{Count, Meter};

/// The sweeps of a round. Two or four take a few percent longer.
pub(super) const SWEEPS: usize = 3;

/// A grid is ready for a guess if the last pass over the stacks left at least this many of its 81 cells unchanged.
pub(super) const FEWEST_UNCHANGED: u16 = 78;

/// The budget is looked at once in this many rounds, which take some tens of microseconds at most.
pub(super) const ROUNDS_PER_CHECK: u32 = 64;

pub(super) enum Verdict {
    /// A cell has no candidate, or a house no place for some digit.
    Broken,
    /// It is not broken, and each digit has one triad in every line.
    Solved,
    /// Another round is likely to deduce more.
    StillChanging,
    /// Deduction has nearly run out, and these are the best guesses.
    ReadyToGuess(Guesses<u16>),
}

/// The digits of a solved grid.
#[inline(always)]
pub(super) fn solution_in(marks: &Marks) -> ClassicGrid {
    let mut solution = ClassicGrid::EMPTY;
    for (value, &digit) in solution.0.iter_mut().zip(marks) {
        // Subtracting 1 from the bit of digit d leaves d - 1 ones, which fit into a byte.
        *value = (digit.wrapping_sub(1) as u8).count_ones() as u8 + 1;
    }
    solution
}

/// Hands out the puzzles of a batch one by one, and collects their results.
pub(super) struct PuzzleQueue<'a, 'p> {
    puzzles: Puzzles<'p>,
    /// The numbers of the puzzles that are yet to be searched.
    waiting: Chain<vec::IntoIter<usize>, Range<usize>>,
    limits: Limits<'a>,
    on_solution: OnSolution<'p>,
    pub report: Report<'a>,
}

/// The search of one puzzle.
pub(super) struct Search<'a> {
    puzzle: usize,
    found: u64,
    guesses_left: u32,
    /// Until a search first goes back, its grid may well have many solutions, and it makes two guesses in a round.
    pub has_gone_back: bool,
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

    #[inline(always)]
    pub fn makes_both(&self, guesses: Guesses<u16>) -> bool {
        !self.has_gone_back & guesses.are_independent()
    }
}

impl<'a, 'p> PuzzleQueue<'a, 'p> {
    #[inline(always)]
    pub fn new(puzzles: Puzzles<'p>, limits: Limits<'a>, on_solution: OnSolution<'p>) -> Self {
        let report = Report { counts: vec![Count::GaveUp(0); puzzles.len()], unfinished: Vec::new() };
        Self { puzzles, waiting: Vec::new().into_iter().chain(0..puzzles.len()), limits, on_solution, report }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.size_hint().0
    }

    pub fn shows_solutions(&self) -> bool {
        self.limits.shown > 0
    }

    /// Takes the result of a puzzle that was solved without a guess, and so has no other solution.
    #[inline(always)]
    pub fn count_only_solution(&mut self, puzzle: usize, solution: &ClassicGrid) {
        let is_broken_off = self.shows_solutions() && (self.on_solution)(puzzle, solution).is_break();
        let count = if is_broken_off || self.limits.limit == 1 { Count::AtLeast } else { Count::Exactly };
        self.report.counts[puzzle] = count(1);
    }

    /// Of the first `tried` puzzles, only the `unsolved` ones are to be searched.
    pub fn skip(&mut self, tried: usize, unsolved: Vec<usize>) {
        self.waiting = unsolved.into_iter().chain(tried..self.puzzles.len());
    }

    /// Starts the next puzzle, and puts its grid into `marks`.
    #[inline(always)]
    pub fn start(&mut self, marks: &mut Marks) -> Option<Search<'a>> {
        let puzzle = self.waiting.next()?;
        self.puzzles.write_marks(puzzle, marks);
        Some(Search {
            puzzle,
            found: 0,
            guesses_left: self.limits.patience,
            has_gone_back: false,
            meter: self.limits.budget.meter(),
        })
    }

    /// Counts a solution, and passes it on if it is to be shown. Breaks if this puzzle needs no more of them.
    #[inline(always)]
    pub fn count_solution(&mut self, search: &mut Search, marks: &Marks) -> ControlFlow<()> {
        search.found += 1;
        search.guesses_left = if self.limits.suits_tally(search.found) { 0 } else { self.limits.patience };
        let mut is_enough = search.found >= self.limits.limit;
        if search.found <= self.limits.shown {
            is_enough |= (self.on_solution)(search.puzzle, &solution_in(marks)).is_break();
        }
        if !is_enough {
            return ControlFlow::Continue(());
        }
        self.finish(search, Count::AtLeast);
        ControlFlow::Break(())
    }

    /// Hands the open grids of a search back to the caller.
    #[cold]
    pub fn hand_back(&mut self, search: &Search<'a>, open: Vec<Marks>) {
        let mut marks = [0; _];
        self.puzzles.write_marks(search.puzzle, &mut marks);
        // Guesses that have led nowhere would only split the puzzle badly for the next search.
        let rest = if search.found == 0 { vec![marks] } else { open };
        self.report.unfinished.push(Unfinished { puzzle: search.puzzle, marks, rest, meter: search.meter.clone() });
        self.finish(search, Count::GaveUp);
    }

    #[inline(always)]
    pub fn finish(&mut self, search: &Search, count: fn(u64) -> Count) {
        self.report.counts[search.puzzle] = count(search.found);
    }
}
