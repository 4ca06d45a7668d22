//! `ninefold shuffle`

use std::process::ExitCode;

use anyhow::{Context, Result};
use ninefold::{ClassicGrid, Grid, Puzzle, Random, ReadError, Record, Shuffle};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::page::{Page, Style};
use crate::rewrite;
use crate::run::{self, Task};
use crate::totals::Status;

/// Write a random equivalent of each 9x9 puzzle, with its solution moved along
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["timeout", "variant", "boxes", "regions"])))]
pub struct Args {
    /// The number of equivalents for each puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    copies: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle puzzles.txt
  ninefold shuffle --copies 100 --seed 1 train.csv -o augmented.csv";

pub fn run(args: &Args) -> Result<ExitCode> {
    run::run(args.input.open()?, &args.run, &Shuffler { copies: args.copies, seed: args.run.seed() }, ())
}

struct Shuffler {
    copies: u64,
    seed: u64,
}

impl Shuffler {
    fn write_copies(&self, record: &Record, page: &mut Page) -> Result<()> {
        let clues = rewrite::classic(record)?;
        let solution = match &record.solution {
            Some(Err(text)) if text.trim().is_empty() => None,
            Some(given) => Some(
                given
                    .as_ref()
                    .ok()
                    .and_then(ClassicGrid::from_grid)
                    .context("its solution is damaged, and cannot be moved along")?,
            ),
            None => None,
        };
        if record.progress.is_some() || record.row.as_ref().is_some_and(|row| row.text().starts_with('{')) {
            page.warn(record.line, "only the puzzle, its solution and its title are written");
        }
        let (mut random, mut copy) = (Random::for_item(self.seed, page.index), record.clone());
        (copy.progress, copy.row) = (None, None);
        for _ in 0..self.copies {
            let shuffle = Shuffle::random(&mut random);
            copy.puzzle = Puzzle::from(shuffle.apply(&clues));
            copy.solution = solution.map(|solution| Ok(shuffle.apply(&solution).into()));
            let moved = |grid: &Grid| {
                ClassicGrid::from_grid(grid).map_or_else(|| grid.clone(), |grid| shuffle.apply(&grid).into())
            };
            let row = record.row.as_ref().filter(|_| page.style != Style::Json);
            let text = match row.and_then(|row| row.columns().zip(row.with_grids(record, moved))) {
                Some((columns, text)) => {
                    page.part.header.get_or_insert_with(|| format!("{}\n", columns.text()));
                    text + "\n"
                }
                None => rewrite::as_it_came(&copy, Status::Read, page),
            };
            page.write(text);
            if page.send_if_full().is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Task for Shuffler {
    type Answer = ();
    type Finding = ();

    const WRITES_RECORDS: bool = true;

    fn answer(&self, records: &[&Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, record: &Record, (): (), page: &mut Page) -> Status {
        let is_in_table = record.row.as_ref().is_some_and(|row| row.columns().is_some());
        self.write_copies(record, page).map_or_else(|cause| page.refuse(record, cause, !is_in_table), |()| Status::Read)
    }

    fn write_unreadable(&self, error: &ReadError, page: &mut Page) {
        page.unreadable_row(error);
    }
}
