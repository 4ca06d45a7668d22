//! `ninefold minimize`

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::jobs::{Job, MinimizeAnswer, MinimizeRequest};
use ninefold::{Budget, Format, Keep, Record, Status, Symmetry};

use crate::file_kinds;
use crate::input::InputArgs;
use crate::options::RunArgs;
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::words::{self, plural};

/// Remove clues and constraints from proper puzzles until each is needed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Remove together what this maps onto one another: rotate180, rotate90, mirror, flip, both-mirrors, diagonal,
    /// anti-diagonal, both-diagonals or full
    #[arg(long, value_name = "NAME", default_value_t = Symmetry::None)]
    symmetry: Symmetry,

    /// Leave all of these as they are
    #[arg(long, value_name = "KIND", value_parser = keep_parser())]
    keep: Option<Keep>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Clues are tried before constraints, in an order that --seed fixes. After a minute on one puzzle, unless --timeout says
otherwise, it writes what is left by then.

Examples:
  ninefold minimize puzzle.json
  ninefold minimize --symmetry rotate180 --seed 7 puzzles.txt
  ninefold minimize --keep constraints thermo.json | ninefold convert --to sudokupad-link";

fn keep_parser() -> impl TypedValueParser<Value = Keep> {
    PossibleValuesParser::new(["clues", "constraints"])
        .map(|kind| if kind == "clues" { Keep::Clues } else { Keep::Constraints })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut request = MinimizeRequest::default();
    request.seed = args.run.seed.unwrap_or(request.seed);
    request.symmetry = args.symmetry;
    request.keep = args.keep;
    let minimize = Minimize { request, budget: args.run.budget_or(MinimizeRequest::USUAL_TIME) };
    run::run(&mut args.input.open()?, &args.run, &minimize, &mut ())
}

struct Minimize {
    request: MinimizeRequest,
    budget: Budget,
}

impl Task for Minimize {
    fn manner(&self) -> Manner {
        Manner {
            largest_batch: MinimizeRequest::LARGEST_BATCH,
            done: "Minimized",
            writes_records: Some(file_kinds::JSON),
            ..Manner::NEEDING_PROPER_PUZZLES
        }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            let reply = self.request.run_at(out.index, record, &self.budget);
            let Some(answer) = &reply.answer else {
                let why = reply.status.why_no_answer().map_or(String::new(), |why| why.to_string());
                out.warn(record.line, format_args!("{why}, so it is written as it is"));
                write_puzzle(record, &serde_json::json!({ "status": reply.status }), out);
                return reply.status;
            };
            let mut fields = serde_json::json!(reply);
            fields.as_object_mut().map(|fields| fields.remove("minimized"));
            write_puzzle(&answer.minimized, &fields, out);
            if out.is_drawn() {
                out.part.messages += &words::note(summary(answer));
            }
            if answer.is_complete {
                return reply.status;
            }
            out.warn(record.line, "the time ran out, so more may be able to go; --timeout allows more");
            Status::GaveUp
        });
    }
}

fn write_puzzle(record: &Record, fields: &serde_json::Value, out: &mut Section) {
    if out.style == Style::Json {
        return out.json(record, fields);
    }
    let format = if out.is_for_json || record.heading().is_some() { Format::Json } else { Format::Auto };
    match format.write(record) {
        Ok(text) => out.write(text),
        Err(refusal) => _ = out.refuse(record, refusal, true),
    }
}

fn summary(MinimizeAnswer { removed, .. }: &MinimizeAnswer) -> String {
    let [clues, constraints] = [removed.clues.len(), removed.constraints.len()].map(|count| count as u64);
    format!("removed {} and {}", plural(clues, "clue"), plural(constraints, "constraint"))
}
