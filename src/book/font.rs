//! Typefaces, and how much room a text takes in them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use ttf_parser::{Face, GlyphId, Permissions, Tag, name_id};

use super::error::{BookError, Cause};
use crate::render::{Anchor, Label, wrap};

static NOTO_SANS: LazyLock<Font> = LazyLock::new(|| {
    let weight = |file: &'static [u8]| Arc::new(Weight::new(file.into()).expect("the bundled fonts are valid"));
    Font {
        regular: weight(include_bytes!("../../fonts/NotoSans-Regular.ttf")),
        bold: weight(include_bytes!("../../fonts/NotoSans-Bold.ttf")),
    }
});

/// The typeface of a book or a PNG. The default is Noto Sans with Latin, Vietnamese, Greek and Cyrillic letters.
#[derive(Clone)]
pub struct Font {
    regular: Arc<Weight>,
    bold: Arc<Weight>,
}

impl Default for Font {
    fn default() -> Self {
        NOTO_SANS.clone()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.regular.name).field(&self.bold.name).finish()
    }
}

impl Font {
    /// From the bytes of a TrueType or OpenType file. It serves for bold text too.
    pub fn new(file: Vec<u8>) -> Result<Self, BookError> {
        let weight = Arc::new(Weight::new(file.into())?);
        Ok(Self { regular: Arc::clone(&weight), bold: weight })
    }

    /// Takes bold text from another file.
    pub fn bold(self, file: Vec<u8>) -> Result<Self, BookError> {
        Ok(Self { bold: Arc::new(Weight::new(file.into())?), ..self })
    }

    pub(super) fn weight(&self, is_bold: bool) -> &Weight {
        if is_bold { &self.bold } else { &self.regular }
    }

    pub(super) fn has_own_bold(&self) -> bool {
        !Arc::ptr_eq(&self.regular, &self.bold)
    }

    /// The text on one line, if both weights have all its characters.
    pub(super) fn printable(&self, text: &str) -> Result<String, BookError> {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        self.regular.glyphs(&text).and(self.bold.glyphs(&text)).map(|_| text)
    }

    /// Where a label begins.
    pub(super) fn left_of(&self, label: &Label) -> f32 {
        let before = match label.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        label.at[0] - before * self.weight(label.is_bold).width(&label.text, label.size)
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub id: GlyphId,
    /// As a share of the size.
    pub advance: f32,
}

/// One font file.
pub struct Weight {
    pub name: String,
    pub file: Cow<'static, [u8]>,
    glyphs: HashMap<char, Glyph>,
}

impl Weight {
    fn new(file: Cow<'static, [u8]>) -> Result<Self, Cause> {
        if ttf_parser::fonts_in_collection(&file).is_some() {
            return Err(Cause::Font("it is a collection, and a file with one font is needed"));
        }
        let face = Face::parse(&file, 0).map_err(|_| Cause::Font("it is no .ttf or .otf file, or is damaged"))?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            let is_variable = face.raw_face().table(Tag::from_bytes(b"CFF2")).is_some();
            return Err(Cause::Font(if is_variable {
                "it is variable; take a static one"
            } else {
                "it has no outlines"
            }));
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(Cause::Font("its licence forbids embedding it"));
        }

        let mut glyphs = HashMap::new();
        for table in face.tables().cmap.iter().flat_map(|cmap| cmap.subtables).filter(|table| table.is_unicode()) {
            table.codepoints(|code| {
                if let Some((character, id)) = char::from_u32(code).zip(table.glyph_index(code)) {
                    let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em());
                    glyphs.entry(character).or_insert(Glyph { id, advance });
                }
            });
        }
        let mut names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Unnamed".to_owned());
        Ok(Self { name, file, glyphs })
    }

    pub fn face(&self) -> Face<'_> {
        Face::parse(&self.file, 0).expect("it has been parsed before")
    }

    pub fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    pub fn glyphs(&self, text: &str) -> Result<Vec<Glyph>, BookError> {
        let glyph = |character: char| match self.glyphs.get(&character) {
            // From Hebrew and Arabic to Myanmar, and Khmer.
            Some(_) if matches!(character, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{17ff}') => {
                Err(Cause::Script(text.to_owned()))
            }
            Some(&glyph) => Ok(glyph),
            None => {
                let is_built_in = matches!(self.file, Cow::Borrowed(_));
                Err(Cause::Character { character, text: text.to_owned(), is_built_in })
            }
        };
        Ok(text.chars().map(glyph).collect::<Result<_, _>>()?)
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        size * text.chars().filter_map(|character| self.glyphs.get(&character)).map(|glyph| glyph.advance).sum::<f32>()
    }

    /// The text in lines that are no wider than `width`.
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
