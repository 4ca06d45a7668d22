//! Every type of constraint, in Rust and in JSON.

use super::automaton::Automaton;
use super::digit_pattern::DigitPattern;
use super::edge_mark::EdgeMark;
use super::fields::json_types;
use crate::model::{Cell, Digit, DigitSet};

/// A rule beyond houses and chess moves. Add one with [`LayoutBuilder::constraint`](crate::LayoutBuilder::constraint).
///
/// A clue outside the grid stands in row or column 0, or in the one after the last. The kinds from `Relation` on state
/// rules that have no name.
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
    /// A rule on a group of cells, in which their order plays no part.
    Group { kind: GroupKind, cells: Vec<Cell> },
    /// For each count and digit of `counts`, the cells hold the digit exactly that often.
    LookAndSay { cells: Vec<Cell>, counts: Vec<(u32, Digit)> },
    /// The groups add up to the same.
    EqualSums { groups: Vec<Vec<Cell>> },
    /// The groups hold the same digits, equally often and in any order.
    SameValues { groups: Vec<Vec<Cell>> },
    /// The first cell is greater than the second.
    GreaterThan([Cell; 2]),
    /// The cell holds one of `digits`.
    OneOf { cell: Cell, digits: Vec<Digit> },
    /// With k `groups` of digits, any k cells in a row are from different groups. A digit in no group is barred.
    GroupLine { cells: Vec<Cell>, groups: Vec<Vec<Digit>> },
    /// With N the digit nearest to the outside `clue`, the Nth cell from there holds `digit`.
    NumberedRoom { clue: Cell, digit: Digit },
    /// Seen from the outside `clue`, `digit` is the first that is lower than one before it.
    HiddenSkyscraper { clue: Cell, digit: Digit },
    /// Each row and column is read as a number from both ends. `rank` less one of those numbers are lower than the one
    /// read from the outside `clue`, and no other equals it unless it `may_tie`.
    FullRank { clue: Cell, rank: u32, may_tie: bool },
    /// No row or column, read from either end, is the same as another.
    NoRankTies,
    /// Cells that share an edge are not in this relation, `unless` one of these marks lies between them.
    Ban { banned: Banned, unless: Vec<EdgeMark> },
    /// Every square of 2x2 cells holds a digit from each of the `groups`.
    GlobalEntropy { groups: Vec<Vec<Digit>> },
    /// Two cells that are d steps along rows and columns apart do not both hold d.
    AntiTaxicab,
    /// Every 5 has a 1 just above it, or a 9 just below it.
    DutchFlatmates,
    /// For each digit of the first cell, from 1 on: those `allowed` in the second. See [`Constraint::relation`].
    Relation { cells: [Cell; 2], allowed: Vec<DigitSet> },
    /// The digits, each times its weight, add up to `total`.
    Sum { terms: Vec<(i32, Cell)>, total: i32 },
    /// The automaton accepts the digits of the cells, in this order.
    Sequence { cells: Vec<Cell>, automaton: Automaton },
    /// A [`Constraint::Relation`] between each cell and the next.
    RelationLine { cells: Vec<Cell>, allowed: Vec<DigitSet> },
    /// A [`Constraint::Relation`] between each cell and every later one.
    RelationGroup { cells: Vec<Cell>, allowed: Vec<DigitSet> },
    /// The digits of the cells, in this order, match the pattern.
    Regex { cells: Vec<Cell>, pattern: DigitPattern },
    /// At least one of the constraints holds.
    Any { constraints: Vec<Constraint> },
    /// All the constraints hold. `name` is what the setter calls them.
    All { constraints: Vec<Constraint>, name: Option<String> },
    /// The constraints hold when they are moved by each of the `shifts`: so many rows down, and columns to the right.
    Replicate { constraints: Vec<Constraint>, shifts: Vec<[i8; 2]> },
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
    /// Any three in a row hold a low, a middle and a high digit. There are as many low digits as high ones.
    Entropic,
    /// Any three in a row leave different remainders on division by 3.
    Modular,
    /// The two ends add up to the same as the inner ones.
    DoubleArrow,
    /// Those equally far from the middle have one common sum, which a middle cell equals.
    Zipper,
    /// Each differs from the one before by the same step, which may be 0 or negative.
    Progression,
    /// The line can be cut into pieces that each add up to this. On a closed line the cuts may be anywhere.
    SumLine(u32),
    /// All its cells in one box or region have the same sum as those in any other, however often it comes back.
    RegionTotal,
    /// They differ, and those that lie between the lowest and the highest add up to this.
    Lunchbox(u32),
    /// The second digit says how many cells further on the first digit stands again.
    ValueIndexer,
    /// The first digit says how many different digits the other cells hold.
    CountDistinct,
}

