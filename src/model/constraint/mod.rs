//! Further rules, as plain data in a setter's terms.

mod automaton;
mod meaning;
mod validity;

use std::fmt;

pub use automaton::Automaton;

use super::{Cell, Digit, DigitSet, Layout};

/// A rule beyond houses and chess moves. Add one with [`LayoutBuilder::constraint`](crate::LayoutBuilder::constraint).
///
/// A clue outside the grid stands in row or column 0, or in the one after the last. The last three kinds state rules
/// that have no name.
///
/// ```
/// use ninefold::{Cell, Constraint, Count, Grid, Layout, LineKind, Puzzle, Solver};
///
/// let row = |row: u8, length: u8| (1..=length).map(|column| Cell::new(row, column)).collect::<Vec<_>>();
/// let layout = Layout::builder(4)
///     .constraint(Constraint::Line { kind: LineKind::Thermometer, cells: row(1, 4) })
///     .constraint(Constraint::Cage { cells: row(3, 2), sum: Some(3) })
///     .constraint(Constraint::relation([Cell::new(2, 1), Cell::new(2, 4)], |a, b| a.get() == 3 * b.get()))
///     .build()?;
/// assert_eq!(Solver::new().count(&Puzzle::new(Grid::empty(&layout)), 10), Count::Exactly(1));
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each kind's description says what its fields are")]
pub enum Constraint {
    /// A killer cage: the cells differ, and add up to `sum` if there is one.
    Cage { cells: Vec<Cell>, sum: Option<u32> },
    /// A shaded region whose cells differ. One with as many cells as digits becomes a house.
    Region { cells: Vec<Cell> },
    /// The `line`, without its first cell, adds up to the `bulb`. That first cell is in the bulb. A bulb of several cells
    /// is a decimal number in reading order.
    Arrow { bulb: Vec<Cell>, line: Vec<Cell> },
    /// The diagonal that runs from the outside `clue` through the cell `first` adds up to `sum`.
    LittleKiller { clue: Cell, first: Cell, sum: u32 },
    /// In the line of the outside `clue`, the digits between the lowest and the highest add up to `sum`.
    Sandwich { clue: Cell, sum: u32 },
    /// With X the digit nearest to the outside `clue`, the nearest X digits add up to `sum`.
    XSum { clue: Cell, sum: u32 },
    /// Seen from the outside `clue`, `count` digits are larger than all before them.
    Skyscraper { clue: Cell, count: u32 },
    /// A white dot: the two cells differ by `difference`.
    Difference { cells: [Cell; 2], difference: u32 },
    /// A black dot: one cell is `ratio` times the other.
    Ratio { cells: [Cell; 2], ratio: u32 },
    /// An X: the two cells add up to 10.
    X([Cell; 2]),
    /// A V: the two cells add up to 5.
    V([Cell; 2]),
    /// Cells that share an edge without a dot do not differ by 1.
    NonConsecutive,
    /// Cells that share an edge without a dot are not in the ratio of any black dot, or of 2 if there is none.
    NoOtherRatio,
    /// Cells that share an edge without an X or a V do not add up to 5 or 10.
    NoOtherXv,
    /// The cell is odd.
    Odd(Cell),
    /// The cell is even.
    Even(Cell),
    /// The cell is below each cell that shares an edge with it and is no minimum itself.
    Minimum(Cell),
    /// The cell is above each cell that shares an edge with it and is no maximum itself.
    Maximum(Cell),
    /// The cells hold each of `digits`, at least as often as it is listed.
    Quadruple { cells: Vec<Cell>, digits: Vec<Digit> },
    /// The cells equal their `copies`, pair by pair.
    Clone { cells: Vec<Cell>, copies: Vec<Cell> },
    /// A rule along a line. A closed line repeats its first cell at the end.
    Line { kind: LineKind, cells: Vec<Cell> },
    /// Digit v in this cell puts the cell's own number in its house at place v of that house.
    Indexer { kind: IndexerKind, cell: Cell },
    /// For each digit of the first cell, from 1 on: those `allowed` in the second. See [`Constraint::relation`].
    Relation { cells: [Cell; 2], allowed: Vec<DigitSet> },
    /// The digits, each times its weight, add up to `total`.
    Sum { terms: Vec<(i32, Cell)>, total: i32 },
    /// The automaton accepts the digits of the cells, in this order.
    Sequence { cells: Vec<Cell>, automaton: Automaton },
}

/// What a line demands of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// They rise strictly from the first.
    Thermometer,
    /// They never fall from the first.
    SlowThermometer,
    /// They read the same from both ends.
    Palindrome,
    /// The inner ones lie strictly between the two ends.
    Between,
    /// The ends differ by at least this much, and the inner ones lie outside the range that they span.
    Lockout(u32),
    /// They differ, and form an unbroken run in any order.
    Renban,
    /// No two are equal or consecutive.
    Nabner,
    /// Neighbours on the line differ by at least this much.
    Whispers(u32),
    /// The borders of the boxes or regions cut the line into pieces of equal sum.
    RegionSum,
    /// Any three in a row hold one digit from each third of the range.
    Entropic,
    /// Any three in a row leave different remainders on division by 3.
    Modular,
    /// The two ends add up to the same as the inner ones.
    DoubleArrow,
    /// Those equally far from the middle have one common sum, which a middle cell equals.
    Zipper,
}

/// What the digit of an indexer names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IndexerKind {
    /// The column in which the cell's row holds the number of the cell's column.
    Column,
    /// The row in which the cell's column holds the number of the cell's row.
    Row,
    /// The place at which the cell's box or region holds the number of the cell's place.
    Box,
}

