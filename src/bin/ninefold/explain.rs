//! `ninefold explain`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ninefold::{Ending, Explanation, NoAnswer, Notation, Record, Step, Technique, Tutor};

use crate::input::InputArgs;
use crate::lesson::{self, TechniqueArgs};
use crate::options::{RunArgs, hiding};
use crate::page::{Page, Style};
use crate::run::{self, Task};
use crate::totals::Status;
use crate::words::plural;
use crate::{report, viewer, words};

/// Solve puzzles step by step, as a person would, and say why each step is true
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Give each single a sentence, and do not fold runs of them together
    #[arg(long)]
    unfold: bool,

    /// Draw each step that is not a single on the grid of candidates
    #[arg(long, conflicts_with = "json")]
    draw: bool,

    /// Show and draw only the step with this number
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,

    /// Write a web page that steps through the explanation, as one file that needs no server
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "output", "draw", "step", "unfold"])]
    html: Option<PathBuf>,

    #[command(flatten)]
    techniques: TechniqueArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
r3c5=4 places a digit, and r1c2-3 strikes a candidate. Chains are in Eureka notation: = is a strong
link (one side is true), and - a weak one (not both are).

Examples:
  ninefold explain puzzle.txt
  ninefold explain --step 12 puzzle.txt
  ninefold explain --html steps.html puzzle.txt
  ninefold explain --without uniqueness,als --draw puzzle.txt";

pub fn run(args: &Args) -> Result<ExitCode> {
    let (techniques, source) = (args.techniques.among(Technique::LADDER)?, args.input.open()?);
    match &args.html {
        Some(path) => viewer::write(path, source, &techniques, &args.run),
        None => run::run(source, &args.run, &Explainer { args, tutor: Tutor::new().techniques(techniques) }, ()),
    }
}

struct Explainer<'a> {
    args: &'a Args,
    tutor: Tutor,
}

impl Task for Explainer<'_> {
    type Answer = Result<Explanation, NoAnswer>;
    type Finding = ();

    const IMPROPER: &'static [Status] = &[Status::None, Status::Multiple];
    const LARGEST_BATCH: usize = 8;
    const DONE: &'static str = "Explained";

    fn answer(&self, records: &[&Record]) -> Vec<Self::Answer> {
        let explain = |record: &&Record| {
            let tutor = self.tutor.clone().timeout(lesson::time_limit(record, self.args.run.timeout));
            tutor.explain(&record.puzzle, record.progress.as_ref())
        };
        records.iter().map(explain).collect()
    }

    fn write(&self, record: &Record, answer: Self::Answer, page: &mut Page) -> Status {
        let explanation = match answer {
            Ok(explanation) => explanation,
            Err(why) => return report::unanswered(record, why, self.args.run.timeout, page),
        };
        match (record.progress.is_some() && !explanation.starts_from_progress, page.style) {
            (true, Style::Drawn { .. }) => {
                page.line("The game has a mistake, which `hint` names, so the steps start from the clues.")
            }
            (true, _) => {
                page.warn(record.line, "the game has a mistake, which `hint` names, so the steps start from the clues")
            }
            (false, _) => {}
        }
        let status = if explanation.ending == Ending::Solved { Status::Unique } else { Status::GaveUp };
        match (page.style, self.args.step) {
            (Style::Json, _) => page.json(record, status, explanation.to_json(&Notation::new(record.puzzle.layout()))),
            (_, Some(number)) => return self.write_one(record, &explanation, number as usize, page),
            (_, None) => self.write_all(record, &explanation, page),
        }
        status
    }
}

impl Explainer<'_> {
    fn write_one(&self, record: &Record, explanation: &Explanation, number: usize, page: &mut Page) -> Status {
        let colour = page.has_colour();
        let Some((position, step)) = explanation.step(number - 1) else {
            if explanation.ending == Ending::OutOfTime {
                return report::unanswered(record, NoAnswer::GaveUp, None, page);
            }
            let steps = plural(explanation.steps.len() as u64, "step");
            return page.refuse(record, format_args!("there is no step {number}: the explanation has {steps}"), false);
        };
        page.heading(record);
        page.write(lesson::step_drawing(record, &position, step, colour));
        page.write(lesson::step_text(step, &record.notation(), &format!("{number}. "), colour));
        Status::Unique
    }

    fn write_all(&self, record: &Record, explanation: &Explanation, page: &mut Page) {
        let (notation, colour, mut position) = (record.notation(), page.has_colour(), explanation.start.clone());
        if page.index > 0 {
            page.line("");
        }
        page.heading(record);
        if matches!(page.style, Style::Drawn { .. }) {
            page.write(words::board(record, record.progress.as_ref().map(|_| position.placed()), colour));
        }
        let is_folded = |step: &Step| step.technique.is_single() && !self.args.unfold;
        let (mut number, width) = (1, explanation.steps.len().to_string().len());
        for run in explanation.steps.chunk_by(|step, next| is_folded(step) && is_folded(next)) {
            let label = format!("{number:>width$}. ");
            if let [step] = run {
                if self.args.draw && !step.technique.is_single() {
                    page.write(format_args!("\n{}", lesson::step_drawing(record, &position, step, colour)));
                }
                page.write(lesson::step_text(step, &notation, &label, colour));
            } else {
                let numbers = format!("{number:>width$}-{}. ", number + run.len() - 1);
                page.write(words::wrapped(&singles(run, &notation), &numbers, &" ".repeat(label.len())));
            }
            run.iter().for_each(|step| position.apply(step));
            number += run.len();
        }

        let steps = plural(explanation.steps.len() as u64, "step");
        let ending = match explanation.ending {
            Ending::Solved => format!("Solved in {steps}"),
            Ending::NoStep => format!("The techniques run out here, after {steps}"),
            _ => format!("The time ran out here (--timeout allows more), after {steps}"),
        };
        let counts: Vec<String> = explanation
            .summary()
            .iter()
            .map(|(technique, count)| format!("{} ×{count}", technique.title()).replace(' ', words::GLUE))
            .collect();
        let colon = if counts.is_empty() { "" } else { ": " };
        page.write(words::wrapped(&format!("{ending}{colon}{}.", counts.join(", ")), "", "  "));
    }
}

/// A run of singles, each with the house in which it has no other place.
fn singles(run: &[Step], notation: &Notation) -> String {
    let single = |step: &Step| {
        let why = step.pattern.houses.first().map_or("only candidate".to_owned(), |&house| notation.house(house));
        format!("{} ({why})", notation.moves(step)).replace(' ', words::GLUE)
    };
    format!("Singles: {}", run.iter().map(single).collect::<Vec<_>>().join(", "))
}
