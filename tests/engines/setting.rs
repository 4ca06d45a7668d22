//! A setter's questions: what conflicts, what is redundant, what to add, and puzzles with drawn constraints.

use std::collections::BTreeSet;

use ninefold::jobs::{CandidatesRequest, Job, SuggestRequest};
use ninefold::*;
use proptest::prelude::*;

use crate::random_rules::{KINDS, puzzle_with};
use crate::support::*;

const DRAWN: [&str; 10] =
    ["thermometer", "arrow", "renban", "whispers", "between", "palindrome", "kropki", "xv", "greater-than", "sandwich"];

fn puzzle_of(
    size: usize,
    clues: impl Iterator<Item = (Cell, Digit)>,
    constraints: impl Iterator<Item = Constraint>,
) -> Puzzle {
    let mut grid = Grid::empty(&constraints.fold(Layout::builder(size), LayoutBuilder::constraint).build().unwrap());
    clues.for_each(|(cell, digit)| grid.set(cell, Some(digit)).unwrap());
    Puzzle::new(grid)
}

fn only(puzzle: &Puzzle, clues: &[Cell], constraints: &[usize]) -> Puzzle {
    let (layout, clues) = (puzzle.layout(), puzzle.clues().filled().filter(|(cell, _)| clues.contains(cell)));
    puzzle_of(layout.size(), clues, constraints.iter().map(|&index| layout.constraints()[index].clone()))
}

/// The puzzle without each of its clues and constraints in turn.
fn with_one_less(puzzle: &Puzzle) -> Vec<Puzzle> {
    fn without<T: Clone>(items: &[T], nth: usize) -> Vec<T> {
        [&items[..nth], &items[nth + 1..]].concat()
    }
    let clues = Vec::from_iter(puzzle.clues().filled().map(|(cell, _)| cell));
    let constraints = Vec::from_iter(0..puzzle.layout().constraints().len());
    let less_a_clue = (0..clues.len()).map(|nth| only(puzzle, &without(&clues, nth), &constraints));
    less_a_clue.chain(constraints.iter().map(|&nth| only(puzzle, &clues, &without(&constraints, nth)))).collect()
}

fn only_solution(puzzle: &Puzzle) -> Option<String> {
    Solver::new().solve(puzzle).into_only_solution().ok().map(|solution| solution.to_string())
}

fn designed(names: &[&str], size: usize, seed: u64) -> Generated {
    Generator::new(Layout::builder(size), seed).variants_named(names).unwrap().threads(1).generate().unwrap()
}

fn constraints(json: serde_json::Value) -> impl Iterator<Item = Constraint> {
    Constraint::list_from_json(&json).unwrap().into_iter()
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_conflict_has_no_solution_and_needs_each_member(kinds in prop::collection::vec(0..KINDS, 1..5), seed: u64) {
        let mut random = Random::new(seed);
        let Some(sound) = puzzle_with(&kinds, 6, &mut random) else { return Ok(()) };
        // These have exceptions, which a conflict does not list.
        let is_plain = |each: &&Constraint| !each.is_global() && !matches!(each.type_name(), "minimum" | "maximum" | "all" | "replicate" | "region");
        let misprints = (0..3).map(|_| (cell_at(random.below(6), random.below(6)), nth_digit(random.below(6))));
        let puzzle = puzzle_of(6, sound.clues().filled().chain(misprints), sound.layout().constraints().iter().filter(is_plain).cloned());
        if Solver::new().solve(&puzzle) != Outcome::NoSolution {
            return Ok(());
        }
        let Conflict { members, is_complete, .. } = Checker::new().conflict(&puzzle);
        let core = only(&puzzle, &members.clues, &members.constraints);
        prop_assert!(is_complete);
        prop_assert_eq!(Solver::new().count(&core, 1), Count::Exactly(0));
        prop_assert!(with_one_less(&core).iter().all(|rest| Solver::new().count(rest, 1).found() == 1));
    }
}

#[test]
fn a_conflict_is_the_small_one_where_there_is_a_large_one_too() {
    let misprinted: Puzzle =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.9.....6".parse().unwrap();
    let large = Checker::new().conflict(&misprinted).members.clues.len();
    let cage = constraints(serde_json::json!([{ "type": "cage", "cells": ["r9c1", "r9c2"], "sum": 15 }]));
    let small = Checker::new().conflict(&puzzle_of(9, misprinted.clues().filled(), cage)).members;
    assert!(large > 8);
    assert_eq!((small.clues, small.constraints), (vec![Cell::new(9, 1)], vec![0]));
}

