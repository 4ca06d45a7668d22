//! `ninefold solve --candidates`

use ninefold::faces::Tone;
use ninefold::{DigitSet, Outcome, Record, Solver};
use serde_json::json;

use crate::page::{Page, Style};
use crate::run::Task;
use crate::totals::Status;
use crate::words::{self, plural};

pub struct TrueCandidates {
    pub solver: Solver,
}

impl Task for TrueCandidates {
    type Answer = Outcome<Vec<DigitSet>>;
    type Finding = ();

    const IMPROPER: &[Status] = &[Status::None];
    const LARGEST_BATCH: usize = 16;

    fn answer(&self, records: &[&Record]) -> Vec<Self::Answer> {
        records.iter().map(|record| self.solver.candidates(&record.puzzle)).collect()
    }

    fn write(&self, record: &Record, outcome: Self::Answer, page: &mut Page) -> Status {
        let (status, notation) = (Status::of(&outcome), record.notation());
        match (page.style, outcome.solution()) {
            (Style::Json, digits) => {
                page.json(record, status, json!({ "candidates": digits.map(crate::report::texts) }));
            }
            (Style::Drawn { colour }, Some(digits)) => {
                let mut board = words::board(record, None, colour);
                for (&cell, &digits) in record.puzzle.layout().cells().iter().zip(digits) {
                    let tone = match record.puzzle.clues().get(cell) {
                        Some(_) => Tone::Clue,
                        None if digits.len() == 1 => Tone::Found,
                        None => Tone::Plain,
                    };
                    board.write(cell, notation.candidates(digits), tone);
                }
                page.heading(record);
                page.write(board);
                match digits.iter().filter(|digits| digits.len() > 1).count() {
                    0 => page.line("This is the only solution."),
                    open => page.line(format_args!("The solutions differ in {}.", plural(open as u64, "cell"))),
                }
            }
            (Style::Drawn { .. }, None) => {
                page.heading(record);
                page.line(words::why_unsolved(record, status));
            }
            (_, Some(digits)) => {
                page.line(digits.iter().map(|&digits| notation.candidates(digits)).collect::<Vec<_>>().join(" "))
            }
            (_, None) => page.line(if status == Status::None { "no solution" } else { "gave up" }),
        }
        status
    }
}
