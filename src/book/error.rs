//! Why a book cannot be printed.

/// Text has a character that a book cannot show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the font has no `{character}` (U+{:04X}), which is in {text:?}; it has Latin, Greek and Cyrillic letters",
    u32::from(*character)
)]
pub struct BookError {
    pub(super) character: char,
    pub(super) text: String,
}
