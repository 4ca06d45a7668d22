//! What is right or wrong with one puzzle, in each style of output: all of `check`'s, and what `hint`, `explain` and
//! `rate` say in place of an answer.

use std::fmt::Display;
use std::time::Duration;

use ninefold::faces::Tone;
use ninefold::{Cell, Checker, Diagnosis, Mistakes, NoAnswer, Notation, Outcome, Record, Repair, Score};
use serde_json::{Value, json};

use crate::page::{Page, Style};
use crate::totals::Status;
use crate::words::{self, plural};

/// A person is shown this many repairs.
const SHOWN: usize = 8;

pub const TIME_FOR_REPAIRS: Duration = Duration::from_secs(10);

pub struct Report<'a> {
    pub record: &'a Record,
    pub status: Status,
    pub diagnosis: Diagnosis,
    pub mistakes: Option<Mistakes>,
    pub redundant: Option<Vec<Cell>>,
    pub score: Option<Score>,
}

/// Writes why a puzzle gets no answer: it is not proper, or the time ran out.
pub fn unanswered<F>(record: &Record, why: NoAnswer, timeout: Option<Duration>, page: &mut Page<F>) -> Status {
    let (checker, puzzle) = (Checker::new().timeout(timeout.unwrap_or(TIME_FOR_REPAIRS)), &record.puzzle);
    let diagnosis =
        if why == NoAnswer::GaveUp { checker.diagnose(puzzle, Outcome::GaveUp) } else { checker.check(puzzle) };
    let mistakes = checker.mistakes(puzzle, record.progress.as_ref(), &diagnosis.outcome);
    let status = Status::of(&diagnosis.outcome);
    Report { record, status, diagnosis, mistakes, redundant: None, score: None }.write(page);
    status
}

