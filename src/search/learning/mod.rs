//! Clause learning, by the SAT solver batsat. Short rules go in its [`formula`], and the others in its [`theory`].
//!
//! It is asked about one part of the search at a time, and keeps what it has learnt from one part to the next. It
//! never has to exclude solutions already found, so counting takes no more memory than solving.

mod formula;
mod overseer;
mod theory;
mod variables;

use batsat::{Lit, SolverInterface, lbool};
use formula::Formula;
use theory::LazyRules;

use crate::model::{Digit, DigitSet, Layout, Mark, Meter, OutOfTime};
use crate::rule::Rule;

pub(crate) enum Verdict {
    Solution(Vec<Digit>),
    NoSolution,
    Undecided,
}

pub(crate) struct Learner {
    formula: Formula,
    theory: LazyRules,
}

impl Learner {
    /// States the `rules` of a layout for cells limited to `candidates`, of which each must have one.
    pub fn new(layout: &Layout, rules: &[Rule], candidates: &[DigitSet], meter: &Meter) -> Result<Self, OutOfTime> {
        let (mut formula, variables) = Formula::new(layout, candidates, meter)?;
        let lazy = Vec::from_iter(rules.iter().filter(|rule| !formula.state(rule, &variables)));
        Ok(Self { formula, theory: LazyRules::new(layout, &lazy, variables) })
    }

    /// Looks for a solution within `part`, for so many `conflicts`. Every later part lies within `all_parts`, so that is
    /// stated for good, while `part` is only assumed for this call.
    pub fn solve(
        &mut self,
        all_parts: &[DigitSet],
        part: &[DigitSet],
        conflicts: u64,
        meter: &Meter,
    ) -> Result<Verdict, OutOfTime> {
        for fact in self.describe(all_parts) {
            self.formula.require([fact]);
        }
        let mut assumptions = self.describe(part);
        let solver = &mut self.formula.solver;
        assumptions.retain(|&literal| solver.value_lvl_0(literal) != lbool::TRUE);
        solver.cb_mut().deadline = Some(meter.deadline());
        solver.cb_mut().conflicts_left = conflicts;

        let verdict = solver.solve_limited_th(&mut self.theory, &assumptions);
        if verdict == lbool::UNDEF {
            return if solver.cb().conflicts_left == 0 { Ok(Verdict::Undecided) } else { Err(OutOfTime) };
        }
        if verdict == lbool::FALSE {
            return Ok(Verdict::NoSolution);
        }
        let holds = |mark: Mark| solver.value_lit(self.theory.variables.holds(mark)) == lbool::TRUE;
        let placed =
            (0..).zip(part).filter_map(|(cell, digits)| digits.iter().find(|&digit| holds(Mark { cell, digit })));
        Ok(Verdict::Solution(placed.collect()))
    }

    /// The clauses learnt since the last call. Each says of some candidates that one is right, or wrong.
    pub fn lessons(&mut self) -> Vec<Vec<(Mark, bool)>> {
        let variables = &self.theory.variables;
        let claim = |literal: Lit| (variables.mark(literal), literal == variables.holds(variables.mark(literal)));
        let lessons = self.formula.solver.cb_mut().lessons.replace(Vec::new()).unwrap_or_default();
        lessons.into_iter().map(|clause| clause.into_iter().map(claim).collect()).collect()
    }

    /// Literals that limit the cells to `candidates`. Placements come first, since they imply most of the rest.
    fn describe(&self, candidates: &[DigitSet]) -> Vec<Lit> {
        let variables = &self.theory.variables;
        let (placed, open): (Vec<usize>, Vec<usize>) =
            (0..candidates.len()).partition(|&cell| !candidates[cell].has_several());
        let losing = |cell: usize| {
            variables.losing(cell, variables.candidates()[cell], variables.candidates()[cell] - candidates[cell])
        };
        placed.into_iter().chain(open).flat_map(losing).collect()
    }
}
