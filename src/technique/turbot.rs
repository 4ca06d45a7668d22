//! The shortest chains on one digit. Two houses each have two places for it, and a place of one sees a place of the
//! other. Those two cannot both hold the digit, so one of the far ends does, and it leaves the cells that see both.
//!
//! That is a *turbot fish*. It is a *skyscraper* if the houses are parallel lines joined by a crossing line, and a
//! *two-string kite* if they are a row and a column joined in a box. In an *empty rectangle* one house is a box whose
//! places, however many, lie in one row and one column.

use super::candidate_grid::ConjugatePair;
use super::links::{LinkedNodes, Node};
use super::prelude::*;
use crate::model::{CellSet, Digit, HouseKind};

pub(super) enum Turbot {
    Skyscraper,
    Kite,
    Any,
}

pub(super) struct EmptyRectangle;

named_pattern! {
    struct TurbotPattern {
        digit: field::Digits,
        first_house: field::House,
        second_house: field::House,
        /// The two places of the first house, then those of the second.
        chain: field::ColoredChain,
    }
}

named_pattern! {
    struct EmptyRectanglePattern {
        digit: field::Digits,
        region: field::House,
        /// The house with two places.
        line: field::House,
        /// The two places of the line, then the places of the region that see the second of them, then its others.
        chain: field::ColoredChain,
    }
}

impl Definition for Turbot {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for digit in grid.layout.digits() {
            let pairs = pairs_both_ways(grid, digit);
            for first in &pairs {
                for second in pairs.iter().filter(|second| first.house < second.house) {
                    let [start, near] = first.cells;
                    let [far, end] = second.cells;
                    let cells = [start, near, far, end];
                    let is_chain = grid.peers(near).contains(far) && CellSet::from_iter(cells).len() == 4;
                    if is_chain && self.has_shape(grid, first, second) {
                        let pattern = TurbotPattern {
                            digit: digit.into(),
                            first_house: first.house,
                            second_house: second.house,
                            chain: LinkedNodes::new(grid, &cells.map(|cell| Node::single(cell, digit))),
                        };
                        steps.strike(pattern, grid.marks_seeing_all(CellSet::from_iter([start, end]), digit))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = TurbotPattern::of(step);
        let digit = notation.digits(pattern.digit);
        let first = notation.house(pattern.first_house);
        let second = notation.house(pattern.second_house);
        let near = notation.node(pattern.chain.after_start());
        let far = notation.node(pattern.chain.before_end());
        Argument::because(format!(
            "{first} and {second} each have two places for {digit}, and {near} and {far} cannot both hold it"
        ))
        .so(one_end_holds(&digit, &pattern.chain, notation))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}

impl Turbot {
    /// Whether the two houses, and a house that joins them, are of the kinds that give this turbot its name.
    fn has_shape(&self, grid: &CandidateGrid, first: &ConjugatePair, second: &ConjugatePair) -> bool {
        use HouseKind::{Column, Row};
        let kinds = [grid.kind(first.house), grid.kind(second.house)];
        let mut joining = grid.shared_houses(first.cells[1], second.cells[0]);
        match self {
            Self::Skyscraper => {
                matches!(kinds, [Row, Row] | [Column, Column])
                    && joining.any(|house| matches!(grid.kind(house), Row | Column))
            }
            Self::Kite => kinds == [Row, Column] && joining.any(|house| grid.is_region(house)),
            Self::Any => true,
        }
    }
}

impl Definition for EmptyRectangle {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for digit in grid.layout.digits() {
            let pairs = pairs_both_ways(grid, digit);
            for region in grid.regions() {
                let inside = grid.cells_of(region);
                let places = grid.places_in(region, digit);
                for &ConjugatePair { house: line, cells: [start, near] } in &pairs {
                    // If `near` holds the digit, the region has it in a place that `near` does not see.
                    let seen = places & grid.peers(near);
                    let unseen = places - seen;
                    if inside.contains(start) || inside.contains(near) || seen.is_empty() || unseen.is_empty() {
                        continue;
                    }
                    let strikes = grid.marks_seeing_all(unseen | CellSet::of(start), digit);
                    if !strikes.is_empty() {
                        let nodes =
                            [CellSet::of(start), CellSet::of(near), seen, unseen].map(|cells| Node { cells, digit });
                        let chain = LinkedNodes::new(grid, &nodes);
                        steps.strike(EmptyRectanglePattern { digit: digit.into(), region, line, chain }, strikes)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = EmptyRectanglePattern::of(step);
        let digit = notation.digits(pattern.digit);
        let line = notation.house(pattern.line);
        let region = notation.house(pattern.region);
        let start = notation.node(pattern.chain.start());
        let near = notation.node(pattern.chain.after_start());
        let end = notation.node(pattern.chain.end());
        Argument::because(format!(
            "{line} has {digit} in {start} or {near}, and if it is in {near}, then {region} has it in {end}"
        ))
        .so(one_end_holds(&digit, &pattern.chain, notation))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}

fn one_end_holds(digit: &str, chain: &LinkedNodes, notation: &Notation) -> String {
    let start = notation.node(chain.start());
    let end = notation.node(chain.end());
    format!("{start} or {end} is {digit}, and no cell that sees them can be")
}

/// Each conjugate pair twice, so that either cell can start a chain.
fn pairs_both_ways(grid: &CandidateGrid, digit: Digit) -> Vec<ConjugatePair> {
    let reversed = |pair: ConjugatePair| ConjugatePair { cells: [pair.cells[1], pair.cells[0]], ..pair };
    grid.conjugate_pairs(digit).into_iter().flat_map(|pair| [pair, reversed(pair)]).collect()
}
