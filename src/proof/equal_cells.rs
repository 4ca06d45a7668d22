//! Cells that must be equal: by a rule, or because the digit of one has no other place in some house. They share their
//! candidates, and each sees what any of them sees.

use super::clue::Clue;
use super::ideas;
use super::loss::Loss;
use super::rulebook::Rulebook;
use super::vocabulary::Vocabulary;
use super::worked::Worked;
use crate::model::{CellSet, DigitSet, Phrase, ReasonKind, StableOrder, StepReason, phrase};
use crate::rule::Rule;

/// No more cells than this are gathered.
const MOST_CELLS: usize = 6;

/// Why a cell equals those gathered before it.
#[derive(Clone, Copy)]
enum Tie {
    Clue(usize),
    House(usize),
}

struct Gathering<'a> {
    rulebook: &'a Rulebook,
    candidates: &'a [DigitSet],
    /// The pairs of cells that a clue makes equal, each both ways round.
    stated: Vec<([usize; 2], usize)>,
}

/// The shortest argument that starts from each open cell, the shortest first.
pub fn arguments(rulebook: &Rulebook, candidates: &[DigitSet]) -> Vec<Worked> {
    let of_clue = |(index, clue): (usize, &Clue)| {
        let pairs = clue.rules.iter().filter(|_| clue.constraint().is_some()).filter_map(Rule::equal_cells);
        Vec::from_iter(pairs.flat_map(|[first, second]| [([first, second], index), ([second, first], index)]))
    };
    let gathering =
        Gathering { rulebook, candidates, stated: rulebook.clues.iter().enumerate().flat_map(of_clue).collect() };
    let open = (0..candidates.len()).filter(|&cell| candidates[cell].has_several());
    let mut arguments = Vec::from_iter(open.filter_map(|first| gathering.from(first)));
    arguments.order_by_key(|argument| argument.reasons.len());
    arguments
}

impl Gathering<'_> {
    fn from(&self, first: usize) -> Option<Worked> {
        let (mut cells, mut reasons, mut rests_on) = (vec![first], Vec::new(), Vec::new());
        while cells.len() < MOST_CELLS {
            let (cell, tie) = self.next(&cells)?;
            reasons.push(self.reason(&cells, cell, tie));
            cells.push(cell);
            if let Tie::House(house) = tie {
                rests_on.extend(self.rulebook.house(house));
            }
            if let Some(worked) = self.upshot(&cells) {
                return Some(Worked { reasons, rests_on: [rests_on, worked.rests_on].concat(), ..worked });
            }
        }
        None
    }

    fn shared(&self, cells: &[usize]) -> DigitSet {
        cells.iter().fold(self.rulebook.layout.digits(), |shared, &cell| shared & self.candidates[cell])
    }

    /// Where a house can have the digit of some equal cells, if that is among `digits`.
    fn places(&self, cells: &[usize], house: usize, digits: DigitSet) -> impl Iterator<Item = usize> {
        let seen = self.rulebook.layout.peer_sets().seeing_any(cells.iter().copied());
        let is_place = move |&cell: &usize| !seen.contains(cell) && !(self.candidates[cell] & digits).is_empty();
        self.rulebook.house(house).iter().copied().filter(is_place)
    }

    fn next(&self, cells: &[usize]) -> Option<(usize, Tie)> {
        let stated = self.stated.iter().find(|([own, other], _)| cells.contains(own) && !cells.contains(other));
        stated.map(|&([_, other], clue)| (other, Tie::Clue(clue))).or_else(|| {
            (0..self.rulebook.layout.houses().len()).find_map(|house| {
                let mut places = self.places(cells, house, self.shared(cells));
                let only = places.next().filter(|only| !cells.contains(only) && places.next().is_none())?;
                Some((only, Tie::House(house)))
            })
        })
    }

    fn reason(&self, cells: &[usize], cell: usize, tie: Tie) -> StepReason {
        let layout = &self.rulebook.layout;
        let (known, new) = (Phrase::all(cells.iter().map(|&cell| layout.cells()[cell])), layout.cells()[cell]);
        let mut reason = match tie {
            Tie::Clue(clue) => {
                let clue = &self.rulebook.clues[clue];
                let because = phrase!("{} makes {} equal to {}", ideas::name(clue), new, known);
                StepReason {
                    constraints: Vec::from_iter(clue.constraint()),
                    ..StepReason::new(ReasonKind::Deduction, because)
                }
            }
            Tie::House(house) => {
                let because = phrase!("in {}, the digit of {} can only go in {}", Phrase::house(house), known, new);
                StepReason { houses: vec![house], ..StepReason::new(ReasonKind::Deduction, because) }
            }
        };
        reason.cells =
            CellSet::from_iter(cells.iter().copied().chain([cell])).iter().map(|cell| layout.cells()[cell]).collect();
        reason
    }

    /// What equal cells lose, without the reasons why they are equal.
    fn upshot(&self, cells: &[usize]) -> Option<Worked> {
        let (layout, shared) = (&self.rulebook.layout, self.shared(cells));
        let names = Phrase::all(cells.iter().map(|&cell| layout.cells()[cell]));
        let worked = |because: Phrase, struck: DigitSet, houses: Vec<usize>| {
            let mut strikes = Vec::new();
            cells.iter().for_each(|&cell| Loss::note(&mut strikes, cell, self.candidates[cell].if_several() & struck));
            let rests_on =
                cells.iter().chain(houses.iter().flat_map(|&house| self.rulebook.house(house))).copied().collect();
            let (cells, digits) = (cells.iter().copied().collect(), shared - struck);
            let vocabulary = if houses.is_empty() { Vocabulary::Digits } else { Vocabulary::Strikes };
            (!strikes.is_empty()).then_some(Worked {
                reasons: Vec::new(),
                because,
                strikes,
                vocabulary,
                houses,
                cells,
                digits,
                rests_on,
            })
        };
        let in_common =
            phrase!("{} are equal, and have only {} in common", names.clone(), Phrase::Digits(shared, "and"));
        worked(in_common, layout.digits() - shared, Vec::new()).or_else(|| {
            (0..layout.houses().len()).find_map(|house| {
                let barred: DigitSet =
                    shared.iter().filter(|&digit| self.places(cells, house, digit.into()).next().is_none()).collect();
                let because = || {
                    phrase!(
                        "{} are equal, and between them see every place for {} in {}",
                        names.clone(),
                        barred,
                        Phrase::house(house)
                    )
                };
                (!barred.is_empty()).then(|| worked(because(), barred, vec![house]))?
            })
        })
    }
}
