//! Alternating inference chains. Two candidates are linked *strongly* if one of them must be true, and *weakly* if they
//! cannot both be. If a chain of such links alternates, and starts and ends with a strong one, then one of its ends is
//! true, and whatever conflicts with both is false.
//!
//! An *X-chain* keeps to one digit. In an *XY-chain* every strong link lies within a cell. In a *grouped* chain, a
//! digit's places in the overlap of two houses may count as one. Two digits of an almost locked set are linked strongly
//! too, and an *ALS chain* has no other strong links.
//!
//! If the ends of a chain conflict, it is a *continuous loop*, and could be opened at any of its weak links.

pub(super) use super::link_graph::Alternating;
use super::link_graph::LinkGraph;
use super::links::LinkedNodes;
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{Candidate, Link, LinkKind};
use crate::notation::cells_of;

/// Added to the size of a chain that should have a set and has none, so that it serves only where no other does.
const WITHOUT_SETS: usize = 1000;

pub(super) struct ContinuousLoop;

named_pattern! {
    struct ChainPattern {
        digits: field::Digits,
        sets: field::Sets,
        chain: field::ColoredChain,
    }
}

impl ChainPattern {
    fn new(graph: &LinkGraph, grid: &CandidateGrid, path: &[usize]) -> Self {
        let nodes = Vec::from_iter(path.iter().map(|&node| graph.nodes[node]));
        Self {
            digits: nodes.iter().map(|node| node.digit).collect(),
            sets: graph.sets_in(path).map(|cells| grid.all_candidates(cells)).collect(),
            chain: LinkedNodes::new(grid, &nodes),
        }
    }
}

impl Definition for Alternating {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let graph = LinkGraph::new(*self, grid);
        let mut shortest = SmallestPatterns::new();
        graph.search(
            |start, end| graph.strikes(start, end).next().is_some(),
            |path| {
                // A group is harder to see than a single candidate, so it counts twice.
                let (groups, in_sets) =
                    (graph.groups_in(path), graph.sets_in(path).map(|set| set.len()).sum::<usize>());
                let size = match self {
                    Self::Grouped if groups == 0 => return,
                    Self::OnlySets | Self::WithSets if in_sets == 0 => path.len() + WITHOUT_SETS,
                    Self::OneDigit
                    | Self::BivalueCells
                    | Self::AnyLinks
                    | Self::Grouped
                    | Self::OnlySets
                    | Self::WithSets => path.len() + groups + in_sets,
                };
                shortest.offer(graph.strikes(path[0], path[path.len() - 1]), size, || path.to_vec());
            },
        );
        for path in shortest.smallest_first() {
            let pattern = ChainPattern::new(&graph, grid, &path);
            let start = path[0];
            let end = path[path.len() - 1];
            match graph.marks.get(start) {
                // Both ends are the same candidate, so that is true.
                Some(&mark) if start == end => steps.place(pattern, mark)?,
                _ => steps.strike(pattern, graph.strikes(start, end).collect())?,
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let chain = ChainPattern::of(step).chain;
        let start_is_false = notation.claim(chain.start(), false);
        let end_is_true = notation.claim(chain.end(), true);
        let argument = Argument::because(format!("by the chain, if {start_is_false} then {end_is_true}"));
        if chain.start() == chain.end() {
            argument.so(end_is_true)
        } else {
            argument.so("one of the two is true, and whatever conflicts with both is false")
        }
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        let mut premises = Premise::strong_links_of(step);
        premises.extend(ChainPattern::of(step).sets.iter().map(|set| Premise::CandidatesOf(cells_of(set))));
        premises
    }

    fn chained_sets(&self, step: &Step) -> Vec<Vec<Candidate>> {
        ChainPattern::of(step).sets
    }
}

impl Definition for ContinuousLoop {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let graph = LinkGraph::new(Alternating::Grouped, grid);
        let strikes = |path: &[usize]| {
            let weak_links = (1..path.len()).step_by(2).map(|nth| (path[nth], path[(nth + 1) % path.len()]));
            Vec::from_iter(weak_links.flat_map(|(from, to)| graph.strikes(from, to)))
        };
        let mut shortest = SmallestPatterns::new();
        let closes = |start, end| graph.conflict(start, end) && graph.strikes(start, end).next().is_some();
        graph
            .search(closes, |path| shortest.offer(strikes(path), path.len() + graph.groups_in(path), || path.to_vec()));
        for path in shortest.smallest_first() {
            let mut pattern = ChainPattern::new(&graph, grid, &path);
            let (from, to) = (pattern.chain.end().to_vec(), pattern.chain.start().to_vec());
            pattern.chain.links.push(Link { from, to, kind: LinkKind::Weak, house: None });
            steps.strike(pattern, strikes(&path))?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, _: &Step, _: &Notation) -> Argument {
        Argument::because("the chain closes into a loop in which the nodes are true and false in turn")
            .so("one end of each weak link is true, and whatever conflicts with both is false")
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        Premise::strong_links_of(step)
    }
}
