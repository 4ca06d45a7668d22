//! The result and the effort of each puzzle by itself.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold::jobs::{StudyAnswer, Tracer};
use ninefold::terminal::Tone;
use ninefold::textbook::{Effort, Event};
use ninefold::{Cancel, Position, Record, Status};

use super::args::Args;
use super::setting::{Setting, Trial};
use super::watch::Replay;
use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::words::{self, plural};

pub struct Study<'a> {
    setting: Setting,
    args: &'a Args,
}

impl<'a> Study<'a> {
    pub fn new(setting: Setting, args: &'a Args) -> Result<Self> {
        let can_animate = std::io::stdout().is_terminal();
        ensure!(can_animate || !args.animate, "--animate needs a terminal; --trace tells the same in words");
        Ok(Self { setting, args })
    }

    /// Solves until `show` breaks off, since there is no point in going on once nobody reads the output.
    fn watched(&self, record: &Record, index: u64, mut show: impl FnMut(Event, &Position) -> ControlFlow<()>) -> Trial {
        let cancel = Cancel::new();
        let mut watcher = |event: Event, position: &Position| {
            if show(event, position).is_break() {
                cancel.cancel();
            }
        };
        self.setting.run(record, index, Some((&mut watcher, &cancel)))
    }

    fn study(&self, record: &Record, out: &mut Section) -> Status {
        let notation = record.notation().lettered_rows(self.args.essay_names);
        let trial = if self.args.animate {
            let mut replay = Replay::new(record, notation, self.args.speed);
            if let Some(needed) = replay.lacks_room(out) {
                return out.refuse(record, needed, false);
            }
            let trial = self.watched(record, out.index, |event, position| replay.show(event, position, out));
            _ = replay.flush(out);
            trial
        } else if self.args.trace {
            let mut tracer = Tracer::new(notation);
            self.watched(record, out.index, |event, _| {
                let event = tracer.trace(event);
                match out.style {
                    Style::Json => out.line(serde_json::to_string(&event).expect("an event is a struct")),
                    _ => out.line(format_args!("{:indent$}{}", "", event.text, indent = 2 * event.depth)),
                }
                out.send_if_full()
            })
        } else {
            self.setting.run(record, out.index, None)
        };
        match out.style {
            Style::Json => out.json(record, &trial),
            Style::Lines | Style::Csv(_) => out.line(line(record, &trial)),
            Style::Drawn { .. } if self.args.animate => out.write(effort_sentences(&trial.reply.answer.effort, None)),
            Style::Drawn { .. } => draw(record, &trial, out),
        }
        trial.reply.status
    }
}

impl Task for Study<'_> {
    fn manner(&self) -> Manner {
        Manner { holds_the_screen: self.args.animate, ..Manner::USUAL }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each(records, |record, out| self.study(record, out));
    }
}

fn line(record: &Record, Trial { reply, time }: &Trial) -> String {
    let StudyAnswer { solution, effort: Effort { guesses, depth, backtracks, .. }, position, .. } = &reply.answer;
    if let Some(position) = position {
        let cells = words::candidates(record, position.possibilities());
        return format!("{cells}\topen={}\tspace={}", position.open_cells(), position.search_space());
    }
    let result = solution.as_ref().map_or(words::verdict(reply.status).to_owned(), |grid| record.symbols.line(grid));
    format!("{result}\tguesses={guesses}\tdepth={depth}\tbacktracks={backtracks}\tseconds={:.6}", time.as_secs_f64())
}

fn draw(record: &Record, Trial { reply, time }: &Trial, out: &mut Section) {
    out.heading(record);
    match &reply.answer {
        StudyAnswer { solution: None, position: Some(position), .. } => {
            out.draw_candidates(record, position.possibilities(), Tone::Faint);
            let (open, space) = (plural(position.open_cells() as u64, "cell"), position.search_space());
            out.line(format_args!("Propagation leaves {open} open, and a search space of {space}."));
        }
        answer => out.write(out.board(record, answer.solution.as_ref())),
    }
    match reply.status {
        Status::None => out.line("This puzzle has no solution."),
        Status::GaveUp => out.line("The time ran out; --timeout allows more."),
        _ => {}
    }
    out.write(effort_sentences(&reply.answer.effort, Some(*time)));
}

fn effort_sentences(effort: &Effort, time: Option<Duration>) -> String {
    let time = time.map_or(String::new(), |time| format!(", time: {}", words::seconds(time.as_secs_f64())));
    let causes: Vec<String> =
        effort.eliminations.iter().map(|&(cause, count)| format!("{cause} {}", words::rounded(count as f64))).collect();
    let [guesses, backtracks] = [effort.guesses, effort.backtracks].map(|count| words::rounded(count as f64));
    format!(
        "Guesses: {guesses}, backtracks: {backtracks}, depth: {}{time}\nEliminations: {}\n",
        effort.depth,
        causes.join(", ")
    )
}
