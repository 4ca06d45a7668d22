//! Finds the inferences that a house offers.

use std::ops::ControlFlow;

use super::rulebook::{Inference, Rulebook};
use crate::model::bits::ones;
use crate::model::{Digit, DigitSet};
use crate::technique::cover;

const LARGEST_NAKED: usize = 4;
const LARGEST_HIDDEN: usize = 3;

/// The digits with no place, and those with one that is not yet theirs.
pub fn last_places(rulebook: &mut Rulebook, house: usize, candidates: &[DigitSet], found: &mut Vec<Inference>) {
    rulebook.work += 1;
    let [mut once, mut twice, mut open] = [DigitSet::EMPTY; 3];
    for digits in rulebook.house(house).iter().map(|&cell| candidates[cell]) {
        twice |= once & digits;
        once |= digits;
        open |= digits.if_several();
    }
    let digits = (rulebook.layout.digits() - once).iter().chain(open - twice);
    found.extend(digits.map(|digit| Inference::LastPlace { house, digit }));
}

/// Locked candidates, or else the smallest subset that strikes something.
pub fn patterns(rulebook: &mut Rulebook, house: usize, candidates: &[DigitSet], found: &mut Vec<Inference>) {
    rulebook.work += 4;
    let cells = rulebook.house(house);
    let digits_at = |places: u32| ones(places).map(|place| candidates[cells[place]]).collect::<DigitSet>();
    let all_places = rulebook.layout.digits().bits();
    for group in &rulebook.onlookers[house] {
        let confined = digits_at(group.places) - digits_at(all_places & !group.places);
        if !confined.is_empty() {
            let digits = confined & group.open_digits(cells, candidates);
            found.extend(digits.iter().map(|digit| Inference::Pointing { house, digit }));
        }
    }
    if found.is_empty() {
        found.extend(subset(house, cells, candidates).break_value());
    }
}

fn subset(house: usize, cells: &[usize], candidates: &[DigitSet]) -> ControlFlow<Inference> {
    let [mut by_place, mut by_digit] = [[0; Digit::MAX as usize]; 2];
    for (place, &cell) in cells.iter().enumerate() {
        by_place[place] = candidates[cell].if_several().bits();
        ones(by_place[place]).for_each(|digit| by_digit[digit] |= 1 << place);
    }
    let (by_place, by_digit) = (&by_place[..cells.len()], &by_digit[..cells.len()]);
    let spill_over = |sets: &[u32], chosen: u32, allowed: u32| ones(chosen).any(|nth| sets[nth] & !allowed != 0);
    // The rest of a larger subset is a smaller one of the other kind.
    let largest = by_place.iter().filter(|&&digits| digits != 0).count() / 2;
    for size in 2..=largest.min(LARGEST_NAKED) {
        cover::find(by_place, size as u32, &mut |places, digits| match spill_over(by_digit, digits, places) {
            true => ControlFlow::Break(Inference::Naked { house, places, digits: DigitSet::from_bits(digits) }),
            false => ControlFlow::Continue(()),
        })?;
        if size <= LARGEST_HIDDEN {
            cover::find(by_digit, size as u32, &mut |digits, places| match spill_over(by_place, places, digits) {
                true => ControlFlow::Break(Inference::Hidden { house, places, digits: DigitSet::from_bits(digits) }),
                false => ControlFlow::Continue(()),
            })?;
        }
    }
    ControlFlow::Continue(())
}
