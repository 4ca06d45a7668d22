//! What each constraint strikes by itself. Ratings use this, since they must name the reason for every strike.

use super::board::Board;
use super::reasoning::Reasoning;
use super::rule_set::RuleSet;
use crate::model::{DigitSet, Layout, Mark, Meter, OutOfTime};
use crate::rule::{self, HouseSum, Rule};

/// A sum of more cells is no longer something that a person would find.
const MOST_INNIES_AND_OUTIES: usize = 5;

pub(crate) struct Deduction {
    /// The cells whose candidates it rests on.
    pub cells: Vec<usize>,
    /// What it strikes within `cells`. Only if that is nothing, what it strikes from the cells that see them.
    pub strikes: Vec<Mark>,
}

/// One constraint or house sum, ready to be asked what it strikes.
struct Source {
    /// A place in [`Layout::constraints`], unless it is a house sum.
    constraint: Option<usize>,
    rules: RuleSet,
}

/// The sources of one kind of deduction on one layout. Ratings rest on their order.
pub(crate) struct Deductions {
    sources: Vec<Source>,
    board: Board,
}

impl Deductions {
    /// In the layout's order. A constraint on the whole grid is taken a cell at a time, in reading order.
    pub fn of_constraints(layout: &Layout, reasoning: Reasoning) -> Self {
        Self::of_rules(layout, rule::translated(layout), reasoning)
    }

    /// For as many constraints as there are `rules`, from the first on.
    pub fn of_rules(layout: &Layout, rules: impl Iterator<Item = Vec<Rule>>, reasoning: Reasoning) -> Self {
        let mut sources = Vec::new();
        for (number, (constraint, rules)) in layout.constraints().iter().zip(rules).enumerate() {
            if constraint.is_global() {
                let mut at_cell = vec![Vec::new(); layout.cells().len()];
                for rule in &rules {
                    rule.cells().into_iter().for_each(|cell| at_cell[cell].push(rule));
                }
                let source = |around: Vec<&Rule>| Source::new(layout, Some(number), &around, reasoning);
                sources.extend(at_cell.into_iter().map(source));
            } else {
                sources.push(Source::new(layout, Some(number), &Vec::from_iter(&rules), reasoning));
            }
        }
        Self { sources, board: Board::plain(layout) }
    }

    /// Those that leave the fewest cells come first.
    pub fn of_house_sums(layout: &Layout, reasoning: Reasoning) -> Self {
        let is_short = |sum: &HouseSum| sum.size() <= MOST_INNIES_AND_OUTIES;
        let mut sources = Vec::new();
        for sum in rule::house_sums(layout, reasoning.sum_sources(), &is_short) {
            let rule = sum.rule(layout);
            sources.push(Source::new(layout, None, &[&rule], reasoning));
        }
        Self { sources, board: Board::plain(layout) }
    }

    /// The first constraint that cannot be met with what is `possible`, as far as one look at it can tell.
    pub fn first_broken(&mut self, possible: &[DigitSet], meter: &Meter) -> Result<Option<usize>, OutOfTime> {
        for source in &mut self.sources {
            meter.check_clock()?;
            if source.constraint.is_some() && source.is_broken(possible, &mut self.board) {
                return Ok(source.constraint);
            }
        }
        Ok(None)
    }

    /// The same look at one constraint.
    pub fn is_broken(&mut self, constraint: usize, possible: &[DigitSet]) -> bool {
        let mut its_sources = self.sources.iter_mut().filter(|source| source.constraint == Some(constraint));
        its_sources.any(|source| source.is_broken(possible, &mut self.board))
    }

    /// What is left of `possible` when each source has struck in turn, or `None` if one cannot be met.
    pub fn narrowed(&mut self, possible: &[DigitSet]) -> Option<&[DigitSet]> {
        self.board.restore(possible);
        self.sources.iter_mut().try_for_each(|source| source.rules.settle(&mut self.board)).ok()?;
        Some(self.board.candidates())
    }

    /// `possible` has the digit of each filled cell, and the candidates of the others. A source that these cannot meet
    /// says nothing.
    pub fn find<'a>(&'a mut self, possible: &'a [DigitSet]) -> impl Iterator<Item = Deduction> + 'a {
        let board = &mut self.board;
        self.sources.iter_mut().filter_map(move |source| source.deduce(possible, board))
    }
}

impl Source {
    fn new(layout: &Layout, constraint: Option<usize>, rules: &[&Rule], reasoning: Reasoning) -> Self {
        Self { constraint, rules: RuleSet::new(layout, rules, reasoning) }
    }

    fn is_broken(&mut self, possible: &[DigitSet], board: &mut Board) -> bool {
        board.restore(possible);
        self.rules.propagate_once(board).is_err()
    }

    fn deduce(&mut self, possible: &[DigitSet], board: &mut Board) -> Option<Deduction> {
        board.restore(possible);
        self.rules.settle(board).ok()?;
        if board.candidates() == possible {
            return None;
        }
        let struck = |cell: usize| (possible[cell] - board.get(cell)).iter().map(move |digit| Mark { cell, digit });
        let mut strikes: Vec<Mark> = self.rules.cells.iter().copied().flat_map(struck).collect();
        if strikes.is_empty() {
            strikes.extend((0..possible.len()).flat_map(struck));
        }
        Some(Deduction { cells: self.rules.cells.clone(), strikes })
    }
}
