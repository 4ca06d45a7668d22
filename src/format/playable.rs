//! What a puzzle needs beside its rules, before another program can show it to a player.

use serde_json::Value;

use super::Record;
use super::kinds::fpuzzles;

/// The value of `fromConstraint` on the drawings that are made here.
const OWN_MARK: &str = "ninefold";

impl Record {
    /// The same puzzle with its rules in words, and with a drawing of each that SudokuPad would not show by itself. What the
    /// setter has written and drawn is kept. Doing this twice adds nothing.
    #[must_use]
    pub fn playable(&self) -> Self {
        let mut record = self.clone();
        record.notes.set_text("ruleset", &self.rules_in_words());
        let fields = &mut record.notes.fields;
        for items in fields.values_mut().filter_map(Value::as_array_mut) {
            items.retain(|item| item["fromConstraint"] != OWN_MARK);
        }
        for (key, mut item) in fpuzzles::drawings(self.puzzle.layout(), fields) {
            // Editors that know the rule replace a drawing with this flag by their own.
            item["isNewConstraint"] = true.into();
            item["fromConstraint"] = OWN_MARK.into();
            fpuzzles::list(fields, key).push(item);
        }
        fields.retain(|_, value| value.as_array().is_none_or(|items| !items.is_empty()));
        record.recognise_own_wording();
        record
    }
}
