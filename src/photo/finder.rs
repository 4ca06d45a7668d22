//! The square grids in a picture.

use super::growth::{MOST_ROWS, grown, is_regular, squared};
use super::lines::{FAR, NEAR, Tracer};
use super::mesh::Mesh;
use super::numbers::{mean, median, quantile};
use super::pyramid::Pyramid;
use super::seeds::seeds;

pub const SMALLEST: usize = 4;
pub const CLASSIC: usize = 9;
/// All growing together ends after this many rows, which bounds the time for a picture of tiles or cloth.
const MOST_WORK: usize = 1500;
/// An area is left alone when it has been grown over so many times, or has given a clear classic grid so many times.
const TRIES: usize = 6;
const SUCCESSES: usize = 2;
const BOXES_TO_TRY: usize = 8;
/// No digit can be read in a cell of fewer pixels.
const LEAST_PITCH: f32 = 11.0;

/// A grid is clear if most sides of its cells have this much evidence, and its weakest row this share of the usual support.
const CLEAR_LINE: f32 = 0.5;
const CLEAR_SHARE: f32 = 0.7;
/// Lines of text can make a mesh too, but give no row this much support.
const CLEAR_ROW: f32 = 0.75;
/// A mesh with less support than this, or with a row that has less than this share of the usual, is no grid at all.
const LEAST_SUPPORT: f32 = 0.3;
const LEAST_SHARE: f32 = 0.2;

#[derive(Default)]
pub struct Findings {
    /// The largest first.
    pub grids: Vec<Fit>,
    /// Parts of grids that are too large to be read.
    pub larger_grids: Vec<Mesh>,
    pub has_part_of_grid: bool,
}

pub struct Fit {
    pub mesh: Mesh,
    /// Its lines leave no doubt that it is a grid. Otherwise only its digits can show that.
    pub is_clear: bool,
    /// The mean for its rows and columns.
    support: f32,
}

pub fn find_grids(picture: &Pyramid) -> Findings {
    let mut seeds = Vec::from_iter(seeds(picture));
    let mut findings = grow_all(picture, &seeds);
    // Some apps have only dashes between their cells and no border, so that nothing is closed in but the middle box.
    if !findings.grids.iter().any(|fit| fit.is_clear) && findings.larger_grids.is_empty() {
        seeds.sort_by(|a, b| b.pitch().total_cmp(&a.pitch()));
        let boxes = seeds.iter().take(BOXES_TO_TRY);
        findings.grids.extend(boxes.filter_map(|seed| fit(picture, around_box(picture, seed)?)));
    }
    Findings { grids: best_in_each_place(findings.grids), ..findings }
}

fn grow_all(picture: &Pyramid, seeds: &[Mesh]) -> Findings {
    let (mut findings, mut work) = (Findings::default(), 0);
    // All meshes so far, and those among them that have grown into a clear classic grid and no further.
    let (mut tried, mut perfect) = (Vec::<Mesh>::new(), Vec::<Mesh>::new());
    for seed in seeds {
        let is_at_seed = |mesh: &&Mesh| mesh.covers(seed) && mesh.has_cells_like(seed);
        let is_done =
            tried.iter().filter(is_at_seed).count() >= TRIES || perfect.iter().filter(is_at_seed).count() >= SUCCESSES;
        let is_too_small = perfect.iter().any(|grid| seed.pitch() < grid.pitch() / 2.0);
        if is_done || is_too_small || work > MOST_WORK {
            continue;
        }
        let mesh = grown(Tracer::new(picture, seed), seed.clone());
        let (shorter, longer) = shape(&mesh);
        work += shorter + longer - 1;
        if is_regular(&mesh) {
            let fits = Vec::from_iter(squares_of(picture, &mesh).into_iter().filter_map(|square| fit(picture, square)));
            if (shorter, longer) == (CLASSIC, CLASSIC) && fits.iter().any(|fit| fit.is_clear) {
                perfect.push(mesh.clone());
            } else if shorter > SMALLEST && Tracer::new(picture, &mesh).support(&mesh, mesh.rows() / 2) > CLEAR_ROW {
                findings.larger_grids.extend((shorter == MOST_ROWS).then(|| mesh.clone()));
                findings.has_part_of_grid |= shorter < CLASSIC && (7..=CLASSIC).contains(&longer);
            }
            findings.grids.extend(fits);
        }
        tried.push(mesh);
    }
    findings
}

/// The lesser and the greater of its rows and columns.
fn shape(mesh: &Mesh) -> (usize, usize) {
    (mesh.rows().min(mesh.columns()), mesh.rows().max(mesh.columns()))
}

