//! Locked candidates. If every place for a digit in one house also lies in a second house, the digit is in their
//! overlap, and leaves the rest of the second. It is *pointing* if the first house is a box or region, else *claiming*.

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::{Role, Technique};

pub(super) fn find(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    for house in view.houses().filter(|&house| view.is_region(house) == (technique == Technique::Pointing)) {
        for digit in view.layout.digits() {
            let places = view.holders_in(house, digit);
            let Some(second_place) = places.iter().nth(1) else { continue };
            for &other in view.layout.houses_of(second_place) {
                let there = view.holders_in(other, digit);
                if places.is_within(there) && places != there {
                    let sketch = Sketch::new(view, digit).houses([house, other]).part(Role::Core, places, digit);
                    sketch.strike(technique, view.marks_in(there - places, digit), report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
