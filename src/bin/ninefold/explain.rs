//! `ninefold explain`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ninefold::jobs::{ExplainRequest, Job};
use ninefold::terminal::draw_step;
use ninefold::{Ending, Explanation, Notation, Record, Status, Step};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::steps::{TechniqueArgs, USUAL_REASONS, step_text, suggest_draft};
use crate::words::plural;
use crate::{report, viewer, words};

/// Solve puzzles step by step, as a person would, and say why each step is true
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// Give each single a sentence, and each step all its reasons, however many
    #[arg(long)]
    unfold: bool,

    /// Draw each step that is not a single on the grid of candidates
    #[arg(long, conflicts_with = "json")]
    draw: bool,

    /// Show and draw only the step with this number
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,

    /// With --step: draw only the reason with this number
    #[arg(long, value_name = "N", requires = "step", value_parser = clap::value_parser!(u32).range(1..))]
    reason: Option<u32>,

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
  ninefold explain --step 12 --reason 3 puzzle.txt
  ninefold explain --draft draft.json
  ninefold explain --html steps.html puzzle.txt
  ninefold explain --without uniqueness,als --draw puzzle.txt";

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut request = ExplainRequest::default();
    request.without = args.techniques.without.clone();
    request.draft = args.techniques.draft;
    request.illustrated = args.html.is_some();
    request.techniques()?;
    match &args.html {
        Some(path) => viewer::write(path, args.input.open()?, &request, &args.run),
        None => run::run(&mut args.input.open()?, &args.run, &Explainer { args, request }, &mut ()),
    }
}

struct Explainer<'a> {
    args: &'a Args,
    request: ExplainRequest,
}

impl Task for Explainer<'_> {
    fn manner(&self) -> Manner {
        Manner { largest_batch: ExplainRequest::LARGEST_BATCH, done: "Explained", ..self.args.techniques.manner() }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            let reply = self.request.run(record, &self.args.run.budget_for_logic(record)).expect("it has techniques");
            let Some(explanation) = reply.answer.as_ref().map(|answer| &answer.explanation) else {
                let status = report::unanswered(record, reply.status, &self.args.run, out);
                suggest_draft(status, out);
                return status;
            };
            if record.progress.is_some() && !explanation.starts_from_progress {
                let fault = "game has a mistake, which `hint` names, so the steps start from the clues";
                match out.style {
                    Style::Drawn { .. } => out.line(format_args!("The {fault}.")),
                    _ => out.warn(record.line, format_args!("the {fault}")),
                }
            }
            match (out.style, self.args.step) {
                (Style::Json, _) => out.json(record, &reply),
                (_, Some(number)) => return self.write_one(record, explanation, number as usize, out),
                (_, None) => self.write_all(record, explanation, reply.status, out),
            }
            reply.status
        });
    }
}

impl Explainer<'_> {
    fn write_one(&self, record: &Record, explanation: &Explanation, number: usize, out: &mut Section) -> Status {
        let colour = out.has_colour();
        let Some((position, step)) = explanation.step(number - 1) else {
            if explanation.ending == Ending::OutOfTime {
                return report::unanswered(record, Status::GaveUp, &self.args.run, out);
            }
            let steps = plural(explanation.steps.len() as u64, "step");
            return out.refuse(record, format_args!("there is no step {number}: the explanation has {steps}"), false);
        };
        let Some(reason) = self.args.reason else {
            out.heading(record);
            out.write(draw_step(record, &position, step, colour));
            out.write(step_text(step, &record.notation(), &format!("{number}. "), self.most_reasons(), colour));
            return Status::Unique;
        };
        let Some((position, moment)) = step.at_reason(&position, reason as usize - 1) else {
            let reasons = plural(step.reasons.len() as u64, "reason");
            return out.refuse(record, format_args!("there is no reason {reason}: step {number} has {reasons}"), false);
        };
        out.heading(record);
        out.write(draw_step(record, &position, &moment, colour));
        let label = format!("Step {number}, reason {reason} of {}: ", step.reasons.len());
        out.write(words::wrapped(&record.notation().sentence(&moment), &label, "  "));
        Status::Unique
    }

    fn most_reasons(&self) -> usize {
        if self.args.unfold { usize::MAX } else { USUAL_REASONS }
    }

    fn write_all(&self, record: &Record, explanation: &Explanation, status: Status, out: &mut Section) {
        let (notation, colour, mut position) = (record.notation(), out.has_colour(), explanation.start.clone());
        if out.index > 0 {
            out.line("");
        }
        out.heading(record);
        if out.is_drawn() {
            out.write(out.board(record, record.progress.as_ref().map(|_| position.placed())));
        }
        let is_folded = |step: &Step| step.technique.is_single() && !self.args.unfold;
        let (mut number, width) = (1, explanation.steps.len().to_string().len());
        for run in explanation.steps.chunk_by(|step, next| is_folded(step) && is_folded(next)) {
            let label = format!("{number:>width$}. ");
            if let [step] = run {
                if self.args.draw && !step.technique.is_single() {
                    out.write(format_args!("\n{}", draw_step(record, &position, step, colour)));
                }
                out.write(step_text(step, &notation, &label, self.most_reasons(), colour));
            } else {
                let numbers = format!("{number:>width$}-{}. ", number + run.len() - 1);
                out.write(words::wrapped(&singles(run, &notation), &numbers, &" ".repeat(label.len())));
            }
            run.iter().for_each(|step| position.apply(step));
            number += run.len();
        }

        let steps = plural(explanation.steps.len() as u64, "step");
        let ending = match explanation.ending {
            Ending::Solved => format!("Solved in {steps}"),
            Ending::NoStep if status == Status::Multiple => {
                format!("The draft has several solutions, and its way in ends here, after {steps}")
            }
            Ending::NoStep => format!("The techniques run out here, after {steps}"),
            _ => format!("The time ran out here (--timeout allows more), after {steps}"),
        };
        let counts: Vec<String> = explanation
            .summary()
            .iter()
            .map(|(technique, count)| format!("{} ×{count}", technique.title()).replace(' ', words::GLUE))
            .collect();
        let colon = if counts.is_empty() { "" } else { ": " };
        out.write(words::wrapped(&format!("{ending}{colon}{}.", counts.join(", ")), "", "  "));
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
