//! The job `candidates`.

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::texts;
use crate::format::Record;
use crate::model::{Budget, DigitSet, Status};
use crate::solve::Solver;

/// Finds the digits that each cell takes in at least one solution.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CandidatesRequest {
    /// The threads that a hard puzzle may take when it comes alone: 1 by default, and 0 for all cores.
    #[serde(skip)]
    pub threads: usize,
}

impl Default for CandidatesRequest {
    fn default() -> Self {
        Self { threads: 1 }
    }
}

/// What [`CandidatesRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CandidatesAnswer {
    /// For each cell in reading order, unless there is no solution or the time ran out.
    #[serde(serialize_with = "as_texts")]
    pub candidates: Option<Vec<DigitSet>>,
}

fn as_texts<S: Serializer>(candidates: &Option<Vec<DigitSet>>, serializer: S) -> Result<S::Ok, S::Error> {
    candidates.as_ref().map(texts).serialize(serializer)
}

fn reply(record: &Record, budget: &Budget, threads: usize) -> Reply<CandidatesAnswer> {
    let outcome = Solver::new().threads(threads).budget(budget.clone()).candidates(&record.puzzle);
    Reply { status: Status::of_outcome(&outcome), answer: CandidatesAnswer { candidates: outcome.into_solution() } }
}

impl Job for CandidatesRequest {
    type Answer = CandidatesAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<CandidatesAnswer>, RequestError> {
        Ok(reply(record, budget, self.threads))
    }

    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<CandidatesAnswer>, RequestError>> {
        let threads = if records.len() == 1 { self.threads } else { 1 };
        records.iter().map(|record| Ok(reply(record, budget, threads))).collect()
    }
}
