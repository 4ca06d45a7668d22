//! `ninefold generate`

mod styles;

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use ninefold::jobs::GenerateRequest;
use ninefold::{Attempt, GenerateError, Grade, Rating, Symmetry, Technique};

use crate::file_kinds;
use crate::input;
use crate::options::{CsvFlag, RunArgs};
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::section::json_line;
use crate::totals::GAVE_UP;
use crate::words::{self, plural};

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many
    #[arg(default_value_t = 1, value_name = "N")]
    count: u64,

    /// The grade: easy, medium, hard, expert or extreme [default: any; off the classic grid, any up to hard]
    #[arg(long, value_name = "GRADE", help_heading = "Puzzles")]
    difficulty: Option<Grade>,

    /// A range of ratings, such as 6.5-7.2
    #[arg(long, value_name = "LOW-HIGH", value_parser = range::<Rating>, conflicts_with = "difficulty", help_heading = "Puzzles")]
    rating: Option<(Rating, Rating)>,

    /// A technique that the solve must need; without a grade or rating, it is the hardest
    #[arg(long, value_name = "NAME", help_heading = "Puzzles")]
    technique: Option<Technique>,

    /// Of the pattern of clues: none, rotate180, rotate90, mirror, flip, both-mirrors, diagonal, anti-diagonal,
    /// both-diagonals or full
    #[arg(long, value_name = "NAME", default_value_t, help_heading = "Puzzles")]
    symmetry: Symmetry,

    /// Every single clue must be needed
    #[arg(long, help_heading = "Puzzles")]
    minimal: bool,

    /// A number of clues, or a range such as 24-28
    #[arg(long, value_name = "LOW-HIGH", value_parser = range::<usize>, help_heading = "Puzzles")]
    clues: Option<(usize, usize)>,

    /// As many clues as readers expect of the --difficulty: from 36 or more for easy to 25 or fewer for extreme
    #[arg(long, help_heading = "Puzzles")]
    typical_clues: bool,

    /// The cells that get clues, typed in place or in a file: . or 0 for a blank, and any letter, digit or # for a clue
    #[arg(long, value_name = "GRID", conflicts_with = "symmetry", help_heading = "Puzzles")]
    pattern: Option<String>,

    /// The number of digits, from 4 to 25
    #[arg(long, value_name = "N", default_value_t = 9, help_heading = "Rules")]
    size: usize,

    /// Further rules, with commas between: diagonal, windoku, disjoint-groups, anti-knight, anti-king, latin, jigsaw,
    /// killer, samurai; thermometer, arrow, renban, whispers, between, palindrome, kropki, xv, greater-than, sandwich
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Rules")]
    variant: Vec<String>,

    /// The rows and columns of a box, such as 3x2
    #[arg(long = "box", value_name = "RxC", value_parser = input::parse_box, help_heading = "Rules")]
    boxes: Option<(usize, usize)>,

    /// Start at this index of the seed's sequence
    #[arg(long, value_name = "INDEX", default_value_t = 0, help_heading = "Work")]
    start: u64,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    csv: CsvFlag,
}

const EXAMPLES: &str = "\
It gives up after a minute without a new puzzle, unless --timeout says otherwise. --stats shows the seed.

Examples:
  ninefold generate 10 --difficulty hard
  ninefold generate --technique x-wing --clues 24-28
  ninefold generate --variant killer --seed 7
  ninefold generate --variant thermometer,kropki | ninefold convert --to sudokupad-link
  ninefold generate 200 --difficulty easy --typical-clues | ninefold print -o book.pdf";

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(60);

fn range<T: FromStr<Err: std::fmt::Display>>(text: &str) -> Result<(T, T), String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let parse = |end: &str| end.trim().parse::<T>().map_err(|error| error.to_string());
    Ok((parse(low)?, parse(high)?))
}

impl Args {
    fn request(&self) -> Result<GenerateRequest> {
        input::check_one_kind_of_region(&self.variant, self.boxes.is_some(), false)?;
        let mut request = GenerateRequest::default();
        request.size = self.size;
        request.variants = self.variant.clone();
        request.boxes = self.boxes;
        request.difficulty = self.difficulty;
        request.rating = self.rating;
        request.technique = self.technique;
        request.symmetry = self.symmetry;
        request.minimal = self.minimal;
        request.clues = self.clues;
        request.typical_clues = self.typical_clues;
        request.pattern =
            self.pattern.as_deref().map(|grid| input::typed_or_read(grid, false, "pattern")).transpose()?;
        request.seed = self.run.seed();
        request.start = self.start;
        Ok(request)
    }

