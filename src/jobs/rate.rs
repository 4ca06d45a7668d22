//! The job `rate`.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::to_json;
use crate::format::Record;
use crate::model::{Budget, Grade, NoAnswer, Rating, Technique};
use crate::rate::{Assessment, Rater};

/// Rates a puzzle as Sudoku Explainer 1.2.1 does.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RateRequest {
    /// Stops as soon as the rating is known to be above this.
    pub cap: Option<Rating>,
}

/// What [`RateRequest`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RateAnswer {
    /// The rating is at most the cap.
    Rated(Assessment),
    /// It is higher.
    Above {
        /// The cap of the request.
        cap: Rating,
        /// As in [`Assessment::is_comparable`].
        is_comparable: bool,
    },
}

impl Job for RateRequest {
    type Answer = Option<RateAnswer>;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        let cap = self.cap.unwrap_or(Rating::BEYOND);
        let answer = match Rater::new().cap(cap).budget(budget.clone()).rate(&record.puzzle) {
            Err(NoAnswer::AboveCap) => {
                Ok(RateAnswer::Above { cap, is_comparable: record.puzzle.layout().is_classic() })
            }
            rated => rated.map(RateAnswer::Rated),
        };
        Ok(Reply::if_proper(answer))
    }
}

#[derive(Serialize)]
pub struct RatingFields {
    er: Option<Rating>,
    ep: Option<Rating>,
    ed: Option<Rating>,
    grade: Option<Grade>,
    technique: Option<Technique>,
    comparable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    above: Option<Rating>,
}

impl RatingFields {
    /// Without an assessment, the ratings are `null`.
    pub fn new(assessment: Option<Assessment>, comparable: bool) -> Self {
        Self {
            er: assessment.map(|rated| rated.er),
            ep: assessment.map(|rated| rated.ep),
            ed: assessment.map(|rated| rated.ed),
            grade: assessment.map(|rated| rated.grade()),
            technique: assessment.and_then(|rated| rated.technique),
            comparable,
            above: None,
        }
    }
}

impl Serialize for RateAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match *self {
            Self::Rated(assessment) => RatingFields::new(Some(assessment), assessment.is_comparable),
            Self::Above { cap, is_comparable } => {
                RatingFields { above: Some(cap), ..RatingFields::new(None, is_comparable) }
            }
        };
        fields.serialize(serializer)
    }
}

impl Assessment {
    /// The fields `er`, `ep`, `ed`, `grade`, `technique` and `comparable`.
    pub fn to_json(&self) -> Value {
        to_json(&RateAnswer::Rated(*self))
    }
}
