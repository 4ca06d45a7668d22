//! The types of constraint, described for a program such as an editor.

use super::fields::Written;
use super::types::{Constraint, TYPES};

/// A type of constraint, from [`Constraint::catalogue`]. It serializes to all that an editor needs to offer a tool for it.
#[derive(Clone, Debug, serde::Serialize)]
pub struct ConstraintType {
    #[serde(rename = "type")]
    type_name: &'static str,
    name: &'static str,
    fields: Vec<Written>,
    example: Constraint,
}

impl ConstraintType {
    /// A constraint of this type that fits a classic grid.
    pub fn example(&self) -> &Constraint {
        &self.example
    }

    fn of(example: Constraint) -> Self {
        Self { type_name: example.type_name(), name: example.name(), fields: example.fields(), example }
    }
}

impl Constraint {
    /// Every type of constraint.
    pub fn catalogue() -> Vec<ConstraintType> {
        let examples = TYPES.iter().map(|row| Self::from_json(&(row.example)()).expect("each example is well formed"));
        examples.map(ConstraintType::of).collect()
    }
}