impl Constraint {
    /// The rule that the digits of two cells pass a test.
    pub fn relation(cells: [Cell; 2], is_allowed: impl Fn(Digit, Digit) -> bool) -> Self {
        let digits = DigitSet::up_to(Digit::MAX.into());
        let with = |first: Digit| digits.iter().filter(|&second| is_allowed(first, second)).collect();
        Self::Relation { cells, allowed: digits.iter().map(with).collect() }
    }

    /// What it is called, such as `cage` or `thermometer`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Cage { .. } => "cage",
            Self::Region { .. } => "extra region",
            Self::Arrow { .. } => "arrow",
            Self::LittleKiller { .. } => "little killer",
            Self::Sandwich { .. } => "sandwich",
            Self::XSum { .. } => "X-sum",
            Self::Skyscraper { .. } => "skyscraper clue",
            Self::Difference { .. } => "white dot",
            Self::Ratio { .. } => "black dot",
            Self::X(_) => "X",
            Self::V(_) => "V",
            Self::NonConsecutive => "non-consecutive",
            Self::NoOtherRatio => "no other black dots",
            Self::NoOtherXv => "no other X or V",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone { .. } => "clone",
            Self::Line { kind, .. } => kind.name(),
            Self::Indexer { kind: IndexerKind::Column, .. } => "column indexer",
            Self::Indexer { kind: IndexerKind::Row, .. } => "row indexer",
            Self::Indexer { kind: IndexerKind::Box, .. } => "box indexer",
            Self::Relation { .. } => "relation",
            Self::Sum { .. } => "sum",
            Self::Sequence { .. } => "sequence",
        }
    }

    /// Whether it holds all over the grid, and has no place of its own.
    pub const fn is_global(&self) -> bool {
        matches!(self, Self::NonConsecutive | Self::NoOtherRatio | Self::NoOtherXv)
    }

    /// The cells that it is drawn on or points along, in order, in a grid with `size` digits.
    pub fn cells(&self, size: usize) -> Vec<Cell> {
        match self {
            Self::Cage { cells, .. }
            | Self::Region { cells }
            | Self::Quadruple { cells, .. }
            | Self::Line { cells, .. }
            | Self::Sequence { cells, .. } => cells.clone(),
            Self::Arrow { bulb, line } => bulb.iter().chain(line.iter().skip(1)).copied().collect(),
            &Self::LittleKiller { clue, first, .. } => ray(clue, first, size),
            &Self::Sandwich { clue, .. } | &Self::XSum { clue, .. } | &Self::Skyscraper { clue, .. } => {
                let inside = |number: u8| number.min(size as u8).max(1);
                ray(clue, Cell::new(inside(clue.row()), inside(clue.column())), size)
            }
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::X(cells)
            | Self::V(cells)
            | Self::Relation { cells, .. } => cells.to_vec(),
            Self::NonConsecutive | Self::NoOtherRatio | Self::NoOtherXv => Vec::new(),
            Self::Odd(cell)
            | Self::Even(cell)
            | Self::Minimum(cell)
            | Self::Maximum(cell)
            | Self::Indexer { cell, .. } => {
                vec![*cell]
            }
            Self::Clone { cells, copies } => [&cells[..], copies].concat(),
            Self::Sum { terms, .. } => terms.iter().map(|&(_, cell)| cell).collect(),
        }
    }

    /// The cells that it keeps different from each other, which so become peers.
    pub(crate) fn distinct_cells(&self) -> &[Cell] {
        match self {
            Self::Cage { cells, .. } | Self::Region { cells } => cells,
            Self::Line { kind: LineKind::Thermometer | LineKind::Renban | LineKind::Nabner, cells } => cells,
            _ => &[],
        }
    }
}

/// The cells of a square from `first` on, in the direction in which `first` lies from `from`.
fn ray(from: Cell, first: Cell, size: usize) -> Vec<Cell> {
    let (down, right) = (first.row().cmp(&from.row()) as i8, first.column().cmp(&from.column()) as i8);
    let is_inside = |cell: &Cell| [cell.row(), cell.column()].iter().all(|&number| (1..=size).contains(&number.into()));
    std::iter::successors(Some(first), |cell| Some(cell.shifted(down, right)))
        .take(size)
        .take_while(is_inside)
        .collect()
}

impl LineKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Thermometer => "thermometer",
            Self::SlowThermometer => "slow thermometer",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::Lockout(_) => "lockout line",
            Self::Renban => "renban line",
            Self::Nabner => "nabner line",
            Self::Whispers(_) => "whisper line",
            Self::RegionSum => "region sum line",
            Self::Entropic => "entropic line",
            Self::Modular => "modular line",
            Self::DoubleArrow => "double arrow",
            Self::Zipper => "zipper line",
        }
    }
}

impl IndexerKind {
    /// The cells that an indexer in `cell` points into, by their number.
    pub(crate) fn targets(self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let numbers = 1..=layout.size() as u8;
        match self {
            Self::Column => numbers.map(|column| Cell::new(cell.row(), column)).collect(),
            Self::Row => numbers.map(|row| Cell::new(row, cell.column())).collect(),
            Self::Box => layout.region_of(cell).map_or(Vec::new(), |region| region.cells().to_vec()),
        }
    }
}

impl fmt::Display for Constraint {
    /// Its name and place, such as `cage at r1c1`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self {
            Self::LittleKiller { clue, .. }
            | Self::Sandwich { clue, .. }
            | Self::XSum { clue, .. }
            | Self::Skyscraper { clue, .. } => Some(*clue),
            _ => self.cells(0).first().copied(),
        };
        match place {
            Some(cell) => write!(f, "{} at {cell}", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
