//! Explanations of variants and drafts, and the reasons of their steps.

use std::collections::HashSet;

use ninefold::*;

use crate::random_rules::{KINDS, puzzle_with};
use crate::reason_checker::assert_follows;
use crate::support::*;

fn sample(name: &str) -> Puzzle {
    std::fs::read_to_string(format!("samples/{name}")).unwrap().parse().unwrap()
}

fn is_told(step: &Step) -> bool {
    use Technique::*;
    step.technique.is_forcing()
        || [Constraint, InniesAndOuties, LawOfLeftovers, CommonPeers, Counting, EqualCells].contains(&step.technique)
}

/// Checks that no step loses a solution, and that each follows from its reasons. Returns the techniques that were used.
fn check(puzzle: &Puzzle, explanation: &Explanation) -> HashSet<Technique> {
    let (Outcome::Unique(possible) | Outcome::Multiple(possible)) = Solver::new().candidates(puzzle) else { panic!() };
    let (mut position, notation) = (explanation.start.clone(), Notation::new(puzzle.layout()));
    let digits = |made: &Candidate| possible[puzzle.layout().index_of(made.cell).unwrap()];
    for step in &explanation.steps {
        let text = [notation.reasons(step), vec![notation.sentence(step)]].concat().join(" ");
        assert!(step.placements.iter().all(|made| digits(made) == made.digit.into()), "{text}");
        assert!(step.eliminations.iter().all(|made| !digits(made).contains(made.digit)), "{text}");
        assert!(step.eliminations.iter().all(|made| position.candidates(made.cell).contains(made.digit)), "{text}");
        assert!(
            ![" is nothing", " so nothing", " in nothing", " not nothing", "r0c", "c0", "{}"]
                .iter()
                .any(|flaw| text.contains(flaw)),
            "{text}"
        );
        assert!(!step.technique.is_forcing() || !step.reasons.is_empty(), "{text}");
        if is_told(step) {
            assert_follows(step, &position);
        }
        position.apply(step);
    }
    assert_eq!(explanation.ending == Ending::Solved, position.is_full());
    explanation.steps.iter().map(|step| step.technique).collect()
}

/// Takes out each clue that the puzzle can do without.
fn minimal(puzzle: &Puzzle) -> Option<Puzzle> {
    let (Outcome::Unique(solution) | Outcome::Multiple(solution)) = Solver::new().solve(puzzle) else { return None };
    let mut values = Vec::from_iter(solution.digits().iter().flatten().map(|digit| digit.get()));
    let of = |values: &[u8]| Puzzle::new(Grid::new(puzzle.layout(), values).unwrap());
    for cell in 0..values.len() {
        let value = std::mem::take(&mut values[cell]);
        if Solver::new().count(&of(&values), 2) != Count::Exactly(1) {
            values[cell] = value;
        }
    }
    Some(of(&values))
}

#[test]
fn every_kind_of_constraint_is_explained_to_the_end_with_reasons_that_follow() {
    let (mut random, mut used, mut explained) = (Random::new(23), HashSet::new(), 0);
    for kind in (0..KINDS).cycle().take(scaled(2) as usize * KINDS) {
        let kinds = [kind, kind, kind, random.below(13), random.below(13)];
        let Some(puzzle) = puzzle_with(&kinds, 6, &mut random).as_ref().and_then(minimal) else { continue };
        let explanation = Tutor::new().explain(&puzzle, None).unwrap();
        assert_eq!(explanation.ending, Ending::Solved, "{:?}", puzzle.layout().constraints());
        used.extend(check(&puzzle, &explanation));
        explained += 1;
    }
    use Technique::*;
    assert!(
        explained > KINDS
            && [Constraint, InniesAndOuties, Counting, EqualCells, WhatIf].iter().all(|each| used.contains(each)),
        "{used:?}"
    );
}

#[test]
fn no_step_loses_a_solution_of_a_draft() {
    let (mut random, mut steps) = (Random::new(24), 0);
    for kind in 0..KINDS {
        let Some(draft) = puzzle_with(&[kind, kind, random.below(13)], 6, &mut random) else { continue };
        if let Ok(explanation) = Tutor::new().draft(true).explain(&draft, None) {
            assert!(!check(&draft, &explanation).iter().any(|technique| technique.assumes_uniqueness()));
            steps += explanation.steps.len();
        }
    }
    assert!(steps > 500, "{steps}");
}

