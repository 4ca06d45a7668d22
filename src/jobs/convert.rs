//! The job `convert`.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::equivalence::canonical_form;
use super::error::RequestError;
use super::job::{Job, Reply};
use crate::format::{Format, Record};
use crate::model::{Budget, Outcome, Puzzle, Status};
use crate::solve::Solver;

/// Writes a puzzle in another format. A format that cannot hold the puzzle refuses it, and one that is
/// [for play](Format::is_for_play) gets a playable puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertRequest {
    /// By default, one line in the simplest format that keeps every rule.
    pub to: Format,
    /// Writes the minlex form, which equivalent puzzles share.
    pub canonical: bool,
    /// For f-puzzles and SudokuPad: a rule that they have no name for is only drawn and told in words, and not refused.
    pub as_drawings: bool,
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
    /// How long to look for the solution of a playable puzzle, for a caller who sets no limit.
    #[doc(hidden)]
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    /// What is to be written: the record itself, or its canonical form.
    fn record<'r>(&self, record: &'r Record) -> Result<Cow<'r, Record>, RequestError> {
        if !self.canonical {
            return Ok(Cow::Borrowed(record));
        }
        Ok(Cow::Owned(Puzzle::new(canonical_form(record)?).into()))
    }

    /// The same, but [playable](Record::playable) if the format is for play. It then has its solution too, if the budget is
    /// enough to show that there is just one.
    #[doc(hidden)]
    pub fn finished_record<'r>(&self, record: &'r Record, budget: &Budget) -> Result<Cow<'r, Record>, RequestError> {
        let record = self.record(record)?;
        if !self.to.is_for_play() {
            return Ok(record);
        }
        let is_fpuzzles = matches!(self.to, Format::Fpuzzles | Format::FpuzzlesLink | Format::SudokuPadLink);
        let needs_drawings = self.to.write(&record).is_err();
        // Solving would be in vain for a puzzle that is then refused.
        if needs_drawings && !(self.as_drawings && is_fpuzzles) {
            return Ok(record);
        }
        let mut solved = record.into_owned();
        if solved.solution.is_none()
            && let Outcome::Unique(solution) = Solver::with_budget(budget.clone()).solve(&solved)
        {
            solved.solution = Some(Ok(solution));
        }
        Ok(Cow::Owned(if needs_drawings { solved.with_only_drawings_of_unknown_rules() } else { solved }.playable()))
    }

    /// Whether writing this record leaves out a player's digits.
    #[doc(hidden)]
    pub fn loses_progress(&self, record: &Record) -> bool {
        record.progress.is_some() && !self.to.keeps_progress()
    }
}

impl Job for ConvertRequest {
    type Answer = ConvertAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<ConvertAnswer>, RequestError> {
        let record = self.finished_record(record, budget)?;
        let body = self.to.write(&record).map_err(RequestError::impossible)?;
        let text = self.to.opening(&record) + &body + self.to.closing();
        Ok(Reply { status: Status::Read, answer: ConvertAnswer { text, loses_progress: self.loses_progress(&record) } })
    }
}
