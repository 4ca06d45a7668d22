//! Cycles and forcing chains in which each statement follows from the one before.

use super::chain::{self, Chain, Inference, Shape, Via, Wanted};
use super::graph::{Graph, Lists, Node, Statement};
use super::reach;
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
        Search::new(graph, pass, wanted, &mut found).run();
    }
    found
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    pass: &'a Pass,
    wanted: Wanted,
    found: &'a mut Vec<Chain>,
    /// What is true if the node is false.
    partners: Lists,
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
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, pass: &'a Pass, wanted: Wanted, found: &'a mut Vec<Chain>) -> Self {
        let partners = Lists::with_capacity(graph.marks.len(), graph.marks.len());
        Self {
            graph,
            pass,
            wanted,
            found,
            partners,
            queue: Vec::new(),
            is_reached: vec![false; graph.statement_count()],
        }
    }

    fn run(mut self) {
        let (graph, pass) = (self.graph, self.pass);
        let longest = self.longest(pass.cycle_base);
        if longest == 0 {
            return;
        }
        for node in graph.nodes() {
            self.links_from(node).for_each(|(_, partner)| self.partners.push(partner));
            self.partners.end_list();
        }
        let tighten = |length: u32| match pass.forcing_base {
            Some(base) if self.wanted == Wanted::Best && base == pass.cycle_base => length,
            Some(base) if self.wanted == Wanted::Best => {
                chain::longest_within(pass.cycle_base, chain::rating(base, length))
            }
            _ => u32::MAX,
        };
        let is_suspect = reach::suspects(graph, &self.partners, pass.within_cells, longest, tighten);
        for node in graph.nodes().filter(|&node| is_suspect[usize::from(node)]) {
            if !self.partners[node].is_empty() || pass.forcing_base.is_some() {
                self.follow(Statement::on(node));
            }
            if self.partners[node].len() > usize::from(self.wanted == Wanted::Best) && pass.forcing_base.is_some() {
                self.follow(Statement::off(node));
            }
        }
    }

    /// The groups in which the node has just one partner, with that partner.
    fn links_from(&self, node: Node) -> impl Iterator<Item = (u16, Node)> + use<'a> {
        let (graph, groups) = (self.graph, self.graph.groups(node, self.pass.within_cells));
        let groups = if self.pass.through_houses { groups } else { &groups[..1] };
        groups.iter().filter_map(move |&group| Some((group, graph.tallies[usize::from(group)].without(node).last()?)))
    }

    /// How long a chain with this base can be and still be of interest.
    fn longest(&self, base: u8) -> u32 {
        match self.found.last().filter(|_| self.wanted == Wanted::Best) {
            None => u32::MAX,
            Some(best) if chain::rating(base, best.length) >= best.rating => chain::longest_within(base, best.rating)
                .min(best.length - 1)
                .max(chain::longest_within(base + 1, best.rating)),
            Some(best) => chain::longest_within(base + 1, best.rating),
        }
    }

    /// Searches breadth first from an assumption, for cycles back to it and for a way to its opposite.
    fn follow(&mut self, assumption: Statement) {
        let (graph, start) = (self.graph, assumption.node());
        let longest = self.longest(self.pass.cycle_base);
        self.queue.drain(..).for_each(|visit| self.is_reached[visit.statement.index()] = false);
        self.reach(Visit { statement: assumption, parent: 0, length: 1 });
        let (mut next, mut refuted_from) = (0, None);
        while let Some(&Visit { statement, length, .. }) = self.queue.get(next).filter(|visit| visit.length < longest) {
            let (node, onward) =
                (statement.node(), |statement| Visit { statement, parent: next as u16, length: length + 1 });
            if statement.is_on() {
                for &rival in graph.rivals(node, self.pass.within_cells) {
                    if rival == start && assumption.is_on() {
                        refuted_from.get_or_insert(next);
                    }
                    if self.partners[rival].is_empty() {
                        continue;
                    }
                    if assumption.is_on() && next > 0 && self.partners[rival].contains(&start) {
                        self.offer_cycle(next, Statement::off(rival));
                    }
                    self.reach(onward(Statement::off(rival)));
                }
            } else {
                for nth in 0..self.partners[node].len() {
                    let partner = self.partners[node][nth];
                    if partner == start && !assumption.is_on() {
                        refuted_from.get_or_insert(next);
                    }
                    self.reach(onward(Statement::on(partner)));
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

    fn reach(&mut self, visit: Visit) {
        if !std::mem::replace(&mut self.is_reached[visit.statement.index()], true) {
            self.queue.push(visit);
        }
    }

    /// From `conclusion`, which follows from a place in the queue, back to the assumption.
    fn path(&self, last: usize, conclusion: Statement) -> Vec<Statement> {
        let places = std::iter::successors(Some(last), |&place| (place > 0).then(|| self.queue[place].parent.into()));
        std::iter::once(conclusion).chain(places.map(|place| self.queue[place].statement)).collect()
    }

    fn offer_cycle(&mut self, last: usize, closing: Statement) {
        let (graph, sight) = (self.graph, self.graph.board.geometry.layout.sight());
        if self.queue[last].length >= self.longest(self.pass.cycle_base) {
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
                offs.into_iter().any(|off| off.digit == mark.digit && sight.peers[off.cell].contains(mark.cell))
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
        let (length, shape) = (length as u32, self.pass.shape);
        let rating: Rating = chain::rating(base, length);
        if self.wanted == Wanted::Best && self.found.last().is_some_and(|best| best.rank() <= (rating, length, shape)) {
            return;
        }
        let infer = |(nth, &statement): (usize, &Statement)| match path.get(nth + 1) {
            None => Inference { statement, premise: statement, via: Via::Assumption },
            Some(&premise) => {
                let link = self.links_from(premise.node()).find(|&(_, partner)| statement == Statement::on(partner));
                Inference { statement, premise, via: link.map_or(Via::Rivalry, |(group, _)| Via::Group(group)) }
            }
        };
        let branches = vec![path.iter().enumerate().map(infer).collect()];
        self.found.push(Chain { rating, length, shape, technique, effect, split: None, branches });
    }
}