/// What a group demands of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroupKind {
    /// Each digit says in how many of them it stands.
    CountingCircles,
    /// They differ, and no choice of one or more of them adds up to this.
    Rellik(u32),
    /// They differ, and hold as many odd digits as even ones, and as many low as high. The middle digit is barred.
    Equality,
}

/// A relation between two digits that a [`Constraint::Ban`] forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Banned {
    /// They differ by this much.
    Difference(u32),
    /// One is this many times the other.
    Ratio(u32),
    /// They add up to this.
    Sum(u32),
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

// Each row has the `type` and the fields in JSON, with values for an example, and then the same constraint in Rust.
// Stored puzzles use these names, so none may change, and a field that is added to a row must be optional.
json_types! {
    "cage" { cells: ["r1c1", "r1c2"], sum: 15 } => (Cage { cells, sum }),
    "region" { cells: ["r1c1", "r2c4", "r3c7"] } => (Region { cells }),
    "arrow" { bulb: ["r1c1"], line: ["r1c1", "r1c2", "r1c3"] } => (Arrow { bulb, line }),
    "little-killer" { clue: "r0c4", first: "r1c3", sum: 12 } => (LittleKiller { clue, first, sum }),
    "sandwich" { clue: "r0c1", sum: 10 } => (Sandwich { clue, sum }),
    "x-sum" { clue: "r0c1", sum: 10 } => (XSum { clue, sum }),
    "skyscraper" { clue: "r0c1", count: 3 } => (Skyscraper { clue, count }),
    "difference" { cells: ["r1c1", "r1c2"], difference: 1 } => (Difference { cells, difference }),
    "ratio" { cells: ["r1c1", "r1c2"], ratio: 2 } => (Ratio { cells, ratio }),
    "x" { cells: ["r1c1", "r1c2"] } => (X(cells)),
    "v" { cells: ["r1c1", "r1c2"] } => (V(cells)),
    "non-consecutive" {} => (NonConsecutive),
    "no-other-ratio" {} => (NoOtherRatio),
    "no-other-xv" {} => (NoOtherXv),
    "odd" { cell: "r1c1" } => (Odd(cell)),
    "even" { cell: "r1c1" } => (Even(cell)),
    "minimum" { cell: "r2c2" } => (Minimum(cell)),
    "maximum" { cell: "r2c2" } => (Maximum(cell)),
    "quadruple" { cells: ["r1c1", "r1c2", "r2c1", "r2c2"], digits: [1, 2] } => (Quadruple { cells, digits }),
    "clone" { cells: ["r1c1", "r1c2"], copies: ["r4c4", "r4c5"] } => (Clone { cells, copies }),
    "thermometer" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Thermometer, cells }),
    "slow-thermometer" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::SlowThermometer, cells }),
    "palindrome" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Palindrome, cells }),
    "between" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Between, cells }),
    "lockout" { cells: ["r3c3", "r4c4", "r4c5"], gap: 4 } => (Line { kind: LineKind::Lockout(gap), cells }),
    "renban" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Renban, cells }),
    "nabner" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Nabner, cells }),
    "whispers" { cells: ["r3c3", "r4c4", "r4c5"], gap: 5 } => (Line { kind: LineKind::Whispers(gap), cells }),
    "region-sum" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::RegionSum, cells }),
    "entropic" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Entropic, cells }),
    "modular" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Modular, cells }),
    "double-arrow" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::DoubleArrow, cells }),
    "zipper" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Zipper, cells }),
    "column-indexer" { cell: "r2c1" } => (Indexer { kind: IndexerKind::Column, cell }),
    "row-indexer" { cell: "r1c2" } => (Indexer { kind: IndexerKind::Row, cell }),
    "box-indexer" { cell: "r2c2" } => (Indexer { kind: IndexerKind::Box, cell }),
    "counting-circles" { cells: ["r1c1", "r2c4", "r3c7"] } => (Group { kind: GroupKind::CountingCircles, cells }),
    "rellik-cage" { cells: ["r1c1", "r1c2", "r1c3"], sum: 8 } => (Group { kind: GroupKind::Rellik(sum), cells }),
    "equality-cage" { cells: ["r1c1", "r1c2"] } => (Group { kind: GroupKind::Equality, cells }),
    "look-and-say" { cells: ["r3c3", "r4c4", "r4c5"], counts: [[2, 3]] } => (LookAndSay { cells, counts }),
    "equal-sums" { groups: [["r1c1", "r1c2"], ["r4c4", "r4c5"]] } => (EqualSums { groups }),
    "same-values" { groups: [["r1c1", "r1c2"], ["r4c4", "r4c5"]] } => (SameValues { groups }),
    "greater-than" { cells: ["r1c1", "r1c2"] } => (GreaterThan(cells)),
    "one-of" { cell: "r1c1", digits: [2, 3, 5, 7] } => (OneOf { cell, digits }),
    "progression" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::Progression, cells }),
    "sum-line" { cells: ["r3c3", "r4c4", "r4c5"], sum: 10 } => (Line { kind: LineKind::SumLine(sum), cells }),
    "region-total" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::RegionTotal, cells }),
    "lunchbox" { cells: ["r3c3", "r4c4", "r4c5"], sum: 5 } => (Line { kind: LineKind::Lunchbox(sum), cells }),
    "value-indexer" { cells: ["r3c3", "r4c4", "r4c5", "r4c6"] } => (Line { kind: LineKind::ValueIndexer, cells }),
    "count-distinct" { cells: ["r3c3", "r4c4", "r4c5"] } => (Line { kind: LineKind::CountDistinct, cells }),
    "group-line" { cells: ["r3c3", "r4c4", "r4c5"], groups: [[1, 3, 5, 7, 9], [2, 4, 6, 8]] } => (GroupLine { cells, groups }),
    "numbered-room" { clue: "r0c1", digit: 4 } => (NumberedRoom { clue, digit }),
    "hidden-skyscraper" { clue: "r0c1", digit: 4 } => (HiddenSkyscraper { clue, digit }),
    "full-rank" { clue: "r0c1", rank: 10, may_tie: false } => (FullRank { clue, rank, may_tie }),
    "no-rank-ties" {} => (NoRankTies),
    "no-difference" { difference: 5, unless: ["white-dot"] } => (Ban { banned: Banned::Difference(difference), unless }),
    "no-ratio" { ratio: 3, unless: ["black-dot"] } => (Ban { banned: Banned::Ratio(ratio), unless }),
    "no-sum" { sum: 5, unless: ["xv"] } => (Ban { banned: Banned::Sum(sum), unless }),
    "global-entropy" { groups: [[1, 2, 3], [4, 5, 6], [7, 8, 9]] } => (GlobalEntropy { groups }),
    "anti-taxicab" {} => (AntiTaxicab),
    "dutch-flatmates" {} => (DutchFlatmates),
    "relation" { cells: ["r1c1", "r1c2"], pairs: [[1, 3], [2, 6], [3, 9]] } => (Relation { cells, allowed: pairs }),
    "sum" { cells: ["r1c1", "r5c5"], total: 12 } => (Sum { terms: cells, total }),
    "sequence" {
        cells: ["r1c1", "r1c2"],
        automaton: [{ "accepting": true, "moves": [{ "digits": [1, 2, 3], "to": 0 }] }]
    } => (Sequence { cells, automaton }),
    "relation-line" { cells: ["r3c3", "r4c4", "r4c5"], pairs: [[1, 3], [2, 6], [3, 9]] } => (RelationLine { cells, allowed: pairs }),
    "relation-group" { cells: ["r3c3", "r4c4", "r4c5"], pairs: [[1, 2], [1, 3], [2, 3]] } => (RelationGroup { cells, allowed: pairs }),
    "regex" { cells: ["r3c3", "r4c4", "r4c5"], pattern: "[1-3]+9?" } => (Regex { cells, pattern }),
    "any" {
        constraints: [{ "type": "odd", "cell": "r1c1" }, { "type": "x", "cells": ["r1c1", "r1c2"] }]
    } => (Any { constraints }),
    "all" {
        constraints: [{ "type": "odd", "cell": "r1c1" }, { "type": "x", "cells": ["r1c1", "r1c2"] }],
        name: "Odd ten"
    } => (All { constraints, name }),
    "replicate" {
        constraints: [{ "type": "odd", "cell": "r1c1" }],
        shifts: [[0, 0], [0, 3], [3, 0]]
    } => (Replicate { constraints, shifts }),
}
