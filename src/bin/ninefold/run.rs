//! The loop that commands share: read batches, answer them on all cores, and write the results in order.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use ninefold::stream::{BatchSize, run_in_order};
use ninefold::{Batch, ClassicBatch, Fault, ReadError, Record, Status, Symbols};

use crate::file_kinds;
use crate::options::RunArgs;
use crate::output::{self, Output};
use crate::printer::{Collector, Halt, Printer};
use crate::progress::Progress;
use crate::section::{Part, Section, Style};
use crate::source::{Content, Piece, Source};
use crate::totals::Totals;
use crate::words::{self, plural};

/// A batch of classic grids is no quicker for being smaller than the widest vector.
const MOST_LANES: usize = 32;

/// What a command does with puzzles. `F` is what it passes to its [`Collector`].
pub trait Task<F = ()>: Sync {
    fn manner(&self) -> Manner;

    fn write(&self, records: &[Record], out: &mut Section<F>);

    /// Answers and writes a batch in [`Style::Lines`] without building records, and returns whether it could.
    fn write_classic(&self, _batch: &ClassicBatch, _out: &mut Section<F>) -> bool {
        false
    }

    /// Writes what stands in the place of a damaged puzzle.
    fn write_unreadable(&self, error: &ReadError, out: &mut Section<F>) {
        out.unreadable(error);
    }
}

/// How a [`Task`] is to be run.
pub struct Manner {
    /// The statuses that end the run with exit status 1.
    pub faults: &'static [Status],
    pub largest_batch: usize,
    /// The columns that it appends, if CSV is wanted.
    pub csv_columns: Option<&'static [&'static str]>,
    /// What the summary says that it did to the puzzles that have a solution.
    pub done: &'static str,
    /// The kinds of file that it can make, if it writes the records themselves. The name of the output then does not
    /// choose JSON.
    pub writes_records: Option<&'static [&'static str]>,
    /// Whether it draws as it works, so that there is no room for a second thread or a progress bar.
    pub holds_the_screen: bool,
    /// Whether its results depend on a solution or a state that follows a puzzle.
    pub uses_followers: bool,
}

impl Manner {
    pub const USUAL: Self = Self {
        faults: &[],
        largest_batch: 2048,
        csv_columns: None,
        done: "Solved",
        writes_records: None,
        holds_the_screen: false,
        uses_followers: false,
    };
    pub const NEEDING_A_SOLUTION: Self = Self { faults: &[Status::None], ..Self::USUAL };
    pub const NEEDING_PROPER_PUZZLES: Self =
        Self { faults: &[Status::None, Status::Multiple], uses_followers: true, ..Self::USUAL };
    pub const WRITING_RECORDS: Self =
        Self { writes_records: Some(file_kinds::ROWS), uses_followers: true, ..Self::USUAL };
}

/// Runs `task` on all of `source`, and gives its findings to `collector`.
pub fn run<F: Send>(
    source: &mut dyn Source,
    args: &RunArgs,
    task: &dyn Task<F>,
    collector: &mut dyn Collector<F>,
) -> Result<ExitCode> {
    match run_to_the_end(source, args, task, collector) {
        Ok(totals) => Ok(totals.exit_status(task.manner().faults).into()),
        Err(error) if output::is_closed_pipe(&error) => Ok(ExitCode::SUCCESS),
        Err(error) => Err(error),
    }
}

