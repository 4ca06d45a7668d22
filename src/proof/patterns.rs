//! The patterns of steps that come from proofs, by which they are drawn as a whole.

use super::clue::Origin;
use super::loss::Loss;
use super::rulebook::{Inference, Rulebook};
use crate::model::{Candidate, CellSet, DigitSet, Layout, Mark, Part, Pattern, ReasonKind, Role, StepReason};

/// Its digits and candidates are those that are left after the strikes.
pub fn of_inference(rulebook: &Rulebook, inference: Inference, candidates: &[DigitSet], strikes: &[Loss]) -> Pattern {
    let layout = &rulebook.layout;
    let left = Vec::from_iter(candidates.iter().enumerate().map(|(cell, &digits)| digits - Loss::of(cell, strikes)));
    let mut pattern = Pattern::default();
    let (groups, digits) = match inference {
        Inference::Pointing { house, digit } => {
            pattern.houses.push(house);
            ([rulebook.house(house).to_vec(), Vec::new()], digit.into())
        }
        Inference::Clue(clue) => (groups_of_clue(rulebook, clue, &mut pattern), layout.digits()),
        _ => return pattern,
    };
    for (cells, role) in groups.into_iter().zip([Role::Core, Role::Extra]) {
        add_part(&mut pattern, role, Mark::all_in(&left, cells, digits).map(|mark| layout.candidate(mark)).collect());
    }
    pattern
}

/// Some digits in some cells.
pub fn of_cells(layout: &Layout, candidates: &[DigitSet], cells: CellSet, digits: DigitSet) -> Pattern {
    let mut pattern = Pattern::default();
    add_part(
        &mut pattern,
        Role::Core,
        Mark::all_in(candidates, cells.iter(), digits).map(|mark| layout.candidate(mark)).collect(),
    );
    pattern
}

/// The cells that a clue adds up and those that it takes away, or that match each other.
fn groups_of_clue(rulebook: &Rulebook, clue: usize, pattern: &mut Pattern) -> [Vec<usize>; 2] {
    let clue = &rulebook.clues[clue];
    pattern.constraint = clue.constraint();
    match &clue.origin {
        Origin::Constraint { .. } => [clue.cells.clone(), Vec::new()],
        Origin::Leftovers(leftovers) => {
            pattern.houses = [&leftovers.lines[..], &leftovers.regions].concat();
            leftovers.groups.clone()
        }
        Origin::DerivedSum(sum) => {
            let (terms, first) = (&sum.equation.terms, sum.equation.terms[0].1);
            let is_innie =
                sum.houses.is_empty() || sum.houses.iter().any(|&house| rulebook.house(house).contains(&first));
            let sign = if is_innie { 1 } else { -1 };
            pattern.houses = sum.houses.clone();
            pattern.total = terms.iter().all(|(weight, _)| weight.abs() == 1).then_some(sign * sum.equation.total);
            [sign, -sign]
                .map(|sign| terms.iter().filter(|(weight, _)| weight.signum() == sign).map(|&(_, cell)| cell).collect())
        }
    }
}

/// What is assumed, and what is placed and struck right under that.
pub fn of_cases(reasons: &[StepReason]) -> Pattern {
    let moves = |is_assumed: bool, of: fn(&StepReason) -> &Vec<Candidate>| {
        let told =
            reasons.iter().filter(|reason| reason.depth == 1 && (reason.kind == ReasonKind::Assumption) == is_assumed);
        Vec::from_iter(told.flat_map(of).copied())
    };
    let mut pattern = Pattern::default();
    add_part(&mut pattern, Role::Core, moves(true, |reason| &reason.placements));
    add_part(&mut pattern, Role::On, moves(false, |reason| &reason.placements));
    add_part(&mut pattern, Role::Off, moves(false, |reason| &reason.eliminations));
    pattern.cells.extend(reasons.iter().filter(|reason| reason.depth == 1).flat_map(|reason| &reason.cells));
    pattern.cells.sort_unstable();
    pattern.cells.dedup();
    pattern
}

fn add_part(pattern: &mut Pattern, role: Role, mut candidates: Vec<Candidate>) {
    candidates.sort_unstable();
    candidates.dedup();
    pattern.digits.extend(candidates.iter().map(|candidate| candidate.digit));
    pattern.cells.extend(candidates.iter().map(|candidate| candidate.cell));
    pattern.cells.sort_unstable();
    pattern.cells.dedup();
    pattern.parts.extend((!candidates.is_empty()).then_some(Part { role, candidates }));
}
