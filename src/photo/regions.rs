//! The boxes or jigsaw regions that a grid's thick lines mark out.

use super::lines::Tracer;
use super::mesh::Mesh;
use super::numbers::median;
use super::pyramid::Pyramid;

/// The usual line between regions weighs at least this many times as much as one inside them.
const THICKER: f32 = 1.4;

/// A number for the region of each cell. `None` unless the thick lines divide the grid into regions of the right size.
pub fn regions(picture: &Pyramid, mesh: &Mesh) -> Option<Vec<usize>> {
    let (tracer, size, turned) = (Tracer::new(picture, mesh), mesh.rows(), mesh.turned());
    let mut walls = Vec::new();
    for (index, (row, column)) in mesh.cells().enumerate() {
        if row > 0 {
            walls.push((tracer.weight(mesh, (row, column)), index, index - size));
        }
        if column > 0 {
            walls.push((tracer.weight(&turned, (size - column, row)), index, index - 1));
        }
    }
    walls.sort_by(|a, b| a.0.total_cmp(&b.0));

    // The thinnest walls are taken away first, until there are as many regions as digits.
    let mut map = Vec::from_iter(0..size * size);
    let mut count = map.len();
    for &(_, one, other) in &walls {
        let (kept, merged) = (map[one], map[other]);
        if kept != merged && count > size {
            map.iter_mut().filter(|region| **region == merged).for_each(|region| *region = kept);
            count -= 1;
        }
    }
    let are_equal = map.iter().all(|region| map.iter().filter(|other| *other == region).count() == size);
    let usual_weight = |is_inside: bool| {
        median(walls.iter().filter(|&&(_, one, other)| (map[one] == map[other]) == is_inside).map(|wall| wall.0))
    };
    (are_equal && usual_weight(false) > THICKER * usual_weight(true)).then_some(map)
}
