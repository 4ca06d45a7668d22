//! Alternating inference chains. Two candidates are linked *strongly* if one of them must be true, and *weakly* if they
//! cannot both be. If a chain of such links alternates, and starts and ends with a strong one, then one of its ends is
//! true, and whatever conflicts with both is false.
//!
//! An *X-chain* keeps to one digit. In an *XY-chain* every strong link lies within a cell. In a *grouped* chain, a
//! digit's places in the overlap of two houses may count as one.

use super::links::{LinkedNodes, Node};
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{Digit, Mark};

/// The fewest nodes of a chain. With two, it would be a simpler technique.
const FEWEST_NODES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alternating {
    /// An X-chain.
    OneDigit,
    /// An XY-chain.
    BivalueCells,
    AnyLinks,
    /// Any links, and at least one group.
    Grouped,
}

named_pattern! {
    struct ChainPattern {
        digits: field::Digits,
        chain: field::ColoredChain,
    }
}

impl Definition for Alternating {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let graph = LinkGraph::new(*self, grid);
        let mut shortest = SmallestPatterns::new();
        for start in (0..graph.nodes.len()).filter(|&node| !graph.strong[node].is_empty()) {
            graph.search_from(start, &mut shortest);
        }
        for path in shortest.smallest_first() {
            let nodes: Vec<Node> = path.iter().map(|&node| graph.nodes[node]).collect();
            let digits = nodes.iter().map(|node| node.digit).collect();
            let pattern = ChainPattern { digits, chain: LinkedNodes::new(grid, &nodes) };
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
        Premise::strong_links_of(step)
    }
}

/// The nodes of a position, and the links that one kind of chain may use. A node is known by its index.
struct LinkGraph {
    kind: Alternating,
    /// The single candidates, then the groups.
    nodes: Vec<Node>,
    /// The single candidates, at the indices of their nodes.
    marks: Vec<Mark>,
    /// For each node, those that are true if it is false.
    strong: Vec<Vec<usize>>,
    /// For each node, those that are false if it is true, in ascending order.
    weak: Vec<Vec<usize>>,
}

impl LinkGraph {
    fn new(kind: Alternating, grid: &CandidateGrid) -> Self {
        let marks: Vec<Mark> = Mark::all_in(grid.marks, grid.cells(), grid.layout.digits()).collect();
        let mut nodes: Vec<Node> = marks.iter().map(|mark| Node::single(mark.cell, mark.digit)).collect();
        if kind == Alternating::Grouped {
            nodes.extend(grid.layout.digits().iter().flat_map(|digit| groups(grid, digit)));
        }
        let unlinked = vec![Vec::new(); nodes.len()];
        let mut graph = Self { kind, nodes, marks, strong: unlinked.clone(), weak: unlinked };
        for digit in grid.layout.digits() {
            graph.link_digit(grid, digit);
        }
        if kind != Alternating::OneDigit {
            graph.link_within_cells();
        }
        for linked in &mut graph.weak {
            linked.sort_unstable();
        }
        graph
    }

    /// Links two nodes of a digit weakly if they see each other, and strongly if they make up its places in a house.
    fn link_digit(&mut self, grid: &CandidateGrid, digit: Digit) {
        let nodes: Vec<usize> = (0..self.nodes.len()).filter(|&node| self.nodes[node].digit == digit).collect();
        let cells = |node: usize| self.nodes[node].cells;
        for &from in &nodes {
            let seeing = grid.peer_sets().seeing_all(cells(from).iter());
            self.weak[from].extend(nodes.iter().filter(|&&to| cells(to).is_within(seeing)));
        }
        if self.kind == Alternating::BivalueCells {
            return;
        }
        for house in grid.houses() {
            let places = grid.places_in(house, digit);
            let inside: Vec<usize> =
                nodes.iter().copied().filter(|&node| cells(node).is_within(places) && cells(node) != places).collect();
            for &from in &inside {
                self.strong[from].extend(inside.iter().filter(|&&to| cells(from) | cells(to) == places));
            }
        }
    }

    /// Links the candidates of a cell weakly, and strongly if there are only two.
    fn link_within_cells(&mut self) {
        let mut first = 0;
        for cell in self.marks.chunk_by(|a, b| a.cell == b.cell) {
            let nodes = first..first + cell.len();
            for from in nodes.clone() {
                let others = nodes.clone().filter(|&to| to != from);
                if cell.len() == 2 {
                    self.strong[from].extend(others.clone());
                }
                if self.kind != Alternating::BivalueCells {
                    self.weak[from].extend(others);
                }
            }
            first = nodes.end;
        }
    }

    /// Supposes `start` false, searches breadth first, and offers the shortest chain to each node that is then true.
    fn search_from(&self, start: usize, shortest: &mut SmallestPatterns<Vec<usize>>) {
        // For each node that is known to be true, the false one that it follows from, and the other way round.
        let mut true_because = vec![None; self.nodes.len()];
        let mut false_because = vec![None; self.nodes.len()];
        false_because[start] = Some(start);
        let mut newly_false = vec![start];
        let mut length = 0;
        while !newly_false.is_empty() {
            let newly_true = follow(&self.strong, &newly_false, &mut true_because);
            length += 2;
            for &end in &newly_true {
                if length < FEWEST_NODES || self.strikes(start, end).next().is_none() {
                    continue;
                }
                let mut path = vec![end];
                for back in 1..length {
                    let because = if back % 2 == 1 { &true_because } else { &false_because };
                    path.extend(because[path[back - 1]]);
                }
                path.reverse();
                // A group is harder to see than a single candidate, so it counts twice.
                let groups = path.iter().filter(|&&node| node >= self.marks.len()).count();
                if groups > 0 || self.kind != Alternating::Grouped {
                    shortest.offer(self.strikes(start, end), length + groups, || path.clone());
                }
            }
            newly_false = follow(&self.weak, &newly_true, &mut false_because);
        }
    }

    /// The candidates that conflict with both nodes.
    fn strikes(&self, start: usize, end: usize) -> impl Iterator<Item = Mark> {
        let shared = self.weak[start].iter().filter(move |node| self.weak[end].binary_search(node).is_ok());
        shared.filter_map(|&node| self.marks.get(node).copied())
    }
}

/// The nodes that one link from the `frontier` reaches for the first time. Notes for each where it was reached from.
fn follow(links: &[Vec<usize>], frontier: &[usize], reached_from: &mut [Option<usize>]) -> Vec<usize> {
    let mut reached = Vec::new();
    for &from in frontier {
        for &to in &links[from] {
            if reached_from[to].is_none() {
                reached_from[to] = Some(from);
                reached.push(to);
            }
        }
    }
    reached
}

/// The places of a digit in the overlap of a region with another house, where there are several.
fn groups(grid: &CandidateGrid, digit: Digit) -> Vec<Node> {
    let mut groups = Vec::new();
    for region in grid.regions() {
        for other in grid.houses().filter(|&other| other != region) {
            let group = Node { cells: grid.places_in(region, digit) & grid.cells_of(other), digit };
            if group.cells.len() >= 2 && !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    groups
}