#[test]
fn a_ban_does_not_conflict_with_what_a_dot_excepts() {
    let rules = constraints(serde_json::json!([
        { "type": "non-consecutive" },
        { "type": "difference", "cells": ["r1c1", "r1c2"], "difference": 1 },
    ]));
    let clues = [(1, 1, 1), (1, 2, 2), (5, 5, 3), (5, 6, 4)]
        .map(|(row, column, digit)| (Cell::new(row, column), nth_digit(digit - 1)));
    let found = Checker::new().conflict(&puzzle_of(9, clues.into_iter(), rules)).members;
    assert_eq!((found.clues, found.constraints), (vec![Cell::new(5, 5), Cell::new(5, 6)], vec![0]));
}

#[test]
fn what_is_redundant_can_go_and_what_is_minimized_needs_all() {
    for (seed, names) in (0..).zip([&["killer"][..], &["kropki"], &["xv"], &["arrow", "sandwich"], &["greater-than"]]) {
        let Generated { puzzle, solution, .. } = designed(names, 6, seed);
        let is_the_same = |changed: &Puzzle| only_solution(changed) == Some(solution.to_string());
        let less_a_constraint = with_one_less(&puzzle).split_off(puzzle.clues().filled().count());
        let spare = (0..less_a_constraint.len()).filter(|&nth| is_the_same(&less_a_constraint[nth])).collect();
        assert_eq!(Checker::new().redundant_constraints(&puzzle, &solution), Some(spare), "{names:?}");

        let least = Minimizer::new(seed).minimize(&puzzle).unwrap();
        assert!(least.is_complete && is_the_same(&least.puzzle), "{names:?}");
        assert!(!with_one_less(&least.puzzle).iter().any(is_the_same), "{names:?}");
        assert_eq!(
            least.removed.constraints.len() + least.puzzle.layout().constraints().len(),
            less_a_constraint.len()
        );
    }
}

#[test]
fn minimizing_keeps_a_symmetry_and_what_it_is_told_to_and_stops_with_a_proper_puzzle() {
    let Generated { puzzle, solution, .. } = designed(&["thermometer"], 9, 1);
    let (full, turned) = (Puzzle::new(solution), |cell: Cell| Cell::new(10 - cell.row(), 10 - cell.column()));
    let least = Minimizer::new(1).symmetry(Symmetry::Rotate180).minimize(&full).unwrap().puzzle;
    let drawn = BTreeSet::from_iter(least.layout().constraints().iter().flat_map(|each| each.cells(9)));
    assert!(least.clues().filled().all(|(cell, _)| least.clues().get(turned(cell)).is_some()));
    assert!(drawn.iter().all(|&cell| drawn.contains(&turned(cell))) && least.clues().filled().count() < 20);

    assert_eq!(
        Minimizer::new(1).keep(Some(Keep::Constraints)).minimize(&full).unwrap().puzzle.layout(),
        puzzle.layout()
    );
    assert!(Minimizer::new(1).keep(Some(Keep::Clues)).minimize(&full).unwrap().puzzle.layout().is_classic());
    let cut_short = Minimizer::new(1).budget(Budget::new().work(30)).minimize(&full).unwrap();
    assert!(!cut_short.is_complete && only_solution(&cut_short.puzzle) == only_solution(&puzzle));
    assert_ne!(Minimizer::new(2).minimize(&full), Minimizer::new(1).minimize(&full));
}

