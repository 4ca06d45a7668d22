//! All the propagators of a layout, run until none has more to say.

use super::assembly::Assembly;
use super::board::{Board, Conflict, Wake};
use super::pointing::Pointing;
use super::propagator::Propagator;
use crate::model::{Layout, Meter, OutOfTime};
use crate::rule::Rule;

const RUNS_PER_CHECK: usize = 64;

/// The propagators of one layout, and the board that they work on.
pub(crate) struct Network {
    pub layout: Layout,
    pub board: Board,
    /// For each cell: how tightly constraints hold it. Each rule on the cell adds to this, and short rules add most.
    pub tightness: Vec<u32>,
    propagators: Vec<Box<dyn Propagator>>,
    pointing: Option<Pointing>,
}

impl Network {
    /// `stated` are the rules of the layout's constraints.
    pub fn new(layout: &Layout, stated: &[Rule]) -> Self {
        let Assembly { propagators, peers } = Assembly::new(layout, stated);
        let watched: Vec<(&[usize], Wake)> =
            propagators.iter().map(|(propagator, wake)| (propagator.watched(), *wake)).collect();
        Self {
            layout: layout.clone(),
            board: Board::new(layout, &watched, peers),
            tightness: tightness(layout, stated),
            propagators: propagators.into_iter().map(|(propagator, _)| propagator).collect(),
            pointing: Pointing::of(layout, stated),
        }
    }

    /// Propagates every change so far. With hundreds of clues around a large grid, that takes seconds.
    pub fn settle(&mut self, meter: &Meter) -> Result<Result<(), Conflict>, OutOfTime> {
        let step = self.run_all(meter)?;
        // Pointing looks at the whole grid, and a second look costs more than it saves.
        let (Ok(()), Some(pointing)) = (step, &self.pointing) else { return Ok(step) };
        match pointing.propagate(&mut self.board) {
            Ok(()) => self.run_all(meter),
            conflict => Ok(conflict),
        }
    }

    fn run_all(&mut self, meter: &Meter) -> Result<Result<(), Conflict>, OutOfTime> {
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
        self.board.strike_placed_digits()?;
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

fn tightness(layout: &Layout, rules: &[Rule]) -> Vec<u32> {
    let mut tightness = vec![0; layout.cells().len()];
    for cells in rules.iter().map(Rule::cells) {
        for &cell in &cells {
            tightness[cell] += 12_u32.div_ceil(cells.len() as u32);
        }
    }
    tightness
}
