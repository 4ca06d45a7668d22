//! One puzzle on several threads: the same answer on any number, and an end when it is asked for.

use std::ops::ControlFlow;

use ninefold::*;

use crate::random_rules::*;
use crate::support::*;

/// Empty grids with enough constraints to leave thousands of solutions.
fn drafts() -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(1);
    let puzzles = (0..).filter_map(move |round| puzzle_with(&[0, 3, 5, 7, 28 + round % 13], 6, &mut random));
    let drafts = puzzles.map(|puzzle| Puzzle::new(Grid::empty(puzzle.layout())));
    drafts
        .filter(|draft| matches!(Solver::new().threads(1).count(draft, 30_000), Count::Exactly(3000..)))
        .take(scaled(2) as usize)
}

#[test]
fn a_count_is_the_same_on_any_number_of_threads() {
    for draft in drafts() {
        let all = Solver::new().threads(1).count(&draft, u64::MAX).found();
        for solver in [2, 3, 8].map(|threads| Solver::new().threads(threads)) {
            assert_eq!(solver.count(&draft, all + 1), Count::Exactly(all));
            assert_eq!(solver.count(&draft, all), Count::AtLeast(all));
            assert_eq!(solver.count(&draft, all - 1), Count::AtLeast(all - 1));
        }
    }
}

#[test]
fn true_candidates_are_the_digits_of_all_solutions_on_any_number_of_threads() {
    for draft in drafts() {
        let mut expected = vec![DigitSet::EMPTY; 36];
        Solver::new().for_each_solution(&draft, u64::MAX, |grid| {
            expected.iter_mut().zip(grid.digits().iter().flatten()).for_each(|(seen, &digit)| *seen |= digit);
            ControlFlow::Continue(())
        });
        let solvers = [2, 8].map(|threads| Solver::new().threads(threads));
        for solver in solvers.into_iter().chain(impatient_solvers()) {
            assert_eq!(solver.candidates(&draft), Outcome::Multiple(expected.clone()), "{:?}", draft.layout());
        }
    }
}

#[test]
fn true_candidates_that_take_a_long_search_agree_with_a_count_for_each() {
    let mut clues = Grid::empty(&Layout::builder(9).constraint(Constraint::NonConsecutive).build().unwrap());
    for (row, column, digit) in [(1, 1, 1), (2, 5, 4), (5, 2, 9), (5, 5, 5), (7, 8, 2), (9, 3, 7)] {
        clues.set(Cell::new(row, column), Digit::new(digit)).unwrap();
    }
    let Outcome::Multiple(digits) = Solver::new().threads(4).candidates(&Puzzle::new(clues.clone())) else { panic!() };
    assert_eq!(Solver::new().threads(1).candidates(&Puzzle::new(clues.clone())).solution(), Some(&digits));
    for (&cell, &digits) in clues.layout().cells().iter().zip(&digits).skip(1).step_by(7) {
        let has_solution = |&digit: &Digit| {
            let mut clues = clues.clone();
            clues.set(cell, Some(digit)).unwrap();
            Solver::new().count(&Puzzle::new(clues), 1).found() == 1
        };
        assert_eq!(DigitSet::up_to(9).iter().filter(has_solution).collect::<DigitSet>(), digits, "{cell}");
    }
}

#[test]
fn all_threads_give_up_an_endless_count() {
    let endless = Puzzle::new(Grid::empty(&Layout::square(12).unwrap()));
    let count = Solver::new().threads(4).timeout(std::time::Duration::from_millis(200)).count(&endless, u64::MAX);
    assert!(matches!(count, Count::GaveUp(_)));
}
