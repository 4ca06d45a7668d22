//! A player's mistakes as JSON, which `solve`, `check` and `hint` all report.

use serde::Serialize;
use serde_json::Value;

use super::spelling::{eliminations, placements, to_json};
use crate::diagnose::Mistakes;
use crate::notation::Notation;

#[derive(Clone, Debug, Serialize)]
pub struct MistakeFields {
    wrong_entries: Vec<String>,
    wrongly_struck: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake_texts: Option<Vec<String>>,
}

impl MistakeFields {
    /// With a notation, each is also told in a sentence.
    pub fn new(mistakes: &Mistakes, notation: Option<&Notation>) -> Self {
        Self {
            wrong_entries: placements(&mistakes.wrong_entries),
            wrongly_struck: eliminations(&mistakes.wrongly_struck),
            mistake_texts: notation.map(|notation| mistakes.sentences(notation)),
        }
    }
}

impl Mistakes {
    /// The fields `wrong_entries` and `wrongly_struck`.
    pub fn to_json(&self) -> Value {
        to_json(&MistakeFields::new(self, None))
    }
}
