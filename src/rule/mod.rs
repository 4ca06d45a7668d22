//! The few forms that all constraints come down to. Engines know only these.
//!
//! Ratings rest on the rules into which a released constraint is translated, so that translation must not change. Stronger
//! reasoning goes in [`implied`] or in a new propagator, as `propagate::reasoning` describes.

mod automata;
mod combined;
mod derived;
mod equation;
mod groups;
mod lines;
mod ranks;
mod stretches;
mod taught;
mod translation;
mod whole_grid;

pub(crate) use derived::{CageFamily, HouseSum, Run, SumSources, house_sums, house_total, implied};
pub(crate) use equation::{Equation, groups_of_peers};
pub(crate) use lines::entropic_classes;
pub(crate) use stretches::Case;
pub(crate) use taught::{DerivedSum, Leftovers, StatedSum, alternating, derived_sums, leftovers, low_and_high};
pub(crate) use translation::{Translator, searched, standing_alone, translated};
pub(crate) use whole_grid::ratios_in_use;

use std::collections::BTreeSet;

use crate::model::{Automaton, Digit, DigitSet, Layout};

/// The sets of a [`Rule::Combination`] are worked on as the bits of a word.
const MOST_SETS: usize = 64;

/// A demand on some cells, by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// The cell holds one of these digits.
    Limit {
        cell: usize,
        digits: DigitSet,
    },
    /// For each digit of the first cell: those allowed in the second.
    Pair {
        cells: [usize; 2],
        allowed: Vec<DigitSet>,
    },
    /// The cells are peers of each other, and together hold one of these sets.
    Combination {
        cells: Vec<usize>,
        sets: Vec<DigitSet>,
    },
    /// The digits, each times its weight, add up to `total`. The cells ascend, and no weight is 0.
    Sum {
        terms: Vec<(i32, usize)>,
        total: i32,
    },
    /// The cells hold this digit at least so often.
    Required {
        cells: Vec<usize>,
        digit: Digit,
        times: usize,
    },
    /// The automaton accepts the digits of the cells.
    Sequence {
        cells: Vec<usize>,
        automaton: Automaton,
    },
    /// The cells differ, and one of the cases holds in them.
    Stretch {
        cells: Vec<usize>,
        cases: Vec<Case>,
    },
    /// The cells are a house, and `count` of their digits are larger than all before them.
    Skyline {
        cells: Vec<usize>,
        count: usize,
    },
    /// Each digit stands equally often in all the groups, and that number is among its `counts`.
    Tally {
        groups: Vec<Vec<usize>>,
        counts: Vec<Counts>,
    },
    /// The digit in `counter` is the number of different digits in the `counted` cells.
    Variety {
        counter: usize,
        counted: Vec<usize>,
    },
    Rank(Rank),
    /// All the rules of at least one case hold.
    Any {
        cases: Vec<Vec<Rule>>,
    },
}

/// A bit for each number of times. No digit stands 64 times in a grid.
pub(crate) type Counts = u64;

/// A row or column starts with `first`. Of the lines that do so from the three other sides, `lower` are lower numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rank {
    pub line: Vec<usize>,
    pub first: Digit,
    pub other_sides: Vec<RankedSide>,
    pub lower: usize,
    pub may_tie: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RankedSide {
    /// Each as it is read from this side.
    pub lines: Vec<Vec<usize>>,
    /// How its line with the same first digit compares, if a clue of its own says so.
    pub is_lower: Option<bool>,
}

impl Rule {
    pub fn limit(layout: &Layout, cell: usize, is_allowed: impl Fn(i32) -> bool) -> Self {
        Self::Limit { cell, digits: layout.digits().iter().filter(|&digit| is_allowed(digit.get().into())).collect() }
    }

    pub fn impossible(layout: &Layout) -> Self {
        Self::limit(layout, 0, |_| false)
    }

    /// The rule that one of the cases holds. None is needed if a case asks for nothing.
    pub fn any(mut cases: Vec<Vec<Self>>) -> Vec<Self> {
        match cases.len() {
            _ if cases.iter().any(Vec::is_empty) => Vec::new(),
            1 => cases.remove(0),
            _ => vec![Self::Any { cases }],
        }
    }

    pub fn pair(layout: &Layout, [first, second]: [usize; 2], is_allowed: impl Fn(i32, i32) -> bool) -> Self {
        if first == second {
            return Self::limit(layout, first, |digit| is_allowed(digit, digit));
        }
        let must_differ = layout.are_peers(first, second);
        let with = |a: Digit| {
            layout
                .digits()
                .iter()
                .filter(|&b| is_allowed(a.get().into(), b.get().into()) && !(must_differ && a == b))
                .collect()
        };
        Self::Pair { cells: [first, second], allowed: layout.digits().iter().map(with).collect() }
    }

