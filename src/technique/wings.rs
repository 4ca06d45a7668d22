//! Wings: a few cells of which one must hold some digit `z`, which so leaves the cells that see them all.
//!
//! In an *XY-wing*, a pivot with `xy` sees wings with `xz` and `yz`; whichever it takes, one wing is `z`. In an
//! *XYZ-wing* the pivot may be `z` itself. In a *W-wing*, two cells with `xz` cannot both be `x`, because between them
//! they see every place for `x` in some house.

use super::links::{LinkedNodes, Node};
use super::prelude::*;
use crate::model::{CellSet, Digit};
use crate::notation::digits_of;

pub(super) enum PivotWing {
    Xy,
    Xyz,
}

pub(super) struct WWing;

named_pattern! {
    struct PivotPattern {
        digits: field::Digits,
        pivot: field::Core,
        first_wing: field::Set,
        second_wing: field::Set,
    }
}

named_pattern! {
    struct WWingPattern {
        /// `x` and `z`.
        digits: field::Digits,
        /// The house whose places for `x` the wings see.
        house: field::House,
        wings: field::Set,
        places: field::Core,
        chain: field::Chain,
    }
}

impl Definition for PivotWing {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let marks = grid.marks;
        let bivalue = grid.bivalue_cells();
        let pivot_size = match self {
            Self::Xy => 2,
            Self::Xyz => 3,
        };
        for pivot in grid.cells().filter(|&cell| marks[cell].len() == pivot_size) {
            let wings = bivalue & grid.peers(pivot);
            for first in wings.iter() {
                for second in wings.iter().filter(|&second| first < second) {
                    let digits = marks[first] | marks[second];
                    let Some(z) = (marks[first] & marks[second]).single() else { continue };
                    if digits != marks[pivot] | z {
                        continue;
                    }
                    let pattern = PivotPattern {
                        digits,
                        pivot: grid.all_candidates(CellSet::of(pivot)),
                        first_wing: grid.all_candidates(CellSet::of(first)),
                        second_wing: grid.all_candidates(CellSet::of(second)),
                    };
                    let with_z = CellSet::from_iter([pivot, first, second]) & grid.cells_with(z);
                    steps.strike(pattern, grid.marks_seeing_all(with_z, z))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = PivotPattern::of(step);
        let z = notation.digits(digits_of(&step.eliminations));
        let pivot = notation.set(&pattern.pivot);
        let wings = format!("{} or {}", notation.set(&pattern.first_wing), notation.set(&pattern.second_wing));
        match self {
            Self::Xy => Argument::because(format!("whichever digit {pivot} takes, {wings} is left with {z}"))
                .so("no cell that sees both can hold it"),
            Self::Xyz => Argument::because(format!("either {pivot} is {z}, or it leaves {wings} with {z}"))
                .so("no cell that sees all three can hold it"),
        }
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

impl Definition for WWing {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let bivalue = grid.bivalue_cells();
        for first in bivalue.iter() {
            let digits = grid.marks[first];
            for second in bivalue.iter().filter(|&second| first < second && grid.marks[second] == digits) {
                for x in digits {
                    let Some(z) = (digits - x).single() else { continue };
                    let strikes = grid.marks_seeing_all(CellSet::from_iter([first, second]), z);
                    if !strikes.is_empty()
                        && let Some(pattern) = WWingPattern::between(grid, first, second, x, z)
                    {
                        steps.strike(pattern, strikes)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = WWingPattern::of(step);
        let struck = digits_of(&step.eliminations);
        let x = notation.digits(pattern.digits - struck);
        let z = notation.digits(struck);
        let wings = notation.set(&pattern.wings);
        let house = notation.house(pattern.house);
        Argument::because(format!("{wings} cannot both be {x}, as {house} would have no place left for it"))
            .so(format!("one of them is {z}, and no cell that sees both can be"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        Premise::strong_links_of(step)
    }
}

impl WWingPattern {
    /// The pattern with the first house in which each place for `x` is seen by one of the two wings.
    fn between(grid: &CandidateGrid, first: usize, second: usize, x: Digit, z: Digit) -> Option<Self> {
        let wings = CellSet::from_iter([first, second]);
        for house in grid.houses() {
            let places = grid.places_in(house, x);
            let near = places & grid.peers(first);
            let far = places - near;
            if places.meets(wings) || near.is_empty() || far.is_empty() || !far.is_within(grid.peers(second)) {
                continue;
            }
            let nodes = [
                Node::single(first, z),
                Node::single(first, x),
                Node { cells: near, digit: x },
                Node { cells: far, digit: x },
                Node::single(second, x),
                Node::single(second, z),
            ];
            return Some(Self {
                digits: grid.marks[first],
                house,
                wings: grid.all_candidates(wings),
                places: grid.candidates(places, x),
                chain: LinkedNodes::new(grid, &nodes),
            });
        }
        None
    }
}
