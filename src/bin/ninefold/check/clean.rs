//! `ninefold check --clean`: the records that have no fault, as they came.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::jobs::{CheckRequest, SolveRequest};
use ninefold::{Budget, ClassicBatch, Grid, Outcome, ReadError, Record, Status};

use super::quick::{self, Finding};
use crate::printer::Collector;
use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::totals::Totals;
use crate::words::{described, plural};
use crate::{output, rewrite};

/// Why a record is dropped, as it follows their number.
type Flaw = &'static str;

pub struct Clean {
    pub request: CheckRequest,
    pub budget: Budget,
}

impl Clean {
    fn keep_or_drop(&self, record: &Record, outcome: Outcome, out: &mut Section<Flaw>) -> Status {
        let (status, flaw) = match outcome {
            Outcome::Unique(solution) => self.judge(record, solution),
            other => (Status::of_outcome(&other), Some(described(Status::of_outcome(&other)))),
        };
        // This also notes the header of a table, which is written even if no row is.
        let text = rewrite::as_it_came(record, status, out);
        match flaw {
            Some(flaw) => out.part.findings.push(flaw),
            None => out.bytes(&text),
        }
        status
    }

    /// The status of a proper puzzle, and any flaw of its record.
    fn judge(&self, record: &Record, solution: Grid) -> (Status, Option<Flaw>) {
        let is_wrong = match &record.solution {
            Some(Ok(answer)) => *answer != solution,
            Some(Err(text)) => !text.trim().is_empty(),
            None => false,
        };
        if is_wrong || !self.request.minimal {
            return (Status::Unique, is_wrong.then_some("with a wrong answer"));
        }
        let found = self.request.examine(record, Outcome::Unique(solution), &self.budget).answer;
        match found.redundant.zip(found.redundant_constraints) {
            Some((clues, _)) if !clues.is_empty() => (Status::Unique, Some("with redundant clues")),
            Some((_, constraints)) => {
                (Status::Unique, (!constraints.is_empty()).then_some("with redundant constraints"))
            }
            None => (Status::GaveUp, Some(described(Status::GaveUp))),
        }
    }
}

impl Task<Flaw> for Clean {
    fn manner(&self) -> Manner {
        Manner::WRITING_RECORDS
    }

    fn write(&self, records: &[Record], out: &mut Section<Flaw>) {
        // An improper puzzle is only dropped, so it is spared the search for repairs.
        let mut outcomes = SolveRequest::default().solver(&self.budget).solve_batch(records).into_iter();
        out.each(records, |record, out| {
            self.keep_or_drop(record, outcomes.next().expect("each record has an outcome"), out)
        });
    }

    fn write_classic(&self, batch: &ClassicBatch, out: &mut Section<Flaw>) -> bool {
        if self.request.minimal || out.is_for_json {
            return false;
        }
        out.part.header = batch.columns().map(|columns| columns.bytes().to_vec());
        for (row, finding) in quick::look_at(batch, &self.budget) {
            let status = match finding {
                Finding::Doubtful(outcome) => self.keep_or_drop(&row.record(), outcome, out),
                Finding::Proper | Finding::RightlyAnswered => {
                    out.bytes(row.bytes());
                    Status::Unique
                }
            };
            out.tally(status);
        }
        true
    }

    fn write_unreadable(&self, _: &ReadError, out: &mut Section<Flaw>) {
        out.part.findings.push(described(Status::Unreadable));
    }
}

#[derive(Default)]
pub struct Dropped(BTreeMap<Flaw, u64>);

impl Collector<Flaw> for Dropped {
    fn take(&mut self, flaw: Flaw, _: &mut Vec<u8>) {
        *self.0.entry(flaw).or_default() += 1;
    }

    fn finish(&self, _: Style, totals: &Totals) -> Result<String> {
        let kept = plural(totals.puzzles() - self.0.values().sum::<u64>(), "puzzle");
        let dropped = Vec::from_iter(self.0.iter().map(|(flaw, &count)| format!("{} {flaw}", HumanCount(count))));
        let dropped = if dropped.is_empty() { "none".to_owned() } else { dropped.join(", ") };
        output::tell(&format!("Kept {kept}; dropped {dropped}.\n"));
        Ok(String::new())
    }
}
