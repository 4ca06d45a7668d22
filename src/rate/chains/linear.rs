//! Cycles and forcing chains in which each statement follows from the one before.

use super::chain::{self, Chain, Inference, Shape, Via, Wanted};
use super::graph::{Graph, Statement};
use super::links::{Hop, Links};
use super::lists::Lists;
use super::reach::{self, Prospect};
use crate::model::{CellSet, Mark, Rating, Technique};
use crate::rate::board::Effect;

/// The links that one pass may use, and the tenths at which its chains start.
struct Pass {
    shape: Shape,
    cycle_base: u8,
    forcing_base: Option<u8>,
    within_cells: bool,
    /// Whether a digit with two spots in a house is a link.
    through_houses: bool,
}

const PASSES: [Pass; 3] = [
    Pass {
        shape: Shape::SingleDigit,
        cycle_base: 65,
        forcing_base: Some(66),
        within_cells: false,
        through_houses: true,
    },
    Pass { shape: Shape::Bivalue, cycle_base: 65, forcing_base: None, within_cells: true, through_houses: false },
    MIXED,
];

const MIXED: Pass =
    Pass { shape: Shape::Mixed, cycle_base: 70, forcing_base: Some(70), within_cells: true, through_houses: true };

/// The chains in the order in which they were found. If only the best is wanted, each is better than those before.
pub fn search(graph: &Graph, wanted: Wanted) -> Vec<Chain> {
    let mut found = Vec::new();
    for pass in &PASSES {
        let longest = longest(&found, wanted, pass.cycle_base);
        if longest == 0 {
            continue;
        }
        let links = &Links::new(graph, pass.within_cells, pass.through_houses);
        let tighten = |length: u32| match pass.forcing_base.filter(|_| wanted == Wanted::Best) {
            Some(base) if base == pass.cycle_base => length,
            Some(base) => chain::longest_within(pass.cycle_base, chain::rating(base, length)),
            None => u32::MAX,
        };
        let (prospects, longest) = reach::prospects(links, longest, tighten);
        if prospects.iter().any(|prospect| prospect.is_refuted) {
            let (hops, is_reached) = (&links.hops(), vec![false; graph.marks.len()]);
            let visits = vec![Visit::default(); graph.marks.len() + 1];
            Search { links, hops, pass, wanted, longest, found: &mut found, visits, is_reached }.run(&prospects);
        }
    }
    found
}

/// The most statements that a forcing chain of any shape can have and rate no higher than `cap`.
pub fn longest_forcing_chain(cap: Rating) -> Option<u32> {
    Some(chain::longest_within(MIXED.forcing_base?, cap)).filter(|&longest| longest > 0)
}

/// The candidates that are refuted by a forcing chain of at most `longest` statements.
pub fn refuted_within(graph: &Graph, longest: u32) -> Vec<Mark> {
    let links = Links::new(graph, MIXED.within_cells, MIXED.through_houses);
    // The prospects look two statements beyond the length that they are given.
    let (prospects, _) = reach::prospects(&links, longest - 2, |_| u32::MAX);
    graph.marks.iter().zip(prospects).filter(|(_, prospect)| prospect.is_refuted).map(|(&mark, _)| mark).collect()
}

/// How long a chain with this base can be and still be of interest.
fn longest(found: &[Chain], wanted: Wanted, base: u8) -> u32 {
    let Some(best) = found.last().filter(|_| wanted == Wanted::Best) else { return u32::MAX };
    // It must rate lower, or else the same and be shorter.
    let lower = chain::longest_within(base + 1, best.rating);
    lower.max(chain::longest_within(base, best.rating).min(best.length - 1))
}

struct Search<'a> {
    links: &'a Links<'a>,
    hops: &'a Lists<Hop>,
    pass: &'a Pass,
    wanted: Wanted,
    /// A chain is known to exist that beats any longer one.
    longest: u32,
    found: &'a mut Vec<Chain>,
    /// The nodes that the current assumption makes true, in the order of a breadth-first search. There is room for all.
    visits: Vec<Visit>,
    is_reached: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    hop: Hop,
    /// A place among the visits.
    parent: u16,
    /// The number of statements up to and including the true one.
    length: u16,
}

