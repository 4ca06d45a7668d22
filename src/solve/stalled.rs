//! Finishes a classic grid that has stalled the kernel, by letting two searches take turns.
//!
//! | Kind of grid | Why it stalls | What finishes it |
//! | --- | --- | --- |
//! | Few clues | A small contradiction is met again under every guess elsewhere. | The general search, in a few guesses |
//! | Hard pencil marks | No guess settles much. | The kernel with its tight guess rule, in thousands of fast guesses |
//!
//! Each search is many times slower on the other's kind. Both work on one stack of open parts, and seek only the next
//! solution. So when a turn runs out, no solution is lost and none is found twice.

use std::ops::ControlFlow;

use crate::classic::ClassicGrid;
use crate::kernel::{self, Level, Marks, Turn, candidates_of, marks_of};
use crate::model::{Count, Meter, OutOfTime};
use crate::search::Search;

/// The kernel's units of work for each unit of the general search, which takes about 16 times as long. The search that
/// suits the kind of puzzle gets most of the time.
const KERNELS_SHARE_OF_CLUES: u64 = 4;
const KERNELS_SHARE_OF_MARKS: u64 = 256;

/// The solutions of a stalled grid, one after the other.
pub struct Turns<'a> {
    level: Level,
    search: &'a mut Search,
    meter: &'a Meter<'a>,
    /// Disjoint grids that together hold every solution not yet found. The last is searched first.
    pub parts: Vec<Marks>,
    kernels_share: u64,
    /// The search that has found one solution goes on to the next.
    is_kernels_turn: bool,
}

impl<'a> Turns<'a> {
    /// `parts` are what is left to search of `puzzle`.
    pub fn new(puzzle: &Marks, parts: Vec<Marks>, level: Level, search: &'a mut Search, meter: &'a Meter<'a>) -> Self {
        search.begin();
        search.narrow(candidates_of(puzzle).into());
        let has_marks = puzzle.iter().any(|marks| (2..9).contains(&marks.count_ones()));
        let kernels_share = if has_marks { KERNELS_SHARE_OF_MARKS } else { KERNELS_SHARE_OF_CLUES };
        Self { level, search, meter, parts, kernels_share, is_kernels_turn: false }
    }

    /// `None` once all have been found.
    pub fn next_solution(&mut self) -> Result<Option<ClassicGrid>, OutOfTime> {
        let mut work = 1_u64;
        loop {
            let turn = if self.is_kernels_turn {
                kernel::take_turn(self.level, &mut self.parts, work.saturating_mul(self.kernels_share), self.meter)
            } else {
                self.general_turn(work)
            };
            match turn {
                Turn::Solution(solution) => return Ok(Some(solution)),
                Turn::NoSolution => return Ok(None),
                Turn::Undecided => self.meter.check()?,
            }
            if self.is_kernels_turn {
                work = work.saturating_mul(2);
            }
            self.is_kernels_turn = !self.is_kernels_turn;
        }
    }

    /// A part that it does not finish stays whole, but the weights and the clauses that it has learnt there are kept.
    fn general_turn(&mut self, work: u64) -> Turn {
        let budget = self.meter.remainder().work(work - 1);
        let meter = budget.meter();
        while let Some(part) = self.parts.last() {
            let mut found = None;
            let count = self.search.count_part(&candidates_of(part), 1, &meter, &mut |solution, _| {
                found = Some(ClassicGrid::of_digits(|cell| solution[cell].first()));
                ControlFlow::Continue(())
            });
            if matches!(count, Count::GaveUp(_)) {
                return Turn::Undecided;
            }
            self.parts.pop();
            if let Some(solution) = found {
                self.parts.extend(self.search.parts_left().map(marks_of));
                return Turn::Solution(solution);
            }
        }
        Turn::NoSolution
    }
}
