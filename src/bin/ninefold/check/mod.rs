//! `ninefold check`

mod answers;
mod clean;
mod quick;

use std::path::PathBuf;
use std::process::ExitCode;

use answers::{Scoreboard, WithAnswers};
use anyhow::Result;
use clean::{Clean, Dropped};
use ninefold::jobs::{CheckAnswer, CheckRequest, Reply};
use ninefold::{Budget, ClassicBatch, Outcome, Record, Score, Status};
use quick::Finding;

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::report;
use crate::run::{self, Manner, Task};
use crate::section::Section;
use crate::source::Source;

/// Say whether puzzles are proper and, if not, which clue is likely misprinted; judge entries and answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Also say whether each puzzle is minimal, and which clues and constraints are redundant
    #[arg(long)]
    minimal: bool,

    /// For a puzzle with no solution, name a few clues and constraints that conflict, in place of repairs
    #[arg(long, conflicts_with = "clean")]
    conflict: bool,

    /// Judge the answers in this file, one for each puzzle, in place of any that the input has
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// Write the records themselves, without those that are improper, wrongly answered, or with --minimal not minimal
    #[arg(long, conflicts_with_all = ["answers", "csv"])]
    clean: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    csv: CsvFlag,
}

const EXAMPLES: &str = "\
The search for repairs of one puzzle ends after 10 seconds, unless --timeout says otherwise.

Examples:
  ninefold check 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.1......
  ninefold check --minimal puzzles.txt
  ninefold check --conflict draft.json
  ninefold check puzzles.txt --answers predictions.txt -o scored.csv
  ninefold check --clean puzzles.csv -o clean.csv";

pub fn run(args: &Args) -> Result<ExitCode> {
    args.answers.iter().try_for_each(|file| args.run.spare(file, "--answers"))?;
    let (mut inputs, budget) = (args.input.open()?, args.run.budget());
    let mut request = CheckRequest::default();
    request.minimal = args.minimal;
    if args.clean {
        return run::run(&mut inputs, &args.run, &Clean { request, budget }, &mut Dropped::default());
    }
    request.score = true;
    request.conflict = args.conflict;
    request.time_for_repairs = args.run.timeout.or(Some(report::TIME_FOR_REPAIRS));
    let source: &mut dyn Source = match &args.answers {
        Some(path) => &mut WithAnswers::new(inputs, path, args.input.options()?)?,
        None => &mut inputs,
    };
    let check = Check { request, budget, is_csv: args.csv.is_wanted(&args.run) };
    run::run(source, &args.run, &check, &mut Scoreboard::default())
}

struct Check {
    request: CheckRequest,
    budget: Budget,
    is_csv: bool,
}

impl Task<Score> for Check {
    fn manner(&self) -> Manner {
        Manner { csv_columns: self.is_csv.then_some(report::COLUMNS), ..Manner::NEEDING_PROPER_PUZZLES }
    }

    fn write(&self, records: &[Record], out: &mut Section<Score>) {
        out.each_reply(&self.request, &self.budget, records, write_reply);
    }

    fn write_classic(&self, batch: &ClassicBatch, out: &mut Section<Score>) -> bool {
        if self.request.minimal {
            return false;
        }
        for (row, finding) in quick::look_at(batch, &self.budget) {
            match finding {
                Finding::Proper => out.bytes(b"unique\n"),
                Finding::RightlyAnswered => {
                    out.bytes(b"unique\tanswer: right\n");
                    out.part.findings.push(Score::of_solution(row.grid()));
                }
                Finding::Doubtful(outcome) => {
                    let record = row.record();
                    let reply = self.request.examine(&record, outcome, &self.budget);
                    write_reply(&record, &reply, out);
                    out.tally(reply.status);
                    continue;
                }
            }
            out.tally(Status::Unique);
        }
        true
    }
}

fn write_reply(record: &Record, reply: &Reply<CheckAnswer>, out: &mut Section<Score>) {
    if let Some(Err(text)) = &record.solution {
        let start: String = text.chars().take(100).collect();
        out.warn(record.line, format_args!("the answer is no grid for this puzzle, and counts as wrong: {start}"));
    }
    // An improper puzzle gets this warning from every command. A setter must have it for a proper one too.
    let (mut ignored, left_out) = (record.notes.ignored(), record.notes.left_out());
    ignored.retain(|what| !left_out.contains(what));
    if matches!(reply.answer.diagnosis.outcome, Outcome::Unique(_)) && !ignored.is_empty() {
        out.warn(record.line, format_args!("these were ignored: {}", ignored.join(", ")));
    }
    out.part.findings.extend(reply.answer.score);
    report::write(record, reply, out);
}
