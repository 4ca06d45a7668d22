//! What a puzzle needs beside its rules, before another program can show it to a player.

use serde_json::Value;

use super::Record;
use super::kinds::fpuzzles;
use crate::model::{Constraint, Grid};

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

    /// The puzzle without the constraints that f-puzzles has no name for. Those are only drawn, told in words and noted as
    /// left out, which is enough for a player but not for a solver.
    pub(crate) fn with_only_drawings_of_unknown_rules(&self) -> Self {
        let layout = self.puzzle.layout();
        let (stated, drawn): (Vec<&Constraint>, Vec<&Constraint>) =
            layout.leaves().partition(|leaf| fpuzzles::can_state(leaf, layout.size()));
        let plainer = layout.with_constraints(stated.into_iter().cloned().collect());
        let mut record = self.with_puzzle(self.puzzle.under(&plainer));
        record.notes.set_text("ruleset", &self.rules_in_words());
        record.notes.has_own_wording = false;
        record.solution =
            self.solution.iter().flatten().map(|grid| Ok(Grid::from_digits(&plainer, grid.digits().into()))).next();
        for (key, item) in fpuzzles::drawings_of(drawn.iter().copied(), layout) {
            fpuzzles::list(&mut record.notes.fields, key).push(item);
        }
        drawn.iter().for_each(|constraint| record.notes.leave_out(format!("the rule \"{}\"", constraint.name())));
        record
    }
}
