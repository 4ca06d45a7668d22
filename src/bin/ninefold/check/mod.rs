//! `ninefold check`

mod answers;
mod clean;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use answers::{Scoreboard, WithAnswers};
use anyhow::Result;
use clean::{Clean, Dropped};
use ninefold::{Checker, Grid, Outcome, Record, Score, Solver};

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::page::Page;
use crate::report::{Report, TIME_FOR_REPAIRS};
use crate::run::{self, Task};
use crate::totals::Status;

/// Say whether puzzles are proper and, if not, which clue is likely misprinted; judge entries and answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Also say whether each puzzle is minimal, and which clues are redundant
    #[arg(long)]
    minimal: bool,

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
  ninefold check puzzles.txt --answers predictions.txt -o scored.csv
  ninefold check --clean puzzles.csv -o clean.csv";

pub fn run(args: &Args) -> Result<ExitCode> {
    let repairer = Checker::new().timeout(args.run.timeout.unwrap_or(TIME_FOR_REPAIRS));
    let checker = Checker::new().timeout(args.run.timeout.unwrap_or(Duration::MAX));
    if args.clean {
        let clean = Clean { solver: args.run.solver(), checker, wants_minimal: args.minimal };
        return run::run(args.input.open()?, &args.run, &clean, Dropped::default());
    }
    let check = Check { args, solver: args.run.solver(), repairer, checker };
    match &args.answers {
        Some(path) => run::run(
            WithAnswers::new(args.input.open()?, path, args.input.options()?)?,
            &args.run,
            &check,
            Scoreboard::default(),
        ),
        None => run::run(args.input.open()?, &args.run, &check, Scoreboard::default()),
    }
}

struct Check<'a> {
    args: &'a Args,
    solver: Solver,
    repairer: Checker,
    checker: Checker,
}

impl Task for Check<'_> {
    type Answer = Outcome;
    type Finding = Score;

    const IMPROPER: &'static [Status] = &[Status::None, Status::Multiple];

    fn answer(&self, records: &[&Record]) -> Vec<Outcome> {
        self.solver.solve_batch(records)
    }

    fn write(&self, record: &Record, outcome: Outcome, page: &mut Page<Score>) -> Status {
        let puzzle = &record.puzzle;
        let only_solution = if let Outcome::Unique(solution) = &outcome { Some(solution) } else { None };
        let mistakes = self.checker.mistakes(puzzle, record.progress.as_ref(), &outcome);
        let redundant = (self.args.minimal && only_solution.is_some()).then(|| self.checker.redundant_clues(puzzle));
        let blank = Grid::empty(puzzle.layout());
        let score =
            record.solution.as_ref().map(|answer| self.checker.score(puzzle, answer.as_ref().unwrap_or(&blank)));
        if let Some(Err(text)) = &record.solution {
            let start: String = text.chars().take(100).collect();
            page.warn(record.line, format_args!("the answer is no grid for this puzzle, and counts as wrong: {start}"));
        }
        // An improper puzzle gets this warning from every command. A setter must have it for a proper one too.
        if only_solution.is_some() && !record.notes.ignored().is_empty() {
            page.warn(record.line, format_args!("these were ignored: {}", record.notes.ignored().join(", ")));
        }
        page.part.findings.extend(score);

        let status = if redundant == Some(None) { Status::GaveUp } else { Status::of(&outcome) };
        let diagnosis = self.repairer.diagnose(puzzle, outcome);
        Report { record, status, diagnosis, mistakes, redundant: redundant.flatten(), score }.write(page);
        status
    }

    fn csv_columns(&self) -> Option<&'static [&'static str]> {
        self.args.csv.is_wanted(&self.args.run).then_some(Report::COLUMNS)
    }
}
