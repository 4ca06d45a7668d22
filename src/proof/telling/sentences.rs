//! The sentence for each kind of inference, and for its failure.

use super::teller::Teller;
use crate::model::bits::ones;
use crate::model::{Candidate, DigitSet, Layout, Phrase, ReasonKind, StepReason, phrase};
use crate::proof::clue::Origin;
use crate::proof::ideas::{self, Finding, Scene};
use crate::proof::loss::Loss;
use crate::proof::rulebook::Inference;
use crate::proof::vocabulary::Vocabulary;

/// A cell that has lost more digits than this to placed ones is not told how.
const MOST_SEEN: usize = 3;

/// A reader is taken to have so many reasons in mind.
const RECENT: usize = 30;

impl Teller<'_> {
    /// Tells why the inference strikes what is `wanted`.
    pub fn inference(&mut self, inference: Inference, wanted: &[Loss]) {
        let house_cells = |house: usize| self.rulebook.house(house).iter().copied();
        let at =
            |house: usize, places: u32| Vec::from_iter(ones(places).map(|place| self.rulebook.house(house)[place]));
        let places_of = |house, digit| {
            Vec::from_iter(house_cells(house).filter(|&cell| self.page.candidates[cell].contains(digit)))
        };
        let (because, house, cells) = match inference {
            Inference::Single { cell } => return self.last_digit(cell),
            Inference::Clue(clue) => return self.clue(clue, wanted),
            Inference::LastPlace { house, digit } => {
                let Some(&cell) = places_of(house, digit).first() else { return };
                let because =
                    phrase!("{} is the only place left for {} in {}", self.cell(cell), digit, Phrase::house(house));
                let reason = StepReason {
                    houses: vec![house],
                    cells: self.cells([cell]),
                    ..StepReason::new(ReasonKind::Deduction, because)
                };
                return self.say(reason, &[Loss { cell, digits: self.page.candidates[cell] - digit }]);
            }
            Inference::Pointing { house, digit } => {
                let cells = places_of(house, digit);
                let because = phrase!(
                    "the {} of {} is in {}",
                    digit,
                    Phrase::house(house),
                    Phrase::any(self.cells(cells.clone()))
                );
                let in_full = || phrase!("{}, which bars it from any cell that sees them all", because.clone());
                (if self.page.depth == 0 { in_full() } else { because }, house, cells)
            }
            Inference::Naked { house, places, digits } => {
                let cells = at(house, places);
                let digits = Phrase::Digits(digits, "and");
                (phrase!("{} take {} between them", Phrase::all(self.cells(cells.clone())), digits), house, cells)
            }
            Inference::Hidden { house, places, digits } => {
                let (cells, digits) = (at(house, places), Phrase::Digits(digits, "and"));
                (
                    phrase!(
                        "in {}, {} fit only in {}",
                        Phrase::house(house),
                        digits,
                        Phrase::all(self.cells(cells.clone()))
                    ),
                    house,
                    cells,
                )
            }
        };
        let mut all = Vec::new();
        _ = self.rulebook.apply(inference, &self.page.candidates, &mut all);
        let strikes = in_wanted_cells(&all, wanted, &self.layout);
        let vocabulary =
            if matches!(inference, Inference::Hidden { .. }) { Vocabulary::Digits } else { Vocabulary::Sweep };
        let (so, cells) = (Some(self.outcome(&strikes, &vocabulary)), self.cells(cells));
        self.say(
            StepReason { so, cells, houses: vec![house], ..StepReason::new(ReasonKind::Deduction, because) },
            &strikes,
        );
    }

    fn last_digit(&mut self, cell: usize) {
        let Some(digit) = self.page.candidates[cell].single().filter(|_| !self.page.is_placed[cell]) else { return };
        let reason = match self.sight(cell) {
            Some(sight) => {
                StepReason { so: Some(phrase!("it is {}", digit)), ..StepReason::new(ReasonKind::Deduction, sight) }
            }
            None => StepReason::new(
                ReasonKind::Deduction,
                phrase!("{} is the only digit left for {}", digit, self.cell(cell)),
            ),
        };
        self.say(StepReason { cells: self.cells([cell]), ..reason }, &[Loss { cell, digits: DigitSet::EMPTY }]);
    }

    /// `r1c1 sees the 3 in r1c5 and the 7 in r4c1`, for the digits that placed ones have taken from it.
    fn sight(&self, cell: usize) -> Option<Phrase> {
        let seen = Vec::from_iter(self.page.seen.iter().filter(|(mark, _)| mark.cell == cell));
        let each = seen.iter().map(|&&(mark, from)| phrase!("the {} in {}", mark.digit, self.cell(from)));
        (1..=MOST_SEEN).contains(&seen.len()).then(|| phrase!("{} sees {}", self.cell(cell), Phrase::all(each)))
    }

    /// One reason for each idea that it takes.
    fn clue(&mut self, index: usize, wanted: &[Loss]) {
        let mut wanted = wanted.to_vec();
        while !wanted.is_empty() && self.page.candidates.iter().all(|digits| !digits.is_empty()) {
            let mut scene = Scene { rulebook: self.rulebook, index, candidates: &self.page.candidates };
            let (_, Finding { because, mut strikes, vocabulary, so }) = ideas::account_for(&mut scene, &wanted);
            if so.is_none() && self.page.depth == 0 {
                strikes = Loss::narrowed(&strikes, |cell| Loss::of(cell, &wanted));
            } else if so.is_none() {
                strikes = in_wanted_cells(&strikes, &wanted, &self.layout);
            }
            let so =
                so.or_else(|| self.absence(index, &strikes)).unwrap_or_else(|| self.outcome(&strikes, &vocabulary));
            self.say(StepReason { so: Some(so), ..self.of_clue(index, ReasonKind::Deduction, because) }, &strikes);
            wanted = self.still_open(&wanted);
        }
    }

    /// `it has no 5`, if some digits leave all the open cells of a clue, and several keep a choice.
    fn absence(&self, index: usize, strikes: &[Loss]) -> Option<Phrase> {
        let (candidates, clue) = (&self.page.candidates, &self.rulebook.clues[index]);
        let digits: DigitSet = strikes.iter().map(|loss| loss.digits).collect();
        let is_rid = |&cell: &usize| candidates[cell] & digits == Loss::of(cell, strikes);
        let stays_open =
            |loss: &Loss| clue.cells.contains(&loss.cell) && (candidates[loss.cell] - digits).has_several();
        let is_whole = strikes.len() > 1 && clue.cells.iter().all(is_rid) && strikes.iter().all(stays_open);
        let left = clue.cells.iter().map(|&cell| candidates[cell].if_several()).collect::<DigitSet>() - digits;
        let absent = if digits.len() > left.len().max(3) { "other digit".into() } else { Phrase::from(digits) };
        (is_whole && clue.is_whole(self.layout.size())).then(|| match clue.cells.len() {
            2 if digits.len() <= 3 => phrase!("neither cell is {}", digits),
            _ => phrase!("it has no {}", absent),
        })
    }

    pub fn of_clue(&self, index: usize, kind: ReasonKind, because: Phrase) -> StepReason {
        let (mut reason, clue) = (StepReason::new(kind, because), &self.rulebook.clues[index]);
        reason.cells = self.cells(clue.cells.iter().copied());
        let mut sources = vec![index];
        match &clue.origin {
            Origin::Constraint { .. } => {}
            Origin::Leftovers(leftovers) => reason.houses = [&leftovers.lines[..], &leftovers.regions].concat(),
            Origin::DerivedSum(sum) => {
                reason.houses = sum.houses.clone();
                sources = sum.parts.iter().map(|part| part.source).collect();
            }
        }
        reason.constraints = sources.iter().filter_map(|&source| self.rulebook.clues[source].constraint()).collect();
        reason.constraints.sort_unstable();
        reason.constraints.dedup();
        reason
    }

    pub(super) fn contradiction(&mut self, inference: Inference) {
        let plain = |because: Phrase| StepReason::new(ReasonKind::Contradiction, because);
        let reason = match inference {
            Inference::Single { cell } => {
                let last_seen = self.page.seen.iter().rfind(|(mark, _)| mark.cell == cell);
                let because = match (self.sight(cell), last_seen.filter(|_| self.page.is_placed[cell])) {
                    (_, Some(&(mark, other))) => {
                        phrase!(
                            "but {} see each other, and cannot both be {}",
                            Phrase::all(self.cells([cell, other])),
                            mark.digit
                        )
                    }
                    (Some(sight), None) => phrase!("but {}, which leaves it no digit", sight),
                    (None, None) => phrase!("but that leaves no digit for {}", self.cell(cell)),
                };
                StepReason { cells: self.cells([cell]), ..plain(because) }
            }
            Inference::Clue(index) => {
                let age = |cell: usize| {
                    let is_moved =
                        |moves: &[Candidate]| moves.iter().any(|each| each.cell == self.layout.cells()[cell]);
                    let recent = self.reasons.iter().rev().take(RECENT);
                    recent.take_while(|reason| !is_moved(&reason.placements) && !is_moved(&reason.eliminations)).count()
                };
                let because = ideas::breach(
                    &mut Scene { rulebook: self.rulebook, index, candidates: &self.page.candidates },
                    age,
                );
                self.of_clue(index, ReasonKind::Contradiction, phrase!("but {}", because))
            }
            Inference::LastPlace { house, digit } | Inference::Pointing { house, digit } => StepReason {
                houses: vec![house],
                ..plain(phrase!("but that leaves no place for {} in {}", digit, Phrase::house(house)))
            },
            Inference::Naked { house, .. } | Inference::Hidden { house, .. } => {
                StepReason { houses: vec![house], ..plain(phrase!("but {} cannot be filled", Phrase::house(house))) }
            }
        };
        self.say(reason, &[]);
    }
}

/// It reads better to tell all that a cell loses than only what is needed of it.
fn in_wanted_cells(strikes: &[Loss], wanted: &[Loss], layout: &Layout) -> Vec<Loss> {
    let meets = |cell: usize| !(Loss::of(cell, wanted) & Loss::of(cell, strikes)).is_empty();
    Loss::narrowed(strikes, |cell| if meets(cell) { layout.digits() } else { DigitSet::EMPTY })
}
