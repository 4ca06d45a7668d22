//! What can be wrong with a picture.

use crate::model::LayoutError;

/// Why no puzzle was read from a picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum PhotoError {
    #[error("the picture is damaged or cut short ({0})")]
    Damaged(String),
    #[error("the picture has {width} by {height} pixels, which is over the limit of {} million; scale it down", most / 1_000_000)]
    TooManyPixels { width: u32, height: u32, most: u64 },
    #[error(
        "no Sudoku grid was found in the picture; all of it must be in view, and its digits sharp enough to read; cropping may help"
    )]
    NoGrid,
    #[error("only part of a grid was found in the picture; all its rows and columns must be in view")]
    PartOfGrid,
    #[error(
        "the picture has no Sudoku grid of up to 9x9, and larger ones are not read; if it is on squared paper or in a spreadsheet, crop it"
    )]
    LargerGrid,
    #[error("the grid in the picture has too few digits for a puzzle, and nothing but digits is read")]
    NoDigits,
    #[error(
        "the grid in the picture seems to have cages, lines, dots or regions, which are not read, and without them its digits{} \
         make no proper puzzle; name its rule, or draw the rest in the page",
        if clues.contains(char::is_numeric) { format!(" ({clues})") } else { String::new() }
    )]
    Drawings { clues: String },
    /// The rules that were given do not suit the grid.
    #[error(transparent)]
    Layout(LayoutError),
}
