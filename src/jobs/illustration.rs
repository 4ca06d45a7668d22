//! What a page needs to show a step on the board.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::{Cell, LinkKind, Position, Step};
use crate::notation::Notation;
use crate::render::{Scene, Shape, step};

#[derive(Serialize)]
pub struct Illustration {
    title: String,
    moves: String,
    single: bool,
    where_cells: Vec<Cell>,
    /// The cells of each house that a reason names.
    house_cells: BTreeMap<String, Vec<Cell>>,
    drawing: Drawing,
}

#[derive(Serialize)]
struct Drawing {
    shading: Vec<Shape>,
    overlay: Vec<Shape>,
    /// The overlay with one chain at a time, for a step that has several and no reasons.
    branches: Vec<Vec<Shape>>,
    key: Vec<KeyEntry>,
}

/// What one kind of marker or arrow means, with a sample that is drawn around the origin.
#[derive(Serialize)]
struct KeyEntry {
    label: String,
    shapes: Vec<Shape>,
}

const ARROWS: [(&str, LinkKind); 2] =
    [("if false, the next is true", LinkKind::Strong), ("if true, the next is false", LinkKind::Weak)];

impl Illustration {
    pub fn new(before: &Position, step: &Step, notation: &Notation) -> Self {
        let (layout, chains) = (before.layout(), &step.pattern.chains);
        let houses = BTreeSet::from_iter(step.reasons.iter().flat_map(|reason| &reason.houses));
        let cells_of = |&house: &usize| Some((notation.house(house), layout.houses().get(house)?.cells().to_vec()));
        let branches = chains.chunks(1).filter(|_| chains.len() > 1 && step.reasons.is_empty());
        Self {
            title: notation.title(step),
            moves: notation.moves(step),
            single: step.technique.is_single(),
            where_cells: step.where_cells(before),
            house_cells: houses.into_iter().filter_map(cells_of).collect(),
            drawing: Drawing {
                shading: drawn(|scene| step::shading(scene, layout, step)),
                overlay: drawn(|scene| step::overlay(scene, before, step, chains)),
                branches: branches.map(|chain| drawn(|scene| step::overlay(scene, before, step, chain))).collect(),
                key: key(before, step),
            },
        }
    }
}

fn key(before: &Position, step: &Step) -> Vec<KeyEntry> {
    let mut key = Vec::new();
    for marker in BTreeSet::from_iter(step::markers(before, step).into_iter().map(|(marker, _)| marker)) {
        key.push(KeyEntry { label: marker.label(step), shapes: drawn(|scene| marker.draw(scene, [0.0; 2], 0.15)) });
    }
    for (label, colour, _) in step::areas(before.layout(), step) {
        let sample = || drawn(|scene| scene.rectangle([0.0; 2], [0.36; 2], Some(colour), None));
        key.extend(label.map(|label| KeyEntry { label: label.to_owned(), shapes: sample() }));
    }
    for (label, kind) in ARROWS {
        if step.pattern.chains.iter().flatten().any(|link| link.kind == kind) {
            key.push(KeyEntry {
                label: label.to_owned(),
                shapes: drawn(|scene| step::arrow(scene, [-0.2, 0.0], [0.2, 0.0], kind)),
            });
        }
    }
    key
}

fn drawn(draw: impl FnOnce(&mut Scene)) -> Vec<Shape> {
    let mut scene = Scene::default();
    draw(&mut scene);
    scene.shapes
}
