//! Chains that branch: an assumption ends in a contradiction, or all of some alternatives lead to one conclusion.

use super::chain::{self, Chain, Shape, Wanted};
use super::graph::{Graph, Node, Statement};
use super::propagation::{InnerMoveFinder, Propagation, Rules};
use super::trace::{ABSENT, Record, Trace};
use crate::model::bits::several;
use crate::model::{Meter, OutOfTime, Technique};
use crate::rate::board::Group;

/// One line of the scale.
pub struct Kind {
    pub technique: Technique,
    /// In tenths.
    pub base: u8,
    pub rules: Rules,
    /// Whether each candidate is also assumed false, to find contradictions and conclusions that follow both ways.
    pub tries_opposites: bool,
    /// Whether the members of a group are assumed in turn.
    pub splits_groups: bool,
}

/// The chains, the best first.
pub fn search(
    graph: &Graph,
    kind: &Kind,
    wanted: Wanted,
    meter: &Meter,
    mut find_inner: Option<&mut InnerMoveFinder>,
) -> Result<Vec<Chain>, OutOfTime> {
    let mut propagation = Propagation::new(graph, kind.rules);
    let mut sets = Vec::new();
    let mut traces = vec![Trace::default(); graph.statement_count()];
    for node in graph.nodes().filter(|&node| graph.cell_size(node) >= 2) {
        if node % 32 == 0 {
            meter.check()?;
        }
        let both = [Statement::on(node), Statement::off(node)];
        let assumptions = if kind.tries_opposites { &both[..] } else { &both[..1] };
        for &assumption in assumptions {
            propagation.run(assumption, find_inner.as_deref_mut())?;
            let is_branch = kind.splits_groups && (assumption.is_on() || graph.cell_size(node) >= 3);
            if is_branch || propagation.trace.clash.is_some() {
                traces[assumption.index()] = propagation.trace.clone();
                traces[assumption.index()].weigh(graph, &mut sets);
            }
        }
    }

    let slots = if wanted == Wanted::Best { 1 } else { graph.statement_count() };
    let is_nested = traces.iter().flat_map(|trace| &trace.inner_moves).any(|inner| inner.nested.is_some());
    let mut search = Search { graph, traces: &traces, is_nested, best: vec![None; slots], serial: 0, sums: Vec::new() };
    search.visit_cells(kind);
    let mut offers: Vec<Offer> = search.best.iter().flatten().copied().collect();
    offers.sort_unstable_by_key(Offer::rank);
    Ok(offers.iter().map(|offer| search.chain(kind, offer)).collect())
}

/// What a conclusion rests on.
#[derive(Clone, Copy)]
enum Basis {
    /// Its opposite leads to a contradiction.
    Contradiction,
    /// It follows whether this node is true or false.
    BothWays(Node),
    /// It follows from each member of this group.
    Split(Group),
}

/// A chain that may turn out to be the best. Its inferences are spelled out only if it does.
#[derive(Clone, Copy)]
struct Offer {
    conclusion: Statement,
    basis: Basis,
    length: u32,
    shape: Shape,
    /// When the scale's own search would meet it: the number of its basis, true conclusions first, then its place in
    /// the first branch.
    order: (u32, bool, u16),
}

impl Offer {
    fn rank(&self) -> (u32, Shape, (u32, bool, u16)) {
        (self.length, self.shape, self.order)
    }
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    /// For each assumption.
    traces: &'a [Trace],
    is_nested: bool,
    /// One slot for each conclusion, or one for all.
    best: Vec<Option<Offer>>,
    /// The number of bases tried so far.
    serial: u32,
    /// A buffer for the length of each conclusion's chain, summed over the branches.
    sums: Vec<u16>,
}

impl<'a> Search<'a> {
    fn visit_cells(&mut self, kind: &Kind) {
        let graph = self.graph;
        let board = graph.board;
        let least_size = if kind.tries_opposites { 2 } else { 3 };
        for cell in (0..board.marks().len()).filter(|&cell| board.marks()[cell].len() >= least_size) {
            for node in graph.members(cell) {
                if kind.tries_opposites {
                    self.contradiction(Statement::on(node));
                    self.contradiction(Statement::off(node));
                }
                if !kind.splits_groups {
                    continue;
                }
                if kind.tries_opposites && graph.cell_size(node) >= 3 {
                    self.common_conclusions(Basis::BothWays(node), Shape::BothWays);
                }
                for group in graph.groups(node, false).iter().map(|&group| Group::from(group)) {
                    if several(board.members(group)) && graph.members(group).next() == Some(node) {
                        self.common_conclusions(Basis::Split(group), Shape::House);
                    }
                }
            }
            if kind.splits_groups {
                self.common_conclusions(Basis::Split(cell), Shape::Cell);
            }
        }
    }

