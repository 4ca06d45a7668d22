//! Steps that take one inference and no assumption.

use super::clue::{Origin, Scope};
use super::ideas::{self, Scene};
use super::loss::Loss;
use super::open_sum::OpenSum;
use super::rulebook::{Inference, Rulebook, drop_needless};
use super::telling::Teller;
use crate::model::{DigitSet, Phrase, ReasonKind, StableOrder, StepReason, Technique, phrase};
use crate::rule::{DerivedSum, house_total};

/// Those that a technique stands for. The fewer open cells, the easier one is to see, and the earlier it comes.
pub fn inferences(rulebook: &Rulebook, technique: Technique, candidates: &[DigitSet]) -> Vec<Inference> {
    if technique == Technique::CommonPeers {
        let layout = &rulebook.layout;
        let in_house = |house: usize| layout.digits().iter().map(move |digit| Inference::Pointing { house, digit });
        return (0..layout.houses().len()).flat_map(in_house).collect();
    }
    let is_own = |&clue: &usize| match rulebook.clues[clue].origin {
        Origin::Constraint { .. } => technique == Technique::Constraint,
        Origin::DerivedSum(_) => technique == Technique::InniesAndOuties,
        Origin::Leftovers(_) => technique == Technique::LawOfLeftovers,
    };
    let mut clues = Vec::from_iter((0..rulebook.clues.len()).filter(is_own));
    clues.order_by_key(|&clue| {
        let clue = &rulebook.clues[clue];
        if clue.scope == Scope::Line { 0 } else { clue.open_cells(candidates) }
    });
    clues.into_iter().map(Inference::Clue).collect()
}

pub struct OneIdea {
    pub strikes: Vec<Loss>,
    /// Of the candidates that earlier steps have struck: those that must be gone, and those that it rules out too.
    pub needs: Vec<Loss>,
    pub would_strike: Vec<Loss>,
}

/// As much of what an inference strikes as one idea accounts for. `unstruck` are the candidates before any step.
pub fn one_idea(
    rulebook: &mut Rulebook,
    inference: Inference,
    candidates: &[DigitSet],
    unstruck: &[DigitSet],
) -> Option<OneIdea> {
    if let Inference::Clue(clue) = inference {
        rulebook.prepare(clue, candidates);
    }
    let mut strikes = Vec::new();
    rulebook.apply(inference, candidates, &mut strikes).ok()?;
    strikes = Loss::narrowed(&strikes, |cell| candidates[cell].if_several());
    if strikes.is_empty() {
        return None;
    }
    let Inference::Clue(index) = inference else {
        let needs = rulebook.needs(inference, &mut candidates.to_vec(), &strikes, |cell| unstruck[cell]);
        return Some(OneIdea { strikes, needs, would_strike: Vec::new() });
    };
    let (idea, finding) = ideas::account_for(&mut Scene { rulebook, index, candidates }, &strikes);
    let strikes = Loss::narrowed(&finding.strikes, |cell| Loss::of(cell, &strikes));
    let mut needs = Vec::new();
    rulebook.clues[index]
        .cells
        .iter()
        .for_each(|&cell| Loss::note(&mut needs, cell, unstruck[cell] - candidates[cell]));
    // The same idea must still do, or the step would be told in a harder way.
    drop_needless(&mut candidates.to_vec(), &mut needs, |candidates| {
        rulebook.shows(inference, candidates, &strikes)
            && idea(&mut Scene { rulebook, index, candidates }, &strikes)
                .is_some_and(|finding| Loss::cover(&finding.strikes, &strikes))
    });
    let (mut widest, mut barred) = (candidates.to_vec(), Vec::new());
    rulebook.clues[index].cells.iter().for_each(|&cell| widest[cell] = unstruck[cell] - Loss::of(cell, &needs));
    _ = rulebook.apply(inference, &widest, &mut barred);
    barred = Loss::narrowed(
        &barred,
        |cell| if Loss::of(cell, &strikes).is_empty() { DigitSet::EMPTY } else { widest[cell] },
    );
    let wider = idea(&mut Scene { rulebook, index, candidates: &widest }, &barred)
        .filter(|wider| Loss::cover(&wider.strikes, &strikes));
    let would_strike = wider
        .map_or(Vec::new(), |wider| Loss::narrowed(&wider.strikes, |cell| Loss::of(cell, &barred) - candidates[cell]));
    Some(OneIdea { strikes, needs, would_strike })
}

