//! Cutting out the cells, and turning each into the network's input.
//!
//! The input says how much ink there is at each place, whatever the colours of the ink and of the paper. So a dark
//! theme or a tinted cell looks like print on white. training/canvas.py has the same constants.

use std::array::from_fn;
use std::ops::Range;

use super::mesh::Mesh;
use super::numbers::{dot, mean, median, norm, quantile};
use super::pyramid::{BLACK_LEVEL, Colour, Pyramid};

/// The pixels on a side of the input.
pub const SIDE: usize = 40;
/// The share of a cell that the input shows beyond each of its sides.
const MARGIN: f32 = 0.125;
/// The rows and columns of the input that are clear of the lines.
const MIDDLE: Range<usize> = 9..31;
/// The ink of a cell is the mean of so many pixels.
const INKIEST: usize = 16;
/// Ink that is fainter than this share of the usual stays faint, so that an erased digit does not come back.
const FAINTEST_SCALE: f32 = 0.6;
/// What differs less from the paper is noise. A grid that has nothing else is measured against black ink.
const LEAST_CONTRAST: f32 = 20.0;
const BLACK_INK: Colour = [-0.7; 3];

pub struct Cutout {
    pub paper: Colour,
    /// How the strongest marks differ from the paper.
    pub ink: Colour,
    /// The same for every pixel.
    marks: Vec<Colour>,
}

impl Cutout {
    fn new(picture: &Pyramid, mesh: &Mesh, cell: (usize, usize)) -> Self {
        let span = 1.0 + 2.0 * MARGIN;
        let level = picture.level_for(mesh.pitch() * span, SIDE as f32);
        let share = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32 * span - MARGIN;
        let colour = |pixel: usize| level.colour_at(mesh.within(cell, share(pixel / SIDE), share(pixel % SIDE)));
        let colours = Vec::from_iter((0..SIDE * SIDE).map(colour));

        let middle = || MIDDLE.flat_map(|row| MIDDLE.map(move |column| row * SIDE + column));
        let paper: Colour = from_fn(|channel| median(middle().map(|pixel| colours[pixel][channel])));
        let marks: Vec<Colour> =
            colours.iter().map(|colour| from_fn(|channel| colour[channel] - paper[channel])).collect();
        let mut strongest = Vec::from_iter(middle().map(|pixel| marks[pixel]));
        strongest.select_nth_unstable_by(INKIEST, |&a, &b| dot(b, b).total_cmp(&dot(a, a)));
        let ink = from_fn(|channel| mean(strongest[..INKIEST].iter().map(|mark| mark[channel])));
        Self { paper, ink, marks }
    }

    pub fn ink_colour(&self) -> Colour {
        from_fn(|channel| self.paper[channel] + self.ink[channel])
    }
}

/// The cells of one grid, in reading order.
pub struct Cutouts {
    pub cells: Vec<Cutout>,
    /// For each cell, the ink that a typical clue would have there.
    usual_inks: Vec<Colour>,
}

impl Cutouts {
    pub fn new(picture: &Pyramid, mesh: &Mesh) -> Self {
        let cells = Vec::from_iter(mesh.cells().map(|cell| Cutout::new(picture, mesh, cell)));
        // A puzzle has clues in a fifth of its cells at least.
        let [low, high] = [0.82, 0.95].map(|share| quantile(cells.iter().map(|cell| norm(cell.ink)), share));
        let clues = || cells.iter().filter(|cell| (low..=high).contains(&norm(cell.ink)));
        // On paper, ink stands out in proportion to the light. In a dark theme it is the brightest thing, whatever the tint.
        let ink_brightness = median(clues().map(|cell| mean(cell.ink_colour())));
        let light = |cell: &Cutout| mean(cell.paper).max(ink_brightness) + BLACK_LEVEL;
        let for_each_unit: Colour = from_fn(|channel| median(clues().map(|cell| cell.ink[channel] / light(cell))));
        let has_ink = median(clues().map(|cell| norm(cell.ink))) >= LEAST_CONTRAST;
        let for_each_unit = if has_ink { for_each_unit } else { BLACK_INK };
        let usual_inks = cells.iter().map(|cell| for_each_unit.map(|channel| channel * light(cell))).collect();
        Self { cells, usual_inks }
    }

    /// The network's input: 0 for paper, and about 1 for ink.
    pub fn input(&self, index: usize) -> Vec<f32> {
        let (cell, usual) = (&self.cells[index], self.usual_inks[index]);
        // An empty cell has no ink of its own to go by.
        let hue: Colour = from_fn(|channel| cell.ink[channel] + 0.3 * usual[channel]);
        let scale = norm(cell.ink).max(FAINTEST_SCALE * norm(usual)) * norm(hue).max(1.0);
        cell.marks.iter().map(|&mark| (dot(mark, hue) / scale).clamp(-2.0, 2.0)).collect()
    }
}