    fn contradiction(&mut self, assumption: Statement) {
        let trace = &self.traces[assumption.index()];
        if let Some(clash) = trace.clash {
            let weights =
                [self.graph.statement_count(), clash.statement.opposite().index()].map(|index| trace.weights[index]);
            self.serial += 1;
            self.offer(Offer {
                conclusion: assumption.opposite(),
                basis: Basis::Contradiction,
                length: weights.into_iter().map(u32::from).sum(),
                shape: Shape::Contradiction,
                order: (self.serial, false, 0),
            });
        }
    }

    /// Offers each statement that follows in all branches. One that some branch lacks has the weight [`ABSENT`] there,
    /// and so its sum is too large to be of interest.
    fn common_conclusions(&mut self, basis: Basis, shape: Shape) {
        let mut sums = std::mem::take(&mut self.sums);
        let mut branches = self.branches(basis);
        let Some(first) = branches.next() else { return };
        sums.clear();
        sums.extend_from_slice(&first.weights[..first.weights.len().min(self.graph.statement_count())]);
        for trace in branches {
            sums.resize(sums.len().min(trace.weights.len()), 0);
            sums.iter_mut().zip(&trace.weights).for_each(|(sum, &weight)| *sum = sum.saturating_add(weight));
        }
        self.serial += 1;
        let longest = match self.best[..] {
            [Some(best)] => best.length.min((ABSENT - 1).into()) as u16,
            _ => ABSENT - 1,
        };
        // Few sums are small enough, so whole blocks are first ruled out by a test that compiles to vector code.
        const BLOCK: usize = 32;
        for (block, some) in sums.chunks(BLOCK).enumerate() {
            if !some.iter().fold(false, |any, &sum| any | (sum <= longest)) {
                continue;
            }
            for (index, &sum) in (block * BLOCK..).zip(some).filter(|&(_, &sum)| sum <= longest) {
                let conclusion = Statement::from_index(index);
                let order = (self.serial, !conclusion.is_on(), first.places[index]);
                self.offer(Offer { conclusion, basis, length: sum.into(), shape, order });
            }
        }
        self.sums = sums;
    }

    /// Keeps an offer if it is the best of its slot. Its length so far leaves out inner chains.
    #[inline]
    fn offer(&mut self, mut offer: Offer) {
        let slot = if self.best.len() == 1 { 0 } else { offer.conclusion.index() };
        let best = self.best[slot];
        let is_better = |offer: &Offer| best.is_none_or(|best| offer.rank() < best.rank());
        if self.is_nested && is_better(&offer) {
            let mut nested = Vec::new();
            self.ends(&offer).into_iter().for_each(|(trace, end)| trace.collect_nested(self.graph, end, &mut nested));
            nested.sort_unstable();
            nested.dedup();
            offer.length = nested.iter().fold(offer.length, |length, inner| length.saturating_add(inner.length));
        }
        if is_better(&offer) {
            self.best[slot] = Some(offer);
        }
    }

    /// The trace of each assumption that a basis makes in turn. A contradiction has no branches.
    fn branches(&self, basis: Basis) -> impl Iterator<Item = &'a Trace> + use<'a> {
        let Self { graph, traces, .. } = *self;
        let (both_ways, group) = match basis {
            Basis::Contradiction => (None, None),
            Basis::BothWays(node) => (Some([Statement::on(node), Statement::off(node)]), None),
            Basis::Split(group) => (None, Some(graph.members(group).map(Statement::on))),
        };
        both_ways.into_iter().flatten().chain(group.into_iter().flatten()).map(|assumption| &traces[assumption.index()])
    }

    /// The last record of each branch of an offer.
    fn ends(&self, offer: &Offer) -> Vec<(&'a Trace, Record)> {
        let refuted = &self.traces[offer.conclusion.opposite().index()];
        match (offer.basis, refuted.clash) {
            (Basis::Contradiction, Some(clash)) => {
                let mut ends = vec![(refuted, clash), (refuted, refuted.record(clash.statement.opposite()))];
                ends.sort_by_key(|(_, end)| !end.statement.is_on());
                ends
            }
            (basis, _) => self.branches(basis).map(|trace| (trace, trace.record(offer.conclusion))).collect(),
        }
    }

    fn chain(&self, kind: &Kind, offer: &Offer) -> Chain {
        Chain {
            rating: chain::rating(kind.base, offer.length),
            length: offer.length,
            shape: offer.shape,
            technique: kind.technique,
            effect: chain::effect_of(self.graph, offer.conclusion),
            split: if let Basis::Split(group) = offer.basis { Some(group) } else { None },
            branches: self.ends(offer).into_iter().map(|(trace, end)| trace.derivation(self.graph, end)).collect(),
        }
    }
}
