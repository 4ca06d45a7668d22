//! `ninefold hint`

use std::process::ExitCode;

use anyhow::Result;
use ninefold::faces::Tone;
use ninefold::{Hint, Mistakes, NoAnswer, Notation, Position, Record, Step, Technique, Tutor};
use serde_json::{Value, json};

use crate::input::InputArgs;
use crate::lesson::{self, Family, TechniqueArgs};
use crate::options::{RunArgs, hiding};
use crate::page::{Page, Style};
use crate::run::{self, Task};
use crate::totals::Status;
use crate::{report, words};

/// Give the next idea for a puzzle or a game in progress, after pointing out any wrong entries
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// How much to give away [default: `where` on a terminal, otherwise `move`]
    #[arg(long, value_name = "WHAT")]
    reveal: Option<Reveal>,

    /// Look only for this technique, or family of techniques
    #[arg(long, value_name = "NAME")]
    technique: Option<Family>,

    /// List enough steps to cover every move that the technique offers
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    techniques: TechniqueArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
enum Reveal {
    /// Where to look
    Where,
    /// Where to look, and for what
    Technique,
    /// The move, and why it is right
    Move,
}

/// Any further steps of one hint are only told.
const MOST_DRAWN: usize = 3;

const EXAMPLES: &str = "\
Your own digits can be typed in like the clues. To have them checked, write them as +5 in a
puzzle on one line, or as u5 in a grid with spaces.
If no candidates are given, the hint leads to a digit that can be placed.

Examples:
  ninefold hint game.txt
  ninefold hint --reveal move game.txt
  ninefold hint --technique x-wing --all game.txt";

pub fn run(args: &Args) -> Result<ExitCode> {
    let techniques = args.techniques.among(args.technique.as_ref().map_or(Technique::LADDER, |family| &family.0))?;
    run::run(args.input.open()?, &args.run, &Hinter { args, tutor: Tutor::new().techniques(techniques) }, ())
}

struct Hinter<'a> {
    args: &'a Args,
    tutor: Tutor,
}

impl Task for Hinter<'_> {
    type Answer = Result<Hint, NoAnswer>;
    type Finding = ();

    const IMPROPER: &'static [Status] = &[Status::None, Status::Multiple];
    const LARGEST_BATCH: usize = 16;

    fn answer(&self, records: &[&Record]) -> Vec<Self::Answer> {
        let ask = if self.args.all { Tutor::all_hints } else { Tutor::hint };
        let hint = |record: &&Record| {
            let tutor = self.tutor.clone().timeout(lesson::time_limit(record, self.args.run.timeout));
            ask(&tutor, &record.puzzle, record.progress.as_ref())
        };
        records.iter().map(hint).collect()
    }

    fn write(&self, record: &Record, answer: Self::Answer, page: &mut Page) -> Status {
        let hint = match answer {
            Ok(hint) => hint,
            Err(why) => {
                let status = report::unanswered(record, why, self.args.run.timeout, page);
                if status == Status::None && record.progress.is_none() && matches!(page.style, Style::Drawn { .. }) {
                    page.line("If some of these digits are your own, mark them as `hint --help` says.");
                }
                return status;
            }
        };
        let is_coy = matches!(page.style, Style::Drawn { .. }) && self.args.technique.is_none() && !self.args.all;
        let reveal = self.args.reveal.unwrap_or(if is_coy { Reveal::Where } else { Reveal::Move });
        match page.style {
            Style::Json => page.json(record, Status::Unique, json(record, &hint, reveal)),
            Style::Drawn { colour } => self.draw(record, &hint, reveal, colour, page),
            Style::Lines | Style::Csv(_) => page.line(self.line(record, &hint, reveal)),
        }
        Status::Unique
    }
}

