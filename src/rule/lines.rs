//! Each kind of line as rules.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::{BTreeMap, BTreeSet};

use super::{MOST_SETS, Rule, automata, groups};
use crate::model::bits::{choices, ones};
use crate::model::{Digit, DigitSet, Layout, LineKind};

pub fn translate(layout: &Layout, kind: LineKind, mut cells: Vec<usize>) -> Vec<Rule> {
    let &[first, ref inner @ .., last] = &cells[..] else {
        let LineKind::SumLine(sum) = kind else { return Vec::new() };
        return vec![Rule::sum(layout, [(1, cells[0])], sum as i32)];
    };
    let open = &cells[..cells.len() - usize::from(first == last)];
    let (size, ends_first) = (layout.size(), [&[first, last], inner].concat());
    let neighbours = |is_allowed: &dyn Fn(i32, i32) -> bool| -> Vec<Rule> {
        cells.windows(2).map(|pair| Rule::pair(layout, [pair[0], pair[1]], is_allowed)).collect()
    };
    let mirrored = || cells.iter().zip(cells.iter().rev()).take(cells.len().div_ceil(2)).map(|(&a, &b)| [a, b]);
    match kind {
        LineKind::Thermometer => neighbours(&|a, b| a < b),
        LineKind::SlowThermometer => neighbours(&|a, b| a <= b),
        LineKind::Whispers(gap) => neighbours(&|a, b| a.abs_diff(b) >= gap),
        LineKind::Palindrome => mirrored().map(|pair| Rule::pair(layout, pair, |a, b| a == b)).collect(),
        LineKind::Between => vec![Rule::Sequence { cells: ends_first, automaton: automata::between(size) }],
        LineKind::Lockout(gap) => vec![Rule::Sequence { cells: ends_first, automaton: automata::lockout(size, gap) }],
        LineKind::DoubleArrow => vec![Rule::equal_sums(layout, &[first, last], inner)],
        LineKind::Zipper => {
            let mut pairs: Vec<Vec<usize>> = mirrored().map(Vec::from).collect();
            pairs.reverse();
            pairs[0].truncate(2 - cells.len() % 2);
            groups::equal_sums(layout, &pairs)
        }
        LineKind::RegionSum => groups::equal_sums(layout, &pieces(layout, open, first == last)),
        LineKind::RegionTotal => {
            let mut by_region: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            open.iter().for_each(|&cell| by_region.entry(region(layout, cell)).or_default().push(cell));
            groups::equal_sums(layout, &Vec::from_iter(by_region.into_values()))
        }
        LineKind::Progression => vec![Rule::Sequence { cells, automaton: automata::progression(size) }],
        LineKind::SumLine(sum) => {
            vec![Rule::Sequence { cells: open.to_vec(), automaton: automata::pieces_of(size, sum, first == last) }]
        }
        LineKind::Lunchbox(sum) => {
            vec![Rule::Sequence { automaton: automata::lunchbox(size, cells.len(), sum), cells }]
        }
        LineKind::ValueIndexer => vec![Rule::Sequence { cells, automaton: automata::value_indexer(size) }],
        LineKind::CountDistinct => {
            vec![Rule::Variety {
                counter: first,
                counted: BTreeSet::from_iter(cells.split_off(1)).into_iter().collect(),
            }]
        }
        LineKind::Entropic | LineKind::Modular => {
            cells.extend((first == last).then_some(cells[1]));
            let [_, middle, high] =
                entropic_classes(size).map(|class| move |digit| usize::from(class.contains(Digit::from_index(digit))));
            let band = |digit: usize| middle(digit) + 2 * high(digit);
            let class = |digit: usize| if kind == LineKind::Modular { digit % 3 } else { band(digit) };
            vec![Rule::Sequence { cells, automaton: automata::three_classes(size, class) }]
        }
        LineKind::Renban | LineKind::Nabner => {
            cells.sort_unstable();
            cells.dedup();
            if kind == LineKind::Renban { vec![renban(size, cells)] } else { nabner(layout, &cells) }
        }
    }
}

/// The low, the middle and the high digits.
pub(crate) fn entropic_classes(size: usize) -> [DigitSet; 3] {
    let outer = (size + 1) / 3;
    let [low, not_high, all] = [outer, size - outer, size].map(DigitSet::up_to);
    [low, not_high - low, all - not_high]
}

fn renban(size: usize, cells: Vec<usize>) -> Rule {
    let run = |lowest: usize| DigitSet::up_to(lowest + cells.len()) - DigitSet::up_to(lowest);
    Rule::Combination { sets: (0..(size + 1).saturating_sub(cells.len())).map(run).collect(), cells }
}

fn nabner(layout: &Layout, cells: &[usize]) -> Vec<Rule> {
    // Closing the gap after each digit leaves a choice from fewer digits.
    let fewer = DigitSet::up_to((layout.size() + 1).saturating_sub(cells.len()));
    let spread = |bits: u32| ones(bits).enumerate().map(|(nth, bit)| Digit::from_index(bit + nth)).collect();
    let sets: Vec<DigitSet> = choices(fewer.bits(), cells.len()).take(MOST_SETS + 1).map(spread).collect();
    if sets.len() <= MOST_SETS {
        return vec![Rule::Combination { cells: cells.to_vec(), sets }];
    }
    groups::pairs(cells).map(|pair| Rule::pair(layout, pair, |a, b| a.abs_diff(b) > 1)).collect()
}

fn region(layout: &Layout, cell: usize) -> Option<usize> {
    layout.region_of(layout.cells()[cell]).map(|region| region.number())
}

/// The stretches of a line that stay within one region. A closed line is given without its repeated cell.
fn pieces(layout: &Layout, open: &[usize], is_closed: bool) -> Vec<Vec<usize>> {
    let region = |cell: usize| region(layout, cell);
    let mut pieces: Vec<Vec<usize>> = open.chunk_by(|&a, &b| region(a) == region(b)).map(Vec::from).collect();
    if let (true, [first, .., last]) = (is_closed, &mut pieces[..])
        && region(first[0]) == region(last[0])
    {
        first.append(last);
        pieces.pop();
    }
    pieces
}

/// With k groups, cells fewer than k apart are in different groups, and so those k apart are in the same.
pub fn taking_turns(layout: &Layout, mut cells: Vec<usize>, groups: &[Vec<Digit>]) -> Vec<Rule> {
    let group_of =
        |value: i32| groups.iter().position(|group| group.iter().any(|digit| i32::from(digit.get()) == value));
    let group_of = Vec::from_iter((0..=layout.size() as i32).map(group_of));
    let mut rules =
        Vec::from_iter(cells.iter().map(|&cell| Rule::limit(layout, cell, |digit| group_of[digit as usize].is_some())));
    if cells.len() > 1 && cells.first() == cells.last() {
        cells.extend_from_within(1..groups.len().min(cells.len()));
    }
    for distance in 1..=groups.len() {
        let is_allowed = |a: i32, b: i32| (group_of[a as usize] == group_of[b as usize]) == (distance == groups.len());
        rules.extend(cells.windows(distance + 1).map(|run| Rule::pair(layout, [run[0], run[distance]], is_allowed)));
    }
    rules
}
