//! Each kind of constraint against brute force: no solution is lost, and no violation accepted.

use std::ops::ControlFlow;

use ninefold::*;

use crate::random_rules::*;
use crate::support::*;

/// Whether the puzzle has a solution.
fn agrees_with_brute_force(puzzle: &Puzzle) -> bool {
    let Some(expected) = by_brute_force(puzzle) else { return false };
    let [plain, _, _, learning] = impatient_solvers();
    for solver in [plain, learning] {
        let mut found = Vec::new();
        solver.for_each_solution(puzzle, 1000, |grid| {
            found.push(grid.to_string());
            ControlFlow::Continue(())
        });
        found.sort();
        assert_eq!(found, expected, "{puzzle} {:?}", puzzle.layout());
    }
    for technique in [Technique::Constraint, Technique::InniesAndOuties] {
        for step in probe::steps(technique, &Position::new(puzzle)) {
            let is_true = |struck: &Candidate| {
                let index = puzzle.layout().index_of(struck.cell).unwrap();
                expected.iter().any(|solution| solution.as_bytes()[index] == struck.digit.symbol() as u8)
            };
            assert!(!step.eliminations.iter().any(is_true), "{step:?}");
            assert!(Notation::new(puzzle.layout()).sentence(&step).starts_with("The "));
        }
    }
    !expected.is_empty()
}

#[test]
fn each_kind_by_itself_agrees_with_brute_force() {
    let mut random = Random::new(1);
    for kind in 0..KINDS {
        let puzzles = [4, 5, 6, 6, 9].repeat(4).into_iter().filter_map(|size| puzzle_with(&[kind], size, &mut random));
        let solvable = puzzles.filter(agrees_with_brute_force).count();
        assert!(solvable >= 3 || (13..=15).contains(&kind), "kind {kind} had {solvable} solvable cases");
    }
}

#[test]
fn the_example_of_each_type_agrees_with_brute_force_and_has_whole_sentences() {
    let mut random = Random::new(5);
    for entry in Constraint::catalogue() {
        let layout = Layout::builder(9).constraint(entry.example().clone()).build().unwrap();
        let empty = Puzzle::new(Grid::empty(&layout));
        let solution = Solver::new().first(true).solve(&empty).solution().unwrap().clone();
        // The example's own cells stay blank, so that it has something to decide.
        let mut clues = solution.clone();
        for &cell in layout.cells() {
            if entry.example().cells(9).contains(&cell) || random.below(100) < 45 {
                clues.set(cell, None).unwrap();
            }
        }
        assert!(agrees_with_brute_force(&Puzzle::new(clues)), "{entry:?}");

        let svg = Picture::of(&empty.clone().into()).to_svg();
        let steps = probe::steps(Technique::Constraint, &Position::new(&empty));
        let sentences = String::from_iter(steps.iter().map(|step| Notation::new(&layout).sentence(step)));
        assert!(!svg.contains('{') && !sentences.contains('{'), "{entry:?}");
    }
}

#[test]
fn mixtures_and_many_cages_agree_with_brute_force() {
    let mut random = Random::new(2);
    let mut solvable = 0;
    for round in 0..200 {
        let kinds: Vec<usize> =
            (0..5).map(|_| if round % 2 == 0 { random.below(KINDS) } else { [0, 0, 5, 12][random.below(4)] }).collect();
        solvable +=
            puzzle_with(&kinds, [4, 6, 9][round % 3], &mut random).filter(agrees_with_brute_force).iter().count();
    }
    assert!(solvable > 80, "{solvable}");
}

#[test]
fn a_dot_of_either_colour_lifts_both_bans_on_its_edge() {
    let dots = |negative: &[Constraint], dot: Option<Constraint>| {
        let layout =
            negative.iter().cloned().chain(dot).fold(Layout::builder(9), LayoutBuilder::constraint).build().unwrap();
        let mut clues = Grid::empty(&layout);
        (1..=2).for_each(|column| clues.set(Cell::new(1, column), Digit::new(column)).unwrap());
        Solver::new()
            .first(true)
            .solve(&Puzzle::new(clues.clone()))
            .solution()
            .map(|grid| Puzzle::new(clues).is_solved_by(grid))
    };
    let cells = [Cell::new(1, 2), Cell::new(1, 1)];
    for ban in [Constraint::NonConsecutive, Constraint::NoOtherRatio] {
        let ban = std::slice::from_ref(&ban);
        assert_eq!(dots(ban, None), None);
        assert_eq!(dots(ban, Some(Constraint::Ratio { cells, ratio: 2 })), Some(true));
        assert_eq!(dots(ban, Some(Constraint::Difference { cells, difference: 1 })), Some(true));
    }
}

#[test]
fn true_candidates_are_the_digits_of_all_solutions() {
    let mut random = Random::new(3);
    let puzzles = (0..30).filter_map(|round| puzzle_with(&[round % KINDS], 6, &mut random));
    let sparse =
        Puzzle::new(Grid::empty(&Layout::builder(4).constraint(Constraint::Odd(Cell::new(1, 1))).build().unwrap()));
    for puzzle in puzzles.chain([sparse]) {
        let solutions = reference_solutions(&puzzle, 2000);
        let digits_at = |cell: usize| {
            solutions.iter().filter_map(|solution| Digit::new(solution.as_bytes()[cell] - b'0')).collect()
        };
        let expected: Vec<DigitSet> = (0..puzzle.layout().cells().len()).map(digits_at).collect();
        if solutions.len() < 2000 {
            assert_eq!(Solver::new().candidates(&puzzle).solution(), Some(&expected).filter(|_| !solutions.is_empty()));
        }
    }
}

#[test]
fn named_constraints_are_written_and_read_back() {
    let mut random = Random::new(4);
    for kind in (0..KINDS).flat_map(|kind| [kind; 2]) {
        let record = Record::from(puzzle_with(&[kind], 6, &mut random).unwrap());
        for format in [Format::Fpuzzles, Format::FpuzzlesLink, Format::SudokuPadLink, Format::Json] {
            let Ok(text) = format.write(&record) else {
                assert!((25..=27).contains(&kind) && format != Format::Json);
                continue;
            };
            let back: Puzzle = text.parse().unwrap();
            assert_eq!(format.write(&back.clone().into()).unwrap(), text);
            assert_eq!(Solver::new().count(&back, 500), Solver::new().count(&record.puzzle, 500), "{text}");
        }
    }
}