pub fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Report<'_> {
    pub const COLUMNS: &'static [&'static str] = &[
        "status",
        "clashes",
        "repairs",
        "swaps",
        "suspect_constraints",
        "redundant",
        "right",
        "right_cells",
        "blank_cells",
    ];

    pub fn write<F>(&self, page: &mut Page<F>) {
        match page.style {
            Style::Lines => page.line(self.line()),
            Style::Json => page.json(self.record, self.status, self.json()),
            Style::Drawn { colour } => self.draw(page, colour),
            Style::Csv(_) => {
                let of_score = |field: fn(Score) -> String| self.score.map_or(String::new(), field);
                let fields = [
                    self.status.to_string(),
                    self.clashes().join(" "),
                    self.repairs().collect::<Vec<_>>().join(" "),
                    texts(&self.diagnosis.swaps).join(" "),
                    self.suspects().join("; "),
                    texts(self.redundant.iter().flatten()).join(" "),
                    of_score(|score| score.is_right.to_string()),
                    of_score(|score| score.right_cells.to_string()),
                    of_score(|score| score.blank_cells.to_string()),
                ];
                page.csv(self.record, &fields.each_ref().map(String::as_str));
            }
        }
    }

    fn clashes(&self) -> Vec<String> {
        self.diagnosis.clashes.iter().map(|clash| format!("{}/{}", clash.cells[0], clash.cells[1])).collect()
    }

    /// In the puzzle's own symbols.
    fn repairs(&self) -> impl Iterator<Item = String> {
        let notation = self.record.notation();
        self.diagnosis.repairs.iter().map(move |&Repair { cell, digit }| {
            format!("{cell}={}", digit.map_or(".".to_owned(), |digit| notation.digit(digit)))
        })
    }

    fn suspects(&self) -> Vec<String> {
        let notation = self.record.notation();
        self.diagnosis.suspect_constraints.iter().map(|&index| notation.constraint(index)).collect()
    }

    fn line(&self) -> String {
        let verdict = match self.status {
            Status::None => "no solution",
            Status::Multiple => "several solutions",
            Status::GaveUp => "gave up",
            _ => "unique",
        };
        let mut parts = vec![verdict.to_owned()];
        let mut list = |label: &str, items: Vec<String>| {
            parts.extend((!items.is_empty()).then(|| format!("{label}: {}", items.join(" "))))
        };
        list("clashes", self.clashes());
        list(
            if self.diagnosis.repairs_complete { "repairs" } else { "repairs found in time" },
            self.repairs().collect(),
        );
        list("swaps", texts(&self.diagnosis.swaps));
        let (notation, mistakes) = (self.record.notation(), self.mistakes.clone().unwrap_or_default());
        list("solvable without", Vec::from_iter(Some(self.suspects().join("; ")).filter(|names| !names.is_empty())));
        list("wrong entries", mistakes.wrong_entries.iter().map(|&entry| notation.placement(entry)).collect());
        list("wrongly struck", mistakes.wrongly_struck.iter().map(|&struck| notation.elimination(struck)).collect());
        list("redundant", texts(self.redundant.iter().flatten()));
        parts.extend(self.redundant.as_ref().is_some_and(Vec::is_empty).then(|| "minimal".to_owned()));
        parts.extend(self.score.map(|score| match score.is_right {
            true => "answer: right".to_owned(),
            false => format!("answer: wrong, {} of {} cells right", score.right_cells, score.blank_cells),
        }));
        parts.join("\t")
    }

    fn json(&self) -> Value {
        let mut fields = self.diagnosis.to_json(&self.record.notation());
        if let (Value::Object(fields), Some(Value::Object(more))) =
            (&mut fields, self.mistakes.as_ref().map(Mistakes::to_json))
        {
            fields.extend(more);
        }
        if let Some(redundant) = &self.redundant {
            (fields["minimal"], fields["redundant"]) = (redundant.is_empty().into(), texts(redundant).into());
        }
        if let Some(score) = self.score {
            fields["answer_score"] =
                json!({ "right": score.is_right, "right_cells": score.right_cells, "blank_cells": score.blank_cells });
        }
        fields
    }

    fn draw<F>(&self, page: &mut Page<F>, colour: bool) {
        let (record, diagnosis, notation) = (self.record, &self.diagnosis, self.record.notation());
        // The solution is never shown: whoever checks a puzzle may still want to solve it.
        let mut board = words::board(record, record.progress.as_ref().map(|position| position.placed()), colour);
        for &cell in &diagnosis.differing {
            board.write(cell, "?", if colour { Tone::Found } else { Tone::Plain });
        }
        let wrong_entries = self.mistakes.iter().flat_map(|mistakes| &mistakes.wrong_entries).map(|entry| entry.cell);
        for cell in diagnosis.clashes.iter().flat_map(|clash| clash.cells).chain(wrong_entries) {
            board.mark(cell, Tone::Wrong);
        }
        page.heading(record);
        page.write(board);

        match self.status {
            Status::None | Status::GaveUp => page.line(words::why_unsolved(record, self.status)),
            Status::Multiple => page.line(
                "This puzzle has several solutions, which differ in the cells marked ?. `solve --all` lists them.",
            ),
            _ => page.line("This puzzle is proper: it has exactly one solution."),
        }
        if matches!(self.status, Status::None | Status::Multiple) {
            self.suspects()
                .iter()
                .take(SHOWN)
                .for_each(|name| page.line(format_args!("It would have one without {name}.")));
            self.tell_repairs(page, &notation);
        }
        if let Some(mistakes) = &self.mistakes {
            mistakes.sentences(&notation).iter().for_each(|sentence| page.line(sentence));
            if mistakes.is_empty() {
                page.line("The entries and candidates so far are right.");
            }
        }
        match self.redundant.as_deref() {
            Some([]) => page.line("It is minimal: every clue is needed."),
            Some(cells) => page
                .line(format_args!("It is not minimal. Any one of these clues can go: {}.", texts(cells).join(", "))),
            None => {}
        }
        match self.score {
            Some(Score { is_right: true, .. }) => page.line("The answer given with it is right."),
            Some(score) => page.line(format_args!(
                "The answer given with it is wrong: {} of {} cells are right.",
                score.right_cells, score.blank_cells
            )),
            None => {}
        }
    }

    fn tell_repairs<F>(&self, page: &mut Page<F>, notation: &Notation) {
        let repairs = &self.diagnosis.repairs;
        match (repairs.len(), self.diagnosis.repairs_complete) {
            (0, true) if !self.record.puzzle.layout().constraints().is_empty() => {
                page.line("No change of a single cell makes it proper.")
            }
            (0, true) => page.line("No change of a single cell makes it proper, so more than one is wrong."),
            (0, false) => {}
            (1, _) => page.line("One change makes it proper:"),
            _ => page.line("Each of these changes makes it proper, the likeliest first:"),
        }
        for repair in repairs.iter().take(SHOWN) {
            page.line(format_args!("  {}", repair.describe(self.record.puzzle.clues(), notation)));
        }
        if repairs.len() > SHOWN {
            page.line(format_args!(
                "  and {}, which --json lists",
                plural((repairs.len() - SHOWN) as u64, "more change")
            ));
        }
        if !self.diagnosis.swaps.is_empty() {
            page.line(if repairs.is_empty() { "Two cells may be mixed up:" } else { "Or two cells are mixed up:" });
        }
        for swap in self.diagnosis.swaps.iter().take(SHOWN / 2) {
            page.line(format_args!("  {}", swap.describe(self.record.puzzle.clues(), notation)));
        }
        if !self.diagnosis.repairs_complete {
            page.line("The time ran out before every change was tried; --timeout allows more.");
        }
    }
}