fn json(record: &Record, hint: &Hint, reveal: Reveal) -> Value {
    let notation = Notation::new(record.puzzle.layout());
    let step_json = |step: &Step| match reveal {
        Reveal::Where => json!({ "where": notation.whereabouts(step) }),
        Reveal::Technique => json!({ "where": notation.whereabouts(step), "technique": step.technique.to_string() }),
        Reveal::Move => step.to_json(&notation),
    };
    match hint {
        Hint::Steps(steps) => json!({ "steps": Value::from_iter(steps.iter().map(step_json)) }),
        Hint::Mistakes(mistakes) => {
            let mut fields = mistakes.to_json();
            fields["steps"] = json!([]);
            fields
        }
        _ => json!({ "steps": [], "finished": *hint == Hint::Finished }),
    }
}

impl Hinter<'_> {
    fn line(&self, record: &Record, hint: &Hint, reveal: Reveal) -> String {
        let notation = record.notation();
        let in_full = |step: &Step| {
            let head = format!("{}: {}.", lesson::heading(step.technique), notation.moves(step));
            [vec![head, notation.sentence(step)], notation.chains(step)].concat().join(" ")
        };
        match hint {
            Hint::Steps(steps) if reveal == Reveal::Move => steps.iter().map(in_full).collect::<Vec<_>>().join("\t"),
            Hint::Steps(steps) => self.nudges(steps, &notation, reveal).join(" "),
            Hint::Mistakes(mistakes) => mistakes.sentences(&notation).join(" "),
            Hint::Finished => "The puzzle is finished, and right.".to_owned(),
            _ if self.args.technique.is_some() => "That technique does not apply here.".to_owned(),
            _ => "None of the techniques applies here.".to_owned(),
        }
    }

    /// Where to look for the first step, or with `--all` for each, and perhaps for what.
    fn nudges(&self, steps: &[Step], notation: &Notation, reveal: Reveal) -> Vec<String> {
        let nudge = |step: &Step| {
            let what =
                if reveal == Reveal::Technique { format!(": {}", step.technique.title()) } else { String::new() };
            format!("Look at {}{what}.", notation.whereabouts(step))
        };
        let (named, later) = steps.split_at(if self.args.all { steps.len() } else { 1 });
        let mut nudges: Vec<String> = named.iter().map(nudge).collect();
        nudges.dedup();
        let more = words::plural(later.len() as u64, "more step");
        nudges.extend((!later.is_empty()).then(|| format!("After that, it takes {more} to place a digit.")));
        nudges
    }

    fn draw(&self, record: &Record, hint: &Hint, reveal: Reveal, colour: bool, page: &mut Page) {
        let (notation, mut position) = (record.notation(), record.position());
        let mut board = words::board(record, record.progress.as_ref().map(Position::placed), colour);
        page.heading(record);
        match hint {
            Hint::Steps(steps) if reveal == Reveal::Move => {
                for (nth, step) in steps.iter().enumerate() {
                    // A single on its own is clear without the candidates.
                    if let ([placed], true) = (&step.placements[..], steps.len() == 1 && !position.has_marks()) {
                        board.write(placed.cell, notation.digit(placed.digit), Tone::Right);
                        page.write(&board);
                    } else if steps.len() == 1 || !step.technique.is_single() && nth < MOST_DRAWN {
                        page.write(lesson::step_drawing(record, &position, step, colour));
                    }
                    page.write(lesson::step_text(step, &notation, "", colour));
                    if !self.args.all {
                        position.apply(step);
                    }
                }
            }
            Hint::Steps(steps) => {
                page.write(board);
                self.nudges(steps, &notation, reveal).iter().for_each(|nudge| page.line(nudge));
                let more = if reveal == Reveal::Where { "technique" } else { "move" };
                page.line(Tone::Faint.apply(&format!("For more, add --reveal {more}."), colour));
            }
            _ => {
                if let Hint::Mistakes(Mistakes { wrong_entries, .. }) = hint {
                    wrong_entries.iter().for_each(|entry| board.mark(entry.cell, Tone::Wrong));
                }
                page.write(board);
                page.line(self.line(record, hint, reveal));
            }
        }
    }
}
