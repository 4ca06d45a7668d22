//! The job `explain`.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::{self, to_json};
use super::step::{Reveal, StepFields};
use super::techniques::{self, Family};
use crate::format::Record;
use crate::logic::{Ending, Explanation, Tutor};
use crate::model::{Budget, Grid, Status, Technique};
use crate::notation::Notation;

/// Solves step by step, as a person would. If the steps stop short, the reply has them with the status `gave-up`,
/// or `multiple` where they run out on a draft with several solutions.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ExplainRequest {
    /// Uses only this technique or family.
    pub technique: Option<Family>,
    /// Switches these off.
    pub without: Vec<Family>,
    /// Also takes a puzzle with several solutions, and gives only steps that hold in all of them.
    pub draft: bool,
    /// Adds to the JSON what a page needs to draw the steps.
    pub illustrated: bool,
    #[serde(skip)]
    pub(crate) allows_no_technique: bool,
}

/// What [`ExplainRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExplainAnswer {
    /// The steps, with where they start and how they end.
    pub explanation: Explanation,
    notation: Notation,
    is_illustrated: bool,
}

impl ExplainRequest {
    /// The techniques that it uses. It is an error if there are none.
    #[doc(hidden)]
    pub fn techniques(&self) -> Result<Vec<Technique>, RequestError> {
        techniques::choose(self.technique.as_ref(), &self.without, self.allows_no_technique)
    }
}

impl Job for ExplainRequest {
    type Answer = Option<ExplainAnswer>;

    const LARGEST_BATCH: usize = 8;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        let tutor = Tutor::new().techniques(self.techniques()?).draft(self.draft).budget(budget.clone());
        let answer =
            |explanation| ExplainAnswer { explanation, notation: record.notation(), is_illustrated: self.illustrated };
        let mut reply = Reply::if_proper(tutor.explain(&record.puzzle, record.progress.as_ref()).map(answer));
        reply.status = match reply.answer.as_ref().map(|answer| answer.explanation.ending) {
            None | Some(Ending::Solved) => reply.status,
            Some(Ending::NoStep) if self.draft && techniques::has_several_solutions(&record.puzzle, budget) => {
                Status::Multiple
            }
            Some(Ending::NoStep | Ending::OutOfTime) => Status::GaveUp,
        };
        Ok(reply)
    }
}

#[derive(Serialize)]
struct ExplanationFields<'a> {
    start: &'static str,
    steps: Vec<StepFields<'a>>,
    summary: Vec<Uses>,
    ending: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Uses {
    technique: Technique,
    count: usize,
}

impl<'a> ExplanationFields<'a> {
    fn new(explanation: &'a Explanation, notation: &Notation, is_illustrated: bool) -> Self {
        let drawn_on = is_illustrated.then_some(&explanation.start);
        Self {
            start: if explanation.starts_from_progress { "progress" } else { "clues" },
            steps: StepFields::of_path(&explanation.steps, notation, Reveal::Move, drawn_on),
            summary: explanation.summary().into_iter().map(|(technique, count)| Uses { technique, count }).collect(),
            ending: match explanation.ending {
                Ending::Solved => "solved",
                Ending::NoStep => "no-step",
                Ending::OutOfTime => "out-of-time",
            },
            progress: drawn_on.map(|start| start.placed()),
            candidates: drawn_on.map(spelling::candidates),
        }
    }
}

impl Serialize for ExplainAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ExplanationFields::new(&self.explanation, &self.notation, self.is_illustrated).serialize(serializer)
    }
}

impl Explanation {
    /// The fields `start`, `steps`, `summary` and `ending`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        to_json(&ExplanationFields::new(self, notation, false))
    }
}
