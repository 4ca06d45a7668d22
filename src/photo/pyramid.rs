//! A picture at several resolutions, so that a cell of any size can be looked at with about as many pixels.

use super::point::Point;

/// A larger picture is scaled down to this many pixels before anything else is done.
const MOST_PIXELS: usize = 4_200_000;
/// No grid can be made out in a smaller level.
const SHORTEST_SIDE: usize = 60;
/// Added to a brightness before its logarithm is taken, so that the noise in black does not count as contrast.
pub const BLACK_LEVEL: f32 = 30.0;

pub type Colour = [f32; 3];

pub struct Level {
    pub width: usize,
    pub height: usize,
    /// The picture's pixels to one of these.
    pub scale: f32,
    colours: Vec<[u8; 3]>,
    /// The logarithm of the brightness, in which a line stands out as much in shadow as in light.
    pub tones: Vec<f32>,
}

/// Each level is half as wide and high as the one before.
pub struct Pyramid {
    pub levels: Vec<Level>,
    /// The corner opposite the origin.
    pub extent: Point,
}

impl Pyramid {
    pub fn new(width: usize, height: usize, colours: &[[u8; 3]]) -> Self {
        let factor = (1..).find(|factor| colours.len() <= MOST_PIXELS * factor * factor).unwrap_or(1);
        let first = Level::reduced(width, height, colours, factor, 1.0);
        let halved = |level: &Level| {
            let is_large = level.width.min(level.height) >= 2 * SHORTEST_SIDE;
            is_large.then(|| Level::reduced(level.width, level.height, &level.colours, 2, level.scale))
        };
        let levels = std::iter::successors(Some(first), halved).collect();
        Self { levels, extent: Point { x: width as f32, y: height as f32 } }
    }

    /// The coarsest level in which a length of the picture still has so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length / level.scale >= pixels).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..self.extent.x).contains(&point.x) && (0.0..self.extent.y).contains(&point.y)
    }
}

impl Level {
    /// Each pixel is the mean of a square of `factor` by `factor`.
    fn reduced(full_width: usize, full_height: usize, full: &[[u8; 3]], factor: usize, full_scale: f32) -> Self {
        let (width, height) = (full_width.div_ceil(factor), full_height.div_ceil(factor));
        let mut colours = Vec::with_capacity(width * height);
        for band in full.chunks(full_width * factor) {
            let mut columns = vec![[0_u32; 3]; full_width];
            for row in band.chunks(full_width) {
                let channels = columns.as_flattened_mut().iter_mut().zip(row.as_flattened());
                channels.for_each(|(sum, &channel)| *sum += u32::from(channel));
            }
            let rows = band.len() / full_width;
            colours.extend(columns.chunks(factor).map(|run| {
                let sums = run.iter().fold([0; 3], |sums, column| [0, 1, 2].map(|at| sums[at] + column[at]));
                let share = 1.0 / (rows * run.len()) as f32;
                sums.map(|sum| (sum as f32 * share + 0.5) as u8)
            }));
        }

        let tone_of_sum = Vec::from_iter((0..=4 * 255_u16).map(|sum| (f32::from(sum) / 4.0 + BLACK_LEVEL).ln()));
        let tone =
            |&[red, green, blue]: &[u8; 3]| tone_of_sum[usize::from(red) + 2 * usize::from(green) + usize::from(blue)];
        let tones = colours.iter().map(tone).collect();
        Self { width, height, scale: full_scale * factor as f32, colours, tones }
    }

    /// The four pixels around a point of the picture, each with its weight. The border goes on for ever.
    #[inline]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let axis = |place: f32, length: usize| {
            let place = (place / self.scale - 0.5).clamp(0.0, (length - 1) as f32);
            let before = place as u32 as usize;
            (before, (before + 1).min(length - 1), place - before as f32)
        };
        let (left, right, across) = axis(point.x, self.width);
        let (top, bottom, down) = axis(point.y, self.height);
        [
            (top * self.width + left, (1.0 - down) * (1.0 - across)),
            (top * self.width + right, (1.0 - down) * across),
            (bottom * self.width + left, down * (1.0 - across)),
            (bottom * self.width + right, down * across),
        ]
    }

    #[inline]
    pub fn tone_at(&self, point: Point) -> f32 {
        let mut tone = 0.0;
        for (pixel, weight) in self.around(point) {
            tone += self.tones[pixel] * weight;
        }
        tone
    }

    pub fn colour_at(&self, point: Point) -> Colour {
        let mut colour = [0.0; 3];
        for (pixel, weight) in self.around(point) {
            for (sum, channel) in colour.iter_mut().zip(self.colours[pixel]) {
                *sum += f32::from(channel) * weight;
            }
        }
        colour
    }
}
