//! The reply of `check` in each style of output. `hint`, `explain` and `rate` write it too, in place of an answer.

use std::time::Duration;

use ninefold::jobs::{CheckAnswer, CheckRequest, Job, Reply};
use ninefold::terminal::Tone;
use ninefold::{Budget, Outcome, Record, Repair, Score, Status};

use crate::options::RunArgs;
use crate::section::{Section, Style};
use crate::words::{self, plural, texts};

pub const COLUMNS: &[&str] = &[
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

pub const TIME_FOR_REPAIRS: Duration = Duration::from_secs(10);

/// A person is shown this many repairs.
/// For finding a broken constraint in a puzzle whose time has run out.
const TIME_FOR_A_LOOK: Duration = Duration::from_millis(100);

const SHOWN: usize = 8;

/// Writes why a puzzle with this status gets no answer: it is not proper, or the time ran out.
pub fn unanswered<F>(record: &Record, status: Status, args: &RunArgs, out: &mut Section<F>) -> Status {
    let request = CheckRequest::default();
    let reply = match status {
        Status::GaveUp => request.examine(record, Outcome::GaveUp, &Budget::new().timeout(TIME_FOR_A_LOOK)),
        _ => request.run(record, &args.budget_or(TIME_FOR_REPAIRS)).expect("any puzzle can be checked"),
    };
    write(record, &reply, out);
    reply.status
}

pub fn write<F>(record: &Record, reply: &Reply<CheckAnswer>, out: &mut Section<F>) {
    let report = Report { record, status: reply.status, found: &reply.answer };
    match out.style {
        Style::Lines => out.line(report.line()),
        Style::Json => out.json(record, reply),
        Style::Csv(_) => out.csv(record, &report.columns().each_ref().map(String::as_str)),
        Style::Drawn { .. } => {
            report.draw(out);
            report.sentences().iter().for_each(|sentence| out.line(sentence));
        }
    }
}

struct Report<'a> {
    record: &'a Record,
    status: Status,
    found: &'a CheckAnswer,
}

