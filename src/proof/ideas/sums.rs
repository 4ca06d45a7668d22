//! Arguments about a sum: an arrow, a little killer, two pieces of a line, innies and outies.

use super::matching::extreme_digits;
use super::scene::{Finding, Scene};
use crate::model::{DigitSet, Phrase, phrase};
use crate::proof::loss::Loss;
use crate::proof::open_sum::Side;
use crate::proof::vocabulary::{Vocabulary, clause};
use crate::rule::groups_of_peers;

/// A side with more terms is written out only once in a sentence.
const MOST_REPEATED: usize = 4;

/// One cell is open.
pub fn last_cell(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (sum, open) = (scene.sum()?, scene.open_cells());
    let (&[cell], Some(rest)) = (&open[..], sum.plain_total()) else { return None };
    let strikes = Loss::narrowed(wanted, |other| if other == cell { scene.candidates[cell] } else { DigitSet::EMPTY });
    let is_rest = scene.leaf().is_some() && scene.clue().cells.len() > 1 && scene.clue().equation()?.is_plain();
    let because = if is_rest { phrase!("{} is {} short of its sum", scene.name(), rest) } else { scene.statement() };
    Some(Finding::new(because, strikes))
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Least,
    Most,
}

/// The least or the most that one side of a sum can be, with the digits that make it so.
struct Bound {
    end: End,
    value: i32,
    digits: Vec<Phrase>,
}

impl Bound {
    fn of(scene: &Scene, side: &Side, end: End) -> Self {
        let mut bound = Self { end, value: side.constant, digits: Vec::new() };
        let mut preferred = Vec::from_iter(scene.layout().digits());
        if end == End::Most {
            preferred.reverse();
        }
        for (weight, cells) in groups_of_peers(scene.layout(), &side.terms) {
            let digits = extreme_digits(&scene.candidates_of(&cells), preferred.iter().copied());
            bound.value += weight * digits.total();
            bound.digits.extend(
                digits.iter().map(|digit| if weight == 1 { digit.into() } else { phrase!("{}×{}", weight, digit) }),
            );
        }
        bound
    }

    /// `r1c2 + r1c3 is at least 3 (1+2)`, unless the side has no cell. A long one is not written out again.
    fn phrase(self, scene: &Scene, side: &Side) -> Option<Phrase> {
        let cells = match side.terms.len() > MOST_REPEATED && side.constant == 0 {
            true => scene.sum()?.name_of(side, scene.layout()),
            false => Side { constant: 0, ..side.clone() }.phrase(scene.layout()),
        };
        let digits = if side.terms.len() > 1 { phrase!(" ({})", Phrase::joined(self.digits, "+")) } else { "".into() };
        let limit = if self.end == End::Least { "at least" } else { "at most" };
        let bound = phrase!("{} is {} {}{}", cells, limit, self.value - side.constant, digits);
        (!side.terms.is_empty()).then_some(bound)
    }
}

/// One side can be no less than so much and the other no more, which leaves each cell only so much room.
pub fn bounds(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let [left, right] = &scene.sum()?.sides;
    let bounded = |low: &Side, high: &Side| {
        let (least, most) = (Bound::of(scene, low, End::Least).value, Bound::of(scene, high, End::Most).value);
        let (mut strikes, mut limits) = (Vec::new(), Vec::new());
        let mut limit = |cell: usize, words: &'static str, limit: i32, allowed: DigitSet| {
            let digits = scene.candidates[cell] - allowed;
            if !(digits & Loss::of(cell, wanted)).is_empty() {
                strikes.push(Loss { cell, digits });
                let only = (scene.candidates[cell] - digits).single().filter(|only| i32::from(only.get()) == limit);
                limits.push((cell, only.map_or(phrase!(words, limit), Phrase::from)));
            }
        };
        let up_to = |highest: i32| DigitSet::up_to(highest.clamp(0, scene.layout().size() as i32) as usize);
        for &(weight, cell) in &low.terms {
            let highest = (most - Bound::of(scene, &low.without(cell), End::Least).value).div_euclid(weight);
            limit(cell, "at most {}", highest, up_to(highest));
        }
        for &(weight, cell) in &high.terms {
            let lowest = -(Bound::of(scene, &high.without(cell), End::Most).value - least).div_euclid(weight);
            limit(cell, "at least {}", lowest, scene.layout().digits() - up_to(lowest - 1));
        }
        (!strikes.is_empty()).then(|| (strikes, clause(scene.layout(), limits.into_iter())))
    };
    let (low, high, (strikes, so)) =
        [(left, right), (right, left)].into_iter().find_map(|(low, high)| Some((low, high, bounded(low, high)?)))?;
    // For one cell, it is plainer to speak of the others alone.
    let sides = match strikes[..] {
        [only] => [low.without(only.cell), high.without(only.cell)],
        _ => [low.clone(), high.clone()],
    };
    Some(Finding { so: Some(so), ..Finding::new(with_bounds(scene, &sides[0], &sides[1]), strikes) })
}

