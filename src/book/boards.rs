//! Drawing a grid so that all its text is large enough.

use super::style::Style;
use crate::model::{Grid, Layout, Puzzle};
use crate::render::{Colour, Picture, Point, Scene, Shape};

/// The sizes of a cage's sum to try, in cells. A larger one would touch the digit.
const SUM_SIZES: [f32; 3] = [0.25, 0.28, 0.31];
/// Cages and lines cannot be made out in a smaller cell.
const LEAST_CELL_WITH_CONSTRAINTS: f32 = 19.0;

/// A drawing with one unit to a cell, and the points that a cell is to have.
pub struct Board {
    pub scene: Scene,
    pub scale: f32,
    pub is_legible: bool,
}

impl Board {
    /// As large as fits into `room`, up to a cell of `largest` points.
    pub fn fitted(style: &Style, picture: &Picture, layout: &Layout, room: Point, largest: f32) -> Self {
        let least_cell = if layout.constraints().is_empty() { 0.0 } else { LEAST_CELL_WITH_CONSTRAINTS };
        let with_sums = |size: f32| {
            let scene = picture.clone().sum_size(size).board();
            let needed = labels_of(&scene).map(|size| style.least_size() / size).fold(least_cell, f32::max);
            let scale = (room[0] / scene.size[0]).min(room[1] / scene.size[1]).min(largest.max(needed * 1.001));
            Self { scene, scale, is_legible: scale >= needed }
        };
        let mut board = with_sums(SUM_SIZES[0]);
        for size in SUM_SIZES.into_iter().skip(1).filter(|_| !layout.constraints().is_empty()) {
            if !board.is_legible {
                board = with_sums(size);
            }
        }
        board.scene.shapes.iter_mut().for_each(|shape| restyle(style, shape));
        board
    }

    pub fn size(&self) -> Point {
        self.scene.size.map(|side| side * self.scale)
    }
}

/// The size of each.
fn labels_of(scene: &Scene) -> impl Iterator<Item = f32> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Text(label) = shape { Some(label.size) } else { None })
}

fn restyle(style: &Style, shape: &mut Shape) {
    let Shape::Text(label) = shape else { return };
    if style.is_large_print && label.colour != Colour::WHITE {
        label.colour = Colour::BLACK;
    }
    // A few kinds of cage have a word beside their number.
    if label.text.contains(' ') && label.text.contains(char::is_lowercase) {
        label.text = style.say(&label.text);
    }
}

/// The same digits in another layout of the same cells.
pub fn moved_to(layout: &Layout, grid: &Grid) -> Grid {
    Grid::from_digits(layout, grid.digits().to_vec())
}

/// The clues alone, under the rules of the houses.
pub fn without_constraints(puzzle: &Puzzle) -> Puzzle {
    Puzzle::new(moved_to(&puzzle.layout().with_constraints(Vec::new()), puzzle.clues()))
}
