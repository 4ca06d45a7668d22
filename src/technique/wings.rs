//! Wings: a few cells of which one must hold some digit `z`, which so leaves the cells that see them all.
//!
//! In an *XY-wing*, a pivot with `xy` sees wings with `xz` and `yz`; whichever it takes, one wing is `z`. In an
//! *XYZ-wing* the pivot may be `z` itself. In a *W-wing*, two cells with `xz` cannot both be `x`, because between them
//! they see every place for `x` in some house.

use std::ops::ControlFlow;

use super::sketch::{Node, Report, Sketch};
use super::view::View;
use crate::model::{CellSet, Role, Technique};

pub(super) fn pivoted(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    let (marks, bivalue) = (view.marks, view.bivalue_cells());
    let pivot_size = if technique == Technique::XyWing { 2 } else { 3 };
    for pivot in (0..marks.len()).filter(|&cell| marks[cell].len() == pivot_size) {
        let wings = bivalue & view.peer_sets().peers[pivot];
        for (first, second) in wings.iter().flat_map(|first| wings.iter().map(move |second| (first, second))) {
            let digits = marks[first] | marks[second];
            let Some(z) =
                (marks[first] & marks[second]).single().filter(|&z| first < second && digits == marks[pivot] | z)
            else {
                continue;
            };
            let strikes = view.rivals(CellSet::from_iter([pivot, first, second]) & view.holders(z), z);
            let sketch = Sketch::new(view, digits).part(Role::Core, CellSet::of(pivot), digits);
            sketch.set(CellSet::of(first)).set(CellSet::of(second)).strike(technique, strikes, report)?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn w_wing(view: &View, report: Report) -> ControlFlow<()> {
    let (marks, peers, bivalue) = (view.marks, &view.peer_sets().peers, view.bivalue_cells());
    for first in bivalue.iter() {
        for second in bivalue.iter().filter(|&second| first < second && marks[first] == marks[second]) {
            let wings = CellSet::from_iter([first, second]);
            for (x, z) in marks[first].iter().filter_map(|x| Some((x, (marks[first] - x).single()?))) {
                let strikes = view.rivals(wings, z);
                let bridge = view.houses().filter(|_| !strikes.is_empty()).find_map(|house| {
                    let places = view.holders_in(house, x);
                    let (near, far) = (places & peers[first], places - peers[first]);
                    let is_bridge =
                        !places.meets(wings) && !near.is_empty() && !far.is_empty() && far.is_within(peers[second]);
                    is_bridge.then_some((house, [near, far].map(|cells| Node { cells, digit: x })))
                });
                if let Some((house, [near, far])) = bridge {
                    let [start, end] = [first, second].map(|cell| [z, x].map(|digit| Node::single(cell, digit)));
                    Sketch::new(view, marks[first])
                        .houses([house])
                        .set(wings)
                        .part(Role::Core, near.cells | far.cells, x)
                        .links(&[start[0], start[1], near, far, end[1], end[0]])
                        .strike(Technique::WWing, strikes, report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
