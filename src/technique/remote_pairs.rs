//! Remote pairs. Along a chain of cells with the same two candidates, each seeing the next, the digits alternate. The
//! ends of a chain of four, six or more cells differ, so both digits leave the cells that see both ends.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::sketch::{Node, Report, Sketch};
use super::view::View;
use super::witnesses::Witnesses;
use crate::model::{CellSet, Digit, Technique};

pub(super) fn find(view: &View, report: Report) -> ControlFlow<()> {
    let bivalue = view.bivalue_cells();
    let strikes = |path: &[usize]| {
        view.marks_in(view.peer_sets().seeing_all([path[0], path[path.len() - 1]]), view.marks[path[0]])
    };
    let mut witnesses = Witnesses::new();
    for start in bivalue.iter() {
        let mut unvisited: CellSet =
            bivalue.iter().filter(|&cell| cell != start && view.marks[cell] == view.marks[start]).collect();
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            if path.len() >= 4 && path.len().is_multiple_of(2) {
                witnesses.offer(strikes(&path), path.len(), || path.clone());
            }
            let next = unvisited & view.peer_sets().peers[path[path.len() - 1]];
            unvisited -= next;
            paths.extend(next.iter().map(|cell| [&path[..], &[cell]].concat()));
        }
    }
    witnesses.smallest_first().try_for_each(|path| {
        let (pair, strikes) = (view.marks[path[0]], strikes(&path));
        // A chain for each digit that is struck, which starts and ends with it.
        let chain = |digit: Digit| -> Vec<Node> {
            let digits = [digit, (pair - digit).first().unwrap_or(digit)];
            (0..2 * path.len()).map(|nth| Node::single(path[nth / 2], digits[nth.div_ceil(2) % 2])).collect()
        };
        let sketch = Sketch::new(view, pair).chain(&chain(strikes[0].digit));
        let other = strikes.iter().map(|mark| mark.digit).find(|&digit| digit != strikes[0].digit);
        other.into_iter().fold(sketch, |sketch, digit| sketch.links(&chain(digit))).strike(
            Technique::RemotePair,
            strikes,
            report,
        )
    })
}
