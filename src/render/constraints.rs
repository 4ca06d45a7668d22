//! Each constraint, drawn as puzzle books draw it.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{SHADE, shade, shade_region};
use super::outline::outlines;
use super::scene::{Anchor, Colour, Label, Point, Scene, Shape, Stroke, centre, middle, towards};
use crate::model::{Cell, Constraint, IndexerKind, Layout, LineKind};
use crate::notation::Notation;

const GREY: Colour = Colour::grey(198);
const PEN: Stroke = Stroke::new(Colour::grey(140), 0.045).round();
const FINE: Stroke = Stroke::new(Colour::BLACK, 0.02);
const WHITE: Option<Colour> = Some(Colour::WHITE);

/// The colour of a kind of line that has no other mark, and what that colour is called. The widths help where a book is
/// printed in grey.
pub fn line_style(kind: LineKind) -> Option<(&'static str, Stroke)> {
    let solid = |red: u8, green: u8, blue: u8, width: f32| Stroke::new(Colour(red, green, blue), width).round();
    Some(match kind {
        LineKind::Palindrome => ("grey", solid(190, 190, 190, 0.16)),
        LineKind::Renban => ("wide purple", solid(222, 178, 240, 0.3)),
        LineKind::Whispers(_) => ("green", solid(120, 214, 130, 0.17)),
        LineKind::RegionSum => ("thin blue", solid(90, 175, 245, 0.1)),
        LineKind::Nabner => ("wide yellow", solid(250, 226, 120, 0.3)),
        LineKind::Entropic => ("peach", solid(255, 190, 150, 0.22)),
        LineKind::Modular => ("thin teal", solid(60, 180, 175, 0.07)),
        LineKind::Zipper => ("lavender", solid(180, 175, 240, 0.13)),
        _ => return None,
    })
}

pub fn indexer_shade(kind: IndexerKind) -> (&'static str, Colour) {
    match kind {
        IndexerKind::Column => ("red", Colour(250, 210, 210)),
        IndexerKind::Row => ("green", Colour(208, 238, 208)),
        IndexerKind::Box => ("blue", Colour(208, 222, 250)),
    }
}

/// What colours whole cells, and so goes under everything else.
pub fn shading(scene: &mut Scene, layout: &Layout) {
    let mut indexers: BTreeMap<Cell, Vec<Colour>> = BTreeMap::new();
    for constraint in layout.constraints() {
        match constraint {
            Constraint::Region { cells } => shade_region(scene, cells),
            &Constraint::Indexer { kind, cell } => indexers.entry(cell).or_default().push(indexer_shade(kind).1),
            &Constraint::Minimum(cell) | &Constraint::Maximum(cell) => shade(scene, &[cell], SHADE),
            Constraint::Clone { cells, copies } => {
                [cells, copies].into_iter().for_each(|group| shade_region(scene, group))
            }
            _ => {}
        }
    }
    // A cell that indexes in several ways has a stripe for each.
    for (cell, colours) in indexers {
        let ([x, y], width) = (centre(cell), 1.0 / colours.len() as f32);
        for (nth, colour) in colours.into_iter().enumerate() {
            scene.rectangle([x - 0.5 + width * (nth as f32 + 0.5), y], [width, 1.0], Some(colour), None);
        }
    }
}

/// What lies in the cells, under the lines of the grid. Wide lines come first, and bulbs last.
pub fn underlay(scene: &mut Scene, layout: &Layout) {
    let mut lines: Vec<(Stroke, Vec<Point>)> = Vec::new();
    for constraint in layout.constraints() {
        let points: Vec<Point> = constraint.cells(layout.size()).into_iter().map(centre).collect();
        match constraint {
            Constraint::Odd(_) => scene.circle(points[0], 0.38, Some(GREY), None),
            Constraint::Even(_) => scene.rectangle(points[0], [0.72; 2], Some(GREY), None),
            &Constraint::Minimum(cell) | &Constraint::Maximum(cell) => chevrons(scene, layout, constraint, cell),
            Constraint::Line { kind: LineKind::Thermometer | LineKind::SlowThermometer, .. } => {
                lines.push((Stroke::new(GREY, 0.28).round(), points))
            }
            &Constraint::Line { kind, .. } => lines.push((line_style(kind).map_or(PEN, |(_, stroke)| stroke), points)),
            Constraint::Arrow { line, .. } => lines.push((PEN, shaft(line))),
            Constraint::Relation { .. } | Constraint::Sum { .. } | Constraint::Sequence { .. } => {
                lines.push((PEN.dashed(0.1), points))
            }
            _ => {}
        }
    }
    lines.sort_by(|a, b| b.0.width.total_cmp(&a.0.width));
    lines.into_iter().for_each(|(stroke, points)| scene.line(points, stroke));

    // Where ends share a cell, all their outlines show.
    let mut all_ends = Scene::default();
    let is_thermometer =
        |constraint: &&Constraint| matches!(constraint, Constraint::Line { kind: LineKind::Thermometer, .. });
    let (thermometers, others): (Vec<_>, Vec<_>) = layout.constraints().iter().partition(is_thermometer);
    others.into_iter().chain(thermometers).for_each(|constraint| ends(&mut all_ends, constraint));
    let mut rims = Vec::new();
    for shape in &all_ends.shapes {
        let mut rim = shape.clone();
        if let Shape::Path { fill: fill @ Some(_), stroke: Some(_), .. }
        | Shape::Circle { fill: fill @ Some(_), stroke: Some(_), .. } = &mut rim
        {
            *fill = None;
            rims.push(rim);
        }
    }
    scene.shapes.extend(all_ends.shapes.into_iter().chain(rims));
}

