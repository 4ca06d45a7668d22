//! Tells a proof as reasons. It keeps the candidates as a reader would have them, who knows only what has been told.

use super::clue::Origin;
use super::ideas::{self, Finding, Scene};
use super::loss::Loss;
use super::rulebook::{Inference, Rulebook};
use super::tree::{Branch, Claim, Ground, Line, Proof, Split};
use super::vocabulary::Vocabulary;
use crate::model::bits::ones;
use crate::model::{Candidate, Cell, Digit, DigitSet, Layout, Mark, Meter, Phrase, ReasonKind, StepReason, phrase};

/// A cell that has lost more digits than this to placed ones is not told how.
const MOST_SEEN: usize = 3;

/// A reader is taken to have so many reasons in mind.
const RECENT: usize = 30;

pub struct Teller<'a> {
    rulebook: &'a mut Rulebook,
    layout: Layout,
    meter: &'a Meter<'a>,
    pub reasons: Vec<StepReason>,
    page: Page,
}

/// What the reader knows within one branch.
#[derive(Clone)]
struct Page {
    depth: usize,
    candidates: Vec<DigitSet>,
    is_placed: Vec<bool>,
    /// Each candidate that a placed digit has taken, with the cell of that digit.
    seen: Vec<(Mark, usize)>,
}

impl<'a> Teller<'a> {
    /// A cell with one candidate that none of its peers has counts as placed.
    pub fn new(rulebook: &'a mut Rulebook, candidates: &[DigitSet], meter: &'a Meter<'a>) -> Self {
        let layout = rulebook.layout.clone();
        let is_placed = |cell: usize| {
            !candidates[cell].has_several()
                && layout.peers(cell).iter().all(|&peer| (candidates[peer] & candidates[cell]).is_empty())
        };
        let is_placed = (0..candidates.len()).map(is_placed).collect();
        let page = Page { depth: 0, candidates: candidates.to_vec(), is_placed, seen: Vec::new() };
        Self { rulebook, layout, meter, reasons: Vec::new(), page }
    }

    pub fn rulebook(&self) -> &Rulebook {
        self.rulebook
    }

    /// Tells each branch, and then what they show.
    pub fn proof(&mut self, proof: &Proof) {
        let mut cases = Vec::new();
        for branch in &proof.branches {
            let digits = branch.supposed.digits & self.page.candidates[branch.supposed.cell];
            if !digits.is_empty() && self.meter.check_clock().is_ok() {
                let claim = Claim { digits, ..branch.supposed };
                self.branch(claim, branch, proof, !cases.is_empty());
                cases.push(claim);
            }
        }
        let Some(&Claim { cell, digits }) = cases.first() else { return };
        let strikes = self.still_open(&proof.strikes);
        let outcome = self.outcome(&strikes, &Vocabulary::Digits);
        let (because, so, houses) = match proof.split {
            None => {
                let left = (self.page.candidates[cell] - digits).single();
                let so = left.map_or("it cannot be".into(), |left| phrase!("it is {}", left));
                (
                    phrase!("supposing that {} leads to a contradiction", self.claim(Claim { cell, digits })),
                    Some(so),
                    Vec::new(),
                )
            }
            Some(Split::Digits { cell }) => (
                phrase!("whether {} is {}, {}", self.cell(cell), self.page.candidates[cell], outcome),
                None,
                Vec::new(),
            ),
            Some(Split::Places { house, digit }) => {
                (phrase!("wherever {} goes in {}, {}", digit, Phrase::house(house), outcome), None, vec![house])
            }
        };
        let cells = self.cells(cases.iter().map(|case| case.cell));
        self.say(StepReason { so, houses, cells, ..StepReason::new(ReasonKind::Conclusion, because) }, &strikes);
    }

    fn branch(&mut self, claim: Claim, branch: &Branch, proof: &Proof, is_further: bool) {
        let outer = self.page.clone();
        self.suppose(claim, is_further);
        let has_failed = branch.lines.iter().any(|line| self.line(line));
        if let (false, Some(_)) = (has_failed, proof.split) {
            // The last line may have struck them only in passing, by placing a digit.
            let in_passing = |&&(mark, _): &&(Mark, usize)| Loss::cover(&proof.strikes, &[mark.into()]);
            if let Some(&(mark, from)) = self.page.seen[outer.seen.len()..].iter().find(in_passing) {
                let because = phrase!("{} sees the {} in {}", self.cell(mark.cell), mark.digit, self.cell(from));
                let (so, cells) = (Some(phrase!("it is not {}", mark.digit)), self.cells([mark.cell, from]));
                let eliminations = vec![self.layout.candidate(mark)];
                self.say(
                    StepReason { so, cells, eliminations, ..StepReason::new(ReasonKind::Deduction, because) },
                    &[],
                );
            }
        }
        self.page = outer;
    }

