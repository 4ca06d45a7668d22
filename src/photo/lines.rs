//! How well the picture bears out the lines of a mesh, and moving them to where it does.
//!
//! A line is any change of tone that keeps on along a cell's whole side. So it may be dark or light, a gap between tiles,
//! or only the border of a tint. Digits do not reach the corners of their cells, and so make no line.

use super::mesh::Mesh;
use super::numbers::{best, mean, median, peak};
use super::pyramid::{Level, Pyramid};

/// Lines are looked for in steps of one cell divided by this.
const STEPS_IN_A_CELL: f32 = 32.0;
/// Half the width of the thickest line, in steps.
const HALF_WIDTH: usize = 4;
/// The places along a side at which the picture is looked at.
const PROBES: usize = 10;
/// A change of tone this large counts half. Counting larger ones little more keeps faint lines from being drowned out.
const FAINT: f32 = 0.03;

/// What it costs a line to lie a step from where it was expected, and to shift by a step between two cells. Both are squared.
const STRAY_COST: f32 = 0.004;
const BEND_COST: f32 = 0.03;

/// How far a line is looked for, in steps.
pub const NEAR: usize = 3;
pub const FAR: usize = 8;

/// The picture, at a resolution that suits one mesh.
#[derive(Clone, Copy)]
pub struct Tracer<'a> {
    picture: &'a Pyramid,
    level: &'a Level,
}

impl<'a> Tracer<'a> {
    pub fn new(picture: &'a Pyramid, mesh: &Mesh) -> Self {
        Self { picture, level: picture.level_for(mesh.pitch(), 0.75 * STEPS_IN_A_CELL) }
    }

    /// For each probe along the top of a cell, the tones at each step from `reach` above it to `reach` below.
    fn cross_sections(self, mesh: &Mesh, (row, column): (usize, usize), reach: usize) -> [Vec<f32>; PROBES] {
        let step = (mesh.down_at(row, column) + mesh.down_at(row, column + 1)) * (0.5 / STEPS_IN_A_CELL);
        std::array::from_fn(|probe| {
            let share = 0.1 + 0.8 * probe as f32 / (PROBES - 1) as f32;
            let start = mesh.lines[row][column].towards(mesh.lines[row][column + 1], share) - step * reach as f32;
            (0..=2 * reach).map(|steps| self.level.tone_at(start + step * steps as f32)).collect()
        })
    }

    /// The evidence of a line at each step from `reach` above the top of a cell to `reach` below. A clear one has about 1.
    fn evidence(self, mesh: &Mesh, cell: (usize, usize), reach: usize) -> Vec<f32> {
        let sections = self.cross_sections(mesh, cell, reach + HALF_WIDTH + 1);
        let places = 0..sections[0].len() - 2;
        let change = |section: &[f32], place: usize| section[place + 2] - section[place];
        // The edge of a soft shadow changes the tone everywhere.
        let drift = median(places.clone().map(|place| mean(sections.iter().map(|section| change(section, place)))));
        let edge_at = |place: usize| {
            let softened = |section: &Vec<f32>| {
                let change = change(section, place) - drift;
                change / (change.abs() + FAINT)
            };
            let (left, right) = sections.split_at(PROBES / 2);
            let [left, right] = [left, right].map(|half| mean(half.iter().map(softened)));
            if left * right > 0.0 { left.abs().min(right.abs()) } else { 0.0 }
        };
        // The weights fall off as a parabola, so the sum is highest midway between a line's two edges.
        let weight = |place: usize| 1.0 - (place.abs_diff(HALF_WIDTH) as f32 / (HALF_WIDTH + 1) as f32).powi(2);
        let line_in = |edges: &[f32]| edges.iter().enumerate().map(|(place, edge)| edge * weight(place)).sum::<f32>();
        Vec::from_iter(places.map(edge_at)).windows(2 * HALF_WIDTH + 1).map(|edges| line_in(edges) / 3.0).collect()
    }

    /// How much the tone changes across the top of a cell, and over how wide a stretch. Thick lines weigh more.
    pub fn weight(self, mesh: &Mesh, cell: (usize, usize)) -> f32 {
        let sections = self.cross_sections(mesh, cell, HALF_WIDTH + 1);
        let tones = Vec::from_iter((0..sections[0].len()).map(|step| median(sections.iter().map(|tones| tones[step]))));
        let (above, below) = (tones[0], tones[tones.len() - 1]);
        tones.iter().map(|tone| (tone - tone.clamp(above.min(below), above.max(below))).abs()).sum()
    }

    /// The mean evidence that the lines which run down go on through this row.
    pub fn support(self, mesh: &Mesh, row: usize) -> f32 {
        // A thick line is no better a sign than a clear thin one.
        mean(self.lines_through(mesh, row).into_iter().map(|evidence| evidence.min(1.0)))
    }

    /// The same for each of those lines.
    pub fn lines_through(self, mesh: &Mesh, row: usize) -> Vec<f32> {
        // Beyond its border the picture repeats itself, so there every line would seem to go on.
        if !self.picture.contains(mesh.within((row, mesh.columns() / 2), 0.5, 0.5)) {
            return vec![0.0];
        }
        let band = mesh.only_rows(row..row + 1).turned();
        let strongest = |line: usize| self.evidence(&band, (line, 0), NEAR).into_iter().fold(0.0, f32::max);
        (0..=band.rows()).map(strongest).collect()
    }

    /// Moves one line up or down, cell by cell, along the smoothest path through the evidence.
    pub fn snap(self, mesh: &mut Mesh, line: usize, reach: usize) {
        let squared = |a: usize, b: usize| a.abs_diff(b).pow(2) as f32;
        let before = |scores: &[f32], place: usize| {
            let scored =
                scores.iter().enumerate().map(|(from, score)| (from, score - BEND_COST * squared(from, place)));
            best(scored, |&(_, score)| score).unwrap_or_default()
        };
        // For each cell and place, the score of the best path that ends there.
        let mut scores: Vec<Vec<f32>> = Vec::new();
        for column in 0..mesh.columns() {
            let mut own = self.evidence(mesh, (line, column), reach);
            for (place, score) in own.iter_mut().enumerate() {
                *score += scores.last().map_or(0.0, |last| before(last, place).1) - STRAY_COST * squared(place, reach);
            }
            scores.push(own);
        }
        let mut path: Vec<usize> = Vec::new();
        for own in scores.iter().rev() {
            path.insert(0, path.first().map_or_else(|| peak(own), |&next| before(own, next).0));
        }

        for column in 0..=mesh.columns() {
            let beside = &path[column.saturating_sub(1)..(column + 1).min(path.len())];
            let steps = mean(beside.iter().map(|&place| place as f32)) - reach as f32;
            mesh.lines[line][column] =
                mesh.lines[line][column] + mesh.down_at(line, column) * (steps / STEPS_IN_A_CELL);
        }
    }

    /// Snaps every line, in both directions.
    pub fn settle(self, mut mesh: Mesh, reach: usize) -> Mesh {
        for _ in 0..2 {
            for line in 0..=mesh.rows() {
                self.snap(&mut mesh, line, reach);
            }
            mesh = mesh.turned();
        }
        mesh.turned().turned()
    }
}
