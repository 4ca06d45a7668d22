//! All that followed from one assumption, and what each statement depends on.

use super::chain::{Inference, Via};
use super::graph::{Graph, Node, Statement};
use crate::model::Technique;

/// The place or weight of a statement that was not recorded.
pub const ABSENT: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub enum Cause {
    Assumption,
    /// This node is true.
    Rival(Node),
    /// The rest of this group is false.
    Group(u16),
    /// A place in [`Trace::inner_moves`].
    InnerMove(u16),
}

#[derive(Clone, Copy)]
pub struct Record {
    pub statement: Statement,
    pub cause: Cause,
}

/// An inner chain, as far as the length of an outer one is concerned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nested {
    /// A hash of its statements. Equal chains count once.
    pub identity: u64,
    pub length: u32,
}

/// A pattern or inner chain that struck something when propagation had run dry.
#[derive(Clone)]
pub struct InnerMove {
    pub technique: Technique,
    /// The candidates that had to be false for it.
    pub premises: Vec<Node>,
    pub nested: Option<Nested>,
}

#[derive(Clone, Default)]
pub struct Trace {
    /// In the order of discovery, so each comes after its premises.
    pub records: Vec<Record>,
    /// The statement that ended the propagation, because its opposite had been recorded.
    pub clash: Option<Record>,
    pub inner_moves: Vec<InnerMove>,
    /// For each statement: its place in `records`.
    pub places: Vec<u16>,
    /// For each statement, and the clash at the end: the number of statements that it depends on, itself included.
    pub weights: Vec<u16>,
}

impl Trace {
    pub fn record(&self, statement: Statement) -> Record {
        self.records[usize::from(self.places[statement.index()])]
    }

    #[inline]
    fn each_premise(&self, graph: &Graph, Record { statement, cause }: Record, mut visit: impl FnMut(Statement)) {
        match cause {
            Cause::Assumption => {}
            Cause::Rival(node) => visit(Statement::on(node)),
            Cause::Group(group) => {
                graph
                    .members(group.into())
                    .filter(|&node| node != statement.node())
                    .map(Statement::off)
                    .for_each(visit);
            }
            Cause::InnerMove(inner) => {
                self.inner_moves[usize::from(inner)].premises.iter().copied().map(Statement::off).for_each(visit)
            }
        }
    }

    /// Fills in the weights. `sets` is a buffer for the set of records that each record depends on.
    pub fn weigh(&mut self, graph: &Graph, sets: &mut Vec<u64>) {
        let words = (self.records.len() + 1).div_ceil(64);
        let mut weights = vec![ABSENT; graph.statement_count() + 1];
        sets.clear();
        sets.resize((self.records.len() + 1) * words, 0);
        for (place, &record) in self.records.iter().chain(&self.clash).enumerate() {
            // Most statements are the rivals of a true one. They need no set of their own.
            let weight = if let Cause::Rival(node) = record.cause {
                weights[Statement::on(node).index()] + 1
            } else {
                let (earlier, own) = sets.split_at_mut(place * words);
                let own = &mut own[..words];
                own[place / 64] |= 1 << (place % 64);
                self.each_premise(graph, record, |premise| {
                    let mut holder = usize::from(self.places[premise.index()]);
                    own[holder / 64] |= 1 << (holder % 64);
                    if let Cause::Rival(node) = self.records[holder].cause {
                        holder = self.places[Statement::on(node).index()].into();
                    }
                    own.iter_mut().zip(&earlier[holder * words..]).for_each(|(word, more)| *word |= more);
                });
                own.iter().map(|word| word.count_ones() as u16).sum()
            };
            let is_clash = place == self.records.len();
            let index = if is_clash { graph.statement_count() } else { record.statement.index() };
            weights[index] = weight;
        }
        self.weights = weights;
    }

    /// Visits a record and all that it depends on, breadth first.
    fn walk_back(&self, graph: &Graph, from: Record, mut visit: impl FnMut(Record)) {
        let mut is_queued = vec![false; self.records.len()];
        let mut queue = Vec::with_capacity(64);
        queue.push(from);
        let mut next = 0;
        while let Some(&record) = queue.get(next) {
            visit(record);
            self.each_premise(graph, record, |premise| {
                let place = usize::from(self.places[premise.index()]);
                if !std::mem::replace(&mut is_queued[place], true) {
                    queue.push(self.records[place]);
                }
            });
            next += 1;
        }
    }

    /// Adds the inner chains that a record depends on.
    pub fn collect_nested(&self, graph: &Graph, from: Record, nested: &mut Vec<Nested>) {
        self.walk_back(graph, from, |record| {
            if let Cause::InnerMove(inner) = record.cause {
                nested.extend(self.inner_moves[usize::from(inner)].nested);
            }
        });
    }

    /// How a record follows from the assumption, from the record back.
    pub fn derivation(&self, graph: &Graph, from: Record) -> Vec<Inference> {
        let mut inferences = Vec::with_capacity(64);
        self.walk_back(graph, from, |record @ Record { statement, cause }| {
            let via = match cause {
                Cause::Assumption => {
                    return inferences.push(Inference { statement, premise: statement, via: Via::Assumption });
                }
                Cause::Rival(_) => Via::Rivalry,
                Cause::Group(group) => Via::Group(group),
                Cause::InnerMove(inner) => Via::InnerMove(self.inner_moves[usize::from(inner)].technique),
            };
            self.each_premise(graph, record, |premise| inferences.push(Inference { statement, premise, via }));
        });
        inferences
    }
}
