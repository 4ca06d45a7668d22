//! Shares a seed's sequence out among threads, and passes on the puzzles in order and without repeats.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering};

use super::criteria::Attempt;
use super::plan::Plan;
use super::search::{self, PuzzleSearch};
use super::{GenerateError, Generated, Generator, design, killer, pattern};
use crate::canon::GridSet;
use crate::classic::ClassicGrid;
use crate::model::{Grade, Grid, NoAnswer, Random, Rating};
use crate::stream::{run_in_order, threads_or_cores};

/// Enough searches side by side to keep the solver's lanes full.
const LARGEST_SHARE: u64 = 256;

/// What tells a puzzle from others.
enum Identity {
    Canonical(ClassicGrid),
    Hash(u64),
    /// Repeats are wanted too.
    Unneeded,
}

/// Why a run ends early.
enum Halt {
    /// The caller has broken off.
    Enough,
    Failed(GenerateError),
}

impl Generator {
    /// One puzzle: that at the [start](Generator::start) of the seed's sequence.
    pub fn generate(&self) -> Result<Generated, GenerateError> {
        self.generate_batch(1)?.pop().ok_or(GenerateError::GaveUp { nearest: None })
    }

    /// So many puzzles, in the order of the seed's sequence. No two are the same, and no two 9x9 ones with plain boxes
    /// are equivalent: such an index is passed over, unless [repeats are kept](Generator::keep_repeats).
    pub fn generate_batch(&self, count: usize) -> Result<Vec<Generated>, GenerateError> {
        let mut puzzles = Vec::new();
        self.for_each(count as u64, |made| {
            puzzles.push(made);
            ControlFlow::Continue(())
        })?;
        Ok(puzzles)
    }

    /// Like [`Generator::generate_batch`], but it passes each puzzle to `visit` as it is made, until that breaks off.
    pub fn for_each(
        &self,
        count: u64,
        mut visit: impl FnMut(Generated) -> ControlFlow<()> + Send,
    ) -> Result<(), GenerateError> {
        let plan = self.plan()?;
        let threads = threads_or_cores(self.threads);
        let mut forms = GridSet::new();
        let mut hashes = HashSet::new();
        let mut next = self.start;
        let mut missing = count;
        let mut since_new = self.budget.meter();
        // Each pass takes as many indices as puzzles are missing. Repeats among them call for another.
        while missing > 0 {
            let indices = next..next
                .checked_add(missing)
                .ok_or(GenerateError::Impossible("the sequence ends before so many puzzles"))?;
            next = indices.end;
            // How many indices a thread takes at once. It grows while puzzles come quickly. It stays at 1 for rare
            // ones, so that each is passed on as soon as it is found.
            let share = AtomicU64::new(1);
            let ended = run_in_order(
                threads,
                shares(indices, &share, threads),
                |indices, emitter| _ = emitter.emit(self.make(indices, &plan, &share)),
                |(made, failure)| {
                    for (puzzle, identity) in made {
                        let is_new = match identity {
                            Identity::Canonical(form) => forms.insert(&form),
                            Identity::Hash(hash) => hashes.insert(hash),
                            Identity::Unneeded => true,
                        };
                        if is_new {
                            missing -= 1;
                            since_new = self.budget.meter();
                            visit(puzzle).continue_value().ok_or(Halt::Enough)?;
                        } else if since_new.is_spent() {
                            return Err(Halt::Failed(GenerateError::OnlyRepeats));
                        }
                    }
                    failure.map_or(Ok(()), |failure| Err(Halt::Failed(failure)))
                },
            );
            match ended {
                Ok(()) => {}
                Err(Halt::Enough) => break,
                Err(Halt::Failed(failure)) => return Err(failure),
            }
        }
        Ok(())
    }

