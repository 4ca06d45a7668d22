//! Writing this project's own JSON.

use serde_json::{Map, Value};

use super::own_fields;
use crate::format::{Notes, Record};
use crate::model::Puzzle;

pub const LARGEST_OBJECT: usize = 1 << 20;

pub fn write(record: &Record) -> Result<String, String> {
    let mut object = own_fields::write(&record.puzzle, &record.notes);
    object.insert("puzzle".into(), record.puzzle.to_string().into());
    object.extend(record.title.iter().map(|title| ("title".into(), title.as_str().into())));
    object.extend(record.solution.iter().flatten().map(|solution| ("solution".into(), solution.to_string().into())));
    object.extend(record.doubtful.iter().map(|cells| ("doubtful".into(), serde_json::json!(cells))));
    if let Some(position) = &record.progress {
        object.insert("progress".into(), position.placed().to_string().into());
        // A picture has none, and they would go stale when one of its digits is corrected.
        if record.doubtful.is_none() || position.has_marks() {
            object.insert("candidates".into(), position.possibilities().map(|digits| digits.to_string()).collect());
        }
    }
    Some(format!("{}\n", Value::Object(object)))
        .filter(|text| text.len() <= LARGEST_OBJECT)
        .ok_or_else(|| "a puzzle of more than 1 MiB".into())
}

impl Puzzle {
    /// The JSON fields that the clues alone leave out, such as `marks`, `variants` and `constraints`. Beside the clues
    /// in a field named `puzzle`, they read back as this puzzle.
    pub fn rule_fields(&self) -> Map<String, Value> {
        own_fields::write(self, &Notes::default())
    }
}