/// Tells where the sum of innies and outies, or the law of leftovers, comes from.
pub fn preface(teller: &mut Teller, inference: Inference) {
    let Inference::Clue(index) = inference else { return };
    let (rulebook, layout) = (teller.rulebook(), &teller.rulebook().layout);
    let plain = |because: Phrase| StepReason::new(ReasonKind::Deduction, because);
    let of_houses = |houses: &[usize], because: Phrase| StepReason { houses: houses.to_vec(), ..plain(because) };
    let reasons = match &rulebook.clues[index].origin {
        Origin::Constraint { .. } => return,
        Origin::Leftovers(leftovers) => {
            let [lines, regions] = [&leftovers.lines, &leftovers.regions].map(|houses| Phrase::Houses(houses.clone()));
            let times = leftovers.lines.len() as i32;
            let [in_lines, in_regions] =
                leftovers.groups.clone().map(|cells| Phrase::all(cells.iter().map(|&cell| layout.cells()[cell])));
            let apart =
                phrase!("they share all their cells but {} in the lines, and {} in the regions", in_lines, in_regions);
            vec![
                of_houses(&leftovers.lines, phrase!("{} hold each digit {} times", lines, times)),
                of_houses(&leftovers.regions, phrase!("so do {}", regions)),
                teller.of_clue(index, ReasonKind::Deduction, apart),
            ]
        }
        Origin::DerivedSum(DerivedSum { houses, parts, equation }) => {
            let blank = vec![layout.digits(); layout.cells().len()];
            let in_houses = houses.len() as i32 * house_total(layout);
            let whole = phrase!("the digits of {} add up to {}", Phrase::Houses(houses.clone()), in_houses);
            let mut reasons = Vec::from_iter((!houses.is_empty()).then(|| of_houses(houses, whole)));
            let (plain_parts, others): (Vec<_>, Vec<_>) =
                parts.iter().partition(|part| part.equation.is_plain() && !houses.is_empty());
            let in_parts: i32 = plain_parts.iter().map(|part| part.equation.total).sum();
            if !plain_parts.is_empty() {
                let names = Phrase::all(plain_parts.iter().map(|part| ideas::name(&rulebook.clues[part.source])));
                let mut reason = plain(match plain_parts.len() {
                    1 => phrase!("{} adds up to {}", names, in_parts),
                    _ => phrase!(
                        "{} add up to {} = {}",
                        names,
                        Phrase::joined(plain_parts.iter().map(|part| part.equation.total), " + "),
                        in_parts
                    ),
                });
                for part in plain_parts.iter().map(|part| teller.of_clue(part.source, ReasonKind::Deduction, "".into()))
                {
                    reason.cells.extend(part.cells);
                    reason.constraints.extend(part.constraints);
                }
                reason.cells.sort_unstable();
                reasons.push(reason);
            }
            for part in &others {
                let stated = OpenSum::new(&part.equation, &blank).phrase(layout);
                let because = phrase!("{} needs {}", ideas::name(&rulebook.clues[part.source]), stated);
                reasons.push(teller.of_clue(part.source, ReasonKind::Deduction, because));
            }
            let sum = OpenSum::new(equation, &blank).phrase(layout);
            let because = match others.is_empty() {
                true => {
                    phrase!("the difference is {} − {}, so {}", in_houses.max(in_parts), in_houses.min(in_parts), sum)
                }
                false => phrase!("together these give {}", sum),
            };
            reasons.push(teller.of_clue(index, ReasonKind::Deduction, because));
            reasons
        }
    };
    teller.reasons.extend(reasons);
}
