//! `ninefold dedupe`

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use ninefold::jobs::equivalence_key;
use ninefold::stream::run_in_order;
use ninefold::{Batch, ClassicGrid, GridSet, ReadError, Record, Status};

use crate::input::{InputArgs, Inputs};
use crate::options::{RunArgs, hiding};
use crate::printer::Collector;
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::source::{Content, Piece, Source};
use crate::totals::Totals;
use crate::words::{self, plural};
use crate::{output, rewrite};

/// Keep the first record of each class of equivalent 4x4, 6x6 or 9x9 puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "timeout", "variant", "regions"])))]
pub struct Args {
    /// Also drop puzzles that are equivalent to one in this file, such as a training set; can be repeated
    #[arg(long, value_name = "FILE")]
    against: Vec<OsString>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold dedupe puzzles.csv -o distinct.csv
  ninefold dedupe --stats --against train.csv test.csv -o clean-test.csv";

pub fn run(args: &Args) -> Result<ExitCode> {
    args.against.iter().try_for_each(|file| args.run.spare(file, "--against"))?;
    let mut excluded = GridSet::new();
    if !args.against.is_empty() {
        load(args.input.open_others(&args.against)?, args.run.threads(), &mut excluded)?;
    }
    let mut sieve = Sieve { excluded, seen: GridSet::new(), repeats: 0, leaks: 0, tells: args.run.wants_summary() };
    run::run(&mut args.input.open()?, &args.run, &Dedupe, &mut sieve)
}

/// Adds the forms of all puzzles in `inputs`. Any damage is an error, since a puzzle missed here would be a leak missed.
fn load(mut inputs: Inputs, threads: usize, set: &mut GridSet) -> Result<()> {
    let forms = |Piece { name, content, .. }| -> Result<Vec<ClassicGrid>> {
        let form = |found: Result<Record, ReadError>| {
            let record = found.map_err(|error| anyhow!(words::read_error(&name, &error)))?;
            equivalence_key(&record).map_err(|cause| anyhow!("{name}:{}: {cause}", record.line))
        };
        match content {
            Content::Puzzles(Batch::Classic(batch)) => Ok(batch.grids().iter().map(ClassicGrid::canonical).collect()),
            Content::Puzzles(batch) => batch.into_records().into_iter().map(form).collect(),
            Content::Unopened(error) => Err(anyhow!("{name}: cannot open it: {error}")),
            Content::Recipe(..) | Content::End { .. } => Ok(Vec::new()),
        }
    };
    let pieces = std::iter::from_fn(|| inputs.next(1024));
    run_in_order(
        threads,
        pieces,
        |piece, emitter| _ = emitter.emit(forms(piece)),
        |forms| {
            forms?.iter().for_each(|form| _ = set.insert(form));
            anyhow::Ok(())
        },
    )
}

struct Dedupe;

/// The text of a record, and its form unless it has none and so is always written.
struct Entry(Option<ClassicGrid>, Vec<u8>);

impl Task<Entry> for Dedupe {
    fn manner(&self) -> Manner {
        Manner::WRITING_RECORDS
    }

    fn write(&self, records: &[Record], out: &mut Section<Entry>) {
        out.each(records, |record, out| {
            let form = equivalence_key(record);
            let text = rewrite::as_it_came(record, Status::Read, out);
            out.part.findings.push(Entry(form.as_ref().ok().copied(), text));
            match form {
                Ok(_) => Status::Read,
                Err(cause) => {
                    out.part.totals.passed_on += 1;
                    out.refuse(record, format_args!("{cause}, so this one is kept"), false)
                }
            }
        });
    }

    fn write_unreadable(&self, error: &ReadError, out: &mut Section<Entry>) {
        out.pass_on(error);
        // It becomes an entry too, so that it keeps its place among them.
        let text = std::mem::take(&mut out.part.text);
        out.part.findings.push(Entry(None, text));
    }
}

struct Sieve {
    excluded: GridSet,
    seen: GridSet,
    repeats: u64,
    leaks: u64,
    tells: bool,
}

impl Collector<Entry> for Sieve {
    fn take(&mut self, Entry(form, record): Entry, text: &mut Vec<u8>) {
        match form {
            Some(form) if self.excluded.contains(&form) => self.leaks += 1,
            Some(form) if !self.seen.insert(&form) => self.repeats += 1,
            _ => text.extend(record),
        }
    }

    fn finish(&self, _: Style, _: &Totals) -> Result<String> {
        if self.tells {
            let (kept, repeats) = (plural(self.seen.len() as u64, "puzzle"), plural(self.repeats, "repeat"));
            let leaks = if self.excluded.is_empty() {
                String::new()
            } else {
                format!(" and {} from --against", plural(self.leaks, "leak"))
            };
            output::tell(&format!("Kept {kept}; dropped {repeats}{leaks}.\n"));
        }
        Ok(String::new())
    }
}
