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

    fn common(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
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
    // Only a node with a partner can be made true. One flat list of the hops is followed without a branch.
    let hops: Vec<(Node, Node)> =
        linked.iter().flat_map(|&node| links.from[node].iter().map(move |hop| (node, hop.on))).collect();
    let mut prospects = vec![Prospect::default(); count];
    for first in (0..count).step_by(SOURCES) {
        let sources = first..count.min(first + SOURCES);
        // For each node: the assumptions that make it true, and those that it would make false.
        let mut on = vec![Sources::default(); count];
        let mut excludes = on.clone();
        for source in sources.clone() {
            let bit = Sources::of(source - first);
            on[source].add(bit);
            links.rivals(source as Node).iter().for_each(|&rival| excludes[usize::from(rival)].add(bit));
            links.from[source as Node].iter().for_each(|hop| on[usize::from(hop.on)].add(bit));
        }
        let mut refuted = Sources::default();
        let mut before = Vec::new();
        // The shortest chain is one hop and the rivalry that ends it.
        for length in (4..).step_by(2) {
            linked.iter().for_each(|&node| refuted.add(on[usize::from(node)].common(excludes[usize::from(node)])));
            if !refuted.is_empty() {
                longest = longest.min(tighten(length));
            }
            before.clone_from(&on);
            hops.iter().for_each(|&(from, to)| on[usize::from(to)].add(before[usize::from(from)]));
            // What a cycle strikes is refuted by a chain that is longer by two.
            if length > longest || on == before {
                break;
            }
        }
        sources.for_each(|source| prospects[source].is_refuted = refuted.contains(source - first));
        for &node in &linked {
            // Whatever makes the node false makes its partners true.
            let mut off = Sources::default();
            links.through[node].iter().for_each(|hop| off.add(on[usize::from(hop.on)]));
            prospects[usize::from(node)].may_be_in_cycle |=
                !on[usize::from(node)].common(off).common(refuted).is_empty();
        }
    }
    (prospects, longest)
}
