//! What a page needs to show a step on the board.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::model::{Cell, LinkKind, Position, Step, Technique};
use crate::notation::Notation;
use crate::render::{Scene, Shape, step};

#[derive(Serialize)]
pub struct Illustration {
    title: String,
    moves: String,
    single: bool,
    where_cells: Vec<Cell>,
    drawing: Drawing,
}

#[derive(Serialize)]
struct Drawing {
    shading: Vec<Shape>,
    overlay: Vec<Shape>,
    key: Vec<KeyEntry>,
}

/// What one kind of marker or arrow means, with a sample that is drawn around the origin.
#[derive(Serialize)]
struct KeyEntry {
    label: &'static str,
    shapes: Vec<Shape>,
}

const ARROWS: [(&str, LinkKind); 2] =
    [("if false, the next is true", LinkKind::Strong), ("if true, the next is false", LinkKind::Weak)];

impl Illustration {
    pub fn new(before: &Position, step: &Step, notation: &Notation) -> Self {
        let constraint = step.pattern.constraint.filter(|_| step.technique == Technique::Constraint);
        let constraint = constraint.and_then(|index| before.layout().constraints().get(index));
        Self {
            title: constraint.map_or_else(|| step.technique.title(), |constraint| constraint.name().to_owned()),
            moves: notation.moves(step),
            single: step.technique.is_single(),
            where_cells: step.where_cells(before),
            drawing: Drawing {
                shading: drawn(|scene| step::shading(scene, step)),
                overlay: drawn(|scene| step::overlay(scene, before, step)),
                key: key(before, step),
            },
        }
    }
}

fn key(before: &Position, step: &Step) -> Vec<KeyEntry> {
    let mut key = Vec::new();
    for marker in BTreeSet::from_iter(step::markers(before, step).map(|(marker, _)| marker)) {
        key.push(KeyEntry { label: marker.label(step), shapes: drawn(|scene| marker.draw(scene, [0.0; 2], 0.15)) });
    }
    for (label, kind) in ARROWS {
        if step.pattern.chains.iter().flatten().any(|link| link.kind == kind) {
            key.push(KeyEntry { label, shapes: drawn(|scene| step::arrow(scene, [-0.2, 0.0], [0.2, 0.0], kind)) });
        }
    }
    key
}

fn drawn(draw: impl FnOnce(&mut Scene)) -> Vec<Shape> {
    let mut scene = Scene::default();
    draw(&mut scene);
    scene.shapes
}
