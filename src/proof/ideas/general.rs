//! Arguments that suit any clue.

use super::scene::{Finding, Scene};
use crate::model::{Constraint, Digit, DigitSet, LineKind, Phrase, phrase};
use crate::proof::clue::Scope;
use crate::proof::loss::Loss;
use crate::proof::vocabulary::{FEW, Vocabulary};
use crate::rule::Rule;

/// More ways than this are not listed.
const MOST_WAYS: usize = 5;

/// The rule, and what it needs to know of at most `MOST` cells.
pub fn given<const MOST: usize>(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let is_own =
        |cell: usize| scene.clue().cells.len() == 1 || scene.clue().cells.contains(&cell) || MOST == usize::MAX;
    let own = Loss::narrowed(wanted, |cell| if is_own(cell) { scene.candidates[cell] } else { DigitSet::EMPTY });
    if own.is_empty() || !scene.rulebook.shows(scene.inference(), scene.candidates, &own) {
        return None;
    }
    let always = Loss::narrowed(&strikes_after(scene, &[]), |cell| Loss::of(cell, &own));
    // Several cells of a long sum are told better by its bounds.
    let is_long_sum = scene.sum().is_some() && scene.open_cells().len() > 2;
    let wholes = [&own[..], &always].into_iter().filter(|part| !part.is_empty() && !is_long_sum);
    let parts = wholes.chain(own.chunks(1));
    // Cells that narrow each other in turn would be two ideas in one.
    let is_plain = |(finding, premises): &(Finding, Vec<usize>)| {
        premises.len() <= MOST
            && (MOST == usize::MAX || finding.strikes.iter().all(|loss| !premises.contains(&loss.cell)))
    };
    parts.map(|part| from_premises(scene, part)).find(is_plain).map(|(finding, _)| finding)
}

/// Accounts for all that is wanted, and gives the cells that it must speak of.
pub fn from_premises(scene: &mut Scene, wanted: &[Loss]) -> (Finding, Vec<usize>) {
    let all = scene.layout().digits();
    let mut needs = scene.rulebook.needs(scene.inference(), &mut scene.candidates.to_vec(), wanted, |_| all);
    let vocabulary = vocabulary(scene, &needs, wanted);
    if matches!(vocabulary, Vocabulary::Digits) {
        // A cell with few candidates is best spoken of as it is.
        let few = needs.iter_mut().filter(|need| scene.candidates[need.cell].len() <= FEW);
        few.for_each(|need| need.digits = all - scene.candidates[need.cell]);
    }
    let mut strikes = Loss::narrowed(&strikes_after(scene, &needs), |cell| {
        if Loss::of(cell, wanted).is_empty() { DigitSet::EMPTY } else { all }
    });
    let bars_few = strikes.iter().all(|loss| 2 * loss.digits.len() < all.len());
    strikes = Loss::narrowed(&[&strikes, wanted].concat(), |cell| scene.candidates[cell]);
    if scene.sum().is_some() {
        // Its statement has taken the settled cells into account.
        needs.retain(|need| scene.candidates[need.cell].has_several());
    }
    let struck: DigitSet = strikes.iter().map(|loss| loss.digits).collect();
    let has_no_partner =
        |(_, allowed): ([usize; 2], Vec<DigitSet>)| struck.iter().all(|digit| allowed[digit.index()].is_empty());
    let because = match needs[..] {
        [] if matches!(vocabulary, Vocabulary::Digits)
            && scene.clue().scope != Scope::Line
            && scene.clue().rules.iter().flat_map(Rule::pair_from_both_ends).any(has_no_partner) =>
        {
            phrase!("{}, and no digit goes with {}", scene.statement(), struck)
        }
        [] => scene.statement(),
        _ => phrase!("{}, and {}", scene.statement(), vocabulary.premises(scene.layout(), scene.candidates, &needs)),
    };
    let vocabulary =
        if bars_few && matches!(vocabulary, Vocabulary::Digits) { Vocabulary::Strikes } else { vocabulary };
    (Finding { vocabulary, ..Finding::new(because, strikes) }, needs.iter().map(|need| need.cell).collect())
}

