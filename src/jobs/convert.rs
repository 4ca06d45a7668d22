//! The job `convert`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::shuffle::classic_clues;
use crate::format::{Format, Record};
use crate::model::{Budget, Puzzle, Status};

/// Writes a puzzle in another format. A format that cannot hold the puzzle refuses it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertRequest {
    /// By default, one line in the simplest format that keeps every rule.
    pub to: Format,
    /// Writes the minlex form, which equivalent classic puzzles share.
    pub canonical: bool,
}

/// What [`ConvertRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ConvertAnswer {
    /// A whole file with this one puzzle.
    pub text: String,
    /// Whether a player's digits were left out, since the format has no place for them.
    pub loses_progress: bool,
}

impl ConvertRequest {
    /// What is to be written: the record itself, or its canonical form. A file of many puzzles takes these one by one.
    pub fn record<'r>(&self, record: &'r Record) -> Result<Cow<'r, Record>, RequestError> {
        if !self.canonical {
            return Ok(Cow::Borrowed(record));
        }
        Ok(Cow::Owned(Puzzle::from(classic_clues(record)?.canonical()).into()))
    }

    /// Whether writing this record leaves out a player's digits.
    pub fn loses_progress(&self, record: &Record) -> bool {
        record.progress.is_some() && !self.to.keeps_progress()
    }
}

impl Job for ConvertRequest {
    type Answer = ConvertAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, _: &Budget) -> Result<Reply<ConvertAnswer>, RequestError> {
        let record = self.record(record)?;
        let body = self.to.write(&record).map_err(RequestError::impossible)?;
        let text = self.to.opening(&record) + &body + self.to.closing();
        Ok(Reply { status: Status::Read, answer: ConvertAnswer { text, loses_progress: self.loses_progress(&record) } })
    }
}
