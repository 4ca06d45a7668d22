//! Scenes as the pages of a PDF, with the fonts embedded.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use ttf_parser::GlyphId;

use super::BookError;
use super::font::{FONTS, Font};
use crate::render::{Anchor, Colour, Label, Scene, Shape, Stroke};

const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The characters that the glyphs in use stand for, which let a reader search and copy the text.
type Used = BTreeMap<u16, char>;

pub fn write(pages: impl Iterator<Item = Scene>, title: Option<&str>) -> Result<Vec<u8>, BookError> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, fonts) = (next.bump(), next.bump(), [next.bump(), next.bump()]);
    let (mut used, mut kids) = ([Used::new(), Used::new()], Vec::new());
    for scene in pages {
        let (id, content) = (next.bump(), next.bump());
        pdf.stream(content, &compressed(&drawn(&scene, &mut used)?)).filter(Filter::FlateDecode);
        let (mut page, bounds) = (pdf.page(id), Rect::new(0.0, 0.0, scene.size[0], scene.size[1]));
        page.parent(tree).media_box(bounds).trim_box(bounds).contents(content);
        page.resources().fonts().pairs(FONT_NAMES.into_iter().zip(fonts));
        kids.push(id);
    }
    for ((font, id), used) in FONTS.iter().zip(fonts).zip(&used) {
        embed(&mut pdf, font, id, used, &mut next);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(title.unwrap_or("Sudoku"))).producer(TextStr("ninefold"));
    Ok(pdf.finish())
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

fn embed(pdf: &mut Pdf, font: &Font, id: Ref, used: &Used, next: &mut Ref) {
    let [descendant, descriptor, file, map] = [(); 4].map(|()| next.bump());
    let (name, face, length) = (Name(font.name.as_bytes()), &font.face, |units: i16| 1000.0 * font.scaled(units));
    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(descendant)
        .to_unicode(map);

    let mut glyphs = pdf.cid_font(descendant);
    glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = glyphs.widths();
    used.keys().for_each(|&glyph| _ = widths.consecutive(glyph, [1000.0 * font.advance(GlyphId(glyph))]));
    widths.finish();
    glyphs.finish();

    let bounds = face.global_bounding_box();
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(length(bounds.x_min), length(bounds.y_min), length(bounds.x_max), length(bounds.y_max)))
        .italic_angle(0.0)
        .ascent(length(face.ascender()))
        .descent(length(face.descender()))
        .cap_height(length(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(if face.is_bold() { 140.0 } else { 85.0 })
        .font_file2(file);
    pdf.stream(file, &compressed(font.file)).filter(Filter::FlateDecode).pair(Name(b"Length1"), font.file.len() as i32);

    let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    used.iter().for_each(|(&glyph, &character)| characters.pair(glyph, character));
    pdf.stream(map, &characters.finish());
}

fn drawn(scene: &Scene, used: &mut [Used; 2]) -> Result<Vec<u8>, BookError> {
    let mut content = Content::new();
    // A scene's second coordinate runs downwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.size[1]]);
    for shape in &scene.shapes {
        match shape {
            Shape::Path { points, is_closed, fill, stroke } => paint(&mut content, *fill, *stroke, |content| {
                points.iter().take(1).for_each(|&[x, y]| _ = content.move_to(x, y));
                points.iter().skip(1).for_each(|&[x, y]| _ = content.line_to(x, y));
                if *is_closed {
                    content.close_path();
                }
            }),
            &Shape::Circle { centre: [x, y], radius, fill, stroke } => paint(&mut content, fill, stroke, |content| {
                // Four Bézier curves with their handles this far out are a circle to the eye.
                let handle = 0.552_284_8 * radius;
                content.move_to(x + radius, y);
                for (from, to) in [
                    ([1.0, 0.0], [0.0, 1.0]),
                    ([0.0, 1.0], [-1.0, 0.0]),
                    ([-1.0, 0.0], [0.0, -1.0]),
                    ([0.0, -1.0], [1.0, 0.0]),
                ] {
                    let at = |along: [f32; 2], aside: [f32; 2], by: f32| {
                        [x + radius * along[0] + by * aside[0], y + radius * along[1] + by * aside[1]]
                    };
                    let ([x1, y1], [x2, y2], [x3, y3]) =
                        (at(from, to, handle), at(to, from, handle), at(to, from, 0.0));
                    content.cubic_to(x1, y1, x2, y2, x3, y3);
                }
                content.close_path();
            }),
            Shape::Text(label) => show(&mut content, label, &mut used[usize::from(label.is_bold)])?,
        }
    }
    Ok(content.finish().to_vec())
}

/// Greys are given as such, so that a press prints them with black ink alone.
fn set_colour(content: &mut Content, Colour(red, green, blue): Colour, is_fill: bool) {
    let [r, g, b] = [red, green, blue].map(|level| f32::from(level) / 255.0);
    match (red == green && green == blue, is_fill) {
        (true, true) => content.set_fill_gray(r),
        (true, false) => content.set_stroke_gray(r),
        (false, true) => content.set_fill_rgb(r, g, b),
        (false, false) => content.set_stroke_rgb(r, g, b),
    };
}

fn paint(content: &mut Content, fill: Option<Colour>, stroke: Option<Stroke>, path: impl FnOnce(&mut Content)) {
    fill.into_iter().for_each(|fill| set_colour(content, fill, true));
    if let Some(Stroke { colour, width, dash, is_round }) = stroke {
        let (cap, join) = match is_round {
            true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            false if dash > 0.0 => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
            false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        };
        set_colour(content, colour, false);
        // Presses lose lines that are thinner than a quarter of a point.
        content
            .set_line_width(width.max(0.25))
            .set_line_cap(cap)
            .set_line_join(join)
            .set_dash_pattern((dash > 0.0).then_some(dash), 0.0);
    }
    path(content);
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn show(content: &mut Content, label: &Label, used: &mut Used) -> Result<(), BookError> {
    let (font, mut codes) = (Font::of(label.is_bold), Vec::new());
    for character in label.text.chars() {
        let GlyphId(glyph) = font.glyph(character).ok_or_else(|| BookError { character, text: label.text.clone() })?;
        used.entry(glyph).or_insert(character);
        codes.extend(glyph.to_be_bytes());
    }
    let before = match label.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    let left = label.at[0] - before * font.width(&label.text, label.size);
    set_colour(content, label.colour, true);
    content.begin_text().set_font(FONT_NAMES[usize::from(label.is_bold)], label.size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, label.at[1]]).show(Str(&codes)).end_text();
    Ok(())
}
