//! Cells that differ and can hold only a few sets of digits: the combinations of a cage, the runs of a renban.

use super::matching::{MOST_DIGITS, can_take, sets_adding_to};
use super::scene::{Finding, Scene, meet};
use crate::model::{DigitSet, Phrase, StableOrder, phrase};
use crate::proof::loss::Loss;
use crate::rule::Rule;

/// More sets than this are counted, and not listed.
const MOST_LISTED: usize = 8;

/// The open cells of a clue, and the sets that they can still take.
struct Sets {
    cells: Vec<usize>,
    sets: Vec<DigitSet>,
    /// The digits of the settled cells.
    settled: DigitSet,
    /// Whether the candidates rule out a set that the rule allows.
    lacks_some: bool,
}

impl Sets {
    fn of(scene: &Scene) -> Option<Self> {
        let cells = scene.open_cells();
        let candidates = scene.candidates_of(&cells);
        let settled =
            scene.clue().cells.iter().filter_map(|&cell| scene.candidates[cell].single()).collect::<DigitSet>();
        let mut sets: Vec<DigitSet> = match &scene.clue().rules[..] {
            [Rule::Combination { sets, .. }] => {
                let rests = sets.iter().filter(|&&set| (settled - set).is_empty()).map(|&set| set - settled);
                rests.filter(|&rest| rest.len() == cells.len()).collect()
            }
            _ => {
                let total = scene.sum()?.plain_total()?;
                let differ = cells.iter().all(|&a| cells.iter().all(|&b| a == b || scene.layout().are_peers(a, b)));
                let all = scene.layout().digits();
                let digits = if all.len() <= MOST_DIGITS { all } else { candidates.iter().copied().collect() };
                (differ && digits.len() <= MOST_DIGITS).then(|| sets_adding_to(&vec![digits; cells.len()], total))?
            }
        };
        let allowed = sets.len();
        sets.retain(|&set| can_take(&candidates, set));
        sets.order_by_key(|set| Vec::from_iter(set.iter()));
        (cells.len() > 1 && !sets.is_empty()).then_some(Self { lacks_some: sets.len() < allowed, cells, sets, settled })
    }

    /// `the cage of 19 at r1c1 can only be 2+8+9 or 3+7+9`
    fn phrase(&self, scene: &Scene) -> Phrase {
        let is_sum = scene.sum().is_some();
        let spelt = |&set: &DigitSet| match is_sum {
            true => Phrase::joined(set, "+"),
            false => Phrase::joined(set | self.settled, "-"),
        };
        let choice = match self.sets.len() {
            ..=MOST_LISTED if self.lacks_some => {
                phrase!("has the candidates only for {}", Phrase::any(self.sets.iter().map(spelt)))
            }
            ..=MOST_LISTED => phrase!("can only be {}", Phrase::any(self.sets.iter().map(spelt))),
            count => phrase!("has {} combinations left", count as i32),
        };
        match is_sum && !(scene.clue().is_cage() && self.settled.is_empty()) {
            true => phrase!("{}, which {}", scene.statement(), choice),
            false => phrase!("{} {}", scene.name(), choice),
        }
    }
}

/// A digit that is in none of the sets.
pub fn absent(scene: &mut Scene, _: &[Loss]) -> Option<Finding> {
    let sets = Sets::of(scene).filter(|sets| sets.sets.len() <= MOST_LISTED)?;
    let unused = scene.layout().digits() - sets.sets.iter().copied().collect::<DigitSet>();
    Some(Finding::new(sets.phrase(scene), scene.losses(sets.cells.iter().copied(), unused)))
}

/// A digit that is in all of them goes in its only place, or leaves the cells that see all its places.
pub fn required(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let sets = Sets::of(scene)?;
    let in_all = sets.sets.iter().fold(scene.layout().digits(), |common, &set| common & set);
    let places_of =
        |digit| Vec::from_iter(sets.cells.iter().copied().filter(|&cell| scene.candidates[cell].contains(digit)));
    let strikes_of = |digits: DigitSet, places: &[usize]| match places {
        &[only] => scene.losses([only], scene.layout().digits() - digits),
        _ => scene.losses(scene.layout().peer_sets().seeing_all(places.iter().copied()).iter(), digits),
    };
    let first = in_all.iter().find(|&digit| meet(&strikes_of(digit.into(), &places_of(digit)), wanted))?;
    let places = places_of(first);
    let digits: DigitSet = in_all.iter().filter(|&digit| places_of(digit) == places).collect();
    let place = match places.len() == sets.cells.len() {
        true => "".into(),
        false => phrase!(" in {}", Phrase::any(scene.cells(places.iter().copied()))),
    };
    let because = match sets.sets.len() {
        1 if places.len() == sets.cells.len() => sets.phrase(scene),
        1 => phrase!(
            "{}, with {} in {}",
            sets.phrase(scene),
            Phrase::Digits(digits, "and"),
            Phrase::any(scene.cells(places.iter().copied()))
        ),
        _ => phrase!("{}, always with {}{}", sets.phrase(scene), Phrase::Digits(digits, "and"), place),
    };
    let finding = if places.len() == 1 { Finding::new } else { Finding::striking };
    Some(finding(because, strikes_of(digits, &places)))
}

/// A candidate with which the other cells could not take the rest of any set.
pub fn arrangement(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let sets = Sets::of(scene)?;
    let &Loss { cell, digits } = wanted.iter().find(|loss| sets.cells.contains(&loss.cell))?;
    let others = Phrase::all(scene.cells(sets.cells.iter().copied().filter(|&other| other != cell)));
    let because = phrase!(
        "{}, and with {} in {} the rest would not fit in {}",
        sets.phrase(scene),
        digits,
        scene.cell(cell),
        others
    );
    Some(Finding::striking(because, vec![Loss { cell, digits }]))
}
