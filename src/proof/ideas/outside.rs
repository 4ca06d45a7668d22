//! Clues outside the grid: where the crusts of a sandwich or the X of an X-sum can be, what then fills the stretch that
//! is added up, and how many skyscrapers can be seen.

use super::matching::{can_take, sets_adding_to};
use super::scene::{Finding, Scene};
use crate::model::{Constraint, DigitSet, Phrase, phrase};
use crate::proof::loss::Loss;
use crate::propagate::{Reasoning, RuleSet, Workbench};
use crate::rule::{Case, Rule, house_total};

/// More fillings than this are not listed.
const MOST_LISTED: usize = 6;

/// On a larger grid there are too many sets to go through.
const LARGEST: usize = 9;

/// The cells of the line, and each case that is still possible with the sets that can fill its stretch.
type Cases<'a> = (&'a [usize], Vec<(&'a Case, Vec<DigitSet>)>);

fn cases<'a>(scene: &'a Scene) -> Option<Cases<'a>> {
    let [Rule::Stretch { cells, cases }] = &scene.clue().rules[..] else { return None };
    if scene.layout().size() > LARGEST
        || !matches!(scene.leaf()?, Constraint::Sandwich { .. } | Constraint::XSum { .. })
    {
        return None;
    }
    let line = scene.candidates_of(cells);
    let fillings = |case: &Case| {
        let part = |is_inside: bool| {
            let is_marker = |place: usize| case.markers.iter().any(|marker| marker.0 == place);
            let places =
                (0..line.len()).filter(|&place| !is_marker(place) && case.stretch.contains(&place) == is_inside);
            Vec::from_iter(places.map(|place| line[place] & case.digits))
        };
        let mut sets = sets_adding_to(&part(true), case.total as i32);
        sets.retain(|&set| can_take(&part(false), case.digits - set));
        sets
    };
    let marked = cases.iter().filter(|case| case.markers.iter().all(|&(place, digit)| line[place].contains(digit)));
    let alive = Vec::from_iter(marked.map(|case| (case, fillings(case))).filter(|(_, sets)| !sets.is_empty()));
    (!alive.is_empty()).then_some((cells, alive))
}

/// A crust or an X leaves the cells where no case has it, and takes a cell where all do.
pub fn markers(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (cells, cases) = cases(scene)?;
    let at = |place: usize, case: &Case| {
        case.markers.iter().filter(|marker| marker.0 == place).map(|marker| marker.1).collect::<DigitSet>()
    };
    let is_sandwich = matches!(scene.leaf()?, Constraint::Sandwich { .. });
    let crusts: DigitSet = cases[0].0.markers.iter().filter(|_| is_sandwich).map(|marker| marker.1).collect();
    let mut strikes = Vec::new();
    for (place, &cell) in cells.iter().enumerate() {
        let marked: DigitSet = cases.iter().map(|(case, _)| at(place, case)).collect();
        let is_always_marked = cases.iter().all(|(case, _)| !at(place, case).is_empty());
        let in_question = if is_always_marked { scene.candidates[cell] } else { scene.candidates[cell] & crusts };
        Loss::note(&mut strikes, cell, in_question - marked);
    }
    let mut lengths = Vec::from_iter(cases.iter().map(|(case, _)| case.stretch.len() as i32));
    lengths.sort_unstable();
    lengths.dedup();
    if !is_sandwich {
        let because = phrase!(
            "{}, which works only with {} {}",
            scene.statement(),
            Phrase::any(lengths.iter().map(|length| length + 1)),
            if lengths == [0] { "digit" } else { "digits" }
        );
        return Some(Finding::new(because, strikes));
    }
    let mut pairs = Vec::from_iter(cases.iter().map(|(case, _)| case.markers.map(|marker| cells[marker.0])));
    pairs.sort_unstable();
    pairs.dedup();
    let is_always_crust = |cell: &usize| pairs.iter().all(|pair| pair.contains(cell));
    let (certain, barred): (Vec<usize>, Vec<usize>) = strikes.iter().map(|loss| loss.cell).partition(is_always_crust);
    let room = match pairs.len() {
        ..=3 => phrase!(
            "leaves them only {}",
            Phrase::any(pairs.iter().map(|&pair| Phrase::joined(scene.cells(pair), "/")))
        ),
        _ if !certain.is_empty() => {
            strikes.retain(|loss| certain.contains(&loss.cell));
            phrase!("fits only beside a crust in {}", Phrase::all(scene.cells(certain)))
        }
        _ => {
            let digit =
                strikes.iter().map(|loss| loss.digits & Loss::of(loss.cell, wanted)).collect::<DigitSet>().first()?;
            strikes =
                scene.losses(barred.into_iter().filter(|&cell| Loss::of(cell, &strikes).contains(digit)), digit.into());
            let other = crusts - digit;
            let places = Phrase::any(scene.cells(strikes.iter().map(|loss| loss.cell)));
            phrase!("would leave no place for {} with {} in {}", other, digit, places)
        }
    };
    let (noun, total) = (if lengths == [1] { "cell" } else { "cells" }, cases[0].0.total as i32);
    let because = phrase!(
        "{} needs {} between its crusts {}, which takes {} {} and {}",
        scene.name(),
        total,
        Phrase::Digits(crusts, "and"),
        Phrase::any(lengths),
        noun,
        room,
    );
    Some(Finding::new(because, strikes))
}

