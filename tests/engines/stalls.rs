//! Drafts and empty grids that stall a plain search. They are judged by guesses or work, which no machine changes.

use ninefold::*;

fn empty_with(size: usize, constraints: impl IntoIterator<Item = Constraint>) -> Puzzle {
    let builder = constraints.into_iter().fold(Layout::builder(size), LayoutBuilder::constraint);
    Puzzle::new(Grid::empty(&builder.build().unwrap()))
}

#[test]
fn slips_in_outside_clues_are_refuted_at_once() {
    let x_sum = |column, sum| Constraint::XSum { clue: Cell::new(0, column), sum };
    let sandwich = |sum| Constraint::Sandwich { clue: Cell::new(3, 0), sum };
    let little_killer = |clue, first, sum| Constraint::LittleKiller { clue, first, sum };
    let from_both_ends =
        [little_killer(Cell::new(0, 12), Cell::new(1, 11), 40), little_killer(Cell::new(12, 0), Cell::new(11, 1), 42)];
    for puzzle in [
        empty_with(12, from_both_ends),
        empty_with(16, [x_sum(1, 60), x_sum(1, 61)]),
        empty_with(25, [sandwich(100), Constraint::Sandwich { clue: Cell::new(3, 26), sum: 101 }]),
        empty_with(12, [1, 2].map(|column| little_killer(Cell::new(13, column), Cell::new(12, column + 1), 110))),
        empty_with(9, [x_sum(1, 45), x_sum(5, 45)]),
        empty_with(9, [x_sum(1, 4)]),
        empty_with(9, [sandwich(34)]),
        empty_with(12, [sandwich(64)]),
        empty_with(25, [sandwich(298)]),
        empty_with(9, [1, 2].map(|row| Constraint::Skyscraper { clue: Cell::new(row, 0), count: 1 })),
    ] {
        let (count, guesses) = probe::count_and_guesses(&puzzle, 2);
        assert!(count == Count::Exactly(0) && guesses < 5, "{count} after {guesses} guesses for {:?}", puzzle.layout());
    }
}

#[test]
fn a_long_sandwich_or_x_sum_is_filled_with_hardly_a_wrong_guess() {
    for (size, sum) in [(12, 63), (16, 110), (25, 290)] {
        let clue = Cell::new(3, 0);
        for puzzle in
            [Constraint::Sandwich { clue, sum }, Constraint::XSum { clue, sum }].map(|one| empty_with(size, [one]))
        {
            let (count, guesses) = probe::count_and_guesses(&puzzle, 2);
            assert!(count == Count::AtLeast(2) && guesses < 5000, "{guesses} guesses for {:?}", puzzle.layout());
        }
    }
}

#[test]
fn the_empty_grid_of_every_size_and_variant_is_decided() {
    let solver = Solver::new().budget(Budget::new().work(20_000));
    for size in 4..=25 {
        let builders = Variant::ALL.iter().map(|&variant| Layout::builder(size).variant(variant));
        let builders =
            builders.chain([Layout::builder(size), Layout::builder(size).constraint(Constraint::NonConsecutive)]);
        for layout in builders.filter_map(|builder| builder.build().ok()) {
            let puzzle = Puzzle::new(Grid::empty(&layout));
            match solver.solve(&puzzle) {
                Outcome::Multiple(grid) => assert!(puzzle.is_solved_by(&grid), "{layout:?}"),
                outcome => assert!(size < 6 && outcome == Outcome::NoSolution, "{outcome:?} for {layout:?}"),
            }
        }
    }
}

#[test]
fn regular_solutions_fit_the_clues_and_differ() {
    let layout = Layout::builder(25).variant(Variant::DisjointGroups).variant(Variant::AntiKnight).build().unwrap();
    let mut clues = Grid::empty(&layout);
    [(1, 1, 7), (9, 4, 25), (20, 13, 1)]
        .into_iter()
        .for_each(|(row, column, digit)| clues.set(Cell::new(row, column), Digit::new(digit)).unwrap());
    let (puzzle, mut solutions) = (Puzzle::new(clues), std::collections::BTreeSet::new());
    Solver::new().budget(Budget::new().work(10)).for_each_solution(&puzzle, 50, |grid| {
        assert!(puzzle.is_solved_by(&grid));
        solutions.insert(grid.to_string());
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(solutions.len(), 50);
}

#[test]
fn the_largest_grid_is_filled_under_a_variant_and_a_first_constraint() {
    for variant in [Variant::AntiKnight, Variant::DisjointGroups] {
        for constraint in [
            Constraint::Skyscraper { clue: Cell::new(26, 1), count: 6 },
            Constraint::XSum { clue: Cell::new(1, 0), sum: 60 },
            Constraint::Line {
                kind: LineKind::Renban,
                cells: [(2, 1), (1, 1), (1, 2), (1, 3)].map(|(r, c)| Cell::new(r, c)).into(),
            },
        ] {
            let layout = Layout::builder(25).variant(variant).constraint(constraint).build().unwrap();
            let puzzle = Puzzle::new(Grid::empty(&layout));
            let outcome = Solver::new().budget(Budget::new().work(100)).solve(&puzzle);
            assert!(matches!(&outcome, Outcome::Multiple(grid) if puzzle.is_solved_by(grid)), "{layout:?}");
        }
    }
}
