//! The loop that commands share: read batches, answer them on all cores, and write the results in order.

use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::faces::run_in_order;
use ninefold::{Batch, ClassicBatch, Fault, ReadError, Record};

use crate::options::RunArgs;
use crate::output::{self, Output};
use crate::page::{Page, Part, Style};
use crate::printer::{Collector, Halt, Printer};
use crate::progress::Progress;
use crate::source::{Content, Piece, Source};
use crate::totals::{Status, Totals};
use crate::words::{self, plural};

/// What a command does with puzzles.
pub trait Task: Sync {
    /// What is worked out for a whole batch at once; `()` if each puzzle is done as it is written.
    type Answer;

    /// What it passes to a [`Collector`].
    type Finding: Send;

    /// The statuses that end the run with exit status 1.
    const IMPROPER: &[Status] = &[];

    /// The most puzzles in a batch. It is small where one puzzle can take thousands of times as long as the last.
    const LARGEST_BATCH: usize = 1024;

    /// Whether it writes the records themselves, whose kind then does not follow from the name of the output.
    const WRITES_RECORDS: bool = false;

    /// What the summary says that it did to the puzzles that have a solution.
    const DONE: &str = "Solved";

    fn answer(&self, records: &[&Record]) -> Vec<Self::Answer>;

    fn write(&self, record: &Record, answer: Self::Answer, page: &mut Page<Self::Finding>) -> Status;

    /// Answers and writes a batch in [`Style::Lines`] without building records, if the command can.
    fn write_classic(&self, _batch: &ClassicBatch, _page: &mut Page<Self::Finding>) -> Option<()> {
        None
    }

    /// Writes what stands in the place of a damaged puzzle.
    fn write_unreadable(&self, error: &ReadError, page: &mut Page<Self::Finding>) {
        page.unreadable(error);
    }

    /// The names of the columns that it appends, if CSV is wanted.
    fn csv_columns(&self) -> Option<&'static [&'static str]> {
        None
    }

    /// Whether it draws as it works, so that there is no room for a second thread or a progress bar.
    fn holds_the_screen(&self) -> bool {
        false
    }
}

/// The number of puzzles in a batch. It grows while batches are quick, which keeps the vector lanes full, and shrinks
/// when they are slow, which spreads them over the threads and keeps the answers coming.
struct BatchSize(AtomicUsize);

impl BatchSize {
    const WIDEST_VECTOR: usize = 32;
    const QUICK: Duration = Duration::from_millis(25);

    fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    /// `least` is the size below which a batch is no quicker.
    fn learn(&self, took: Duration, least: usize, most: usize) {
        let size = match Self::QUICK.div_duration_f32(took) {
            4.0.. => self.get() * 4,
            1.0.. => self.get() * 2,
            0.25.. => self.get(),
            _ => self.get() / 4,
        };
        self.0.store(size.max(least).min(most), Ordering::Relaxed);
    }
}

/// Runs `task` on all of `source`, and gives its findings to `collector`.
pub fn run<T: Task>(
    source: impl Source,
    args: &RunArgs,
    task: &T,
    collector: impl Collector<T::Finding>,
) -> Result<ExitCode> {
    match run_to_the_end(source, args, task, collector) {
        Ok(totals) => Ok(totals.exit_status(T::IMPROPER).into()),
        Err(error) if output::is_closed_pipe(&error) => Ok(ExitCode::SUCCESS),
        Err(error) => Err(error),
    }
}

