//! The job `estimate`.

use std::time::Duration;

use serde::Deserialize;

use super::error::RequestError;
use super::job::{Job, Reply};
use crate::format::Record;
use crate::model::{Budget, Count, Estimate, Status};
use crate::solve::Solver;

/// Says about how many solutions there are, where they are too many to count.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EstimateRequest {
    /// It fixes the sample.
    pub seed: u64,
}

impl EstimateRequest {
    /// How long to sample, for a caller who sets no limit. A 9x9 is mostly done sooner.
    #[doc(hidden)]
    pub const USUAL_TIME: Duration = Duration::from_secs(5);
}

impl Job for EstimateRequest {
    type Answer = Option<Estimate>;

    const LARGEST_BATCH: usize = 1;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        let answer = Solver::new().budget(budget.clone()).estimate(&record.puzzle, self.seed);
        let status = match answer {
            None => Status::GaveUp,
            Some(found) if found.is_exact => Status::of_count(Count::Exactly(found.estimate.get() as u64)),
            Some(_) => Status::Multiple,
        };
        Ok(Reply { status, answer })
    }
}
