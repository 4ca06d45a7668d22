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
        for step in probe::steps(technique, puzzle, &Position::new(puzzle)) {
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
        assert!(solvable >= 3 || is_global_kind(kind), "kind {kind} had {solvable} solvable cases");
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
        let steps = probe::steps(Technique::Constraint, &empty, &Position::new(&empty));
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
fn a_format_refuses_a_constraint_or_gives_back_the_same_solutions() {
    let formats = [Format::Fpuzzles, Format::SudokuPadLink, Format::SudokuMakerLink, Format::IssLink, Format::Json];
    let (mut random, mut written) = (Random::new(4), [0; 5]);
    let solutions = |puzzle: &Puzzle| Solver::new().count(puzzle, 500);
    for kind in (0..KINDS).flat_map(|kind| [kind; 2]) {
        let Some(record) = puzzle_with(&[kind], 6, &mut random).map(Record::from) else { continue };
        for (format, count) in formats.into_iter().zip(&mut written) {
            let Ok(text) = format.write(&record) else {
                assert!(format != Format::Json && !(is_classic_kind(kind) && format == Format::Fpuzzles), "{kind}");
                continue;
            };
            let back: Puzzle = text.parse().unwrap();
            assert_eq!(solutions(&back), solutions(&record.puzzle), "{text}");
            if !matches!(format, Format::IssLink | Format::SudokuMakerLink) {
                assert_eq!(format.write(&back.into()).unwrap(), text);
            }
            *count += 1;
        }
    }
    assert!(written.iter().zip([76, 76, 70, 125, 135]).all(|(&count, least)| count >= least), "{written:?}");
}

#[test]
fn a_playable_puzzle_is_the_same_puzzle_and_gains_nothing_when_written_again() {
    let mut random = Random::new(6);
    for kind in (0..KINDS).filter(|&kind| is_classic_kind(kind)) {
        let record = Record::from(puzzle_with(&[kind, 33, 7], 6, &mut random).unwrap());
        for format in [Format::Fpuzzles, Format::SudokuMaker] {
            let Ok(text) = format.write(&record.playable()) else { continue };
            let back = Reader::new(text.as_bytes()).into_only_record().unwrap();
            assert_eq!(Solver::new().count(&back, 100), Solver::new().count(&record, 100), "{text}");
            if format == Format::Fpuzzles {
                assert_eq!(back.notes.ignored(), [""; 0], "{text}");
                assert_eq!(format.write(&back.playable()).unwrap(), text);
            }
        }
    }
}
