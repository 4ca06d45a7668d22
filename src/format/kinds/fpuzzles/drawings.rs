//! Drawings for the rules that f-puzzles and SudokuPad do not draw themselves.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::model::look::{Ends, Frame, Look, Pen, Rgb, hex};
use crate::model::{Cell, Constraint, Layout, LineKind, StableOrder};

/// An item, with the key of its list.
type Drawing = (&'static str, Value);

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// A line of width 1 is half a cell wide.
const WIDTHS_IN_A_CELL: f64 = 2.0;

/// Those that are not yet among the `fields` of the object.
pub fn drawings(layout: &Layout, fields: &Map<String, Value>) -> Vec<Drawing> {
    let (mut all, mut clones) = (Vec::new(), 0);
    for constraint in layout.constraints() {
        let cells = constraint.cells(layout.size());
        match constraint.describe().look {
            _ if is_drawn_anyway(constraint) => {}
            Look::Line { pen, ends } if !has_a_line(fields, &cells) => all.extend(line(&cells, pen, ends)),
            Look::OutsideNumber { clue, label, frame } if !has_a_mark(fields, clue) => {
                let key = if frame == Frame::Circle { "circle" } else { "rectangle" };
                all.push(with(mark(key, &[clue], 0.7, WHITE, BLACK), "value", label.to_string()));
            }
            Look::Tint { colour } if !has_a_mark(fields, cells[0]) => all.push(tint(cells[0], colour)),
            Look::Copies { .. } => {
                let letter = char::from(b'a' + (clones % 26) as u8).to_string();
                let label =
                    |cell| json!({ "cells": names(&[cell]), "value": letter, "fontC": hex([130; 3]), "size": 0.4 });
                all.extend(cells.into_iter().map(|cell| ("text", label(cell))));
                clones += 1;
            }
            _ => {}
        }
    }
    // A reader may list the constraints in another order. Wide lines come first, so that thin ones show over them.
    all.order_by_key(|(_, item)| (-(item["width"].as_f64().unwrap_or(0.0) * 100.0) as i32, item.to_string()));
    all
}

fn is_drawn_anyway(constraint: &Constraint) -> bool {
    use LineKind::{Between, Palindrome, Thermometer};
    matches!(
        constraint,
        Constraint::Sandwich { .. } | Constraint::Line { kind: Thermometer | Palindrome | Between, .. }
    )
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

fn items<'a>(fields: &'a Map<String, Value>, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    fields.get(key).and_then(Value::as_array).into_iter().flatten()
}

fn cells_in(list: &Value) -> BTreeSet<Cell> {
    list.as_array().into_iter().flatten().filter_map(|name| name.as_str()?.parse().ok()).collect()
}

fn has_a_line(fields: &Map<String, Value>, cells: &[Cell]) -> bool {
    let mut lines = items(fields, "line").filter_map(|item| item["lines"].as_array()).flatten().map(cells_in);
    lines.any(|drawn| cells.iter().all(|cell| drawn.contains(cell)))
}

fn has_a_mark(fields: &Map<String, Value>, cell: Cell) -> bool {
    let shows_a_rule = |item: &&Value| item.get("fromConstraint").is_some() || item.get("isNewConstraint").is_some();
    let marks = ["text", "circle", "rectangle", "cage"].into_iter().flat_map(|key| items(fields, key));
    marks.filter(shows_a_rule).any(|item| cells_in(&item["cells"]).contains(&cell))
}

fn with((key, mut item): Drawing, field: &str, value: impl Into<Value>) -> Drawing {
    item[field] = value.into();
    (key, item)
}

/// A circle or a rectangle in the middle of some cells.
fn mark(key: &'static str, cells: &[Cell], size: f64, fill: Rgb, outline: Rgb) -> Drawing {
    let (fill, outline) = (hex(fill), hex(outline));
    (
        key,
        json!({ "cells": names(cells), "width": size, "height": size, "baseC": fill, "outlineC": outline, "fontC": hex(BLACK) }),
    )
}

fn tint(cell: Cell, colour: Rgb) -> Drawing {
    mark("rectangle", &[cell], 0.9, colour, colour)
}

fn line(cells: &[Cell], pen: Pen, ends: Ends) -> Vec<Drawing> {
    let stroke = json!({ "lines": [names(cells)], "outlineC": hex(pen.colour), "width": WIDTHS_IN_A_CELL * pen.width });
    let [first, last] = [&cells[..1], &cells[cells.len() - 1..]];
    let ring = |cells: &[Cell], size: f64| mark("circle", cells, size, WHITE, pen.colour);
    let marks = match ends {
        Ends::HollowBulb => vec![mark("circle", first, 0.8, pen.colour, pen.colour), ring(first, 0.6)],
        Ends::DoubleCircles => vec![ring(first, 0.82), ring(first, 0.68), ring(last, 0.82), ring(last, 0.68)],
        Ends::Diamonds => {
            [first, last].map(|end| with(mark("rectangle", end, 0.62, WHITE, pen.colour), "angle", 45)).into()
        }
        Ends::MiddleDot => {
            vec![mark("circle", &cells[(cells.len() - 1) / 2..=cells.len() / 2], 0.4, pen.colour, pen.colour)]
        }
        // A line with any other ends is drawn anyway, or cannot be held.
        Ends::Plain | Ends::Bulb | Ends::Square | Ends::Pointer | Ends::Circles | Ends::Beads => Vec::new(),
    };
    std::iter::once(("line", stroke)).chain(marks).collect()
}
