//! What a setter says and draws beside the puzzle, in the terms of f-puzzles.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::terms::counted;

/// Lists of things that are only drawn.
pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The marks of a drawing that only shows a rule which the object states.
const RULE_DRAWINGS: [&str; 2] = ["fromConstraint", "isNewConstraint"];

/// What a reader has to say about a puzzle. These lists are kept in its `metadata`, so that they go wherever it is written.
pub const REMARK_LISTS: [&str; 2] = [INFERRED, LEFT_OUT];
const INFERRED: &str = "inferred";
const LEFT_OUT: &str = "left_out";

/// What came with a setter's puzzle and is no part of it: its author, its rules in words, and its drawings. It
/// is written back with the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub(crate) fields: Map<String, Value>,
    /// For some cells, by index.
    pub(crate) cell_fields: Vec<(usize, Map<String, Value>)>,
    /// Clues whose value is neither empty nor a number, each with its key.
    pub(crate) unread_items: Vec<(String, Value)>,
    /// The rules in words are those that this program writes, so they say nothing more than the puzzle does.
    pub(crate) has_own_wording: bool,
}

impl Notes {
    /// The setter.
    pub fn author(&self) -> Option<&str> {
        self.text("author")
    }

    /// The rules in the setter's words, which may say more than the puzzle's constraints do.
    pub fn ruleset(&self) -> Option<&str> {
        self.text("ruleset").filter(|_| !self.has_own_wording)
    }

    /// The rules that were not stated, but read from the drawing and the setter's words, such as `3 thermometers`.
    pub fn inferred(&self) -> Vec<String> {
        self.remarks(INFERRED)
    }

    /// What the input had and the record does not keep, such as `2 circles` or a script.
    pub fn left_out(&self) -> Vec<String> {
        self.remarks(LEFT_OUT)
    }

    /// What may stand for a rule that was not understood, such as `3 cosmetic lines`. It is worth a mention when a puzzle
    /// proves improper.
    pub fn ignored(&self) -> Vec<String> {
        let rest = if self.inferred().is_empty() { "" } else { "the rest of " };
        self.undrawn().into_iter().chain(self.ruleset().map(|_| format!("{rest}the rules in words"))).collect()
    }

    /// What a picture of the puzzle leaves out: all that is [ignored](Notes::ignored) but the setter's words.
    pub fn undrawn(&self) -> Vec<String> {
        let counted = |count: usize, noun: &str| (count > 0).then(|| counted(count, noun));
        let drawings = DRAWINGS.iter().filter_map(|&key| {
            let items = self.fields.get(key)?.as_array()?.iter().filter(|item| !shows_a_rule(item));
            counted(items.filter(|item| hidden_solution(item).is_none()).count(), &format!("cosmetic {key}"))
        });
        let coloured = self.cell_fields.iter().filter(|(_, fields)| fields.contains_key("c")).count();
        drawings
            .chain(self.left_out())
            .chain(counted(coloured, "coloured cell"))
            .chain(counted(self.unread_items.len(), "non-numeric clue"))
            .collect()
    }

    pub(crate) fn set_text(&mut self, key: &str, text: &str) {
        self.fields.insert(key.to_owned(), text.into());
    }

    pub(crate) fn remarks(&self, list: &str) -> Vec<String> {
        self.fields.get("metadata").and_then(|metadata| Vec::deserialize(metadata.get(list)?).ok()).unwrap_or_default()
    }

    pub(crate) fn set_remarks(&mut self, list: &str, remarks: Vec<String>) {
        if let Some(metadata) = self.fields.entry("metadata").or_insert(json!({})).as_object_mut() {
            metadata.insert(list.to_owned(), remarks.into());
        }
    }

    fn remark(&mut self, list: &str, remark: String) {
        // A file may list thousands of scripts.
        const MOST: usize = 50;
        let known = self.remarks(list);
        if known.len() < MOST && !known.contains(&remark) {
            self.set_remarks(list, [known, vec![remark]].concat());
        }
    }

    pub(crate) fn infer(&mut self, rule: String) {
        self.remark(INFERRED, rule);
    }

    pub(crate) fn leave_out(&mut self, what: String) {
        self.remark(LEFT_OUT, what);
    }

    pub(crate) fn leave_out_some(&mut self, count: usize, noun: &str) {
        if count > 0 {
            self.leave_out(counted(count, noun));
        }
    }

    /// Drops the drawings and the words that only showed the rules, for a puzzle whose rules have changed.
    pub(crate) fn forget_rules(&mut self) {
        for key in DRAWINGS {
            if let Some(Value::Array(items)) = self.fields.get_mut(key) {
                items.retain(|item| !shows_a_rule(item));
            }
        }
        self.fields.retain(|key, value| *value != json!([]) && !(key == "ruleset" && self.has_own_wording));
        self.has_own_wording = false;
        self.forget_cage_labels();
    }

    /// Drops the labels of cages that are no numbers. Writing them back would bring back cages that have been removed.
    pub(crate) fn forget_cage_labels(&mut self) {
        self.unread_items.retain(|(key, _)| key != "killercage");
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.fields.get(key)?.as_str().filter(|text| !text.trim().is_empty())
    }
}

pub fn shows_a_rule(drawing: &Value) -> bool {
    RULE_DRAWINGS.iter().any(|mark| drawing.get(mark).is_some())
}

/// The digits in a cosmetic cage that only carries the solution.
pub fn hidden_solution(cage: &Value) -> Option<&str> {
    cage["value"].as_str()?.strip_prefix("solution:").map(str::trim)
}
