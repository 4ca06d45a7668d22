//! The typeface of a book: Noto Sans, cut down to Latin, Greek and Cyrillic letters.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use crate::render::wrap;

pub struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

/// Regular, then bold.
pub static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let font = |name, file| Font { name, file, face: Face::parse(file, 0).expect("the bundled fonts are valid") };
    [
        font("NotoSans-Regular", include_bytes!("../../fonts/NotoSans-Regular.ttf")),
        font("NotoSans-Bold", include_bytes!("../../fonts/NotoSans-Bold.ttf")),
    ]
});

impl Font {
    pub fn of(is_bold: bool) -> &'static Self {
        &FONTS[usize::from(is_bold)]
    }

    pub fn glyph(&self, character: char) -> Option<GlyphId> {
        self.face.glyph_index(character)
    }

    /// A length in the font's own units, as a share of its size.
    pub fn scaled(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        size * text.chars().filter_map(|character| self.glyph(character)).map(|glyph| self.advance(glyph)).sum::<f32>()
    }

    /// The text in lines that are no wider than `width`, unless a single word is.
    pub fn wrapped(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        wrap::wrapped(text, |line| self.width(line, size) <= width)
    }

    /// The text, with its end cut off if it is wider than `width`.
    pub fn shortened(&self, text: &str, size: f32, width: f32) -> String {
        if self.width(text, size) <= width {
            return text.to_owned();
        }
        let mut used = self.width("…", size);
        let fits = |character: &char| {
            used += self.width(character.encode_utf8(&mut [0; 4]), size);
            used <= width
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }
}
