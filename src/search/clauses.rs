//! Rules as clauses.

use batsat::{Lit, Solver, SolverInterface};

use crate::model::{Automaton, Deadline, Digit, DigitSet};
use crate::propagate::Paths;
use crate::rule::Rule;

/// A formula over the candidates of some cells.
pub(super) struct Formula {
    pub solver: Solver<Deadline>,
    /// For each cell, its candidates and the literal that says that it holds each.
    pub literals: Vec<Vec<(Digit, Lit)>>,
    /// A buffer for [`Formula::require`].
    clause: Vec<Lit>,
}

impl Formula {
    pub fn new(solver: Solver<Deadline>, candidates: &[DigitSet]) -> Self {
        let mut formula = Self { solver, literals: Vec::new(), clause: Vec::new() };
        formula.literals =
            candidates.iter().map(|set| set.iter().map(|digit| (digit, formula.fresh())).collect()).collect();
        formula
    }

    /// A new variable, negated. The solver first tries a variable as false, which makes this literal true. So its
    /// guesses place digits, and that tells more than striking them would.
    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), false)
    }

    pub fn literal(&self, cell: usize, digit: Digit) -> Option<Lit> {
        self.literals[cell].iter().find(|&&(candidate, _)| candidate == digit).map(|&(_, literal)| literal)
    }

    /// The literals that put one of `digits` in one of `cells`.
    pub fn literals_of(&self, cells: &[usize], digits: DigitSet) -> Vec<Lit> {
        let all = cells.iter().flat_map(|&cell| &self.literals[cell]);
        all.filter(|(digit, _)| digits.contains(*digit)).map(|&(_, literal)| literal).collect()
    }

    /// Adds the clause that one of `literals` is true.
    pub fn require(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        // A contradiction is remembered by the solver, and shows in its next answer.
        self.solver.add_clause_reuse(&mut self.clause);
    }

    fn imply(&mut self, premise: Lit, options: impl IntoIterator<Item = Lit>) {
        self.require(options.into_iter().chain([!premise]));
    }

    /// Whether [`Formula::state`] takes this rule. Long sums would take very many clauses, and propagation beats them
    /// by far.
    pub fn can_state(rule: &Rule) -> bool {
        !matches!(rule, Rule::Sum { .. } | Rule::Required { times: 2.., .. })
    }

    pub fn state(&mut self, rule: &Rule, all: DigitSet) {
        match rule {
            &Rule::Limit { cell, digits } => self.require(self.literals_of(&[cell], digits)),
            Rule::Pair { cells: [first, second], allowed } => {
                for (digit, holds) in self.literals[*first].clone() {
                    self.imply(holds, self.literals_of(&[*second], allowed[digit.index()]));
                }
                for (digit, holds) in self.literals[*second].clone() {
                    let partners = all.iter().filter(|partner| allowed[partner.index()].contains(digit)).collect();
                    self.imply(holds, self.literals_of(&[*first], partners));
                }
            }
            Rule::Combination { cells, sets } => self.combination(cells, sets, all),
            Rule::Required { cells, digit, .. } => self.require(self.literals_of(cells, (*digit).into())),
            Rule::Sequence { cells, automaton } => self.sequence(cells, automaton, all),
            Rule::Sum { .. } => {}
        }
    }

    /// A variable for each set, and one for each digit that says whether the cells hold it.
    fn combination(&mut self, cells: &[usize], sets: &[DigitSet], all: DigitSet) {
        let chosen: Vec<Lit> = sets.iter().map(|_| self.fresh()).collect();
        self.require(chosen.iter().copied());
        for digit in all {
            let is_held = self.fresh();
            let places = self.literals_of(cells, digit.into());
            places.iter().for_each(|&place| self.imply(place, [is_held]));
            self.imply(is_held, places);
            self.imply(is_held, chosen.iter().zip(sets).filter(|(_, set)| set.contains(digit)).map(|(&set, _)| set));
            for (&is_chosen, set) in chosen.iter().zip(sets) {
                self.imply(is_chosen, [if set.contains(digit) { is_held } else { !is_held }]);
            }
        }
    }

    /// A variable for each state at each cell, and one for each move.
    fn sequence(&mut self, cells: &[usize], automaton: &Automaton, all: DigitSet) {
        let (layers, count) = Paths::whole(automaton, cells.len(), all);
        let mut nodes: Vec<Option<Lit>> = vec![None; count];
        let mut ways_in = vec![Vec::new(); count];
        let mut ways_out = vec![Vec::new(); count];
        for (edges, &cell) in layers.iter().zip(cells) {
            let moves: Vec<Lit> = edges.iter().map(|_| !self.fresh()).collect();
            for (edge, &is_taken) in edges.iter().zip(&moves) {
                for node in [edge.from, edge.to] {
                    let is_visited = *nodes[node as usize].get_or_insert_with(|| !self.fresh());
                    self.imply(is_taken, [is_visited]);
                }
                self.imply(is_taken, self.literals_of(&[cell], edge.digits));
                ways_out[edge.from as usize].push(is_taken);
                ways_in[edge.to as usize].push(is_taken);
            }
            for (digit, holds) in self.literals[cell].clone() {
                let with_digit = edges.iter().zip(&moves).filter(|(edge, _)| edge.digits.contains(digit));
                self.imply(holds, with_digit.map(|(_, &is_taken)| is_taken));
            }
        }
        // A state on the path has a move into it and a move out of it, unless it is the start or the end.
        for ways_by_node in [ways_in, ways_out] {
            for (&node, ways) in nodes.iter().zip(ways_by_node) {
                if let Some(node) = node.filter(|_| !ways.is_empty()) {
                    self.imply(node, ways);
                }
            }
        }
    }
}
