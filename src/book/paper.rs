//! Sizes of page.

use std::str::FromStr;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// The size of a page. It is read from `a4`, `a5`, `letter`, a trim in inches such as `6x9`, or one such as `148x210mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// In points.
    pub(super) size: [f32; 2],
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { size: [210.0 * MILLIMETRE, 297.0 * MILLIMETRE] };
    /// 148 by 210 mm.
    pub const A5: Self = Self { size: [148.0 * MILLIMETRE, 210.0 * MILLIMETRE] };
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self { size: [8.5 * INCH, 11.0 * INCH] };
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

/// Text that is no [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is no size of paper; there are a4, a5, letter, and sizes such as 6x9 or 148x210mm, with sides from 4 to 40 inches"
)]
pub struct ParsePaperError(String);

impl FromStr for Paper {
    type Err = ParsePaperError;

    fn from_str(text: &str) -> Result<Self, ParsePaperError> {
        let name = text.trim().to_lowercase();
        let (sides, unit) =
            name.strip_suffix("mm").map_or((name.trim_end_matches("in"), INCH), |sides| (sides, MILLIMETRE));
        let side = |text: &str| {
            Some(text.trim().parse::<f32>().ok()? * unit).filter(|side| (4.0 * INCH..=40.0 * INCH).contains(side))
        };
        let measured = || {
            sides.split_once(['x', '×']).and_then(|(width, height)| Some(Self { size: [side(width)?, side(height)?] }))
        };
        match name.as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::LETTER),
            _ => measured().ok_or_else(|| ParsePaperError(text.to_owned())),
        }
    }
}
