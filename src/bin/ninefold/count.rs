//! `ninefold count`

use std::num::ParseIntError;
use std::process::ExitCode;

use anyhow::Result;
use ninefold::jobs::{CountRequest, EstimateRequest};
use ninefold::{Budget, ClassicBatch, Count, Record, Status};

use crate::estimate::Estimator;
use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs};
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::words::{self, plural};

/// Count the solutions of puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at this many solutions and write N+; 0 for no limit
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = parse_limit)]
    limit: u64,

    /// Sample for a few seconds, and write an estimate with the ends of its 95% interval
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    csv: CsvFlag,
}

const EXAMPLES: &str = "\
Examples:
  ninefold count ................
  ninefold count --limit 2 puzzles.txt
  ninefold count --limit 0 --timeout 60 sparse.txt
  ninefold count --estimate draft.json";

pub fn parse_limit(text: &str) -> Result<u64, ParseIntError> {
    text.replace([',', '_'], "").parse()
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let is_csv = args.csv.is_wanted(&args.run);
    if args.estimate {
        let mut request = EstimateRequest::default();
        request.seed = args.run.seed.unwrap_or(request.seed);
        let estimator = Estimator { request, budget: args.run.budget_or(EstimateRequest::USUAL_TIME), is_csv };
        return run::run(&mut args.input.open()?, &args.run, &estimator, &mut ());
    }
    let mut request = CountRequest::default();
    request.limit = args.limit;
    request.threads = args.run.threads();
    let counter = Counter { request, budget: args.run.budget(), is_csv };
    run::run(&mut args.input.open()?, &args.run, &counter, &mut ())
}

struct Counter {
    request: CountRequest,
    budget: Budget,
    is_csv: bool,
}

impl Task for Counter {
    fn manner(&self) -> Manner {
        Manner { csv_columns: self.is_csv.then_some(&["count", "exact", "status"]), ..Manner::USUAL }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each_reply(&self.request, &self.budget, records, |record, reply, out| {
            let (count, input) = (reply.answer.count, out.input);
            match out.style {
                Style::Json => out.json(record, reply),
                Style::Lines => out.line(count),
                Style::Csv(_) => {
                    out.csv(record, &[&count.found().to_string(), &count.is_exact().to_string(), reply.status.name()])
                }
                Style::Drawn { .. } => out.line(format_args!("{input}:{}: {}", record.line, sentence(record, count))),
            }
        });
    }

    fn write_classic(&self, batch: &ClassicBatch, out: &mut Section) -> bool {
        for count in self.request.counts(batch.grids(), &self.budget) {
            // Formatting would take a tenth of the time of an easy puzzle.
            match count {
                Count::Exactly(1) => out.bytes(b"1\n"),
                Count::AtLeast(2) => out.bytes(b"2+\n"),
                _ => out.line(count),
            }
            out.tally(Status::of_count(count));
        }
        true
    }
}

pub fn sentence(record: &Record, count: Count) -> String {
    let solutions = plural(count.found(), "solution");
    match count {
        Count::Exactly(0) => match &record.puzzle.clashes()[..] {
            [] => "No solution.".to_owned(),
            clashes => format!("No solution: {}.", words::clashes(record, clashes)),
        },
        Count::Exactly(_) => format!("Exactly {solutions}."),
        Count::AtLeast(_) => {
            format!("At least {solutions}; --limit looks for more, and --estimate says about how many.")
        }
        Count::GaveUp(_) => format!("The time ran out after {solutions}."),
    }
}