    /// The puzzles of some indices, up to the first for which the time ran out.
    fn make(
        &self,
        indices: Range<u64>,
        plan: &Plan,
        share: &AtomicU64,
    ) -> (Vec<(Generated, Identity)>, Option<GenerateError>) {
        let meter = self.budget.meter();
        let seed = self.own_seed();
        let mut searches: Vec<PuzzleSearch> =
            indices.clone().map(|index| PuzzleSearch::new(Random::for_item(seed, index))).collect();
        let cells = self
            .pattern
            .as_ref()
            .map(|cells| Vec::from_iter(cells.iter().filter_map(|&cell| plan.layout.index_of(cell))));
        // If the time runs out, that shows below as a search without a puzzle.
        _ = match cells {
            Some(cells) => {
                searches.iter_mut().try_for_each(|search| pattern::find_puzzle(search, plan, &cells, &meter))
            }
            None if plan.is_killer => {
                searches.iter_mut().try_for_each(|search| killer::find_puzzle(search, plan, &meter))
            }
            None if !plan.motifs.is_empty() => {
                searches.iter_mut().try_for_each(|search| design::find_puzzle(search, plan, &meter))
            }
            None => search::find_puzzles(&mut searches, plan, &meter),
        };
        let tries: u64 = searches.iter().map(|search| u64::from(search.tries)).sum();
        let is_quick = plan.is_classic && self.pattern.is_none() && tries < 20 * searches.len() as u64;
        let next_share =
            if is_quick { (4 * searches.len() as u64).min(LARGEST_SHARE) } else { searches.len().div_ceil(2) as u64 };
        share.store(next_share, Ordering::Relaxed);

        let mut made = Vec::new();
        for (index, search) in indices.zip(searches) {
            let Some((draft, Attempt { mut assessment, .. })) = search.found else {
                return (made, Some(GenerateError::GaveUp { nearest: search.nearest }));
            };
            let puzzle = draft.puzzle();
            let solution = Grid::from_digits(&draft.layout, draft.solution.iter().copied().map(Some).collect());
            if self.is_rated && assessment.is_none() {
                let cap = if draft.layout.is_classic() { Rating::BEYOND } else { *Grade::Expert.ratings().end() };
                assessment = match draft.rater.rate(&puzzle, cap, &self.budget.meter()) {
                    Err(NoAnswer::GaveUp) => return (made, Some(GenerateError::GaveUp { nearest: None })),
                    rated => rated.ok(),
                };
            }
            let assessment = assessment.filter(|_| self.criteria.needs_assessment);
            let generated = Generated { index, puzzle, solution, assessment };
            let identity = if self.keeps_repeats { Identity::Unneeded } else { identity(&generated, plan) };
            made.push((generated, identity));
        }
        (made, None)
    }
}

/// Consecutive ranges of about the size that `share` has when each is drawn.
fn shares(mut indices: Range<u64>, share: &AtomicU64, threads: usize) -> impl Iterator<Item = Range<u64>> + Send {
    std::iter::from_fn(move || {
        let size = share.load(Ordering::Relaxed).min((indices.end - indices.start).div_ceil(threads as u64));
        if size == 0 {
            return None;
        }
        let start = indices.start;
        indices.start += size;
        Some(start..indices.start)
    })
}

fn identity(made: &Generated, plan: &Plan) -> Identity {
    let values =
        |grid: &Grid| grid.digits().iter().map(|digit| digit.map_or(0, |digit| digit.get())).collect::<Vec<u8>>();
    match values(made.puzzle.clues()).try_into() {
        Ok(clues) if !plan.is_jigsaw && made.puzzle.layout().constraints().is_empty() => {
            Identity::Canonical(ClassicGrid(clues).canonical())
        }
        _ => {
            let mut hasher = DefaultHasher::new();
            let layout = made.puzzle.layout();
            let peers: Vec<&[usize]> = (0..layout.cells().len()).map(|cell| layout.peers(cell)).collect();
            (values(made.puzzle.clues()), values(&made.solution), peers).hash(&mut hasher);
            Identity::Hash(hasher.finish())
        }
    }
}
