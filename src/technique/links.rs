//! Chains that run along one line, with strong and weak links in turn.

use super::candidate_grid::CandidateGrid;
use crate::model::{Candidate, CellSet, Digit, Link, LinkKind};

/// A node of a chain: the claim that one of these cells holds this digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    pub fn single(cell: usize, digit: Digit) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }
}

/// The links from each node of a chain to the next. Without links, its ends are empty.
#[derive(Default)]
pub(crate) struct LinkedNodes {
    pub links: Vec<Link>,
}

impl LinkedNodes {
    /// Links the nodes strongly and weakly in turn, beginning with a strong link.
    pub(super) fn new(grid: &CandidateGrid, nodes: &[Node]) -> Self {
        let mut links = Vec::new();
        for (index, pair) in nodes.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let kind = if index % 2 == 0 { LinkKind::Strong } else { LinkKind::Weak };
            let mut house = None;
            if kind == LinkKind::Strong && from.digit == to.digit {
                house = grid.houses().find(|&house| grid.places_in(house, from.digit) == from.cells | to.cells);
            }
            links.push(Link {
                from: grid.candidates(from.cells, from.digit),
                to: grid.candidates(to.cells, to.digit),
                kind,
                house,
            });
        }
        Self { links }
    }

    pub fn start(&self) -> &[Candidate] {
        self.links.first().map_or(&[], |link| &link.from)
    }

    pub fn after_start(&self) -> &[Candidate] {
        self.links.first().map_or(&[], |link| &link.to)
    }

    pub fn before_end(&self) -> &[Candidate] {
        self.links.last().map_or(&[], |link| &link.from)
    }

    pub fn end(&self) -> &[Candidate] {
        self.links.last().map_or(&[], |link| &link.to)
    }

    pub fn links_of(&self, kind: LinkKind) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(move |link| link.kind == kind)
    }

    /// The candidates of every other node from the one at index `first`, sorted.
    pub fn alternate_nodes(&self, first: usize) -> Vec<Candidate> {
        let nodes = std::iter::once(self.start()).chain(self.links.iter().map(|link| &link.to[..]));
        let mut candidates: Vec<Candidate> = nodes.skip(first).step_by(2).flatten().copied().collect();
        candidates.sort_unstable();
        candidates
    }
}
