//! Alternating inference chains. Two candidates are linked *strongly* if one of them must be true, and *weakly* if they
//! cannot both be. If a chain of such links alternates, and starts and ends with a strong one, then one of its ends is
//! true, and whatever conflicts with both is false.
//!
//! An *X-chain* keeps to one digit. In an *XY-chain* every strong link lies within a cell. In a *grouped* chain, a
//! digit's places in the overlap of two houses may count as one.

use std::ops::ControlFlow;

use super::sketch::{Node, Report, Sketch};
use super::view::View;
use super::witnesses::Witnesses;
use crate::model::{CellSet, Digit, DigitSet, Mark, Technique};

pub(super) fn find(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    let web = Web::new(technique, view);
    let mut witnesses = Witnesses::new();
    for start in (0..web.nodes.len()).filter(|&node| !web.strong[node].is_empty()) {
        web.search_from(start, &mut witnesses);
    }
    witnesses.smallest_first().try_for_each(|path| {
        let nodes: Vec<Node> = path.iter().map(|&node| web.nodes[node]).collect();
        let sketch = Sketch::new(view, nodes.iter().map(|node| node.digit).collect::<DigitSet>()).chain(&nodes);
        let (start, end) = (path[0], path[path.len() - 1]);
        match web.singles.get(start) {
            Some(&mark) if start == end => sketch.place(technique, mark, report),
            _ => sketch.strike(technique, web.strikes(start, end).collect(), report),
        }
    })
}

/// The nodes of a position, and the links that one technique may use.
struct Web {
    technique: Technique,
    /// The single candidates, then the groups.
    nodes: Vec<Node>,
    singles: Vec<Mark>,
    strong: Vec<Vec<usize>>,
    /// In ascending order.
    weak: Vec<Vec<usize>>,
}

impl Web {
    fn new(technique: Technique, view: &View) -> Self {
        let singles: Vec<Mark> = Mark::all_in(view.marks, 0..view.marks.len(), view.layout.digits()).collect();
        let mut nodes: Vec<Node> = singles.iter().map(|mark| Node::single(mark.cell, mark.digit)).collect();
        if technique == Technique::GroupedAic {
            nodes.extend(view.layout.digits().iter().flat_map(|digit| groups(view, digit)));
        }
        let unlinked = vec![Vec::new(); nodes.len()];
        let mut web = Self { technique, nodes, singles, strong: unlinked.clone(), weak: unlinked };
        view.layout.digits().iter().for_each(|digit| web.link_digit(view, digit));
        if technique != Technique::XChain {
            web.link_within_cells();
        }
        web.weak.iter_mut().for_each(|nodes| nodes.sort_unstable());
        web
    }

    fn link_digit(&mut self, view: &View, digit: Digit) {
        let nodes: Vec<usize> = (0..self.nodes.len()).filter(|&node| self.nodes[node].digit == digit).collect();
        let cells = |node: usize| self.nodes[node].cells;
        for &from in &nodes {
            let seeing = view.peer_sets().seeing_all(cells(from).iter());
            self.weak[from].extend(nodes.iter().filter(|&&to| cells(to).is_within(seeing)));
        }
        for places in
            view.houses().filter(|_| self.technique != Technique::XyChain).map(|house| view.holders_in(house, digit))
        {
            let inside: Vec<usize> =
                nodes.iter().copied().filter(|&node| cells(node).is_within(places) && cells(node) != places).collect();
            for &from in &inside {
                self.strong[from].extend(inside.iter().filter(|&&to| cells(from) | cells(to) == places));
            }
        }
    }

    fn link_within_cells(&mut self) {
        let mut first = 0;
        for cell in self.singles.chunk_by(|a, b| a.cell == b.cell) {
            for from in first..first + cell.len() {
                let others = (first..first + cell.len()).filter(|&to| to != from);
                self.strong[from].extend(others.clone().filter(|_| cell.len() == 2));
                self.weak[from].extend(others.filter(|_| self.technique != Technique::XyChain));
            }
            first += cell.len();
        }
    }

    /// Supposes `start` false, and offers the shortest chain to each node that is then true.
    fn search_from(&self, start: usize, witnesses: &mut Witnesses<Vec<usize>>) {
        // For each node, the one before it: if it is reached as false, and if it is reached as true.
        let mut before = vec![[None; 2]; self.nodes.len()];
        before[start][0] = Some(start);
        let (mut frontier, mut length) = (vec![start], 1);
        while !frontier.is_empty() {
            let is_true = length % 2;
            let links = if is_true == 1 { &self.strong } else { &self.weak };
            length += 1;
            for from in std::mem::take(&mut frontier) {
                for &to in &links[from] {
                    if before[to][is_true].is_none() {
                        before[to][is_true] = Some(from);
                        frontier.push(to);
                    }
                }
            }
            for &end in
                frontier.iter().filter(|&&end| is_true == 1 && length >= 4 && self.strikes(start, end).next().is_some())
            {
                let mut path = vec![end];
                (1..length).for_each(|back| path.extend(before[path[back - 1]][back % 2]));
                path.reverse();
                let groups = path.iter().filter(|&&node| node >= self.singles.len()).count();
                if groups > 0 || self.technique != Technique::GroupedAic {
                    witnesses.offer(self.strikes(start, end), length + groups, || path.clone());
                }
            }
        }
    }

    /// The candidates that conflict with both nodes.
    fn strikes(&self, start: usize, end: usize) -> impl Iterator<Item = Mark> {
        let shared = self.weak[start].iter().filter(move |node| self.weak[end].binary_search(node).is_ok());
        shared.filter_map(|&node| self.singles.get(node).copied())
    }
}

/// The places of a digit in the overlap of a region with another house, where there are several.
fn groups(view: &View, digit: Digit) -> Vec<Node> {
    let mut groups = Vec::new();
    for region in view.houses().filter(|&house| view.is_region(house)) {
        let overlaps = view
            .houses()
            .filter(|&other| other != region)
            .map(|other| view.holders_in(region, digit) & view.peer_sets().houses[other]);
        for group in overlaps.filter(|cells: &CellSet| cells.iter().nth(1).is_some()).map(|cells| Node { cells, digit })
        {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    groups
}