fn run_to_the_end<F: Send>(
    source: &mut dyn Source,
    args: &RunArgs,
    task: &dyn Task<F>,
    collector: &mut dyn Collector<F>,
) -> Result<Totals> {
    let (started, manner) = (Instant::now(), task.manner());
    let is_csv = manner.csv_columns.is_some();
    let is_for_json = args.wants_json(is_csv);
    let is_json = if manner.writes_records.is_some() { args.json } else { is_for_json };
    let output = Output::open(args.output.as_deref(), manner.writes_records.unwrap_or(file_kinds::of_results(is_csv)))?;
    let is_in_place = output.unfinished().is_some_and(|(_, path)| source.reads(path));
    if output.unfinished().is_some() {
        source.be_patient();
    }
    let style = match manner.csv_columns {
        _ if is_json => Style::Json,
        Some(columns) => Style::Csv(columns),
        None if output.is_terminal => Style::Drawn { colour: output.has_colour },
        None => Style::Lines,
    };
    if source.is_typed() {
        output::tell(&words::note("type or paste puzzles; Ctrl-D ends the input"));
    }
    let progress = Progress::new(source.length(), !source.is_typed() && !manner.holds_the_screen);
    let draws = matches!(style, Style::Drawn { .. }) && manner.writes_records.is_none();
    let mut printer = Printer::new(output, progress, collector, draws);

    // Freeing one large block teaches glibc to keep freed memory. It would otherwise return each batch's buffers to
    // the system and fault them in again, which costs a tenth of the time on easy puzzles.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let batch_size = BatchSize::new(manner.largest_batch);
    let mut drawn = 0;
    let pieces = std::iter::from_fn(|| source.next(batch_size.get())).map(|piece| {
        let first = drawn;
        drawn += piece.content.size() as u64;
        (first, piece)
    });
    let ended = run_in_order(
        if manner.holds_the_screen { 1 } else { args.threads() },
        pieces,
        |(index, Piece { name, content, progress }), emitter| {
            let mut out = Section { style, is_for_json, input: &name, index, part: Part::default(), emitter };
            let started = Instant::now();
            let least = fill(&mut out, content, task);
            batch_size.adapt(started.elapsed(), least);
            out.part.progress = progress;
            _ = out.send();
        },
        |part| printer.print(part),
    );
    if let Err(Halt::Output(error)) = ended {
        return Err(error);
    }
    let totals = printer.close(style, is_in_place)?;
    if args.stats {
        output::tell(&totals.summary(manner.done, started.elapsed()));
    }
    Ok(totals)
}

/// Writes the answers to one piece. Returns the size below which such a batch is no quicker.
fn fill<F>(out: &mut Section<F>, content: Content, task: &dyn Task<F>) -> usize {
    let input = out.input;
    match content {
        Content::Puzzles(Batch::Classic(batch)) if out.style == Style::Lines && task.write_classic(&batch, out) => {
            return MOST_LANES;
        }
        Content::Puzzles(batch) => {
            for stretch in batch.into_stretches() {
                match stretch {
                    Ok(records) => write_records(out, records, task),
                    Err(error) => write_error(out, &error, task),
                }
            }
        }
        Content::Recipe(_, make) => match make() {
            Ok(records) => write_records(out, records, task),
            Err(error) => {
                out.error(error);
                out.part.totals.incomplete = true;
                out.part.is_last = true;
            }
        },
        Content::Unopened(error) => {
            out.error(format_args!("{input}: cannot open it: {error}"));
            out.part.totals.incomplete = true;
        }
        Content::End { skipped, late_line } => {
            out.part.totals.has_skipped |= skipped.is_some();
            if let Some(skipped) = skipped {
                let (first, lines) = (skipped.first, plural(skipped.lines, "line"));
                let which = if skipped.lines == 1 { "this one" } else { "from this one on" };
                out.part.messages +=
                    &words::note(format_args!("{input}:{first}: passed over {lines} of text, {which}"));
            }
            if let Some(line) = late_line.filter(|_| task.manner().uses_followers || matches!(out.style, Style::Csv(_)))
            {
                let cause = "this grid belongs to the puzzle before it, but came after that was answered";
                out.warn(line, format_args!("{cause}, and is left out; read from a file, or write to one with -o"));
            }
        }
    }
    1
}

fn write_records<F>(out: &mut Section<F>, mut records: Vec<Record>, task: &dyn Task<F>) {
    // A line of JSON does not say which symbols the input had, so its sentences keep to the standard ones too.
    if out.style == Style::Json {
        records.iter_mut().for_each(|record| record.symbols = Symbols::default());
    }
    task.write(&records, out);
}

fn write_error<F>(out: &mut Section<F>, error: &ReadError, task: &dyn Task<F>) {
    // On a screen, the message belongs after the grids before it and before those that follow.
    if out.is_drawn() {
        _ = out.send();
    }
    out.error(words::read_error(out.input, error));
    if error.is_fatal() {
        out.part.totals.incomplete = true;
        out.part.is_last = matches!(error.fault(), Fault::Limit { .. });
        return;
    }
    out.tally(Status::Unreadable);
    task.write_unreadable(error, out);
    out.index += 1;
    if out.is_drawn() {
        _ = out.send();
    }
}
