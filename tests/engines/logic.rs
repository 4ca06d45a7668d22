use std::collections::HashSet;

use ninefold::*;

use crate::support::*;

/// It needs a kite, an XY-wing and many chains.
const HARD: &str = "3.8..2..9......3...521..6.85...2.8.....6.7.....4.9...11.5..473...6......2..9..1.4";

fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let mut moves = step.placements.iter().chain(&step.eliminations).peekable();
    assert!(
        moves.peek().is_some() && moves.all(|made| position.candidates(made.cell).contains(made.digit)),
        "{step:?}"
    );
    assert!(step.placements.iter().all(|made| solution.get(made.cell) == Some(made.digit)), "{step:?}");
    assert!(step.eliminations.iter().all(|made| solution.get(made.cell) != Some(made.digit)), "{step:?}");
}

/// Whether the step's own technique makes its moves in this position, or places a digit that implies them.
fn is_available(step: &Step, puzzle: &Puzzle, position: &Position) -> bool {
    let found = probe::steps(step.technique, puzzle, position);
    let mut after = position.clone();
    found.iter().for_each(|other| after.apply(other));
    step.placements.iter().all(|made| after.placed().get(made.cell).is_some())
        && step.eliminations.iter().all(|made| !after.candidates(made.cell).contains(made.digit))
}

#[test]
fn explanations_are_sound_and_complete_on_every_layout() {
    let (mut random, mut used) = (Random::new(6), HashSet::new());
    for layout in layouts() {
        let count = match layout.size() {
            ..=6 => 55,
            _ if layout.is_classic() => 120,
            _ => 1,
        };
        for _ in 0..scaled(count) {
            let (puzzle, solution) = minimal_puzzle(&layout, &mut random);
            // Chains within chains take long on sparse variants, and have tests of their own.
            let unnested =
                Technique::LADDER.iter().copied().filter(|&technique| technique != Technique::NestedForcingChain);
            let explanation = Tutor::new().techniques(unnested).explain(&puzzle, None).unwrap();
            let mut position = explanation.start.clone();
            for step in &explanation.steps {
                assert_sound(step, &position, &solution);
                assert!(step.technique.is_forcing() || is_available(step, &puzzle, &position), "{puzzle}: {step:?}");
                position.apply(step);
                used.insert(step.technique);
            }
            assert_eq!(explanation.ending == Ending::Solved, *position.placed() == solution);
            assert!(explanation.ending == Ending::Solved || !layout.is_classic(), "{puzzle}");
        }
    }
    assert!(used.len() >= if scaled(1) > 1 { 35 } else { 30 }, "{used:?}");
}

#[test]
fn every_step_of_every_technique_is_sound_where_singles_run_out() {
    let mut random = Random::new(7);
    let singles = Tutor::new().techniques([Technique::HiddenSingle, Technique::NakedSingle]);
    for layout in layouts() {
        for _ in 0..scaled(if layout.is_classic() { 25 } else { 1 }) {
            let (puzzle, solution) = minimal_puzzle(&layout, &mut random);
            let mut position = Position::new(&puzzle);
            singles.explain(&puzzle, None).unwrap().steps.iter().for_each(|step| position.apply(step));
            if position.is_full() {
                continue;
            }
            for &technique in Technique::LADDER.iter().filter(|&&technique| technique != Technique::NestedForcingChain)
            {
                let steps = probe::steps(technique, &puzzle, &position);
                steps.iter().for_each(|step| assert_sound(step, &position, &solution));
            }
        }
    }
}

#[test]
fn the_hardest_puzzles_need_no_guess() {
    let puzzle: Puzzle = ESCARGOT.parse().unwrap();
    let explanation = Tutor::new().explain(&puzzle, None).unwrap();
    let (mut position, solution) =
        (explanation.start.clone(), Solver::new().solve(&puzzle).into_only_solution().unwrap());
    for step in &explanation.steps {
        assert_sound(step, &position, &solution);
        position.apply(step);
    }
    assert!(position.is_full() && explanation.summary().last().unwrap().0 == Technique::NestedForcingChain);
}

