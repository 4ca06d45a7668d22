//! The reply of `check` in each style of output. `hint`, `explain` and `rate` write it too, in place of an answer.

use std::time::Duration;

use ninefold::jobs::{CheckAnswer, CheckRequest, Job, Reply};
use ninefold::terminal::Tone;
use ninefold::{Budget, Grid, Outcome, Record, Repair, Score, Status};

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
    "redundant_constraints",
    "conflict",
];

pub const TIME_FOR_REPAIRS: Duration = Duration::from_secs(10);

/// For finding a broken constraint in a puzzle whose time has run out.
const TIME_FOR_A_LOOK: Duration = Duration::from_millis(100);

/// A person is shown this many repairs.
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

    fn named(&self, constraints: &[usize]) -> Vec<String> {
        texts(constraints.iter().map(|&index| self.record.notation().constraint(index)))
    }

    fn suspects(&self) -> Vec<String> {
        self.named(&self.found.diagnosis.suspect_constraints)
    }

    fn redundant_constraints(&self) -> Vec<String> {
        self.named(self.found.redundant_constraints.as_deref().unwrap_or_default())
    }

    /// Its clues, and then its constraints.
    fn conflict(&self) -> Vec<String> {
        let Some(conflict) = &self.found.conflict else { return Vec::new() };
        [texts(&conflict.members.clues), self.named(&conflict.members.constraints)].concat()
    }

    /// Under constraints, the cells that differ are mostly too many to tell a setter anything.
    fn pair(&self) -> Option<&[Grid; 2]> {
        self.found.diagnosis.pair.as_ref().filter(|_| !self.record.puzzle.layout().constraints().is_empty())
    }

    fn is_minimal(&self) -> bool {
        let CheckAnswer { redundant, redundant_constraints, .. } = self.found;
        redundant.as_ref().is_some_and(Vec::is_empty) && redundant_constraints.as_ref().is_some_and(Vec::is_empty)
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
            self.redundant_constraints().join("; "),
            self.conflict().join("; "),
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
            ("redundant constraints", self.redundant_constraints().join("; ")),
            ("conflict", self.conflict().join("; ")),
            ("pair", texts(self.pair().into_iter().flatten().map(|grid| self.record.symbols.line(grid))).join(" ")),
        ];
        let mut line = words::verdict(self.status).to_owned();
        for (label, items) in findings.iter().filter(|(_, items)| !items.is_empty()) {
            line += &format!("\t{label}: {items}");
        }
        if self.is_minimal() {
            line += "\tminimal";
        }
        match score {
            Some(Score { is_right: true, .. }) => line + "\tanswer: right",
            Some(score) => format!("{line}\tanswer: wrong, {} of {} cells right", score.right_cells, score.blank_cells),
            None => line,
        }
    }

    /// The only solution is never shown: whoever checks a puzzle may still want to solve it.
    fn draw<F>(&self, out: &mut Section<F>) {
        let CheckAnswer { diagnosis, mistakes, conflict, .. } = self.found;
        out.heading(self.record);
        if let Some(pair) = self.pair() {
            return self.draw_pair(pair, out);
        }
        let mut board = out.board(self.record, self.record.progress.as_ref().map(|position| position.placed()));
        for &cell in &diagnosis.differing {
            board.write(cell, "?", Tone::Found);
        }
        let wrong_entries = mistakes.iter().flat_map(|mistakes| &mistakes.wrong_entries).map(|entry| entry.cell);
        let conflicting = conflict.iter().flat_map(|conflict| conflict.members.clues.iter().copied());
        for cell in diagnosis.clashes.iter().flat_map(|clash| clash.cells).chain(wrong_entries).chain(conflicting) {
            board.mark(cell, Tone::Wrong);
        }
        out.write(board);
    }

    fn draw_pair<F>(&self, [one, other]: &[Grid; 2], out: &mut Section<F>) {
        for solution in [one, other] {
            let mut board = out.board(self.record, Some(solution));
            for (cell, _) in one.filled().filter(|&(cell, digit)| other.get(cell) != Some(digit)) {
                board.mark(cell, Tone::Pattern);
            }
            out.write(board);
        }
    }

    fn sentences(&self) -> Vec<String> {
        let mut lines = vec![match self.status {
            Status::None | Status::GaveUp => words::why_unsolved(self.record, self.status),
            Status::Multiple if self.pair().is_some() => {
                "This puzzle has several solutions. These two differ only in the marked cells.".into()
            }
            Status::Multiple => {
                "This puzzle has several solutions, which differ in the cells marked ?. `solve --all` lists them."
                    .into()
            }
            _ => "This puzzle is proper: it has exactly one solution.".into(),
        }];
        let corrections = self.found.diagnosis.corrections.iter().take(SHOWN);
        lines.extend(
            corrections.map(|found| format!("To make it proper, {}.", found.describe(&self.record.notation()))),
        );
        if let Some(conflict) = &self.found.conflict {
            self.tell_conflict(conflict.is_complete, &mut lines);
        } else if self.status.is_improper() {
            lines.extend(self.suspects().iter().take(SHOWN).map(|name| format!("It would have one without {name}.")));
            self.tell_repairs(&mut lines);
        }
        match &self.found.mistakes {
            Some(mistakes) if mistakes.is_empty() => lines.push("The entries and candidates so far are right.".into()),
            Some(mistakes) => lines.extend(mistakes.sentences(&self.record.notation())),
            None => {}
        }
        self.tell_redundant(&mut lines);
        lines.extend(self.found.score.map(|Score { is_right, right_cells, blank_cells, .. }| match is_right {
            true => "The answer given with it is right.".into(),
            false => format!("The answer given with it is wrong: {right_cells} of {blank_cells} cells are right."),
        }));
        lines
    }

    fn tell_conflict(&self, is_complete: bool, lines: &mut Vec<String>) {
        let members = self.conflict();
        lines.push(match (members.is_empty(), is_complete) {
            (true, _) => "The rules for the whole grid leave none by themselves.".into(),
            (_, true) => "These conflict, and would not without any one of them:".into(),
            (_, false) => "These conflict. The time ran out before each was shown to play a part:".into(),
        });
        lines.extend(members.iter().map(|member| format!("  {member}")));
    }

    fn tell_redundant(&self, lines: &mut Vec<String>) {
        let (clues, constraints) = (texts(self.found.redundant.iter().flatten()), self.redundant_constraints());
        if self.is_minimal() {
            let has_constraints = !self.record.puzzle.layout().constraints().is_empty();
            lines.push(format!(
                "It is minimal: every clue{} is needed.",
                if has_constraints { " and constraint" } else { "" }
            ));
        }
        if !clues.is_empty() {
            lines.push(format!("It is not minimal. Any one of these clues can go: {}.", clues.join(", ")));
        }
        if !constraints.is_empty() {
            let lead = if clues.is_empty() {
                "It is not minimal. Any one of these constraints can go"
            } else {
                "So can any one of these constraints"
            };
            lines.push(format!("{lead}, and `minimize` takes out as many as it can:"));
            lines.extend(constraints.iter().map(|constraint| format!("  {constraint}")));
        }
    }

    fn tell_repairs(&self, lines: &mut Vec<String>) {
        let CheckAnswer { diagnosis, repair_texts: repairs, .. } = self.found;
        let has_constraints = !self.record.puzzle.layout().constraints().is_empty();
        match repairs.len() {
            0 if !diagnosis.repairs_complete || !diagnosis.suspect_constraints.is_empty() => {}
            0 if has_constraints && self.status == Status::None => {
                lines.push("No change of a single cell makes it proper; --conflict says what is at odds.".into())
            }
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