/// One side is more than the other can ever be.
pub fn out_of_reach(scene: &Scene) -> Option<Phrase> {
    let [left, right] = &scene.sum()?.sides;
    let overshoots = |&(low, high): &(&Side, &Side)| {
        Bound::of(scene, low, End::Least).value > Bound::of(scene, high, End::Most).value
    };
    let (low, high) =
        [(left, right), (right, left)].into_iter().find(overshoots).filter(|_| scene.open_cells().len() > 1)?;
    Some(with_bounds(scene, low, high))
}

/// The sum, with the least of one side and the most of the other.
fn with_bounds(scene: &Scene, low: &Side, high: &Side) -> Phrase {
    let sides = [(low, End::Least), (high, End::Most)].into_iter();
    let bounds = Vec::from_iter(sides.filter_map(|(side, end)| Bound::of(scene, side, end).phrase(scene, side)));
    if bounds.is_empty() { scene.statement() } else { phrase!("{}, where {}", scene.statement(), Phrase::all(bounds)) }
}

/// Every cell but one is known to be odd or even.
pub fn parity(scene: &mut Scene, _: &[Loss]) -> Option<Finding> {
    let sides = scene.sum()?.sides;
    let [(odd, _), _] = Vocabulary::parity_classes(scene.layout());
    let cells = sides.iter().flat_map(|side| &side.terms).filter(|(weight, _)| weight % 2 == 1).map(|&(_, cell)| cell);
    let is_mixed =
        |&cell: &usize| !(scene.candidates[cell] & odd).is_empty() && !(scene.candidates[cell] - odd).is_empty();
    let (mixed, known): (Vec<usize>, Vec<usize>) = cells.partition(is_mixed);
    let (&[cell], 2..) = (&mixed[..], known.len()) else { return None };
    let odd_ones = known.iter().filter(|&&cell| (scene.candidates[cell] - odd).is_empty()).count() as i32;
    let must_be_odd = (odd_ones + sides[0].constant + sides[1].constant) % 2 == 1;
    let strikes = scene.losses([cell], if must_be_odd { scene.layout().digits() - odd } else { odd });
    let other_parity = |&cell: &usize| Loss {
        cell,
        digits: if (scene.candidates[cell] & odd).is_empty() { odd } else { scene.layout().digits() - odd },
    };
    let vocabulary = Vocabulary::parity(scene.layout());
    let premises =
        vocabulary.premises(scene.layout(), scene.candidates, &Vec::from_iter(known.iter().map(other_parity)));
    Some(Finding { vocabulary, ..Finding::new(phrase!("{}, and {}", scene.statement(), premises), strikes) })
}

/// A candidate that would leave the other cells a total that they cannot make.
pub fn remainder(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let sum = scene.sum()?;
    let &Loss { cell, digits } = wanted.iter().find(|loss| sum.cells().any(|cell| cell == loss.cell))?;
    let [left, right] = &sum.sides;
    let others = left.without(cell);
    let outcome = match sum.plain_total() {
        Some(total) if !others.terms.is_empty() => {
            let rests = Phrase::any(digits.iter().map(|digit| total - i32::from(digit.get())));
            phrase!("{} could not make {}", Side { constant: 0, ..others }.phrase(scene.layout()), rests)
        }
        _ if matches!(right.terms[..], [(1, only)] if only == cell) && right.constant == 0 => {
            phrase!("{} could not make that", left.phrase(scene.layout()))
        }
        _ => "the other cells could balance it only with digits that they lack or must not repeat".into(),
    };
    let because = phrase!("{}, and with {} in {}, {}", scene.statement(), digits, scene.cell(cell), outcome);
    Some(Finding::striking(because, vec![Loss { cell, digits }]))
}
