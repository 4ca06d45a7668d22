//! `ninefold solve`

use std::process::ExitCode;

use anyhow::Result;
use ninefold::faces::Tone;
use ninefold::{ClassicBatch, Count, Grid, Outcome, Record, Solver};
use serde::Serialize;

use crate::candidates::TrueCandidates;
use crate::count::{self, Limit};
use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::page::{Page, Style};
use crate::run::{self, Task};
use crate::totals::Status;
use crate::words;

/// Solve puzzles, and prove each solution the only one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Stop at the first solution, without proving it the only one
    #[arg(long)]
    first: bool,

    /// List every solution, with an empty line after each puzzle
    #[arg(long, conflicts_with_all = ["first", "csv"])]
    all: bool,

    /// Show the digits that each cell takes in at least one solution
    #[arg(long, conflicts_with_all = ["first", "all", "csv"])]
    candidates: bool,

    /// With --all, stop after this many solutions; 0 for no limit
    #[arg(long, value_name = "N", default_value = "1000", requires = "all")]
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
  ninefold solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  ninefold solve puzzles.txt -o solutions.txt --stats
  ninefold solve --variant diagonal,anti-knight puzzles.txt
  ninefold solve --all --limit 20 unfinished.txt
  ninefold solve --candidates killer.json";

pub fn run(args: &Args) -> Result<ExitCode> {
    let solver = args.run.solver().first(args.first);
    if args.candidates {
        run::run(args.input.open()?, &args.run, &TrueCandidates { solver }, ())
    } else if args.all {
        run::run(args.input.open()?, &args.run, &List { solver, limit: args.limit }, ())
    } else {
        run::run(args.input.open()?, &args.run, &Solve { solver, csv: args.csv.is_wanted(&args.run) }, ())
    }
}

const SEVERAL: &str = "the puzzle has several solutions; this is one of them, and `check` looks for the cause";
const SEE_CHECK: &str = "`ninefold check` looks for a misprint.";

struct Solve {
    solver: Solver,
    csv: bool,
}

impl Task for Solve {
    type Answer = Outcome;
    type Finding = ();

    const IMPROPER: &[Status] = &[Status::None];

    fn answer(&self, records: &[&Record]) -> Vec<Outcome> {
        self.solver.solve_batch(records)
    }

    fn write(&self, record: &Record, outcome: Outcome, page: &mut Page) -> Status {
        #[derive(Serialize)]
        struct Fields {
            solution: Option<String>,
        }
        let status = Status::of(&outcome);
        match page.style {
            Style::Json => page.json(record, status, Fields { solution: outcome.solution().map(Grid::to_string) }),
            Style::Csv(_) => {
                let solution = outcome.solution().map_or(String::new(), |solution| record.symbols.line(solution));
                page.csv(record, &[&solution, &status.to_string()]);
            }
            Style::Lines => write_line(page, record.line, &outcome, |solution| record.symbols.line(solution)),
            Style::Drawn { colour } => {
                page.heading(record);
                match outcome.solution() {
                    Some(solution) => page.write(words::board(record, Some(solution), colour)),
                    None => draw_unsolved(page, record, status, colour),
                }
                if status == Status::Multiple {
                    page.line("This puzzle has several solutions; that is one of them. `solve --all` lists them.");
                    page.line(SEE_CHECK);
                }
            }
        }
        status
    }

    fn csv_columns(&self) -> Option<&'static [&'static str]> {
        self.csv.then_some(&["solution", "status"])
    }

    fn write_classic(&self, batch: &ClassicBatch, page: &mut Page) -> Option<()> {
        page.part.text.reserve(size_of_val(batch.grids()) + batch.grids().len());
        for (outcome, line) in self.solver.solve_batch(batch.grids()).iter().zip(batch.first_line()..) {
            write_line(page, line, outcome, |solution| solution.to_line());
            page.tally(Status::of(outcome));
        }
        Some(())
    }
}

#[inline]
fn write_line<G, T: AsRef<[u8]>>(page: &mut Page, line: u64, outcome: &Outcome<G>, text_of: impl Fn(&G) -> T) {
    match outcome {
        Outcome::Unique(solution) | Outcome::Solved(solution) | Outcome::Multiple(solution) => {
            page.bytes(text_of(solution).as_ref());
        }
        Outcome::NoSolution => page.bytes(b"no solution"),
        Outcome::GaveUp => page.bytes(b"gave up"),
    }
    page.bytes(b"\n");
    match outcome {
        Outcome::Multiple(_) => page.warn(line, SEVERAL),
        Outcome::NoSolution => page.warn(line, "the puzzle has no solution; `check` looks for a misprint"),
        _ => {}
    }
}

fn draw_unsolved(page: &mut Page, record: &Record, status: Status, colour: bool) {
    let mut board = words::board(record, None, colour);
    for cell in record.puzzle.clashes().iter().flat_map(|clash| clash.cells) {
        board.mark(cell, Tone::Wrong);
    }
    page.write(board);
    page.line(words::why_unsolved(record, status));
    if status == Status::None {
        page.line(SEE_CHECK);
    }
}

/// `solve --all`. Solutions are written as they are found, so any number of them fits in memory.
struct List {
    solver: Solver,
    limit: Limit,
}

impl Task for List {
    type Answer = ();
    type Finding = ();

    const IMPROPER: &[Status] = &[Status::None];

    fn answer(&self, records: &[&Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, record: &Record, (): (), page: &mut Page) -> Status {
        match page.style {
            Style::Json => page.write(format_args!(r#"{{"puzzle":"{}","solutions":["#, record.puzzle)),
            Style::Drawn { .. } => page.heading(record),
            Style::Lines | Style::Csv(_) => {}
        }
        let mut separator = "";
        let count = self.solver.for_each_solution(record, self.limit.get(), |solution| {
            match page.style {
                Style::Json => page.write(format_args!(r#"{}"{solution}""#, std::mem::replace(&mut separator, ","))),
                Style::Lines | Style::Csv(_) => page.line(record.symbols.line(&solution)),
                Style::Drawn { colour } => page.write(words::board(record, Some(&solution), colour)),
            }
            page.send_if_full()
        });

        let status = count::status(count);
        match (page.style, count) {
            (Style::Json, _) => {
                let exact = matches!(count, Count::Exactly(_));
                page.line(format_args!(r#"],"status":"{status}","count":{},"exact":{exact}}}"#, count.found()));
            }
            (Style::Drawn { colour }, Count::Exactly(0)) => draw_unsolved(page, record, status, colour),
            (Style::Drawn { .. }, _) => page.line(count::sentence(record, count)),
            (_, Count::Exactly(0)) => page.line("no solution\n"),
            (_, Count::GaveUp(_)) => page.line("gave up\n"),
            (_, Count::Exactly(_)) => page.line(""),
            (_, Count::AtLeast(limit)) => {
                page.line("");
                page.warn(
                    record.line,
                    format_args!("stopped at {}; --limit raises that", words::plural(limit, "solution")),
                );
            }
        }
        status
    }
}
