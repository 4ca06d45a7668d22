//! Counting some digits of a house. If cages, lines and cells in it each need some of them, and so use them all up,
//! its other cells hold none. Solvers do this with odd and even digits, with low and high ones, and as *killer pairs*.

use super::clue::Scope;
use super::ideas;
use super::loss::Loss;
use super::rulebook::Rulebook;
use super::vocabulary::Vocabulary;
use super::worked::Worked;
use crate::model::bits::choices;
use crate::model::{CellSet, DigitSet, Phrase, ReasonKind, StableOrder, StepReason, phrase};

/// Only sets with a name, such as the odd digits, may be larger.
const MOST_DIGITS: usize = 4;

/// More sets than this are not listed.
const MOST_LISTED: usize = 6;

/// The open cells that a clue has in a house, with the sets of digits that they can take.
struct Share {
    clue: usize,
    cells: CellSet,
    sets: Vec<DigitSet>,
}

impl Share {
    fn least_of(&self, digits: DigitSet) -> usize {
        self.sets.iter().map(|&set| (set & digits).len()).min().unwrap_or(0)
    }
}

/// The plainest argument in each house. The clues must be prepared.
pub fn arguments(rulebook: &Rulebook, candidates: &[DigitSet]) -> Vec<Worked> {
    let layout = &rulebook.layout;
    let half = DigitSet::up_to(layout.size() / 2);
    let high = layout.digits() - DigitSet::up_to(layout.size().div_ceil(2));
    let named = Vocabulary::parity_classes(layout).into_iter().chain([(half, "low"), (high, "high")]);
    let of_house = |house: usize| {
        let shares = shares(rulebook, house, candidates);
        let open: DigitSet = rulebook.house(house).iter().map(|&cell| candidates[cell].if_several()).collect();
        let largest = if open.len() > 9 { 2 } else { MOST_DIGITS };
        let small =
            (2..=largest).flat_map(|size| choices(open.bits(), size)).map(|bits| (DigitSet::from_bits(bits), None));
        let mut sets = named.clone().map(|(digits, name)| (digits & open, Some(name))).chain(small);
        sets.by_ref()
            .take_while(|_| !shares.is_empty())
            .find_map(|(digits, name)| count(rulebook, house, &shares, digits, name, candidates))
    };
    let mut arguments = Vec::from_iter((0..layout.houses().len()).filter_map(of_house));
    arguments.order_by_key(|argument| argument.reasons.len());
    arguments
}

fn shares(rulebook: &Rulebook, house: usize, candidates: &[DigitSet]) -> Vec<Share> {
    let in_house = rulebook.layout.peer_sets().houses[house];
    let mut shares = Vec::new();
    for (index, clue) in
        rulebook.clues.iter().enumerate().filter(|(_, clue)| clue.constraint().is_some() && clue.scope != Scope::Line)
    {
        let cells: CellSet = clue
            .cells
            .iter()
            .copied()
            .filter(|&cell| in_house.contains(cell) && candidates[cell].has_several())
            .collect();
        let Some(table) = clue.table(candidates).filter(|_| cells.len() > 1) else { continue };
        let inside = |way: &[_]| {
            way.iter().zip(&clue.cells).filter(|&(_, &cell)| cells.contains(cell)).map(|(&digit, _)| digit).collect()
        };
        let mut sets: Vec<DigitSet> = table.ways(&clue.cells, candidates).map(inside).collect();
        sets.sort_unstable_by_key(|set| set.bits());
        sets.dedup();
        shares.push(Share { clue: index, cells, sets });
    }
    shares
}

fn count(
    rulebook: &Rulebook,
    house: usize,
    shares: &[Share],
    digits: DigitSet,
    name: Option<&'static str>,
    candidates: &[DigitSet],
) -> Option<Worked> {
    let (layout, cells) = (&rulebook.layout, rulebook.house(house));
    let confined = CellSet::from_iter(cells.iter().copied().filter(|&cell| (candidates[cell] - digits).is_empty()));
    // A share counts only if it needs more of the digits than its cells do one by one.
    let gain = |&(share, least): &(&Share, usize)| least.saturating_sub((share.cells & confined).len());
    let mut offers =
        Vec::from_iter(shares.iter().map(|share| (share, share.least_of(digits))).filter(|offer| gain(offer) > 0));
    offers.order_by_key(|offer| (std::cmp::Reverse(gain(offer)), offer.0.cells.len()));
    let mut taken = CellSet::EMPTY;
    offers.retain(|(share, _)| {
        let is_free = !taken.meets(share.cells);
        if is_free {
            taken |= share.cells;
        }
        is_free
    });
    let alone = confined - taken;
    if offers.is_empty() || alone.len() + offers.iter().map(|(_, least)| least).sum::<usize>() != digits.len() {
        return None;
    }
    let mut strikes = Vec::new();
    let others = cells.iter().filter(|&&cell| !(taken | alone).contains(cell));
    others.for_each(|&cell| Loss::note(&mut strikes, cell, candidates[cell].if_several() & digits));
    if strikes.is_empty() {
        return None;
    }

    let names = |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| layout.cells()[cell]));
    let all = Phrase::Digits(digits, "and");
    let opening = match name {
        Some(name) => phrase!("{} still lacks {} {} digits: {}", Phrase::house(house), digits.len() as i32, name, all),
        None => phrase!("{} has each of {} once", Phrase::house(house), all),
    };
    let mut reasons = vec![StepReason { houses: vec![house], ..StepReason::new(ReasonKind::Deduction, opening) }];
    let mut rests_on = cells.to_vec();
    for (share, least) in offers {
        let clue = &rulebook.clues[share.clue];
        let place = Phrase::all(names(share.cells));
        let (name, least) = (ideas::name(clue), if least == 1 { "one".into() } else { Phrase::Number(least as i32) });
        let because = if share.sets.len() <= MOST_LISTED {
            let sets = Phrase::any(share.sets.iter().map(|&set| Phrase::joined(set, "/")));
            phrase!("{} has {} in {}, and so at least {} of those digits", name, sets, place, least)
        } else {
            phrase!("{} takes at least {} of those digits in {}", name, least, place)
        };
        let (cells, constraints) = (names(clue.cells.iter().copied().collect()), Vec::from_iter(clue.constraint()));
        reasons.push(StepReason { cells, constraints, ..StepReason::new(ReasonKind::Deduction, because) });
        rests_on.extend(&clue.cells);
    }
    if !alone.is_empty() {
        let verb = if alone.len() == 1 { "takes one" } else { "take one each" };
        reasons.push(StepReason {
            cells: names(alone),
            ..StepReason::new(ReasonKind::Deduction, phrase!("{} {}", Phrase::all(names(alone)), verb))
        });
    }
    let because = phrase!("that uses up {} in {}", Phrase::Digits(digits, "and"), Phrase::house(house));
    Some(Worked {
        reasons,
        because,
        strikes,
        vocabulary: Vocabulary::Sweep,
        houses: vec![house],
        cells: taken | alone,
        digits,
        rests_on,
    })
}
