//! A step on the grid: its cells, its candidates by role, and its chains.

use super::grid;
use super::lettering::Lettering;
use super::scene::{Colour, Point, Scene, Stroke, middle, towards};
use crate::model::{Candidate, LinkKind, Position, Role, Step};

const INK: Colour = Colour(200, 60, 40);

/// What stands behind a candidate. They differ in shape, for those who cannot tell the colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the labels say what they are")]
pub enum Marker {
    Pattern,
    Counterpart,
    Extra,
    Placed,
    Struck,
}

impl Marker {
    fn of(role: Role) -> Self {
        match role {
            Role::Core | Role::On => Self::Pattern,
            Role::Off | Role::Set => Self::Counterpart,
            Role::Extra | Role::Contradiction => Self::Extra,
        }
    }

    /// What it means in this step.
    pub fn label(self, step: &Step) -> &'static str {
        let is_chain = step.pattern.parts_as(Role::Off).next().is_some();
        match self {
            Self::Pattern if is_chain => "true",
            Self::Pattern => "pattern",
            Self::Counterpart if is_chain => "false",
            Self::Counterpart => "its helpers",
            Self::Extra if step.technique.is_forcing() => "contradiction",
            Self::Extra => "extra",
            Self::Placed => "to place",
            Self::Struck => "to strike",
        }
    }

    pub(crate) fn draw(self, scene: &mut Scene, at @ [x, y]: Point, radius: f32) {
        match self {
            Self::Pattern => scene.circle(at, radius, Some(Colour(160, 208, 255)), None),
            Self::Counterpart => scene.rectangle(at, [1.8 * radius; 2], Some(Colour(222, 190, 245)), None),
            Self::Extra => {
                let reach = 1.25 * radius;
                let corners = vec![[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]];
                scene.polygon(corners, Some(Colour(255, 200, 90)), None);
            }
            Self::Placed => {
                scene.circle(at, radius, Some(Colour(150, 228, 150)), Some(Stroke::new(Colour(20, 120, 40), 0.025)));
            }
            Self::Struck => {
                let reach = 0.7 * radius;
                scene.circle(at, radius, Some(Colour(255, 180, 170)), None);
                scene.line(vec![[x - reach, y + reach], [x + reach, y - reach]], Stroke::new(Colour(110, 15, 5), 0.02));
            }
        }
    }
}

/// Each candidate that a step picks out, from the bottom up.
pub fn markers<'a>(before: &'a Position, step: &'a Step) -> impl Iterator<Item = (Marker, Candidate)> {
    let all = |marker: Marker, candidates: &'a [Candidate]| candidates.iter().map(move |&each| (marker, each));
    let parts = step.pattern.parts.iter().rev().flat_map(move |part| all(Marker::of(part.role), &part.candidates));
    parts
        .filter(|(_, candidate)| before.candidates(candidate.cell).contains(candidate.digit))
        .chain(all(Marker::Placed, &step.placements))
        .chain(all(Marker::Struck, &step.eliminations))
}

/// What lies under the lines of the grid.
pub fn shading(scene: &mut Scene, step: &Step) {
    grid::shade(scene, &step.pattern.cells, Colour(255, 249, 214));
}

/// What lies over the lines, and under the candidates.
pub fn overlay(scene: &mut Scene, before: &Position, step: &Step) {
    let lettering = Lettering::new(before.layout());
    let radius = 0.5 * lettering.pitch();
    for link in step.pattern.chains.iter().flatten() {
        if link.from.first().map(|end| end.cell) != link.to.first().map(|end| end.cell) {
            let [from, to] =
                [&link.from, &link.to].map(|end| middle(end.iter().map(|&candidate| lettering.spot(candidate))));
            arrow(scene, towards(from, to, radius), towards(to, from, radius + 0.02), link.kind);
        }
    }
    markers(before, step).for_each(|(marker, candidate)| marker.draw(scene, lettering.spot(candidate), radius));
}

pub fn arrow(scene: &mut Scene, from: Point, tip: Point, kind: LinkKind) {
    let stroke = Stroke::new(INK, 0.025).dashed(if kind == LinkKind::Strong { 0.0 } else { 0.07 });
    scene.line(vec![from, tip], stroke);
    scene.arrowhead(from, tip, 0.12, stroke);
}
