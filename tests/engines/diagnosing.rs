use proptest::prelude::*;

use ninefold::*;

use crate::support::*;

fn with(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut clues = puzzle.clues().clone();
    clues.set(cell, digit).unwrap();
    Puzzle::new(clues)
}

fn symmetric_samples() -> Vec<Puzzle> {
    Reader::new(&include_bytes!("../../samples/classic.txt")[..]).map(|record| record.unwrap().puzzle).collect()
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_repairs_are_those_that_trying_every_change_finds(layout in 0..7_usize, seed: u64) {
        let puzzle = Puzzle::new(random_puzzle(&layouts()[layout], &mut Random::new(seed)).clues().clone());
        let (layout, is_proper) = (puzzle.layout(), |puzzle: &Puzzle| reference_solutions(puzzle, 2).len() == 1);
        prop_assume!(layout.cells().len() <= 36 && !is_proper(&puzzle));
        let changes = layout.cells().iter().flat_map(|&cell| (0..=layout.size() as u8).map(move |value| Repair { cell, digit: Digit::new(value) }));
        let expected: Vec<Repair> = changes.filter(|change| is_proper(&with(&puzzle, change.cell, change.digit))).collect();
        let mut diagnosis = Checker::new().check(&puzzle);
        diagnosis.repairs.sort_by_key(|repair| (repair.cell, repair.digit));
        prop_assert!(diagnosis.repairs_complete);
        prop_assert_eq!(diagnosis.repairs, expected);
    }
}

#[test]
fn a_lost_clue_is_put_back_where_the_symmetry_wants_it() {
    let mut tried = 0;
    for puzzle in symmetric_samples() {
        for (cell, _) in puzzle.clues().filled().filter(|&(cell, _)| cell != Cell::new(5, 5)) {
            let diagnosis = Checker::new().check(&with(&puzzle, cell, None));
            if let Outcome::Multiple(_) = diagnosis.outcome {
                assert_eq!(diagnosis.repairs[0].cell, cell);
                assert!(diagnosis.differing.contains(&cell));
                tried += 1;
            }
        }
    }
    assert!(tried > 30);
}

#[test]
fn a_redundant_clue_is_one_that_the_puzzle_can_do_without() {
    let puzzle = &symmetric_samples()[1];
    let expected = puzzle
        .clues()
        .filled()
        .map(|(cell, _)| cell)
        .filter(|&cell| reference_solutions(&with(puzzle, cell, None), 2).len() == 1);
    assert_eq!(Checker::new().redundant_clues(puzzle), Some(expected.collect()));
}

#[test]
fn repairs_that_run_out_of_time_say_so() {
    let puzzle: Puzzle = ".".repeat(256).parse().unwrap();
    let outcome = Solver::new().solve(&puzzle);
    assert!(!Checker::new().budget(Budget::new().work(20)).diagnose(&puzzle, outcome).repairs_complete);
}

#[test]
fn a_wrong_entry_is_found_before_it_breaks_a_rule() {
    let puzzle: Puzzle = ".2.4...3....4...".parse().unwrap();
    let solution = Solver::new().solve(&puzzle).solution().unwrap().clone();
    let at = |row, column, digit| Candidate { cell: Cell::new(row, column), digit: Digit::new(digit).unwrap() };
    assert_eq!(Mistakes::find(&Position::new(&puzzle), &solution), Mistakes::default());
    let mut position = with_entry(&puzzle, Cell::new(1, 1), 1);
    position.eliminate(Cell::new(4, 4), at(4, 4, 2).digit);
    let mistakes = Mistakes::find(&position, &solution);
    assert_eq!((mistakes.wrong_entries, mistakes.wrongly_struck), (vec![at(1, 1, 1)], vec![at(4, 4, 2)]));
}

#[test]
fn any_solution_is_a_right_answer() {
    let puzzle: Puzzle = "12343412........".parse().unwrap();
    let score = |answer: &str| {
        let score = Checker::new().score(&puzzle, answer.parse::<Puzzle>().unwrap().clues());
        (score.is_right, score.right_cells, score.blank_cells)
    };
    for solution in reference_solutions(&puzzle, 10) {
        assert_eq!(score(&solution), (true, 8, 8));
    }
    assert_eq!(score("123434124321211."), (false, 6, 8));
}

#[test]
fn a_clue_one_cell_off_and_two_clues_in_the_wrong_order_are_found() {
    let proper = "3...1...5.97.35..8.8...4273139...54...........45...1627243...5.9..54.73.6...8...4";
    for (right, wrong, advice) in [
        ("3...1...5", "3....1..5", "move the 1 from r1c6 to r1c5"),
        (".97.35..8", ".97.38..5", "swap the 8 in r2c6 and the 5 in r2c9"),
        (".97.35..8", ".79.35..8", "swap the 7 in r2c2 and the 9 in r2c3"),
    ] {
        let puzzle: Puzzle = proper.replace(right, wrong).parse().unwrap();
        let swaps = Checker::new().check(&puzzle).swaps;
        assert_eq!(swaps[0].describe(puzzle.clues(), &Notation::new(puzzle.layout())), advice);
    }
}