fn run_to_the_end<T: Task>(
    mut source: impl Source,
    args: &RunArgs,
    task: &T,
    collector: impl Collector<T::Finding>,
) -> Result<Totals> {
    let started = Instant::now();
    let is_json = if T::WRITES_RECORDS { args.json } else { args.wants_json(task.csv_columns().is_some())? };
    let output = Output::open(args.output.as_deref())?;
    let style = match task.csv_columns() {
        _ if is_json => Style::Json,
        Some(columns) => Style::Csv(columns),
        None if output.is_terminal => Style::Drawn { colour: output.has_colour },
        None => Style::Lines,
    };
    if source.is_typed() {
        output::tell(&words::note("type or paste puzzles; Ctrl-D ends the input"));
    }
    let progress = Progress::new(source.length(), !source.is_typed() && !task.holds_the_screen());
    let mut printer = Printer::new(output, progress, collector);

    // Freeing one large block teaches glibc to keep freed memory. It would otherwise return each batch's buffers to
    // the system and fault them in again, which costs a tenth of the time on easy puzzles.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let (batch_size, mut drawn) = (BatchSize(AtomicUsize::new(1)), 0);
    let pieces = std::iter::from_fn(|| source.next(batch_size.get())).map(|piece| {
        let first = drawn;
        drawn += piece.content.size() as u64;
        (first, piece)
    });
    let ended = run_in_order(
        if task.holds_the_screen() { 1 } else { args.threads() },
        pieces,
        |(index, Piece { name, content, progress }), emitter| {
            let mut page = Page { style, input: &name, index, part: Part::default(), emitter };
            let started = Instant::now();
            let least = fill(&mut page, content, task);
            batch_size.learn(started.elapsed(), least, T::LARGEST_BATCH);
            page.part.progress = progress;
            _ = page.send();
        },
        |part| printer.print(part),
    );
    if let Err(Halt::Output(error)) = ended {
        return Err(error);
    }
    let totals = printer.close(style)?;
    if args.stats {
        output::tell(&totals.summary(T::DONE, started.elapsed()));
    }
    Ok(totals)
}

/// Writes the answers to one piece. Returns the size below which such a batch is no quicker.
fn fill<T: Task>(page: &mut Page<T::Finding>, content: Content, task: &T) -> usize {
    let input = page.input;
    match content {
        Content::Puzzles(Batch::Classic(batch))
            if page.style == Style::Lines && task.write_classic(&batch, page).is_some() =>
        {
            return BatchSize::WIDEST_VECTOR;
        }
        Content::Puzzles(batch) => write_records(page, &batch.into_records(), task),
        Content::Recipe(_, make) => match make() {
            Ok(records) => write_records(page, &records.into_iter().map(Ok).collect::<Vec<_>>(), task),
            Err(error) => {
                page.error(error);
                (page.part.totals.incomplete, page.part.is_last) = (true, true);
            }
        },
        Content::Unopened(error) => {
            page.error(format_args!("{input}: cannot open it: {error}"));
            page.part.totals.incomplete = true;
        }
        Content::End(None) => {}
        Content::End(Some(skipped)) => {
            let (first, lines) = (skipped.first, plural(skipped.lines, "line"));
            let which = if skipped.lines == 1 { "this one" } else { "from this one on" };
            page.part.messages += &words::note(format_args!("{input}:{first}: passed over {lines} of text, {which}"));
        }
    }
    1
}

fn write_records<T: Task>(page: &mut Page<T::Finding>, records: &[Result<Record, ReadError>], task: &T) {
    let readable: Vec<&Record> = records.iter().flatten().collect();
    let mut answers = task.answer(&readable).into_iter();
    for record in records {
        match record {
            Ok(record) => {
                let status = task.write(record, answers.next().expect("each record has an answer"), page);
                if matches!(status, Status::None | Status::Multiple) && !record.notes.ignored().is_empty() {
                    let ignored = record.notes.ignored().join(", ");
                    page.warn(record.line, format_args!("a rule may be missing, since these were ignored: {ignored}"));
                }
                page.tally(status);
            }
            Err(error) => write_error(page, error, task),
        }
        page.index += 1;
    }
}

fn write_error<T: Task>(page: &mut Page<T::Finding>, error: &ReadError, task: &T) {
    // On a screen, the message belongs after the grids before it and before those that follow.
    let is_on_screen = matches!(page.style, Style::Drawn { .. });
    if is_on_screen {
        _ = page.send();
    }
    page.error(words::read_error(page.input, error));
    if error.is_fatal() {
        page.part.totals.incomplete = true;
        page.part.is_last = matches!(error.fault(), Fault::Limit { .. });
        return;
    }
    page.tally(Status::Unreadable);
    task.write_unreadable(error, page);
    if is_on_screen {
        _ = page.send();
    }
}
