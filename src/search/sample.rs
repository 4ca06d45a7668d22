//! Samples the search tree, to estimate how many solutions it has. The method is Rubinstein's stochastic enumeration.
//!
//! A *descent* goes down the tree a level at a time, but keeps only so many random nodes of each level. A node that had
//! one chance in three of being kept stands for three. The solutions that the descent meets, each times the nodes that it
//! stands for, are on average the true total. With one node a level this is Knuth's estimate; more survive dead ends.

use crate::model::{DigitSet, Meter, OutOfTime, Puzzle, Random};
use crate::propagate::Network;
use crate::rule;

/// Totals are multiplied by ten to this power, since those of the largest grids would overflow.
pub const LOG10_SCALE: i32 = -150;

/// A rule on a cell makes it a better place to branch. This is what a cell is worth without any.
const PLAIN_WORTH: u32 = 16;

/// A node's promise is this power of the product of its cells' candidates. Keeping the nodes that promise most changes no
/// average. On empty grids and killers, this power narrowed the spread most.
const PROMISE_POWER: f64 = 0.18;

/// Some nodes at one depth.
#[derive(Default)]
struct Level {
    /// The candidates of one node after another.
    candidates: Vec<DigitSet>,
    /// For each node, how many it stands for, scaled by [`LOG10_SCALE`].
    weights: Vec<f64>,
}

impl Level {
    fn push(&mut self, node: &[DigitSet], weight: f64) {
        self.candidates.extend_from_slice(node);
        self.weights.push(weight);
    }

    fn nodes(&self) -> impl Iterator<Item = (&[DigitSet], f64)> {
        let cells = self.candidates.len().checked_div(self.weights.len()).unwrap_or(1);
        self.candidates.chunks(cells).zip(self.weights.iter().copied())
    }

    /// At most `width` of its nodes, which together stand for all.
    fn thinned(self, width: usize, random: &mut Random) -> Self {
        if self.weights.len() <= width {
            return self;
        }
        let shares = Vec::from_iter(self.nodes().map(|(node, weight)| weight * promise(node)));
        let total: f64 = shares.iter().sum();
        // The chances are laid end to end from a random start, and a node is kept if its stretch has a whole number.
        const STEPS: usize = 1 << 30;
        let (mut kept, mut position) = (Self::default(), random.below(STEPS) as f64 / STEPS as f64);
        for ((node, weight), share) in self.nodes().zip(shares) {
            let chance = (share / total * width as f64).min(1.0);
            position += chance;
            if position >= 1.0 {
                position -= 1.0;
                kept.push(node, weight / chance);
            }
        }
        kept
    }
}

fn promise(node: &[DigitSet]) -> f64 {
    // The product over a whole 25x25 would overflow.
    let product = |cells: &[DigitSet]| cells.iter().map(|digits| digits.len() as f64).product::<f64>();
    node.chunks(128).map(|cells| product(cells).powf(PROMISE_POWER)).product()
}

pub struct Sampler {
    network: Network,
    /// The candidates before any guess, unless they already contradict each other.
    root: Option<Vec<DigitSet>>,
    random: Random,
    /// The guesses of all descents so far.
    pub nodes: u64,
}

impl Sampler {
    pub fn new(puzzle: &Puzzle, seed: u64, meter: &Meter) -> Result<Self, OutOfTime> {
        let mut network = Network::new(puzzle.layout(), &rule::searched(puzzle.layout(), meter)?);
        let is_loaded = network.board.load(&Vec::from_iter(puzzle.allowed())).is_ok();
        let is_sound = is_loaded && network.settle_thoroughly(meter)?.is_ok();
        let root = is_sound.then(|| network.board.candidates().to_vec());
        Ok(Self { network, root, random: Random::new(seed), nodes: 0 })
    }

    /// One estimate of the total, scaled by [`LOG10_SCALE`], from a descent that keeps `width` nodes of each level.
    pub fn descend(
        &mut self,
        width: usize,
        meter: &Meter,
        on_solution: &mut dyn FnMut(&[DigitSet]),
    ) -> Result<f64, OutOfTime> {
        let (mut level, mut total) = (Level::default(), 0.0);
        if let Some(root) = &self.root {
            level.push(root, 10_f64.powi(LOG10_SCALE));
        }
        while !level.weights.is_empty() {
            meter.check()?;
            let mut below = Level::default();
            for (node, weight) in level.nodes() {
                match self.cell_to_branch_on(node) {
                    Some(cell) => self.branch(node, cell, meter, &mut |child| below.push(child, weight))?,
                    None => {
                        total += weight;
                        on_solution(node);
                    }
                }
            }
            level = below.thinned(width, &mut self.random);
        }
        Ok(total)
    }

    fn cell_to_branch_on(&self, node: &[DigitSet]) -> Option<usize> {
        let open = (0..node.len()).filter(|&cell| node[cell].has_several());
        open.min_by_key(|&cell| ((node[cell].len() as u32) << 16) / (PLAIN_WORTH + self.network.tightness[cell]))
    }

    /// Passes on each guess in `cell` that propagation does not refute, in a random order.
    fn branch(
        &mut self,
        node: &[DigitSet],
        cell: usize,
        meter: &Meter,
        on_child: &mut dyn FnMut(&[DigitSet]),
    ) -> Result<(), OutOfTime> {
        let mut digits = Vec::from_iter(node[cell]);
        self.random.shuffle(&mut digits);
        for digit in digits {
            self.nodes += 1;
            self.network.board.restore(node);
            if self.network.board.keep(cell, digit.into()).is_ok() && self.network.settle(meter)?.is_ok() {
                on_child(self.network.board.candidates());
            }
        }
        Ok(())
    }
}