/// An arrow's line, which stops short of the middle of its last cell.
fn shaft(line: &[Cell]) -> Vec<Point> {
    let mut points: Vec<Point> = line.iter().copied().map(centre).collect();
    if let [.., before, last] = &mut points[..] {
        *last = towards(*last, *before, -0.12);
    }
    points
}

fn ends(scene: &mut Scene, constraint: &Constraint) {
    match constraint {
        Constraint::Arrow { bulb, line } => {
            if let [.., before, tip] = shaft(line)[..] {
                scene.arrowhead(before, tip, 0.22, PEN);
            }
            let pill: Vec<Point> = BTreeSet::from_iter(bulb).into_iter().map(|&cell| centre(cell)).collect();
            if let [single] = pill[..] {
                return scene.circle(single, 0.39, WHITE, Some(PEN));
            }
            scene.line(pill.clone(), Stroke::new(PEN.colour, 0.78 + PEN.width).round());
            scene.line(pill, Stroke::new(Colour::WHITE, 0.78 - PEN.width).round());
        }
        Constraint::Line { kind, cells } => {
            let both = [cells[0], cells[cells.len() - 1]].map(centre);
            match kind {
                LineKind::Thermometer => scene.circle(both[0], 0.39, Some(GREY), None),
                LineKind::SlowThermometer => scene.circle(both[0], 0.35, WHITE, Some(Stroke::new(GREY, 0.1))),
                LineKind::Between => {
                    both.into_iter().for_each(|end| scene.circle(end, 0.39, Some(Colour::grey(238)), Some(PEN)))
                }
                LineKind::DoubleArrow => both.into_iter().for_each(|end| {
                    [0.41, 0.34]
                        .into_iter()
                        .for_each(|radius| scene.circle(end, radius, WHITE, Some(Stroke { width: 0.028, ..PEN })));
                }),
                LineKind::Lockout(_) => both.into_iter().for_each(|[x, y]| {
                    scene.polygon(vec![[x, y - 0.46], [x + 0.46, y], [x, y + 0.46], [x - 0.46, y]], WHITE, Some(PEN));
                }),
                LineKind::Zipper => {
                    let inner = &cells[(cells.len() - 1) / 2..=cells.len() / 2];
                    scene.circle(
                        middle(inner.iter().copied().map(centre)),
                        0.2,
                        line_style(*kind).map(|(_, stroke)| stroke.colour),
                        None,
                    );
                }
                _ => {}
            }
        }
        _ => {}
    }
}

/// They point at the smaller side of each edge.
fn chevrons(scene: &mut Scene, layout: &Layout, constraint: &Constraint, cell: Cell) {
    let alike = if matches!(constraint, Constraint::Minimum(_)) { Constraint::Minimum } else { Constraint::Maximum };
    for other in [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right)) {
        if layout.index_of(other).is_some() && !layout.constraints().contains(&alike(other)) {
            let [near, far] = [0.33, 0.44].map(|distance| towards(centre(cell), centre(other), distance));
            let (from, tip) = if matches!(constraint, Constraint::Minimum(_)) { (far, near) } else { (near, far) };
            scene.arrowhead(from, tip, 0.11, Stroke { width: 0.028, ..FINE });
        }
    }
}

