//! Drawings for the rules that f-puzzles and SudokuPad do not draw themselves.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::format::base::notes::shows_a_rule;
use crate::model::look::{Ends, Frame, Look, Pen, Rgb, hex};
use crate::model::{Cell, Constraint, Layout, LineKind, StableOrder};
use crate::notation::Notation;

/// An item, with the key of its list.
type Drawing = (&'static str, Value);

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// A line of width 1 is half a cell wide.
const WIDTHS_IN_A_CELL: f64 = 2.0;

/// Those that are not yet among the `fields` of the object.
pub fn drawings(layout: &Layout, fields: &Map<String, Value>) -> Vec<Drawing> {
    let is_drawn = |constraint: &&Constraint| {
        let cells = constraint.cells(layout.size());
        match constraint.describe().look {
            _ if is_drawn_anyway(constraint) => true,
            Look::Line { .. } => has_a_line(fields, &cells),
            Look::OutsideNumber { clue, .. } => has_a_mark(fields, clue),
            Look::Tint { .. } => has_a_mark(fields, cells[0]),
            Look::Copies { .. } => false,
            _ => true,
        }
    };
    drawings_of(layout.constraints().iter().filter(|constraint| !is_drawn(constraint)), layout)
}

/// The drawings of constraints that SudokuPad does not draw, whether or not the format can state them.
pub fn drawings_of<'a>(constraints: impl Iterator<Item = &'a Constraint>, layout: &Layout) -> Vec<Drawing> {
    let (mut all, notation) = (Vec::new(), Notation::new(layout));
    let mut letters = ('a'..='z').cycle();
    let mut next_letter = || letters.next().into_iter().collect::<String>();
    for constraint in constraints {
        let cells = constraint.cells(layout.size());
        match constraint.describe().look {
            Look::Line { pen, ends } => all.extend(line(&cells, pen, ends)),
            Look::NumberedLine { pen, label } => {
                all.extend(line(&cells, pen, Ends::Plain));
                all.push(text(&cells[..1], &label.to_string(), 0.3));
            }
            Look::OutsideNumber { clue, label, frame } => all.push(framed(clue, label, frame)),
            Look::Tint { colour } => all.push(tint(cells[0], colour)),
            Look::Copies { .. } => {
                let letter = next_letter();
                all.extend(cells.iter().map(|&cell| with(text(&[cell], &letter, 0.4), "fontC", hex([130; 3]))));
            }
            Look::Cage { caption } => all.push(cage(&cells, caption.map(|caption| notation.caption(caption)))),
            Look::Cages { groups, sign } => {
                let caption = sign.to_owned() + &next_letter();
                all.extend(groups.iter().map(|group| cage(group, Some(caption.clone()))));
            }
            Look::Rings => all.extend(cells.iter().map(|&cell| mark("circle", &[cell], 0.8, WHITE, Pen::THIN.colour))),
            Look::Inequality => all.push(text(&cells, inequality(cells[0], cells[1]), 0.5)),
            // The format states and draws these, or there is nothing to draw.
            Look::Invisible
            | Look::Shaded
            | Look::GreyCircle
            | Look::GreySquare
            | Look::Chevrons { .. }
            | Look::Arrow { .. }
            | Look::Dot { .. }
            | Look::Letter { .. }
            | Look::CircledDigits { .. }
            | Look::PointingNumber { .. } => {}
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
    let marks = ["text", "circle", "rectangle", "cage"].into_iter().flat_map(|key| items(fields, key));
    marks.filter(|item| shows_a_rule(item)).any(|item| cells_in(&item["cells"]).contains(&cell))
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

fn text(cells: &[Cell], value: &str, size: f64) -> Drawing {
    ("text", json!({ "cells": names(cells), "value": value, "fontC": hex(BLACK), "size": size }))
}

fn cage(cells: &[Cell], caption: Option<String>) -> Drawing {
    ("cage", json!({ "cells": names(cells), "value": caption, "outlineC": hex(BLACK), "fontC": hex(BLACK) }))
}

/// The sign whose point is towards the `smaller` cell.
fn inequality(greater: Cell, smaller: Cell) -> &'static str {
    match (smaller.column().cmp(&greater.column()), smaller.row() > greater.row()) {
        (Ordering::Greater, _) => ">",
        (Ordering::Less, _) => "<",
        (Ordering::Equal, true) => "∨",
        (Ordering::Equal, false) => "∧",
    }
}

fn framed(clue: Cell, label: u32, frame: Frame) -> Drawing {
    let numbered = |key| with(mark(key, &[clue], 0.7, WHITE, BLACK), "value", label.to_string());
    match frame {
        Frame::Circle => numbered("circle"),
        Frame::Square | Frame::DashedSquare => numbered("rectangle"),
        // A turned rectangle would turn its number too.
        Frame::Diamond => text(&[clue], &format!("◇{label}"), 0.5),
        Frame::Hash => text(&[clue], &format!("#{label}"), 0.5),
        Frame::Plain => text(&[clue], &label.to_string(), 0.6),
    }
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
        Ends::Square => vec![mark("rectangle", first, 0.72, WHITE, pen.colour)],
        Ends::Pointer => vec![mark("circle", first, 0.2, pen.colour, pen.colour)],
        Ends::Beads => cells.iter().map(|&cell| mark("circle", &[cell], 0.18, pen.colour, pen.colour)).collect(),
        // A line with a bulb or with circles is drawn anyway.
        Ends::Plain | Ends::Bulb | Ends::Circles => Vec::new(),
    };
    std::iter::once(("line", stroke)).chain(marks).collect()
}
