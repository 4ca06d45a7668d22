//! BUG+1. If every open cell had two candidates and every digit two places in each house, any solution would have a
//! twin that takes the other candidate everywhere: a *bivalue universal grave*. So if just one candidate keeps a proper
//! puzzle from that state, it is true.

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::{CellSet, Mark, Role, Technique};

pub(super) fn find(view: &View, report: Report) -> ControlFlow<()> {
    let mut odd_cells =
        (0..view.marks.len()).filter(|&cell| !view.marks[cell].is_empty() && !view.marks[cell].is_pair());
    let (Some(cell), None) = (odd_cells.next(), odd_cells.next()) else { return ControlFlow::Continue(()) };
    let leaves_a_grave = |&extra: &_| {
        view.layout.digits().iter().all(|digit| {
            let without = if digit == extra { CellSet::of(cell) } else { CellSet::EMPTY };
            let places = view.houses().map(|house| view.holders_in(house, digit));
            places.filter(|places| !places.is_empty()).all(|places| (places - without).len() == 2)
        })
    };
    match view.marks[cell].iter().filter(|_| view.marks[cell].len() == 3).find(leaves_a_grave) {
        None => ControlFlow::Continue(()),
        Some(digit) => {
            let sketch = Sketch::new(view, digit).part(Role::Extra, CellSet::of(cell), digit);
            sketch.place(Technique::BugPlusOne, Mark { cell, digit }, report)
        }
    }
}
