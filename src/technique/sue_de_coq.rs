//! Sue de Coq. Take some cells in the overlap of a line and a box, some more in the line, and some more in the box, such
//! that the last two share none of the overlap's digits. No digit can then be used twice. If there are only as many
//! digits as cells, each is used, and leaves the rest of the house that it is confined to.
//!
//! A digit that the overlap lacks may occur on both sides, and then counts twice.

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::View;
use super::witnesses::Witnesses;
use crate::model::{CellSet, DigitSet, Mark, Role, Technique};

pub(super) fn find(view: &View, report: Report) -> ControlFlow<()> {
    let mut witnesses = Witnesses::new();
    for region in view.houses().filter(|&house| view.is_region(house)) {
        for line in view.houses().filter(|&house| !view.is_region(house)) {
            for core in view.subsets(line, view.peer_sets().houses[region]).filter(|core| core.len() >= 2) {
                search(view, [line, region], core, &mut witnesses);
            }
        }
    }
    witnesses.smallest_first().try_for_each(|(houses, core, sides)| {
        let digits = view.digits_in(core | sides[0] | sides[1]);
        let sketch =
            Sketch::new(view, digits).houses(houses).part(Role::Core, core, digits).set(sides[0]).set(sides[1]);
        sketch.strike(Technique::SueDeCoq, strikes(view, houses, core, sides), report)
    })
}

fn search(
    view: &View,
    houses: [usize; 2],
    core: CellSet,
    witnesses: &mut Witnesses<([usize; 2], CellSet, [CellSet; 2])>,
) {
    let digits = view.digits_in(core);
    let Some(spare @ 2..) = digits.len().checked_sub(core.len()) else { return };
    // Each side, with the core's digits that it has and how many of them it must take.
    let [in_line, in_region] = houses.map(|house| {
        let side = |cells: CellSet| {
            let own = view.digits_in(cells);
            let taken = cells.len().checked_sub((own - digits).len()).filter(|taken| (1..spare).contains(taken))?;
            Some((cells, own & digits, taken)).filter(|_| (digits - own).has_several())
        };
        view.subsets(house, view.peer_sets().houses[house] - core)
            .filter_map(side)
            .collect::<Vec<(CellSet, DigitSet, usize)>>()
    });
    for &(first, first_digits, first_takes) in &in_line {
        for &(second, second_digits, second_takes) in &in_region {
            if first_takes + second_takes == spare && (first_digits & second_digits).is_empty() && !first.meets(second)
            {
                let size = (core | first | second).len();
                witnesses.offer(strikes(view, houses, core, [first, second]), size, || (houses, core, [first, second]));
            }
        }
    }
}

fn strikes(view: &View, houses: [usize; 2], core: CellSet, sides: [CellSet; 2]) -> Vec<Mark> {
    let in_house = |side: usize| {
        let confined = (view.digits_in(core) - view.digits_in(sides[1 - side])) | view.digits_in(sides[side]);
        view.marks_in(view.peer_sets().houses[houses[side]] - core - sides[side], confined)
    };
    (0..2).flat_map(in_house).collect()
}
