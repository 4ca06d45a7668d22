//! The chains of the scale, from linear ones up to chains within chains.
//!
//! A *statement* says that a candidate is true or false. A chain's *length* counts the statements of the first
//! derivation that the search meets, not of the shortest one, so the order of every loop here is part of the scale.
//!
//! [`linear`] finds the chains that never branch, along [`links`] and where [`reach`] says that they can be.
//! [`forcing`] finds the others: [`propagation`] follows each assumption and leaves a [`trace`] of what came of it. In a
//! nested chain, propagation goes on past the point where it would run dry, with an *inner move*: a pattern, or an
//! [`inner`] chain, that appears only under the assumption.

mod chain;
mod forcing;
mod graph;
mod inner;
mod linear;
mod links;
mod lists;
mod propagation;
mod reach;
mod trace;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

pub use chain::{Chain, Inference, Via, Wanted};
use graph::Node;
pub use graph::{Graph, Statement};
use inner::InnerChain;
pub use linear::{longest_forcing_chain, refuted_within};
use propagation::Rules;
use trace::{InnerMove, Nested};

use super::board::{Board, Group};
use super::patterns::{self, Instance};
use crate::model::{DigitSet, Mark, Meter, OutOfTime, StableOrder, Technique};

/// Chains that branch are not sought among more candidates than this, since their memory grows with its square.
const MOST_CANDIDATES: usize = 4096;

/// Inner chains are forgotten when they take more bytes than this.
const MEMORY: usize = 128 << 20;

type PatternFinder = fn(&Board, &mut dyn FnMut(Instance) -> ControlFlow<()>) -> ControlFlow<()>;

/// The patterns that serve as inner moves, in the order in which they are tried.
const INNER_PATTERNS: [PatternFinder; 4] = [
    |board, mut report| patterns::locked(board, &mut report),
    |board, mut report| patterns::hidden(board, 2, &mut report),
    |board, mut report| patterns::naked(board, 2, &mut report),
    |board, mut report| patterns::fish(board, 2, &mut report),
];

/// A kind of chain, and a line of the scale.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Line {
    Linear,
    Nishio,
    Multiple,
    /// From level 1 on, patterns are used as inner moves. From level 2 on, so are inner chains.
    Dynamic(u8),
}

impl Line {
    /// The lines that are searched for inner moves, in turn, when patterns give none.
    fn inner_lines(self) -> &'static [Self] {
        match self {
            Self::Dynamic(2) => &[Self::Linear],
            Self::Dynamic(3) => &[Self::Linear, Self::Multiple],
            Self::Dynamic(4) => &[Self::Dynamic(0)],
            Self::Dynamic(5) => &[Self::Dynamic(0), Self::Dynamic(2)],
            _ => &[],
        }
    }

    fn forcing_kind(self) -> Option<forcing::Kind> {
        let (technique, base) = match self {
            Self::Linear => return None,
            Self::Nishio => (Technique::Nishio, 75),
            Self::Multiple => (Technique::MultipleForcingChain, 80),
            Self::Dynamic(0) => (Technique::DynamicForcingChain, 85),
            Self::Dynamic(level) => (Technique::NestedForcingChain, 85 + 5 * level),
        };
        Some(forcing::Kind {
            technique,
            base,
            rules: Rules { within_cells: self != Self::Nishio, is_dynamic: self != Self::Multiple },
            tries_opposites: self != Self::Multiple,
            splits_groups: self != Self::Nishio,
        })
    }
}

/// Searches for chains throughout one solve.
pub struct Chains<'m> {
    meter: &'m Meter<'m>,
    /// Inner searches depend only on the candidates, and the same ones recur from move to move.
    remembered: HashMap<(Line, Vec<DigitSet>), Rc<[InnerChain]>>,
    /// The bytes that `remembered` takes, roughly.
    footprint: usize,
}

impl<'m> Chains<'m> {
    pub fn new(meter: &'m Meter<'m>) -> Self {
        Self { meter, remembered: HashMap::new(), footprint: 0 }
    }

    /// The chains of one line, the best first.
    pub fn search(&mut self, graph: &Graph, line: Line, wanted: Wanted) -> Result<Vec<Chain>, OutOfTime> {
        let meter = self.meter;
        meter.check()?;
        let Some(kind) = line.forcing_kind() else {
            let mut chains = linear::search(graph, wanted);
            chains.order_by_key(Chain::rank);
            return Ok(chains);
        };
        match line {
            _ if graph.marks.len() > MOST_CANDIDATES => Ok(Vec::new()),
            Line::Dynamic(1..) => forcing::search(
                graph,
                &kind,
                wanted,
                meter,
                Some(&mut |scratch| self.inner_moves(graph, line, scratch)),
            ),
            _ => forcing::search(graph, &kind, wanted, meter, None),
        }
    }

    /// The inner moves on `scratch`, which is the board without what an assumption has struck. They are all of one
    /// kind: the first kind of pattern or inner chain that has any.
    fn inner_moves(
        &mut self,
        graph: &Graph,
        line: Line,
        scratch: &Board,
    ) -> Result<Vec<(InnerMove, Vec<Node>)>, OutOfTime> {
        let mut inner_moves = Vec::new();
        for find in INNER_PATTERNS {
            _ = find(scratch, &mut |Instance { technique, strikes, gaps }| {
                inner_moves.extend(as_inner_move(graph, scratch, technique, None, gaps, &strikes));
                ControlFlow::Continue(())
            });
            if !inner_moves.is_empty() {
                return Ok(inner_moves);
            }
        }
        for &inner_line in line.inner_lines() {
            for chain in self.inner_chains(scratch, inner_line)?.iter() {
                let gaps = chain.groups.iter().map(|&group| (group.into(), !0));
                inner_moves.extend(as_inner_move(
                    graph,
                    scratch,
                    chain.technique,
                    Some(chain.nested),
                    gaps,
                    &chain.strikes,
                ));
            }
            if !inner_moves.is_empty() {
                break;
            }
        }
        Ok(inner_moves)
    }

    fn inner_chains(&mut self, board: &Board, line: Line) -> Result<Rc<[InnerChain]>, OutOfTime> {
        let key = (line, board.marks().to_vec());
        if let Some(chains) = self.remembered.get(&key) {
            return Ok(Rc::clone(chains));
        }
        let graph = Graph::new(board);
        let chains: Rc<[InnerChain]> = InnerChain::distinct(&graph, self.search(&graph, line, Wanted::Each)?).into();
        if self.footprint > MEMORY {
            self.remembered = HashMap::new();
            self.footprint = 0;
        }
        self.footprint += size_of_val(board.marks()) + chains.iter().map(InnerChain::footprint).sum::<usize>();
        self.remembered.insert(key, Rc::clone(&chains));
        Ok(chains)
    }
}

/// A deduction on `scratch` as an inner move, with the nodes that it strikes. `None` if it needs nothing that the
/// assumption has struck, since it is then no part of the chain.
fn as_inner_move(
    graph: &Graph,
    scratch: &Board,
    technique: Technique,
    nested: Option<Nested>,
    gaps: impl IntoIterator<Item = (Group, u32)>,
    strikes: &[Mark],
) -> Option<(InnerMove, Vec<Node>)> {
    let mut premises = Vec::new();
    for (group, gap) in gaps {
        let struck = gap & graph.board.members(group) & !scratch.members(group);
        premises.extend(scratch.marks_of(group, struck).map(|mark| graph.node(mark)));
    }
    if premises.is_empty() {
        return None;
    }
    Some((InnerMove { technique, premises, nested }, strikes.iter().map(|&mark| graph.node(mark)).collect()))
}
