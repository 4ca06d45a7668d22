//! The jobs `count` and `solutions`.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use crate::format::Record;
use crate::model::{Budget, Count, Grid, Status};
use crate::solve::{Solvable, Solver};

/// A reply holds all its solutions at once. More are for [`SolutionsRequest::for_each`].
const MOST_IN_A_REPLY: u64 = 10_000;

/// Counts the solutions.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CountRequest {
    /// Stops at so many solutions: a million by default, and 0 for no limit.
    pub limit: u64,
    /// The threads that a long count may take when its puzzle comes alone: 1 by default, and 0 for all cores.
    #[serde(skip)]
    pub threads: usize,
}

impl Default for CountRequest {
    fn default() -> Self {
        Self { limit: 1_000_000, threads: 1 }
    }
}

/// What [`CountRequest`] gives.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CountAnswer {
    /// In JSON it is `count` and `exact`.
    pub count: Count,
}

impl Serialize for CountAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct CountFields {
            count: u64,
            exact: bool,
        }
        CountFields { count: self.count.found(), exact: self.count.is_exact() }.serialize(serializer)
    }
}

impl CountRequest {
    /// The bare counts. Millions of classic grids are best given here, as [`ClassicGrid`](crate::ClassicGrid)s.
    #[doc(hidden)]
    pub fn counts<P: Solvable>(&self, puzzles: &[P], budget: &Budget) -> Vec<Count> {
        let threads = if puzzles.len() == 1 { self.threads } else { 1 };
        Solver::new().threads(threads).budget(budget.clone()).count_batch(puzzles, lifted_if_zero(self.limit))
    }
}

impl Job for CountRequest {
    type Answer = CountAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<CountAnswer>, RequestError> {
        Ok(reply(self.counts(std::slice::from_ref(record), budget)[0]))
    }

    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<CountAnswer>, RequestError>> {
        self.counts(records, budget).into_iter().map(|count| Ok(reply(count))).collect()
    }
}

/// Lists the solutions.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolutionsRequest {
    /// Stops at so many solutions: 1,000 by default, and 0 for no limit. One reply holds at most 10,000.
    pub limit: u64,
}

impl Default for SolutionsRequest {
    fn default() -> Self {
        Self { limit: 1000 }
    }
}

/// What [`SolutionsRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolutionsAnswer {
    /// In the order in which they were found.
    pub solutions: Vec<Grid>,
    /// Their number, and whether there are no more.
    #[serde(flatten)]
    pub count: CountAnswer,
}

impl SolutionsRequest {
    /// Passes each solution to `visit` as it is found, so that any number of them fits in memory.
    #[doc(hidden)]
    pub fn for_each(
        &self,
        record: &Record,
        budget: &Budget,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Reply<CountAnswer> {
        reply(Solver::with_budget(budget.clone()).for_each_solution(record, lifted_if_zero(self.limit), visit))
    }
}

impl Job for SolutionsRequest {
    type Answer = SolutionsAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<SolutionsAnswer>, RequestError> {
        if lifted_if_zero(self.limit) > MOST_IN_A_REPLY {
            return Err(RequestError::field("limit", "a number from 1 to 10,000 is needed"));
        }
        let mut solutions = Vec::new();
        let counted = self.for_each(record, budget, &mut |solution| {
            solutions.push(solution);
            ControlFlow::Continue(())
        });
        Ok(Reply { status: counted.status, answer: SolutionsAnswer { solutions, count: counted.answer } })
    }
}

fn lifted_if_zero(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}

fn reply(count: Count) -> Reply<CountAnswer> {
    Reply { status: Status::of_count(count), answer: CountAnswer { count } }
}
