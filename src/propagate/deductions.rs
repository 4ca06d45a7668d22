//! What each constraint says by itself, for those who must name the reason for every strike.

use std::rc::Rc;

use super::{Board, Propagator, propagator_of};
use crate::model::{DigitSet, Layout, Mark};
use crate::rule::{self, HouseSum, Rule};

/// Larger sums of houses are no longer something that a person would find.
const MOST_INNIES_AND_OUTIES: usize = 5;

/// What a deduction rests on.
#[derive(Clone)]
pub(crate) enum Ground {
    /// A place in [`Layout::constraints`].
    Constraint(usize),
    HouseSum(Rc<HouseSum>),
}

pub(crate) struct Deduction {
    pub ground: Ground,
    /// The cells whose candidates it rests on.
    pub cells: Vec<usize>,
    /// Those within `cells` if there are any, else those of cells that see them.
    pub strikes: Vec<Mark>,
}

struct Source {
    ground: Ground,
    cells: Vec<usize>,
    propagators: Vec<Box<dyn Propagator>>,
}

/// The sources of one kind of deduction on one layout.
pub(crate) struct Deductions {
    sources: Vec<Source>,
    board: Board,
}

impl Deductions {
    pub fn of_constraints(layout: &Layout) -> Self {
        let mut groups = Vec::new();
        for (number, constraint) in layout.constraints().iter().enumerate() {
            let rules = rule::translate(layout, constraint);
            if constraint.is_global() {
                let around = |cell: usize| rules.iter().filter(|rule| rule.cells().contains(&cell)).cloned().collect();
                groups.extend((0..layout.cells().len()).map(|cell| (Ground::Constraint(number), around(cell))));
            } else {
                groups.push((Ground::Constraint(number), rules));
            }
        }
        Self::new(layout, groups)
    }

    /// Those that leave the fewest cells come first.
    pub fn of_house_sums(layout: &Layout) -> Self {
        let sums = rule::house_sums(layout, |sum| sum.size() <= MOST_INNIES_AND_OUTIES).into_iter().map(Rc::new);
        Self::new(layout, sums.map(|sum| (Ground::HouseSum(Rc::clone(&sum)), vec![sum.rule(layout)])).collect())
    }

    fn new(layout: &Layout, groups: Vec<(Ground, Vec<Rule>)>) -> Self {
        let source = |(ground, rules): (Ground, Vec<Rule>)| {
            let mut cells: Vec<usize> = rules.iter().flat_map(Rule::cells).collect();
            cells.sort_unstable();
            cells.dedup();
            Source { ground, cells, propagators: rules.into_iter().map(|rule| propagator_of(layout, rule)).collect() }
        };
        Self { sources: groups.into_iter().map(source).collect(), board: Board::new(layout, &[]) }
    }

    /// The first constraint that cannot be met with what is `possible`, as far as one look at it can tell.
    pub fn first_broken(&mut self, possible: &[DigitSet]) -> Option<usize> {
        self.sources.iter_mut().find_map(|Source { ground, propagators, .. }| {
            self.board.restore(possible);
            let is_broken = propagators.iter_mut().any(|propagator| propagator.propagate(&mut self.board).is_err());
            if let (true, Ground::Constraint(number)) = (is_broken, ground) { Some(*number) } else { None }
        })
    }

    /// `possible` has the digit of each filled cell, and the candidates of the others. A source that these cannot meet
    /// says nothing.
    pub fn find<'a>(&'a mut self, possible: &'a [DigitSet]) -> impl Iterator<Item = Deduction> + 'a {
        let board = &mut self.board;
        self.sources.iter_mut().filter_map(move |Source { ground, cells, propagators }| {
            let left = |board: &Board| cells.iter().map(|&cell| board.get(cell).len()).sum::<usize>();
            board.restore(possible);
            let mut before = usize::MAX;
            while left(board) < before {
                before = left(board);
                propagators.iter_mut().try_for_each(|propagator| propagator.propagate(board)).ok()?;
            }
            if board.candidates() == possible {
                return None;
            }
            let struck = |cell: usize| (possible[cell] - board.get(cell)).iter().map(move |digit| Mark { cell, digit });
            let mut strikes: Vec<Mark> = cells.iter().copied().flat_map(struck).collect();
            if strikes.is_empty() {
                strikes.extend((0..possible.len()).flat_map(struck));
            }
            Some(Deduction { ground: ground.clone(), cells: cells.clone(), strikes })
        })
    }
}