#[test]
fn a_draft_is_refused_unless_it_is_asked_for() {
    let draft: Puzzle = ESSAY_HARD1.parse().unwrap();
    assert_eq!(Tutor::new().hint(&draft, None), Err(NoAnswer::Multiple));
    assert!(matches!(Tutor::new().draft(true).hint(&draft, None), Ok(Hint::Steps(_))));
    assert_eq!(Tutor::new().draft(true).hint(&ESSAY_IMPOSSIBLE.parse().unwrap(), None), Err(NoAnswer::NoSolution));
}

#[test]
fn the_samples_are_explained_with_reasons_that_follow() {
    for name in ["killer.json", "lines.json", "constraints.json"] {
        let explanation = Tutor::new().explain(&sample(name), None).unwrap();
        assert_eq!(explanation.ending, Ending::Solved, "{name}");
        check(&sample(name), &explanation);
    }
}

#[test]
fn case_analysis_alone_does_the_work_of_all_patterns() {
    let tutor = Tutor::new().techniques([Technique::HiddenSingle, Technique::NakedSingle, Technique::CaseAnalysis]);
    let puzzle: Puzzle = ESCARGOT.parse().unwrap();
    let explanation = tutor.explain(&puzzle, None).unwrap();
    check(&puzzle, &explanation);
    assert!(
        explanation.ending == Ending::Solved
            && explanation.steps.iter().flat_map(|step| &step.reasons).any(|reason| reason.depth > 1)
    );
}

#[test]
fn forcing_chains_are_told_as_reasons_with_their_inner_chains() {
    let forcing = Technique::LADDER.iter().copied().filter(|technique| technique.is_single() || technique.is_forcing());
    let puzzle: Puzzle = ESCARGOT.parse().unwrap();
    let used = check(&puzzle, &Tutor::new().techniques(forcing).explain(&puzzle, None).unwrap());
    use Technique::*;
    assert!(
        [ForcingChain, MultipleForcingChain, DynamicForcingChain, NestedForcingChain]
            .iter()
            .all(|each| used.contains(each)),
        "{used:?}"
    );
}

#[test]
fn leftovers_common_peers_and_equal_cells_follow_from_their_reasons() {
    let (mut random, mut used) = (Random::new(25), HashSet::new());
    for layout in layouts().iter().filter(|layout| layout.size() <= 9 && layout.span() <= 9 && !layout.is_classic()) {
        let (puzzle, _) = minimal_puzzle(layout, &mut random);
        let position = Position::new(&puzzle);
        for technique in [Technique::LawOfLeftovers, Technique::CommonPeers, Technique::EqualCells] {
            for step in probe::steps(technique, &puzzle, &position).iter().take(3) {
                assert_follows(step, &position);
                used.insert(technique);
            }
        }
    }
    assert_eq!(used.len(), 3);
}

#[test]
fn the_checker_refuses_a_step_that_lacks_a_reason() {
    let tutor = Tutor::new().techniques([Technique::HiddenSingle, Technique::NakedSingle, Technique::CaseAnalysis]);
    let puzzle: Puzzle =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse().unwrap();
    let explanation = tutor.explain(&puzzle, None).unwrap();
    let (before, step) = explanation
        .step(
            explanation
                .steps
                .iter()
                .position(|step| step.reasons.iter().any(|reason| reason.kind == ReasonKind::Contradiction))
                .unwrap(),
        )
        .unwrap();
    assert_follows(step, &before);
    let mut broken = step.clone();
    broken.reasons[0].placements.clear();
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| assert_follows(&broken, &before))).is_err());
}

#[test]
fn a_reason_is_drawn_under_the_assumptions_that_still_stand() {
    let tutor = Tutor::new().techniques([Technique::MultipleForcingChain]);
    let puzzle: Puzzle =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse().unwrap();
    let (before, Ok(Hint::Steps(steps))) = (Position::new(&puzzle), tutor.hint(&puzzle, None)) else { panic!() };
    let assumptions = (0..).zip(&steps[0].reasons).filter(|(_, reason)| reason.kind == ReasonKind::Assumption);
    assert!(assumptions.clone().count() > 1);
    for (index, assumption) in assumptions {
        assert_eq!(steps[0].at_reason(&before, index).unwrap().0, before);
        let (position, _) = steps[0].at_reason(&before, index + 1).unwrap();
        assert_eq!(position.placed().get(assumption.cells[0]), Some(assumption.placements[0].digit));
    }
    assert!(steps[0].at_reason(&before, steps[0].reasons.len()).is_none());
}
