//! The rules that are short enough to be stated as clauses: cells, peers, houses and pairs.

use batsat::{Lit, Solver, SolverInterface, SolverOpts};

use super::overseer::Overseer;
use super::variables::Variables;
use crate::model::{DigitSet, Layout, Mark, Meter, OutOfTime};
use crate::rule::Rule;

pub(super) struct Formula {
    pub solver: Solver<Overseer>,
    /// A buffer for [`Formula::require`].
    clause: Vec<Lit>,
}

impl Formula {
    /// The clauses of a layout without its constraints, for cells limited to `candidates`.
    pub fn new(layout: &Layout, candidates: &[DigitSet], meter: &Meter) -> Result<(Self, Variables), OutOfTime> {
        let mut solver = Solver::new(SolverOpts::default(), Overseer::default());
        let variables = Variables::new(candidates, || solver.new_var_default());
        let mut formula = Self { solver, clause: Vec::new() };
        for (cell, &digits) in candidates.iter().enumerate() {
            meter.check()?;
            formula.require(variables.holding(cell, digits));
            for digit in digits {
                let later_peers = layout.peers(cell).iter().filter(|&&peer| peer > cell);
                let rivals = later_peers.flat_map(|&peer| variables.holding(peer, digit.into()));
                for rival in rivals.chain(variables.holding(cell, DigitSet::from(digit).below_some())) {
                    formula.require([!variables.holds(Mark { cell, digit }), !rival]);
                }
            }
        }
        // Each digit has a place in each house. That follows from the clauses above, but only by the pigeonhole
        // principle, which takes a SAT solver exponential time.
        for house in layout.houses() {
            for digit in layout.digits() {
                formula.require(house.indices().iter().flat_map(|&cell| variables.holding(cell, digit.into())));
            }
        }
        Ok((formula, variables))
    }

    /// Adds the clause that one of `literals` is true.
    pub fn require(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        // A contradiction is remembered by the solver, and shows in its next answer.
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Adds the clauses of a rule, and returns whether it is of a kind that has any.
    pub fn state(&mut self, rule: &Rule, variables: &Variables) -> bool {
        for ([cell, other], allowed) in rule.pair_from_both_ends() {
            for digit in variables.candidates()[cell] {
                self.require(
                    variables.holding(other, allowed[digit.index()]).chain([!variables.holds(Mark { cell, digit })]),
                );
            }
        }
        matches!(rule, Rule::Pair { .. })
    }
}
