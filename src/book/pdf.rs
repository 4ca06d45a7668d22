//! Scenes as the pages of a PDF, with the fonts embedded.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use ttf_parser::Face;

use super::error::BookError;
use super::font::{Font, Glyph, Weight};
use crate::render::{Colour, Label, Scene, Shape, Stroke};

/// Regular, then bold.
const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// What a viewer tells of the file.
pub struct About<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub language: Option<&'a str>,
}

/// A font file that is being written with.
struct Embedded<'a> {
    weight: &'a Weight,
    face: Face<'a>,
    /// By its code, each glyph in use and its character, which lets a reader search and copy the text.
    used: BTreeMap<u16, (Glyph, char)>,
}

pub fn write(pages: impl Iterator<Item = Scene>, font: &Font, about: About) -> Result<Vec<u8>, BookError> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let weights =
        [false, true].map(|is_bold| font.weight(is_bold)).into_iter().take(1 + usize::from(font.has_own_bold()));
    let mut fonts =
        Vec::from_iter(weights.map(|weight| Embedded { weight, face: weight.face(), used: BTreeMap::new() }));
    let (catalog, tree, font_ids) = (next.bump(), next.bump(), Vec::from_iter(fonts.iter().map(|_| next.bump())));
    let mut kids = Vec::new();
    for scene in pages {
        let (id, content) = (next.bump(), next.bump());
        pdf.stream(content, &compressed(&drawn(&scene, font, &mut fonts)?)).filter(Filter::FlateDecode);
        let (mut page, bounds) = (pdf.page(id), Rect::new(0.0, 0.0, scene.size[0], scene.size[1]));
        page.parent(tree).media_box(bounds).trim_box(bounds).contents(content);
        page.resources().fonts().pairs(FONT_NAMES.into_iter().zip(font_ids.iter().copied()));
        kids.push(id);
    }
    fonts.iter().zip(font_ids).for_each(|(font, id)| embed(&mut pdf, font, id, &mut next));
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree).pairs(about.language.map(|language| (Name(b"Lang"), TextStr(language))));
    let author = about.author.map(|author| (Name(b"Author"), TextStr(author)));
    pdf.document_info(next.bump()).title(TextStr(about.title)).producer(TextStr("ninefold")).pairs(author);
    Ok(pdf.finish())
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

fn embed(pdf: &mut Pdf, Embedded { weight, face, used }: &Embedded, id: Ref, next: &mut Ref) {
    let [descendant, descriptor, file, map] = [(); 4].map(|()| next.bump());
    let (name, is_true_type) = (Name(weight.name.as_bytes()), face.tables().glyf.is_some());
    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(descendant)
        .to_unicode(map);

    let mut glyphs = pdf.cid_font(descendant);
    let kind = if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 };
    glyphs.subtype(kind).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    if is_true_type {
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    let mut widths = glyphs.widths();
    used.iter().for_each(|(&code, (glyph, _))| _ = widths.consecutive(code, [1000.0 * glyph.advance]));
    widths.finish();
    glyphs.finish();

    let (bounds, length) =
        (face.global_bounding_box(), |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em()));
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(length(bounds.x_min), length(bounds.y_min), length(bounds.x_max), length(bounds.y_max)))
        .italic_angle(face.italic_angle())
        .ascent(length(face.ascender()))
        .descent(length(face.descender()))
        .cap_height(length(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(if face.is_bold() { 140.0 } else { 85.0 })
        .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file);
    let packed = compressed(&weight.file);
    let mut stream = pdf.stream(file, &packed);
    stream.filter(Filter::FlateDecode);
    match is_true_type {
        true => stream.pair(Name(b"Length1"), weight.file.len() as i32),
        false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
    };
    stream.finish();

    let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    used.iter().for_each(|(&code, &(_, character))| characters.pair(code, character));
    pdf.stream(map, &characters.finish());
}

fn drawn(scene: &Scene, font: &Font, fonts: &mut [Embedded]) -> Result<Vec<u8>, BookError> {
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
            Shape::Text(label) => show(&mut content, label, font.left_of(label), fonts)?,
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

fn show(content: &mut Content, label: &Label, left: f32, fonts: &mut [Embedded]) -> Result<(), BookError> {
    let number = usize::from(label.is_bold).min(fonts.len() - 1);
    let (Embedded { weight, face, used }, mut codes) = (&mut fonts[number], Vec::new());
    for (glyph, character) in weight.glyphs(&label.text)?.into_iter().zip(label.text.chars()) {
        // A font for Chinese or Japanese may have numbers of its own for its glyphs, and a PDF goes by those.
        let code = face.tables().cff.and_then(|outlines| outlines.glyph_cid(glyph.id)).unwrap_or(glyph.id.0);
        used.entry(code).or_insert((glyph, character));
        codes.extend(code.to_be_bytes());
    }
    set_colour(content, label.colour, true);
    content.begin_text().set_font(FONT_NAMES[number], label.size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, label.at[1]]).show(Str(&codes)).end_text();
    Ok(())
}
