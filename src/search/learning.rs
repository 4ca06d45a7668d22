//! Clause learning: the puzzle as a formula for the SAT solver batsat.
//!
//! It is asked about one part of the search at a time, and keeps what it has learnt from one part to the next. It
//! never has to exclude solutions already found, so counting takes no more memory than solving.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::clauses::Formula;
use crate::model::{Deadline, Digit, DigitSet, Layout, Meter, OutOfTime};
use crate::propagate::Paths;
use crate::rule::{self, Rule};

/// Each move of an automaton at each cell takes a variable and some clauses, which is about 300 bytes.
const MOST_EDGES: usize = 600_000;

pub(super) struct Learner {
    formula: Formula,
}

impl Callbacks for Deadline {
    fn stop(&self) -> bool {
        self.has_passed()
    }
}

impl Learner {
    /// Whether the layout is one on which clause learning can help.
    pub fn suits(layout: &Layout, stated: &[Rule], least_constrained_size: usize) -> bool {
        let (mut paths, mut edges) = (Paths::default(), 0);
        let fits = |rule: &Rule| {
            if let Rule::Sequence { cells, automaton } = rule {
                edges += paths.walk(automaton, cells.iter().map(|_| layout.digits()));
            }
            Formula::can_state(rule) && edges <= MOST_EDGES
        };
        layout.constraints().is_empty() || layout.size() >= least_constrained_size && stated.iter().all(fits)
    }

    /// States the rules of `layout` for cells limited to `candidates`.
    pub fn new(layout: &Layout, candidates: &[DigitSet], meter: &Meter) -> Result<Self, OutOfTime> {
        let mut formula = Formula::new(Solver::new(SolverOpts::default(), meter.deadline()), candidates);
        for cell in 0..candidates.len() {
            if meter.is_spent() {
                return Err(OutOfTime);
            }
            let own = formula.literals[cell].clone();
            formula.require(own.iter().map(|&(_, holds)| holds));
            for (i, &(digit, holds)) in own.iter().enumerate() {
                let later_peers = layout.peers(cell).iter().filter(|&&peer| peer > cell);
                let mut rivals: Vec<Lit> = later_peers.filter_map(|&peer| formula.literal(peer, digit)).collect();
                rivals.extend(own[..i].iter().map(|&(_, other)| other));
                for rival in rivals {
                    formula.require([!holds, !rival]);
                }
            }
        }
        // Each digit has a place in each house. That follows from the clauses above, but only by the pigeonhole
        // principle, which takes a SAT solver exponential time.
        for house in layout.houses() {
            for digit in layout.digits() {
                formula.require(formula.literals_of(house.indices(), digit.into()));
            }
        }
        for rule in &rule::stated(layout, meter)? {
            formula.state(rule, layout.digits());
            meter.check_clock()?;
        }
        Ok(Self { formula })
    }

    /// A solution within `part`, if there is one. Every later part lies within `all_parts`, so that is stated for good,
    /// while `part` is only assumed for this call.
    pub fn solve(&mut self, all_parts: &[DigitSet], part: &[DigitSet]) -> Result<Option<Vec<Digit>>, OutOfTime> {
        for fact in self.describe(all_parts) {
            self.formula.require([fact]);
        }
        let mut assumptions = self.describe(part);
        assumptions.retain(|&literal| self.formula.solver.value_lvl_0(literal) != lbool::TRUE);

        let verdict = self.formula.solver.solve_limited(&assumptions);
        if verdict == lbool::UNDEF {
            return Err(OutOfTime);
        }
        if verdict == lbool::FALSE {
            return Ok(None);
        }
        let holds = |&&(_, literal): &&(Digit, Lit)| self.formula.solver.value_lit(literal) == lbool::TRUE;
        let placed = self.formula.literals.iter().filter_map(|cell| cell.iter().find(holds));
        Ok(Some(placed.map(|&(digit, _)| digit).collect()))
    }

    /// Literals that limit the cells to `candidates`. Placements come first, since they imply most of the rest.
    fn describe(&self, candidates: &[DigitSet]) -> Vec<Lit> {
        let placed = candidates.iter().enumerate().filter_map(|(cell, set)| self.formula.literal(cell, set.single()?));
        let open = self.formula.literals.iter().zip(candidates).filter(|(_, set)| set.has_several());
        let struck = open.flat_map(|(cell, set)| cell.iter().filter(|(digit, _)| !set.contains(*digit)));
        placed.chain(struck.map(|&(_, holds)| !holds)).collect()
    }
}
