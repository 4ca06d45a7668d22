//! The job `solve`.

use serde::{Deserialize, Serialize};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::mistakes::MistakeFields;
use crate::diagnose::Mistakes;
use crate::format::Record;
use crate::model::{Budget, Grid, Outcome, Status};
use crate::solve::Solver;

/// Finds the solution, and proves it the only one.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveRequest {
    /// Stops at the first solution, without the proof.
    pub first: bool,
}

/// What [`SolveRequest`] gives. For a game in progress, its JSON also has the player's mistakes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolveAnswer {
    /// For a puzzle with several solutions, one of them.
    pub solution: Option<Grid>,
    #[serde(flatten)]
    mistakes: Option<MistakeFields>,
}

impl SolveRequest {
    /// The solver that does this job. Millions of classic grids are best given to it directly, as
    /// [`ClassicGrid`](crate::ClassicGrid)s.
    #[doc(hidden)]
    pub fn solver(&self, budget: &Budget) -> Solver {
        Solver::with_budget(budget.clone()).first(self.first)
    }
}

impl Job for SolveRequest {
    type Answer = SolveAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<SolveAnswer>, RequestError> {
        Ok(reply(record, self.solver(budget).solve(record)))
    }

    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<SolveAnswer>, RequestError>> {
        let outcomes = self.solver(budget).solve_batch(records);
        records.iter().zip(outcomes).map(|(record, outcome)| Ok(reply(record, outcome))).collect()
    }
}

fn reply(record: &Record, outcome: Outcome) -> Reply<SolveAnswer> {
    let mistakes = match (&outcome, &record.progress) {
        (Outcome::Unique(solution), Some(position)) => {
            Some(MistakeFields::new(&Mistakes::find(position, solution), Some(&record.notation())))
        }
        _ => None,
    };
    Reply { status: Status::of_outcome(&outcome), answer: SolveAnswer { solution: outcome.into_solution(), mistakes } }
}
