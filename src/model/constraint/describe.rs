//! The description of each type of constraint. Those that come in kinds are in `describe_kinds.rs`.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::describe_kinds::describe_group_line;
use super::description::{Description, Facts, Shape};
use super::look::{Caption, Ends, Frame, Look, Pen};
use super::types::{Constraint, IndexerKind};
use crate::model::Cell;

const DOTTED: Look<'_> = Look::Line { pen: Pen::DOTTED, ends: Ends::Beads };

impl Constraint {
    pub(crate) const fn describe(&self) -> Description<'_> {
        match self {
            Self::Cage { cells, sum } => Description {
                name: "cage",
                shape: Shape::Group(cells.as_slice()),
                facts: Facts::CELLS_DIFFER,
                demand: match sum {
                    Some(_) => "needs different digits that add up to {sum}",
                    None => "needs different digits",
                },
                legend: "Digits in a cage differ, and add up to its number.",
                look: Look::Cage { caption: if let &Some(sum) = sum { Some(Caption::Number(sum)) } else { None } },
            },
            Self::Region { cells } => Description {
                name: "extra region",
                shape: Shape::Group(cells.as_slice()),
                facts: Facts::CELLS_DIFFER,
                demand: "needs different digits",
                legend: "No digit repeats in a shaded region.",
                look: Look::Shaded,
            },
            Self::Arrow { bulb, line } => Description {
                name: "arrow",
                shape: Shape::Arrow { bulb: bulb.as_slice(), line: line.as_slice() },
                facts: Facts::NONE,
                demand: "adds up to its bulb",
                legend: "Digits on an arrow add up to its bulb.",
                look: Look::Arrow { bulb: bulb.as_slice(), line: line.as_slice() },
            },
            &Self::LittleKiller { clue, first, sum } => Description {
                name: "little killer",
                shape: Shape::Diagonal { clue, first },
                facts: Facts::NEEDS_SQUARE,
                demand: "needs its diagonal to add up to {sum}",
                legend: "A number with an arrow is the sum of its diagonal.",
                look: Look::PointingNumber { clue, label: sum },
            },
            &Self::Sandwich { clue, sum } => Description {
                name: "sandwich",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "needs a sum of {sum} between the lowest and the highest digit",
                legend: "A plain number outside is the sum of the digits between the lowest and the highest.",
                look: Look::OutsideNumber { clue, label: sum, frame: Frame::Plain },
            },
            &Self::XSum { clue, sum } => Description {
                name: "X-sum",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "needs its nearest X digits to add up to {sum}, X being the first",
                legend: "A circled number outside is the sum of the nearest X digits, X being the first.",
                look: Look::OutsideNumber { clue, label: sum, frame: Frame::Circle },
            },
            &Self::Skyscraper { clue, count } => Description {
                name: "skyscraper clue",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "sees {count} of the digits, the higher hiding the lower",
                legend: "A boxed number outside counts the digits that are higher than all before them.",
                look: Look::OutsideNumber { clue, label: count, frame: Frame::Square },
            },
            &Self::Difference { cells, difference } => Description {
                name: "white dot",
                shape: Shape::Pair(cells),
                facts: Facts::NONE,
                demand: "needs digits that differ by {difference}",
                legend: match difference {
                    1 => "Digits at a white dot differ by 1.",
                    _ => "Digits at a numbered white dot differ by that much.",
                },
                look: Look::Dot { black: false, label: if difference == 1 { None } else { Some(difference) } },
            },
            &Self::Ratio { cells, ratio } => Description {
                name: "black dot",
                shape: Shape::Pair(cells),
                facts: Facts::NONE,
                demand: match ratio {
                    2 => "needs one digit to be twice the other",
                    _ => "needs one digit to be {ratio} times the other",
                },
                legend: match ratio {
                    2 => "At a black dot, one digit is twice the other.",
                    _ => "Digits at a numbered black dot are in that ratio.",
                },
                look: Look::Dot { black: true, label: if ratio == 2 { None } else { Some(ratio) } },
            },
            &Self::X(cells) => Description {
                name: "X",
                shape: Shape::Pair(cells),
                facts: Facts::NONE,
                demand: "adds up to 10",
                legend: "Digits at an X add up to 10.",
                look: Look::Letter { text: "X" },
            },
            &Self::V(cells) => Description {
                name: "V",
                shape: Shape::Pair(cells),
                facts: Facts::NONE,
                demand: "adds up to 5",
                legend: "Digits at a V add up to 5.",
                look: Look::Letter { text: "V" },
            },
            Self::NonConsecutive => Description {
                name: "non-consecutive",
                shape: Shape::Global,
                facts: Facts::NONE,
                demand: "keeps neighbours from differing by 1",
                legend: "Neighbours without a dot do not differ by 1.",
                look: Look::Invisible,
            },
            Self::NoOtherRatio => Description {
                name: "no other black dots",
                shape: Shape::Global,
                facts: Facts::NONE,
                demand: "keeps neighbours without a dot from having a black dot's ratio",
                legend: "All black dots are given.",
                look: Look::Invisible,
            },
            Self::NoOtherXv => Description {
                name: "no other X or V",
                shape: Shape::Global,
                facts: Facts::NONE,
                demand: "keeps unmarked neighbours from adding up to 5 or 10",
                legend: "All Xs (10) and Vs (5) are given.",
                look: Look::Invisible,
            },
            &Self::Odd(cell) => Description {
                name: "odd cell",
                shape: Shape::Cell(cell),
                facts: Facts::NONE,
                demand: "needs an odd digit",
                legend: "A grey circle is odd.",
                look: Look::GreyCircle,
            },
            &Self::Even(cell) => Description {
                name: "even cell",
                shape: Shape::Cell(cell),
                facts: Facts::NONE,
                demand: "needs an even digit",
                legend: "A grey square is even.",
                look: Look::GreySquare,
            },
            &Self::Minimum(cell) => Description {
                name: "minimum",
                shape: Shape::Cell(cell),
                facts: Facts::NONE,
                demand: "is below its neighbours",
                legend: "A chevron points at the smaller digit.",
                look: Look::Chevrons { inward: true },
            },
            &Self::Maximum(cell) => Description {
                name: "maximum",
                shape: Shape::Cell(cell),
                facts: Facts::NONE,
                demand: "is above its neighbours",
                legend: "A chevron points at the smaller digit.",
                look: Look::Chevrons { inward: false },
            },
            Self::Quadruple { cells, digits } => Description {
                name: "quadruple",
                shape: Shape::Group(cells.as_slice()),
                facts: Facts::NONE,
                demand: "needs {digits}",
                legend: match are_around_a_point(cells.as_slice()) {
                    true => "The cells around a circle hold its digits.",
                    false => "A cage with \"has\" holds those digits, and may repeat digits.",
                },
                look: match are_around_a_point(cells.as_slice()) {
                    true => Look::CircledDigits { digits: digits.as_slice() },
                    false => Look::Cage { caption: Some(Caption::Has(digits.as_slice())) },
                },
            },
            Self::Clone { cells, copies } => Description {
                name: "clone",
                shape: Shape::Copies { cells: cells.as_slice(), copies: copies.as_slice() },
                facts: Facts::NONE,
                demand: "has the same digits as its copy",
                legend: "Shaded shapes with the same letter hold the same digits.",
                look: Look::Copies { cells: cells.as_slice(), copies: copies.as_slice() },
            },
            Self::Line { kind, cells } => kind.describe(cells.as_slice()),
            &Self::Indexer { kind: IndexerKind::Column, cell } => Description {
                name: "column indexer",
                shape: Shape::Cell(cell),
                facts: Facts::NEEDS_SQUARE,
                demand: "says where in its row the number of its column stands",
                legend: "A digit on red says where in its row the number of its column stands.",
                look: Look::Tint { colour: [250, 210, 210] },
            },
            &Self::Indexer { kind: IndexerKind::Row, cell } => Description {
                name: "row indexer",
                shape: Shape::Cell(cell),
                facts: Facts::NEEDS_SQUARE,
                demand: "says where in its column the number of its row stands",
                legend: "A digit on green says where in its column the number of its row stands.",
                look: Look::Tint { colour: [208, 238, 208] },
            },
            &Self::Indexer { kind: IndexerKind::Box, cell } => Description {
                name: "box indexer",
                shape: Shape::Cell(cell),
                facts: Facts { needs_regions: true, ..Facts::NEEDS_SQUARE },
                demand: "says where in its box the number of its place stands",
                legend: "A digit on blue says where in its box the number of its place stands.",
                look: Look::Tint { colour: [208, 222, 250] },
            },
            Self::Group { kind, cells } => kind.describe(cells.as_slice()),
            Self::LookAndSay { cells, counts } => Description {
                name: "look-and-say cage",
                shape: Shape::Group(cells.as_slice()),
                facts: Facts::NONE,
                demand: "needs exactly {counts}",
                legend: "A clue in quotes is read as counts and digits: \"23\" says that its cage has exactly two 3s.",
                look: Look::Cage { caption: Some(Caption::Counts(counts.as_slice())) },
            },
            Self::EqualSums { groups } => Description {
                name: "equal-sum rule",
                shape: Shape::Groups(groups.as_slice()),
                facts: Facts::NONE,
                demand: "has the same sum in each of its groups",
                legend: "Cages with = and the same letter have the same sum, and may repeat digits.",
                look: Look::Cages { groups: groups.as_slice(), sign: "=" },
            },
            Self::SameValues { groups } => Description {
                name: "same-digits rule",
                shape: Shape::Groups(groups.as_slice()),
                facts: Facts::NONE,
                demand: "has the same digits in each of its groups",
                legend: "Cages with ~ and the same letter hold the same digits, in any order, and may repeat them.",
                look: Look::Cages { groups: groups.as_slice(), sign: "~" },
            },
            &Self::GreaterThan(cells) => Description {
                name: "greater-than sign",
                shape: Shape::Pair(cells),
                facts: Facts::NONE,
                demand: "needs the greater digit in its first cell",
                legend: "A chevron points at the smaller digit.",
                look: Look::Inequality,
            },
            &Self::OneOf { cell, .. } => Description {
                name: "choice of digits",
                shape: Shape::Cell(cell),
                facts: Facts::SPELLED_OUT,
                demand: "allows only {digits}",
                legend: "The cell holds one of the digits that are listed for it.",
                look: Look::Invisible,
            },
            Self::GroupLine { cells, groups } => describe_group_line(cells.as_slice(), groups.as_slice()),
            &Self::NumberedRoom { clue, digit } => Description {
                name: "numbered room",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "needs {digit} in its Nth cell, N being the first digit",
                legend: "A number in a diamond outside is the digit in the Nth cell from there, N being the first digit.",
                look: Look::OutsideNumber { clue, label: digit.get() as u32, frame: Frame::Diamond },
            },
            &Self::HiddenSkyscraper { clue, digit } => Description {
                name: "hidden skyscraper",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "needs {digit} as the first digit that a higher one hides",
                legend: "A number in a dashed box outside is the first digit from there that is lower than one before it.",
                look: Look::OutsideNumber { clue, label: digit.get() as u32, frame: Frame::DashedSquare },
            },
            &Self::FullRank { clue, rank, may_tie } => Description {
                name: "full rank clue",
                shape: Shape::Outside(clue),
                facts: Facts::NEEDS_SQUARE,
                demand: "needs its line to have rank {rank} among all rows and columns, read as numbers from both ends",
                legend: match may_tie {
                    true => {
                        "Read each row and column as a number from both ends, and rank these from the lowest up. A number with # is the rank of the one read from there, which equal numbers share."
                    }
                    false => {
                        "Read each row and column as a number from both ends, and rank these from the lowest up. A number with # is the rank of the one read from there, which no other equals."
                    }
                },
                look: Look::OutsideNumber { clue, label: rank, frame: Frame::Hash },
            },
            Self::NoRankTies => Description {
                name: "no tied ranks",
                shape: Shape::Global,
                facts: Facts::NEEDS_SQUARE,
                demand: "keeps all rows and columns different",
                legend: "No row or column, read from either end, is the same as another.",
                look: Look::Invisible,
            },
            Self::Ban { banned, .. } => banned.describe(),
            Self::GlobalEntropy { .. } => Description {
                name: "global entropy",
                shape: Shape::Global,
                facts: Facts::NONE,
                demand: "needs a digit from each of {groups} in every 2x2 square",
                legend: "Every 2x2 square has a digit from each of {groups}.",
                look: Look::Invisible,
            },
            Self::AntiTaxicab => Description {
                name: "anti-taxicab",
                shape: Shape::Global,
                facts: Facts::NONE,
                demand: "keeps each digit from standing again that many steps away",
                legend: "A digit does not stand again exactly that many steps away, along rows and columns.",
                look: Look::Invisible,
            },
            Self::DutchFlatmates => Description {
                name: "Dutch flatmates",
                shape: Shape::Global,
                facts: Facts::NEEDS_SQUARE,
                demand: "needs a 1 above each 5, or a 9 below it",
                legend: "Every 5 has a 1 just above it, or a 9 just below it.",
                look: Look::Invisible,
            },
            &Self::Relation { cells, .. } => Description {
                name: "relation",
                shape: Shape::Pair(cells),
                facts: Facts::SPELLED_OUT,
                demand: "allows {pairs}",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::Sum { terms, .. } => Description {
                name: "sum",
                shape: Shape::Weighted(terms.as_slice()),
                facts: Facts::SPELLED_OUT,
                demand: "must come to {total}",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::Sequence { cells, .. } => Description {
                name: "sequence",
                shape: Shape::Line(cells.as_slice()),
                facts: Facts::SPELLED_OUT,
                demand: "allows only the orders of digits that its automaton accepts",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::RelationLine { cells, .. } => Description {
                name: "relation line",
                shape: Shape::Line(cells.as_slice()),
                facts: Facts::SPELLED_OUT,
                demand: "allows, from each cell to the next, {pairs}",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::RelationGroup { cells, .. } => Description {
                name: "relation group",
                shape: Shape::Line(cells.as_slice()),
                facts: Facts::SPELLED_OUT,
                demand: "allows, from each cell to any later one, {pairs}",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::Regex { cells, .. } => Description {
                name: "pattern line",
                shape: Shape::Line(cells.as_slice()),
                facts: Facts::SPELLED_OUT,
                demand: "must match the regular expression {pattern}",
                legend: "A dotted line has a rule of its own.",
                look: DOTTED,
            },
            Self::Any { constraints } => Description {
                name: "either-or rule",
                shape: Shape::Members { members: constraints.as_slice(), shifts: &[[0, 0]] },
                facts: Facts::SPELLED_OUT,
                demand: "needs at least one of its cases to hold",
                legend: "At least one of some rules holds.",
                look: Look::Invisible,
            },
            Self::All { constraints, .. } => Description {
                name: "compound rule",
                shape: Shape::Members { members: constraints.as_slice(), shifts: &[[0, 0]] },
                facts: Facts::NONE,
                demand: "needs all its parts to hold",
                legend: "Several rules hold together.",
                look: Look::Invisible,
            },
            Self::Replicate { constraints, shifts } => Description {
                name: "repeated rule",
                shape: Shape::Members { members: constraints.as_slice(), shifts: shifts.as_slice() },
                facts: Facts::NONE,
                demand: "needs all its copies to hold",
                legend: "Some rules hold in several places.",
                look: Look::Invisible,
            },
        }
    }
}

/// Whether a circle in the middle of these cells touches them all, and no others.
const fn are_around_a_point(cells: &[Cell]) -> bool {
    match *cells {
        [a, b] => a.steps_to(b) == 1,
        // A 2x2 square has four sides and two diagonals.
        [a, b, c, d] => {
            let steps = [a.steps_to(b), a.steps_to(c), a.steps_to(d), b.steps_to(c), b.steps_to(d), c.steps_to(d)];
            matches!(steps, [1, 1, 2, 2, 1, 1] | [1, 2, 1, 1, 2, 1] | [2, 1, 1, 1, 1, 2])
        }
        _ => false,
    }
}
