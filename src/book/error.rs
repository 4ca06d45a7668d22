//! Why a book cannot be printed.

/// Why a book or a PNG cannot be printed, or a font or some settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BookError(#[from] pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "the font has no `{character}` (U+{:04X}), which is in {text:?}{}",
        u32::from(*character),
        if *is_built_in { "; it has Latin, Greek and Cyrillic letters" } else { "" }
    )]
    Character { character: char, text: String, is_built_in: bool },
    #[error("{0:?} is in a script whose letters must be joined or reordered, which a book cannot do")]
    Script(String),
    #[error("this cannot be used as a font: {0}")]
    Font(&'static str),
    #[error("{0:?} is no ISBN: it needs 10 or 13 digits, and the last must be their check digit")]
    Isbn(String),
    #[error("the words for {original:?} have {{{name}}}, which the original has not")]
    Placeholder { original: String, name: String },
    #[error("in large print nothing is under 16 pt, and that leaves no room for puzzle {number}; {remedy}")]
    NoRoom { number: usize, remedy: &'static str },
    #[cfg(feature = "png")]
    #[error("at that resolution the picture would have more than 100 million pixels, or none")]
    Resolution,
}
