//! Compact text: JSON with short keys, few quotes, and nothing in the place of `{}` in a list.

use serde_json::{Map, Value};

use super::read::read;
use crate::format::base::terms::named;
use crate::format::text::Kind;
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Puzzle {
    is: |line| text_in(line).is_some(),
    read: |line, context| {
        let object = parse_compact(text_in(line.raw()).unwrap_or(""))
            .map_err(|cause| Fault::Syntax(format!("this SudokuPad text {cause}")));
        object
            .and_then(|object| read(&object, line.number, &context.rules))
            .map_err(|fault| ReadError::at(line.number, fault))
    },
};

/// It is claimed wherever it stands in its line, or else its solution could be taken for a puzzle.
fn text_in(line: &str) -> Option<&str> {
    let text = &line[line.find('{')?..];
    let is_compact = (text.contains("ce:[[") || text.contains("cells:[[")) && !text.starts_with("{\"");
    is_compact.then(|| &text[..text.rfind('}').map_or(text.len(), |end| end + 1)])
}

#[rustfmt::skip]
const KEYS: [(&str, &str); 19] = [
    ("ce", "cells"), ("ca", "cages"), ("re", "regions"), ("l", "lines"), ("a", "arrows"), ("o", "overlays"),
    ("u", "underlays"), ("v", "value"), ("te", "text"), ("ct", "center"), ("w", "width"), ("h", "height"),
    ("r", "rounded"), ("c", "color"), ("c1", "borderColor"), ("c2", "backgroundColor"), ("wp", "wayPoints"),
    ("th", "thickness"), ("t", "title"),
];

const DEEPEST: usize = 32;

/// A bare number stays text, since `999999` may be a colour, and a solution has too many digits. The error is the end of a
/// sentence.
pub fn parse_compact(text: &str) -> Result<Map<String, Value>, String> {
    let mut parser = Parser(text);
    match parser.value(0) {
        Some(Value::Object(object)) if parser.0.trim().is_empty() => Ok(object),
        _ if parser.0.is_empty() => Err("is cut short".into()),
        _ => Err(format!("is damaged at character {}", text[..text.len() - parser.0.len()].chars().count() + 1)),
    }
}

/// The text that is left.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn takes(&mut self, symbol: char) -> bool {
        self.0.trim_start().strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            None
        } else if self.takes('{') {
            let fields = if self.takes('}') { Vec::new() } else { self.items('}', |parser| parser.field(depth))? };
            Some(Value::Object(fields.into_iter().collect()))
        } else if self.takes('[') {
            let slot = |parser: &mut Self| {
                if parser.0.starts_with([',', ']']) { Some(Map::new().into()) } else { parser.value(depth + 1) }
            };
            self.items(']', slot).map(Value::Array)
        } else if self.takes('\'') {
            self.quoted().map(Value::String)
        } else {
            Some(match self.bare()? {
                "t" | "true" => true.into(),
                "f" | "false" => false.into(),
                "null" => Value::Null,
                other => other.into(),
            })
        }
    }

    fn items<T>(&mut self, end: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.takes(',') {
            items.push(item(self)?);
        }
        self.takes(end).then_some(items)
    }

    fn field(&mut self, depth: usize) -> Option<(String, Value)> {
        let key = if self.takes('\'') {
            self.quoted()?
        } else {
            self.bare().map(|key| named(&KEYS, key).unwrap_or(key))?.into()
        };
        self.takes(':').then(|| Some((key, self.value(depth + 1)?)))?
    }

    fn bare(&mut self) -> Option<&str> {
        let (token, rest) = self.0.split_at(self.0.find([',', ':', '{', '}', '[', ']']).unwrap_or(self.0.len()));
        self.0 = rest;
        Some(token.trim()).filter(|token| !token.is_empty())
    }

    /// The rest of a string. Its escapes are those of JSON, and `\'`.
    fn quoted(&mut self) -> Option<String> {
        let (mut json, mut symbols) = (String::from('"'), std::mem::take(&mut self.0).chars());
        loop {
            match symbols.next()? {
                '\'' => break,
                '"' => json.push_str("\\\""),
                '\\' => match symbols.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                symbol => json.push(symbol),
            }
        }
        self.0 = symbols.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}