#[test]
fn a_suggestion_leaves_what_it_says_and_no_clue_leaves_fewer() {
    let made = designed(&["renban", "xv"], 6, 3).puzzle;
    let lines = || made.layout().constraints().iter().filter(|each| each.name() == "renban line").cloned();
    let mut clues = Vec::from_iter(made.clues().filled());
    let with =
        |clues: &[(Cell, Digit)], more: Option<Constraint>| puzzle_of(6, clues.iter().copied(), lines().chain(more));
    let count = |puzzle: &Puzzle| Solver::new().count(puzzle, u64::MAX).found();
    let mut further = designed(&["renban", "xv"], 6, 3).solution.filled().collect::<Vec<_>>().into_iter();
    while count(&with(&clues, None)) > 900 {
        clues.extend(further.next());
    }
    let draft = with(&clues, None);
    let found = SuggestRequest::default().run(&draft.clone().into(), &Budget::new()).unwrap().answer.suggestions;
    let with_clue = |cell: Cell, digit: Digit| count(&with(&[&clues[..], &[(cell, digit)]].concat(), None));
    let blanks = draft.layout().cells().iter().filter(|&&cell| draft.clues().get(cell).is_none());
    let fewest = blanks
        .flat_map(|&cell| (0..6).map(move |digit| with_clue(cell, nth_digit(digit))))
        .filter(|&left| left > 0)
        .min();
    assert_eq!(found.len(), 2);
    for Suggestion { addition, solutions, .. } in found {
        let left = match addition {
            Addition::Clue(Candidate { cell, digit }) => {
                Some(with_clue(cell, digit)).filter(|&left| Some(left) == fewest)
            }
            Addition::Constraint(line) => Some(count(&with(&clues, Some(line)))),
            _ => None,
        };
        assert_eq!(left, Some(solutions.estimate.get() as u64));
    }
}

#[test]
fn candidates_that_are_sought_in_turns_end_as_those_that_are_sought_at_once() {
    let made = designed(&["arrow"], 9, 2).puzzle;
    let draft = Record::from(puzzle_of(9, std::iter::empty(), made.layout().constraints().iter().cloned()));
    let all = Solver::new().candidates(&draft.puzzle).into_solution().unwrap();
    let mut request = CandidatesRequest::default();
    for turn in 0.. {
        let answer = request.run(&draft, &Budget::new().work(10 << turn)).unwrap().answer;
        let (Some(found), Some(possible)) = (answer.found, answer.possible) else {
            assert!(turn > 1);
            return assert_eq!(answer.candidates, Some(all));
        };
        assert!((0..81).all(|cell| (found[cell] - all[cell]).is_empty() && (all[cell] - possible[cell]).is_empty()));
        [request.found, request.possible] =
            [found, possible].map(|sets| Some(sets.iter().map(ToString::to_string).collect()));
    }
}

#[test]
fn each_drawn_kind_and_a_mixture_are_proper_untangled_and_explained_to_the_end() {
    let mixtures = [&["thermometer", "kropki", "killer"][..], &["arrow", "whispers", "sandwich", "diagonal"]];
    for (names, size) in
        DRAWN.iter().map(std::slice::from_ref).chain(mixtures).flat_map(|names| [(names, 6), (names, 9)])
    {
        let Generated { puzzle, solution, .. } = designed(names, size, 1);
        assert_eq!(Solver::new().solve(&puzzle), Outcome::Unique(solution), "{names:?}");
        assert_eq!(Tutor::new().explain(&puzzle, None).unwrap().ending, Ending::Solved, "{names:?}");
        let bare = puzzle_of(size, puzzle.clues().filled(), std::iter::empty());
        assert_eq!(only_solution(&bare), None, "{names:?} play no part");

        // Lines tangle if they share the middle of a cell, of an edge or of a corner.
        let lines = puzzle
            .layout()
            .constraints()
            .iter()
            .filter(|each| matches!(each, Constraint::Line { .. } | Constraint::Arrow { .. }));
        let mut middles = BTreeSet::new();
        for cells in lines.map(|line| line.cells(size)) {
            let pairs = cells.iter().map(|&cell| [cell; 2]).chain(cells.windows(2).map(|step| [step[0], step[1]]));
            assert!(
                pairs.into_iter().all(|[a, b]| middles.insert((a.row() + b.row(), a.column() + b.column()))),
                "{names:?}"
            );
        }
    }
}

#[test]
fn a_drawn_puzzle_has_the_grade_that_is_asked_for() {
    for (name, grade) in [("thermometer", Grade::Easy), ("kropki", Grade::Hard), ("whispers", Grade::Expert)] {
        let generator = Generator::new(Layout::builder(9), 1).variants_named(&[name]).unwrap().difficulty(grade);
        assert_eq!(Rater::new().grade(&generator.generate().unwrap().puzzle), Ok(grade));
    }
}
