//! `ninefold check --clean`: the records that have no fault, as they came.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::{Checker, Outcome, ReadError, Record, Solver};

use crate::page::{Page, Style};
use crate::printer::Collector;
use crate::run::Task;
use crate::totals::{Status, Totals};
use crate::words::plural;
use crate::{output, rewrite};

/// Why a record is dropped, as it follows their number.
type Flaw = &'static str;

pub struct Clean {
    pub solver: Solver,
    pub checker: Checker,
    pub wants_minimal: bool,
}

impl Clean {
    fn judge(&self, record: &Record, outcome: &Outcome) -> (Status, Option<Flaw>) {
        let Outcome::Unique(solution) = outcome else {
            let status = Status::of(outcome);
            return (status, Some(status.description()));
        };
        let is_wrong = match &record.solution {
            Some(Ok(answer)) => answer != solution,
            Some(Err(text)) => !text.trim().is_empty(),
            None => false,
        };
        if is_wrong || !self.wants_minimal {
            return (Status::Unique, is_wrong.then_some("with a wrong answer"));
        }
        match self.checker.redundant_clues(&record.puzzle) {
            Some(redundant) => (Status::Unique, (!redundant.is_empty()).then_some("with redundant clues")),
            None => (Status::GaveUp, Some(Status::GaveUp.description())),
        }
    }
}

impl Task for Clean {
    type Answer = Outcome;
    type Finding = Flaw;

    const WRITES_RECORDS: bool = true;

    fn answer(&self, records: &[&Record]) -> Vec<Outcome> {
        self.solver.solve_batch(records)
    }

    fn write(&self, record: &Record, outcome: Outcome, page: &mut Page<Flaw>) -> Status {
        let (status, flaw) = self.judge(record, &outcome);
        // This also notes the header of a table, which is written even if no row is.
        let text = rewrite::as_it_came(record, status, page);
        match flaw {
            Some(flaw) => page.part.findings.push(flaw),
            None => page.write(text),
        }
        status
    }

    fn write_unreadable(&self, _: &ReadError, page: &mut Page<Flaw>) {
        page.part.findings.push(Status::Unreadable.description());
    }
}

#[derive(Default)]
pub struct Dropped(BTreeMap<Flaw, u64>);

impl Collector<Flaw> for Dropped {
    fn take(&mut self, flaw: Flaw, _: &mut Vec<u8>) {
        *self.0.entry(flaw).or_default() += 1;
    }

    fn finish(self, _: Style, totals: &Totals) -> Result<String> {
        let kept = plural(totals.puzzles() - self.0.values().sum::<u64>(), "puzzle");
        let dropped = Vec::from_iter(self.0.iter().map(|(flaw, &count)| format!("{} {flaw}", HumanCount(count))));
        let dropped = if dropped.is_empty() { "none".to_owned() } else { dropped.join(", ") };
        output::tell(&format!("Kept {kept}; dropped {dropped}.\n"));
        Ok(String::new())
    }
}
