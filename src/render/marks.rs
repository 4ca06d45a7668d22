//! The single marks that constraints are drawn with, as puzzle books draw them.

use std::collections::BTreeSet;

use super::outline::outlines;
use super::scene::{Anchor, Colour, Label, Point, Scene, Stroke, centre, middle, towards};
use crate::model::look::{Ends, Frame, Pen, Rgb};
use crate::model::{Cell, Digit};
use crate::notation::Notation;

pub const GREY: Colour = Colour::grey(198);
pub const PEN: Stroke = stroke(Pen::THIN);
const FINE: Stroke = Stroke::new(Colour::BLACK, 0.02);
const WHITE: Option<Colour> = Some(Colour::WHITE);

pub const fn colour([red, green, blue]: Rgb) -> Colour {
    Colour(red, green, blue)
}

pub const fn stroke(pen: Pen) -> Stroke {
    let solid = Stroke::new(colour(pen.colour), pen.width as f32).round();
    if pen.dashed { solid.dashed(0.1) } else { solid }
}

/// An arrow's line, which stops short of the middle of its last cell.
pub fn shaft(line: &[Cell]) -> Vec<Point> {
    let mut points: Vec<Point> = line.iter().copied().map(centre).collect();
    if let [.., before, last] = &mut points[..] {
        *last = towards(*last, *before, -0.12);
    }
    points
}

pub fn arrow_ends(scene: &mut Scene, bulb: &[Cell], line: &[Cell]) {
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

pub fn line_ends(scene: &mut Scene, points: &[Point], pen: Pen, ends: Ends) {
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
    let own_colour = colour(pen.colour);
    match ends {
        Ends::Plain => {}
        Ends::Bulb => scene.circle(first, 0.39, Some(own_colour), None),
        Ends::HollowBulb => scene.circle(first, 0.35, WHITE, Some(Stroke::new(own_colour, 0.1))),
        Ends::Square => scene.rectangle(first, [0.72; 2], WHITE, Some(PEN)),
        Ends::Pointer => {
            scene.circle(first, 0.1, Some(own_colour), None);
            scene.arrowhead(points[points.len().saturating_sub(2)], last, 0.22, PEN);
        }
        Ends::Beads => points.iter().for_each(|&at| scene.circle(at, 0.09, Some(GREY), None)),
        Ends::Circles => {
            for end in [first, last] {
                scene.circle(end, 0.39, Some(Colour::grey(238)), Some(PEN));
            }
        }
        Ends::DoubleCircles => {
            for end in [first, last] {
                scene.circle(end, 0.41, WHITE, Some(Stroke { width: 0.028, ..PEN }));
                scene.circle(end, 0.34, WHITE, Some(Stroke { width: 0.028, ..PEN }));
            }
        }
        Ends::Diamonds => {
            for [x, y] in [first, last] {
                scene.polygon(vec![[x, y - 0.46], [x + 0.46, y], [x, y + 0.46], [x - 0.46, y]], WHITE, Some(PEN));
            }
        }
        Ends::MiddleDot => {
            let inner = &points[(points.len() - 1) / 2..=points.len() / 2];
            scene.circle(middle(inner.iter().copied()), 0.2, Some(own_colour), None);
        }
    }
}

/// One on the edge with each neighbour that the cell `faces`.
pub fn chevrons(scene: &mut Scene, cell: Cell, inward: bool, faces: impl Fn(Cell) -> bool) {
    for neighbour in [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right)) {
        if faces(neighbour) {
            let [near, far] = [0.33, 0.44].map(|distance| towards(centre(cell), centre(neighbour), distance));
            let [from, tip] = if inward { [far, near] } else { [near, far] };
            scene.arrowhead(from, tip, 0.11, Stroke { width: 0.028, ..FINE });
        }
    }
}

/// A chevron between two cells that points at the smaller.
pub fn inequality(scene: &mut Scene, greater: Point, smaller: Point) {
    let at = middle([greater, smaller].into_iter());
    scene.circle(at, 0.15, WHITE, None);
    scene.arrowhead(greater, towards(at, smaller, 0.09), 0.18, Stroke { width: 0.035, ..FINE });
}

