//! The shortest chains on one digit. Two houses each have two places for it, and a place of one sees a place of the
//! other. Those two cannot both hold the digit, so one of the far ends does, and it leaves the cells that see both.
//!
//! That is a *turbot fish*. It is a *skyscraper* if the houses are parallel lines joined by a crossing line, and a
//! *two-string kite* if they are a row and a column joined in a box. In an *empty rectangle* one house is a box whose
//! places, however many, lie in one row and one column.

use std::ops::ControlFlow;

use super::sketch::{Node, Report, Sketch};
use super::view::{Conjugates, View};
use crate::model::{CellSet, Digit, HouseKind, Technique};

pub(super) fn two_pairs(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    for digit in view.layout.digits() {
        let pairs = both_ways(view, digit);
        for first in &pairs {
            for second in pairs.iter().filter(|second| first.house < second.house) {
                let ([start, left], [right, end]) = (first.cells, second.cells);
                let cells = [start, left, right, end];
                if view.sees(left, right)
                    && CellSet::from_iter(cells).len() == 4
                    && fits(technique, view, first, second)
                {
                    let sketch = Sketch::new(view, digit).houses([first.house, second.house]);
                    let strikes = view.rivals(CellSet::from_iter([start, end]), digit);
                    sketch.chain(&cells.map(|cell| Node::single(cell, digit))).strike(technique, strikes, report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn fits(technique: Technique, view: &View, first: &Conjugates, second: &Conjugates) -> bool {
    use HouseKind::{Column, Row};
    let mut joints = view.shared_houses([first.cells[1], second.cells[0]]);
    match (technique, view.kind(first.house), view.kind(second.house)) {
        (Technique::Skyscraper, Row, Row) | (Technique::Skyscraper, Column, Column) => {
            joints.any(|house| matches!(view.kind(house), Row | Column))
        }
        (Technique::TwoStringKite, Row, Column) => joints.any(|house| view.is_region(house)),
        _ => technique == Technique::TurbotFish,
    }
}

pub(super) fn empty_rectangle(view: &View, report: Report) -> ControlFlow<()> {
    for digit in view.layout.digits() {
        let pairs = both_ways(view, digit);
        for region in view.houses().filter(|&house| view.is_region(house)) {
            let (inside, places) = (view.peer_sets().houses[region], view.holders_in(region, digit));
            for &Conjugates { house, cells: [start, near] } in &pairs {
                let seen = places & view.peer_sets().peers[near];
                if inside.contains(start) || inside.contains(near) || seen.is_empty() || seen == places {
                    continue;
                }
                let arms = [seen, places - seen].map(|cells| Node { cells, digit });
                let strikes = view.rivals(arms[1].cells | CellSet::of(start), digit);
                let nodes = [Node::single(start, digit), Node::single(near, digit), arms[0], arms[1]];
                if !strikes.is_empty() {
                    Sketch::new(view, digit).houses([region, house]).chain(&nodes).strike(
                        Technique::EmptyRectangle,
                        strikes,
                        report,
                    )?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn both_ways(view: &View, digit: Digit) -> Vec<Conjugates> {
    let turned = |pair: Conjugates| Conjugates { cells: [pair.cells[1], pair.cells[0]], ..pair };
    view.conjugates(digit).into_iter().flat_map(|pair| [pair, turned(pair)]).collect()
}
