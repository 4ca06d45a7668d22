//! The constraints on groups of cells, as rules.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::BTreeSet;

use super::{Counts, MOST_SETS, Rule, automata};
use crate::model::bits::choices;
use crate::model::{Digit, DigitSet, GroupKind, Layout};

/// Up to this many groups that add up to the same are each held against each, which says more than a chain of them.
const MOST_COMPARED: usize = 6;

const ANY_COUNT: Counts = Counts::MAX;

pub fn translate(layout: &Layout, kind: GroupKind, cells: Vec<usize>) -> Vec<Rule> {
    let half_of = |set: DigitSet, is_counted: &dyn Fn(usize) -> bool| {
        2 * set.iter().filter(|digit| is_counted(digit.get().into())).count() == set.len()
    };
    match kind {
        GroupKind::CountingCircles => {
            let counts = layout.digits().iter().map(|digit| 1 | 1 << digit.get()).collect();
            vec![Rule::Tally { groups: vec![cells], counts }]
        }
        GroupKind::Rellik(sum) => holding_a_set(layout, cells, |set| !can_add_up_to(set, sum)),
        GroupKind::Equality => holding_a_set(layout, cells, |set| {
            half_of(set, &|digit| digit % 2 == 1)
                && half_of(set, &|digit| 2 * digit <= layout.size())
                && half_of(set, &|digit| 2 * digit > layout.size() + 1)
        }),
    }
}

/// Whether one or more of the digits do.
fn can_add_up_to(set: DigitSet, sum: u32) -> bool {
    set.iter().take_while(|digit| u32::from(digit.get()) <= sum).any(|lowest| {
        let rest = sum - u32::from(lowest.get());
        rest == 0 || can_add_up_to(set - DigitSet::up_to(lowest.get().into()), rest)
    })
}

/// Cells that differ hold a set of digits that passes the test.
fn holding_a_set(layout: &Layout, cells: Vec<usize>, is_allowed: impl Fn(DigitSet) -> bool) -> Vec<Rule> {
    let sets = choices(layout.digits().bits(), cells.len()).map(DigitSet::from_bits);
    let allowed = Vec::from_iter(sets.filter(|&set| is_allowed(set)));
    let case = |sets: &[DigitSet]| vec![Rule::Combination { cells: cells.clone(), sets: sets.to_vec() }];
    if allowed.len() <= MOST_SETS { case(&allowed) } else { Rule::any(allowed.chunks(MOST_SETS).map(case).collect()) }
}

/// Nearly as many cells as digits must hold some of them, which the peers alone do not say.
pub fn nearly_a_house(layout: &Layout, cells: Vec<usize>) -> Vec<Rule> {
    let sets: Vec<DigitSet> =
        choices(layout.digits().bits(), cells.len()).take(MOST_SETS + 1).map(DigitSet::from_bits).collect();
    let is_useful = sets.len() <= MOST_SETS && 2 * cells.len() > layout.size();
    Vec::from_iter(is_useful.then_some(Rule::Combination { cells, sets }))
}

/// Each cell with every later one.
pub fn pairs(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..cells.len()).flat_map(move |nth| cells[..nth].iter().map(move |&earlier| [earlier, cells[nth]]))
}

/// The rules that cells differ, for those that are not peers anyway.
pub fn different(layout: &Layout, mut cells: Vec<usize>) -> Vec<Rule> {
    cells.sort_unstable();
    cells.dedup();
    if cells.len() > layout.size() {
        return vec![Rule::impossible(layout)];
    }
    let strangers = pairs(&cells).filter(|&[a, b]| !layout.are_peers(a, b));
    strangers.map(|pair| Rule::pair(layout, pair, |a, b| a != b)).collect()
}

/// The cells hold each digit at least as often as it is listed.
pub fn holding(layout: &Layout, cells: Vec<usize>, digits: &[Digit]) -> Vec<Rule> {
    let required = |&digit: &Digit| Rule::Required {
        cells: cells.clone(),
        digit,
        times: digits.iter().filter(|&&other| other == digit).count(),
    };
    let mut rules: Vec<Rule> = BTreeSet::from_iter(digits).into_iter().map(required).collect();
    // Digits that are required each by itself may still be too many together.
    if digits.len() <= 8 {
        rules.push(Rule::Sequence { cells, automaton: automata::holding(layout.size(), digits) });
    }
    rules
}

pub fn holding_exactly(layout: &Layout, cells: Vec<usize>, listed: &[(u32, Digit)]) -> Vec<Rule> {
    let (mut counts, mut rules) = (vec![ANY_COUNT; layout.size()], Vec::new());
    for &(times, digit) in listed {
        counts[digit.index()] = Counts::unbounded_shl(1, times);
        // This also strikes the digit from the cells that see all its places.
        rules.extend((times > 0).then(|| Rule::Required { cells: cells.clone(), digit, times: times as usize }));
    }
    rules.push(Rule::Tally { groups: vec![cells], counts });
    rules
}

pub fn equal_sums(layout: &Layout, groups: &[Vec<usize>]) -> Vec<Rule> {
    let compared = (0..groups.len())
        .flat_map(|nth| groups[..nth].iter().take(MOST_COMPARED).map(move |other| (other, &groups[nth])));
    compared.map(|(left, right)| Rule::equal_sums(layout, left, right)).collect()
}

pub fn same_digits(layout: &Layout, groups: Vec<Vec<usize>>) -> Vec<Rule> {
    let mut rules = equal_sums(layout, &groups);
    if groups[0].len() > 1 {
        rules.push(Rule::Tally { groups, counts: vec![ANY_COUNT; layout.size()] });
    }
    rules
}
