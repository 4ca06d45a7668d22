//! An automaton along a line. A digit stays if it lies on some path from the start to an accepting state.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Automaton, DigitSet};

/// A move from a state at one cell to a state at the next.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub digits: DigitSet,
}

pub(super) struct Sequence {
    cells: Vec<usize>,
    /// For each cell.
    layers: Vec<Vec<Edge>>,
    /// For each node: whether the start leads to it, and whether it then leads to the end.
    is_reached: Vec<bool>,
    leads_to_end: Vec<bool>,
}

/// The nodes at which every path starts and ends.
const START: u32 = 0;
const END: u32 = 1;

/// The paths of an automaton through so many cells, as edges between numbered nodes, and the number of nodes.
pub(crate) fn unroll(automaton: &Automaton, length: usize) -> (Vec<Vec<Edge>>, usize) {
    let accepting = automaton.accepting();
    let mut states = vec![vec![0]];
    for _ in 0..length {
        let mut next: Vec<usize> =
            states[states.len() - 1].iter().flat_map(|&state| automaton.moves(state)).map(|&(to, _)| to).collect();
        next.sort_unstable();
        next.dedup();
        states.push(next);
    }
    // Backwards, so that only states that lead to the end get a node.
    let mut nodes: Vec<Option<u32>> = accepting.iter().map(|&accepts| accepts.then_some(END)).collect();
    let mut layers = Vec::new();
    let mut count = END + 1;
    for (depth, states) in states[..length].iter().enumerate().rev() {
        let mut edges = Vec::new();
        let mut own_nodes = vec![None; accepting.len()];
        for &state in states {
            let before = edges.len();
            let from = if depth == 0 { START } else { count };
            for &(next, digits) in automaton.moves(state) {
                if let Some(to) = nodes[next] {
                    edges.push(Edge { from, to, digits });
                }
            }
            if edges.len() > before {
                own_nodes[state] = Some(from);
                count += 1;
            }
        }
        layers.push(edges);
        nodes = own_nodes;
    }
    layers.reverse();
    (layers, count as usize)
}

impl Sequence {
    pub fn new(cells: Vec<usize>, automaton: &Automaton) -> Self {
        let (layers, nodes) = unroll(automaton, cells.len());
        Self { cells, layers, is_reached: vec![false; nodes], leads_to_end: vec![false; nodes] }
    }
}

impl Propagator for Sequence {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let is_reached = &mut self.is_reached[..];
        let leads_to_end = &mut self.leads_to_end[..];
        is_reached.fill(false);
        leads_to_end.fill(false);
        is_reached[START as usize] = true;
        leads_to_end[END as usize] = true;
        for (edges, &cell) in self.layers.iter().zip(&self.cells) {
            let candidates = board.get(cell);
            for edge in edges {
                is_reached[edge.to as usize] |= is_reached[edge.from as usize] & !(edge.digits & candidates).is_empty();
            }
        }
        for (edges, &cell) in self.layers.iter().zip(&self.cells).rev() {
            let candidates = board.get(cell);
            let mut used = DigitSet::EMPTY;
            for edge in edges {
                let is_on_a_path = is_reached[edge.from as usize] & leads_to_end[edge.to as usize];
                let digits = std::hint::select_unpredictable(is_on_a_path, edge.digits & candidates, DigitSet::EMPTY);
                leads_to_end[edge.from as usize] |= !digits.is_empty();
                used |= digits;
            }
            board.keep(cell, used)?;
        }
        Ok(())
    }
}
