//! `ninefold count`

use std::num::ParseIntError;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Result;
use ninefold::{ClassicBatch, Count, Record, Solvable, Solver};
use serde::Serialize;

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::page::{Page, Style};
use crate::run::{self, Task};
use crate::totals::Status;
use crate::words::{self, plural};

/// Count the solutions of puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Stop at this many solutions and write N+; 0 for no limit
    #[arg(long, value_name = "N", default_value = "1000000")]
    limit: Limit,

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
  ninefold count --limit 0 --timeout 60 sparse.txt";

/// The most solutions to look for, where 0 lifts the limit.
#[derive(Clone, Copy)]
pub struct Limit(u64);

impl Limit {
    pub fn get(self) -> u64 {
        if self.0 == 0 { u64::MAX } else { self.0 }
    }
}

impl FromStr for Limit {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.replace([',', '_'], "").parse().map(Self)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    run::run(
        args.input.open()?,
        &args.run,
        &Counter {
            solver: args.run.solver(),
            threads: args.run.threads(),
            limit: args.limit.get(),
            csv: args.csv.is_wanted(&args.run),
        },
        (),
    )
}

struct Counter {
    solver: Solver,
    threads: usize,
    limit: u64,
    csv: bool,
}

impl Counter {
    /// A puzzle that comes alone may take all the threads.
    fn count<P: Solvable>(&self, puzzles: &[P]) -> Vec<Count> {
        self.solver.clone().threads(if puzzles.len() == 1 { self.threads } else { 1 }).count_batch(puzzles, self.limit)
    }
}

impl Task for Counter {
    type Answer = Count;
    type Finding = ();

    fn answer(&self, records: &[&Record]) -> Vec<Count> {
        self.count(records)
    }

    fn write(&self, record: &Record, count: Count, page: &mut Page) -> Status {
        #[derive(Serialize)]
        struct Fields {
            count: u64,
            exact: bool,
        }
        let fields = Fields { count: count.found(), exact: matches!(count, Count::Exactly(_)) };
        let input = page.input;
        match page.style {
            Style::Json => page.json(record, status(count), fields),
            Style::Lines => page.line(count),
            Style::Csv(_) => {
                page.csv(record, &[&fields.count.to_string(), &fields.exact.to_string(), &status(count).to_string()])
            }
            Style::Drawn { .. } => page.line(format_args!("{input}:{}: {}", record.line, sentence(record, count))),
        }
        status(count)
    }

    fn csv_columns(&self) -> Option<&'static [&'static str]> {
        self.csv.then_some(&["count", "exact", "status"])
    }

    fn write_classic(&self, batch: &ClassicBatch, page: &mut Page) -> Option<()> {
        for count in self.count(batch.grids()) {
            // Formatting would take a tenth of the time of an easy puzzle.
            match count {
                Count::Exactly(1) => page.bytes(b"1\n"),
                Count::AtLeast(2) => page.bytes(b"2+\n"),
                _ => page.line(count),
            }
            page.tally(status(count));
        }
        Some(())
    }
}

pub fn status(count: Count) -> Status {
    match count {
        Count::GaveUp(_) => Status::GaveUp,
        Count::Exactly(0) => Status::None,
        Count::Exactly(1) => Status::Unique,
        Count::AtLeast(..=1) => Status::Solved,
        Count::Exactly(_) | Count::AtLeast(_) => Status::Multiple,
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
        Count::AtLeast(_) => format!("At least {solutions}; --limit looks for more."),
        Count::GaveUp(_) => format!("The time ran out after {solutions}."),
    }
}
