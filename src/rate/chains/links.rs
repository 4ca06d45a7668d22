//! The links that one pass of the search for linear chains may use.

use super::graph::{Graph, Node};
use super::lists::Lists;

/// Two links in a row, from a node that is true: they make one node false, and so another true.
#[derive(Clone, Copy, Default)]
pub struct Hop {
    pub off: Node,
    pub on: Node,
}

pub struct Links<'a> {
    pub graph: &'a Graph<'a>,
    within_cells: bool,
    /// Whether a digit with two spots in a house is a link.
    through_houses: bool,
    /// For each node: the hops in which it is the false one. Their true nodes are its *partners*.
    pub through: Lists<Hop>,
}

impl<'a> Links<'a> {
    pub fn new(graph: &'a Graph<'a>, within_cells: bool, through_houses: bool) -> Self {
        let count = graph.marks.len();
        let mut links = Self { graph, within_cells, through_houses, through: Lists::with_capacity(count, 2 * count) };
        for off in graph.nodes() {
            for (_, on) in links.pairs_of(off) {
                if !links.through.unfinished().iter().any(|hop| hop.on == on) {
                    links.through.push(Hop { off, on });
                }
            }
            links.through.end_list();
        }
        links
    }

    /// For each node: the hops that start from it, in the order in which the scale takes them.
    pub fn hops(&self) -> Lists<Hop> {
        self.through.joined(self.graph.nodes().map(|node| self.rivals(node)))
    }

    /// The groups in which the node has just one partner, with that partner.
    pub fn pairs_of(&self, node: Node) -> impl Iterator<Item = (u16, Node)> + use<'a> {
        let remaining = &self.graph.remaining;
        let groups = self.graph.groups(node, self.within_cells);
        let groups = if self.through_houses { groups } else { &groups[..1] };
        groups.iter().filter_map(move |&group| Some((group, remaining[usize::from(group)].without(node).last()?)))
    }

    /// The nodes that are false if this one is true.
    pub fn rivals(&self, node: Node) -> &'a [Node] {
        self.graph.rivals(node, self.within_cells)
    }
}