/// What lies over the lines of the grid, or outside it.
pub fn overlay(scene: &mut Scene, layout: &Layout, notation: &Notation) {
    cages(scene, layout);
    name_clones(scene, layout);
    for constraint in layout.constraints() {
        let between = middle(constraint.cells(layout.size()).into_iter().map(centre));
        match constraint {
            Constraint::X(_) | Constraint::V(_) => {
                scene.circle(between, 0.19, WHITE, None);
                scene.text(Label::centred(constraint.name(), between, 0.34).bold(true));
            }
            Constraint::Quadruple { digits, .. } => {
                scene.circle(between, 0.29, WHITE, Some(FINE));
                let rows: Vec<_> = digits.chunks(2.max(digits.len().div_ceil(2))).collect();
                for (nth, row) in rows.iter().enumerate() {
                    let text: Vec<String> = row.iter().map(|&digit| notation.digit(digit)).collect();
                    let down = 0.21 * (nth as f32 - (rows.len() - 1) as f32 / 2.0);
                    scene.text(Label::centred(text.join(" "), [between[0], between[1] + down], 0.22).bold(true));
                }
            }
            &Constraint::LittleKiller { clue, first, sum } => {
                let [from, tip] = [0.3, 0.6].map(|distance| towards(centre(clue), centre(first), distance));
                scene.text(Label::centred(sum, towards(centre(clue), centre(first), -0.04), 0.42));
                scene.line(vec![from, tip], Stroke { width: 0.03, ..FINE }.round());
                scene.arrowhead(from, tip, 0.13, Stroke { width: 0.03, ..FINE });
            }
            &Constraint::Sandwich { clue, sum } => scene.text(Label::centred(sum, centre(clue), 0.48)),
            &Constraint::XSum { clue, sum } => {
                scene.circle(centre(clue), 0.35, None, Some(FINE));
                scene.text(Label::centred(sum, centre(clue), 0.4));
            }
            &Constraint::Skyscraper { clue, count } => {
                scene.rectangle(centre(clue), [0.6; 2], None, Some(FINE));
                scene.text(Label::centred(count, centre(clue), 0.4));
            }
            _ => {}
        }
    }
}

/// The black and the white dots between cells.
pub fn dots(scene: &mut Scene, layout: &Layout) {
    for constraint in layout.constraints() {
        let (number, fill, ink) = match *constraint {
            Constraint::Difference { difference, .. } => {
                ((difference != 1).then_some(difference), Colour::WHITE, Colour::BLACK)
            }
            Constraint::Ratio { ratio, .. } => ((ratio != 2).then_some(ratio), Colour::BLACK, Colour::WHITE),
            _ => continue,
        };
        let between = middle(constraint.cells(layout.size()).into_iter().map(centre));
        scene.circle(between, if number.is_some() { 0.16 } else { 0.115 }, Some(fill), Some(FINE));
        number
            .into_iter()
            .for_each(|number| scene.text(Label::centred(number, between, 0.24).bold(true).coloured(ink)));
    }
}

fn name_clones(scene: &mut Scene, layout: &Layout) {
    let clones = layout.constraints().iter().filter_map(|constraint| match constraint {
        Constraint::Clone { cells, copies } => Some([cells, copies]),
        _ => None,
    });
    let mut names: BTreeMap<Cell, String> = BTreeMap::new();
    for (groups, name) in clones.zip(('a'..='z').cycle()) {
        groups.into_iter().flatten().for_each(|&cell| names.entry(cell).or_default().push(name));
    }
    for (cell, name) in names {
        let [x, y] = centre(cell);
        scene.text(Label::new(name, [x + 0.41, y + 0.4], Anchor::End, 0.22));
    }
}

fn cages(scene: &mut Scene, layout: &Layout) {
    let mut drawn: Vec<(&[Cell], usize)> = Vec::new();
    let mut labels: Vec<(Point, u32)> = Vec::new();
    for constraint in layout.constraints() {
        let Constraint::Cage { cells, sum } = constraint else { continue };
        // A cage that overlaps others is drawn further in.
        let is_taken = |depth: &usize| {
            drawn.iter().any(|(other, own)| own == depth && other.iter().any(|cell| cells.contains(cell)))
        };
        let depth = (0..3).find(|depth| !is_taken(depth)).unwrap_or(0);
        let inset = 0.09 + 0.07 * depth as f32;
        outlines(cells, inset)
            .into_iter()
            .for_each(|corners| scene.polygon(corners, None, Some(Stroke { width: 0.018, ..FINE }.dashed(0.06))));
        drawn.push((cells, depth));
        let [x, y] = cells.iter().copied().min().map_or([0.0; 2], centre);
        let below = labels.iter().filter(|([left, top], _)| (x - left).abs() < 0.5 && (y - top).abs() < 0.5).count();
        labels.extend(sum.map(|sum| ([x - 0.44, y - 0.25 + 0.24 * below as f32], sum)));
    }
    for ([x, y], sum) in labels {
        let width = 0.145 * sum.to_string().len() as f32 + 0.04;
        scene.rectangle([x + width / 2.0 - 0.015, y - 0.09], [width, 0.24], WHITE, None);
        scene.text(Label::new(sum, [x, y], Anchor::Start, 0.25));
    }
}

/// The clue that stands outside the grid.
pub fn outside_clue(constraint: &Constraint) -> Option<Cell> {
    use Constraint::*;
    match *constraint {
        LittleKiller { clue, .. } | Sandwich { clue, .. } | XSum { clue, .. } | Skyscraper { clue, .. } => Some(clue),
        _ => None,
    }
}