    /// A weighted sum, in the strongest form that suits it. A cell may occur more than once.
    pub fn sum(layout: &Layout, terms: impl IntoIterator<Item = (i32, usize)>, total: i32) -> Self {
        let Equation { terms, total } = Equation::new(terms, total);
        let cells: Vec<usize> = terms.iter().map(|&(_, cell)| cell).collect();
        match terms[..] {
            [] => Self::limit(layout, 0, |_| total == 0),
            [(weight, cell)] => Self::limit(layout, cell, |digit| weight * digit == total),
            _ => match sets_adding_to(layout, &terms, total) {
                Some(sets) => Self::Combination { cells, sets },
                None if cells.len() > 2 => Self::Sum { terms, total },
                None => Self::pair(layout, [cells[0], cells[1]], |a, b| terms[0].0 * a + terms[1].0 * b == total),
            },
        }
    }

    /// The rule that two groups of cells add up to the same.
    pub fn equal_sums(layout: &Layout, left: &[usize], right: &[usize]) -> Self {
        Self::sum(layout, left.iter().map(|&cell| (1, cell)).chain(right.iter().map(|&cell| (-1, cell))), 0)
    }

    /// The cells and the table of a pair rule, and the same seen from its second cell. Nothing for another rule.
    pub fn pair_from_both_ends(&self) -> Vec<([usize; 2], Vec<DigitSet>)> {
        let Self::Pair { cells: [first, second], ref allowed } = *self else { return Vec::new() };
        let digits = DigitSet::up_to(allowed.len());
        let backwards = |digit: Digit| digits.iter().filter(|own| allowed[own.index()].contains(digit)).collect();
        vec![([first, second], allowed.clone()), ([second, first], digits.iter().map(backwards).collect())]
    }

    /// The cells of a pair rule that makes them equal.
    pub fn equal_cells(&self) -> Option<[usize; 2]> {
        let Self::Pair { cells, allowed } = self else { return None };
        DigitSet::up_to(allowed.len()).iter().all(|digit| allowed[digit.index()] == digit.into()).then_some(*cells)
    }

    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Limit { cell, .. } => vec![*cell],
            Self::Pair { cells, .. } => cells.to_vec(),
            Self::Combination { cells, .. }
            | Self::Required { cells, .. }
            | Self::Sequence { cells, .. }
            | Self::Stretch { cells, .. }
            | Self::Skyline { cells, .. } => cells.clone(),
            Self::Sum { terms, .. } => terms.iter().map(|&(_, cell)| cell).collect(),
            Self::Tally { groups, .. } => groups.concat(),
            Self::Variety { counter, counted } => [&[*counter], &counted[..]].concat(),
            Self::Rank(rank) => rank.other_sides[0].lines.concat(),
            Self::Any { cases } => {
                BTreeSet::from_iter(cases.iter().flatten().flat_map(Self::cells)).into_iter().collect()
            }
        }
    }
}

impl Equation {
    /// `None` unless the rule fixes a sum.
    pub fn of(rule: &Rule) -> Option<Self> {
        match rule {
            Rule::Sum { terms, total } => Some(Self { terms: terms.clone(), total: *total }),
            Rule::Combination { cells, sets } => {
                let (terms, total) = (cells.iter().map(|&cell| (1, cell)).collect(), sets.first()?.total());
                sets.iter().all(|set| set.total() == total).then_some(Self { terms, total })
            }
            _ => None,
        }
    }

    pub fn rule(&self, layout: &Layout) -> Rule {
        Rule::sum(layout, self.terms.iter().copied(), self.total)
    }
}

/// The sets of digits that meet a plain sum of cells that all differ, if it is one and they are few.
fn sets_adding_to(layout: &Layout, terms: &[(i32, usize)], total: i32) -> Option<Vec<DigitSet>> {
    fn extend(set: DigitSet, below: i32, count: i32, total: i32, sets: &mut Vec<DigitSet>) {
        let spread = count * (count - 1) / 2;
        if total < count + spread || total > count * (below - 1) - spread || sets.len() > MOST_SETS {
            return;
        }
        sets.extend((count == 0).then_some(set));
        for highest in (count..below).filter(|_| count > 0) {
            extend(set | Digit::from_index(highest as usize - 1), highest, count - 1, total - highest, sets);
        }
    }
    let differs_from_those_before = |(nth, &(_, cell)): (usize, &(i32, usize))| {
        terms[..nth].iter().all(|&(_, other)| layout.are_peers(cell, other))
    };
    if terms.iter().any(|&(weight, _)| weight != 1) || !terms.iter().enumerate().all(differs_from_those_before) {
        return None;
    }
    let mut sets = Vec::new();
    extend(DigitSet::EMPTY, layout.size() as i32 + 1, terms.len() as i32, total, &mut sets);
    (sets.len() <= MOST_SETS).then_some(sets)
}

fn is_ratio(a: i32, b: i32, ratio: u32) -> bool {
    a == b * ratio as i32 || b == a * ratio as i32
}

/// The indices of cells that are in the layout, as a valid constraint's are.
fn indices(layout: &Layout, cells: &[crate::model::Cell]) -> Vec<usize> {
    cells.iter().filter_map(|&cell| layout.index_of(cell)).collect()
}