    fn suppose(&mut self, Claim { cell, digits }: Claim, is_further: bool) {
        self.page.depth += 1;
        let strikes = [Loss { cell, digits: self.page.candidates[cell] - digits }];
        let lead = if is_further { "suppose instead that" } else { "suppose that" };
        let because = phrase!("{} {}", lead, self.claim(Claim { cell, digits }));
        self.say(
            StepReason { cells: self.cells([cell]), ..StepReason::new(ReasonKind::Assumption, because) },
            &strikes,
        );
    }

    fn claim(&self, Claim { cell, digits }: Claim) -> Phrase {
        match (self.page.candidates[cell] - digits).single() {
            Some(struck) if digits.len() > 2 => phrase!("{} is not {}", self.cell(cell), struck),
            _ => phrase!("{} is {}", self.cell(cell), digits),
        }
    }

    /// Returns whether the branch has ended in a contradiction.
    fn line(&mut self, Line { ground, strikes }: &Line) -> bool {
        let wanted = self.still_open(strikes);
        match *ground {
            _ if wanted.is_empty() && !strikes.is_empty() => {}
            Ground::Lemma(ref lemma) => self.proof(lemma),
            Ground::Inference(inference) if strikes.is_empty() || self.is_broken(inference) => {
                self.contradiction(inference);
                return true;
            }
            Ground::Inference(inference) => self.inference(inference, &wanted),
        }
        let empty = self.page.candidates.iter().position(|digits| digits.is_empty());
        empty.inspect(|&cell| self.contradiction(Inference::Single { cell })).is_some()
    }

    /// The reader may know more than the proof needs, and so reach a contradiction sooner.
    fn is_broken(&mut self, inference: Inference) -> bool {
        let candidates = &self.page.candidates;
        self.rulebook.shows(inference, candidates, &[])
            || matches!(inference, Inference::Clue(index) if ideas::out_of_reach(&Scene { rulebook: self.rulebook, index, candidates }).is_some())
    }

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
                (
                    phrase!(
                        "the {} of {} is in {}",
                        digit,
                        Phrase::house(house),
                        Phrase::any(self.cells(cells.clone()))
                    ),
                    house,
                    cells,
                )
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
        (is_whole && clue.is_whole(self.layout.size())).then(|| phrase!("it has no {}", absent))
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

    fn contradiction(&mut self, inference: Inference) {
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

    /// Adds a reason and makes its moves. A cell that it leaves with one digit is placed, unless nothing is supposed.
    fn say(&mut self, mut reason: StepReason, strikes: &[Loss]) {
        let page = &mut self.page;
        reason.depth = page.depth;
        strikes.iter().for_each(|loss| page.candidates[loss.cell] -= loss.digits);
        let settled =
            Vec::from_iter(strikes.iter().map(|loss| page.candidates[loss.cell].single().filter(|_| page.depth > 0)));
        for (&loss, settled) in strikes.iter().zip(settled) {
            match settled.filter(|_| !page.is_placed[loss.cell]) {
                Some(digit) => {
                    reason.placements.push(self.layout.candidate(Mark { cell: loss.cell, digit }));
                    page.place(&self.layout, loss.cell, digit);
                }
                None => reason.eliminations.extend(Loss::candidates(&[loss], &self.layout)),
            }
        }
        self.reasons.push(reason);
    }

    fn outcome(&self, strikes: &[Loss], vocabulary: &Vocabulary) -> Phrase {
        vocabulary.outcome(&self.layout, &self.page.candidates, strikes)
    }

    fn still_open(&self, strikes: &[Loss]) -> Vec<Loss> {
        Loss::narrowed(strikes, |cell| self.page.candidates[cell])
    }

    fn cell(&self, cell: usize) -> Cell {
        self.layout.cells()[cell]
    }

    fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let mut cells = Vec::from_iter(cells.into_iter().map(|cell| self.cell(cell)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl Page {
    fn place(&mut self, layout: &Layout, cell: usize, digit: Digit) {
        self.is_placed[cell] = true;
        for &peer in layout.peers(cell) {
            if self.candidates[peer].contains(digit) {
                self.candidates[peer] -= digit;
                self.seen.push((Mark { cell: peer, digit }, cell));
            }
        }
    }
}

/// It reads better to tell all that a cell loses than only what is needed of it.
fn in_wanted_cells(strikes: &[Loss], wanted: &[Loss], layout: &Layout) -> Vec<Loss> {
    let meets = |cell: usize| !(Loss::of(cell, wanted) & Loss::of(cell, strikes)).is_empty();
    Loss::narrowed(strikes, |cell| if meets(cell) { layout.digits() } else { DigitSet::EMPTY })
}
