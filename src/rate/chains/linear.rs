//! Cycles and forcing chains in which each statement follows from the one before.

use super::chain::{self, Chain, Inference, Shape, Via, Wanted};
use super::graph::{Graph, Lists, Node, Statement};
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
    Pass { shape: Shape::Mixed, cycle_base: 70, forcing_base: Some(70), within_cells: true, through_houses: true },
];

/// The chains in the order in which they were found. If only the best is wanted, each is better than those before.
pub fn search(graph: &Graph, wanted: Wanted) -> Vec<Chain> {
    let mut found = Vec::new();
    for pass in &PASSES {
        let longest = longest(&found, wanted, pass.cycle_base);
        if longest == 0 {
            continue;
        }
        let mut partners = Lists::with_capacity(graph.marks.len(), graph.marks.len());
        for node in graph.nodes() {
            pass.links_from(graph, node).for_each(|(_, partner)| partners.push(partner));
            partners.end_list();
        }
        let tighten = |length: u32| match pass.forcing_base.filter(|_| wanted == Wanted::Best) {
            Some(base) if base == pass.cycle_base => length,
            Some(base) => chain::longest_within(pass.cycle_base, chain::rating(base, length)),
            None => u32::MAX,
        };
        let prospects = &reach::prospects(graph, &partners, pass.within_cells, longest, tighten);
        let is_reached = vec![false; graph.statement_count()];
        Search {
            graph,
            pass,
            wanted,
            found: &mut found,
            partners: &partners,
            prospects,
            queue: Vec::new(),
            is_reached,
        }
        .run();
    }
    found
}

impl Pass {
    /// The groups in which the node has just one partner, with that partner.
    fn links_from<'a>(&self, graph: &'a Graph, node: Node) -> impl Iterator<Item = (u16, Node)> + use<'a> {
        let remaining = &graph.remaining;
        let groups = graph.groups(node, self.within_cells);
        let groups = if self.through_houses { groups } else { &groups[..1] };
        groups.iter().filter_map(move |&group| Some((group, remaining[usize::from(group)].without(node).last()?)))
    }
}

/// How long a chain with this base can be and still be of interest.
fn longest(found: &[Chain], wanted: Wanted, base: u8) -> u32 {
    let Some(best) = found.last().filter(|_| wanted == Wanted::Best) else { return u32::MAX };
    // It must rate lower, or else the same and be shorter.
    let lower = chain::longest_within(base + 1, best.rating);
    lower.max(chain::longest_within(base, best.rating).min(best.length - 1))
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    pass: &'a Pass,
    wanted: Wanted,
    found: &'a mut Vec<Chain>,
    /// What is true if the node is false.
    partners: &'a Lists,
    prospects: &'a [Prospect],
    /// The statements reached from the current assumption, in order.
    queue: Vec<Visit>,
    is_reached: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Visit {
    statement: Statement,
    /// A place in the queue.
    parent: u16,
    length: u32,
    /// Whether every node on the way here may be in a chain. No other way can be part of one that strikes something.
    is_promising: bool,
}

impl Search<'_> {
    fn run(mut self) {
        let finds_forcing_chains = self.pass.forcing_base.is_some();
        for node in self.graph.nodes() {
            let prospect = self.prospect(node);
            let partners = &self.partners[node];
            // If the node leads from false to true through one partner alone, that partner has a shorter chain.
            let refuted_partners = partners.iter().filter(|&&partner| self.prospect(partner).is_refuted).count();
            let may_be_true = refuted_partners > usize::from(self.wanted == Wanted::Best);
            if prospect.may_be_in_chain && !partners.is_empty() || prospect.is_refuted && finds_forcing_chains {
                self.follow(Statement::on(node));
            }
            if may_be_true && finds_forcing_chains {
                self.follow(Statement::off(node));
            }
        }
    }

    fn prospect(&self, node: Node) -> Prospect {
        self.prospects[usize::from(node)]
    }

    /// Searches breadth first from an assumption, for cycles back to it and for a way to its opposite.
    fn follow(&mut self, assumption: Statement) {
        let graph = self.graph;
        let all_partners = self.partners;
        let start = assumption.node();
        let longest = longest(self.found, self.wanted, self.pass.cycle_base);
        self.queue.drain(..).for_each(|visit| self.is_reached[visit.statement.index()] = false);
        self.reach(Visit { statement: assumption, parent: 0, length: 1, is_promising: true });
        // These three are places in the queue.
        let mut next = 0;
        let mut last_promising = 0;
        let mut refuted_from = None;
        while next <= last_promising && self.queue[next].length < longest {
            let from = self.queue[next];
            let node = from.statement.node();
            let is_on = from.statement.is_on();
            for &other in if is_on { graph.rivals(node, self.pass.within_cells) } else { &all_partners[node] } {
                let statement = if is_on { Statement::off(other) } else { Statement::on(other) };
                if statement == assumption.opposite() {
                    refuted_from.get_or_insert(next);
                }
                let partners = &self.partners[other];
                let may_be_in_chain = self.prospect(other).may_be_in_chain;
                if partners.is_empty() {
                    continue;
                }
                let is_promising = from.is_promising && may_be_in_chain;
                if is_promising && is_on && assumption.is_on() && next > 0 && partners.contains(&start) {
                    self.offer_cycle(next, statement);
                }
                if self.reach(Visit { statement, parent: next as u16, length: from.length + 1, is_promising })
                    && is_promising
                {
                    last_promising = self.queue.len() - 1;
                }
            }
            next += 1;
        }
        if let Some((last, base)) = refuted_from.zip(self.pass.forcing_base) {
            let path = self.path(last, assumption.opposite());
            self.offer(
                base,
                Technique::ForcingChain,
                path.len(),
                chain::effect_of(graph, assumption.opposite()),
                &path,
            );
        }
    }

    /// Whether the statement is new.
    fn reach(&mut self, visit: Visit) -> bool {
        let is_new = !std::mem::replace(&mut self.is_reached[visit.statement.index()], true);
        if is_new {
            self.queue.push(visit);
        }
        is_new
    }

    /// From `conclusion`, which follows from a place in the queue, back to the assumption.
    fn path(&self, last: usize, conclusion: Statement) -> Vec<Statement> {
        let places = std::iter::successors(Some(last), |&place| (place > 0).then(|| self.queue[place].parent.into()));
        std::iter::once(conclusion).chain(places.map(|place| self.queue[place].statement)).collect()
    }

    /// Offers the cycle that `closing` completes, if it strikes anything: a candidate outside it that sees both a true
    /// and a false statement of its digit.
    fn offer_cycle(&mut self, last: usize, closing: Statement) {
        let graph = self.graph;
        let peer_sets = graph.board.geometry.layout.peer_sets();
        if self.queue[last].length >= longest(self.found, self.wanted, self.pass.cycle_base) {
            return;
        }
        let mut path = self.path(last, closing);
        if path[1..].contains(&closing) {
            return;
        }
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
            path.insert(0, self.queue[0].statement);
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
                let link = self
                    .pass
                    .links_from(self.graph, premise.node())
                    .find(|&(_, partner)| statement == Statement::on(partner));
                Inference { statement, premise, via: link.map_or(Via::Rivalry, |(group, _)| Via::Group(group)) }
            }
        };
        let branches = vec![path.iter().enumerate().map(infer).collect()];
        self.found.push(Chain { rating, length, shape, technique, effect, split: None, branches });
    }
}
