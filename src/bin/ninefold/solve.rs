//! `ninefold solve`

use std::process::ExitCode;

use anyhow::Result;
use ninefold::jobs::{CandidatesRequest, CountAnswer, Reply, SolutionsRequest, SolveAnswer, SolveRequest};
use ninefold::terminal::Tone;
use ninefold::{Budget, ClassicBatch, Count, Record, Status};

use crate::candidates::TrueCandidates;
use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::{count, words};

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
    #[arg(long, value_name = "N", default_value = "1000", requires = "all", value_parser = count::parse_limit)]
    limit: u64,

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
    let budget = args.run.budget();
    let task: &dyn Task = if args.candidates {
        let mut request = CandidatesRequest::default();
        request.threads = args.run.threads();
        &TrueCandidates { request, budget }
    } else if args.all {
        let mut request = SolutionsRequest::default();
        request.limit = args.limit;
        &List { request, budget }
    } else {
        let mut request = SolveRequest::default();
        request.first = args.first;
        &Solve { request, budget, is_csv: args.csv.is_wanted(&args.run) }
    };
    run::run(&mut args.input.open()?, &args.run, task, &mut ())
}

const SEE_CHECK: &str = "`ninefold check` looks for a misprint.";

struct Solve {
    request: SolveRequest,
    budget: Budget,
    is_csv: bool,
}

impl Task for Solve {
    fn manner(&self) -> Manner {
        Manner { csv_columns: self.is_csv.then_some(&["solution", "status"]), ..Manner::NEEDING_A_SOLUTION }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each_reply(&self.request, &self.budget, records, |record, reply, out| {
            let solution = || reply.answer.solution.as_ref().map(|solution| record.symbols.line(solution));
            match out.style {
                Style::Json => out.json(record, reply),
                Style::Csv(_) => out.csv(record, &[&solution().unwrap_or_default(), reply.status.name()]),
                Style::Lines => write_line(out, record.line, reply.status, solution()),
                Style::Drawn { .. } => draw(record, reply, out),
            }
        });
    }

    fn write_classic(&self, batch: &ClassicBatch, out: &mut Section) -> bool {
        out.part.text.reserve(size_of_val(batch.grids()) + batch.grids().len());
        let outcomes = self.request.solver(&self.budget).solve_batch(batch.grids());
        for (outcome, line) in outcomes.iter().zip(batch.first_line()..) {
            let status = Status::of_outcome(outcome);
            write_line(out, line, status, outcome.solution().map(|solution| solution.to_line()));
            out.tally(status);
        }
        true
    }
}

#[inline]
fn write_line(out: &mut Section, line: u64, status: Status, solution: Option<impl AsRef<[u8]>>) {
    match &solution {
        Some(text) => out.bytes(text.as_ref()),
        None => out.write(words::verdict(status)),
    }
    out.bytes(b"\n");
    match status {
        Status::Multiple => {
            out.warn(line, "the puzzle has several solutions; this is one of them, and `check` looks for the cause");
        }
        Status::None => out.warn(line, "the puzzle has no solution; `check` looks for a misprint"),
        _ => {}
    }
}

fn draw(record: &Record, reply: &Reply<SolveAnswer>, out: &mut Section) {
    out.heading(record);
    match &reply.answer.solution {
        Some(solution) => out.write(out.board(record, Some(solution))),
        None => draw_unsolved(record, reply.status, out),
    }
    if reply.status == Status::Multiple {
        out.line("This puzzle has several solutions; that is one of them. `solve --all` lists them.");
        out.line(SEE_CHECK);
    }
}

fn draw_unsolved(record: &Record, status: Status, out: &mut Section) {
    let mut board = out.board(record, None);
    for cell in record.puzzle.clashes().iter().flat_map(|clash| clash.cells) {
        board.mark(cell, Tone::Wrong);
    }
    out.write(board);
    out.line(words::why_unsolved(record, status));
    if status == Status::None {
        out.line(SEE_CHECK);
    }
}

/// `solve --all`. Solutions are written as they are found, so any number of them fits in memory.
struct List {
    request: SolutionsRequest,
    budget: Budget,
}

impl Task for List {
    fn manner(&self) -> Manner {
        Manner::NEEDING_A_SOLUTION
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            match out.style {
                Style::Json => out.write(format_args!(r#"{{"puzzle":"{}","solutions":["#, record.puzzle)),
                Style::Drawn { .. } => out.heading(record),
                Style::Lines | Style::Csv(_) => {}
            }
            let mut separator = "";
            let reply = self.request.for_each(record, &self.budget, &mut |solution| {
                match out.style {
                    Style::Json => out.write(format_args!(r#"{}"{solution}""#, std::mem::replace(&mut separator, ","))),
                    Style::Lines | Style::Csv(_) => out.line(record.symbols.line(&solution)),
                    Style::Drawn { .. } => out.write(out.board(record, Some(&solution))),
                }
                out.send_if_full()
            });
            end_list(record, &reply, out);
            reply.status
        });
    }
}

fn end_list(record: &Record, reply: &Reply<CountAnswer>, out: &mut Section) {
    match (out.style, reply.answer.count) {
        (Style::Json, _) => {
            // Its first field, the clues, has been written already.
            let line = crate::section::json_line(record, reply);
            out.write(format_args!("],{}", line.split_once(',').expect("the status follows").1));
        }
        (Style::Drawn { .. }, Count::Exactly(0)) => draw_unsolved(record, reply.status, out),
        (Style::Drawn { .. }, count) => out.line(count::sentence(record, count)),
        (_, Count::Exactly(0) | Count::GaveUp(_)) => out.line(format_args!("{}\n", words::verdict(reply.status))),
        (_, Count::Exactly(_)) => out.line(""),
        (_, Count::AtLeast(limit)) => {
            out.line("");
            out.warn(record.line, format_args!("stopped at {}; --limit raises that", words::plural(limit, "solution")));
        }
    }
}
