//! The points at which a grid's lines cross. They need not lie on straight lines, so a mesh follows a curved page.

use std::ops::Range;

use super::numbers::{best, median};
use super::point::Point;

/// A list of points for each line that runs across. The corners of each cell are in clockwise order, so nothing is mirrored.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub lines: Vec<Vec<Point>>,
}

impl Mesh {
    fn from_fn(rows: usize, columns: usize, point: impl Fn(usize, usize) -> Point) -> Self {
        Self { lines: (0..=rows).map(|row| (0..=columns).map(|column| point(row, column)).collect()).collect() }
    }

    /// A flat grid in perspective. `None` unless the corners go clockwise around a convex shape.
    pub fn between(corners: [Point; 4], size: usize) -> Option<Self> {
        // In a projection, each corner weighs as much as the triangle of the other three.
        let triangle = |skipped: usize| {
            let [a, b, c] = [1, 2, 3].map(|step| corners[(skipped + step) % 4]);
            (b - a).cross(c - b)
        };
        let depths = [0, 1, 2, 3].map(triangle);
        let point = |row: usize, column: usize| {
            let (down, across) = (row as f32 / size as f32, column as f32 / size as f32);
            let shares = [(1.0 - down) * (1.0 - across), (1.0 - down) * across, down * across, down * (1.0 - across)];
            let weights = [0, 1, 2, 3].map(|corner| shares[corner] * depths[corner]);
            let sum = (0..4).fold(Point::default(), |sum, corner| sum + corners[corner] * weights[corner]);
            sum * (1.0 / weights.iter().sum::<f32>())
        };
        depths.iter().all(|depth| (1.0..f32::MAX).contains(depth)).then(|| Self::from_fn(size, size, point))
    }

    pub fn rows(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.lines[0].len() - 1
    }

    /// The row and the column of each cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns();
        (0..self.rows() * columns).map(move |index| (index / columns, index % columns))
    }

    /// Clockwise from the first.
    pub fn corners(&self) -> [Point; 4] {
        let (rows, columns) = (self.rows(), self.columns());
        [(0, 0), (0, columns), (rows, columns), (rows, 0)].map(|(row, column)| self.lines[row][column])
    }

    pub fn centre(&self) -> Point {
        Point::mean(self.corners())
    }

    /// The side of a square as large as the usual cell.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0 / (self.rows() * self.columns()) as f32).sqrt()
    }

    /// The length of its side, if it is square.
    pub fn side(&self) -> f32 {
        self.pitch() * self.rows() as f32
    }

    /// Whether the other has its centre in this one.
    pub fn covers(&self, other: &Self) -> bool {
        let (corners, centre) = (self.corners(), other.centre());
        (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(centre - corners[side]) > 0.0)
    }

    pub fn has_cells_like(&self, other: &Self) -> bool {
        (0.7..1.4).contains(&(self.pitch() / other.pitch()))
    }

    /// A place in a cell or near it, by the shares of its height and width.
    pub fn within(&self, (row, column): (usize, usize), down: f32, across: f32) -> Point {
        let on_line = |line: &[Point]| line[column].towards(line[column + 1], across);
        on_line(&self.lines[row]).towards(on_line(&self.lines[row + 1]), down)
    }

    /// The step of one cell down at a point.
    pub fn down_at(&self, row: usize, column: usize) -> Point {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows()));
        (self.lines[below][column] - self.lines[above][column]) * (1.0 / (below - above) as f32)
    }

    /// The same points, with the side that was on the right as the top.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.columns(), self.rows(), |row, column| self.lines[column][self.columns() - row])
    }

    /// This mesh, and then each of its three turns.
    pub fn turns(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |mesh| Some(mesh.turned())).take(4)
    }

    /// The turn whose rows run most nearly from left to right.
    pub fn upright(&self) -> Self {
        let rightness =
            |mesh: &Self| (mesh.corners()[1] - mesh.corners()[0]).x + (mesh.corners()[3] - mesh.corners()[0]).y;
        best(self.turns(), rightness).unwrap_or_else(|| self.clone())
    }

    /// Puts each point where most of its neighbours would have it, which brings back one that has followed a wrong line.
    pub fn smoothed(&self) -> Self {
        let near = |place: usize, last: usize| {
            (place.saturating_sub(3)..=(place + 3).min(last)).filter(move |&other| other != place)
        };
        Self::from_fn(self.rows(), self.columns(), |row, column| {
            // Any three corners of a rectangle give the fourth.
            let guesses = near(row, self.rows()).flat_map(|other_row| {
                let (own, other) = (&self.lines[row], &self.lines[other_row]);
                near(column, self.columns()).map(move |beside| own[beside] + other[column] - other[beside])
            });
            Point { x: median(guesses.clone().map(|guess| guess.x)), y: median(guesses.map(|guess| guess.y)) }
        })
    }

    /// Puts the border where the inner lines would have it. A grid may have none, and text beside it may pass for one.
    pub fn with_border_by_rule(&self) -> Self {
        let with_top = |mut mesh: Self| {
            let span = (mesh.rows() - 2) / 2;
            for column in 0..=mesh.columns() {
                let at = |row: usize| mesh.lines[row][column];
                // Under perspective each row is higher than the one before by about this much.
                let gain = (at(1) + at(1 + 2 * span) - at(1 + span) * 2.0) * (1.0 / (span * span) as f32);
                mesh.lines[0][column] = at(1) + (at(1) - at(3)) * 0.5 + gain * 1.5;
            }
            mesh.turned()
        };
        (0..4).fold(self.clone(), |mesh, _| with_top(mesh))
    }

    pub fn only_rows(&self, rows: Range<usize>) -> Self {
        Self { lines: self.lines[rows.start..=rows.end].to_vec() }
    }
}