pub fn dot(scene: &mut Scene, at: Point, is_black: bool, label: Option<u32>) {
    let [fill, ink] = if is_black { [Colour::BLACK, Colour::WHITE] } else { [Colour::WHITE, Colour::BLACK] };
    scene.circle(at, if label.is_some() { 0.16 } else { 0.115 }, Some(fill), Some(FINE));
    if let Some(number) = label {
        scene.text(Label::centred(number, at, 0.24).bold(true).coloured(ink));
    }
}

pub fn letter(scene: &mut Scene, at: Point, text: &str) {
    scene.circle(at, 0.19, WHITE, None);
    scene.text(Label::centred(text, at, 0.34).bold(true));
}

pub fn circled_digits(scene: &mut Scene, [x, y]: Point, digits: &[Digit], notation: &Notation) {
    scene.circle([x, y], 0.29, WHITE, Some(FINE));
    let rows: Vec<_> = digits.chunks(2.max(digits.len().div_ceil(2))).collect();
    for (nth, row) in rows.iter().enumerate() {
        let text: Vec<String> = row.iter().map(|&digit| notation.digit(digit)).collect();
        let down = 0.21 * (nth as f32 - (rows.len() - 1) as f32 / 2.0);
        scene.text(Label::centred(text.join(" "), [x, y + down], 0.22).bold(true));
    }
}

pub fn framed(scene: &mut Scene, at @ [x, y]: Point, number: u32, frame: Frame) {
    match frame {
        Frame::Plain => return scene.text(Label::centred(number, at, 0.48)),
        Frame::Hash => return scene.text(Label::centred(format!("#{number}"), at, 0.4)),
        Frame::Circle => scene.circle(at, 0.35, None, Some(FINE)),
        Frame::Square => scene.rectangle(at, [0.6; 2], None, Some(FINE)),
        Frame::DashedSquare => scene.rectangle(at, [0.6; 2], None, Some(FINE.dashed(0.06))),
        Frame::Diamond => {
            scene.polygon(vec![[x, y - 0.39], [x + 0.39, y], [x, y + 0.39], [x - 0.39, y]], None, Some(FINE));
        }
    }
    scene.text(Label::centred(number, at, 0.4));
}

/// A number with a small arrow towards `target`.
pub fn pointing(scene: &mut Scene, at: Point, target: Point, number: u32) {
    let [from, tip] = [0.3, 0.6].map(|distance| towards(at, target, distance));
    scene.text(Label::centred(number, towards(at, target, -0.04), 0.42));
    scene.line(vec![from, tip], Stroke { width: 0.03, ..FINE }.round());
    scene.arrowhead(from, tip, 0.13, Stroke { width: 0.03, ..FINE });
}

pub fn cages(scene: &mut Scene, cages: &[Vec<Cell>]) {
    let mut drawn: Vec<(&[Cell], usize)> = Vec::new();
    for cells in cages {
        // A cage that overlaps others is drawn further in.
        let is_taken = |depth: &usize| {
            drawn.iter().any(|(other, own)| own == depth && other.iter().any(|cell| cells.contains(cell)))
        };
        let depth = (0..3).find(|depth| !is_taken(depth)).unwrap_or(0);
        for corners in outlines(cells, 0.09 + 0.07 * depth as f32) {
            scene.polygon(corners, None, Some(Stroke { width: 0.018, ..FINE }.dashed(0.06)));
        }
        drawn.push((cells, depth));
    }
}

/// The usual size of a caption.
pub const SUM_SIZE: f32 = 0.25;

/// Each stands in the top left corner of its cell, below any that is there already.
pub fn captions(scene: &mut Scene, captions: &[(Cell, String)], size: f32) {
    let growth = size / SUM_SIZE;
    for (nth, (cell, text)) in captions.iter().enumerate() {
        let above = captions[..nth].iter().filter(|(other, _)| other == cell).count();
        let [x, y] = centre(*cell);
        let [x, y] = [x - 0.44, y - 0.25 + 0.16 * (growth - 1.0) + 0.24 * growth * above as f32];
        // A long one is set smaller, to stay in its cell.
        let (count, most) = (text.chars().count() as f32, 6.0);
        let scale = growth * (most / growth / count).clamp(0.6, 1.0);
        let width = 0.145 * scale * count + 0.04;
        scene.rectangle([x + width / 2.0 - 0.015, y - 0.09 * growth], [width, 0.24 * growth], WHITE, None);
        scene.text(Label::new(text, [x, y], Anchor::Start, SUM_SIZE * scale));
    }
}
