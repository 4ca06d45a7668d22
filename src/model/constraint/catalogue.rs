//! The types of constraint, described for a program such as an editor.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::types::{Constraint, TYPES};

/// A type of constraint, from [`Constraint::catalogue`]. It serializes to all that an editor needs to offer a tool for it.
#[derive(Clone, Debug)]
pub struct ConstraintType {
    example: Constraint,
}

impl ConstraintType {
    /// A constraint of this type that fits a classic grid.
    pub fn example(&self) -> &Constraint {
        &self.example
    }
}

impl Serialize for ConstraintType {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let description = self.example.describe();
        let mut entry = serializer.serialize_struct("ConstraintType", 7)?;
        entry.serialize_field("type", self.example.type_name())?;
        entry.serialize_field("name", description.name)?;
        entry.serialize_field("shape", description.shape.name())?;
        entry.serialize_field("fields", &self.example.fields())?;
        entry.serialize_field("rule", description.legend)?;
        entry.serialize_field("look", &description.look)?;
        entry.serialize_field("example", &self.example)?;
        entry.end()
    }
}

impl Constraint {
    /// Every type of constraint.
    pub fn catalogue() -> Vec<ConstraintType> {
        let examples = TYPES.iter().map(|row| Self::from_json(&(row.example)()).expect("each example is well formed"));
        examples.map(|example| ConstraintType { example }).collect()
    }
}
