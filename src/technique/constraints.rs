//! What cages, lines and dots say. A *constraint* step strikes what one of them rules out by itself, given the
//! candidates that are left.
//!
//! For *innies and outies*, take some houses, whose digits have a known total, and take away the cages that lie in them.
//! The few cells that are left over, or that stick out, then have a known sum.

use super::prelude::*;
use crate::model::{Candidate, Cell, CellSet, Constraint, DigitSet, Mark};
use crate::notation::{cells_of, digits_of, listed};
use crate::propagate::{Basis, Deduction, Deductions};

pub(super) struct OneConstraint;
pub(super) struct InniesAndOuties;

named_pattern! {
    /// Its digits and candidates are those that are left after the step.
    struct ConstraintPattern {
        digits: field::Digits,
        constraint: field::Constraint,
        candidates: field::Core,
    }
}

named_pattern! {
    /// Its digits and candidates are those that are left after the step.
    struct HouseSumPattern {
        digits: field::Digits,
        houses: field::Houses,
        /// The sum of the innies, less that of the outies.
        total: field::Total,
        /// The cells of the houses that the cages leave over.
        innies: field::Core,
        /// The cells of the cages that stick out of the houses.
        outies: field::Extra,
    }
}

impl Definition for OneConstraint {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        if grid.layout.constraints().is_empty() {
            return ControlFlow::Continue(());
        }
        find_among(Deductions::of_constraints(grid.layout, grid.reasoning), grid, steps)
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = ConstraintPattern::of(step);
        let Some(constraint) = notation.layout().constraints().get(pattern.constraint) else {
            return Argument::because("");
        };
        let name = notation.constraint(pattern.constraint);
        let leaves_all_its_cells =
            |struck: &Candidate| !pattern.digits.contains(struck.digit) && step.pattern.cells.contains(&struck.cell);
        if matches!(constraint, Constraint::Cage { .. }) && step.eliminations.iter().all(leaves_all_its_cells) {
            return Argument::because(format!("{name} holds only {}", notation.digits(pattern.digits)));
        }
        Argument::because(format!("{name} {}", notation.demand(constraint))).so(what_is_left(step, notation))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        let index = ConstraintPattern::of(step).constraint;
        match layout.constraints().get(index) {
            Some(constraint) if !constraint.is_global() => Whereabouts::Constraint(index),
            _ => Whereabouts::around_first_move(step, layout),
        }
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

impl Definition for InniesAndOuties {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        if grid.layout.constraints().is_empty() {
            return ControlFlow::Continue(());
        }
        find_among(Deductions::of_house_sums(grid.layout, grid.reasoning), grid, steps)
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = HouseSumPattern::of(step);
        let sum_of = |candidates: &[Candidate]| {
            let cells: Vec<String> = cells_of(candidates).into_iter().map(|cell| notation.cell(cell)).collect();
            cells.join(" + ")
        };
        let innies = sum_of(&pattern.innies);
        let outies = sum_of(&pattern.outies);
        let total = i64::from(pattern.total);
        let equation = match total {
            _ if outies.is_empty() => format!("{innies} = {total}"),
            _ if innies.is_empty() => format!("{outies} = {}", -total),
            ..0 => format!("{innies} = {outies} - {}", -total),
            0 => format!("{innies} = {outies}"),
            1.. => format!("{innies} = {outies} + {total}"),
        };
        let size = notation.layout().size();
        let in_houses = pattern.houses.len() * size * (size + 1) / 2;
        let in_cages = in_houses as i64 - total;
        let houses = notation.houses(&pattern.houses);
        Argument::because(format!(
            "the digits of {houses} add up to {in_houses} and the cages there to {in_cages}, which leaves {equation}"
        ))
        .so(what_is_left(step, notation))
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        Whereabouts::Houses(HouseSumPattern::of(step).houses)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

/// Makes a step of each deduction that strikes something.
fn find_among(mut deductions: Deductions, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
    let possible: Vec<DigitSet> = grid.position.possibilities().collect();
    let mut found: Vec<Deduction> = deductions.find(&possible).collect();
    // The fewer open cells, the easier it is to see.
    found.sort_by_key(|deduction| deduction.cells.iter().filter(|&&cell| grid.position.is_open(cell)).count());
    for Deduction { basis, cells, strikes } in found {
        let mut left = possible.clone();
        for mark in &strikes {
            left[mark.cell] -= mark.digit;
        }
        let digits = cells.iter().map(|&cell| left[cell]).collect();
        let left_in = |cells: CellSet| {
            Mark::all_in(&left, cells.iter(), grid.layout.digits()).map(|mark| grid.layout.candidate(mark)).collect()
        };
        match basis {
            Basis::Constraint(constraint) => {
                let candidates = left_in(CellSet::from_iter(cells));
                steps.strike(ConstraintPattern { digits, constraint, candidates }, strikes)?;
            }
            Basis::HouseSum(sum) => {
                let pattern = HouseSumPattern {
                    digits,
                    houses: sum.houses.clone(),
                    total: sum.total,
                    innies: left_in(sum.innies),
                    outies: left_in(sum.outies),
                };
                steps.strike(pattern, strikes)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// What the cells of a pattern can still be. If the step strikes outside them, which digits they must hold instead.
fn what_is_left(step: &Step, notation: &Notation) -> String {
    let targets = cells_of(&step.eliminations);
    if targets.first().is_some_and(|cell| !step.pattern.cells.contains(cell)) {
        let digits = digits_of(&step.eliminations);
        return format!(
            "these cells must hold {}, which rules {} out in the cells that see them",
            notation.digits(digits),
            if digits.len() == 1 { "it" } else { "those" }
        );
    }
    let left_in = |&cell: &Cell| {
        let candidates = step.pattern.parts.iter().flat_map(|part| &part.candidates);
        let digits = candidates.filter(|candidate| candidate.cell == cell).map(|candidate| candidate.digit).collect();
        format!("({}){}", notation.candidates(digits), notation.cell(cell))
    };
    let verb = if targets.len() == 1 { "is" } else { "are" };
    format!("only {} {verb} left", listed(targets.iter().map(left_in), "and"))
}
