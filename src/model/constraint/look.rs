//! How constraints are drawn, as data. Lengths are in cells.

use serde::Serialize;

use crate::model::{Cell, Digit};

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// The marks that a constraint makes on the cells of its shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Look<'a> {
    Invisible,
    /// A dashed outline, with a number in its first corner.
    Cage {
        label: Option<u32>,
    },
    Shaded,
    /// Two shaded groups with one letter.
    Copies {
        cells: &'a [Cell],
        copies: &'a [Cell],
    },
    /// The background of a cell. Several in one cell are stripes.
    Tint {
        colour: Rgb,
    },
    GreyCircle,
    GreySquare,
    /// A shaded cell with a chevron on each edge, but for those shared with a cell that looks the same.
    Chevrons {
        inward: bool,
    },
    Line {
        pen: Pen,
        ends: Ends,
    },
    Arrow {
        bulb: &'a [Cell],
        line: &'a [Cell],
    },
    /// In the middle of the cells, as are the next two.
    Dot {
        black: bool,
        label: Option<u32>,
    },
    Letter {
        text: &'static str,
    },
    CircledDigits {
        digits: &'a [Digit],
    },
    OutsideNumber {
        clue: Cell,
        label: u32,
        frame: Frame,
    },
    /// A number outside the grid, with an arrow towards the first cell.
    PointingNumber {
        clue: Cell,
        label: u32,
    },
}

/// How a line is stroked. Widths tell colours apart where a book is printed in grey.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Pen {
    pub colour: Rgb,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub const THIN: Self = Self::solid([140; 3], 0.045);
    pub const DOTTED: Self = Self { dashed: true, ..Self::THIN };
    pub const THERMOMETER: Self = Self::solid([198; 3], 0.28);

    pub const fn solid(colour: Rgb, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }
}

/// The marks on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ends {
    Plain,
    /// On the first cell, as is the next.
    Bulb,
    HollowBulb,
    /// On both ends, as are the next two.
    Circles,
    DoubleCircles,
    Diamonds,
    /// Half way along.
    MiddleDot,
}

/// What surrounds a number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Frame {
    Plain,
    Circle,
    Square,
}
