//! The paths of an automaton along a line of cells.
//!
//! They are found anew for each look at the line. That visits only the states which the candidates reach, and a layout
//! needs room for one line at a time, where that of an X-sum on a 25x25 takes megabytes.

use crate::model::{Automaton, DigitSet};

/// A move from a node at one cell to a node at the next.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    digits: DigitSet,
}

#[derive(Default)]
pub(super) struct Paths {
    edges: Vec<Edge>,
    /// Where the edges of each cell start, and those of the last end.
    bounds: Vec<usize>,
    /// The state of each node, and the latest node of each state.
    states: Vec<u32>,
    nodes: Vec<u32>,
    leads_to_end: Vec<bool>,
}

impl Paths {
    /// Follows every move from the start that these candidates allow.
    pub fn walk(&mut self, automaton: &Automaton, candidates: impl Iterator<Item = DigitSet>) {
        let Self { edges, bounds, states, nodes, leads_to_end } = self;
        edges.clear();
        bounds.splice(.., [0]);
        states.splice(.., [0]);
        nodes.clear();
        nodes.resize(automaton.accepting().len(), 0);
        let mut layer = 0..1;
        for candidates in candidates {
            for from in layer.clone() {
                for &(state, digits) in automaton.moves(states[from as usize] as usize) {
                    let (node, digits) = (&mut nodes[state as usize], digits & candidates);
                    if digits.is_empty() {
                        continue;
                    }
                    if *node < layer.end {
                        *node = states.len() as u32;
                        states.push(state);
                    }
                    edges.push(Edge { from, to: *node, digits });
                }
            }
            bounds.push(edges.len());
            layer = layer.end..states.len() as u32;
        }
        leads_to_end.clear();
        leads_to_end.resize(layer.start as usize, false);
        leads_to_end.extend(states[layer.start as usize..].iter().map(|&state| automaton.accepting()[state as usize]));
    }

    /// Those `candidates` of the cell at `place` that lead to the end. Cells are asked about from the last to the first.
    pub fn step_back(&mut self, place: usize, candidates: DigitSet) -> DigitSet {
        let mut used = DigitSet::EMPTY;
        for edge in &self.edges[self.bounds[place]..self.bounds[place + 1]] {
            let is_on_a_path = self.leads_to_end[edge.to as usize];
            let digits = std::hint::select_unpredictable(is_on_a_path, edge.digits & candidates, DigitSet::EMPTY);
            self.leads_to_end[edge.from as usize] |= !digits.is_empty();
            used |= digits;
        }
        used
    }
}
