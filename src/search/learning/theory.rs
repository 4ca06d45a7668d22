//! The rules that would take too many clauses: sums, sets, automata and outside clues.
//!
//! Their usual propagators follow the SAT solver's moves on a board of their own, and tell it what they strike. A reason
//! is worked out only if the solver traces a conflict back through that strike.

use std::sync::Arc;

use batsat::{Lit, Theory, TheoryArg, Var};

use super::variables::Variables;
use crate::model::{DigitSet, Layout, Mark};
use crate::propagate::{Finding, Run, Witnesses};
use crate::rule::Rule;

pub(super) struct LazyRules {
    pub variables: Variables,
    witnesses: Witnesses,
    /// How many of the solver's literals the board has been told.
    told: usize,
    /// That number and the board before each guess.
    levels: Vec<(usize, Vec<DigitSet>)>,
    /// By variable: the run that last struck its candidate.
    struck_by: Vec<Option<Arc<Run>>>,
    reason: Vec<Lit>,
}

impl LazyRules {
    pub fn new(layout: &Layout, rules: &[&Rule], variables: Variables) -> Self {
        let mut witnesses = Witnesses::new(layout, rules);
        witnesses.board.load(variables.candidates()).expect("each cell has a candidate");
        let struck_by = vec![None; variables.candidates().iter().map(|digits| digits.len()).sum()];
        Self { variables, witnesses, told: 0, levels: Vec::new(), struck_by, reason: Vec::new() }
    }

    /// Leaves in `self.reason` some true literals from which `run` strikes `mark`, or else fails.
    fn explain(&mut self, run: &Run, mark: Option<Mark>) {
        self.reason.clear();
        let Some((_, given)) = self.levels.first() else { return };
        for (cell, lost) in self.witnesses.reason(run, mark, given) {
            self.reason.extend(self.variables.losing(cell, given[cell], lost));
        }
    }
}

impl Theory for LazyRules {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if self.witnesses.is_empty() {
            return;
        }
        for &literal in &solver.model()[std::mem::replace(&mut self.told, solver.model().len())..] {
            let mark = self.variables.mark(literal);
            if literal != self.variables.holds(mark) {
                // The solver has its own clause that a cell keeps a digit.
                _ = self.witnesses.board.strike(mark.cell, mark.digit.into());
            }
        }
        match self.witnesses.next_finding() {
            None => {}
            Some((run, Finding::Strikes(marks))) => {
                let run = Arc::new(run);
                for struck in marks.into_iter().map(|mark| !self.variables.holds(mark)) {
                    self.struck_by[struck.var().idx() as usize] = Some(Arc::clone(&run));
                    solver.propagate(struck);
                }
            }
            Some((run, Finding::Conflict)) => {
                self.explain(&run, None);
                // The solver takes no empty clause. A further false literal only makes one weaker.
                let any = solver.model().last().copied().unwrap_or(Lit::new(Var::unsafe_from_idx(0), true));
                self.reason.extend(self.reason.is_empty().then_some(any));
                self.reason.iter_mut().for_each(|literal| *literal = !*literal);
                solver.raise_conflict(&self.reason, false);
            }
        }
    }

    /// The partial check comes before every guess, and has seen the whole grid.
    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn explain_propagation(&mut self, struck: Lit) -> &[Lit] {
        let run = self.struck_by[struck.var().idx() as usize].clone().expect("a run struck it");
        self.explain(&run, Some(self.variables.mark(struck)));
        &self.reason
    }

    fn create_level(&mut self) {
        self.levels.push((self.told, self.witnesses.board.candidates().to_vec()));
    }

    fn pop_levels(&mut self, count: usize) {
        if let Some((told, candidates)) = self.levels.drain(self.levels.len() - count..).next() {
            self.told = told;
            self.witnesses.board.restore(&candidates);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }
}
