//! Which deductions are made under constraints: a fixed list for ratings and seeds, and a full one for everything else.
//!
//! A rating is the outcome of one particular solve, and the generator accepts a puzzle by its rating or its
//! explanation. Both are promised never to change, so they use [`Reasoning::Fixed`]. For every constraint that has been
//! released, these must stay exactly as they are, and `tests/engines/fixed.rs` holds them to it:
//!
//! - the two fixed lists below, and the order of their members;
//! - what the propagator of each fixed [`Method`] strikes. It may become faster, but neither stronger nor weaker;
//! - the rules into which `rule::translated` turns the constraint, and the cells that it makes peers;
//! - the order in which `Deductions` meets constraints and house sums, since the rater plays the first that strikes.
//!
//! To reason better, write a new propagator, give it a new [`Method`], and put that in [`ALL_METHODS`], beside a weaker
//! one or in its place. New house sums go in [`ALL_SUMS`] in the same way. A new kind of [`Rule`] needs a method in
//! both lists, unless only the search gets such rules. That is safe as long as no released constraint is translated
//! into it.

use super::any::Any;
use super::combination::Combination;
use super::pair::{Limit, Pair};
use super::propagator::{Native, Propagator};
use super::rank::Ranking;
use super::required::Required;
use super::sequence::Sequence;
use super::short_paths::ShortPaths;
use super::skyline::Skyline;
use super::stretch::Stretch;
use super::sum::Sum;
use super::tally::Tally;
use super::variety::Variety;
use crate::model::Layout;
use crate::rule::{CageFamily, Rule, Run, SumSources};

/// How much is deduced from constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reasoning {
    /// The deductions of ratings and seeds, which never change.
    Fixed,
    /// The best deductions that there are, for the search and for hints.
    Full,
}

/// A way in which one kind of rule strikes candidates.
#[derive(Clone, Copy)]
enum Method {
    /// A cell keeps the digits that it is limited to.
    Limit,
    /// Each of two cells keeps the digits that have a partner in the other.
    PairTable,
    /// Cells keep the digits of the sets that are still possible, and must hold those that all the sets share.
    Combinations,
    /// The terms of a sum stay within what its bounds allow. With three open cells or fewer, every way is tried.
    SumBounds,
    /// A digit that some cells must hold fills its last places, or leaves the cells that see all its places.
    RequiredPlaces,
    /// A cell keeps the digits that lie on a path through the automaton.
    AutomatonPaths,
    /// A cell keeps the digits that some case allows on its side of the stretch.
    StretchCases,
    /// A cell keeps the digits with which the right number can be seen.
    TallestSoFar,
    /// A digit leaves a group that has it often enough, and fills each house of a group that needs it there.
    DigitCounts,
    /// A counter stays between the fewest and the most digits that its cells can hold.
    DistinctBounds,
    /// A line stays above and below as many of its rivals as its rank says.
    RivalOrders,
    /// A cell keeps the digits that some case leaves it.
    EachCase,
}

const FIXED_METHODS: &[Method] = &[
    Method::Limit,
    Method::PairTable,
    Method::Combinations,
    Method::SumBounds,
    Method::RequiredPlaces,
    Method::AutomatonPaths,
    Method::DigitCounts,
    Method::DistinctBounds,
    Method::RivalOrders,
    Method::EachCase,
];

const FIXED_SUMS: SumSources = SumSources {
    families: &[CageFamily::Cages, CageFamily::RisingDiagonals, CageFamily::FallingDiagonals],
    runs: &[Run::OneHouse, Run::AdjacentLines, Run::TouchingRegions { most: 4 }],
    uncaged_shares: &[2, 4],
};

const ALL_METHODS: &[Method] = &[
    Method::Limit,
    Method::PairTable,
    Method::Combinations,
    Method::SumBounds,
    Method::RequiredPlaces,
    Method::AutomatonPaths,
    Method::StretchCases,
    Method::TallestSoFar,
    Method::DigitCounts,
    Method::DistinctBounds,
    Method::RivalOrders,
    Method::EachCase,
];

/// Nothing better than the fixed sources is known yet. Spell them out to add to them.
const ALL_SUMS: SumSources = FIXED_SUMS;

impl Reasoning {
    /// The propagators of one rule.
    pub(super) fn propagators(self, layout: &Layout, rule: &Rule) -> impl Iterator<Item = Box<dyn Propagator>> {
        let methods = match self {
            Self::Fixed => FIXED_METHODS,
            Self::Full => ALL_METHODS,
        };
        methods.iter().filter_map(move |method| method.propagator(layout, rule, self))
    }

    /// What innies and outies are sought from.
    pub(super) fn sum_sources(self) -> SumSources {
        match self {
            Self::Fixed => FIXED_SUMS,
            Self::Full => ALL_SUMS,
        }
    }
}

impl Method {
    /// `None` if the method is for another kind of rule.
    fn propagator(self, layout: &Layout, rule: &Rule, reasoning: Reasoning) -> Option<Box<dyn Propagator>> {
        Some(match (self, rule) {
            (Self::Limit, &Rule::Limit { cell, digits }) => Box::new(Limit { cell: [cell], digits }),
            (Self::PairTable, Rule::Pair { cells, allowed }) => {
                Box::new(Pair { cells: *cells, allowed: allowed.clone() })
            }
            (Self::Combinations, Rule::Combination { cells, sets }) => {
                Box::new(Native::new(Combination::new(layout, cells.clone(), sets)))
            }
            (Self::SumBounds, Rule::Sum { terms, total }) => Box::new(Native::new(Sum::new(layout, terms, *total))),
            (Self::RequiredPlaces, &Rule::Required { ref cells, digit, times }) => {
                Box::new(Required { layout: layout.clone(), cells: cells.clone(), digit, times })
            }
            (Self::AutomatonPaths, Rule::Sequence { cells, automaton }) => {
                match ShortPaths::new(cells, automaton, layout.size()) {
                    Some(short) => Box::new(Native::new(short)),
                    None => Box::new(Sequence::new(cells.clone(), automaton)),
                }
            }
            (Self::StretchCases, Rule::Stretch { cells, cases }) => {
                Box::new(Native::new(Stretch { cells: cells.clone(), cases: cases.clone() }))
            }
            (Self::TallestSoFar, &Rule::Skyline { ref cells, count }) => {
                Box::new(Native::new(Skyline::new(cells.clone(), count)))
            }
            (Self::DigitCounts, Rule::Tally { groups, counts }) => Box::new(Tally::new(layout, groups, counts)),
            (Self::DistinctBounds, Rule::Variety { counter, counted }) => {
                Box::new(Variety::new(layout, *counter, counted))
            }
            (Self::RivalOrders, Rule::Rank(rank)) => Box::new(Ranking::new(layout, rank)),
            (Self::EachCase, Rule::Any { cases }) => {
                let of_case =
                    |case: &Vec<Rule>| case.iter().flat_map(|rule| reasoning.propagators(layout, rule)).collect();
                Box::new(Any::new(layout, rule.cells(), cases.iter().map(of_case).collect()))
            }
            // The kinds of rule are named, so that a new one does not compile until it has been thought of here.
            (
                _,
                Rule::Limit { .. }
                | Rule::Pair { .. }
                | Rule::Combination { .. }
                | Rule::Sum { .. }
                | Rule::Required { .. }
                | Rule::Sequence { .. }
                | Rule::Stretch { .. }
                | Rule::Skyline { .. }
                | Rule::Tally { .. }
                | Rule::Variety { .. }
                | Rule::Rank(_)
                | Rule::Any { .. },
            ) => return None,
        })
    }
}
