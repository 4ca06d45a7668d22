//! Follows one assumption until it contradicts itself or runs dry.

use super::graph::{Graph, Node, Remaining, Statement};
use super::trace::{ABSENT, Cause, InnerMove, Record, Trace};
use crate::model::OutOfTime;
use crate::rate::board::Board;

/// Finds inner moves on a board that lacks the false candidates. Each comes with the nodes that it strikes.
pub type InnerMoveFinder<'h> = dyn FnMut(&Board) -> Result<Vec<(InnerMove, Vec<Node>)>, OutOfTime> + 'h;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the candidates of one cell are linked.
    pub within_cells: bool,
    /// Whether false candidates leave their groups, so that a larger group can come down to one.
    pub is_dynamic: bool,
}

pub struct Propagation<'a> {
    graph: &'a Graph<'a>,
    rules: Rules,
    remaining: Vec<Remaining>,
    /// The outcome of the last run.
    pub trace: Trace,
}

impl<'a> Propagation<'a> {
    pub fn new(graph: &'a Graph<'a>, rules: Rules) -> Self {
        let trace = Trace { places: vec![ABSENT; graph.statement_count()], ..Trace::default() };
        Self { graph, rules, remaining: graph.remaining.clone(), trace }
    }

    pub fn run(&mut self, assumption: Statement, find_inner: Option<&mut InnerMoveFinder>) -> Result<(), OutOfTime> {
        self.trace.records.clear();
        self.trace.inner_moves.clear();
        self.trace.places.fill(ABSENT);
        self.remaining.copy_from_slice(&self.graph.remaining);
        self.push(Record { statement: assumption, cause: Cause::Assumption });
        self.trace.clash = self.follow_true(0..1).and_then(|()| self.follow_false(0)).err();

        let Some(find_inner) = find_inner else { return Ok(()) };
        let mut scratch = self.graph.board.clone();
        let mut followed = 0;
        while self.trace.clash.is_none() && followed < self.trace.records.len() {
            let struck = self.trace.records[followed..].iter().filter(|record| !record.statement.is_on());
            struck.for_each(|record| scratch.strike(self.graph.mark(record.statement.node())));
            followed = self.trace.records.len();
            for (inner, nodes) in find_inner(&scratch)? {
                self.accept(inner, &nodes);
            }
            self.trace.clash = self.follow_false(followed).err();
        }
        Ok(())
    }

    /// Follows up each false statement from the place `next` on: a group with one member left makes that one true.
    /// Those true statements are followed up before the next false one.
    fn follow_false(&mut self, mut next: usize) -> Result<(), Record> {
        while let Some(&Record { statement, .. }) = self.trace.records.get(next) {
            next += 1;
            if statement.is_on() {
                continue;
            }
            let first_new = self.trace.records.len();
            for &group in self.graph.groups(statement.node(), self.rules.within_cells) {
                let remaining = &mut self.remaining[usize::from(group)];
                let rest = remaining.without(statement.node());
                if self.rules.is_dynamic {
                    *remaining = rest;
                }
                if let Some(last) = rest.last() {
                    self.infer(Record { statement: Statement::on(last), cause: Cause::Group(group) })?;
                }
            }
            self.follow_true(first_new..self.trace.records.len())?;
        }
        Ok(())
    }

    /// Follows up the true statements at these places: their rivals are false.
    #[inline]
    fn follow_true(&mut self, places: std::ops::Range<usize>) -> Result<(), Record> {
        for place in places {
            let statement = self.trace.records[place].statement;
            if statement.is_on() {
                for &rival in self.graph.rivals(statement.node(), self.rules.within_cells) {
                    self.infer(Record { statement: Statement::off(rival), cause: Cause::Rival(statement.node()) })?;
                }
            }
        }
        Ok(())
    }

    /// Records a statement if it is new. If its opposite is recorded, it is returned as the error.
    #[inline]
    fn infer(&mut self, record: Record) -> Result<(), Record> {
        if self.trace.places[record.statement.index()] == ABSENT {
            if self.trace.places[record.statement.opposite().index()] != ABSENT {
                return Err(record);
            }
            self.push(record);
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, record: Record) {
        self.trace.places[record.statement.index()] = self.trace.records.len() as u16;
        self.trace.records.push(record);
    }

    /// Records what an inner move strikes. As in the scale, that is not checked for a clash with the true statements.
    fn accept(&mut self, inner: InnerMove, nodes: &[Node]) {
        let before = self.trace.records.len();
        let cause = Cause::InnerMove(self.trace.inner_moves.len() as u16);
        for statement in nodes.iter().copied().map(Statement::off) {
            if self.trace.places[statement.index()] == ABSENT {
                self.push(Record { statement, cause });
            }
        }
        if self.trace.records.len() > before {
            self.trace.inner_moves.push(inner);
        }
    }
}