/// What the clue strikes if its cells have lost nothing but this.
fn strikes_after(scene: &mut Scene, lost: &[Loss]) -> Vec<Loss> {
    let (mut candidates, mut strikes) = (scene.candidates.to_vec(), Vec::new());
    scene.clue().cells.iter().for_each(|&cell| candidates[cell] = scene.layout().digits() - Loss::of(cell, lost));
    _ = scene.rulebook.apply(scene.inference(), &candidates, &mut strikes);
    strikes
}

fn vocabulary(scene: &Scene, needs: &[Loss], strikes: &[Loss]) -> Vocabulary {
    let parity = Vocabulary::parity(scene.layout());
    let has_one_parity = |need: &Loss| {
        let left = scene.candidates[need.cell] - need.digits;
        left.len() > 2 && left.iter().all(|digit| Some(digit.get() % 2) == left.first().map(|first| first.get() % 2))
    };
    match (scene.leaf(), scene.classes()) {
        (_, Some(classes)) => Vocabulary::Classes(classes),
        (Some(Constraint::Odd(_) | Constraint::Even(_) | Constraint::GroupLine { .. }), _) => parity,
        (
            Some(
                Constraint::Minimum(_)
                | Constraint::Maximum(_)
                | Constraint::GreaterThan(_)
                | Constraint::Skyscraper { .. },
            ),
            _,
        )
        | (Some(Constraint::Line { kind: LineKind::Between, .. }), _) => Vocabulary::Bounds,
        _ if needs.len() == 1 && needs.iter().chain(strikes).all(has_one_parity) => parity,
        _ => Vocabulary::Digits,
    }
}

/// `(3,4,7) or (3,5,8) for r1c1, r1c2 and r1c3`, if the open cells can be filled in so few ways.
fn few_ways(scene: &Scene) -> Option<Phrase> {
    let cells = &scene.clue().cells;
    let open = scene.sum().map_or_else(|| scene.open_cells(), |sum| sum.cells().collect());
    let ways = Vec::from_iter(scene.clue().table(scene.candidates)?.ways(cells, scene.candidates).take(MOST_WAYS + 1));
    let spelt = |way: &&[Digit]| {
        let digits = open.iter().filter_map(|cell| Some(way[cells.binary_search(cell).ok()?]));
        phrase!("({})", Phrase::joined(digits, ","))
    };
    let is_few = (1..=MOST_WAYS).contains(&ways.len()) && open.len() > 1;
    is_few.then(|| {
        phrase!("{} for {}", Phrase::any(ways.iter().map(spelt)), Phrase::all(scene.cells(open.iter().copied())))
    })
}

/// Every way to fill the clue is spelt out.
pub fn ways(scene: &mut Scene, _: &[Loss]) -> Option<Finding> {
    let because = phrase!("{}, which allows only {}", scene.statement(), few_ways(scene)?);
    let mut strikes = Vec::new();
    scene.rulebook.apply(scene.inference(), scene.candidates, &mut strikes).ok()?;
    strikes.retain(|loss| scene.clue().cells.contains(&loss.cell));
    Some(Finding::new(because, strikes))
}

/// However the clue is filled, a digit is in sight of some cell outside it.
pub fn in_sight(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (layout, cells) = (scene.layout(), &scene.clue().cells);
    let outside = wanted.iter().find(|loss| !cells.contains(&loss.cell)).filter(|_| cells.len() > 1)?;
    let digit = outside.digits.first()?;
    let is_seen_place = |&cell: &usize| scene.candidates[cell].contains(digit) && layout.are_peers(cell, outside.cell);
    let places = Vec::from_iter(cells.iter().copied().filter(is_seen_place));
    let strikes = scene.losses(layout.peer_sets().seeing_all(places.iter().copied()).iter(), digit.into());
    let places = Phrase::any(scene.cells(places));
    let is_listed = matches!(scene.leaf(), Some(Constraint::Quadruple { digits, .. }) if digits.contains(&digit));
    let because = match few_ways(scene) {
        _ if is_listed => phrase!("{}, and its {} can only be in {}", scene.statement(), digit, places),
        Some(ways) => phrase!("{}, which allows only {}, always with {} in {}", scene.statement(), ways, digit, places),
        None => phrase!("{}, which the candidates allow only with {} in {}", scene.statement(), digit, places),
    };
    Some(Finding::striking(because, strikes))
}
