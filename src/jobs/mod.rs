//! Each thing that ninefold can do with a puzzle, as one typed request and one typed reply.
//!
//! The command, the routes and the Python package all come through here, so they give the same answers. A request can
//! be read from JSON, and a reply written as JSON, with the fields that `docs/routes.md` lists.
//!
//! ```
//! use ninefold::jobs::{CountRequest, Job};
//! use ninefold::{Budget, Count, Reader, Status};
//!
//! let record = Reader::new("12343412........".as_bytes()).into_only_record()?;
//! let mut request = CountRequest::default();
//! request.limit = 3;
//! let reply = request.run(&record, &Budget::new())?;
//! assert_eq!((reply.status, reply.answer.count), (Status::Multiple, Count::AtLeast(3)));
//! assert_eq!(serde_json::to_string(&reply)?, r#"{"status":"multiple","count":3,"exact":false}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod broken;
mod candidates;
mod check;
mod convert;
mod count;
mod equivalence;
mod error;
mod estimate;
mod explain;
mod generate;
mod hint;
mod illustration;
mod job;
mod minimize;
mod mistakes;
pub(crate) mod per_cell;
#[cfg(feature = "pdf")]
mod print;
mod prompt;
mod rate;
mod read;
mod selection;
mod shuffle;
mod solve;
pub(crate) mod spelling;
mod step;
mod study;
mod suggest;
mod techniques;
mod trace;

pub use board::{BoardAnswer, BoardRequest};
pub use broken::{Broken, BrokenAnswer, BrokenRequest};
pub use candidates::{CandidatesAnswer, CandidatesRequest};
pub use check::{CheckAnswer, CheckRequest};
pub use convert::{ConvertAnswer, ConvertRequest};
pub use count::{CountAnswer, CountRequest, SolutionsAnswer, SolutionsRequest};
pub use equivalence::{canonical_form, equivalence_key};
pub use error::RequestError;
pub use estimate::EstimateRequest;
pub use explain::{ExplainAnswer, ExplainRequest};
pub use generate::{GenerateAnswer, GenerateRequest};
pub use hint::{HintAnswer, HintRequest};
pub use job::{Fields, Job, Reply, from_fields};
pub use minimize::{MinimizeAnswer, MinimizeRequest};
#[cfg(feature = "pdf")]
pub use print::{FileKind, Filling, PrintAnswer, PrintRequest, PrintedFile};
pub use prompt::{PromptAnswer, PromptRequest};
pub use rate::{RateAnswer, RateRequest};
pub use read::ReadSettings;
use serde_json::Value;
pub use shuffle::{Disguise, ShuffleAnswer, ShuffleRequest};
pub use solve::{SolveAnswer, SolveRequest};
pub use step::Reveal;
pub use study::{Rules, StudyAnswer, StudyRequest, Watcher};
pub use suggest::{SuggestAnswer, SuggestRequest};
pub use techniques::Family;
pub use trace::{EventKind, TraceEvent, Tracer};

use crate::format::Record;
use crate::model::Budget;

type JsonJob = fn(Fields, &Record, &Budget) -> Result<Value, RequestError>;

/// Every job on one puzzle. A row here makes it a route, and opens it to Python.
const JOBS: &[(&str, JsonJob)] = &[
    ("solve", as_json::<SolveRequest>),
    ("solutions", as_json::<SolutionsRequest>),
    ("count", as_json::<CountRequest>),
    ("estimate", as_json::<EstimateRequest>),
    ("candidates", as_json::<CandidatesRequest>),
    ("check", as_json::<CheckRequest>),
    ("broken", as_json::<BrokenRequest>),
    ("suggest", as_json::<SuggestRequest>),
    ("minimize", as_json::<MinimizeRequest>),
    ("hint", as_json::<HintRequest>),
    ("explain", as_json::<ExplainRequest>),
    ("rate", as_json::<RateRequest>),
    ("study", as_json::<StudyRequest>),
    ("convert", as_json::<ConvertRequest>),
    ("prompt", as_json::<PromptRequest>),
    ("shuffle", as_json::<ShuffleRequest>),
    #[cfg(feature = "pdf")]
    ("print", as_json::<PrintRequest>),
    ("board", as_json::<BoardRequest>),
];

fn as_json<J: Job + serde::de::DeserializeOwned>(
    fields: Fields,
    record: &Record,
    budget: &Budget,
) -> Result<Value, RequestError> {
    Ok(spelling::to_json(&from_fields::<J>(fields)?.run(record, budget)?))
}

/// The names that [`run_named`] takes.
pub fn names() -> impl Iterator<Item = &'static str> {
    JOBS.iter().map(|&(name, _)| name)
}

/// Runs the job with this name, from the fields of its request to its reply as JSON.
pub fn run_named(name: &str, fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    match JOBS.iter().find(|&&(known, _)| known == name) {
        Some((_, run)) => run(fields, record, budget),
        None => {
            let known = Vec::from_iter(names()).join(", ");
            Err(RequestError::Impossible(format!("no job is called `{name}`; the choices are {known}")))
        }
    }
}
