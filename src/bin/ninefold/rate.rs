//! `ninefold rate`

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::jobs::{Job, RateAnswer, RateRequest};
use ninefold::{Assessment, Rating, Record};

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::printer::Collector;
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::totals::Totals;
use crate::{output, report, words};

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
    let mut request = RateRequest::default();
    request.cap = args.cap;
    let mut histogram = Histogram { is_wanted: args.histogram, ..Histogram::default() };
    run::run(&mut args.input.open()?, &args.run, &Rate { args, request }, &mut histogram)
}

struct Rate<'a> {
    args: &'a Args,
    request: RateRequest,
}

impl Task<RateAnswer> for Rate<'_> {
    fn manner(&self) -> Manner {
        let csv_columns = self.args.csv.is_wanted(&self.args.run).then_some(COLUMNS);
        Manner {
            csv_columns,
            largest_batch: RateRequest::LARGEST_BATCH,
            done: "Rated",
            ..Manner::NEEDING_PROPER_PUZZLES
        }
    }

    fn write(&self, records: &[Record], out: &mut Section<RateAnswer>) {
        out.each(records, |record, out| {
            let reply =
                self.request.run(record, &self.args.run.budget_for_logic(record)).expect("any puzzle can be rated");
            let input = out.input;
            match (reply.answer, out.style) {
                (answer, Style::Csv(_)) => {
                    let columns = answer.map(columns).unwrap_or_default();
                    out.csv(record, &Vec::from_iter(columns.iter().map(String::as_str).chain([reply.status.name()])));
                }
                (None, _) => return report::unanswered(record, reply.status, &self.args.run, out),
                (Some(_), Style::Json) => out.json(record, &reply),
                (Some(answer), Style::Lines) => out.line(line(answer)),
                (Some(answer), Style::Drawn { .. }) => {
                    out.line(format_args!("{input}:{}: {}", record.line, sentence(answer)))
                }
            }
            out.part.findings.extend(reply.answer);
            reply.status
        });
    }
}

fn line(answer: RateAnswer) -> String {
    let RateAnswer::Rated(Assessment { is_comparable, .. }) = answer else { return columns(answer)[0].clone() };
    let [er, ep, ed, grade, technique, _] = columns(answer);
    let technique = if technique.is_empty() { "none" } else { &technique };
    let caveat = if is_comparable { "" } else { "\tnot comparable with the classic scale" };
    format!("{er}\t{grade}\t{er}/{ep}/{ed}\t{technique}{caveat}")
}

/// All of [`COLUMNS`] but the status.
fn columns(answer: RateAnswer) -> [String; 6] {
    match answer {
        RateAnswer::Rated(rated @ Assessment { er, ep, ed, technique, is_comparable, .. }) => {
            let technique = technique.map_or(String::new(), |technique| technique.to_string());
            [
                er.to_string(),
                ep.to_string(),
                ed.to_string(),
                rated.grade().to_string(),
                technique,
                is_comparable.to_string(),
            ]
        }
        RateAnswer::Above { cap, is_comparable } => {
            [format!(">{cap}"), String::new(), String::new(), String::new(), String::new(), is_comparable.to_string()]
        }
    }
}

fn sentence(answer: RateAnswer) -> String {
    let rated @ Assessment { er, ep, ed, .. } = match answer {
        RateAnswer::Rated(rated) => rated,
        RateAnswer::Above { cap, .. } => return format!("above {cap}."),
    };
    let hardest = match rated.technique {
        Some(technique) => format!("The hardest technique is {}.", technique.title()),
        None if er == Rating::BEYOND => "The techniques of the scale cannot finish it.".to_owned(),
        None => "The grid is already full.".to_owned(),
    };
    let caveat = if rated.is_comparable { "" } else { " Not comparable with the classic scale." };
    format!("{er}, {} (EP {ep}, ED {ed}). {hardest}{caveat}", rated.grade())
}

#[derive(Default)]
struct Histogram {
    is_wanted: bool,
    /// By rating, and whether the puzzles are only known to be above it.
    counts: BTreeMap<(Rating, bool), u64>,
    has_other_layouts: bool,
}

impl Collector<RateAnswer> for Histogram {
    fn take(&mut self, answer: RateAnswer, _: &mut Vec<u8>) {
        let (bar, is_comparable) = match answer {
            RateAnswer::Rated(rated) => ((rated.er, false), rated.is_comparable),
            RateAnswer::Above { cap, is_comparable } => ((cap, true), is_comparable),
        };
        *self.counts.entry(bar).or_default() += 1;
        self.has_other_layouts |= !is_comparable;
    }

    /// It goes to standard error, so that the output keeps one line for each puzzle.
    fn finish(&self, _: Style, totals: &Totals) -> Result<String> {
        if !self.is_wanted {
            return Ok(String::new());
        }
        let label = |&(rating, is_above): &(Rating, bool)| match is_above {
            true => format!("above {rating}"),
            false => format!("{rating:>4} {}", rating.grade()),
        };
        let mut bars = Vec::from_iter(self.counts.iter().map(|(bar, &count)| (label(bar), count)));
        bars.push(("not rated".to_owned(), totals.puzzles() - self.counts.values().sum::<u64>()));
        bars.retain(|&(_, count)| count > 0);
        let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        let width = HumanCount(tallest).to_string().len();
        for (label, count) in bars {
            output::tell(&format!(
                "{label:12} {:>width$} {}\n",
                HumanCount(count).to_string(),
                words::bar(count, tallest)
            ));
        }
        if self.has_other_layouts {
            output::tell(&words::note("these ratings are not comparable with the classic scale"));
        }
        Ok(String::new())
    }
}
