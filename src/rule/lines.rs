//! Each kind of line as rules.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{MOST_SETS, Rule, automata};
use crate::model::bits::{choices, ones};
use crate::model::{Digit, DigitSet, Layout, LineKind};

/// Up to this many groups that add up to the same are each held against each, which says more than a chain of them.
const MOST_COMPARED: usize = 6;

pub fn translate(layout: &Layout, kind: LineKind, mut cells: Vec<usize>) -> Vec<Rule> {
    let &[first, ref inner @ .., last] = &cells[..] else { return Vec::new() };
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
            let mut groups: Vec<Vec<usize>> = mirrored().map(Vec::from).collect();
            groups.reverse();
            groups[0].truncate(2 - cells.len() % 2);
            all_equal(layout, &groups)
        }
        LineKind::RegionSum => all_equal(layout, &pieces(layout, &cells)),
        LineKind::Entropic | LineKind::Modular => {
            cells.extend((first == last).then_some(cells[1]));
            let outer = (size + 1) / 3;
            let band = |digit: usize| usize::from(digit >= outer) + usize::from(digit >= size - outer);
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
    let pairs = (0..cells.len()).flat_map(|nth| cells[..nth].iter().map(move |&other| [other, cells[nth]]));
    pairs.map(|pair| Rule::pair(layout, pair, |a, b| a.abs_diff(b) > 1)).collect()
}

/// The stretches of a line that stay within one region.
fn pieces(layout: &Layout, cells: &[usize]) -> Vec<Vec<usize>> {
    let region = |cell: usize| layout.region_of(layout.cells()[cell]).map(|region| region.number());
    let is_closed = cells.first() == cells.last();
    let open = &cells[..cells.len() - usize::from(is_closed)];
    let mut pieces: Vec<Vec<usize>> = open.chunk_by(|&a, &b| region(a) == region(b)).map(Vec::from).collect();
    if let (true, [first, .., last]) = (is_closed, &mut pieces[..])
        && region(first[0]) == region(last[0])
    {
        first.append(last);
        pieces.pop();
    }
    pieces
}

fn all_equal(layout: &Layout, groups: &[Vec<usize>]) -> Vec<Rule> {
    let compared = (0..groups.len())
        .flat_map(|nth| groups[..nth].iter().take(MOST_COMPARED).map(move |other| (other, &groups[nth])));
    compared.map(|(left, right)| Rule::equal_sums(layout, left, right)).collect()
}
