//! Subsets: k cells of a house and k digits that can only go with each other.
//!
//! If the cells have no other candidates, the subset is *naked*, and its digits leave the rest of the house. If the
//! digits have no other places, it is *hidden*, and its cells lose their other candidates. A naked pair is also known
//! as naked twins.

use std::ops::ControlFlow;

use super::cover;
use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::{DigitSet, Mark, Role, Technique};

pub(super) fn naked(size: u8, view: &View, report: Report) -> ControlFlow<()> {
    view.houses().try_for_each(|house| {
        cover::find(&view.digits_by_place(house), size.into(), &mut |places, digits| {
            let subset = Subset { view, house, places, digits: DigitSet::from_bits(digits) };
            subset.strike(
                Technique::NakedSubset(size),
                view.marks_in(view.cells_at(house, !places), subset.digits),
                report,
            )
        })
    })
}

pub(super) fn hidden(size: u8, view: &View, report: Report) -> ControlFlow<()> {
    view.houses().try_for_each(|house| {
        let places_by_digit: Vec<u32> = view.layout.digits().iter().map(|digit| view.places(house, digit)).collect();
        cover::find(&places_by_digit, size.into(), &mut |digits, places| {
            let subset = Subset { view, house, places, digits: DigitSet::from_bits(digits) };
            let strikes = view.marks_in(view.cells_at(house, places), view.layout.digits() - subset.digits);
            subset.strike(Technique::HiddenSubset(size), strikes, report)
        })
    })
}

struct Subset<'a> {
    view: &'a View<'a>,
    house: usize,
    places: u32,
    digits: DigitSet,
}

impl Subset<'_> {
    fn strike(&self, technique: Technique, strikes: Vec<Mark>, report: Report) -> ControlFlow<()> {
        if strikes.is_empty() {
            return ControlFlow::Continue(());
        }
        let cells = self.view.cells_at(self.house, self.places);
        Sketch::new(self.view, self.digits)
            .houses([self.house])
            .part(Role::Core, cells, self.digits)
            .strike(technique, strikes, report)
    }
}
