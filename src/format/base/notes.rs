//! What a setter says and draws beside the puzzle, in the terms of f-puzzles.

use serde_json::{Map, Value};

/// Lists of things that are only drawn.
pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The marks of a drawing that only shows a rule which the object states.
const RULE_DRAWINGS: [&str; 2] = ["fromConstraint", "isNewConstraint"];

/// What came with an f-puzzles object and is no part of the puzzle: its author, its rules in words, and its drawings. It
/// is written back with the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub(crate) fields: Map<String, Value>,
    /// For some cells, by index.
    pub(crate) cell_fields: Vec<(usize, Map<String, Value>)>,
    /// Clues whose value is neither empty nor a number, each with its key.
    pub(crate) unread_items: Vec<(String, Value)>,
}

impl Notes {
    /// The setter.
    pub fn author(&self) -> Option<&str> {
        self.text("author")
    }

    /// The rules in the setter's words, which may say more than the puzzle's constraints do.
    pub fn ruleset(&self) -> Option<&str> {
        self.text("ruleset")
    }

    /// What may stand for a rule that was not understood, such as `3 cosmetic lines`. It is worth a mention when a puzzle
    /// proves improper.
    pub fn ignored(&self) -> Vec<String> {
        let counted = |count: usize, noun: &str| {
            (count > 0).then(|| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
        };
        let shows_a_rule = |item: &Value| RULE_DRAWINGS.iter().any(|mark| item.get(mark).is_some());
        let drawings = DRAWINGS.iter().filter_map(|&key| {
            let items = self.fields.get(key)?.as_array()?.iter().filter(|item| !shows_a_rule(item));
            counted(items.filter(|item| hidden_solution(item).is_none()).count(), &format!("cosmetic {key}"))
        });
        let coloured = self.cell_fields.iter().filter(|(_, fields)| fields.contains_key("c")).count();
        drawings
            .chain(counted(coloured, "coloured cell"))
            .chain(counted(self.unread_items.len(), "non-numeric clue"))
            .chain(self.ruleset().map(|_| "the rules in words".to_owned()))
            .collect()
    }

    pub(crate) fn set_text(&mut self, key: &str, text: &str) {
        self.fields.insert(key.to_owned(), text.into());
    }

    /// Drops the labels of cages that are no numbers. Writing them back would bring back cages that have been removed.
    pub(crate) fn forget_cage_labels(&mut self) {
        self.unread_items.retain(|(key, _)| key != "killercage");
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.fields.get(key)?.as_str().filter(|text| !text.trim().is_empty())
    }
}

/// The digits in a cosmetic cage that only carries the solution.
pub fn hidden_solution(cage: &Value) -> Option<&str> {
    cage["value"].as_str()?.strip_prefix("solution:").map(str::trim)
}