#[test]
fn without_pencil_marks_a_hint_leads_to_a_placement() {
    let mut puzzle: Puzzle = HARD.parse().unwrap();
    let mut longest = 0;
    while let Ok(Hint::Steps(steps)) = Tutor::new().hint(&puzzle, None) {
        let mut position = Position::new(&puzzle);
        for step in &steps {
            assert!(is_available(step, &puzzle, &position), "{puzzle}: {step:?}");
            position.apply(step);
        }
        assert_eq!(position.placed().filled().count(), puzzle.clues().filled().count() + 1);
        (puzzle, longest) = (Puzzle::new(position.placed().clone()), longest.max(steps.len()));
    }
    assert!(longest > 3 && Tutor::new().hint(&puzzle, None) == Ok(Hint::Finished));
}

#[test]
fn with_pencil_marks_a_hint_is_one_step() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let (steps, mut position) = (Tutor::new().explain(&puzzle, None).unwrap().steps, Position::new(&puzzle));
    steps[..2].iter().for_each(|step| position.apply(step));
    assert!(
        matches!(Tutor::new().hint(&puzzle, Some(&position)), Ok(Hint::Steps(steps)) if steps.len() == 1 && steps[0].placements.is_empty())
    );
}

#[test]
fn a_hint_goes_on_to_a_digit_if_asked_and_leaves_out_what_a_later_step_strikes_anyway() {
    let killer: Puzzle = std::fs::read_to_string("samples/killer.json").unwrap().parse().unwrap();
    let techniques = |hint| match hint {
        Ok(Hint::Steps(steps)) => Vec::from_iter(steps.iter().map(|step| step.technique)),
        other => panic!("{other:?}"),
    };
    assert_eq!(techniques(Tutor::new().hint(&killer, None)), [Technique::InniesAndOuties, Technique::NakedSingle]);
    let mut position = Position::new(&killer);
    position.apply(&Tutor::new().explain(&killer, None).unwrap().steps[0]);
    assert_eq!(techniques(Tutor::new().hint(&killer, Some(&position))).len(), 1);
    assert!(techniques(Tutor::new().to_digit(true).hint(&killer, Some(&position))).last().unwrap().is_single());
}

#[test]
fn mistakes_come_before_steps() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let position = with_entry(&puzzle, Cell::new(1, 2), 4);
    let Ok(Hint::Mistakes(mistakes)) = Tutor::new().hint(&puzzle, Some(&position)) else { panic!() };
    assert_eq!(mistakes.wrong_entries[0].cell, Cell::new(1, 2));
    assert_eq!(Tutor::new().explain(&puzzle, Some(&position)).unwrap().start, Position::new(&puzzle));
}

#[test]
fn an_improper_puzzle_gets_no_steps() {
    assert_eq!(Tutor::new().hint(&ESSAY_HARD1.parse().unwrap(), None), Err(NoAnswer::Multiple));
    assert_eq!(Tutor::new().explain(&ESSAY_IMPOSSIBLE.parse().unwrap(), None), Err(NoAnswer::NoSolution));
}

#[test]
fn a_rectangle_that_another_rule_could_tell_apart_is_not_used() {
    let rectangle_in = |layout: Layout| {
        let puzzle = Puzzle::new(Grid::empty(&layout));
        let mut position = Position::new(&puzzle);
        let pair = DigitSet::up_to(2);
        [0, 3, 9].into_iter().for_each(|cell| position.eliminate(layout.cells()[cell], layout.digits() - pair));
        probe::first_step(Technique::UniqueRectangle(1), &puzzle, &position).is_some()
    };
    assert!(rectangle_in(Layout::classic()));
    assert!(!rectangle_in(Layout::builder(9).variant(Variant::Diagonal).build().unwrap()));
    assert!(!rectangle_in(Layout::builder(9).variant(Variant::AntiKnight).build().unwrap()));
}
