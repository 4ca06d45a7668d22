//! `ninefold print`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use ninefold::jobs::{FileKind, Filling, Job, PrintRequest};
use ninefold::stream::run_in_order;
use ninefold::{Paper, Status};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::source::{self, Placed};
use crate::{totals, words};

/// Print puzzles as a PDF book with answers, or one puzzle, position or step as an SVG picture
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "json"])))]
pub struct Args {
    /// The kind of file [default: svg if the name after -o ends so, or with a picture's options; otherwise pdf]
    #[arg(long, value_name = "FORMAT", value_parser = ["pdf", "svg"])]
    to: Option<String>,

    /// The title of the book or picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// a4, a5, letter, a trim in inches such as 6x9, or one such as 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Book")]
    paper: Option<Paper>,

    /// Puzzles on a page [default: 2]
    #[arg(long, value_name = "N", value_parser = ["1", "2", "4", "6"], help_heading = "Book")]
    per_page: Option<String>,

    /// Leave out the answers; puzzles then need not be proper
    #[arg(long, help_heading = "Book")]
    no_answers: bool,

    /// Fill in the solution
    #[arg(long, group = "content", help_heading = "Picture")]
    solution: bool,

    /// Show the candidates
    #[arg(long, group = "content", help_heading = "Picture")]
    candidates: bool,

    /// Show this step of the explanation
    #[arg(long, value_name = "N", group = "content", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Picture")]
    step: Option<u32>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold generate 200 --difficulty hard | ninefold print --title Hard --paper 6x9 -o book.pdf
  ninefold print killer.json -o killer.svg
  ninefold print --step 12 puzzle.txt -o step.svg";

const MOST_PUZZLES: usize = 10_000;
/// A puzzle that takes longer to rate is printed without a grade.
const TIME_FOR_A_GRADE: Duration = Duration::from_secs(10);

/// The bytes of the file, or else the status of a puzzle that has no answer to print, which a message has named.
type Printed = Result<Vec<u8>, Status>;

impl Args {
    fn request(&self) -> Result<PrintRequest> {
        let mut request = PrintRequest::default();
        request.title = self.title.clone();
        request.show = self.solution.then_some(Filling::Solution).or(self.candidates.then_some(Filling::Candidates));
        request.step = self.step.map(|number| number as usize);
        request.paper = self.paper;
        request.per_page = self.per_page.as_deref().map(str::parse).transpose()?;
        request.no_answers = self.no_answers;
        request.time_for_a_grade = self.run.timeout.or(Some(TIME_FOR_A_GRADE));
        request.to = Some(match self.to.clone().or(self.run.extension()).as_deref() {
            Some("pdf") => FileKind::Pdf,
            Some("svg") => FileKind::Svg,
            _ if request.show.is_some() || request.step.is_some() => FileKind::Svg,
            _ => FileKind::Pdf,
        });
        if request.to == Some(FileKind::Pdf) {
            request.per_page.get_or_insert(2);
        }
        Ok(request)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(!args.run.json, "print writes PDF or SVG, not JSON");
    let request = args.request()?;
    if let Some(kind @ ("txt" | "md" | "tsv")) = args.run.extension().as_deref() {
        bail!("print writes PDF or SVG, not *.{kind}; `convert --to grid` writes text");
    }
    if let Some((to, kind)) = args.to.as_ref().zip(args.run.extension()) {
        ensure!(*to == kind || !["pdf", "svg"].contains(&kind.as_str()), "--to {to} does not write *.{kind}");
    }
    let is_picture = request.kind()? == FileKind::Svg;
    let mut output = Output::open(args.run.output.as_deref(), &["pdf", "svg"])?;
    ensure!(is_picture || !output.is_terminal, "a PDF is not for the terminal; name a file with -o");

    let (most, excess) = match is_picture {
        true => (1, "a picture shows one puzzle, and this is a second; a PDF takes many"),
        false => (MOST_PUZZLES, "the number of puzzles in a book is over the limit of 10,000"),
    };
    let records = source::read_all(args.input.open()?, most, excess)?;
    for (place, record) in records.iter().filter(|(_, record)| !record.notes.undrawn().is_empty()).take(10) {
        let undrawn = record.notes.undrawn().join(", ");
        output::tell(&words::warning(format_args!("{place}: these are not printed: {undrawn}")));
    }
    for (place, record) in records.iter().filter(|(_, record)| !record.notes.inferred().is_empty()).take(10) {
        let inferred = record.notes.inferred().join(", ");
        output::tell(&words::warning(format_args!("{place}: read from the drawing and the words: {inferred}")));
    }
    let (started, puzzles) = (Instant::now(), words::plural(records.len() as u64, "puzzle"));
    let printed =
        if is_picture { picture(&request, &records[0], &args.run)? } else { book(&request, records, &args.run)? };
    match printed.map(|bytes| output.write(&bytes).and_then(|()| output.keep())) {
        Err(status) => return Ok(totals::exit_status_without_answer(status).into()),
        Ok(Err(error)) if !output::is_closed_pipe(&error) => return Err(error),
        Ok(_) if args.run.stats => output::tell(&format!("Printed {puzzles} in {:.2?}.\n", started.elapsed())),
        Ok(_) => {}
    }
    Ok(ExitCode::SUCCESS)
}

fn tell_unanswered(place: &str, status: Status, remedy: &str) {
    if let Some(why) = status.why_no_answer() {
        output::tell(&words::error(format_args!("{place}: {why}; {remedy}")));
    }
}

fn picture(request: &PrintRequest, (place, record): &Placed, args: &RunArgs) -> Result<Printed> {
    let budget = if request.step.is_some() { args.budget_for_logic(record) } else { args.budget() };
    let reply = request.run(record, &budget).map_err(|error| anyhow!("{place}: {}", words::request_error(&error)))?;
    tell_unanswered(place, reply.status, "`check` says more");
    Ok(reply.answer.map(|answer| answer.file.into_bytes()).ok_or(reply.status))
}

fn book(request: &PrintRequest, records: Vec<Placed>, args: &RunArgs) -> Result<Printed> {
    let mut book = request.empty_book()?;
    let progress = Progress::new(Some(records.len() as u64), true);
    let mut done = 0;
    let mut failure = None;
    run_in_order(
        args.threads(),
        records.into_iter(),
        |(place, record), emitter| _ = emitter.emit((place, request.book_entry(record, &args.budget()))),
        |(place, (status, entry))| {
            if status != Status::Unique && !request.no_answers {
                progress.aside(|| {
                    tell_unanswered(&place, status, "`check` says more, and --no-answers prints it as it is")
                });
                failure = Some(status);
            }
            if let Some(warning) = entry.small_print_warning() {
                progress.aside(|| output::tell(&words::warning(format_args!("{place}: {warning}"))));
            }
            done += 1;
            progress.advance(done, done);
            book.add(entry).map_err(|error| anyhow!("{place}: {error}"))
        },
    )?;
    drop(progress);
    if !book.is_legible() {
        output::tell(&words::warning(
            "some grids come out too small to read; lower --per-page, or choose a larger --paper",
        ));
    }
    Ok(match failure {
        Some(status) => Err(status),
        None => Ok(book.to_pdf()?),
    })
}
