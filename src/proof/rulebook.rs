//! The inferences that a proof is made of. Each is small enough for one sentence, and can be tried on any candidates.

use super::catalogue;
use super::clue::{Clue, Desk};
use super::loss::{Broken, Loss};
use super::onlookers::Onlookers;
use crate::model::bits::ones;
use crate::model::{Digit, DigitSet, Layout, Meter, OutOfTime};

/// `places` has a bit for each place in the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Inference {
    /// The only digit of a cell leaves its peers. A cell without one is broken.
    Single { cell: usize },
    /// A digit goes in its only place in a house. A house without one is broken.
    LastPlace { house: usize, digit: Digit },
    /// A digit leaves the cells that see all its places in a house. A house without one is broken.
    Pointing { house: usize, digit: Digit },
    /// The places have only these digits, which so leave the rest of the house.
    Naked { house: usize, places: u32, digits: DigitSet },
    /// The digits have only these places, which so lose their other candidates.
    Hidden { house: usize, places: u32, digits: DigitSet },
    /// A place in [`Rulebook::clues`].
    Clue(usize),
}

pub struct Rulebook {
    pub layout: Layout,
    pub clues: Vec<Clue>,
    /// For each house.
    pub onlookers: Vec<Vec<Onlookers>>,
    /// The number of looks at a house or a clue so far. Effort is measured in these, and so alike on every machine.
    pub work: u64,
    desk: Desk,
    scratch: Vec<Loss>,
}

impl Rulebook {
    pub fn new(layout: &Layout, meter: &Meter) -> Result<Self, OutOfTime> {
        Ok(Self {
            layout: layout.clone(),
            clues: catalogue::clues(layout, meter)?,
            onlookers: layout.houses().iter().map(|house| Onlookers::of(layout, house.indices())).collect(),
            work: 0,
            desk: Desk::new(layout),
            scratch: Vec::new(),
        })
    }

    pub fn prepare(&mut self, clue: usize, candidates: &[DigitSet]) {
        self.clues[clue].prepare(&self.layout, candidates, &mut self.desk);
    }

    pub fn prepare_all(&mut self, candidates: &[DigitSet], meter: &Meter) -> Result<(), OutOfTime> {
        (0..self.clues.len()).try_for_each(|clue| meter.check_clock().map(|()| self.prepare(clue, candidates)))
    }

    pub fn house(&self, house: usize) -> &[usize] {
        self.layout.houses()[house].indices()
    }

    /// Adds to `losses` what the inference strikes. That is nothing where it does not apply.
    pub fn apply(
        &mut self,
        inference: Inference,
        candidates: &[DigitSet],
        losses: &mut Vec<Loss>,
    ) -> Result<(), Broken> {
        self.work += 1;
        let mut strike = |cell: usize, digits: DigitSet| Loss::note(losses, cell, candidates[cell] & digits);
        let layout = &self.layout;
        let cells_of = |house: usize| layout.houses()[house].indices().iter().copied();
        let places_of = |house, digit| cells_of(house).filter(move |&cell| candidates[cell].contains(digit));
        match inference {
            Inference::Single { cell } if candidates[cell].is_empty() => return Err(Broken),
            Inference::Single { cell } if candidates[cell].has_several() => {}
            Inference::Single { cell } => layout.peers(cell).iter().for_each(|&peer| strike(peer, candidates[cell])),
            Inference::LastPlace { house, digit } => {
                let mut places = places_of(house, digit);
                if let (only, None) = (places.next().ok_or(Broken)?, places.next()) {
                    strike(only, layout.digits() - digit);
                }
            }
            Inference::Pointing { house, digit } => {
                places_of(house, digit).next().ok_or(Broken)?;
                layout
                    .peer_sets()
                    .seeing_all(places_of(house, digit))
                    .iter()
                    .for_each(|cell| strike(cell, digit.into()));
            }
            Inference::Naked { house, places, digits } | Inference::Hidden { house, places, digits } => {
                let part = |is_inside: bool| {
                    let cells = cells_of(house).enumerate();
                    cells.filter(move |(place, _)| (places >> place & 1 == 1) == is_inside).map(|(_, cell)| cell)
                };
                // A hidden subset is the naked subset of the other cells and digits.
                let is_naked = matches!(inference, Inference::Naked { .. });
                let digits = if is_naked { digits } else { layout.digits() - digits };
                if part(is_naked).all(|cell| (candidates[cell] - digits).is_empty()) {
                    part(!is_naked).for_each(|cell| strike(cell, digits));
                }
            }
            Inference::Clue(clue) => return self.clues[clue].strike(clue, candidates, &mut self.desk, losses),
        }
        Ok(())
    }

