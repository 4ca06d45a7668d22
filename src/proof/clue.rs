//! A *clue* is as much of a puzzle's rules as one sentence argues from: a cage, a cell with its neighbours on a whisper,
//! two pieces of a region sum line, the innies of some houses.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::loss::{Broken, Loss};
use super::memo::Memo;
use super::onlookers::Onlookers;
use super::table::Table;
use crate::model::{Constraint, DigitSet, Layout};
use crate::propagate::{Reasoning, RuleSet, Workbench};
use crate::rule::{DerivedSum, Equation, Leftovers, Rule};

/// What the list of all ways shows of a rule with more open cells is more than a person can follow.
const MOST_OPEN: usize = 4;

/// The same for a sum or a choice of sets, which have simple words for whatever they strike.
const MOST_OPEN_IN_SUM: usize = 6;

/// No ways are listed for more choices of a digit in each cell than this.
const MOST_CHOICES: f64 = 600_000.0;

pub enum Origin {
    Constraint {
        /// A place in the layout's constraints.
        index: usize,
        /// The part of it that the rules come from, if it is made of others.
        leaf: Arc<Constraint>,
        /// What a sentence names: the leaf, or the whole if the setter gave that a name.
        named: Arc<Constraint>,
    },
    /// The sources of its parts are places among the clues.
    DerivedSum(DerivedSum),
    Leftovers(Leftovers),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// One rule, or a few on a handful of cells.
    Part,
    /// The pair rules of this cell.
    Star(usize),
    /// What runs along a whole line: its bounds, or its classes of digits.
    Line,
}

pub struct Clue {
    pub origin: Origin,
    pub scope: Scope,
    pub rules: Vec<Rule>,
    /// The cells whose candidates it rests on, in ascending order.
    pub cells: Vec<usize>,
    method: Method,
}

enum Method {
    /// For each cell that is tied to the clue's only cell, the digits that go with each of that one's.
    Partners(Vec<(usize, Vec<DigitSet>)>),
    Rules(Box<Rules>),
}

struct Rules {
    set: RuleSet,
    onlookers: Vec<Onlookers>,
    /// Each for fewer candidates than the one before. The wider ones serve to find out what a strike rests on.
    tables: Vec<Table>,
    /// A table is tried once there are fewer choices than this.
    next_try: f64,
}

impl Clue {
    pub fn new(layout: &Layout, origin: Origin, scope: Scope, rules: Vec<Rule>) -> Self {
        let set = RuleSet::new(layout, &Vec::from_iter(&rules), Reasoning::Full);
        let cells = set.cells.clone();
        let may_list =
            scope != Scope::Line && cells.len() <= u32::BITS as usize && !matches!(origin, Origin::Leftovers(_));
        let onlookers = if may_list { Onlookers::of(layout, &cells) } else { Vec::new() };
        let next_try = if may_list { MOST_CHOICES } else { 0.0 };
        let method = Method::Rules(Box::new(Rules { set, onlookers, tables: Vec::new(), next_try }));
        Self { origin, scope, rules, cells, method }
    }

    /// What one cell takes from those that `rules` tie it to. A rule over the whole grid has too many pairs for more.
    pub fn of_partners(origin: Origin, centre: usize, rules: Vec<Rule>) -> Self {
        let method = Method::Partners(partners(&rules, centre));
        Self { origin, scope: Scope::Star(centre), rules, cells: vec![centre], method }
    }

    /// The sum that it states, if it does.
    pub fn equation(&self) -> Option<Equation> {
        match (&self.origin, &self.rules[..]) {
            (Origin::DerivedSum(sum), _) => Some(sum.equation.clone()),
            (_, [only]) => Equation::of(only),
            _ => None,
        }
    }

    /// A place in the layout's constraints.
    pub fn constraint(&self) -> Option<usize> {
        if let Origin::Constraint { index, .. } = self.origin { Some(index) } else { None }
    }

    /// Whether its name says what it adds up to.
    pub fn is_cage(&self) -> bool {
        matches!(&self.origin, Origin::Constraint { named, .. } if matches!(**named, Constraint::Cage { sum: Some(_), .. }))
    }

    /// Whether it covers all the cells of what it is named after.
    pub fn is_whole(&self, size: usize) -> bool {
        let Origin::Constraint { named, .. } = &self.origin else { return true };
        !named.is_global() && BTreeSet::from_iter(named.cells(size)).len() == self.cells.len()
    }

