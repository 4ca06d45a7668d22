//! Pictures for the tests: a page is painted, and then photographed badly.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use ninefold::Random;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Stroke, Transform};

pub type Colour = [u8; 3];
pub type Place = [f32; 2];

pub const BLACK: Colour = [20, 20, 25];
pub const WHITE: Colour = [255, 255, 255];
const CELL: f32 = 40.0;

/// The network has never seen this font.
const FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");

/// The points of a hand's strokes for each digit, as two figures for across and down. `|` lifts the pen.
const HAND: [&str; 9] = [
    "23 50 59",
    "22 31 50 71 73 56 29 88",
    "21 40 61 62 44 65 77 68 49 28",
    "40 16 86|63 69",
    "80 30 24 54 76 68 49 28",
    "60 32 25 27 49 68 76 55 26",
    "10 80 49|25 75",
    "71 50 31 33 66 68 49 28 36 72 71",
    "71 50 21 23 44 72 71 69",
];

/// All places are in cells from its top left corner.
#[derive(Clone)]
pub struct Page(pub RgbImage);

impl Page {
    pub fn new([width, height]: Place, paper: Colour) -> Self {
        Self(RgbImage::from_pixel((width * CELL) as u32, (height * CELL) as u32, Rgb(paper)))
    }

    fn fill(&mut self, path: Path, colour: Colour) {
        let bounds = path.bounds();
        let [left, top] = [bounds.left(), bounds.top()].map(|edge| (edge * CELL) as u32);
        let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * CELL) as u32 + 2);
        let mut mask = Mask::new(width, height).unwrap();
        mask.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_row(CELL, 0.0, 0.0, CELL, -(left as f32), -(top as f32)),
        );
        for (index, &cover) in (0..).zip(mask.data()) {
            if let Some(Rgb(pixel)) = self.0.get_pixel_mut_checked(left + index % width, top + index / width) {
                let share = f32::from(cover) / 255.0;
                *pixel =
                    [0, 1, 2].map(|at| (f32::from(pixel[at]) * (1.0 - share) + f32::from(colour[at]) * share) as u8);
            }
        }
    }

    pub fn tint(&mut self, [x, y]: Place, colour: Colour) {
        self.fill(PathBuilder::from_rect(Rect::from_xywh(x, y, 1.0, 1.0).unwrap()), colour);
    }

    pub fn line(&mut self, points: &[Place], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        let stroke = Stroke { width, line_join: tiny_skia::LineJoin::Round, ..Stroke::default() };
        self.fill(path.finish().unwrap().stroke(&stroke, CELL).unwrap(), colour);
    }

    /// The lines of a grid, thick between cells for which `region` differs.
    pub fn rule(&mut self, [x, y]: Place, size: usize, region: impl Fn(usize, usize) -> usize, colour: Colour) {
        for (line, along) in (0..=size).flat_map(|line| (0..size).map(move |along| (line, along))) {
            let width = |is_thick: bool| if is_thick { 0.08 } else { 0.02 };
            let is_border = line % size == 0;
            let (at, from, to) = (line as f32, along as f32, along as f32 + 1.0);
            let across = width(is_border || region(line - 1, along) != region(line, along));
            let down = width(is_border || region(along, line - 1) != region(along, line));
            self.line(&[[x + from, y + at], [x + to, y + at]], across, colour);
            self.line(&[[x + at, y + from], [x + at, y + to]], down, colour);
        }
    }

    pub fn print(&mut self, symbol: char, [x, y]: Place, height: f32, colour: Colour) {
        let face = ttf_parser::Face::parse(FONT, 0).unwrap();
        let mut outline = Outline(PathBuilder::new());
        let bounds = face.outline_glyph(face.glyph_index(symbol).unwrap(), &mut outline).unwrap();
        let scale = height / f32::from(face.capital_height().unwrap());
        let left = x - scale * f32::from(bounds.x_min + bounds.x_max) / 2.0;
        let placed = Transform::from_row(scale, 0.0, 0.0, -scale, left, y + height / 2.0);
        self.fill(outline.0.finish().unwrap().transform(placed).unwrap(), colour);
    }

    pub fn write(&mut self, digit: char, [x, y]: Place, height: f32, colour: Colour) {
        for stroke in HAND[digit as usize - '1' as usize].split('|') {
            let place = |figures: &str| {
                let [across, down] = [0, 1].map(|at| f32::from(figures.as_bytes()[at] - b'0') / 9.0 - 0.5);
                [x + height * (0.8 * across - 0.15 * down), y + height * down]
            };
            self.line(&Vec::from_iter(stroke.split(' ').map(place)), 0.04, colour);
        }
    }

    /// A classic grid with its clues.
    pub fn with_puzzle(mut self, corner: Place, clues: &str, ink: Colour) -> Self {
        self.rule(corner, 9, |row, column| row / 3 * 3 + column / 3, ink);
        digits_at(corner, clues).for_each(|(digit, place)| self.print(digit, place, 0.55, ink));
        self
    }

    /// The page at a slant, curved, turned by so many degrees, half in shadow, blurred and grainy.
    pub fn photographed(&self, degrees: f32) -> RgbImage {
        let (width, height) = (self.0.width() as f32, self.0.height() as f32);
        let side = width.max(height) * 1.25;
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let mut random = Random::new(1);
        let sharp = RgbImage::from_fn(side as u32, side as u32, |x, y| {
            let (x, y) = (x as f32 / side - 0.5, y as f32 / side - 0.5);
            let (across, down) = (cosine * x + sine * y, cosine * y - sine * x);
            let depth = 1.0 - 0.25 * down + 0.1 * across;
            let (across, down) = (across / depth, down / depth + 0.012 * (7.0 * across).sin());
            let Rgb(colour) =
                imageops::interpolate_bilinear(&self.0, across * side + width / 2.0, down * side + height / 2.0)
                    .unwrap_or(Rgb([90, 60, 40]));
            let light = 0.72 + 0.2 * (30.0 * (x + 0.4 * y - 0.1)).tanh();
            Rgb(colour.map(|channel| (f32::from(channel) * light) as u8 + random.below(12) as u8))
        });
        imageops::filter3x3(&sharp, &[1.0, 2.0, 1.0, 2.0, 8.0, 2.0, 1.0, 2.0, 1.0].map(|weight| weight / 20.0))
    }
}

/// Each digit of a square grid, with the middle of its cell.
pub fn digits_at([x, y]: Place, digits: &str) -> impl Iterator<Item = (char, Place)> {
    let size = digits.len().isqrt();
    let filled = digits.char_indices().filter(|&(_, digit)| digit != '.');
    filled.map(move |(index, digit)| (digit, [x + (index % size) as f32 + 0.5, y + (index / size) as f32 + 0.5]))
}

pub fn saved(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