    /// Whether the inference strikes all that is `wanted`. If that is nothing: whether it is broken.
    pub fn shows(&mut self, inference: Inference, candidates: &[DigitSet], wanted: &[Loss]) -> bool {
        let mut losses = std::mem::take(&mut self.scratch);
        losses.clear();
        let is_broken = self.apply(inference, candidates, &mut losses).is_err();
        let shows = is_broken || !wanted.is_empty() && Loss::cover(&losses, wanted);
        self.scratch = losses;
        shows
    }

    /// The digits that must be gone for the inference to [show](Self::shows) what is `wanted`, of those that the
    /// candidates lack and are `in_question`. The candidates are left as they were.
    pub fn needs(
        &mut self,
        inference: Inference,
        candidates: &mut [DigitSet],
        wanted: &[Loss],
        in_question: impl Fn(usize) -> DigitSet,
    ) -> Vec<Loss> {
        let (mut needs, all) = (Vec::new(), self.layout.digits());
        let mut need =
            |cell: usize, digits| Loss::note(&mut needs, cell, (in_question(cell) - candidates[cell]) & digits);
        match inference {
            Inference::Single { cell } => need(cell, all),
            Inference::LastPlace { house, digit } => {
                self.house(house).iter().for_each(|&cell| need(cell, digit.into()))
            }
            Inference::Pointing { house, digit } => {
                let sees = |cell: usize, loss: &Loss| self.layout.peer_sets().peers[cell].contains(loss.cell);
                let out_of_sight = self
                    .house(house)
                    .iter()
                    .filter(|&&cell| wanted.is_empty() || !wanted.iter().all(|loss| sees(cell, loss)));
                out_of_sight.for_each(|&cell| need(cell, digit.into()));
            }
            Inference::Naked { house, places, digits } => {
                ones(places).for_each(|place| need(self.house(house)[place], all - digits));
            }
            Inference::Hidden { house, places, digits } => {
                ones(all.bits() & !places).for_each(|place| need(self.house(house)[place], digits));
            }
            Inference::Clue(clue) => {
                self.clues[clue].cells.iter().for_each(|&cell| need(cell, all));
                drop_needless(candidates, &mut needs, |candidates| self.shows(inference, candidates, wanted));
            }
        }
        needs
    }
}

/// Finds out what an argument rests on, by trying whether it still `holds` with one cell after another given back its
/// digits, and then with single digits. The candidates are left as they were.
pub fn drop_needless(candidates: &mut [DigitSet], needs: &mut Vec<Loss>, mut holds: impl FnMut(&[DigitSet]) -> bool) {
    let lost = needs.clone();
    let mut can_give_back = |cell: usize, digits: DigitSet| {
        candidates[cell] |= digits;
        let holds = holds(candidates);
        if !holds {
            candidates[cell] -= digits;
        }
        holds
    };
    needs.retain(|loss| !can_give_back(loss.cell, loss.digits));
    for Loss { cell, digits } in needs.iter_mut().filter(|loss| loss.digits.has_several()) {
        *digits = digits.iter().filter(|&digit| !can_give_back(*cell, digit.into())).collect();
    }
    needs.retain(|loss| !loss.digits.is_empty());
    lost.iter().for_each(|loss| candidates[loss.cell] -= loss.digits);
}
