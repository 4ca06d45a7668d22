//! The search's propagators and learnt clauses, each held to the plain meaning of the rules.

use ninefold::*;

use crate::random_rules::*;
use crate::support::*;

/// The same digits on a layout with these variants, and with constraints of these kinds that the digits meet.
fn with_rules_that_hold(solution: &Grid, kinds: &[usize], random: &mut Random) -> Grid {
    let size = solution.layout().size();
    let mut builder = solution.layout().variants().iter().copied().fold(Layout::builder(size), LayoutBuilder::variant);
    builder = solution.layout().constraints().iter().cloned().fold(builder, LayoutBuilder::constraint);
    for &kind in kinds {
        let is_valid = |constraint: &Constraint| Layout::builder(size).constraint(constraint.clone()).build().is_ok();
        let mut tries = (0..1000).filter_map(|_| random_constraint(kind, size, random));
        let met =
            tries.find(|constraint| !constraint.is_global() && constraint.holds(solution) && is_valid(constraint));
        builder = met.into_iter().fold(builder, LayoutBuilder::constraint);
    }
    let values = Vec::from_iter(solution.digits().iter().flatten().map(|digit| digit.get()));
    Grid::new(&builder.build().unwrap(), &values).unwrap()
}

#[test]
fn no_propagator_strikes_a_digit_of_a_planted_solution() {
    let mut random = Random::new(1);
    let builders = [
        Layout::builder(6),
        Layout::builder(9),
        Layout::builder(9).variant(Variant::AntiKnight),
        Layout::builder(9).variant(Variant::Diagonal),
        Layout::builder(9).constraint(Constraint::NonConsecutive),
        Layout::builder(10).variant(Variant::AntiKing),
        Layout::builder(12),
        Layout::builder(16).variant(Variant::Diagonal),
        Layout::builder(25),
    ];
    for layout in builders.map(|builder| builder.build().unwrap()) {
        let size = layout.size();
        let grid = Solver::new().first(true).solve(&Puzzle::new(Grid::empty(&layout))).into_solution().unwrap();
        for _ in 0..scaled(6) {
            let kinds = [[0, 0, 0, 5, 5, 6, 6, 7, 7, 8].as_slice(), &[0; 6].map(|_| random.below(KINDS))].concat();
            let solution = with_rules_that_hold(&grid, &kinds, &mut random);
            for spare in [1, 1, 2, 2, 3, 3, 4, 5, 6, size, 2 * size] {
                let mut around = |&digit: &Digit| -> DigitSet {
                    (0..random.below(2 * spare)).map(|_| nth_digit(random.below(size))).chain([digit]).collect()
                };
                let marks = solution.digits().iter().flatten().map(&mut around).collect();
                let left = probe::propagated(&Puzzle::from_marks(solution.layout(), marks).unwrap());
                let keeps_it = |left: Vec<DigitSet>| {
                    left.iter().zip(solution.digits()).all(|(set, digit)| set.contains(digit.unwrap()))
                };
                assert!(left.is_some_and(keeps_it), "{solution} {:?}", solution.layout());
            }
        }
    }
}

/// What an outside clue of the first row says of its digits.
fn clues_of(row: &[u32]) -> [Constraint; 3] {
    let clue = Cell::new(1, 0);
    let [one, highest] = [1, row.len() as u32].map(|crust| row.iter().position(|&digit| digit == crust).unwrap());
    let is_seen = |&place: &usize| row[..place].iter().all(|&before| before < row[place]);
    [
        Constraint::Sandwich { clue, sum: row[one.min(highest) + 1..one.max(highest)].iter().sum() },
        Constraint::XSum { clue, sum: row[..row[0] as usize].iter().sum() },
        Constraint::Skyscraper { clue, count: (0..row.len()).filter(is_seen).count() as u32 },
    ]
}

#[test]
fn an_outside_clue_on_an_empty_grid_leaves_just_the_digits_of_the_orders_that_meet_it() {
    fn orders(row: &mut Vec<u32>, size: u32, visit: &mut impl FnMut(&[u32])) {
        if row.len() == size as usize {
            return visit(row);
        }
        for digit in 1..=size {
            if !row.contains(&digit) {
                row.push(digit);
                orders(row, size, visit);
                row.pop();
            }
        }
    }
    for size in [4, 6, 8] {
        let mut expected: Vec<(Constraint, Vec<DigitSet>)> = Vec::new();
        orders(&mut Vec::new(), size, &mut |row| {
            for clue in clues_of(row) {
                let known = expected.iter().position(|(other, _)| *other == clue).unwrap_or(expected.len());
                expected.extend((known == expected.len()).then(|| (clue, vec![DigitSet::EMPTY; row.len()])));
                expected[known].1.iter_mut().zip(row).for_each(|(set, &digit)| *set |= nth_digit(digit as usize - 1));
            }
        });
        for (clue, digits) in expected {
            let layout = Layout::builder(size as usize).constraint(clue.clone()).build().unwrap();
            let left = probe::propagated(&Puzzle::new(Grid::empty(&layout))).unwrap();
            assert_eq!(left[..size as usize], digits, "{clue:?} on {size}x{size}");
        }
    }
}

/// Returns how many clauses there were, times the solutions.
fn check_learnt_clauses(puzzle: &Puzzle, solutions: &[String]) -> usize {
    let clauses = probe::learnt_clauses(puzzle);
    for solution in solutions {
        let is_true = |&(Candidate { cell, digit }, is_right): &(Candidate, bool)| {
            (solution.as_bytes()[puzzle.layout().index_of(cell).unwrap()] == digit.symbol() as u8) == is_right
        };
        let broken = clauses.iter().find(|clause| !clause.iter().any(is_true));
        assert_eq!(broken, None, "{solution} {:?}", puzzle.layout());
    }
    clauses.len() * solutions.len()
}

#[test]
fn every_solution_by_brute_force_bears_out_every_learnt_clause() {
    let (mut random, mut checked) = (Random::new(2), 0);
    for round in 0..scaled(4) as usize * KINDS {
        let kinds = [round % KINDS, round % KINDS, random.below(KINDS)];
        let Some(puzzle) = puzzle_with(&kinds, [4, 6, 6][round % 3], &mut random) else { continue };
        checked += check_learnt_clauses(&puzzle, &by_brute_force(&puzzle).unwrap_or_default());
    }
    assert!(checked > 10_000, "{checked}");
}

#[test]
fn learning_agrees_with_guessing_among_many_cages_and_lines() {
    let (mut random, [guessing, _, _, learning]) = (Random::new(3), impatient_solvers());
    for round in 0..scaled(6) as usize {
        let grid = random_solution(&Layout::square([6, 8][round % 2]).unwrap(), &mut random);
        // Cages, renban and nabner lines also strike from the cells around them.
        let kinds = [[0, 33, 34][round % 3]; 14].into_iter().chain([0, 0, 5, 6, 7, 8]).skip(8 - round % 2 * 8);
        let layout = with_rules_that_hold(&grid, &Vec::from_iter(kinds), &mut random).layout().clone();
        let (puzzle, mut solutions) = (Puzzle::new(Grid::empty(&layout)), Vec::new());
        let count = guessing.for_each_solution(&puzzle, 300, |solution| {
            solutions.push(solution.to_string());
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!(learning.count(&puzzle, 300), count, "{layout:?}");
        check_learnt_clauses(&puzzle, &solutions);
    }
}
