//! `ninefold count --estimate`

use ninefold::jobs::{EstimateRequest, Job};
use ninefold::{Budget, Estimate, Record};

use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::words;

pub struct Estimator {
    pub request: EstimateRequest,
    pub budget: Budget,
    pub is_csv: bool,
}

impl Task for Estimator {
    fn manner(&self) -> Manner {
        let csv_columns = self.is_csv.then_some(&["estimate", "low", "high", "exact", "status"][..]);
        Manner { csv_columns, largest_batch: EstimateRequest::LARGEST_BATCH, ..Manner::USUAL }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each_reply(&self.request, &self.budget, records, |record, reply, out| {
            let numbers =
                reply.answer.map(|found| [found.estimate, found.low, found.high].map(|each| each.to_string()));
            let input = out.input;
            match out.style {
                Style::Json => out.json(record, reply),
                Style::Lines => out.line(numbers.map_or(words::verdict(reply.status).into(), |all| all.join("\t"))),
                Style::Csv(_) => {
                    let [estimate, low, high] = numbers.unwrap_or_default();
                    let exact = reply.answer.is_some_and(|found| found.is_exact).to_string();
                    out.csv(record, &[&estimate, &low, &high, &exact, reply.status.name()]);
                }
                Style::Drawn { .. } => out.line(format_args!("{input}:{}: {}", record.line, sentence(reply.answer))),
            }
        });
    }
}

fn sentence(found: Option<Estimate>) -> String {
    match found {
        None => "The time ran out before the sample had met enough solutions; --timeout allows more.".to_owned(),
        Some(found) if found.is_exact => format!("Exactly {}.", words::plural(found.estimate.get() as u64, "solution")),
        Some(Estimate { estimate, low, high, .. }) => {
            format!("About {estimate} solutions; with 95% confidence, from {low} to {high}.")
        }
    }
}