    pub fn open_cells(&self, candidates: &[DigitSet]) -> usize {
        self.cells.iter().filter(|&&cell| candidates[cell].has_several()).count()
    }

    /// Lists its ways if they have become few enough, so that it strikes all that it can within these candidates.
    pub fn prepare(&mut self, layout: &Layout, candidates: &[DigitSet], Desk { bench, .. }: &mut Desk) {
        let open = self.open_cells(candidates);
        let Method::Rules(rules) = &mut self.method else { return };
        if let Some(table) = rules.tables.last() {
            rules.tables.extend(table.narrowed(&self.cells, candidates));
            return;
        }
        let most_open = match (&self.origin, &self.rules[..]) {
            (Origin::Constraint { .. }, [Rule::Sum { .. } | Rule::Combination { .. }]) => MOST_OPEN_IN_SUM,
            // On a whole row or column, a table would also find the subsets of that house, and blame the clue for them.
            (Origin::Constraint { .. }, _) if self.cells.len() >= layout.size().max(MOST_OPEN + 1) => 0,
            _ => MOST_OPEN,
        };
        let is_small = self.cells.len() <= 3 && layout.size() <= 9;
        let range =
            Vec::from_iter(self.cells.iter().map(|&cell| if is_small { layout.digits() } else { candidates[cell] }));
        let choices: f64 = range.iter().map(|digits| digits.len() as f64).product();
        if (1..=most_open).contains(&open) && choices < rules.next_try {
            rules.next_try = choices / 3.0;
            rules.tables.extend(Table::new(layout, &mut rules.set, range, bench));
        }
    }

    pub fn table(&self, candidates: &[DigitSet]) -> Option<&Table> {
        let Method::Rules(rules) = &self.method else { return None };
        rules.tables.iter().rev().find(|table| table.covers(&self.cells, candidates))
    }

    /// `number` tells it from the other clues that share the memo.
    pub fn strike(
        &mut self,
        number: usize,
        candidates: &[DigitSet],
        Desk { size, bench, memo }: &mut Desk,
        losses: &mut Vec<Loss>,
    ) -> Result<(), Broken> {
        let cells = &self.cells;
        match &mut self.method {
            Method::Partners(partners) => {
                for (other, allowed) in partners {
                    let possible: DigitSet = candidates[cells[0]].iter().map(|digit| allowed[digit.index()]).collect();
                    Loss::note(losses, *other, candidates[*other] - possible);
                }
            }
            Method::Rules(rules) => {
                let (name, own) =
                    (2 * number + usize::from(rules.tables.is_empty()), cells.iter().map(|&cell| candidates[cell]));
                let barred = memo
                    .barred(name, own, *size, |barred| rules.bar(candidates, DigitSet::up_to(*size), bench, barred))?;
                barred.iter().for_each(|&Loss { cell, digits }| Loss::note(losses, cell, candidates[cell] & digits));
            }
        }
        Ok(())
    }
}

impl Rules {
    /// What they rule out, whatever the candidates of the cells outside.
    fn bar(
        &mut self,
        candidates: &[DigitSet],
        all: DigitSet,
        bench: &mut Workbench,
        barred: &mut Vec<Loss>,
    ) -> Result<(), Broken> {
        let cells = &self.set.cells;
        if let Some(table) = self.tables.iter().rev().find(|table| table.covers(cells, candidates)) {
            return table.bar(cells, &self.onlookers, candidates, barred);
        }
        let left = self.set.narrow(|_, cell| candidates[cell], bench).ok_or(Broken)?;
        self.set.cells.iter().for_each(|&cell| Loss::note(barred, cell, candidates[cell] - left[cell]));
        self.onlookers
            .iter()
            .flat_map(|group| &group.cells)
            .for_each(|&cell| Loss::note(barred, cell, all - left[cell]));
        Ok(())
    }
}

/// What the clues of a layout share as they work.
pub struct Desk {
    size: usize,
    bench: Workbench,
    memo: Memo,
}

impl Desk {
    pub fn new(layout: &Layout) -> Self {
        Self { size: layout.size(), bench: Workbench::new(layout), memo: Memo::default() }
    }
}

/// For each cell that pair rules tie to `centre`, the digits that go with each of that one's.
pub fn partners(rules: &[Rule], centre: usize) -> Vec<(usize, Vec<DigitSet>)> {
    let pairs = rules.iter().flat_map(Rule::pair_from_both_ends).filter(|(cells, _)| cells[0] == centre);
    pairs.map(|(cells, allowed)| (cells[1], allowed)).collect()
}