/// Of rivals, the one with most cells stays, and of those the one with the clearest lines. The largest comes first.
fn best_in_each_place(mut fits: Vec<Fit>) -> Vec<Fit> {
    let rank = |fit: &Fit| (fit.mesh.rows(), fit.is_clear);
    fits.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.support.total_cmp(&a.support)));
    let mut kept: Vec<Fit> = Vec::new();
    for fit in fits {
        if !kept.iter().any(|better| (better.is_clear || !fit.is_clear) && are_rivals(&better.mesh, &fit.mesh)) {
            kept.push(fit);
        }
    }
    kept.sort_by(|a, b| b.mesh.side().total_cmp(&a.mesh.side()));
    kept
}

fn are_rivals(better: &Mesh, other: &Mesh) -> bool {
    // Every second or third line of a grid makes a coarser one.
    let is_coarser = other.rows() < better.rows() && other.pitch() > better.pitch();
    (better.covers(other) || other.covers(better)) && (better.has_cells_like(other) || is_coarser)
}

/// The classic grid whose middle box is this seed.
fn around_box(picture: &Pyramid, seed: &Mesh) -> Option<Mesh> {
    let middle = Mesh::between(seed.corners(), 3)?;
    let middle = Tracer::new(picture, &middle).settle(middle, FAR);
    Mesh::between(middle.corners().map(|corner| middle.centre().towards(corner, 3.0)), CLASSIC)
}

/// The grids that a mesh may be, or be part of.
fn squares_of(picture: &Pyramid, mesh: &Mesh) -> Vec<Mesh> {
    let (shorter, longer) = shape(mesh);
    let tracer = Tracer::new(picture, mesh);
    let mut squares = Vec::new();
    if (6..MOST_ROWS).contains(&shorter) && longer >= 8 {
        squares.push(squared(tracer, mesh.clone(), CLASSIC));
    }
    if (SMALLEST..CLASSIC).contains(&shorter) && longer <= shorter + 1 {
        squares.push(squared(tracer, mesh.clone(), shorter));
    }
    // Where the thin lines are too faint to close in a cell, what has grown may be the boxes.
    if (shorter, longer) == (3, 3) {
        squares.extend(Mesh::between(mesh.corners(), CLASSIC));
    }
    squares
}

/// Moves a mesh that is roughly in place onto the lines.
fn on_its_lines(picture: &Pyramid, mesh: Mesh) -> Mesh {
    let tracer = Tracer::new(picture, &mesh);
    [FAR, FAR, NEAR + 1]
        .into_iter()
        .fold(mesh, |mesh, reach| tracer.settle(mesh.smoothed().with_border_by_rule(), reach))
}

/// The grid between corners that a user has placed. Unless its lines show another size it is a classic one.
#[cfg(feature = "api")]
pub fn grid_between(picture: &Pyramid, corners: [super::point::Point; 4]) -> Option<Mesh> {
    let fits = (SMALLEST..=CLASSIC).filter_map(|size| fit(picture, Mesh::between(corners, size)?));
    let clearest =
        super::numbers::best(fits.filter(|fit| fit.is_clear), |fit| fit.support + 0.05 * fit.mesh.rows() as f32);
    let classic = Mesh::between(corners, CLASSIC).filter(|mesh| picture.contains(mesh.centre()))?;
    Some(clearest.map_or_else(|| Tracer::new(picture, &classic).settle(classic, NEAR).upright(), |fit| fit.mesh))
}

/// `None` if it cannot be a grid, or if some digit would be outside the picture.
fn fit(picture: &Pyramid, rough: Mesh) -> Option<Fit> {
    let mesh = on_its_lines(picture, rough);
    let tracer = Tracer::new(picture, &mesh);
    let rows_of = |turn: Mesh| (0..turn.rows()).map(move |row| tracer.lines_through(&turn, row));
    let rows = Vec::from_iter(mesh.turns().take(2).flat_map(rows_of));
    let supports = rows.iter().map(|lines| mean(lines.iter().copied()));
    let (usual, weakest) = (median(supports.clone()), quantile(supports.clone(), 0.0));
    let is_clear = median(rows.concat()) >= CLEAR_LINE && weakest >= CLEAR_SHARE * usual;
    let is_possible = usual >= LEAST_SUPPORT && weakest >= LEAST_SHARE * usual;
    let is_in_view = |cell| {
        let reach = [(0.3, 0.3), (0.3, 0.7), (0.7, 0.3), (0.7, 0.7)];
        reach.into_iter().all(|(down, across)| picture.contains(mesh.within(cell, down, across)))
    };
    // A few digits make a small puzzle too easily to vouch for it.
    let is_grid = (is_clear || mesh.rows() == CLASSIC && is_possible) && is_regular(&mesh);
    let is_legible = mesh.pitch() >= LEAST_PITCH && mesh.cells().all(is_in_view);
    (is_grid && is_legible).then(|| Fit { mesh: mesh.upright(), is_clear, support: mean(supports) })
}
