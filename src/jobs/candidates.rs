//! The job `candidates`.

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::texts;
use crate::format::Record;
use crate::model::{Budget, DigitSet, Status};
use crate::solve::Solver;

/// Finds the digits that each cell takes in at least one solution.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CandidatesRequest {}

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

impl Job for CandidatesRequest {
    type Answer = CandidatesAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<CandidatesAnswer>, RequestError> {
        let outcome = Solver::new().threads(1).budget(budget.clone()).candidates(&record.puzzle);
        let status = Status::of_outcome(&outcome);
        Ok(Reply { status, answer: CandidatesAnswer { candidates: outcome.into_solution() } })
    }
}
