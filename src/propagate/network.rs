//! All the propagators of a layout, run until none has more to say.

use super::board::{Board, Conflict, Wake};
use super::classic::ClassicHouses;
use super::house::HouseRule;
use super::overlap::LockedCandidates;
use super::propagator::Propagator;
use super::reasoning::Reasoning;
use crate::model::{Layout, Meter, OutOfTime};
use crate::rule::{self, Rule};

const RUNS_PER_CHECK: usize = 64;

/// The propagators of one layout, and the board that they work on.
pub(crate) struct Network {
    pub layout: Layout,
    pub board: Board,
    /// For each cell: how tightly constraints hold it. Each rule on the cell adds to this, and short rules add most.
    pub tightness: Vec<u32>,
    /// For each cell, those that lose its digit as soon as it is placed.
    peers: Vec<Vec<usize>>,
    propagators: Vec<Box<dyn Propagator>>,
}

impl Network {
    /// `stated` are the rules of the layout's constraints.
    pub fn new(layout: &Layout, stated: &[Rule]) -> Self {
        let mut propagators: Vec<(Box<dyn Propagator>, Wake)> = Vec::new();

        // The kernel's sweeps cannot say which house failed. Without constraints the search needs that for its weights.
        let classic = ClassicHouses::of(layout).filter(|_| !stated.is_empty());
        let has_sweeps = classic.is_some();
        let peers = match classic {
            Some(classic) => {
                propagators.push((Box::new(classic), Wake::OnChange));
                ClassicHouses::further_peers(layout)
            }
            None => (0..layout.cells().len()).map(|cell| layout.peers(cell).to_vec()).collect(),
        };
        for (number, house) in layout.houses().iter().enumerate() {
            if !(has_sweeps && ClassicHouses::includes(house)) {
                propagators.push((Box::new(HouseRule::new(layout, number)), Wake::OnChange));
            }
        }
        // On a small grid with further rules, locked candidates found house by house cost more than they save.
        if stated.is_empty() || layout.size() > 9 {
            for locked in (0..layout.houses().len()).flat_map(|house| LockedCandidates::all_of(layout, house)) {
                propagators.push((Box::new(locked), Wake::OnChange));
            }
        }
        let mut add = |rule: &Rule, wake: Wake| {
            propagators.extend(Reasoning::Full.propagators(layout, rule).map(|propagator| (propagator, wake)));
        };
        for rule in stated {
            add(rule, Wake::OnChange);
        }
        for rule in &rule::implied(layout, Reasoning::Full.sum_sources()) {
            add(rule, wake_for_implied(rule));
        }

        let watched: Vec<(&[usize], Wake)> =
            propagators.iter().map(|(propagator, wake)| (propagator.watched(), *wake)).collect();
        let board = Board::new(layout, &watched);
        let propagators = propagators.into_iter().map(|(propagator, _)| propagator).collect();
        Self { layout: layout.clone(), board, tightness: tightness(layout, stated), peers, propagators }
    }

    /// Propagates every change so far, to a fixpoint. With hundreds of clues around a large grid, that takes seconds.
    pub fn settle(&mut self, meter: &Meter) -> Result<Result<(), Conflict>, OutOfTime> {
        loop {
            for _ in 0..RUNS_PER_CHECK {
                match self.run_next() {
                    Ok(true) => {}
                    ended => return Ok(ended.map(drop)),
                }
            }
            meter.check_clock()?;
        }
    }

    /// Runs a propagator that has a change to look at, and returns whether there was one.
    #[inline]
    fn run_next(&mut self) -> Result<bool, Conflict> {
        self.board.strike_placed_digits(&self.peers)?;
        let Some(propagator) = self.board.next_awake() else { return Ok(false) };
        self.propagators[propagator].propagate(&mut self.board).map(|()| true)
    }

    /// Like [`Network::settle`], with the costly reasoning too.
    pub fn settle_thoroughly(&mut self, meter: &Meter) -> Result<Result<(), Conflict>, OutOfTime> {
        loop {
            let step = self.settle(meter)?.and_then(|()| {
                self.propagators.iter().try_for_each(|propagator| propagator.propagate_thoroughly(&mut self.board))
            });
            if step.is_err() || self.board.is_settled() {
                return Ok(step);
            }
        }
    }
}

/// A long sum seldom has anything to say before one of its cells is placed.
fn wake_for_implied(rule: &Rule) -> Wake {
    let long = if matches!(rule, Rule::Sum { .. }) { 4 } else { 6 };
    if rule.cells().len() >= long { Wake::OnPlacement } else { Wake::OnChange }
}

fn tightness(layout: &Layout, rules: &[Rule]) -> Vec<u32> {
    let mut tightness = vec![0; layout.cells().len()];
    for cells in rules.iter().map(Rule::cells) {
        for &cell in &cells {
            tightness[cell] += 12_u32.div_ceil(cells.len() as u32);
        }
    }
    tightness
}
