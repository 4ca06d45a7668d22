//! The job `minimize`.

use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::error::RequestError;
use super::job::{Job, Reply};
use super::selection::SelectionFields;
use crate::format::{Format, Record};
use crate::generate::{Keep, Minimizer, Symmetry};
use crate::model::{Budget, Selection};
use crate::notation::Notation;

/// Removes clues and constraints from a proper puzzle until each is needed. The fields are those of [`Minimizer`].
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MinimizeRequest {
    /// It fixes the order in which they are tried.
    pub seed: u64,
    /// Whatever it maps onto one another goes together or not at all. There is none by default.
    pub symmetry: Symmetry,
    /// What must all stay.
    pub keep: Option<Keep>,
}

impl Default for MinimizeRequest {
    fn default() -> Self {
        Self { seed: 0, symmetry: Symmetry::None, keep: None }
    }
}

/// What [`MinimizeRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MinimizeAnswer {
    /// What is left, under the same title and notes.
    pub minimized: Record,
    /// What has gone from the puzzle as it was.
    pub removed: Selection,
    /// Whether there was time to try everything.
    pub is_complete: bool,
    notation: Notation,
}

impl MinimizeRequest {
    /// How long to try, for a caller who sets no limit. The last clues of a large grid can take days.
    #[doc(hidden)]
    pub const USUAL_TIME: Duration = Duration::from_secs(60);

    /// The reply for the record at this index of a set, each of which has its own order.
    #[doc(hidden)]
    pub fn run_at(&self, index: u64, record: &Record, budget: &Budget) -> Reply<Option<MinimizeAnswer>> {
        let minimizer = Minimizer::for_item(self.seed, index).symmetry(self.symmetry).keep(self.keep);
        Reply::if_proper(minimizer.budget(budget.clone()).minimize(&record.puzzle).map(|found| MinimizeAnswer {
            minimized: record.with_puzzle(found.puzzle),
            removed: found.removed,
            is_complete: found.is_complete,
            notation: record.notation(),
        }))
    }
}

impl Job for MinimizeRequest {
    type Answer = Option<MinimizeAnswer>;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        Ok(self.run_at(0, record, budget))
    }
}

impl Serialize for MinimizeAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct MinimizeFields<'a> {
            minimized: Option<Value>,
            removed: SelectionFields<'a>,
            complete: bool,
        }
        let minimized = Format::Json.write(&self.minimized).ok().and_then(|text| serde_json::from_str(&text).ok());
        let removed = SelectionFields::new(&self.removed, &self.notation);
        MinimizeFields { minimized, removed, complete: self.is_complete }.serialize(serializer)
    }
}
