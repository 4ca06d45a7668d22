//! `ninefold print`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use ninefold::faces::run_in_order;
use ninefold::{Book, BookEntry, NoAnswer, Paper, Picture, Rater, Record, Tutor};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::source::{self, Placed};
use crate::totals::{GAVE_UP, IMPROPER};
use crate::{lesson, words};

/// Print puzzles as a PDF book with answers, or one puzzle, position or step as an SVG picture
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "json"])))]
pub struct Args {
    /// The kind of file [default: svg if the name after -o ends so, or with a picture's options; otherwise pdf]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Kind>,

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

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    Pdf,
    Svg,
}

const EXAMPLES: &str = "\
Examples:
  ninefold generate 200 --difficulty hard | ninefold print --title Hard --paper 6x9 -o book.pdf
  ninefold print killer.json -o killer.svg
  ninefold print --step 12 puzzle.txt -o step.svg";

const MOST_PUZZLES: usize = 10_000;
/// A puzzle that takes longer to rate is printed without a grade.
const TIME_FOR_A_GRADE: Duration = Duration::from_secs(10);

/// A puzzle has no answer to print, and a message has said so.
struct Unanswered(NoAnswer);

pub fn run(args: &Args) -> Result<ExitCode> {
    let extension = args.run.extension();
    let wants_picture = args.solution || args.candidates || args.step.is_some();
    let kind = match (args.to, extension.as_deref()) {
        (Some(kind), _) => kind,
        (None, Some(other @ ("png" | "jpg" | "jpeg" | "gif" | "html"))) => {
            bail!("print writes PDF or SVG, not {other}")
        }
        (None, Some("pdf")) => Kind::Pdf,
        (None, other) => {
            if other == Some("svg") || wants_picture {
                Kind::Svg
            } else {
                Kind::Pdf
            }
        }
    };
    ensure!(!args.run.json, "print writes PDF or SVG, not JSON");
    ensure!(kind == Kind::Svg || !wants_picture, "--solution, --candidates and --step make an SVG picture, not a PDF");
    let wants_book = args.paper.is_some() || args.per_page.is_some() || args.no_answers;
    ensure!(kind == Kind::Pdf || !wants_book, "--paper, --per-page and --no-answers make a PDF, not an SVG picture");
    let mut output = Output::open(args.run.output.as_deref())?;
    ensure!(kind == Kind::Svg || !output.is_terminal, "a PDF is not for the terminal; name a file with -o");

    let (most, excess) = match kind {
        Kind::Svg => (1, "a picture shows one puzzle, and this is a second; a PDF takes many"),
        Kind::Pdf => (MOST_PUZZLES, "the number of puzzles in a book is over the limit of 10,000"),
    };
    let records = source::read_all(args.input.open()?, most, excess)?;
    for (place, record) in records.iter().filter(|(_, record)| !record.notes.ignored().is_empty()).take(10) {
        output::tell(&words::warning(format_args!(
            "{place}: these are not printed: {}",
            record.notes.ignored().join(", ")
        )));
    }
    let (started, puzzles) = (Instant::now(), words::plural(records.len() as u64, "puzzle"));
    let made = if kind == Kind::Svg { picture(args, &records[0])? } else { book(args, records)? };
    match made.map(|bytes| output.write(&bytes).and_then(|()| output.keep())) {
        Err(Unanswered(why)) => Ok(if why == NoAnswer::GaveUp { GAVE_UP } else { IMPROPER }.into()),
        Ok(Err(error)) if !output::is_closed_pipe(&error) => Err(error),
        Ok(_) => {
            if args.run.stats {
                output::tell(&format!("Printed {puzzles} in {:.2?}.\n", started.elapsed()));
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn unanswered(place: &str, why: NoAnswer, remedy: &str) -> Unanswered {
    output::tell(&words::error(format_args!("{place}: {why}; {remedy}")));
    Unanswered(why)
}

fn picture(args: &Args, (place, record): &Placed) -> Result<Result<Vec<u8>, Unanswered>> {
    let picture = args.title.iter().fold(Picture::of(record), |picture, title| picture.title(title));
    let position = record.position();
    let refuse = |why: NoAnswer| Ok(Err(unanswered(place, why, "`check` says more")));
    let svg = if let Some(number) = args.step.map(|number| number as usize) {
        let tutor = Tutor::new().timeout(lesson::time_limit(record, args.run.timeout));
        let explanation = match tutor.explain(&record.puzzle, record.progress.as_ref()) {
            Ok(explanation) => explanation,
            Err(why) => return refuse(why),
        };
        let steps = words::plural(explanation.steps.len() as u64, "step");
        let Some((before, step)) = explanation.step(number - 1) else {
            bail!("{place}: there is no step {number}: the explanation has {steps}");
        };
        picture.step(&before, step).to_svg()
    } else if args.solution {
        match args.run.solver().solve(record).into_only_solution() {
            Ok(solution) => picture.digits(&solution).to_svg(),
            Err(why) => return refuse(why),
        }
    } else if args.candidates {
        picture.position(&position).to_svg()
    } else {
        picture.to_svg()
    };
    Ok(Ok(svg.into_bytes()))
}

fn book(args: &Args, records: Vec<Placed>) -> Result<Result<Vec<u8>, Unanswered>> {
    let per_page = args.per_page.as_deref().map_or(Ok(2), str::parse)?;
    let book = Book::new().paper(args.paper.unwrap_or_default()).per_page(per_page);
    let mut book =
        book.title(args.title.as_deref().unwrap_or_default()).map_err(|error| anyhow::anyhow!("--title: {error}"))?;
    let (progress, mut done, mut failure) = (Progress::new(Some(records.len() as u64), true), 0, None);
    run_in_order(
        args.run.threads(),
        records.into_iter(),
        |(place, record), emitter| _ = emitter.emit((place, entry(args, record))),
        |(place, (entry, why))| {
            if let Some(why) = why.filter(|_| !args.no_answers) {
                failure = Some(
                    progress
                        .aside(|| unanswered(&place, why, "`check` says more, and --no-answers prints it as it is")),
                );
            }
            done += 1;
            progress.advance(done, done);
            book.add(entry).map_err(|error| anyhow::anyhow!("{place}: {error}"))
        },
    )?;
    drop(progress);
    if !book.is_legible() {
        output::tell(&words::warning(
            "some grids come out too small to read; lower --per-page, or choose a larger --paper",
        ));
    }
    failure.map_or_else(|| Ok(Ok(book.to_pdf()?)), |failure| Ok(Err(failure)))
}

/// The puzzle with its answer and grade, and why it has none if so.
fn entry(args: &Args, record: Record) -> (BookEntry, Option<NoAnswer>) {
    let solution = args.run.solver().solve(&record).into_only_solution();
    let (why_not, mut entry) = (solution.as_ref().err().copied(), BookEntry::from(record));
    let rater = Rater::new().timeout(args.run.timeout.unwrap_or(TIME_FOR_A_GRADE));
    entry.grade = solution.is_ok().then(|| rater.grade(&entry.puzzle).ok()).flatten();
    entry.solution = solution.ok().filter(|_| !args.no_answers);
    (entry, why_not)
}
