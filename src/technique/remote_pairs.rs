//! Remote pairs. Along a chain of cells with the same two candidates, each seeing the next, the digits alternate. The
//! ends of a chain of four, six or more cells differ, so both digits leave the cells that see both ends.

use std::collections::VecDeque;

use super::links::{LinkedNodes, Node};
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{CellSet, Digit, LinkKind, Mark};
use crate::notation::listed;

pub(super) struct RemotePair;

named_pattern! {
    struct RemotePairPattern {
        digits: field::Digits,
        /// It starts and ends with a digit that is struck, and has a strong link within each cell.
        chain: field::ColoredChain,
        /// The same for the other digit, if that is struck too.
        other_chain: field::Chain,
    }
}

impl Definition for RemotePair {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for path in shortest_paths(grid).smallest_first() {
            let strikes = strikes(grid, &path);
            let digit = strikes[0].digit;
            let other_digit = strikes.iter().map(|mark| mark.digit).find(|&other| other != digit);
            let pattern = RemotePairPattern {
                digits: grid.marks[path[0]],
                chain: chain_along(grid, &path, digit),
                other_chain: other_digit.map(|other| chain_along(grid, &path, other)).unwrap_or_default(),
            };
            steps.strike(pattern, strikes)?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let RemotePairPattern { digits, chain, .. } = RemotePairPattern::of(step);
        let digits = notation.digits(digits);
        let path = listed(chain.links_of(LinkKind::Strong).map(|link| notation.node(&link.from)), "and");
        let start = notation.node(chain.start());
        let end = notation.node(chain.end());
        Argument::because(format!("{digits} alternate along {path}"))
            .so(format!("{start} and {end} hold both, and no cell that sees the two can hold either"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

/// Searches breadth first from each cell with two candidates, through the cells with the same two.
fn shortest_paths(grid: &CandidateGrid) -> SmallestPatterns<Vec<usize>> {
    let bivalue = grid.bivalue_cells();
    let mut shortest = SmallestPatterns::new();
    for start in bivalue.iter() {
        let mut unvisited: CellSet =
            bivalue.iter().filter(|&cell| cell != start && grid.marks[cell] == grid.marks[start]).collect();
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            if path.len() >= 4 && path.len().is_multiple_of(2) {
                shortest.offer(strikes(grid, &path), path.len(), || path.clone());
            }
            let next = unvisited & grid.peers(path[path.len() - 1]);
            unvisited -= next;
            for cell in next.iter() {
                let mut longer = path.clone();
                longer.push(cell);
                paths.push_back(longer);
            }
        }
    }
    shortest
}

fn strikes(grid: &CandidateGrid, path: &[usize]) -> Vec<Mark> {
    let ends = [path[0], path[path.len() - 1]];
    grid.marks_in(grid.peer_sets().seeing_all(ends), grid.marks[path[0]])
}

/// The chain that enters the first cell by `digit`, leaves each cell by its other digit, and enters the next by that.
fn chain_along(grid: &CandidateGrid, path: &[usize], mut digit: Digit) -> LinkedNodes {
    let mut nodes = Vec::new();
    for &cell in path {
        nodes.push(Node::single(cell, digit));
        digit = (grid.marks[cell] - digit).first().unwrap_or(digit);
        nodes.push(Node::single(cell, digit));
    }
    LinkedNodes::new(grid, &nodes)
}
