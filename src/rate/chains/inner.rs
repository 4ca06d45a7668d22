//! Chains that were found inside another chain's assumption, in the form in which they are remembered.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

use super::chain::{Chain, Via};
use super::graph::Graph;
use super::trace::Nested;
use crate::model::{Mark, Technique};
use crate::rate::board::{Effect, Group};

pub struct InnerChain {
    pub technique: Technique,
    pub nested: Nested,
    pub strikes: Vec<Mark>,
    /// The groups that its links run through. It rests on whatever the outer chain has struck from them.
    pub groups: Vec<u16>,
}

impl InnerChain {
    /// The best of `chains` for each set of strikes. They come, and stay, in order from best to worst.
    pub fn distinct(graph: &Graph, chains: Vec<Chain>) -> Vec<Self> {
        let mut seen = HashSet::new();
        let mut distinct = Vec::new();
        for chain in chains {
            let strikes = match &chain.effect {
                Effect::Place(Mark { cell, digit }) => {
                    graph.board.marks_in([*cell], graph.board.marks()[*cell] - *digit)
                }
                Effect::Strike(marks) => marks.clone(),
            };
            if !strikes.is_empty() && seen.insert(strikes.clone()) {
                distinct.push(Self::new(graph, &chain, strikes));
            }
        }
        distinct
    }

    fn new(graph: &Graph, chain: &Chain, strikes: Vec<Mark>) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut groups = Vec::from_iter(chain.split);
        for branch in &chain.branches {
            for same in branch.chunk_by(|a, b| a.statement == b.statement) {
                let inference = same[0];
                let mark = graph.mark(inference.statement.node());
                hasher.write_u32(
                    (mark.cell << 8 | mark.digit.index() << 1) as u32 | u32::from(inference.statement.is_on()),
                );
                match inference.via {
                    Via::Group(group) => groups.push(Group::from(group)),
                    Via::Rivalry if chain.technique == Technique::Cycle => {
                        groups.extend(graph.shared_group(inference.premise.node(), inference.statement.node()));
                    }
                    _ => {}
                }
            }
        }
        groups.sort_unstable();
        groups.dedup();
        let nested = Nested { identity: hasher.finish(), length: chain.length };
        Self {
            technique: chain.technique,
            nested,
            strikes,
            groups: groups.into_iter().map(|group| group as u16).collect(),
        }
    }

    /// Roughly, in bytes.
    pub fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.strikes[..]) + size_of_val(&self.groups[..]) + 32
    }
}
