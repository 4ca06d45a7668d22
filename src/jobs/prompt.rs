//! The job `prompt`.

use serde::{Deserialize, Serialize};

use super::error::RequestError;
use super::job::{Job, Reply};
use crate::format::Record;
use crate::model::{Budget, Cell, Shape, Status};

/// Writes a puzzle for a language model: all its rules in words, its grid, and how to answer. [`Record::answer_in`] finds
/// the answer in a reply.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PromptRequest {}

/// What [`PromptRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PromptAnswer {
    /// It has several lines, and no line break at its end.
    pub prompt: String,
}

impl Job for PromptRequest {
    type Answer = PromptAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, _: &Budget) -> Result<Reply<PromptAnswer>, RequestError> {
        let (size, rules) = (record.puzzle.layout().size(), rules(record));
        let mut parts = vec![format!("Solve this {size}x{size} Sudoku. A dot is an empty cell."), grid(record)];
        parts.push(rules.iter().fold("Rules:".to_owned(), |text, rule| format!("{text}\n- {rule}")));
        parts.push("End your reply with the filled grid in the same form, between <answer> and </answer>.".to_owned());
        Ok(Reply { status: Status::Read, answer: PromptAnswer { prompt: parts.join("\n\n") } })
    }
}

fn rules(record: &Record) -> Vec<String> {
    let (puzzle, notation) = (&record.puzzle, record.notation());
    let (layout, mut rules) = (puzzle.layout(), notation.rules_in_full());
    for (&cell, allowed) in layout.cells().iter().zip(puzzle.allowed()) {
        if allowed != layout.digits() && puzzle.clues().get(cell).is_none() {
            let digits = Vec::from_iter(allowed.iter().map(|digit| notation.digit(digit)));
            rules.push(format!("{} is one of these: {}.", notation.cell(cell), digits.join(" ")));
        }
    }

    let (example, mut keys) = (Cell::new(2, 3), Vec::new());
    let symbols = Vec::from_iter(layout.digits().iter().map(|digit| notation.digit(digit)));
    if (1..).zip(&symbols).any(|(number, symbol)| *symbol != number.to_string()) {
        keys.push(format!("The digits 1 to {} are written as {}.", layout.size(), symbols.join(" ")));
    }
    if layout.cells().iter().any(|&cell| rules.iter().any(|rule| rule.contains(&notation.cell(cell)))) {
        let name = notation.cell(example);
        keys.push(format!("{name} is the cell in row 2 from the top and column 3 from the left."));
    }
    if layout.leaves().any(|leaf| matches!(leaf.describe().shape, Shape::Line(_) | Shape::Arrow { .. })) {
        keys.push(
            "The cells of a line are listed in order from its start, which is its bulb if it has one.".to_owned(),
        );
    }
    rules.splice(1..1, keys);
    rules
}

/// A row a line. The gaps of a samurai are spaces.
fn grid(record: &Record) -> String {
    let (layout, clues) = (record.puzzle.layout(), record.puzzle.clues());
    let text = |cell: Cell| match (layout.index_of(cell), clues.get(cell)) {
        (None, _) => " ".to_owned(),
        (_, None) => ".".to_owned(),
        (_, Some(digit)) => record.symbols.symbol(digit).to_string(),
    };
    let row = |row| {
        Vec::from_iter((0..layout.span()).map(|column| text(Cell::at(row, column)))).join(" ").trim_end().to_owned()
    };
    Vec::from_iter((0..layout.span()).map(row)).join("\n")
}
