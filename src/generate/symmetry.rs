//! Symmetries of the pattern of clues.

use std::fmt;
use std::str::FromStr;

use crate::model::{Cell, Layout, UnknownName};

/// What leaves the pattern of clues as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry is required.
    None,
    /// A half turn, as in most newspapers.
    #[default]
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// A mirror that swaps left and right.
    Mirror,
    /// A mirror that swaps top and bottom.
    Flip,
    /// Both of those mirrors.
    BothMirrors,
    /// A mirror along the diagonal from the top left.
    Diagonal,
    /// A mirror along the diagonal from the top right.
    AntiDiagonal,
    /// Both diagonal mirrors.
    BothDiagonals,
    /// Every turn and mirror of a square.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Flip, Self::BothMirrors,
        Self::Diagonal, Self::AntiDiagonal, Self::BothDiagonals, Self::Full,
    ];

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::BothMirrors => "both-mirrors",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::BothDiagonals => "both-diagonals",
            Self::Full => "full",
        }
    }

    /// Where each of its turns and mirrors takes some cells. The first leaves them as they are.
    pub(super) fn images(self, cells: &[Cell], layout: &Layout) -> Vec<Vec<Cell>> {
        // Places among the eight images below: the four quarter turns, then the mirrors.
        let chosen: &[usize] = match self {
            Self::None => &[0],
            Self::Rotate180 => &[0, 2],
            Self::Rotate90 => &[0, 1, 2, 3],
            Self::Mirror => &[0, 4],
            Self::Flip => &[0, 5],
            Self::BothMirrors => &[0, 2, 4, 5],
            Self::Diagonal => &[0, 6],
            Self::AntiDiagonal => &[0, 7],
            Self::BothDiagonals => &[0, 2, 6, 7],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        let image = |cell: &Cell, nth: usize| {
            let (row, column) = (cell.row(), cell.column());
            let flipped_row = layout.span() as u8 + 1 - row;
            let flipped_column = layout.span() as u8 + 1 - column;
            let images = [
                (row, column),
                (column, flipped_row),
                (flipped_row, flipped_column),
                (flipped_column, row),
                (row, flipped_column),
                (flipped_row, column),
                (column, row),
                (flipped_column, flipped_row),
            ];
            Cell::new(images[nth].0, images[nth].1)
        };
        chosen.iter().map(|&nth| cells.iter().map(|cell| image(cell, nth)).collect()).collect()
    }

    /// The groups of cells that are clues together or not at all.
    pub(super) fn orbits(self, layout: &Layout) -> Vec<Vec<usize>> {
        let orbit = |&cell: &Cell| {
            let mut cells =
                Vec::from_iter(self.images(&[cell], layout).iter().filter_map(|image| layout.index_of(image[0])));
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        layout
            .cells()
            .iter()
            .map(orbit)
            .enumerate()
            .filter(|(index, cells)| cells[0] == *index)
            .map(|(_, cells)| cells)
            .collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("symmetry", name, Self::ALL)
    }
}
