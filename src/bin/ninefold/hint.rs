//! `ninefold hint`

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::jobs::{Family, HintAnswer, HintRequest, Job, Reveal};
use ninefold::terminal::{Tone, draw_step};
use ninefold::{Hint, Mistakes, Notation, Position, Record, Status, Step};

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::steps::{self, TechniqueArgs};
use crate::{report, words};

/// Give the next idea for a puzzle or a game in progress, after pointing out any wrong entries
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// How much to give away [default: `where` on a terminal, otherwise `move`]
    #[arg(long, value_name = "WHAT", value_parser = reveal_parser())]
    reveal: Option<Reveal>,

    /// Look only for this technique, or family of techniques
    #[arg(long, value_name = "NAME")]
    technique: Option<Family>,

    /// List enough steps to cover every move that the technique offers
    #[arg(long)]
    all: bool,

    /// Go on to a digit that can be placed, even if candidates are given
    #[arg(long, conflicts_with = "all")]
    to_digit: bool,

    #[command(flatten)]
    techniques: TechniqueArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

fn reveal_parser() -> impl TypedValueParser<Value = Reveal> {
    let choices = [
        ("where", "Where to look"),
        ("technique", "Where to look, and for what"),
        ("move", "The move, and why it is right"),
    ];
    PossibleValuesParser::new(choices.map(|(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| name.parse())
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
  ninefold hint --technique x-wing --all game.txt
  ninefold hint --draft draft.json";

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut request = HintRequest::default();
    request.technique = args.technique.clone();
    request.without = args.techniques.without.clone();
    request.draft = args.techniques.draft;
    request.to_digit = args.to_digit;
    request.all = args.all;
    request.reveal = args.reveal.unwrap_or_default();
    request.techniques()?;
    run::run(&mut args.input.open()?, &args.run, &Hinter { args, request }, &mut ())
}

struct Hinter<'a> {
    args: &'a Args,
    request: HintRequest,
}

impl Task for Hinter<'_> {
    fn manner(&self) -> Manner {
        Manner { largest_batch: HintRequest::LARGEST_BATCH, ..self.args.techniques.manner() }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| {
            let reply = self.request.run(record, &self.args.run.budget_for_logic(record)).expect("it has techniques");
            match (&reply.answer, out.style) {
                (Some(_), Style::Json) => out.json(record, &reply),
                (Some(answer), Style::Drawn { .. }) => self.draw(record, answer, out),
                (Some(answer), _) => out.line(self.line(record, &answer.hint, self.request.reveal)),
                (None, _) => {
                    let status = report::unanswered(record, reply.status, &self.args.run, out);
                    if status == Status::None && record.progress.is_none() && out.is_drawn() {
                        out.line("If some of these digits are your own, mark them as `hint --help` says.");
                    }
                    steps::suggest_draft(status, out);
                    return status;
                }
            }
            reply.status
        });
    }
}

impl Hinter<'_> {
    fn line(&self, record: &Record, hint: &Hint, reveal: Reveal) -> String {
        let notation = record.notation();
        let in_full = |step: &Step| {
            let head = format!("{}: {}.", steps::heading(step, &notation), notation.moves(step));
            let reasons = steps::reasons(step, &notation, steps::USUAL_REASONS).into_iter().map(|(_, reason)| reason);
            [vec![head], reasons.collect(), vec![notation.sentence(step)], steps::chains(step, &notation)]
                .concat()
                .join(" ")
        };
        match hint {
            Hint::Steps(steps) if reveal == Reveal::Move => steps.iter().map(in_full).collect::<Vec<_>>().join("\t"),
            Hint::Steps(steps) => self.nudges(steps, &notation, reveal).join(" "),
            Hint::Mistakes(mistakes) => mistakes.sentences(&notation).join(" "),
            Hint::Finished => "The puzzle is finished, and right.".to_owned(),
            _ if self.args.technique.is_some() => "That technique does not apply here.".to_owned(),
            _ if self.args.techniques.draft => {
                "No step holds in every solution, as far as the techniques can tell.".to_owned()
            }
            _ => "None of the techniques applies here.".to_owned(),
        }
    }

    /// Where to look for the first step, or with `--all` for each, and perhaps for what.
    fn nudges(&self, steps: &[Step], notation: &Notation, reveal: Reveal) -> Vec<String> {
        let nudge = |step: &Step| {
            let what = if reveal == Reveal::Technique { format!(": {}", notation.title(step)) } else { String::new() };
            format!("Look at {}{what}.", notation.whereabouts(step))
        };
        let (named, later) = steps.split_at(if self.args.all { steps.len() } else { 1 });
        let mut nudges: Vec<String> = named.iter().map(nudge).collect();
        nudges.dedup();
        if !later.is_empty() {
            let more = words::plural(later.len() as u64, "more step");
            nudges.push(format!("After that, it takes {more} to place a digit."));
        }
        nudges
    }

    fn draw(&self, record: &Record, HintAnswer { hint, position, .. }: &HintAnswer, out: &mut Section) {
        // Someone who asks for no particular technique is a player, and may not want the move given away.
        let is_for_a_player = self.args.technique.is_none() && !self.args.all;
        let reveal = self.args.reveal.unwrap_or(if is_for_a_player { Reveal::Where } else { Reveal::Move });
        let (notation, colour) = (record.notation(), out.has_colour());
        let mut position = position.clone();
        let mut board = out.board(record, record.progress.as_ref().map(Position::placed));
        out.heading(record);
        match hint {
            Hint::Steps(steps) if reveal == Reveal::Move => {
                for (nth, step) in steps.iter().enumerate() {
                    // A single on its own is clear without the candidates.
                    if let ([placed], true) = (&step.placements[..], steps.len() == 1 && !position.has_marks()) {
                        board.write(placed.cell, notation.digit(placed.digit), Tone::Right);
                        out.write(&board);
                    } else if steps.len() == 1 || !step.technique.is_single() && nth < MOST_DRAWN {
                        out.write(draw_step(record, &position, step, colour));
                    }
                    out.write(steps::step_text(step, &notation, "", steps::USUAL_REASONS, colour));
                    if !self.args.all {
                        position.apply(step);
                    }
                }
            }
            Hint::Steps(steps) => {
                out.write(board);
                self.nudges(steps, &notation, reveal).iter().for_each(|nudge| out.line(nudge));
                let more = if reveal == Reveal::Where { "technique" } else { "move" };
                out.line(Tone::Faint.apply(&format!("For more, add --reveal {more}."), colour));
            }
            _ => {
                if let Hint::Mistakes(Mistakes { wrong_entries, .. }) = hint {
                    wrong_entries.iter().for_each(|entry| board.mark(entry.cell, Tone::Wrong));
                }
                out.write(board);
                out.line(self.line(record, hint, reveal));
            }
        }
    }
}