    /// What came nearest, and what to ask less of.
    fn advice(&self, nearest: Option<Attempt>) -> String {
        let Some(nearest) = nearest else {
            let what = if self.pattern.is_some() {
                "add cells to the pattern"
            } else {
                "there may be no grid with these rules"
            };
            return format!("No proper puzzle turned up; {what}, or raise --timeout.");
        };
        let is_off = nearest.misses_rating() || nearest.misses_technique() || nearest.has_redundant_clues();
        let lacks = match (nearest.misses_technique(), nearest.has_redundant_clues()) {
            (true, _) => ", without the technique",
            (_, true) => ", and was not minimal",
            _ => "",
        };
        let rating =
            nearest.assessment.map_or(String::new(), |assessment| format!(" and a rating of {}", assessment.er));
        let remedies = [
            (nearest.misses_rating(), "widen --rating or --difficulty"),
            (nearest.misses_technique(), "choose a commoner --technique or a grade that suits it"),
            (nearest.has_excess_clues(), "allow more --clues"),
            (is_off && self.clues.is_some(), "allow fewer --clues"),
            (nearest.has_redundant_clues(), "drop --minimal"),
            (self.symmetry != Symmetry::None && self.pattern.is_none(), "try --symmetry none"),
        ];
        let remedies: String =
            remedies.iter().filter(|(applies, _)| *applies).map(|(_, remedy)| format!("{remedy}, ")).collect();
        format!(
            "The nearest had {}{rating}{lacks}; {remedies}or raise --timeout.",
            plural(nearest.clues as u64, "clue")
        )
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (request, started) = (args.request()?, Instant::now());
    let generator = request.generator(&args.run.budget_or(TIME_FOR_A_PUZZLE))?.threads(args.run.threads());
    let is_csv = args.csv.is_wanted(&args.run);
    let is_json = args.run.wants_json(is_csv);
    if is_csv && generator.layout().is_ok_and(|layout| layout.span() > layout.size() && !layout.variants().is_empty()) {
        bail!("CSV cannot hold a samurai with further rules; --json can");
    }
    let mut output = Output::open(args.run.output.as_deref(), file_kinds::of_results(is_csv))?;
    let progress = Progress::new(Some(args.count), true);
    let is_drawn = output.is_terminal;
    let mut pending = if is_csv && !is_json { styles::CSV_HEADER } else { "" }.to_owned();
    let mut made = 0;
    let mut last_write = Instant::now();
    let mut failure = None;
    let generator = if is_json || is_csv || is_drawn { generator.rated(true) } else { generator.unrated() };
    let ended = generator.for_each(args.count, |puzzle| {
        made += 1;
        pending += &match (is_json, is_csv, is_drawn) {
            (true, _, _) => json_line(&puzzle.puzzle.clone().into(), &request.reply(puzzle)),
            (_, true, _) => styles::csv(puzzle, request.seed),
            (_, _, true) => styles::drawn(puzzle, output.has_colour),
            _ => styles::line(puzzle.puzzle.into()),
        };
        // A write for each of many thousand puzzles a second would take a share of the time.
        if made < 1000 || last_write.elapsed() > Duration::from_millis(20) {
            failure = progress.aside(|| output.write(std::mem::take(&mut pending).as_bytes())).err();
            last_write = Instant::now();
            progress.advance(made, made);
        }
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    drop(progress);
    let advice = match ended {
        Ok(()) => None,
        Err(GenerateError::GaveUp { nearest }) => Some(args.advice(nearest)),
        Err(GenerateError::OnlyRepeats) => {
            Some("All further ones were repeats; ask for fewer, or relax the request.".to_owned())
        }
        Err(error) => return Err(error.into()),
    };
    match failure.map_or_else(|| output.write(pending.as_bytes()), Err) {
        Err(error) if output::is_closed_pipe(&error) => return Ok(ExitCode::SUCCESS),
        written => written?,
    }
    if made > 0 || advice.is_none() {
        output.keep()?;
    }
    if args.run.wants_summary() {
        let (elapsed, puzzles) = (started.elapsed(), plural(made, "puzzle"));
        let rate = words::rounded(made as f64 / elapsed.as_secs_f64());
        output::tell(&format!("Made {puzzles} in {elapsed:.2?} ({rate} a second), with --seed {}.\n", request.seed));
    }
    let Some(advice) = advice else { return Ok(ExitCode::SUCCESS) };
    output::tell(&words::error(format_args!(
        "the time ran out after {made} of {}. {advice}",
        plural(args.count, "puzzle")
    )));
    Ok(GAVE_UP.into())
}
