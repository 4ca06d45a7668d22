//! `ninefold prompt`

use std::process::ExitCode;

use anyhow::Result;
use ninefold::jobs::{Job, PromptRequest};
use ninefold::{Budget, Format, Record};

use crate::input::InputArgs;
use crate::options::{CsvFlag, RunArgs, hiding};
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};

/// Write each puzzle as a prompt for a language model, with all its rules in words
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "timeout"])))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    csv: CsvFlag,
}

const EXAMPLES: &str = "\
Examples:
  ninefold prompt killer.json
  ninefold generate 100 --variant killer | ninefold prompt -o prompts.jsonl";

pub fn run(args: &Args) -> Result<ExitCode> {
    run::run(&mut args.input.open()?, &args.run, &Prompt(args), &mut ())
}

struct Prompt<'a>(&'a Args);

impl Task for Prompt<'_> {
    fn manner(&self) -> Manner {
        Manner { csv_columns: self.0.csv.is_wanted(&self.0.run).then_some(&["prompt"]), ..Manner::USUAL }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            let reply = PromptRequest::default().run(record, &Budget::new()).expect("any puzzle has a prompt");
            match out.style {
                Style::Json => out.json(record, &reply),
                // Replies would later be scored against the clues alone.
                Style::Csv(_) if Format::Line.write(record).is_err() => {
                    return out.refuse(record, "CSV cannot hold the rules of this puzzle; write *.jsonl", true);
                }
                Style::Csv(_) => out.csv(record, &[&reply.answer.prompt]),
                Style::Lines | Style::Drawn { .. } => {
                    let divider = if out.index > 0 { "\n---\n\n" } else { "" };
                    out.line(format_args!("{divider}{}", reply.answer.prompt));
                }
            }
            reply.status
        });
    }
}
