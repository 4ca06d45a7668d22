//! The job `hint`.

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::mistakes::MistakeFields;
use super::spelling;
use super::step::{Reveal, StepFields};
use super::techniques::{self, Family};
use crate::format::Record;
use crate::logic::{Hint, Tutor};
use crate::model::{Budget, Position, Status, Technique};
use crate::notation::Notation;

/// Gives the next idea, after pointing out any mistakes of the player's.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HintRequest {
    /// Looks only for this technique or family.
    pub technique: Option<Family>,
    /// Switches these off.
    pub without: Vec<Family>,
    /// Gives enough steps to cover every move that the technique offers.
    pub all: bool,
    /// Goes on to a placement even for a player who has struck candidates.
    pub to_digit: bool,
    /// How much the JSON gives away.
    pub reveal: Reveal,
    /// Also takes a puzzle with several solutions, and gives only steps that hold in all of them.
    pub draft: bool,
    /// Adds to the JSON what a page needs to draw the steps.
    pub illustrated: bool,
    #[serde(skip)]
    pub(crate) allows_no_technique: bool,
}

/// What [`HintRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HintAnswer {
    /// The steps, or why there are none.
    pub hint: Hint,
    /// Where the player stands.
    pub position: Position,
    notation: Notation,
    request: HintRequest,
}

impl HintRequest {
    /// The techniques that it looks for. It is an error if there are none.
    #[doc(hidden)]
    pub fn techniques(&self) -> Result<Vec<Technique>, RequestError> {
        techniques::choose(self.technique.as_ref(), &self.without, self.allows_no_technique)
    }
}

impl Job for HintRequest {
    type Answer = Option<HintAnswer>;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        let tutor = Tutor::new()
            .techniques(self.techniques()?)
            .draft(self.draft)
            .to_digit(self.to_digit)
            .budget(budget.clone());
        let ask = if self.all { Tutor::all_hints } else { Tutor::hint };
        let answer =
            |hint| HintAnswer { hint, position: record.position(), notation: record.notation(), request: self.clone() };
        let mut reply = Reply::if_proper(ask(&tutor, &record.puzzle, record.progress.as_ref()).map(answer));
        if self.draft && reply.answer.is_some() && techniques::has_several_solutions(&record.puzzle, budget) {
            reply.status = Status::Multiple;
        }
        Ok(reply)
    }
}

#[derive(Default, Serialize)]
struct HintFields<'a> {
    steps: Vec<StepFields<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    #[serde(flatten)]
    mistakes: Option<MistakeFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
}

impl Serialize for HintAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { hint, notation, request, .. } = self;
        let drawn_on = request.illustrated.then_some(&self.position);
        let mut fields = HintFields::default();
        match hint {
            Hint::Steps(steps) => {
                fields.candidates = drawn_on.map(spelling::candidates);
                fields.steps = if request.all {
                    steps.iter().map(|step| StepFields::new(step, notation, request.reveal, drawn_on)).collect()
                } else {
                    StepFields::of_path(steps, notation, request.reveal, drawn_on)
                };
            }
            Hint::Mistakes(mistakes) => fields.mistakes = Some(MistakeFields::new(mistakes, Some(notation))),
            Hint::NoStep => fields.finished = Some(false),
            Hint::Finished => fields.finished = Some(true),
        }
        fields.serialize(serializer)
    }
}
