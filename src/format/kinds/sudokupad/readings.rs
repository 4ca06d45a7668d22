//! What each figure may mean, and the choice among those meanings. The solution only ever rules a meaning out.

use std::collections::BTreeMap;

use super::figures::{self, Family, Item};
use super::shapes::Drawing;
use crate::format::base::Rules;
use crate::format::base::keywords::Wording;
use crate::format::base::setup::Setup;
use crate::format::base::terms::{counted, name_bans, remainder_groups, thirds};
use crate::model::{Banned, Cell, Constraint, Digit, EdgeMark, Grid, GroupKind, LineKind, Puzzle, Variant};

type Finder = fn(&Drawing) -> Vec<Family>;

/// What a figure says in a grid of this size, if it can be read so.
type Meaning = fn(&Item, usize) -> Option<Constraint>;

enum Reading {
    /// What the figure means by custom.
    Usual(Meaning),
    /// This needs a keyword in the rules.
    Worded(Meaning),
}

use Reading::{Usual, Worded};

/// Each figure with its readings, the likeliest first. A shape belongs to the first figure that is borne out.
#[rustfmt::skip]
const TABLE: &[(Finder, &[Reading])] = {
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
            Worded(|item, size| line(item, Lockout(size as u32 / 2))),
        ]),
        (figures::thermometers, &[Worded(|item, _| line(item, SlowThermometer)), Usual(|item, _| line(item, Thermometer))]),
        (figures::lines, &[
            Worded(|item, _| line(item, Palindrome)),
            Worded(|item, _| line(item, RegionSum)),
            Worded(|item, _| line(item, RegionTotal)),
            Worded(|item, size| line(item, Whispers(size.div_ceil(2) as u32))),
            Worded(|item, _| line(item, Renban)),
            Worded(|item, _| Some(Line { kind: Renban, cells: item.others.clone() })),
            Worded(|item, _| line(item, Zipper)),
            Worded(|item, _| line(item, SumLine(10))),
            Worded(|item, size| line(item, Whispers(size.div_ceil(2) as u32 - 1))),
            Worded(|item, _| line(item, Progression)),
            Worded(|item, _| line(item, Nabner)),
            Worded(|item, _| line(item, Entropic)),
            Worded(|item, _| line(item, Modular)),
            Worded(|item, size| Some(GroupLine { cells: item.cells.clone(), groups: remainder_groups(size, 2) })),
        ]),
        (figures::circles, &[
            Worded(|circle, _| Some(Group { kind: GroupKind::CountingCircles, cells: circle.others.clone() })),
            Worded(|circle, _| Some(Odd(circle.cells[0]))),
        ]),
        (figures::squares, &[
            Worded(|square, _| Some(Even(square.cells[0]))),
            Worded(|square, size| (square.others.len() == size).then(|| Region { cells: square.others.clone() })),
            Worded(|square, _| Some(Maximum(square.cells[0]))),
        ]),
    ]
};

/// Each reading of each family is tried, so their number is held down.
const MOST_FAMILIES: usize = 32;

/// The rules over the whole grid that keywords can add.
fn whole_grid_rules(size: usize) -> [Constraint; 8] {
    use Constraint::*;
    let no_other = |sum: u32| Ban { banned: Banned::Sum(sum), unless: vec![EdgeMark::Xv] };
    let [entropy, remainders] = [thirds(size), remainder_groups(size, 3)].map(|groups| GlobalEntropy { groups });
    [NonConsecutive, NoOtherRatio, no_other(5), no_other(10), entropy, remainders, AntiTaxicab, DutchFlatmates]
}

const VARIANTS: [Variant; 4] = [Variant::AntiKnight, Variant::AntiKing, Variant::DisjointGroups, Variant::Diagonal];

fn number(item: &Item) -> Option<u32> {
    item.text.parse().ok()
}

fn pair(item: &Item) -> Option<[Cell; 2]> {
    item.cells[..].try_into().ok()
}

fn line(item: &Item, kind: LineKind) -> Option<Constraint> {
    Some(Constraint::Line { kind, cells: item.cells.clone() })
}

/// A question mark stands for any digit.
fn digits(item: &Item) -> Option<Vec<Digit>> {
    let symbols = item.text.chars().filter(|&symbol| !symbol.is_whitespace() && !matches!(symbol, '?' | ','));
    let digits: Option<Vec<Digit>> = symbols.map(|symbol| Digit::new(symbol.to_digit(10)? as u8)).collect();
    digits.filter(|_| !item.text.is_empty())
}

/// A puzzle that grows by the rules which its solution bears out.
pub struct Inference<'a> {
    setup: Setup,
    solution: Option<&'a [Digit]>,
    wording: &'a Wording,
    /// Rules over the whole grid that need no keyword.
    expected: Vec<Constraint>,
}

impl<'a> Inference<'a> {
    /// A puzzle has no boxes unless it lists them.
    pub fn new(mut setup: Setup, solution: Option<&'a [Digit]>, wording: &'a Wording) -> Self {
        setup.set_regions([]);
        Self { setup, solution, wording, expected: Vec::new() }
    }

    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// Makes a change, unless the puzzle cannot have it or the solution breaks it.
    pub fn state(&mut self, change: impl FnOnce(&mut Setup)) -> bool {
        let mut changed = self.setup.clone();
        change(&mut changed);
        self.bears_out(&changed).then(|| self.setup = changed).is_some()
    }

