//! The result and the effort of each puzzle by itself.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::faces::Tone;
use ninefold::textbook::{Effort, Event, Observer, Propagated, Textbook};
use ninefold::{Cancel, DigitSet, Grid, Position, Record};
use serde::Serialize;

use super::Args;
use super::setup::{Setup, Trial};
use super::watch::{Replay, Tracer};
use crate::page::{Page, Style};
use crate::run::Task;
use crate::totals::Status;
use crate::words::{self, plural};

pub struct Study<'a> {
    setup: Setup,
    args: &'a Args,
}

/// Where the solver ended, with or without search.
struct Ending {
    status: Status,
    solution: Option<Grid>,
    /// What propagation alone left.
    position: Option<Position>,
    effort: Effort,
    time: Duration,
}

impl<'a> Study<'a> {
    pub fn new(setup: Setup, args: &'a Args) -> Result<Self> {
        ensure!(
            !args.animate || std::io::stdout().is_terminal(),
            "--animate needs a terminal; --trace tells the same in words"
        );
        Ok(Self { setup, args })
    }

    fn run(&self, textbook: &Textbook, record: &Record, observer: &mut impl Observer) -> Ending {
        if !self.args.no_search {
            let trial = Trial::run(textbook, &record.puzzle, observer);
            let (status, solution) = (trial.status(), trial.outcome.solution().cloned());
            return Ending { status, solution, position: None, effort: trial.effort, time: trial.time };
        }
        let started = Instant::now();
        let (propagated, effort) = textbook.propagate(&record.puzzle, observer);
        let time = started.elapsed();
        let (status, position) = match propagated {
            Propagated::Settled(position) if position.placed().is_full() => (Status::Solved, Some(position)),
            Propagated::Settled(position) => (Status::Open, Some(position)),
            Propagated::Contradiction => (Status::None, None),
            Propagated::GaveUp => (Status::GaveUp, None),
        };
        let solution = position.as_ref().map(Position::placed).filter(|grid| record.puzzle.is_solved_by(grid)).cloned();
        Ending { status, solution, position, effort, time }
    }
}

impl Task for Study<'_> {
    type Answer = ();
    type Finding = ();

    fn answer(&self, records: &[&Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, record: &Record, (): (), page: &mut Page) -> Status {
        let cancel = Cancel::new();
        let textbook = self.setup.textbook(page.index).cancel(&cancel);
        let notation = record.notation().lettered_rows(self.args.essay_names);
        // Once nobody reads the output, there is no point in going on.
        let stop_on = |flow: ControlFlow<()>| {
            if flow.is_break() {
                cancel.cancel();
            }
        };
        let ending = if self.args.animate {
            let mut replay = Replay::new(record, notation, self.args.speed);
            if let Some(needed) = replay.lacks_room(page) {
                return page.refuse(record, needed, false);
            }
            let ending =
                self.run(&textbook, record, &mut |event: Event, now: &Position| stop_on(replay.show(event, now, page)));
            _ = replay.flush(page);
            ending
        } else if self.args.trace {
            let mut tracer = Tracer::new(record, notation, page.style == Style::Json);
            self.run(&textbook, record, &mut |event: Event, _: &Position| stop_on(tracer.tell(event, page)))
        } else {
            self.run(&textbook, record, &mut ())
        };
        match page.style {
            Style::Json => write_json(record, &ending, page),
            Style::Lines | Style::Csv(_) => write_line(record, &ending, page),
            Style::Drawn { .. } if self.args.animate => page.write(effort_sentences(&ending.effort, None)),
            Style::Drawn { colour } => draw(record, &ending, page, colour),
        }
        ending.status
    }

    fn holds_the_screen(&self) -> bool {
        self.args.animate
    }
}

fn open_cells(position: &Position) -> usize {
    position.possibilities().filter(|digits| digits.len() > 1).count()
}

/// The number of ways to pick a candidate in each cell. It can be too large for a float, so it is given as text.
fn search_space(position: &Position) -> String {
    let logarithm: f64 = position.possibilities().map(|digits| (digits.len() as f64).log10()).sum();
    // The margin keeps a mantissa from rounding up to 10.
    let exponent = (logarithm + 0.000_218).floor();
    if exponent < 6.0 {
        format!("{:.0}", 10_f64.powf(logarithm))
    } else {
        format!("{:.2}e{exponent}", 10_f64.powf(logarithm - exponent))
    }
}

fn write_json(record: &Record, ending: &Ending, page: &mut Page) {
    #[derive(Serialize)]
    struct Fields {
        solution: Option<String>,
        guesses: u64,
        depth: usize,
        backtracks: u64,
        eliminations: serde_json::Map<String, serde_json::Value>,
        seconds: f64,
        #[serde(flatten)]
        left: Option<Left>,
    }
    #[derive(Serialize)]
    struct Left {
        candidates: Vec<String>,
        open_cells: usize,
        search_space: String,
    }
    let Effort { guesses, depth, backtracks, ref eliminations, .. } = ending.effort;
    let left = ending.position.as_ref().map(|position| Left {
        candidates: position.possibilities().map(|digits| digits.to_string()).collect(),
        open_cells: open_cells(position),
        search_space: search_space(position),
    });
    let eliminations = eliminations.iter().map(|(cause, count)| (cause.to_string(), (*count).into())).collect();
    let (solution, seconds) = (ending.solution.as_ref().map(Grid::to_string), ending.time.as_secs_f64());
    page.json(record, ending.status, Fields { solution, guesses, depth, backtracks, eliminations, seconds, left });
}

fn write_line(record: &Record, ending: &Ending, page: &mut Page) {
    if let Some(position) = &ending.position {
        let cells: Vec<String> = position.possibilities().map(|digits| record.notation().candidates(digits)).collect();
        return page.line(format_args!(
            "{}\topen={}\tspace={}",
            cells.join(" "),
            open_cells(position),
            search_space(position)
        ));
    }
    match &ending.solution {
        Some(solution) => page.write(record.symbols.line(solution)),
        None if ending.status == Status::GaveUp => page.write("gave up"),
        None => page.write("no solution"),
    }
    let (Effort { guesses, depth, backtracks, .. }, seconds) = (&ending.effort, ending.time.as_secs_f64());
    page.line(format_args!("\tguesses={guesses}\tdepth={depth}\tbacktracks={backtracks}\tseconds={seconds:.6}"));
}

fn draw(record: &Record, ending: &Ending, page: &mut Page, colour: bool) {
    page.heading(record);
    let mut board = words::board(record, ending.solution.as_ref(), colour);
    let unsolved = ending.position.as_ref().filter(|_| ending.solution.is_none());
    for (&cell, digits) in
        record.puzzle.layout().cells().iter().zip(unsolved.into_iter().flat_map(Position::possibilities))
    {
        let tone = |digits: DigitSet| if digits.len() > 1 { Tone::Faint } else { Tone::Found };
        if record.puzzle.clues().get(cell).is_none() {
            board.write(cell, record.notation().candidates(digits), tone(digits));
        }
    }
    page.write(board);
    if let Some(position) = unsolved {
        let open = plural(open_cells(position) as u64, "cell");
        page.line(format_args!("Propagation leaves {open} open, and a search space of {}.", search_space(position)));
    }
    match ending.status {
        Status::None => page.line("This puzzle has no solution."),
        Status::GaveUp => page.line("The time ran out; --timeout allows more."),
        _ => {}
    }
    page.write(effort_sentences(&ending.effort, Some(ending.time)));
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
