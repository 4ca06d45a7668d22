//! What cages, lines and dots say. A *constraint* step strikes what one of them rules out by itself, given the
//! candidates that are left.
//!
//! For *innies and outies*, take some houses, whose digits have a known total, and take away the cages that lie in them.
//! The few cells that are left over, or that stick out, then have a known sum.

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::{CellSet, DigitSet, Position, Role, Technique};
use crate::propagate::{Basis, Deduction, Deductions};

pub(super) fn find(technique: Technique, position: &Position, view: &View, report: Report) -> ControlFlow<()> {
    if view.layout.constraints().is_empty() {
        return ControlFlow::Continue(());
    }
    let sources =
        if technique == Technique::Constraint { Deductions::of_constraints } else { Deductions::of_house_sums };
    let possible: Vec<DigitSet> = position.possibilities().collect();
    let mut found: Vec<Deduction> = sources(view.layout, view.reasoning).find(&possible).collect();
    // The fewer open cells, the easier it is to see.
    found.sort_by_key(|deduction| deduction.cells.iter().filter(|&&cell| position.is_open(cell)).count());
    found.into_iter().try_for_each(|Deduction { basis, cells, strikes }| {
        let mut left = possible.clone();
        strikes.iter().for_each(|mark| left[mark.cell] -= mark.digit);
        let sketch = Sketch::new(view, cells.iter().map(|&cell| left[cell]).collect::<DigitSet>());
        let sketch = match &basis {
            &Basis::Constraint(number) => {
                sketch.constraint(number).part_from(Role::Core, CellSet::from_iter(cells), &left)
            }
            Basis::HouseSum(sum) => {
                let sketch = sketch.houses(sum.houses.iter().copied()).total(sum.total);
                sketch.part_from(Role::Core, sum.innies, &left).part_from(Role::Extra, sum.outies, &left)
            }
        };
        sketch.strike(technique, strikes, report)
    })
}