    /// Has a rule tried once the marks are known. That takes a solution.
    pub fn expect(&mut self, rule: Constraint) -> bool {
        self.expected.push(rule);
        self.has_solution()
    }

    fn bears_out(&self, setup: &Setup) -> bool {
        setup.layout(&Rules::default()).is_ok_and(|layout| {
            let grid = |digits: &[Digit]| Grid::from_digits(&layout, digits.iter().copied().map(Some).collect());
            self.solution.is_none_or(|digits| Puzzle::new(Grid::empty(&layout)).is_solved_by(&grid(digits)))
        })
    }

    /// Adds what the drawing and the keywords say, and names it.
    pub fn read(&mut self, drawing: &mut Drawing) -> Vec<String> {
        if !self.has_solution() {
            return Vec::new();
        }
        let mut names = Vec::new();
        let lacks_boxes = self.setup.regions.iter().flatten().all(Option::is_none) && self.wording.mentions("boxes");
        names.extend((lacks_boxes && self.state(|setup| setup.regions = None)).then(|| "the usual boxes".to_owned()));
        let stated = self.setup.constraints.len();
        for (find, readings) in TABLE {
            let families =
                Vec::from_iter(find(drawing).into_iter().filter(|family| !family.is_empty()).take(MOST_FAMILIES));
            for (family, constraints) in families.iter().zip(self.choices(&families, readings)) {
                if constraints.is_some_and(|constraints| self.state(|setup| setup.constraints.extend(constraints))) {
                    family.iter().flat_map(|item| &item.shapes).for_each(|&shape| drawing.shapes[shape].is_used = true);
                }
            }
        }
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        self.setup.constraints[stated..].iter().for_each(|rule| *counts.entry(rule.name()).or_default() += 1);
        names.extend(counts.into_iter().map(|(name, count)| counted(count, name)));
        names.extend(self.add_whole_grid_rules());
        names
    }

    /// The constraints of each family. Where several readings fit, one that is all that fits another family is left to that.
    fn choices(&self, families: &[Family], readings: &[Reading]) -> Vec<Option<Vec<Constraint>>> {
        let fits = |family| {
            Vec::from_iter((0..readings.len()).filter_map(|nth| Some((nth, self.fit(family, &readings[nth])?))))
        };
        let fits = Vec::from_iter(families.iter().map(fits));
        let is_spoken_for =
            |nth: usize| matches!(readings[nth], Worded(_)) && fits.iter().any(|own| own.len() == 1 && own[0].0 == nth);
        fits.iter()
            .map(|own| own.iter().find(|(nth, _)| !is_spoken_for(*nth)).or(own.first()).map(|fit| fit.1.clone()))
            .collect()
    }

    fn fit(&self, family: &Family, reading: &Reading) -> Option<Vec<Constraint>> {
        let (Usual(meaning) | Worded(meaning)) = reading;
        let mut constraints: Vec<Constraint> = Vec::new();
        for item in family {
            let constraint = meaning(item, self.setup.size)?;
            if constraints.is_empty() && matches!(reading, Worded(_)) && !self.wording.states(&constraint) {
                return None;
            }
            constraints.extend((!constraints.contains(&constraint)).then_some(constraint));
        }
        let alone = Setup { constraints, ..self.setup.clone() };
        self.bears_out(&alone).then_some(alone.constraints)
    }

    fn add_whole_grid_rules(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for variant in VARIANTS.into_iter().filter(|variant| self.wording.mentions(variant.name())) {
            let is_new = self.setup.layout(&Rules::default()).is_ok_and(|layout| !layout.has(variant));
            names.extend(
                (is_new && self.state(|setup| setup.variants.push(variant))).then(|| variant.name().to_owned()),
            );
        }
        let worded = whole_grid_rules(self.setup.size).into_iter().filter(|rule| self.wording.states(rule));
        for rule in Vec::from_iter(std::mem::take(&mut self.expected).into_iter().chain(worded)) {
            if !self.setup.constraints.contains(&rule) {
                self.state(|setup| setup.constraints.push(rule));
            }
        }
        name_bans(&mut self.setup.constraints);
        names.extend(self.setup.constraints.iter().filter(|rule| rule.is_global()).map(|rule| rule.name().to_owned()));
        names
    }

    /// A cage may have been stated in part, and then read in full.
    pub fn finish(mut self) -> Setup {
        let all = self.setup.constraints.clone();
        let has_a_sum = |own: &[Cell]| {
            all.iter().any(|other| matches!(other, Constraint::Cage { cells, sum: Some(_) } if cells == own))
        };
        let size = self.setup.size;
        self.setup.constraints.retain(|rule| {
            !(matches!(rule, Constraint::Cage { sum: None, .. } | Constraint::Sum { .. })
                && has_a_sum(&rule.cells(size)))
        });
        self.setup
    }
}