impl Report<'_> {
    fn clashes(&self) -> Vec<String> {
        self.found.diagnosis.clashes.iter().map(|clash| format!("{}/{}", clash.cells[0], clash.cells[1])).collect()
    }

    /// In the puzzle's own symbols.
    fn repairs(&self) -> Vec<String> {
        let written = |&Repair { cell, digit }: &Repair| match digit {
            Some(digit) => format!("{cell}={}", self.record.symbols.symbol(digit)),
            None => format!("{cell}=."),
        };
        self.found.diagnosis.repairs.iter().map(written).collect()
    }

    fn suspects(&self) -> Vec<String> {
        texts(self.found.diagnosis.suspect_constraints.iter().map(|&index| self.record.notation().constraint(index)))
    }

    fn columns(&self) -> [String; COLUMNS.len()] {
        let of_score = |field: fn(Score) -> String| self.found.score.map_or(String::new(), field);
        [
            self.status.to_string(),
            self.clashes().join(" "),
            self.repairs().join(" "),
            texts(&self.found.diagnosis.swaps).join(" "),
            self.suspects().join("; "),
            texts(self.found.redundant.iter().flatten()).join(" "),
            of_score(|score| score.is_right.to_string()),
            of_score(|score| score.right_cells.to_string()),
            of_score(|score| score.blank_cells.to_string()),
        ]
    }

    fn line(&self) -> String {
        let CheckAnswer { diagnosis, mistakes, redundant, score, .. } = self.found;
        let (notation, mistakes) = (self.record.notation(), mistakes.clone().unwrap_or_default());
        let findings = [
            ("clashes", self.clashes().join(" ")),
            (if diagnosis.repairs_complete { "repairs" } else { "repairs found in time" }, self.repairs().join(" ")),
            ("swaps", texts(&diagnosis.swaps).join(" ")),
            ("solvable without", self.suspects().join("; ")),
            ("wrong entries", texts(mistakes.wrong_entries.iter().map(|&entry| notation.placement(entry))).join(" ")),
            (
                "wrongly struck",
                texts(mistakes.wrongly_struck.iter().map(|&struck| notation.elimination(struck))).join(" "),
            ),
            ("redundant", texts(redundant.iter().flatten()).join(" ")),
        ];
        let mut line = words::verdict(self.status).to_owned();
        for (label, items) in findings.iter().filter(|(_, items)| !items.is_empty()) {
            line += &format!("\t{label}: {items}");
        }
        if redundant.as_ref().is_some_and(Vec::is_empty) {
            line += "\tminimal";
        }
        match score {
            Some(Score { is_right: true, .. }) => line + "\tanswer: right",
            Some(score) => format!("{line}\tanswer: wrong, {} of {} cells right", score.right_cells, score.blank_cells),
            None => line,
        }
    }

    /// The solution is never shown: whoever checks a puzzle may still want to solve it.
    fn draw<F>(&self, out: &mut Section<F>) {
        let CheckAnswer { diagnosis, mistakes, .. } = self.found;
        let mut board = out.board(self.record, self.record.progress.as_ref().map(|position| position.placed()));
        for &cell in &diagnosis.differing {
            board.write(cell, "?", Tone::Found);
        }
        let wrong_entries = mistakes.iter().flat_map(|mistakes| &mistakes.wrong_entries).map(|entry| entry.cell);
        for cell in diagnosis.clashes.iter().flat_map(|clash| clash.cells).chain(wrong_entries) {
            board.mark(cell, Tone::Wrong);
        }
        out.heading(self.record);
        out.write(board);
    }

    fn sentences(&self) -> Vec<String> {
        let mut lines = vec![match self.status {
            Status::None | Status::GaveUp => words::why_unsolved(self.record, self.status),
            Status::Multiple => {
                "This puzzle has several solutions, which differ in the cells marked ?. `solve --all` lists them."
                    .into()
            }
            _ => "This puzzle is proper: it has exactly one solution.".into(),
        }];
        if self.status.is_improper() {
            lines.extend(self.suspects().iter().take(SHOWN).map(|name| format!("It would have one without {name}.")));
            self.tell_repairs(&mut lines);
        }
        match &self.found.mistakes {
            Some(mistakes) if mistakes.is_empty() => lines.push("The entries and candidates so far are right.".into()),
            Some(mistakes) => lines.extend(mistakes.sentences(&self.record.notation())),
            None => {}
        }
        lines.extend(self.found.redundant.as_deref().map(|cells| match cells {
            [] => "It is minimal: every clue is needed.".into(),
            _ => format!("It is not minimal. Any one of these clues can go: {}.", texts(cells).join(", ")),
        }));
        lines.extend(self.found.score.map(|Score { is_right, right_cells, blank_cells, .. }| match is_right {
            true => "The answer given with it is right.".into(),
            false => format!("The answer given with it is wrong: {right_cells} of {blank_cells} cells are right."),
        }));
        lines
    }

    fn tell_repairs(&self, lines: &mut Vec<String>) {
        let CheckAnswer { diagnosis, repair_texts: repairs, .. } = self.found;
        let has_constraints = !self.record.puzzle.layout().constraints().is_empty();
        match repairs.len() {
            0 if !diagnosis.repairs_complete => {}
            0 if has_constraints => lines.push("No change of a single cell makes it proper.".into()),
            0 => lines.push("No change of a single cell makes it proper, so more than one is wrong.".into()),
            1 => lines.push("One change makes it proper:".into()),
            _ => lines.push("Each of these changes makes it proper, the likeliest first:".into()),
        }
        lines.extend(repairs.iter().take(SHOWN).map(|repair| format!("  {repair}")));
        if repairs.len() > SHOWN {
            lines.push(format!("  and {}, which --json lists", plural((repairs.len() - SHOWN) as u64, "more change")));
        }
        if !diagnosis.swaps.is_empty() {
            lines.push(
                if repairs.is_empty() { "Two cells may be mixed up:" } else { "Or two cells are mixed up:" }.into(),
            );
        }
        for swap in diagnosis.swaps.iter().take(SHOWN / 2) {
            lines.push(format!("  {}", swap.describe(self.record.puzzle.clues(), &self.record.notation())));
        }
        if !diagnosis.repairs_complete {
            lines.push("The time ran out before every change was tried; --timeout allows more.".into());
        }
    }
}
