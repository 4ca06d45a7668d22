//! The job `candidates`.

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::per_cell::digit_sets;
use super::spelling::texts;
use crate::format::Record;
use crate::model::{Budget, DigitSet, Outcome, Status};
use crate::solve::{KnownCandidates, Solver};

/// Finds the digits that each cell takes in at least one solution.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CandidatesRequest {
    /// The threads that a hard puzzle may take when it comes alone: 1 by default, and 0 for all cores.
    #[serde(skip)]
    pub threads: usize,
    /// Goes on from the [`found`](CandidatesAnswer::found) of a reply whose time ran out, as a string for each cell.
    pub found: Option<Vec<String>>,
    /// Likewise from its `possible`.
    pub possible: Option<Vec<String>>,
}

impl Default for CandidatesRequest {
    fn default() -> Self {
        Self { threads: 1, found: None, possible: None }
    }
}

/// What [`CandidatesRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CandidatesAnswer {
    /// For each cell in reading order, unless there is no solution or the time ran out.
    #[serde(serialize_with = "as_texts")]
    pub candidates: Option<Vec<DigitSet>>,
    /// If the time ran out: the digits that each cell has taken in a solution so far.
    #[serde(serialize_with = "as_texts", skip_serializing_if = "Option::is_none")]
    pub found: Option<Vec<DigitSet>>,
    /// If the time ran out: those, and the digits that are not yet ruled out.
    #[serde(serialize_with = "as_texts", skip_serializing_if = "Option::is_none")]
    pub possible: Option<Vec<DigitSet>>,
}

fn as_texts<S: Serializer>(candidates: &Option<Vec<DigitSet>>, serializer: S) -> Result<S::Ok, S::Error> {
    candidates.as_ref().map(texts).serialize(serializer)
}

impl CandidatesRequest {
    fn reply(&self, record: &Record, budget: &Budget, threads: usize) -> Result<Reply<CandidatesAnswer>, RequestError> {
        let (puzzle, layout) = (&record.puzzle, record.puzzle.layout());
        let mut known = KnownCandidates::nothing(puzzle);
        if let Some(found) = &self.found {
            known.found = digit_sets("found", found, layout)?;
        }
        if let Some(possible) = &self.possible {
            known
                .possible
                .iter_mut()
                .zip(digit_sets("possible", possible, layout)?)
                .for_each(|(all, left)| *all &= left);
        }
        let outcome = Solver::new().threads(threads).budget(budget.clone()).further_candidates(puzzle, &mut known);
        let (found, possible) = (outcome == Outcome::GaveUp).then_some((known.found, known.possible)).unzip();
        let status = Status::of_outcome(&outcome);
        Ok(Reply { status, answer: CandidatesAnswer { candidates: outcome.into_solution(), found, possible } })
    }
}

impl Job for CandidatesRequest {
    type Answer = CandidatesAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<CandidatesAnswer>, RequestError> {
        self.reply(record, budget, self.threads)
    }

    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<CandidatesAnswer>, RequestError>> {
        let threads = if records.len() == 1 { self.threads } else { 1 };
        records.iter().map(|record| self.reply(record, budget, threads)).collect()
    }
}
