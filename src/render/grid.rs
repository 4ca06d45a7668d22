//! The lines of a grid, and the marks of its further houses.

use super::outline::outlines;
use super::scene::{Colour, Scene, Stroke, centre};
use crate::model::{Cell, HouseKind, Layout, StableOrder};

pub const SHADE: Colour = Colour::grey(230);
const THIN: Stroke = Stroke::new(Colour::grey(80), 0.016);
const HEAVY: Stroke = Stroke::new(Colour::BLACK, 0.076);

pub fn shade(scene: &mut Scene, cells: &[Cell], colour: Colour) {
    cells.iter().for_each(|&cell| scene.rectangle(centre(cell), [1.0; 2], Some(colour), None));
}

/// An inset, so that regions that touch or overlap can be told apart.
pub fn shade_region(scene: &mut Scene, cells: &[Cell]) {
    shade(scene, cells, SHADE);
    let rim = Stroke::new(Colour::grey(170), 0.05);
    outlines(cells, 0.05).into_iter().for_each(|corners| scene.polygon(corners, None, Some(rim)));
}

/// What lies under the lines.
pub fn further_houses(scene: &mut Scene, layout: &Layout) {
    for house in layout.houses() {
        match house.kind() {
            HouseKind::Window => shade(scene, house.cells(), SHADE),
            HouseKind::Extra => shade_region(scene, house.cells()),
            _ => {}
        }
    }
    for house in layout.houses().iter().filter(|house| house.kind() == HouseKind::Diagonal) {
        let ([left, top], [right, bottom]) = (centre(house.cells()[0]), centre(house.cells()[layout.size() - 1]));
        let outward = 0.48_f32.copysign(right - left);
        scene.line(
            vec![[left - outward, top - 0.48], [right + outward, bottom + 0.48]],
            Stroke::new(Colour::grey(185), 0.045).round(),
        );
    }
}

pub fn lines(scene: &mut Scene, layout: &Layout) {
    let span = layout.span() as u8;
    let area = |cell: Cell| layout.index_of(cell).map(|_| layout.region_of(cell).map(|region| region.number()));
    let weight = |a: Cell, b: Cell| match (area(a), area(b)) {
        (None, None) => None,
        (a, b) => Some(if a == b { THIN } else { HEAVY }),
    };
    let mut pieces = Vec::new();
    for (line, is_across) in (0..=span).flat_map(|line| [(line, true), (line, false)]) {
        let cell = |line: u8, along: u8| if is_across { Cell::new(line, along) } else { Cell::new(along, line) };
        let weights: Vec<Option<Stroke>> =
            (1..=span).map(|along| weight(cell(line, along), cell(line + 1, along))).collect();
        let mut from = 0.0;
        for run in weights.chunk_by(|a, b| a == b) {
            let ends = [from, from + run.len() as f32];
            pieces.extend(run[0].map(|stroke| {
                (ends.map(|end| if is_across { [end, line.into()] } else { [line.into(), end] }), stroke)
            }));
            from = ends[1];
        }
    }
    pieces.order_by_key(|&(_, stroke)| stroke == HEAVY);
    pieces.into_iter().for_each(|(ends, stroke)| scene.line(ends.into(), stroke));
}
