//! `ninefold rate`

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::{Assessment, NoAnswer, Rater, Rating, Record};
use serde_json::json;

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::page::{Page, Style};
use crate::printer::Collector;
use crate::run::{self, Task};
use crate::totals::{Status, Totals};
use crate::{lesson, output, report, words};

/// Rate how hard puzzles are, as Sudoku Explainer 1.2.1 does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Stop as soon as a puzzle is known to rate above this, which saves time on hard ones
    #[arg(long, value_name = "RATING")]
    cap: Option<Rating>,

    /// End with a histogram of the ratings, on standard error
    #[arg(long)]
    histogram: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    csv: CsvFlag,
}

const EXAMPLES: &str = "\
A line has the rating, the grade, ER/EP/ED and the hardest technique. ER rates the hardest move, EP
the hardest up to the first placement, and ED the first move.

Grades: easy up to 1.5, medium up to 2.5, hard up to 4.4, expert up to 7.4, extreme above.

Examples:
  ninefold rate puzzle.txt
  ninefold rate --histogram puzzles.csv -o rated.csv
  ninefold rate --cap 7.4 puzzles.txt";

const COLUMNS: &[&str] = &["er", "ep", "ed", "grade", "technique", "comparable", "status"];

pub fn run(args: &Args) -> Result<ExitCode> {
    let cap = args.cap.unwrap_or(Rating::BEYOND);
    run::run(
        args.input.open()?,
        &args.run,
        &Rate { args, cap },
        Histogram { cap, counts: BTreeMap::new(), above: 0, is_comparable: true, is_wanted: args.histogram },
    )
}

struct Rate<'a> {
    args: &'a Args,
    cap: Rating,
}

impl Task for Rate<'_> {
    type Answer = Result<Assessment, NoAnswer>;
    /// `None` is above the cap.
    type Finding = Option<Assessment>;

    const IMPROPER: &'static [Status] = &[Status::None, Status::Multiple];
    const LARGEST_BATCH: usize = 16;
    const DONE: &'static str = "Rated";

    fn answer(&self, records: &[&Record]) -> Vec<Self::Answer> {
        let rater =
            |record: &Record| Rater::new().cap(self.cap).timeout(lesson::time_limit(record, self.args.run.timeout));
        records.iter().map(|record| rater(record).rate(&record.puzzle)).collect()
    }

    fn write(&self, record: &Record, answer: Self::Answer, page: &mut Page<Option<Assessment>>) -> Status {
        match (answer, page.style) {
            (Ok(assessment), _) => write_rated(record, &assessment, page),
            (Err(NoAnswer::AboveCap), _) => write_above(record, self.cap, page),
            (Err(why), Style::Csv(_)) => {
                let status = Status::of_unanswered(why);
                page.csv(record, &["", "", "", "", "", "", &status.to_string()]);
                return status;
            }
            (Err(why), _) => return report::unanswered(record, why, self.args.run.timeout, page),
        }
        page.part.findings.extend(self.args.histogram.then_some(answer.ok()));
        Status::Unique
    }

    fn csv_columns(&self) -> Option<&'static [&'static str]> {
        self.args.csv.is_wanted(&self.args.run).then_some(COLUMNS)
    }
}

fn write_rated<F>(record: &Record, assessment: &Assessment, page: &mut Page<F>) {
    let (Assessment { er, ep, ed, technique: hardest, is_comparable, .. }, grade) = (*assessment, assessment.grade());
    let (technique, input) = (hardest.map(|technique| technique.to_string()), page.input);
    match page.style {
        Style::Lines => {
            let caveat = if is_comparable { "" } else { "\tnot comparable with the classic scale" };
            page.line(format_args!(
                "{er}\t{grade}\t{er}/{ep}/{ed}\t{}{caveat}",
                technique.as_deref().unwrap_or("none")
            ));
        }
        Style::Json => page.json(record, Status::Unique, assessment.to_json()),
        Style::Csv(_) => {
            let [er, ep, ed] = [er, ep, ed].map(|rating| rating.to_string());
            page.csv(
                record,
                &[
                    &er,
                    &ep,
                    &ed,
                    &grade.to_string(),
                    &technique.unwrap_or_default(),
                    &is_comparable.to_string(),
                    "unique",
                ],
            );
        }
        Style::Drawn { .. } => {
            let hardest = match hardest {
                Some(technique) => format!("The hardest technique is {}.", technique.title()),
                None if er == Rating::BEYOND => "The techniques of the scale cannot finish it.".to_owned(),
                None => "The grid is already full.".to_owned(),
            };
            let caveat = if is_comparable { "" } else { " Not comparable with the classic scale." };
            page.line(format_args!("{input}:{}: {er}, {grade} (EP {ep}, ED {ed}). {hardest}{caveat}", record.line));
        }
    }
}

fn write_above<F>(record: &Record, cap: Rating, page: &mut Page<F>) {
    let (input, is_comparable) = (page.input, record.puzzle.layout().is_classic());
    match page.style {
        Style::Lines => page.line(format_args!(">{cap}")),
        Style::Json => {
            let fields = json!({ "er": null, "ep": null, "ed": null, "grade": null, "above": f64::from(cap), "comparable": is_comparable });
            page.json(record, Status::Unique, fields);
        }
        Style::Csv(_) => page.csv(record, &[&format!(">{cap}"), "", "", "", "", &is_comparable.to_string(), "unique"]),
        Style::Drawn { .. } => page.line(format_args!("{input}:{}: above {cap}.", record.line)),
    }
}

struct Histogram {
    cap: Rating,
    counts: BTreeMap<Rating, u64>,
    above: u64,
    is_comparable: bool,
    is_wanted: bool,
}

impl Collector<Option<Assessment>> for Histogram {
    fn take(&mut self, assessment: Option<Assessment>, _: &mut Vec<u8>) {
        self.is_comparable &= assessment.is_none_or(|assessment| assessment.is_comparable);
        *assessment.map_or(&mut self.above, |assessment| self.counts.entry(assessment.er).or_default()) += 1;
    }

    /// It goes to standard error, so that the output keeps one line for each puzzle.
    fn finish(self, _: Style, totals: &Totals) -> Result<String> {
        let rated = self.counts.iter().map(|(rating, &count)| (format!("{rating:>4} {}", rating.grade()), count));
        let rated_count = self.counts.values().sum::<u64>() + self.above;
        let unrated = if self.is_wanted { totals.puzzles() - rated_count } else { 0 };
        let others = [(format!("above {}", self.cap), self.above), ("not rated".to_owned(), unrated)];
        let bars: Vec<(String, u64)> = rated.chain(others).filter(|&(_, count)| count > 0).collect();
        let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        let width = HumanCount(tallest).to_string().len();
        let bar = |(label, count): &(String, u64)| {
            format!("{label:12} {:>width$} {}\n", HumanCount(*count).to_string(), words::bar(*count, tallest))
        };
        output::tell(&bars.iter().map(bar).collect::<String>());
        if !self.is_comparable {
            output::tell(&words::note("these ratings are not comparable with the classic scale"));
        }
        Ok(String::new())
    }
}
