//! Follows one assumption until it contradicts itself or runs dry.

use super::graph::{Graph, Node, Statement, Tally};
use super::trace::{ABSENT, Cause, Help, Record, Trace};
use crate::model::OutOfTime;
use crate::rate::board::Board;

/// Looks for help on a board that lacks the false candidates. Each help comes with the nodes that it strikes.
pub type Helper<'h> = dyn FnMut(&Board) -> Result<Vec<(Help, Vec<Node>)>, OutOfTime> + 'h;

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
    tallies: Vec<Tally>,
    /// The outcome of the last run.
    pub trace: Trace,
}

impl<'a> Propagation<'a> {
    pub fn new(graph: &'a Graph<'a>, rules: Rules) -> Self {
        let trace = Trace { places: vec![ABSENT; graph.statement_count()], ..Trace::default() };
        Self { graph, rules, tallies: graph.tallies.clone(), trace }
    }

    pub fn run(&mut self, assumption: Statement, helper: Option<&mut Helper>) -> Result<(), OutOfTime> {
        self.trace.records.clear();
        self.trace.helps.clear();
        self.trace.places.fill(ABSENT);
        self.tallies.copy_from_slice(&self.graph.tallies);
        self.push(Record { statement: assumption, cause: Cause::Assumption });
        self.trace.clash = self.serve_true(0..1).and_then(|()| self.serve_false(0)).err();

        let Some(helper) = helper else { return Ok(()) };
        let (mut scratch, mut served) = (self.graph.board.clone(), 0);
        while self.trace.clash.is_none() && served < self.trace.records.len() {
            let struck = self.trace.records[served..].iter().filter(|record| !record.statement.is_on());
            struck.for_each(|record| scratch.strike(self.graph.mark(record.statement.node())));
            served = self.trace.records.len();
            helper(&scratch)?.into_iter().for_each(|(help, nodes)| self.accept(help, &nodes));
            self.trace.clash = self.serve_false(served).err();
        }
        Ok(())
    }

    /// Serves the false statements from a place on. The true ones that each yields are served before the next.
    fn serve_false(&mut self, mut next: usize) -> Result<(), Record> {
        while let Some(&Record { statement, .. }) = self.trace.records.get(next) {
            next += 1;
            if statement.is_on() {
                continue;
            }
            let first_new = self.trace.records.len();
            for &group in self.graph.groups(statement.node(), self.rules.within_cells) {
                let tally = &mut self.tallies[usize::from(group)];
                let rest = tally.without(statement.node());
                if self.rules.is_dynamic {
                    *tally = rest;
                }
                if let Some(last) = rest.last() {
                    self.infer(Record { statement: Statement::on(last), cause: Cause::Group(group) })?;
                }
            }
            self.serve_true(first_new..self.trace.records.len())?;
        }
        Ok(())
    }

    #[inline]
    fn serve_true(&mut self, places: std::ops::Range<usize>) -> Result<(), Record> {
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

    /// Records a statement if it is new. One whose opposite is recorded is the error.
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

    /// What a help strikes is not held against the true statements.
    fn accept(&mut self, help: Help, nodes: &[Node]) {
        let (before, cause) = (self.trace.records.len(), Cause::Help(self.trace.helps.len() as u16));
        for statement in nodes.iter().copied().map(Statement::off) {
            if self.trace.places[statement.index()] == ABSENT {
                self.push(Record { statement, cause });
            }
        }
        self.trace.helps.extend((self.trace.records.len() > before).then_some(help));
    }
}
