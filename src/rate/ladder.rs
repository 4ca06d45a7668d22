//! The solve that defines a rating: go down the scale's table, play one move of the first line that has any, and
//! start again from the top.

use std::cell::LazyCell;
use std::ops::ControlFlow::{self, Break};

use super::board::{Board, Move};
use super::chains::{Chains, Graph, Line, Wanted};
use super::patterns::{self, Instance};
use super::{aligned, bug, loops, singles, wings};
use crate::model::{Layout, Meter, OutOfTime, Rating, Technique};
use crate::propagate::{Deductions, Reasoning};

enum Finder {
    /// It is given the line's rating, in tenths.
    Pattern(fn(&Board, u8) -> Option<Move>),
    Chain(Line),
    /// These two have nothing to say on a layout without constraints, and are no part of the published scale.
    Constraint,
    /// Innies and outies of at most so many cells.
    HouseSum(usize),
}

use Finder::{Chain, Pattern};

/// Each line with its lowest rating, in tenths. The order decides: a long chain is played even where a later line has
/// a move with a lower rating.
const TABLE: [(u8, Finder); 34] = [
    (10, Pattern(|board, _| singles::full_house(board))),
    (12, Pattern(|board, _| singles::hidden(board))),
    (15, Finder::Constraint),
    (17, Pattern(|board, _| singles::direct_locked(board))),
    (20, Pattern(|board, tenths| singles::direct_hidden(board, 2, tenths))),
    (23, Pattern(|board, _| singles::naked(board))),
    (25, Pattern(|board, tenths| singles::direct_hidden(board, 3, tenths))),
    (25, Finder::HouseSum(1)),
    (26, Pattern(|board, tenths| first(tenths, patterns::locked(board, &mut Break)))),
    (30, Pattern(|board, tenths| first(tenths, patterns::naked(board, 2, &mut Break)))),
    (32, Pattern(|board, tenths| first(tenths, patterns::fish(board, 2, &mut Break)))),
    (34, Pattern(|board, tenths| first(tenths, patterns::hidden(board, 2, &mut Break)))),
    (36, Pattern(|board, tenths| first(tenths, patterns::naked(board, 3, &mut Break)))),
    (38, Pattern(|board, tenths| first(tenths, patterns::fish(board, 3, &mut Break)))),
    (40, Pattern(|board, tenths| first(tenths, patterns::hidden(board, 3, &mut Break)))),
    (40, Finder::HouseSum(usize::MAX)),
    (42, Pattern(|board, _| wings::find(board, 2))),
    (44, Pattern(|board, _| wings::find(board, 3))),
    (45, Pattern(|board, _| loops::find(board))),
    (50, Pattern(|board, tenths| first(tenths, patterns::naked(board, 4, &mut Break)))),
    (52, Pattern(|board, tenths| first(tenths, patterns::fish(board, 4, &mut Break)))),
    (54, Pattern(|board, tenths| first(tenths, patterns::hidden(board, 4, &mut Break)))),
    (56, Pattern(|board, _| bug::find(board))),
    (62, Pattern(|board, _| aligned::pairs(board))),
    (65, Chain(Line::Linear)),
    (75, Pattern(|board, _| aligned::triples(board))),
    (75, Chain(Line::Nishio)),
    (80, Chain(Line::Multiple)),
    (85, Chain(Line::Dynamic(0))),
    (90, Chain(Line::Dynamic(1))),
    (95, Chain(Line::Dynamic(2))),
    (100, Chain(Line::Dynamic(3))),
    (105, Chain(Line::Dynamic(4))),
    (110, Chain(Line::Dynamic(5))),
];

/// The move of the first pattern that a search has met. Claiming shares a line with pointing, but rates 2.8.
fn first(tenths: u8, found: ControlFlow<Instance>) -> Option<Move> {
    let Instance { technique, strikes, .. } = found.break_value()?;
    Move::strike(if technique == Technique::Claiming { 28 } else { tenths }, technique, strikes)
}

/// A single, or else a locked candidate.
pub fn plain_move(board: &Board) -> Option<Move> {
    singles::hidden(board).or_else(|| singles::naked(board)).or_else(|| first(26, patterns::locked(board, &mut Break)))
}

/// What the finders keep from one move to the next.
pub struct FinderState<'m> {
    chains: Chains<'m>,
    constraints: Option<Deductions>,
    house_sums: Option<Deductions>,
}

impl<'m> FinderState<'m> {
    pub fn new(layout: &Layout, meter: &'m Meter<'m>) -> Self {
        let mut state = Self { chains: Chains::new(meter), constraints: None, house_sums: None };
        if !layout.constraints().is_empty() {
            state.constraints = Some(Deductions::of_constraints(layout, Reasoning::Fixed));
            state.house_sums = Some(Deductions::of_house_sums(layout, Reasoning::Fixed));
        }
        state
    }
}

/// The first of `deductions` that strikes something and rests on at most `most_cells` cells.
fn deduce(
    board: &Board,
    deductions: &mut Option<Deductions>,
    most_cells: usize,
    tenths: u8,
    technique: Technique,
) -> Option<Move> {
    let deductions = deductions.as_mut()?;
    let possible = board.possible();
    let found = deductions.find(&possible).find(|deduction| deduction.cells.len() <= most_cells)?;
    Move::strike(tenths, technique, found.strikes)
}

/// The move to play, looking only at lines that start at or below `cap`.
pub fn next_move(
    board: &Board,
    FinderState { chains, constraints, house_sums }: &mut FinderState,
    cap: Rating,
) -> Result<Option<Move>, OutOfTime> {
    let graph = LazyCell::new(|| Graph::new(board));
    for (tenths, finder) in TABLE.iter().take_while(|(tenths, _)| *tenths <= cap.tenths()) {
        let found = match *finder {
            Pattern(find) => find(board, *tenths),
            Finder::Constraint => deduce(board, constraints, usize::MAX, *tenths, Technique::Constraint),
            Finder::HouseSum(most) => deduce(board, house_sums, most, *tenths, Technique::InniesAndOuties),
            Chain(line) => chains.search(&graph, line, Wanted::Best)?.into_iter().next().map(|chain| Move {
                rating: chain.rating,
                technique: chain.technique,
                effect: chain.effect,
            }),
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
