//! What an idea looks at, and what it gives back.

use std::sync::Arc;

use crate::model::{Cell, Constraint, Digit, DigitSet, IndexerKind, Layout, LineKind, Phrase, phrase};
use crate::proof::clue::{Clue, Origin, Scope};
use crate::proof::loss::Loss;
use crate::proof::open_sum::OpenSum;
use crate::proof::rulebook::{Inference, Rulebook};
use crate::proof::vocabulary::Vocabulary;
use crate::rule::{self, DerivedSum};

/// One clue, with the candidates that the reader has at this point.
pub struct Scene<'a> {
    pub rulebook: &'a mut Rulebook,
    /// A place in the rulebook's clues.
    pub index: usize,
    pub candidates: &'a [DigitSet],
}

pub struct Finding {
    pub because: Phrase,
    pub strikes: Vec<Loss>,
    pub vocabulary: Vocabulary,
    /// Its own words for all its strikes, which are then told even if only some are wanted.
    pub so: Option<Phrase>,
}

impl Finding {
    pub fn new(because: Phrase, strikes: Vec<Loss>) -> Self {
        Self { because, strikes, vocabulary: Vocabulary::Digits, so: None }
    }

    /// One that is told as some digits that leave some cells.
    pub fn striking(because: Phrase, strikes: Vec<Loss>) -> Self {
        Self { vocabulary: Vocabulary::Sweep, ..Self::new(because, strikes) }
    }

    pub fn meets(&self, wanted: &[Loss]) -> bool {
        meet(&self.strikes, wanted)
    }
}

pub fn meet(strikes: &[Loss], wanted: &[Loss]) -> bool {
    wanted.iter().any(|loss| !(loss.digits & Loss::of(loss.cell, strikes)).is_empty())
}

