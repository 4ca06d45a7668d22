//! Scenes as JSON: the board, and what a step draws on it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::request::Request;
use super::{Reply, game};
use crate::json::texts;
use crate::model::{Constraint, LinkKind, Position, Step, Technique};
use crate::notation::Notation;
use crate::render::lettering::Lettering;
use crate::render::step;
use crate::render::{Anchor, Colour, Picture, Point, Scene, Shape, Stroke};

/// All that the page needs to show a puzzle and to edit it without asking again.
pub fn board(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    _ = request.finish()?;
    let (puzzle, layout, notation) = (&record.puzzle, record.puzzle.layout(), record.notation());
    let (picture, lettering) = (Picture::new(puzzle).symbols(&record.symbols), Lettering::new(layout));
    let (layers, symbols) =
        (picture.layers(), Vec::from_iter(layout.digits().iter().map(|digit| notation.digit(digit))));
    let constraints = layout.constraints().iter().enumerate().filter(|(_, constraint)| !constraint.is_global());
    let constraints = constraints.map(|(index, constraint)| {
        json!({ "text": notation.constraint(index), "cells": texts(constraint.cells(layout.size())) })
    });
    let is_non_consecutive = layout.constraints().contains(&Constraint::NonConsecutive);
    let variants = layout.variants().iter().map(|variant| variant.name());
    Ok(json!({
        "cells": texts(layout.cells()),
        "symbols": symbols,
        "clues": puzzle.to_string(),
        "marks": puzzle.has_marks().then(|| texts(puzzle.allowed())),
        "peers": Value::from_iter((0..layout.cells().len()).map(|cell| layout.peers(cell))),
        "variants": texts(variants.chain(is_non_consecutive.then_some("non-consecutive"))),
        "constraints": Value::from_iter(constraints),
        "rules": picture.rules(),
        "title": record.heading(),
        "author": record.notes.author(),
        "ruleset": record.notes.ruleset(),
        "ignored": record.notes.ignored(),
        "drawing": {
            "origin": point(layers.origin),
            "size": point(layers.size),
            "shading": shapes(&layers.shading),
            "lines": shapes(&layers.lines),
            "dots": shapes(&layers.dots),
            "digit_size": number(lettering.digit_size(&symbols[layout.size() - 1])),
            "candidate_size": number(lettering.candidate_size()),
            "candidate_offsets": Value::from_iter(layout.digits().iter().map(|digit| point(lettering.offset(digit)))),
        },
    }))
}

/// Adds to the JSON of each step what the page shows of it. The steps follow each other from `start`.
pub fn illustrate(start: &Position, steps: &[Step], notation: &Notation, fields: &mut Value) {
    let mut position = start.clone();
    for (step, fields) in steps.iter().zip(fields.as_array_mut().into_iter().flatten()) {
        let constraint = step.pattern.constraint.filter(|_| step.technique == Technique::Constraint);
        let constraint = constraint.and_then(|index| start.layout().constraints().get(index));
        fields["title"] = constraint.map_or_else(|| step.technique.title(), |rule| rule.name().to_owned()).into();
        fields["moves"] = notation.moves(step).into();
        fields["single"] = step.technique.is_single().into();
        fields["where_cells"] = texts(step.where_cells(&position));
        fields["drawing"] = json!({
            "shading": drawn(|scene| step::shading(scene, step)),
            "overlay": drawn(|scene| step::overlay(scene, &position, step)),
            "key": key(&position, step),
        });
        position.apply(step);
    }
}

/// What the markers and arrows of a step mean, each drawn around the origin.
fn key(before: &Position, step: &Step) -> Value {
    let markers = BTreeSet::from_iter(step::markers(before, step).map(|(marker, _)| marker));
    let markers =
        markers.into_iter().map(|marker| (marker.label(step), drawn(|scene| marker.draw(scene, [0.0; 2], 0.15))));
    let has = |&(_, kind): &(&str, LinkKind)| step.pattern.chains.iter().flatten().any(|link| link.kind == kind);
    let links = [("if false, the next is true", LinkKind::Strong), ("if true, the next is false", LinkKind::Weak)]
        .into_iter()
        .filter(has);
    let links = links.map(|(label, kind)| (label, drawn(|scene| step::arrow(scene, [-0.2, 0.0], [0.2, 0.0], kind))));
    markers.chain(links).map(|(label, shapes)| json!({ "label": label, "shapes": shapes })).collect()
}

fn drawn(draw: impl FnOnce(&mut Scene)) -> Value {
    let mut scene = Scene::default();
    draw(&mut scene);
    shapes(&scene)
}

fn shapes(scene: &Scene) -> Value {
    let colour = |colour: &Option<Colour>| colour.map(|colour| colour.to_string());
    let pen = |stroke: &Option<Stroke>| {
        stroke.map(|Stroke { colour, width, dash, is_round }| {
            json!({ "colour": colour.to_string(), "width": number(width), "dash": number(dash), "round": is_round })
        })
    };
    let shape = |shape: &Shape| match shape {
        Shape::Path { points, is_closed, fill, stroke } => {
            let points = Value::from_iter(points.iter().copied().map(point));
            json!({ "kind": "path", "points": points, "closed": is_closed, "fill": colour(fill), "stroke": pen(stroke) })
        }
        Shape::Circle { centre, radius, fill, stroke } => {
            let (centre, radius) = (point(*centre), number(*radius));
            json!({ "kind": "circle", "centre": centre, "radius": radius, "fill": colour(fill), "stroke": pen(stroke) })
        }
        Shape::Text(label) => json!({
            "kind": "text",
            "text": label.text,
            "at": point(label.at),
            "anchor": match label.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            },
            "size": number(label.size),
            "bold": label.is_bold,
            "fill": label.colour.to_string(),
        }),
    };
    scene.shapes.iter().map(shape).collect()
}

fn point(point: Point) -> Value {
    point.into_iter().map(number).collect()
}

/// To a thousandth of a cell.
fn number(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
