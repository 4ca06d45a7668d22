//! What each constraint strikes by itself. Hints and ratings use this, since they must name the reason for every
//! strike.

use std::rc::Rc;

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use super::reasoning::Reasoning;
use crate::model::{DigitSet, Layout, Mark, Meter, OutOfTime};
use crate::rule::{self, HouseSum, Rule};

/// What a deduction rests on.
#[derive(Clone)]
pub(crate) enum Basis {
    /// A place in [`Layout::constraints`].
    Constraint(usize),
    HouseSum(Rc<HouseSum>),
}

pub(crate) struct Deduction {
    pub basis: Basis,
    /// The cells whose candidates it rests on.
    pub cells: Vec<usize>,
    /// What it strikes within `cells`. Only if that is nothing, what it strikes from the cells that see them.
    pub strikes: Vec<Mark>,
}

/// One constraint or house sum, ready to be asked what it strikes.
struct Source {
    basis: Basis,
    cells: Vec<usize>,
    propagators: Vec<Box<dyn Propagator>>,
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
                let source = |around: Vec<&Rule>| Source::new(layout, Basis::Constraint(number), &around, reasoning);
                sources.extend(at_cell.into_iter().map(source));
            } else {
                sources.push(Source::new(layout, Basis::Constraint(number), &Vec::from_iter(&rules), reasoning));
            }
        }
        Self { sources, board: Board::plain(layout) }
    }

    /// Those that leave the fewest cells come first.
    pub fn of_house_sums(layout: &Layout, reasoning: Reasoning) -> Self {
        let is_short = |sum: &HouseSum| sum.size() <= reasoning.most_innies_and_outies();
        let mut sources = Vec::new();
        for sum in rule::house_sums(layout, reasoning.sum_sources(), &is_short) {
            let rule = sum.rule(layout);
            sources.push(Source::new(layout, Basis::HouseSum(Rc::new(sum)), &[&rule], reasoning));
        }
        Self { sources, board: Board::plain(layout) }
    }

    /// The first constraint that cannot be met with what is `possible`, as far as one look at it can tell.
    pub fn first_broken(&mut self, possible: &[DigitSet], meter: &Meter) -> Result<Option<usize>, OutOfTime> {
        for source in &mut self.sources {
            meter.check_clock()?;
            self.board.restore(possible);
            if let Basis::Constraint(number) = source.basis
                && source.propagate_once(&mut self.board).is_err()
            {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// `possible` has the digit of each filled cell, and the candidates of the others. A source that these cannot meet
    /// says nothing.
    pub fn find<'a>(&'a mut self, possible: &'a [DigitSet]) -> impl Iterator<Item = Deduction> + 'a {
        let board = &mut self.board;
        self.sources.iter_mut().filter_map(move |source| source.deduce(possible, board))
    }
}

impl Source {
    fn new(layout: &Layout, basis: Basis, rules: &[&Rule], reasoning: Reasoning) -> Self {
        let mut cells: Vec<usize> = rules.iter().flat_map(|rule| rule.cells()).collect();
        cells.sort_unstable();
        cells.dedup();
        Self { basis, cells, propagators: rules.iter().flat_map(|rule| reasoning.propagators(layout, rule)).collect() }
    }

    fn propagate_once(&mut self, board: &mut Board) -> Result<(), Conflict> {
        self.propagators.iter_mut().try_for_each(|propagator| propagator.propagate(board))
    }

    fn candidates_left(&self, board: &Board) -> usize {
        self.cells.iter().map(|&cell| board.get(cell).len()).sum()
    }

    /// Runs the propagators until they strike nothing more from the source's own cells.
    fn deduce(&mut self, possible: &[DigitSet], board: &mut Board) -> Option<Deduction> {
        board.restore(possible);
        let mut before = usize::MAX;
        while self.candidates_left(board) < before {
            before = self.candidates_left(board);
            self.propagate_once(board).ok()?;
        }
        if board.candidates() == possible {
            return None;
        }
        let struck = |cell: usize| (possible[cell] - board.get(cell)).iter().map(move |digit| Mark { cell, digit });
        let mut strikes: Vec<Mark> = self.cells.iter().copied().flat_map(struck).collect();
        if strikes.is_empty() {
            strikes.extend((0..possible.len()).flat_map(struck));
        }
        Some(Deduction { basis: self.basis.clone(), cells: self.cells.clone(), strikes })
    }
}
