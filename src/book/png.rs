//! A picture as pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform};

use super::error::{BookError, Cause};
use super::font::Font;
use crate::render::{Colour, Label, Picture, Shape, Stroke};

/// As in SVG.
const UNITS_IN_AN_INCH: f32 = 96.0;
const INCHES_IN_A_METRE: f32 = 39.3701;
const MOST_PIXELS: f32 = 1e8;

impl Picture<'_> {
    /// The drawing of [`to_svg`](Picture::to_svg) as a PNG file, with so many dots to an inch. A cell is 7/12 of an inch wide.
    pub fn to_png(&self, dpi: u32, font: &Font) -> Result<Vec<u8>, BookError> {
        let (scene, scale) = (self.scene(), dpi as f32 / UNITS_IN_AN_INCH);
        let [width, height] = scene.size.map(|side| (side * scale).ceil());
        let pixmap = (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32)).flatten();
        let mut canvas =
            Canvas { pixmap: pixmap.ok_or(Cause::Resolution)?, scale: Transform::from_scale(scale, scale) };
        canvas.pixmap.fill(tiny_skia::Color::WHITE);
        for shape in &scene.shapes {
            match shape {
                Shape::Path { points, is_closed, fill, stroke } => {
                    canvas.paint(through(points, *is_closed), *fill, *stroke)
                }
                &Shape::Circle { centre: [x, y], radius, fill, stroke } => {
                    canvas.paint(PathBuilder::from_circle(x, y, radius), fill, stroke)
                }
                Shape::Text(label) => canvas.paint(outline(label, font)?, Some(label.colour), None),
            }
        }
        Ok(encoded(&canvas.pixmap, dpi))
    }
}

struct Canvas {
    pixmap: Pixmap,
    scale: Transform,
}

impl Canvas {
    fn paint(&mut self, path: Option<Path>, fill: Option<Colour>, stroke: Option<Stroke>) {
        let Some(path) = path else { return };
        let paint = |Colour(red, green, blue)| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            paint
        };
        if let Some(colour) = fill {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.scale, None);
        }
        if let Some(Stroke { colour, width, dash, is_round }) = stroke {
            let (line_cap, line_join) = match is_round {
                true => (LineCap::Round, LineJoin::Round),
                false if dash > 0.0 => (LineCap::Butt, LineJoin::Miter),
                false => (LineCap::Square, LineJoin::Miter),
            };
            let dash = StrokeDash::new(vec![dash; 2], 0.0);
            let stroke = tiny_skia::Stroke { width, line_cap, line_join, dash, ..Default::default() };
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.scale, None);
        }
    }
}

fn through(points: &[[f32; 2]], is_closed: bool) -> Option<Path> {
    let (mut path, (&[x, y], others)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(x, y);
    others.iter().for_each(|&[x, y]| path.line_to(x, y));
    if is_closed {
        path.close();
    }
    path.finish()
}

fn outline(label: &Label, font: &Font) -> Result<Option<Path>, BookError> {
    let weight = font.weight(label.is_bold);
    let face = weight.face();
    let scale = label.size / f32::from(face.units_per_em());
    let (mut text, mut left) = (PathBuilder::new(), font.left_of(label));
    for glyph in weight.glyphs(&label.text.replace(char::is_control, " "))? {
        let mut pen = Pen(PathBuilder::new());
        face.outline_glyph(glyph.id, &mut pen);
        let placed = Transform::from_row(scale, 0.0, 0.0, -scale, left, label.at[1]);
        pen.0.finish().and_then(|path| path.transform(placed)).iter().for_each(|path| text.push_path(path));
        left += glyph.advance * label.size;
    }
    Ok(text.finish())
}

/// A picture without colour is stored as grey, so that a press prints it with black ink alone.
fn encoded(pixmap: &Pixmap, dpi: u32) -> Vec<u8> {
    let pixels = pixmap.data().as_chunks::<4>().0;
    let is_grey = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    let (colours, channels) = if is_grey { (png::ColorType::Grayscale, 1) } else { (png::ColorType::Rgb, 3) };
    let bytes = Vec::from_iter(pixels.iter().flat_map(|pixel| &pixel[..channels]).copied());
    let in_a_metre = (dpi as f32 * INCHES_IN_A_METRE).round() as u32;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(colours);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: in_a_metre, yppu: in_a_metre, unit: png::Unit::Meter }));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
    written.expect("a vector takes any bytes");
    file
}

struct Pen(PathBuilder);

impl ttf_parser::OutlineBuilder for Pen {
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
