//! A constraint as a flat JSON object, tagged by its `type`.

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::fields::{ConstraintError, Field, JsonType, Object, Quotable, Written, list};
use super::types::{Constraint, TYPES};
use crate::model::Cell;

impl Constraint {
    /// The constraints in the value of a field named `constraints`. Whether they fit a grid is checked when its layout
    /// is built.
    ///
    /// ```
    /// use ninefold::{Cell, Constraint};
    /// use serde_json::json;
    ///
    /// let list = Constraint::list_from_json(&json!([{ "type": "odd", "cell": "r1c2" }]))?;
    /// assert_eq!(list, [Constraint::Odd(Cell::new(1, 2))]);
    ///
    /// let error = Constraint::list_from_json(&json!([{ "type": "cage", "sum": 15 }])).unwrap_err();
    /// let example = json!({ "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 15 });
    /// assert_eq!(error.to_string(), format!("constraints[0].cells: this field is missing; an example is {example}"));
    /// # Ok::<(), ninefold::ConstraintError>(())
    /// ```
    pub fn list_from_json(value: &Value) -> Result<Vec<Self>, ConstraintError> {
        list(value, Self::from_json).map_err(|error| error.in_field("constraints"))
    }

    /// The name and the value of its one number, such as a cage's sum, if it has one.
    pub(crate) fn number(&self) -> Option<(&'static str, i64)> {
        self.quotables().find_map(|(name, value)| match value {
            Quotable::Number(number) => Some((name, number)),
            _ => None,
        })
    }

    /// The same constraint with another such number.
    pub(crate) fn with_number(&self, number: i64) -> Option<Self> {
        let mut object = serde_json::json!(self);
        object[self.number()?.0] = number.into();
        Self::from_json(&object).ok()
    }

    pub(crate) fn from_json(value: &Value) -> Result<Self, ConstraintError> {
        Object::read(value, |object| {
            let known = object.required("type", type_named)?;
            (known.read)(object).map_err(|error| error.with_example_if_missing(known.example))
        })
    }
}

fn type_named(name: &Value) -> Result<&'static JsonType<Constraint>, ConstraintError> {
    TYPES.iter().find(|known| name == known.name).ok_or_else(|| {
        let names: Vec<&str> = TYPES.iter().map(|known| known.name).collect();
        ConstraintError::found(name, "a type of constraint").followed_by(&format!("the types are {}", names.join(", ")))
    })
}

impl Field for Vec<Constraint> {
    fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError> {
        object.required(name, |value| list(value, Constraint::from_json))
    }

    fn write(&self, name: &'static str, written: &mut Vec<Written>) {
        written.push(Written { name, kind: "constraints", is_optional: false, value: serde_json::json!(self) });
    }

    fn move_cells(&mut self, moved: &dyn Fn(Cell) -> Cell) {
        self.iter_mut().for_each(|member| member.move_cells(moved));
    }
}

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries = vec![("type", Value::from(self.type_name()))];
        let stated = self.fields().into_iter().filter(|field| !field.value.is_null());
        entries.extend(stated.map(|field| (field.name, field.value)));
        serializer.collect_map(entries)
    }
}

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
