//! A step on the grid: its cells, its candidates by role, and its chains.

use std::collections::BTreeSet;

use super::grid;
use super::lettering::Lettering;
use super::outline::outlines;
use super::scene::{Colour, Point, Scene, Stroke, towards};
use crate::model::{Candidate, Cell, Layout, Link, LinkKind, Position, Role, Step};
use crate::notation::cells_of;

const INK: Colour = Colour(200, 60, 40);

/// Joins the candidates that count as one in a chain.
const GROUP: Colour = Colour(240, 205, 195);

/// Of the sets of a pattern, in turn: the marker's colour, and that of its cells.
const SETS: [(Colour, Colour); 5] = [
    (Colour(222, 190, 245), Colour(245, 235, 255)),
    (Colour(130, 220, 205), Colour(222, 247, 242)),
    (Colour(245, 195, 130), Colour(255, 238, 218)),
    (Colour(200, 215, 110), Colour(240, 246, 205)),
    (Colour(250, 170, 215), Colour(255, 232, 244)),
];

const CELLS: Colour = Colour(255, 249, 214);
const HOUSES: Colour = Colour(222, 236, 252);
const RIM: Stroke = Stroke::new(Colour(110, 165, 240), 0.11);
const RULES: Colour = Colour(205, 238, 205);

/// What stands behind a candidate, from the bottom up. They differ in shape, for those who cannot tell the colours
/// apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Set(usize),
    Off,
    Pattern,
    Extra,
    Assumed,
    Placed,
    Struck,
}

impl Marker {
    /// What it means in this step.
    pub fn label(self, step: &Step) -> String {
        let is_chain = step.pattern.parts_as(Role::Off).next().is_some() || step.technique.is_forcing();
        let label = match self {
            Self::Set(nth) if step.pattern.parts_as(Role::Set).nth(1).is_some() => return format!("set {}", nth + 1),
            Self::Set(_) => "its helpers",
            Self::Off => "false",
            Self::Pattern if is_chain => "true",
            Self::Pattern => "pattern",
            Self::Extra if step.technique.is_forcing() => "contradiction",
            Self::Extra => "extra",
            Self::Assumed => "assumed",
            Self::Placed => "to place",
            Self::Struck => "to strike",
        };
        label.to_owned()
    }

    pub(crate) fn draw(self, scene: &mut Scene, at @ [x, y]: Point, radius: f32) {
        match self {
            Self::Pattern => scene.circle(at, radius, Some(Colour(160, 208, 255)), None),
            Self::Set(nth) => scene.rectangle(at, [1.8 * radius; 2], Some(SETS[nth % SETS.len()].0), None),
            Self::Off => scene.rectangle(at, [1.8 * radius; 2], Some(Colour::grey(205)), None),
            Self::Assumed => {
                scene.circle(
                    at,
                    1.3 * radius,
                    Some(Colour(255, 225, 120)),
                    Some(Stroke::new(Colour(170, 100, 0), 0.03)),
                );
            }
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
pub fn markers(before: &Position, step: &Step) -> Vec<(Marker, Candidate)> {
    let (mut markers, mut sets) = (Vec::new(), 0..);
    for part in &step.pattern.parts {
        let marker = match part.role {
            Role::Core if step.technique.is_forcing() => Marker::Assumed,
            Role::Core | Role::On => Marker::Pattern,
            Role::Set => Marker::Set(sets.next().unwrap_or(0)),
            Role::Off => Marker::Off,
            Role::Extra | Role::Contradiction => Marker::Extra,
        };
        let open =
            part.candidates.iter().filter(|candidate| before.candidates(candidate.cell).contains(candidate.digit));
        markers.extend(open.map(|&candidate| (marker, candidate)));
    }
    markers.extend(step.placements.iter().map(|&placed| (Marker::Placed, placed)));
    markers.extend(step.eliminations.iter().map(|&struck| (Marker::Struck, struck)));
    markers.sort_unstable();
    markers
}

/// The cells that a step shades, from the bottom up. Those that its pattern does not explain come with a label.
pub fn areas(layout: &Layout, step: &Step) -> Vec<(Option<&'static str>, Colour, Vec<Cell>)> {
    let mut areas = Vec::new();
    if step.conclusion.is_some() && step.pattern.chains.is_empty() {
        let houses = step.pattern.houses.iter().filter_map(|&house| layout.houses().get(house));
        areas.push((
            Some("its houses"),
            HOUSES,
            Vec::from_iter(BTreeSet::from_iter(houses.flat_map(|house| house.cells().to_vec()))),
        ));
        let rules = step.reasons.iter().filter(|reason| reason.depth == 0 && reason.houses.is_empty());
        areas.push((Some("its cages and lines"), RULES, rules.flat_map(|reason| reason.cells.clone()).collect()));
    }
    areas.push((None, CELLS, step.pattern.cells.clone()));
    if step.pattern.parts_as(Role::Set).nth(1).is_some() {
        let sets = step.pattern.parts_as(Role::Set).zip(SETS.iter().cycle());
        areas.extend(sets.map(|(set, &(_, colour))| (None, colour, cells_of(&set.candidates))));
    }
    areas.retain(|(_, _, cells)| !cells.is_empty());
    areas
}

/// What lies under the lines of the grid.
pub fn shading(scene: &mut Scene, layout: &Layout, step: &Step) {
    areas(layout, step).iter().for_each(|(_, colour, cells)| grid::shade(scene, cells, *colour));
    // Cages may cover all of the houses.
    for (_, _, cells) in areas(layout, step).iter().filter(|(_, colour, _)| *colour == HOUSES) {
        outlines(cells, 0.06).into_iter().for_each(|corners| scene.polygon(corners, None, Some(RIM)));
    }
}

/// What lies over the lines, and under the candidates. Of the step's chains, it shows those given.
pub fn overlay(scene: &mut Scene, before: &Position, step: &Step, chains: &[Vec<Link>]) {
    let lettering = Lettering::new(before.layout());
    let radius = 0.5 * lettering.pitch();
    for link in chains.iter().flatten() {
        for group in [&link.from, &link.to].into_iter().filter(|end| end.len() > 1) {
            scene.line(group.iter().map(|&member| lettering.spot(member)).collect(), Stroke::new(GROUP, radius));
        }
    }
    for link in chains.iter().flatten() {
        // The middle of a group may be a cell that has nothing to do with it, so an arrow takes its nearest member.
        let pairs = link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (from, to)));
        if let Some((from, to)) =
            pairs.min_by_key(|(from, to)| from.cell.steps_to(to.cell)).filter(|(from, to)| from.cell != to.cell)
        {
            let [from, to] = [from, to].map(|end| lettering.spot(end));
            arrow(scene, towards(from, to, radius), towards(to, from, radius + 0.02), link.kind);
        }
    }
    for (marker, candidate) in markers(before, step) {
        marker.draw(scene, lettering.spot(candidate), radius);
    }
}

pub fn arrow(scene: &mut Scene, from: Point, tip: Point, kind: LinkKind) {
    let stroke = Stroke::new(INK, 0.025).dashed(if kind == LinkKind::Strong { 0.0 } else { 0.07 });
    scene.line(vec![from, tip], stroke);
    scene.arrowhead(from, tip, 0.12, stroke);
}
