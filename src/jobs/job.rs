//! What all jobs have in common.

use std::ops::ControlFlow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::error::RequestError;
use crate::format::{Reader, Record};
use crate::model::{Budget, Instant, NoAnswer, Status};
use crate::stream::{BatchSize, run_in_order};

/// What became of a puzzle, and what a job found out. In JSON the fields of the answer stand beside `status`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply<A> {
    /// The verdict.
    pub status: Status,
    /// It is an `Option` for the jobs that need a proper puzzle.
    #[serde(flatten)]
    pub answer: A,
}

impl<A> Reply<Option<A>> {
    /// The reply of a job that needs a proper puzzle.
    pub(super) fn if_proper(answer: Result<A, NoAnswer>) -> Self {
        match answer {
            Ok(answer) => Self { status: Status::Unique, answer: Some(answer) },
            Err(why) => Self { status: Status::of_no_answer(why), answer: None },
        }
    }
}

/// A request that can be put to any puzzle. Each puzzle gets the whole budget, and one thread unless the request says more.
pub trait Job: Sync {
    /// What the reply holds besides its status.
    type Answer: Serialize + Send;

    /// The most puzzles that a thread should take at once. Few are best where one puzzle can take thousands of times as
    /// long as the next, and many where [`Job::run_batch`] fills the solver's vector lanes with them.
    const LARGEST_BATCH: usize = 16;

    /// Answers one puzzle.
    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError>;

    /// Answers some puzzles, in their order. For some jobs this is faster than one by one.
    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<Self::Answer>, RequestError>> {
        records.iter().map(|record| self.run(record, budget)).collect()
    }

    /// Answers every puzzle of a reader on so many threads, or for 0 on all cores. `take` is given each record with its
    /// reply in input order, or else the error in its place, until it breaks off. Any length of input takes the same memory.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use ninefold::jobs::{Job, RateRequest};
    /// use ninefold::{Budget, Reader};
    ///
    /// let (mut reader, mut lines) = (Reader::new(std::fs::File::open("samples/classic.txt")?), Vec::new());
    /// RateRequest::default().stream(&mut reader, &Budget::new(), 0, |result| {
    ///     lines.push(result.map(|(record, _reply)| record.line).ok());
    ///     ControlFlow::Continue(())
    /// });
    /// assert!(lines.len() > 1 && lines.is_sorted() && lines[0].is_some());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    fn stream(
        &self,
        reader: &mut Reader<'_>,
        budget: &Budget,
        threads: usize,
        mut take: impl FnMut(Result<(Record, Reply<Self::Answer>), RequestError>) -> ControlFlow<()> + Send,
    ) {
        let size = BatchSize::new(Self::LARGEST_BATCH);
        _ = run_in_order(
            threads,
            std::iter::from_fn(|| reader.next_batch(size.get())),
            |batch, emitter| {
                let started = Instant::now();
                let mut results = Vec::new();
                for stretch in batch.into_stretches() {
                    match stretch {
                        Ok(records) => {
                            let replies = self.run_batch(&records, budget);
                            results
                                .extend(records.into_iter().zip(replies).map(|(record, reply)| Ok((record, reply?))));
                        }
                        Err(damage) => results.push(Err(damage.into())),
                    }
                }
                size.adapt(started.elapsed(), 1);
                _ = emitter.emit(results);
            },
            |results| results.into_iter().try_for_each(&mut take).continue_value().ok_or(()),
        );
    }
}

/// The fields of a request, as JSON.
pub type Fields = serde_json::Map<String, Value>;

/// Reads a request. A field that is absent or `null` takes its default, and an unknown one is refused.
pub fn from_fields<R: DeserializeOwned>(mut fields: Fields) -> Result<R, RequestError> {
    fields.retain(|_, value| !value.is_null());
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| match error.path().iter().next() {
        Some(Segment::Map { key }) => RequestError::field(key, error.inner()),
        _ => RequestError::impossible(error.inner()),
    })
}
