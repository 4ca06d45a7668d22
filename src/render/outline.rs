//! The border of a group of cells.

use std::collections::BTreeSet;

use super::scene::Point;
use crate::model::Cell;

/// East, south, west and north, as steps to the right and down. Each is a right turn from the one before.
const HEADINGS: [(i16, i16); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The closed lines that run `inset` inside the border of the cells: one for each piece, and one for each hole.
pub fn outlines(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let inside: BTreeSet<(i16, i16)> =
        cells.iter().map(|cell| (i16::from(cell.column()) - 1, i16::from(cell.row()) - 1)).collect();
    // Each edge is a start and a heading, and has the cells on its right.
    let mut edges = BTreeSet::new();
    for &(x, y) in &inside {
        for (heading, start) in [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].into_iter().enumerate() {
            let outward = HEADINGS[(heading + 3) % 4];
            edges.extend((!inside.contains(&(x + outward.0, y + outward.1))).then_some((start, heading)));
        }
    }
    let (all, mut loops) = (edges.clone(), Vec::new());
    while let Some(&first) = edges.first() {
        let (mut edge, mut corners) = (first, Vec::new());
        while edges.remove(&edge) {
            let ((x, y), heading) = edge;
            let end = (x + HEADINGS[heading].0, y + HEADINGS[heading].1);
            // Where two cells touch only at a corner, the right turn keeps them apart.
            let next = [1, 0, 3]
                .map(|turn| (heading + turn) % 4)
                .into_iter()
                .find(|&next| all.contains(&(end, next)))
                .unwrap_or(heading);
            if next != heading {
                let [a, b] = [heading, next].map(|heading| HEADINGS[(heading + 1) % 4]);
                corners.push([
                    f32::from(end.0) + inset * f32::from(a.0 + b.0),
                    f32::from(end.1) + inset * f32::from(a.1 + b.1),
                ]);
            }
            edge = (end, next);
        }
        loops.push(corners);
    }
    loops
}
