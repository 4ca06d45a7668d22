//! `ninefold shuffle`

use std::process::ExitCode;

use anyhow::Result;
use ninefold::jobs::ShuffleRequest;
use ninefold::{Grid, Puzzle, ReadError, Record, Status};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::rewrite;
use crate::run::{self, Manner, Task};
use crate::section::Section;

/// Write a random equivalent of each 4x4, 6x6 or 9x9 puzzle, with its solution moved along
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["timeout", "variant", "regions"])))]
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
    let mut request = ShuffleRequest::default();
    request.copies = args.copies;
    request.seed = args.run.seed();
    run::run(&mut args.input.open()?, &args.run, &Shuffler(request), &mut ())
}

struct Shuffler(ShuffleRequest);

impl Shuffler {
    fn write_copies(&self, record: &Record, out: &mut Section) -> Result<()> {
        let disguises = self.0.disguises(record, out.index)?;
        if record.progress.is_some() || record.row.as_ref().is_some_and(|row| row.text().starts_with('{')) {
            out.warn(record.line, "only the puzzle, its solution and its title are written");
        }
        let row = record.row.as_ref().filter(|row| out.can_pass(row));
        let mut copy = record.clone();
        (copy.progress, copy.row) = (None, None);
        for disguise in disguises {
            let moved = |grid: &Grid| disguise.moved(grid);
            if let Some((row, text)) = row.and_then(|row| Some((row, row.bytes_with_grids(record, moved)?))) {
                out.note_header(row);
                out.bytes(&text);
            } else {
                copy.puzzle = Puzzle::new(disguise.puzzle);
                copy.solution = disguise.solution.map(Ok);
                let text = rewrite::as_it_came(&copy, Status::Read, out);
                out.bytes(&text);
            }
            if out.send_if_full().is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Task for Shuffler {
    fn manner(&self) -> Manner {
        Manner::WRITING_RECORDS
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            let is_in_table = record.row.as_ref().is_some_and(|row| row.columns().is_some());
            self.write_copies(record, out)
                .map_or_else(|cause| out.refuse(record, cause, !is_in_table), |()| Status::Read)
        });
    }

    fn write_unreadable(&self, error: &ReadError, out: &mut Section) {
        out.pass_on(error);
    }
}
