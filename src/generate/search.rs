//! The search for one puzzle: take clues away, judge the result, and try again from the nearest miss so far.

use super::criteria::Attempt;
use super::dig::{Draft, dig};
use super::plan::Plan;
use crate::model::{Digit, Meter, OutOfTime, Random};

/// After so many tries that came no nearer, a search starts again from a new full grid.
const MOST_FRUITLESS_TRIES: u32 = 60;

/// A common grade is met sooner by digging the whole grid anew, so the first tries do that.
const FRESH_TRIES: u32 = 12;

/// The search for the puzzle at one index of a seed's sequence.
pub struct PuzzleSearch {
    pub random: Random,
    /// The puzzle, once there is one that meets the criteria.
    pub found: Option<(Draft, Attempt)>,
    /// The best of the puzzles that missed them.
    pub nearest: Option<Attempt>,
    /// How many puzzles have missed.
    pub tries: u32,
}

impl PuzzleSearch {
    pub fn new(random: Random) -> Self {
        Self { random, found: None, nearest: None, tries: 0 }
    }

    pub fn note_miss(&mut self, attempt: Attempt) {
        self.tries += 1;
        if self.nearest.is_none_or(|nearest| attempt.distance() < nearest.distance()) {
            self.nearest = Some(attempt);
        }
    }
}

/// A local search among the puzzles that have one full grid as their solution.
struct GridSearch {
    draft: Draft,
    /// The clues that came nearest to the criteria, and their distance from them.
    best_clues: Vec<Option<Digit>>,
    best_distance: u32,
    tries_left: u32,
}

impl GridSearch {
    fn start(plan: &Plan, random: &mut Random, meter: &Meter) -> Result<Self, OutOfTime> {
        let (_, layout, solution) = plan.full_grid(random, meter)?;
        let mut draft = Draft::new(layout, solution);
        draft.prepare(&plan.orbits, 0, random);
        Ok(Self { draft, best_clues: Vec::new(), best_distance: u32::MAX, tries_left: MOST_FRUITLESS_TRIES })
    }

    /// Keeps the draft if its `distance` is no worse than the best, and otherwise goes back to the best. Then it gives
    /// some clues back, for the next dig.
    fn prepare_next_try(&mut self, distance: u32, plan: &Plan, search: &mut PuzzleSearch) {
        self.tries_left = if distance < self.best_distance { MOST_FRUITLESS_TRIES } else { self.tries_left - 1 };
        if distance <= self.best_distance {
            self.best_distance = distance;
            self.best_clues.clone_from(&self.draft.clues);
        } else {
            self.draft.clues.clone_from(&self.best_clues);
        }
        let given_back = if search.tries < FRESH_TRIES { usize::MAX } else { 1 + search.random.below(3) };
        self.draft.prepare(&plan.orbits, given_back, &mut search.random);
    }
}

/// Runs all searches side by side, until each has its puzzle.
pub fn find_puzzles(searches: &mut [PuzzleSearch], plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let mut running = Vec::new();
    for search in searches {
        running.push((GridSearch::start(plan, &mut search.random, meter)?, search));
    }
    while !running.is_empty() {
        dig(&mut Vec::from_iter(running.iter_mut().map(|(grid, _)| &mut grid.draft)), plan, meter)?;
        for (mut grid, search) in std::mem::take(&mut running) {
            let attempt = plan.criteria.judge(&grid.draft.puzzle(), &grid.draft.rater, plan.digs_minimal(), meter)?;
            if attempt.distance() == 0 {
                search.found = Some((grid.draft, attempt));
                meter.restart();
                continue;
            }
            search.note_miss(attempt);
            grid.prepare_next_try(attempt.distance(), plan, search);
            if grid.tries_left == 0 {
                grid = GridSearch::start(plan, &mut search.random, meter)?;
            }
            running.push((grid, search));
        }
    }
    Ok(())
}