impl Search<'_> {
    fn run(mut self, prospects: &[Prospect]) {
        let finds_forcing_chains = self.pass.forcing_base.is_some();
        for (node, prospect) in self.links.graph.nodes().zip(prospects) {
            // If the node leads from false to true through one partner alone, that partner has a shorter chain.
            let refuted_partners =
                self.links.through[node].iter().filter(|hop| prospects[usize::from(hop.on)].is_refuted);
            if prospect.may_be_in_cycle || prospect.is_refuted && finds_forcing_chains {
                self.follow(Statement::on(node));
            }
            if refuted_partners.count() > usize::from(self.wanted == Wanted::Best) && finds_forcing_chains {
                self.follow(Statement::off(node));
            }
        }
    }

    fn longest(&self) -> u32 {
        longest(self.found, self.wanted, self.pass.cycle_base).min(self.longest)
    }

    /// Searches breadth first from an assumption, for cycles back to it and for a way to its opposite.
    fn follow(&mut self, assumption: Statement) {
        let Self { links, hops, .. } = *self;
        let (start, longest) = (assumption.node(), self.longest());
        self.is_reached.fill(false);
        let mut end = 0;
        if assumption.is_on() {
            // No link leads to the assumption, so the false node of its hop is never read.
            self.reach(&mut end, Visit { hop: Hop { off: start, on: start }, parent: 0, length: 1 });
        } else {
            links.through[start].iter().for_each(|&hop| self.reach(&mut end, Visit { hop, parent: 0, length: 2 }));
        }
        let mut next = 0;
        while next < end && u32::from(self.visits[next].length) < longest {
            let from = self.visits[next];
            for &hop in &hops[from.hop.on] {
                if hop.on == start && next > 0 && assumption.is_on() {
                    self.offer_cycle(next, Statement::off(hop.off));
                }
                self.reach(&mut end, Visit { hop, parent: next as u16, length: from.length + 2 });
            }
            next += 1;
        }
        if let Some(base) = self.pass.forcing_base
            && let Some(path) = self.refutation(assumption, if assumption.is_on() { next } else { end })
        {
            let effect = chain::effect_of(links.graph, assumption.opposite());
            self.offer(base, Technique::ForcingChain, path.len(), effect, &path);
        }
    }

    /// Adds a visit at `end` if its node is new. A branch on that could not be predicted.
    #[inline]
    fn reach(&mut self, end: &mut usize, visit: Visit) {
        self.visits[*end] = visit;
        *end += usize::from(!std::mem::replace(&mut self.is_reached[usize::from(visit.hop.on)], true));
    }

    /// The first way from an assumption to its opposite through so many visits, with its conclusion first.
    fn refutation(&self, assumption: Statement, visits: usize) -> Option<Vec<Statement>> {
        let start = assumption.node();
        let goals = if assumption.is_on() { self.links.rivals(start) } else { &[start] };
        goals.iter().find(|&&goal| self.is_reached[usize::from(goal)])?;
        let last = self.visits[..visits].iter().position(|visit| goals.contains(&visit.hop.on))?;
        let conclusion = assumption.is_on().then_some(assumption.opposite());
        Some(conclusion.into_iter().chain(self.way_back(last)).collect())
    }

    /// The statements from a visit back to the assumption.
    fn way_back(&self, last: usize) -> impl Iterator<Item = Statement> {
        let visits =
            std::iter::successors(Some(&self.visits[last]), |visit| self.visits.get(usize::from(visit.parent)));
        let statements = visits.flat_map(|Visit { hop, .. }| [Statement::on(hop.on), Statement::off(hop.off)]);
        statements.take(self.visits[last].length.into())
    }

    /// Offers the cycle that `closing` completes, if it strikes anything: a candidate outside it that sees both a true
    /// and a false statement of its digit.
    fn offer_cycle(&mut self, last: usize, closing: Statement) {
        let graph = self.links.graph;
        let peer_sets = graph.board.geometry.layout.peer_sets();
        if u32::from(self.visits[last].length) >= self.longest() || self.way_back(last).any(|other| other == closing) {
            return;
        }
        let mut path = Vec::from_iter(std::iter::once(closing).chain(self.way_back(last)));
        let inside: CellSet = path.iter().map(|statement| graph.mark(statement.node()).cell).collect();
        let mut strikes = Vec::new();
        for on in path.iter().filter(|statement| statement.is_on()) {
            let is_seen_off = |mark: Mark| {
                let offs = path.iter().filter(|statement| !statement.is_on()).map(|off| graph.mark(off.node()));
                offs.into_iter().any(|off| off.digit == mark.digit && peer_sets.peers[off.cell].contains(mark.cell))
            };
            let rivals = graph.rivals(on.node(), false).iter().map(|&rival| graph.mark(rival));
            strikes.extend(rivals.filter(|&mark| !inside.contains(mark.cell) && is_seen_off(mark)));
        }
        if !strikes.is_empty() {
            strikes.sort_unstable();
            strikes.dedup();
            let length = path.len();
            path.insert(0, path[length - 1]);
            self.offer(self.pass.cycle_base, Technique::Cycle, length, Effect::Strike(strikes), &path);
        }
    }

    fn offer(&mut self, base: u8, technique: Technique, length: usize, effect: Effect, path: &[Statement]) {
        let length = length as u32;
        let shape = self.pass.shape;
        let rating: Rating = chain::rating(base, length);
        if self.wanted == Wanted::Best && self.found.last().is_some_and(|best| best.rank() <= (rating, length, shape)) {
            return;
        }
        let infer = |(nth, &statement): (usize, &Statement)| match path.get(nth + 1) {
            None => Inference { statement, premise: statement, via: Via::Assumption },
            Some(&premise) => {
                let link =
                    self.links.pairs_of(premise.node()).find(|&(_, partner)| statement == Statement::on(partner));
                Inference { statement, premise, via: link.map_or(Via::Rivalry, |(group, _)| Via::Group(group)) }
            }
        };
        let branches = vec![path.iter().enumerate().map(infer).collect()];
        self.found.push(Chain { rating, length, shape, technique, effect, split: None, branches });
    }
}
