//! Arguments along a line.

use super::scene::{Finding, Scene, meet};
use crate::model::{Constraint, Digit, DigitSet, LineKind, Phrase, phrase};
use crate::proof::clue::{Scope, partners};
use crate::proof::loss::Loss;
use crate::proof::vocabulary::clause;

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

/// Classes take turns along a line, so what one cell lacks, every second or third does. If it has only one class, the
/// cells between lack that.
pub fn taking_turns(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (classes, layout) = (scene.classes()?, scene.layout());
    let line = Vec::from_iter(scene.leaf()?.cells(layout.size()).into_iter().filter_map(|cell| layout.index_of(cell)));
    let union = |is_wanted: &dyn Fn(DigitSet) -> bool| {
        classes.iter().map(|class| class.0).filter(|&class| is_wanted(class)).collect::<DigitSet>()
    };
    let classed = union(&|_| true);
    let name = |digits: DigitSet| match classes.iter().find(|class| class.0 == digits) {
        Some(&(_, name)) => Some(Phrase::from(name)),
        None => classes.iter().find(|class| class.0 == classed - digits).map(|&(_, name)| phrase!("not {}", name)),
    };
    (0..line.len()).find_map(|anchor| {
        let own = union(&|class| !(class & scene.candidates[line[anchor]]).is_empty());
        let is_one_class = classes.iter().any(|class| class.0 == own);
        let (mut strikes, mut predicates) = (Vec::new(), Vec::new());
        for (place, &cell) in line.iter().enumerate() {
            let allowed = match place.abs_diff(anchor) % classes.len() {
                0 => own,
                _ if is_one_class => classed - own,
                _ => continue,
            };
            if !(Loss::of(cell, wanted) & (classed - allowed)).is_empty() && Loss::of(cell, &strikes).is_empty() {
                strikes.push(Loss { cell, digits: scene.candidates[cell] - allowed });
                predicates.push((cell, name(allowed)?));
            }
        }
        let premise = match (scene.candidates[line[anchor]] - classed).is_empty() {
            true => name(own)?,
            false => phrase!("not {}", name(classed - own)?),
        };
        let because = phrase!("{}, and {} is {}", scene.statement(), scene.cell(line[anchor]), premise);
        (!strikes.is_empty())
            .then(|| Finding { so: Some(clause(layout, predicates.into_iter())), ..Finding::new(because, strikes) })
    })
}

/// Two cells of a palindrome or a clone both lose what the other lacks.
pub fn equal_pair(scene: &mut Scene, _: &[Loss]) -> Option<Finding> {
    let [rule] = &scene.clue().rules[..] else { return None };
    let cells = rule.equal_cells()?;
    let shared = scene.candidates[cells[0]] & scene.candidates[cells[1]];
    let strikes = scene.losses(cells, scene.layout().digits() - shared);
    let (names, digits) = (Phrase::all(scene.cells(cells)), Phrase::Digits(shared, "and"));
    let because = phrase!("{}, and {} have only {} in common", scene.statement(), names, digits);
    (strikes.len() == 2).then(|| Finding::new(because, strikes))
}

/// Some digit of a cell has one partner only, and two cells that differ would both need it: the 4 and 6 of a whisper.
pub fn shared_partner(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let Scope::Star(centre) = scene.clue().scope else { return None };
    let partners = partners(&scene.clue().rules, centre);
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
