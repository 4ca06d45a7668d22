//! Patches that may be cells: plain areas with four corners, closed in by edges. One true cell is enough to grow a grid.

use super::mesh::Mesh;
use super::numbers::best;
use super::point::Point;
use super::pyramid::{Level, Pyramid};

/// A finer level would show the grain of the paper, and take long.
const MOST_PIXELS: usize = 1_500_000;
/// Changes of tone that count as an edge. Faint lines need the lower, and noisy pictures the higher.
const EDGE_STRENGTHS: [f32; 2] = [0.09, 0.03];
const FEWEST_PIXELS: usize = 50;
/// From the inside of a patch to the middle of the line around it, in pixels.
const RIM: f32 = 2.0;
/// No cell is more than this many times as long as it is wide.
pub const MOST_OBLONG: f32 = 1.8;

/// Meshes of one cell, from the coarsest level to the finest, and within a level from the largest to the smallest.
pub fn seeds(picture: &Pyramid) -> impl Iterator<Item = Mesh> {
    let levels = picture.levels.iter().rev().filter(|level| level.tones.len() <= MOST_PIXELS);
    levels.flat_map(|level| {
        let mut cells = Vec::from_iter(EDGE_STRENGTHS.into_iter().flat_map(|strength| cells_in(level, strength)));
        cells.sort_by(|a, b| b.pitch().total_cmp(&a.pitch()));
        cells
    })
}

fn cells_in(level: &Level, edge_strength: f32) -> Vec<Mesh> {
    let Level { width, height, ref tones, .. } = *level;
    // The border of the picture counts as an edge, so every plain pixel has four neighbours.
    let mut is_plain = vec![false; tones.len()];
    for row in 1..height.saturating_sub(1) {
        for pixel in row * width + 1..(row + 1) * width - 1 {
            let (across, down) = (tones[pixel + 1] - tones[pixel - 1], tones[pixel + width] - tones[pixel - width]);
            is_plain[pixel] = across * across + down * down < edge_strength * edge_strength;
        }
    }

    let (mut cells, mut patch) = (Vec::new(), Vec::new());
    for start in 0..is_plain.len() {
        if !std::mem::take(&mut is_plain[start]) {
            continue;
        }
        patch.clear();
        patch.push(start);
        let mut next = 0;
        while let Some(&pixel) = patch.get(next) {
            for neighbour in [pixel - 1, pixel + 1, pixel - width, pixel + width] {
                if std::mem::take(&mut is_plain[neighbour]) {
                    patch.push(neighbour);
                }
            }
            next += 1;
        }
        if (FEWEST_PIXELS..tones.len() / 7).contains(&patch.len()) {
            let point = |&pixel: &usize| Point { x: (pixel % width) as f32 + 0.5, y: (pixel / width) as f32 + 0.5 };
            cells.extend(cell_around(&Vec::from_iter(patch.iter().map(point)), level.scale));
        }
    }
    cells
}

/// `None` unless the patch fills most of a shape that is roughly square.
fn cell_around(patch: &[Point], scale: f32) -> Option<Mesh> {
    let furthest = |distance: &dyn Fn(Point) -> f32| best(patch.iter().copied(), |&point| distance(point));
    let middle = Point::mean(patch.iter().copied());
    let first = furthest(&|point| (point - middle).length())?;
    let third = furthest(&|point| (point - first).length())?;
    let second = furthest(&|point| (point - first).cross(third - first))?;
    let fourth = furthest(&|point| (third - first).cross(point - first))?;

    let corners = [first, second, third, fourth];
    let sides = [0, 1, 2, 3].map(|side| (corners[(side + 1) % 4] - corners[side]).length());
    let is_even = sides.iter().all(|side| sides.iter().all(|other| *side < other * MOST_OBLONG));
    let area = (third - first).cross(fourth - second) / 2.0;
    if !is_even || !(0.4..1.5).contains(&(patch.len() as f32 / area)) {
        return None;
    }
    // Any taper is more likely a flaw of the patch than perspective, and would grow with each row.
    let (centre, reach) = (Point::mean(corners), 0.5 + RIM / area.sqrt());
    let (one, other) = ((first - third) * reach, (second - fourth) * reach);
    Mesh::between([centre + one, centre + other, centre - one, centre - other].map(|corner| corner * scale), 1)
}
