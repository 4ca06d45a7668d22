//! Arguments along a line.

use super::scene::{Finding, Scene, meet};
use crate::model::{Constraint, Digit, DigitSet, LineKind, Phrase, phrase};
use crate::proof::clue::Scope;
use crate::proof::loss::Loss;
use crate::rule::Rule;

/// The lowest digit of one cell of a thermometer bounds those after it, and the highest those before it.
pub fn rising(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let Constraint::Line { kind: kind @ (LineKind::Thermometer | LineKind::SlowThermometer), cells } = scene.leaf()?
    else {
        return None;
    };
    let mut line = Vec::from_iter(cells.iter().filter_map(|&cell| scene.layout().index_of(cell)));
    for is_upwards in [true, false] {
        // The digits that can follow one of these.
        let beyond = |digits: DigitSet, may_repeat: bool| {
            let beyond = if is_upwards { digits.above_some() } else { digits.below_some() };
            if may_repeat { beyond | digits } else { beyond }
        };
        for start in 0..line.len() {
            let (mut left, mut strikes, mut allowed) = (scene.candidates[line[start]], Vec::new(), Vec::new());
            for pair in line[start..].windows(2) {
                let may_repeat = *kind == LineKind::SlowThermometer && !scene.layout().are_peers(pair[0], pair[1]);
                allowed.push(beyond(left, may_repeat));
                left = scene.candidates[pair[1]] & beyond(left, may_repeat);
                if left == scene.candidates[pair[1]] || left.is_empty() {
                    break;
                }
                strikes.push(Loss { cell: pair[1], digits: scene.candidates[pair[1]] - left });
            }
            // The chain goes no further than is wanted.
            strikes.truncate(strikes.iter().rposition(|&loss| meet(&[loss], wanted)).map_or(0, |last| last + 1));
            if !strikes.is_empty() {
                let (words, nearest): (_, fn(DigitSet) -> Option<Digit>) =
                    if is_upwards { ("at least {}", DigitSet::first) } else { ("at most {}", DigitSet::last) };
                let bound = |left: DigitSet| Some(left.single().map_or(phrase!(words, nearest(left)?), Phrase::from));
                let from = scene.candidates[line[start]];
                let because = match nearest(from) == nearest(scene.layout().digits()) && from.has_several() {
                    true => scene.statement(),
                    false => phrase!("{}, and {} is {}", scene.statement(), scene.cell(line[start]), bound(from)?),
                };
                let link = |(loss, &allowed): (&Loss, &DigitSet)| {
                    let (cell, left) = (scene.cell(loss.cell), scene.candidates[loss.cell] - loss.digits);
                    Some(match nearest(allowed & scene.layout().digits())? {
                        limit if left.contains(limit) => phrase!("{} is {}", cell, bound(left)?),
                        limit => phrase!("{} (which has no {}) is {}", cell, limit, bound(left)?),
                    })
                };
                let so = Phrase::all(strikes.iter().zip(&allowed).filter_map(link));
                return Some(Finding { so: Some(so), ..Finding::new(because, strikes) });
            }
        }
        line.reverse();
    }
    None
}

/// Some digit of a cell has one partner only, and two cells that differ would both need it: the 4 and 6 of a whisper.
pub fn shared_partner(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let Scope::Star(centre) = scene.clue().scope else { return None };
    let pairs = scene.clue().rules.iter().flat_map(Rule::pair_from_both_ends).filter(|(cells, _)| cells[0] == centre);
    let partners = Vec::from_iter(pairs.map(|(cells, allowed)| (cells[1], allowed)));
    for (nth, (first, with_first)) in partners.iter().enumerate() {
        for (second, with_second) in
            partners[..nth].iter().filter(|(second, _)| scene.layout().are_peers(*first, *second))
        {
            let shared = |digit: Digit| {
                let only =
                    |allowed: DigitSet, cell: usize| allowed.single().or((allowed & scene.candidates[cell]).single());
                let partner = only(with_first[digit.index()], *first)?;
                (only(with_second[digit.index()], *second) == Some(partner)).then_some(partner)
            };
            let digits: DigitSet = Loss::of(centre, wanted).iter().filter(|&digit| shared(digit).is_some()).collect();
            if !digits.is_empty() {
                let case =
                    |digit: Digit| Some(phrase!("both be {} if {} were {}", shared(digit)?, scene.cell(centre), digit));
                let (cells, cases) =
                    (Phrase::all(scene.cells([*second, *first])), Phrase::all(digits.iter().filter_map(case)));
                let because = phrase!("{}, and {} see each other but would {}", scene.statement(), cells, cases);
                return Some(Finding::striking(because, vec![Loss { cell: centre, digits }]));
            }
        }
    }
    None
}
