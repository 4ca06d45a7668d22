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
    /// A dashed outline, with a caption in its first corner.
    Cage {
        caption: Option<Caption<'a>>,
    },
    /// A cage around each group, all with this sign and one letter.
    Cages {
        groups: &'a [Vec<Cell>],
        sign: &'static str,
    },
    /// A ring in each cell. Where a grid has several such groups, each has a letter.
    Rings,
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
    /// A line with a number in the corner of its first cell.
    NumberedLine {
        pen: Pen,
        label: u32,
    },
    Arrow {
        bulb: &'a [Cell],
        line: &'a [Cell],
    },
    /// Half way between two cells, with its point towards the second.
    Inequality,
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

/// What a cage says in its corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Caption<'a> {
    Number(u32),
    /// `not 8`
    Not(u32),
    /// Each count and then its digit.
    Counts(&'a [(u32, Digit)]),
    /// `has 1 2`
    Has(&'a [Digit]),
    Text(&'static str),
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

/// `#RRGGBB`
pub(crate) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// The marks on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ends {
    Plain,
    /// On the first cell, as are the next three.
    Bulb,
    HollowBulb,
    Square,
    /// With an arrowhead on the last cell.
    Pointer,
    /// On both ends, as are the next two.
    Circles,
    DoubleCircles,
    Diamonds,
    /// Half way along.
    MiddleDot,
    /// On every cell, since the line may cross others on its way.
    Beads,
}

/// What surrounds a number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Frame {
    Plain,
    Circle,
    Square,
    DashedSquare,
    Diamond,
    /// A `#` before it.
    Hash,
}