impl Scene<'_> {
    pub fn layout(&self) -> &Layout {
        &self.rulebook.layout
    }

    pub fn clue(&self) -> &Clue {
        &self.rulebook.clues[self.index]
    }

    pub fn inference(&self) -> Inference {
        Inference::Clue(self.index)
    }

    pub fn cell(&self, cell: usize) -> Cell {
        self.layout().cells()[cell]
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Cell> {
        cells.into_iter().map(|cell| self.cell(cell))
    }

    /// The clue's cells that have several candidates.
    pub fn open_cells(&self) -> Vec<usize> {
        self.clue().cells.iter().copied().filter(|&cell| self.candidates[cell].has_several()).collect()
    }

    pub fn candidates_of(&self, cells: &[usize]) -> Vec<DigitSet> {
        cells.iter().map(|&cell| self.candidates[cell]).collect()
    }

    /// Those of the `digits` that some cells have.
    pub fn losses(&self, cells: impl IntoIterator<Item = usize>, digits: DigitSet) -> Vec<Loss> {
        let mut losses = Vec::new();
        cells.into_iter().for_each(|cell| Loss::note(&mut losses, cell, self.candidates[cell] & digits));
        losses
    }

    pub fn leaf(&self) -> Option<&Constraint> {
        if let Origin::Constraint { leaf, .. } = &self.clue().origin { Some(leaf) } else { None }
    }

    pub fn name(&self) -> Phrase {
        name(self.clue())
    }

    /// The clue's sum without its settled cells, if it is a sum.
    pub fn sum(&self) -> Option<OpenSum> {
        Some(OpenSum::new(&self.clue().equation()?, self.candidates))
    }

    /// What the clue asks, as a clause.
    pub fn statement(&self) -> Phrase {
        let (clue, layout) = (self.clue(), self.layout());
        let sum = self.sum().map(|sum| sum.phrase(layout));
        match (&clue.origin, sum) {
            (Origin::Leftovers(leftovers), _) => {
                let [in_lines, in_regions] = leftovers.groups.clone().map(|cells| Phrase::all(self.cells(cells)));
                let lines = Phrase::Houses(leftovers.lines.clone());
                phrase!("by the leftovers of {}, the digits of {} are those of {}", lines, in_lines, in_regions)
            }
            (Origin::DerivedSum(derived), sum) => {
                phrase!("{} leave {}", self.making_of(derived), sum.unwrap_or_else(|| "nothing".into()))
            }
            (Origin::Constraint { .. }, Some(sum)) if self.open_cells().len() < clue.cells.len() => {
                phrase!("{} leaves {}", self.name(), sum)
            }
            (Origin::Constraint { .. }, Some(sum)) => phrase!("{} needs {}", self.name(), sum),
            (Origin::Constraint { leaf, .. }, None) => {
                phrase!("{} {}", self.name(), self.plainer_demand().unwrap_or_else(|| Phrase::Demand(Arc::clone(leaf))))
            }
        }
    }

    /// `rows 1 and 2 less the cages of 17, 12 and 8`
    fn making_of(&self, derived: &DerivedSum) -> Phrase {
        let clues = || derived.parts.iter().map(|part| &self.rulebook.clues[part.source]);
        let parts = match derived.parts.len() > 1 && clues().all(Clue::is_cage) {
            true => phrase!("the cages of {}", Phrase::all(derived.parts.iter().map(|part| part.equation.total))),
            false => {
                let mut names = Vec::from_iter(clues().map(name));
                names.dedup();
                Phrase::all(names)
            }
        };
        let houses = Phrase::Houses(derived.houses.clone());
        let in_parts: i32 = derived.parts.iter().map(|part| part.equation.total).sum();
        match derived.houses.len() as i32 * rule::house_total(self.layout()) {
            0 => phrase!("the sums of {} together", parts),
            in_houses if in_parts > in_houses && derived.parts.len() > 1 => {
                phrase!("{} less the digits of {}", parts, houses)
            }
            _ => phrase!("the digits of {} less {}", houses, parts),
        }
    }

    /// What a rule comes to for this indexer, or along a whole line, as the rest of a sentence.
    fn plainer_demand(&self) -> Option<Phrase> {
        match self.leaf()? {
            &Constraint::Indexer { kind, cell } => {
                let digit =
                    Digit::from_index(kind.targets(self.layout(), cell).iter().position(|&target| target == cell)?);
                Some(match kind {
                    IndexerKind::Column => phrase!("gives the column of the {} in its row", digit),
                    IndexerKind::Row => phrase!("gives the row of the {} in its column", digit),
                    IndexerKind::Box => phrase!("gives the place of the {} in its box", digit),
                })
            }
            _ if self.clue().scope != Scope::Line => None,
            Constraint::Line { kind: LineKind::Entropic, .. } => {
                let [low, middle, high] = rule::entropic_classes(self.layout().size()).map(range);
                Some(phrase!("repeats low ({}), middling ({}) and high ({}) in one order", low, middle, high))
            }
            Constraint::Line { kind: LineKind::Modular, .. } => {
                Some("repeats the three remainders by 3 in one order".into())
            }
            _ => self.low_and_high().map(|[low, high]| {
                phrase!("takes low digits ({}) and high ones ({}) in turn", range(low), range(high))
            }),
        }
    }

    /// The classes of digits that take turns along the clue, if it is a whole line that has names for them.
    pub fn classes(&self) -> Option<Vec<(DigitSet, &'static str)>> {
        match self.leaf().filter(|_| self.clue().scope == Scope::Line)? {
            Constraint::Line { kind: LineKind::Entropic, .. } => Some(
                rule::entropic_classes(self.layout().size()).into_iter().zip(["low", "middling", "high"]).collect(),
            ),
            _ => self.low_and_high().map(|[low, high]| vec![(low, "low"), (high, "high")]),
        }
    }

    /// The two classes of a whisper.
    fn low_and_high(&self) -> Option<[DigitSet; 2]> {
        let &Constraint::Line { kind: LineKind::Whispers(gap), .. } = self.leaf()? else { return None };
        rule::low_and_high(self.layout(), gap)
    }
}

pub fn name(clue: &Clue) -> Phrase {
    match &clue.origin {
        Origin::Constraint { named, .. } => Phrase::Name(Arc::clone(named)),
        Origin::DerivedSum(_) | Origin::Leftovers(_) => "it".into(),
    }
}

/// `1 to 4`, for digits without a gap.
fn range(digits: DigitSet) -> Phrase {
    match digits.first().zip(digits.last()) {
        Some((first, last)) if digits.len() > 2 => phrase!("{} to {}", first, last),
        _ => digits.into(),
    }
}