/// The stretch can be filled in only a few ways, from which the clue's other strikes follow.
pub fn filling(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (cells, cases) = cases(scene)?;
    let mut stretches: Vec<(std::ops::Range<usize>, Vec<DigitSet>)> = Vec::new();
    for (case, sets) in &cases {
        // An X counts towards its own sum.
        let x = Some(case.markers[0].1).filter(|_| case.markers[0] == case.markers[1]);
        let stretch = if x.is_some() { 0..case.stretch.end } else { case.stretch.clone() };
        if stretches.iter().all(|(known, _)| *known != stretch) {
            stretches.push((stretch.clone(), Vec::new()));
        }
        let (_, known) = stretches.iter_mut().find(|(known, _)| *known == stretch)?;
        for set in sets.iter().map(|&set| set | DigitSet::from_iter(x)) {
            known.extend((!known.contains(&set)).then_some(set));
        }
    }
    if stretches.iter().map(|(_, sets)| sets.len()).sum::<usize>() > MOST_LISTED {
        return None;
    }
    let of_stretch = |(stretch, sets): &(std::ops::Range<usize>, Vec<DigitSet>)| {
        let sets = Phrase::any(sets.iter().map(|&set| Phrase::joined(set, "+")));
        match cells[stretch.clone()] {
            [] => phrase!(
                "nothing between {}",
                Phrase::all(scene.cells([cells[stretch.start - 1], cells[stretch.start]]))
            ),
            [only] => phrase!("{} in {}", sets, scene.cell(only)),
            [first, .., last] => phrase!("{} from {} to {}", sets, scene.cell(first), scene.cell(last)),
        }
    };
    let because =
        phrase!("{} can only have {}", scene.name(), Phrase::joined(stretches.iter().map(of_stretch), ", or "));
    let strikes =
        Loss::narrowed(wanted, |cell| if cells.contains(&cell) { scene.candidates[cell] } else { DigitSet::EMPTY });
    Some(Finding::new(because, strikes))
}

/// With some digits in one cell, the line's digits could not be shared out between the stretch and the rest.
pub fn unshareable(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let (size, (cells, _)) = (scene.layout().size() as i32, cases(scene)?);
    let total = house_total(scene.layout());
    let rest = match *scene.leaf()? {
        Constraint::Sandwich { sum, .. } => phrase!("{} outside its crusts", total - 1 - size - sum as i32),
        Constraint::XSum { sum, .. } => phrase!("{} for the other cells", total - sum as i32),
        _ => return None,
    };
    let &Loss { cell, digits } = wanted.iter().find(|loss| cells.contains(&loss.cell))?;
    let because = phrase!(
        "{}, which leaves {}, and with {} in {} the candidates cannot make both sums",
        scene.statement(),
        rest,
        digits,
        scene.cell(cell)
    );
    Some(Finding::striking(because, vec![Loss { cell, digits }]))
}

/// With some digits in one cell, a skyscraper clue would see too many or too few.
pub fn skyline(scene: &mut Scene, wanted: &[Loss]) -> Option<Finding> {
    let [Rule::Skyline { cells, count }] = &scene.clue().rules[..] else { return None };
    let (layout, &Loss { cell, digits }) = (scene.layout(), wanted.iter().find(|loss| cells.contains(&loss.cell))?);
    let mut bench = Workbench::new(layout);
    let can_be_seen = |&other: &usize| {
        let mut rules = RuleSet::new(layout, &[&Rule::Skyline { cells: cells.clone(), count: other }], Reasoning::Full);
        let supposed = |_, own: usize| if own == cell { digits } else { scene.candidates[own] };
        rules.narrow(supposed, &mut bench).is_some()
    };
    let counts = Vec::from_iter((1..=layout.size()).filter(|other| other != count).filter(can_be_seen));
    let seen = match (*counts.first()?, *counts.last()?) {
        (fewest, most) if fewest == most => Phrase::Number(most as i32),
        (fewest, _) if fewest > *count => phrase!("at least {}", fewest as i32),
        (_, most) if most < *count => phrase!("at most {}", most as i32),
        _ => Phrase::any(counts.iter().map(|&other| other as i32)),
    };
    let because = phrase!("{}, and with {} in {} it would see {}", scene.statement(), digits, scene.cell(cell), seen);
    Some(Finding::striking(because, vec![Loss { cell, digits }]))
}
