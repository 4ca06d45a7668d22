//! Reading and writing the fields of a constraint's JSON object, with errors that name their place.

use std::fmt;

use serde_json::{Map, Value};

use super::edge_mark::EdgeMark;
use crate::model::{Cell, Digit, DigitSet};

/// Makes the reader and the writer of every type from one table. A row's Rust form serves as an expression in the reader
/// and as a pattern in the writer, whose `match` does not compile while a constraint has no row.
macro_rules! json_types {
    ($($name:literal { $($field:ident: $example:tt),* } => ($($rust:tt)+),)*) => {
        pub(super) const TYPES: &[$crate::model::constraint::fields::JsonType<Constraint>] = &[$(
            $crate::model::constraint::fields::JsonType {
                name: $name,
                example: || serde_json::json!({ "type": $name, $(stringify!($field): $example),* }),
                read: |_object| {
                    $(let $field = $crate::model::constraint::fields::Field::read(_object, stringify!($field))?;)*
                    Ok(Constraint::$($rust)+)
                },
            },
        )*];

        impl Constraint {
            /// Its `type` in JSON, such as `little-killer`.
            #[allow(unused_variables, reason = "the patterns bind every field")]
            pub const fn type_name(&self) -> &'static str {
                match self {
                    $(Self::$($rust)+ => $name,)*
                }
            }

            /// Its other fields, each with its name.
            pub(super) fn parts(&self) -> Vec<(&'static str, &dyn $crate::model::constraint::fields::Field)> {
                match self {
                    $(Self::$($rust)+ => vec![$((stringify!($field), $field)),*],)*
                }
            }

            /// Puts each of its cells where `moved` says.
            pub(super) fn move_cells(&mut self, moved: &dyn Fn(Cell) -> Cell) {
                match self {
                    $(Self::$($rust)+ => { $($crate::model::constraint::fields::Field::move_cells($field, moved);)* })*
                }
            }
        }
    };
}
pub(super) use json_types;

/// A row of the table of types.
pub(super) struct JsonType<T> {
    pub name: &'static str,
    pub example: fn() -> Value,
    pub read: fn(&mut Object) -> Result<T, ConstraintError>,
}

const MISSING: &str = "this field is missing";

/// JSON that states no constraint. It is shown with its place, such as `constraints[3].cells[0]`, and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConstraintError {
    /// The path from the value that was read. It grows at the front as the error is handed outwards.
    place: String,
    cause: String,
}

impl ConstraintError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { place: String::new(), cause: cause.to_string() }
    }

    pub(super) fn found(value: &Value, needed: &str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let mut text = value.to_string();
        if let Some((end, _)) = text.char_indices().nth(LONGEST_QUOTE) {
            text.replace_range(end.., "...");
        }
        Self::new(format!("found {text} where {needed} is needed"))
    }

    pub(super) fn followed_by(self, advice: &str) -> Self {
        Self { cause: format!("{}; {advice}", self.cause), ..self }
    }

    /// A field is most often missing because it is there under another name, and an example shows the right one.
    pub(super) fn with_example_if_missing(self, example: fn() -> Value) -> Self {
        if self.cause == MISSING { self.followed_by(&format!("an example is {}", example())) } else { self }
    }

    pub(super) fn in_field(self, name: &str) -> Self {
        Self { place: format!(".{name}{}", self.place), ..self }
    }

    fn in_item(self, index: usize) -> Self {
        Self { place: format!("[{index}]{}", self.place), ..self }
    }
}

impl fmt::Display for ConstraintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place.strip_prefix('.').unwrap_or(&self.place) {
            "" => f.write_str(&self.cause),
            place => write!(f, "{place}: {}", self.cause),
        }
    }
}

impl std::error::Error for ConstraintError {}

/// An object that is being read. It notes which fields are asked for, so that any other can be refused.
pub(super) struct Object<'a> {
    fields: &'a Map<String, Value>,
    known: Vec<&'static str>,
}

impl Object<'_> {
    /// What `read` makes of an object, unless the object has a field that `read` does not ask for.
    pub fn read<T>(
        value: &Value,
        read: impl FnOnce(&mut Object) -> Result<T, ConstraintError>,
    ) -> Result<T, ConstraintError> {
        let fields = value.as_object().ok_or_else(|| ConstraintError::found(value, "an object"))?;
        let mut object = Object { fields, known: Vec::new() };
        let result = read(&mut object)?;
        match fields.keys().find(|name| !object.known.contains(&name.as_str())) {
            Some(unknown) => {
                let cause = format!("there is no such field; the fields are {}", object.known.join(", "));
                Err(ConstraintError::new(cause).in_field(unknown))
            }
            None => Ok(result),
        }
    }

    /// A field that may be absent or `null`.
    pub fn optional<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&Value) -> Result<T, ConstraintError>,
    ) -> Result<Option<T>, ConstraintError> {
        self.known.push(name);
        let value = self.fields.get(name).filter(|value| !value.is_null());
        value.map(read).transpose().map_err(|error| error.in_field(name))
    }

    pub fn required<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&Value) -> Result<T, ConstraintError>,
    ) -> Result<T, ConstraintError> {
        self.optional(name, read)?.ok_or_else(|| ConstraintError::new(MISSING).in_field(name))
    }
}

/// Each item of a list.
pub(super) fn list<T>(
    value: &Value,
    read: impl Fn(&Value) -> Result<T, ConstraintError>,
) -> Result<Vec<T>, ConstraintError> {
    let items = value.as_array().ok_or_else(|| ConstraintError::found(value, "a list"))?;
    items.iter().enumerate().map(|(index, item)| read(item).map_err(|error| error.in_item(index))).collect()
}

/// A field as it is written, with what an editor needs to know of it.
#[derive(Clone, Debug, serde::Serialize)]
pub(super) struct Written {
    pub name: &'static str,
    /// What it holds, such as `cells` or `number`.
    pub kind: &'static str,
    #[serde(rename = "optional")]
    pub is_optional: bool,
    /// An optional field is `null` here if it is left out.
    #[serde(skip)]
    pub value: Value,
}

/// A part of a constraint in Rust that has a field in JSON.
pub(super) trait Field {
    fn read(object: &mut Object, name: &'static str) -> Result<Self, ConstraintError>
    where
        Self: Sized;

    fn write(&self, name: &'static str, written: &mut Vec<Written>);

    fn quotable(&self) -> Option<Quotable<'_>> {
        None
    }

    fn move_cells(&mut self, _moved: &dyn Fn(Cell) -> Cell) {}
}

/// The value of a field that a sentence can quote.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quotable<'a> {
    Number(i64),
    Digits(&'a [Digit]),
    DigitGroups(&'a [Vec<Digit>]),
    /// Each count with its digit.
    Counts(&'a [(u32, Digit)]),
    /// For each first digit, the second digits.
    Pairs(&'a [DigitSet]),
    Text(&'a str),
    /// ` without a white dot`, or nothing.
    Without(&'a [EdgeMark]),
}
