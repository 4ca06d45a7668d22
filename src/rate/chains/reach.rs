//! A quick look at where linear chains can be, by following many assumptions at once, one in each bit.
//!
//! A candidate is *refuted* if assuming it true leads to its being false. Whatever a chain strikes is refuted, and
//! assuming it true reaches each node of that chain both as true and as false. So no cycle need be sought through a node
//! unless some refuted candidate reaches it in both ways.

use super::graph::Node;
use super::links::Links;

const WORDS: usize = 4;
const SOURCES: usize = 64 * WORDS;

/// A set of assumptions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sources([u64; WORDS]);

impl Sources {
    fn of(source: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == source / 64) << (source % 64)))
    }

    fn contains(&self, source: usize) -> bool {
        self.0[source / 64] >> (source % 64) & 1 == 1
    }

    fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

/// What a node can have to do with chains.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    pub is_refuted: bool,
    /// Whether it can be part of a cycle that strikes something.
    pub may_be_in_cycle: bool,
}

/// The prospect of each node, for chains of at most `longest` statements. Once a forcing chain of some
/// length is known to exist, `tighten` says how long a chain is still of interest. That length is returned too.
pub fn prospects(links: &Links, mut longest: u32, tighten: impl Fn(u32) -> u32) -> (Vec<Prospect>, u32) {
    let graph = links.graph;
    let count = graph.marks.len();
    let linked: Vec<Node> = graph.nodes().filter(|&node| !links.through[node].is_empty()).collect();
    let mut prospects = vec![Prospect::default(); count];
    for first in (0..count).step_by(SOURCES) {
        let sources = first..count.min(first + SOURCES);
        // For each node: the assumptions that make it true, and those that make it false.
        let mut on = vec![Sources::default(); count];
        let mut off = vec![Sources::default(); count];
        sources.clone().for_each(|node| on[node] = Sources::of(node - first));
        let mut changed: Vec<Node> = sources.clone().map(|node| node as Node).collect();
        let mut length = 0;

        // What a cycle strikes is refuted by a chain that is longer by two.
        while !changed.is_empty() && length <= longest {
            length += 2;
            for node in changed.drain(..) {
                let reaching = on[usize::from(node)];
                links.rivals(node).iter().for_each(|&rival| off[usize::from(rival)].add(reaching));
            }
            for &node in &linked {
                let before = on[usize::from(node)];
                let mut after = before;
                links.through[node].iter().for_each(|hop| after.add(off[usize::from(hop.on)]));
                on[usize::from(node)] = after;
                if after != before {
                    changed.push(node);
                }
            }
            if sources.clone().any(|node| off[node].contains(node - first)) {
                longest = longest.min(tighten(length));
            }
        }
        let mut refuted = Sources::default();
        for node in sources.filter(|&node| off[node].contains(node - first)) {
            prospects[node].is_refuted = true;
            refuted.add(Sources::of(node - first));
        }
        for node in linked.iter().map(|&node| usize::from(node)) {
            prospects[node].may_be_in_cycle |=
                (0..WORDS).any(|word| on[node].0[word] & off[node].0[word] & refuted.0[word] != 0);
        }
    }
    (prospects, longest)
}
