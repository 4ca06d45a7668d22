//! The strong and weak links of a position, and the shortest alternating paths along them.

use std::collections::HashMap;

use super::candidate_grid::CandidateGrid;
use super::links::Node;
use super::locked_sets::all_sets;
use crate::model::{CellSet, Digit, Mark};

/// The fewest nodes of a chain. With two, it would be a simpler technique.
const FEWEST_NODES: usize = 4;

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alternating {
    /// An X-chain.
    OneDigit,
    /// An XY-chain.
    BivalueCells,
    AnyLinks,
    /// Any links, and at least one group.
    Grouped,
    /// Every strong link lies within an almost locked set.
    OnlySets,
    /// Any links, groups and sets.
    WithSets,
}

impl Alternating {
    /// Whether it changes digit only by a strong link, and cell only by a weak one.
    fn stays_in_cells(self) -> bool {
        matches!(self, Self::BivalueCells | Self::OnlySets)
    }
}

/// The nodes of a position, and the links that one kind of chain may use. A node is known by its index.
pub(super) struct LinkGraph {
    kind: Alternating,
    /// The single candidates, then the groups, then the other digits of sets.
    pub nodes: Vec<Node>,
    /// The single candidates, at the indices of their nodes.
    pub marks: Vec<Mark>,
    /// For each node, those that are true if it is false.
    strong: Vec<Vec<usize>>,
    /// For each node, those that are false if it is true, in ascending order.
    weak: Vec<Vec<usize>>,
    /// The cells of the smallest set of several that links two nodes.
    sets: HashMap<[usize; 2], CellSet>,
}

impl LinkGraph {
    pub fn new(kind: Alternating, grid: &CandidateGrid) -> Self {
        let marks: Vec<Mark> = Mark::all_in(grid.marks, grid.cells(), grid.layout.digits()).collect();
        let mut nodes: Vec<Node> = marks.iter().map(|mark| Node::single(mark.cell, mark.digit)).collect();
        if matches!(kind, Alternating::Grouped | Alternating::WithSets) {
            nodes.extend(grid.layout.digits().iter().flat_map(|digit| groups(grid, digit)));
        }
        let (in_houses, has_sets) = (nodes.len(), matches!(kind, Alternating::OnlySets | Alternating::WithSets));
        let through_sets = if has_sets { links_through_sets(grid, &mut nodes) } else { Vec::new() };
        let unlinked = vec![Vec::new(); nodes.len()];
        let mut graph = Self { kind, nodes, marks, strong: unlinked.clone(), weak: unlinked, sets: HashMap::new() };
        for digit in grid.layout.digits() {
            graph.link_digit(grid, digit, in_houses);
        }
        if kind != Alternating::OneDigit {
            graph.link_within_cells();
        }
        // They come last, so that of two chains of one length the plainer is found.
        for ([from, to], cells) in through_sets {
            if *graph.sets.entry([from, to]).or_insert(cells) == cells {
                graph.strong[from].push(to);
            }
        }
        for linked in &mut graph.weak {
            linked.sort_unstable();
        }
        graph
    }

    /// Links two nodes of a digit weakly if they see each other, and strongly if they make up its places in a house.
    /// Only the first `in_houses` nodes can do that.
    fn link_digit(&mut self, grid: &CandidateGrid, digit: Digit, in_houses: usize) {
        let mut nodes: Vec<usize> = (0..self.nodes.len()).filter(|&node| self.nodes[node].digit == digit).collect();
        let cells = |node: usize| self.nodes[node].cells;
        for &from in &nodes {
            let seeing = grid.peer_sets().seeing_all(cells(from).iter());
            self.weak[from].extend(nodes.iter().filter(|&&to| cells(to).is_within(seeing)));
        }
        if self.kind.stays_in_cells() {
            return;
        }
        nodes.retain(|&node| node < in_houses);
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
                if !self.kind.stays_in_cells() {
                    self.weak[from].extend(others);
                }
            }
            first = nodes.end;
        }
    }

    /// Reports the shortest chain from each node to each other that is wanted.
    pub fn search(&self, is_wanted: impl Fn(usize, usize) -> bool, mut report: impl FnMut(&[usize])) {
        for start in (0..self.nodes.len()).filter(|&node| !self.strong[node].is_empty()) {
            self.search_from(start, &is_wanted, &mut report);
        }
    }

    /// Supposes `start` false, and goes breadth first to the nodes that are then true.
    fn search_from(&self, start: usize, is_wanted: &impl Fn(usize, usize) -> bool, report: &mut impl FnMut(&[usize])) {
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
                if length < FEWEST_NODES || !is_wanted(start, end) {
                    continue;
                }
                let mut path = vec![end];
                for back in 1..length {
                    let because = if back % 2 == 1 { &true_because } else { &false_because };
                    path.extend(because[path[back - 1]]);
                }
                path.reverse();
                report(&path);
            }
            newly_false = follow(&self.weak, &newly_true, &mut false_because);
        }
    }

    /// The candidates that conflict with both nodes.
    pub fn strikes(&self, start: usize, end: usize) -> impl Iterator<Item = Mark> {
        let singles = self.weak[start].iter().take_while(|&&node| node < self.marks.len());
        singles.filter(move |&&node| self.conflict(end, node)).map(|&node| self.marks[node])
    }

    pub fn conflict(&self, a: usize, b: usize) -> bool {
        self.weak[a].binary_search(&b).is_ok()
    }

    /// The number of a chain's nodes that are not single candidates.
    pub fn groups_in(&self, path: &[usize]) -> usize {
        path.iter().filter(|&&node| node >= self.marks.len()).count()
    }

    /// The sets of several cells that a chain passes through.
    pub fn sets_in(&self, path: &[usize]) -> impl Iterator<Item = CellSet> {
        path.chunks(2).filter_map(|link| self.sets.get(link).copied())
    }
}

/// A set that lacks one digit holds each other. The smallest sets come first, and their nodes are added to `nodes`.
fn links_through_sets(grid: &CandidateGrid, nodes: &mut Vec<Node>) -> Vec<([usize; 2], CellSet)> {
    let mut numbers: HashMap<Node, usize> = nodes.iter().copied().zip(0..).collect();
    let mut links = Vec::new();
    for set in all_sets(grid).iter().filter(|set| set.size > 1) {
        // A digit that no other cell sees all of leads nowhere.
        let digits = set.digits.iter().filter(|&digit| !set.rivals(digit).is_empty());
        let number = |digit: Digit| {
            *numbers.entry(set.node(digit)).or_insert_with(|| {
                nodes.push(set.node(digit));
                nodes.len() - 1
            })
        };
        let own = Vec::from_iter(digits.map(number));
        for &from in &own {
            links.extend(own.iter().filter(|&&to| to != from).map(|&to| ([from, to], set.cells)));
        }
    }
    links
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
