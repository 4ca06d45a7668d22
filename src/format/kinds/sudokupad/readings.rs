//! What each figure may mean, and the rules over the whole grid that need no figure.

use super::figures::{self, Family, Item};
use super::shapes::Drawing;
use crate::format::base::terms::{remainder_groups, thirds};
use crate::model::{Banned, Cell, Constraint, Digit, EdgeMark, GroupKind, Layout, LineKind, Variant};

pub type Finder = fn(&Drawing) -> Vec<Family>;

/// What a figure says in such a grid, if it can be read so.
pub type Meaning = fn(&Item, &Layout) -> Option<Constraint>;

pub enum Reading {
    /// What the figure means by custom.
    Usual(Meaning),
    /// This needs a keyword in the rules.
    Worded(Meaning),
}

use Reading::{Usual, Worded};

/// Each figure with its readings, the likeliest first. A shape belongs to the first figure that is borne out.
#[rustfmt::skip]
pub const TABLE: &[(Finder, &[Reading])] = {
    use {Constraint::*, LineKind::*};
    &[
        (figures::numbered_cages, &[
            Usual(|cage, _| Some(Cage { cells: cage.cells.clone(), sum: Some(number(cage)?) })),
            Usual(|cage, _| Some(Sum { terms: cage.cells.iter().map(|&cell| (1, cell)).collect(), total: cage.text.parse().ok()? })),
        ]),
        (figures::other_cages, &[Worded(|cage, _| Some(Cage { cells: cage.cells.clone(), sum: None }))]),
        (figures::white_dots, &[Usual(|dot, _| Some(Difference { cells: pair(dot)?, difference: number(dot).unwrap_or(1) }))]),
        (figures::black_dots, &[Usual(|dot, _| Some(Ratio { cells: pair(dot)?, ratio: number(dot).unwrap_or(2) }))]),
        (figures::letters, &[Usual(|mark, _| pair(mark).map(if mark.text.eq_ignore_ascii_case("X") { X } else { V }))]),
        (figures::inequalities, &[Usual(|sign, _| pair(sign).map(GreaterThan))]),
        (figures::quadruples, &[Usual(|circle, _| Some(Quadruple { cells: circle.cells.clone(), digits: digits(circle)? }))]),
        (figures::diagonals, &[Usual(|line, _| Some(Region { cells: line.cells.clone() }))]),
        (figures::pointing_numbers, &[Usual(|item, _| Some(LittleKiller { clue: item.others[0], first: item.cells[0], sum: number(item)? }))]),
        (figures::outside_numbers, &[
            Worded(|item, _| Some(Sandwich { clue: item.others[0], sum: number(item)? })),
            Worded(|item, _| Some(XSum { clue: item.others[0], sum: number(item)? })),
            Worded(|item, _| Some(Skyscraper { clue: item.others[0], count: number(item)? })),
            Worded(|item, _| Some(NumberedRoom { clue: item.others[0], digit: Digit::new(item.text.parse().ok()?)? })),
            Worded(|item, _| Some(FullRank { clue: item.others[0], rank: number(item)?, may_tie: false })),
        ]),
        (figures::arrows, &[Usual(|arrow, _| Some(Arrow { bulb: arrow.others.clone(), line: arrow.cells.clone() }))]),
        (figures::links, &[
            Worded(|item, _| line(item, Between)),
            Worded(|item, _| line(item, DoubleArrow)),
            Worded(|item, layout| line(item, Lockout(layout.size() as u32 / 2))),
        ]),
        (figures::thermometers, &[Worded(|item, _| line(item, SlowThermometer)), Usual(|item, _| line(item, Thermometer))]),
        (figures::lines, LINES),
        (figures::strokes_as_drawn, LINES),
        (figures::circles, &[
            Worded(|circle, _| Some(Group { kind: GroupKind::CountingCircles, cells: circle.others.clone() })),
            Worded(|circle, _| Some(Odd(circle.cells[0]))),
        ]),
        (figures::squares, &[
            Worded(|square, _| Some(Even(square.cells[0]))),
            Worded(|square, layout| (square.others.len() == layout.size()).then(|| Region { cells: square.others.clone() })),
            Worded(|square, _| Some(Maximum(square.cells[0]))),
        ]),
    ]
};

#[rustfmt::skip]
const LINES: &[Reading] = {
    use {Constraint::*, LineKind::*};
    &[
        Worded(|item, _| line(item, Palindrome)),
        Worded(|item, layout| across_regions(item, RegionSum, layout)),
        Worded(|item, layout| across_regions(item, RegionTotal, layout)),
        Worded(|item, layout| line(item, Whispers(layout.size().div_ceil(2) as u32))),
        Worded(|item, _| line(item, Renban)),
        Worded(|item, _| Some(Line { kind: Renban, cells: item.others.clone() })),
        Worded(|item, _| line(item, Zipper)),
        Worded(|item, _| line(item, SumLine(10))),
        Worded(|item, layout| line(item, Whispers(layout.size().div_ceil(2) as u32 - 1))),
        Worded(|item, _| line(item, Progression)),
        Worded(|item, _| line(item, Nabner)),
        Worded(|item, _| line(item, Entropic)),
        Worded(|item, _| line(item, Modular)),
        Worded(|item, layout| Some(GroupLine { cells: item.cells.clone(), groups: remainder_groups(layout.size(), 2) })),
    ]
};

/// The rules over the whole grid that keywords can add.
pub fn whole_grid_rules(size: usize) -> [Constraint; 8] {
    use Constraint::*;
    let no_other = |sum: u32| Ban { banned: Banned::Sum(sum), unless: vec![EdgeMark::Xv] };
    let [entropy, remainders] = [thirds(size), remainder_groups(size, 3)].map(|groups| GlobalEntropy { groups });
    [NonConsecutive, NoOtherRatio, no_other(5), no_other(10), entropy, remainders, AntiTaxicab, DutchFlatmates]
}

pub const VARIANTS: [Variant; 4] = [Variant::AntiKnight, Variant::AntiKing, Variant::DisjointGroups, Variant::Diagonal];

fn number(item: &Item) -> Option<u32> {
    item.text.parse().ok()
}

fn pair(item: &Item) -> Option<[Cell; 2]> {
    item.cells[..].try_into().ok()
}

fn line(item: &Item, kind: LineKind) -> Option<Constraint> {
    Some(Constraint::Line { kind, cells: item.cells.clone() })
}

/// A rule on regions would hold on any line that stays in one.
fn across_regions(item: &Item, kind: LineKind, layout: &Layout) -> Option<Constraint> {
    let first = layout.region_of(item.cells[0])?.cells();
    line(item, kind).filter(|_| item.cells.iter().any(|cell| !first.contains(cell)))
}

/// A question mark stands for any digit.
fn digits(item: &Item) -> Option<Vec<Digit>> {
    let symbols = item.text.chars().filter(|&symbol| !symbol.is_whitespace() && !matches!(symbol, '?' | ','));
    let digits: Option<Vec<Digit>> = symbols.map(|symbol| Digit::new(symbol.to_digit(10)? as u8)).collect();
    digits.filter(|_| !item.text.is_empty())
}
