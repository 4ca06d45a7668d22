//! Growing one cell into its whole grid, a row at a time, on the side where the lines go on most clearly.

use super::lines::{FAR, NEAR, Tracer};
use super::mesh::Mesh;
use super::numbers::{best, mean, median};
use super::point::Point;
use super::seeds::MOST_OBLONG;

/// A mesh with this many rows and columns is larger than any puzzle that is read.
pub const MOST_ROWS: usize = 12;
/// A row needs this much support, and this share of what the rows before it had.
const LEAST_SUPPORT: f32 = 0.15;
const LEAST_SHARE: f32 = 0.4;

/// The mesh with a further row below, and the support for that row.
fn extended(tracer: Tracer, mesh: &Mesh) -> (Mesh, f32) {
    let (last, columns) = (mesh.rows(), mesh.columns());
    let depth = last.min(2);
    let step = |column: usize| (mesh.lines[last][column] - mesh.lines[last - depth][column]) * (1.0 / depth as f32);
    let next = |column: usize| {
        let spread = column.min(columns - column).min(2);
        mesh.lines[last][column] + Point::mean((column - spread..=column + spread).map(step))
    };
    let mut larger = mesh.clone();
    larger.lines.push((0..=columns).map(next).collect());
    tracer.snap(&mut larger, last + 1, FAR);
    let support = tracer.support(&larger, last);
    (larger, support)
}

/// The best way to add a row to a mesh that has fewer than `most` in that direction.
fn best_extension(tracer: Tracer, mesh: &Mesh, most: usize) -> Option<(Mesh, f32)> {
    let extensions = mesh.turns().filter(|turn| turn.rows() < most).map(|turn| extended(tracer, &turn));
    // A broad row says more than a narrow one, and a mesh that stays square predicts its next row better.
    let (mut larger, support) = best(extensions, |(larger, support)| support - 0.03 * larger.rows() as f32)?;
    let first = larger.rows().saturating_sub(2);
    let guide = if larger.rows().min(larger.columns()) > 2 { larger.smoothed() } else { larger.clone() };
    let end = tracer.settle(guide.only_rows(first..larger.rows()), NEAR);
    larger.lines.splice(first.., end.lines);
    Some((larger, support))
}

/// Grows until the lines end.
pub fn grown(tracer: Tracer, seed: Mesh) -> Mesh {
    let mut mesh = tracer.settle(tracer.settle(seed, FAR), NEAR);
    let mut supports = Vec::new();
    while is_regular(&mesh)
        && let Some((larger, support)) = best_extension(tracer, &mesh, MOST_ROWS)
        && support >= LEAST_SUPPORT.max(LEAST_SHARE * median(supports.iter().copied()))
    {
        mesh = larger;
        supports.push(support);
    }
    mesh
}

/// Whether every cell could be a square that is seen at a slant.
pub fn is_regular(mesh: &Mesh) -> bool {
    mesh.cells().all(|(row, column)| {
        let corner = mesh.lines[row][column];
        let (across, down) = (mesh.lines[row][column + 1] - corner, mesh.lines[row + 1][column] - corner);
        across.cross(down) * 1.2 * MOST_OBLONG > across.length().max(down.length()).powi(2)
    })
}

/// The mesh with exactly this many rows and columns. Faint rows are added, and those that belong least are dropped.
pub fn squared(tracer: Tracer, mut mesh: Mesh, size: usize) -> Mesh {
    while let Some((larger, _)) = best_extension(tracer, &mesh, size) {
        mesh = larger;
    }
    for _ in 0..2 {
        let supports = Vec::from_iter((0..mesh.rows()).map(|row| tracer.support(&mesh, row)));
        let first = best(0..=mesh.rows() - size, |&first| mean(supports[first..first + size].iter().copied()));
        let first = first.unwrap_or(0);
        mesh = mesh.only_rows(first..first + size).turned();
    }
    mesh
}
