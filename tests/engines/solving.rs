use std::ops::ControlFlow;
use std::time::Duration;

use proptest::prelude::*;

use ninefold::probe::{Level, Tuning};
use ninefold::stream::{Emitter, run_in_order};
use ninefold::*;

use crate::support::*;

const LIMIT: usize = 60;

/// Every vector level that this machine has. The portable fallback is slow to compile, so only `.ci/aarch64` asks for it.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser =
        [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    #[cfg(test_fallback)]
    let lesser = lesser.into_iter().chain([Some(Level::fallback())]);
    lesser.into_iter().flatten().chain([best]).collect()
}

fn on_level(level: Level) -> Solver {
    probe::solver(Tuning { level: Some(level), ..Tuning::default() })
}

fn with_patience(guesses: u32) -> Solver {
    probe::solver(Tuning { patience: Some(guesses), ..Tuning::default() })
}

fn listed(solver: &Solver, puzzle: &Puzzle, limit: usize) -> (Count, Vec<String>) {
    let mut lines = Vec::new();
    let count = solver.for_each_solution(puzzle, limit as u64, |solution| {
        assert!(puzzle.is_solved_by(&solution), "{solution} does not solve {puzzle}");
        lines.push(solution.to_string());
        ControlFlow::Continue(())
    });
    lines.sort();
    (count, lines)
}

fn expected_count(solutions: usize) -> Count {
    if solutions < LIMIT { Count::Exactly(solutions as u64) } else { Count::AtLeast(LIMIT as u64) }
}

fn empty(layout: ninefold::LayoutBuilder) -> Puzzle {
    Puzzle::new(Grid::empty(&layout.build().unwrap()))
}

fn samples(text: &str) -> Vec<Puzzle> {
    ninefold::Reader::new(text.as_bytes()).map(|record| record.unwrap().puzzle).collect()
}

proptest! {
    #![proptest_config(cases(25))]

    #[test]
    fn every_vector_level_agrees_with_the_reference(seed: u64, batch in 1..70_usize) {
        let mut random = Random::new(seed);
        let puzzles: Vec<Puzzle> = (0..batch).map(|_| random_puzzle(&Layout::classic(), &mut random)).collect();
        let counts: Vec<Count> = puzzles.iter().map(|puzzle| expected_count(reference_solutions(puzzle, LIMIT).len())).collect();
        let one_by_one: Vec<Outcome> = puzzles.iter().map(|puzzle| Solver::new().solve(puzzle)).collect();
        for ((puzzle, outcome), count) in puzzles.iter().zip(&one_by_one).zip(&counts) {
            match (outcome, count.found()) {
                (Outcome::NoSolution, 0) => {}
                (Outcome::Unique(grid), 1) | (Outcome::Multiple(grid), 2..) => prop_assert!(puzzle.is_solved_by(grid)),
                _ => prop_assert!(false, "{puzzle} has {count} solutions, but the outcome is {outcome:?}"),
            }
        }
        for level in levels() {
            let solver = on_level(level);
            prop_assert_eq!(&solver.count_batch(&puzzles, LIMIT as u64), &counts, "{:?}", level);
            prop_assert_eq!(&solver.solve_batch(&puzzles), &one_by_one, "{:?}", level);
        }
    }
}

/// Mostly easy puzzles, so that the first pass goes on. One in four has a cell changed to any value.
fn mostly_easy_grids(count: usize, random: &mut Random) -> Vec<ClassicGrid> {
    let full = ClassicGrid::from_grid(&random_solution(&Layout::classic(), random)).unwrap();
    let minimal = ClassicGrid::from_grid(minimal_puzzle(&Layout::classic(), random).0.clues()).unwrap();
    let grid = |_| {
        let percent = 48 + random.below(56);
        let thinned = classic_grid(|cell| if random.below(100) < percent { full.values()[cell] } else { 0 });
        let mut values =
            *Shuffle::random(random).apply(if random.below(20) == 0 { &minimal } else { &thinned }).values();
        if random.below(4) == 0 {
            values[random.below(81)] = random.below(10) as u8;
        }
        ClassicGrid::new(values).unwrap()
    };
    (0..count).map(grid).collect()
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_large_batch_gives_what_each_of_its_puzzles_gives_alone(seed: u64, count in 250..1400_usize) {
        let grids = mostly_easy_grids(count, &mut Random::new(seed));
        for is_first in [false, true] {
            let alone = Vec::from_iter(grids.iter().map(|grid| Solver::new().first(is_first).solve(grid)));
            let limit = if is_first { 1 } else { 3 };
            let counts = Vec::from_iter(grids.iter().map(|grid| Solver::new().count(grid, limit)));
            prop_assert!(alone.contains(&Outcome::NoSolution) && counts.contains(&Count::AtLeast(limit)));
            for level in levels() {
                prop_assert_eq!(&on_level(level).first(is_first).solve_batch(&grids), &alone, "{:?}", level);
                prop_assert_eq!(&on_level(level).count_batch(&grids, limit), &counts, "{:?}", level);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_engine_lists_what_the_reference_does(puzzle in any_puzzle()) {
        let expected = reference_solutions(&puzzle, LIMIT);
        for solver in impatient_solvers() {
            let (count, mut lines) = listed(&solver, &puzzle, LIMIT);
            prop_assert_eq!(count, expected_count(expected.len()));
            if expected.len() < LIMIT {
                prop_assert_eq!(&lines, &expected);
            }
            lines.dedup();
            prop_assert_eq!(lines.len(), expected.len());
        }
    }
}

/// Easy random puzzles seldom meet a conflict, so restarts and clause learning need harder ones.
#[test]
fn every_engine_agrees_on_hard_puzzles_with_a_clue_removed() {
    for puzzle in samples(include_str!("../../samples/hard.txt")).iter().take(scaled(2) as usize) {
        let mut clues = puzzle.clues().clone();
        let (cell, _) = puzzle.clues().filled().next().unwrap();
        clues.set(cell, None).unwrap();
        for puzzle in [puzzle, &Puzzle::new(clues)] {
            let expected = reference_solutions(puzzle, usize::MAX);
            for solver in impatient_solvers() {
                assert_eq!(
                    listed(&solver, puzzle, usize::MAX),
                    (Count::Exactly(expected.len() as u64), expected.clone())
                );
            }
        }
    }
}

/// Listing visits every solution, so it checks the templates that counting uses.
#[test]
fn plentiful_solutions_are_counted_as_they_are_listed() {
    for line in [
        ".......7........19...462...2.....8............9.7...4..7.1...........6.2.........",
        "....7..6.1.8................74.........138....6.5...............3..6..4.......1..",
    ] {
        let grid = ClassicGrid::from_line(line.as_bytes()).unwrap();
        let total = Solver::new().for_each_solution(&grid, u64::MAX, |_| ControlFlow::Continue(())).found();
        assert!(total > 50_000);
        for (level, threads) in levels().into_iter().zip([1, 3].into_iter().cycle()) {
            let solver = on_level(level).threads(threads);
            let counts = [total + 1, total, 10_000].map(|limit| solver.count(&grid, limit));
            assert_eq!(counts, [Count::Exactly(total), Count::AtLeast(total), Count::AtLeast(10_000)], "{level:?}");
        }
        let impatient = with_patience(3);
        assert_eq!(impatient.count(&grid, u64::MAX), Count::Exactly(total));
    }
}

/// Pencil marks restrict even the digit whose templates are never listed.
#[test]
fn templates_count_pencil_marks_as_the_search_does() {
    let (layout, mut random, mut solvable) = (Layout::classic(), Random::new(5), 0);
    for _ in 0..150 {
        let marks: Vec<DigitSet> = (0..81)
            .map(|cell| {
                layout
                    .digits()
                    .iter()
                    .filter(|digit| {
                        usize::from(digit.get() - 1) == (cell / 9 * 3 + cell / 27 + cell) % 9 || random.below(100) < 42
                    })
                    .collect()
            })
            .collect();
        let puzzle = Puzzle::from_marks(&layout, marks).unwrap();
        let listed = Solver::new().for_each_solution(&puzzle, 5000, |_| ControlFlow::Continue(()));
        assert_eq!(probe::count_by_templates(&puzzle, 5000), listed);
        solvable += usize::from(matches!(listed, Count::Exactly(2..)));
    }
    assert!(solvable > 50, "{solvable}");
}

#[test]
fn empty_grids_have_the_known_totals() {
    let totals = [
        (Layout::builder(4), 288),
        (Layout::builder(4).latin(), 576),
        (Layout::builder(5), 161_280),
        (Layout::builder(4).variant(Variant::Diagonal), 48),
        (Layout::builder(4).variant(Variant::AntiKing), 0),
    ];
    for (layout, total) in totals {
        let puzzle = empty(layout);
        for solver in impatient_solvers() {
            assert_eq!(solver.count(&puzzle, u64::MAX), Count::Exactly(total));
        }
    }
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for puzzle in (4..=25).map(Layout::builder).chain([Layout::builder(9).samurai()]).map(empty) {
        let outcome = Solver::new().solve(&puzzle);
        assert!(matches!(&outcome, Outcome::Multiple(grid) if puzzle.is_solved_by(grid)), "{:?}", puzzle.layout());
    }
}

#[test]
fn a_full_grid_with_any_one_wrong_cell_has_no_solution() {
    let full = ClassicGrid::from_grid(&random_solution(&Layout::classic(), &mut Random::new(1))).unwrap();
    let mut grids = vec![full];
    for (cell, step) in (0..81).flat_map(|cell| (0..8).map(move |step| (cell, step))) {
        let mut wrong = *full.values();
        wrong[cell] = (wrong[cell] + step) % 9 + 1;
        grids.push(ClassicGrid::new(wrong).unwrap());
    }
    // Two cells swapped within a triad leave their row and their box whole.
    let mut swapped = *full.values();
    swapped.swap(0, 1);
    grids.push(ClassicGrid::new(swapped).unwrap());
    for level in levels() {
        let outcomes = on_level(level).solve_batch(&grids);
        assert_eq!(outcomes[0], Outcome::Unique(full));
        assert!(outcomes[1..].iter().all(|outcome| *outcome == Outcome::NoSolution));
    }
}

#[test]
fn any_two_clashing_clues_on_an_empty_grid_leave_no_solution() {
    let pairs =
        peers(&Layout::classic()).into_iter().enumerate().flat_map(|(a, peers)| peers.into_iter().map(move |b| (a, b)));
    let grids: Vec<ClassicGrid> =
        pairs.map(|(a, b)| classic_grid(|cell| if cell == a || cell == b { 7 } else { 0 })).collect();
    assert!(Solver::new().count_batch(&grids, 2).iter().all(|&count| count == Count::Exactly(0)));
}

#[test]
fn arbitrary_pencil_marks_are_judged_as_the_general_search_judges_them() {
    let (layout, mut random) = (Layout::classic(), Random::new(3));
    let general = with_patience(0);
    for _ in 0..1500 {
        let percent = 35 + random.below(25);
        let marks = (0..81).map(|_| layout.digits().iter().filter(|_| random.below(100) < percent).collect()).collect();
        let puzzle = Puzzle::from_marks(&layout, marks).unwrap();
        assert_eq!(Solver::new().count(&puzzle, 5), general.count(&puzzle, 5));
    }
}

#[test]
fn sparse_grids_that_stall_other_solvers_take_little_work() {
    let mut random = Random::new(2);
    for (line, expected) in [(ESSAY_HARD1, Count::AtLeast(2)), (ESSAY_IMPOSSIBLE, Count::Exactly(0))] {
        let original = ClassicGrid::from_line(line.as_bytes()).unwrap();
        let copies = (0..200).map(|_| Shuffle::random(&mut random).apply(&original));
        for grid in copies.chain([original]) {
            let (count, guesses) = probe::count_and_guesses(&grid.into(), 2);
            assert_eq!(count, expected);
            assert!(guesses < 500, "{grid} took {guesses} guesses");
            assert_eq!(Solver::new().count(&grid, 2), expected);
        }
    }
}

/// The kernel's usual guesses would take thousands of units for each.
#[test]
fn hard_pencil_marks_take_little_work() {
    let puzzles = samples(include_str!("../../samples/marks.txt"));
    for level in levels() {
        let solver = on_level(level).budget(Budget::new().work(700));
        for (puzzle, outcome) in puzzles.iter().zip(solver.solve_batch(&puzzles)) {
            assert!(matches!(&outcome, Outcome::Unique(grid) if puzzle.is_solved_by(grid)), "{outcome:?}");
        }
        assert_eq!(solver.count(&puzzles[0], u64::MAX), Count::Exactly(1));
    }
}

/// Their solutions lie far apart, so that both searches run out of turns between them.
#[test]
fn hard_pencil_marks_with_more_candidates_list_each_solution_once() {
    for puzzle in samples(include_str!("../../samples/marks.txt")).iter().take(scaled(2) as usize) {
        let mut marks = Vec::from_iter(puzzle.allowed());
        marks[..4].fill(DigitSet::up_to(9));
        let puzzle = Puzzle::from_marks(puzzle.layout(), marks).unwrap();
        let expected = listed(&with_patience(u32::MAX), &puzzle, usize::MAX);
        assert!(matches!(expected.0, Count::Exactly(3..)), "{}", expected.0);
        for solver in impatient_solvers() {
            assert_eq!(listed(&solver, &puzzle, usize::MAX), expected);
        }
    }
}

#[test]
fn too_many_cells_for_their_digits_are_refuted_without_trying_each_order() {
    let layout = Layout::square(25).unwrap();
    let mut marks = vec![layout.digits(); 625];
    for (cell, set) in marks[..13].iter_mut().enumerate() {
        *set = DigitSet::up_to(12) - nth_digit(cell % 12);
    }
    let (count, guesses) = probe::count_and_guesses(&Puzzle::from_marks(&layout, marks).unwrap(), 2);
    assert_eq!(count, Count::Exactly(0));
    assert!(guesses < 1000);
}

#[test]
fn every_engine_gives_up_when_its_budget_is_spent() {
    for solver in impatient_solvers() {
        for puzzle in [empty(Layout::builder(9)), empty(Layout::builder(16))] {
            for budget in [Budget::new().timeout(Duration::from_nanos(1)), Budget::new().work(10)] {
                let count = solver.clone().budget(budget).count(&puzzle, u64::MAX);
                assert!(matches!(count, Count::GaveUp(_)), "{count:?}");
            }
        }
    }
}

#[test]
fn running_out_of_time_is_never_taken_for_a_verdict() {
    for puzzle in
        samples(include_str!("../../samples/hard.txt")).iter().chain(&samples(include_str!("../../samples/16x16.txt")))
    {
        for solver in impatient_solvers() {
            for units in [0, 1, 3] {
                let outcome = solver.clone().budget(Budget::new().work(units)).solve(puzzle);
                assert!(matches!(outcome, Outcome::GaveUp | Outcome::Unique(_)), "{outcome:?}");
            }
        }
    }
}

#[test]
fn a_puzzle_that_runs_out_of_time_does_not_take_its_batch_along() {
    let mut puzzles = samples(include_str!("../../samples/classic.txt"));
    puzzles.insert(1, empty(Layout::builder(9)));
    let counts = Solver::new().threads(1).budget(Budget::new().work(300)).count_batch(&puzzles, u64::MAX);
    assert!(matches!(counts[1], Count::GaveUp(1..)), "{counts:?}");
    assert_eq!(counts.iter().filter(|&&count| count == Count::Exactly(1)).count(), puzzles.len() - 1);
}

#[test]
fn every_engine_stops_when_cancelled_midway() {
    for solver in impatient_solvers() {
        for puzzle in [empty(Layout::builder(9)), empty(Layout::builder(12))] {
            let cancel = Cancel::new();
            let count = solver.clone().cancel(&cancel).for_each_solution(&puzzle, u64::MAX, |_| {
                cancel.cancel();
                ControlFlow::Continue(())
            });
            assert!(matches!(count, Count::GaveUp(1..)), "{count:?}");
        }
    }
}

#[test]
fn the_number_of_threads_does_not_change_the_answers() {
    let (layouts, mut random) = (layouts(), Random::new(4));
    let puzzles: Vec<Puzzle> = (0..300).map(|i| random_puzzle(&layouts[i / 7 % layouts.len()], &mut random)).collect();
    let one_by_one: Vec<Outcome> = puzzles.iter().map(|puzzle| Solver::new().solve(puzzle)).collect();
    for threads in [1, 2, 7] {
        assert_eq!(Solver::new().threads(threads).solve_batch(&puzzles), one_by_one);
    }
}

#[test]
fn results_stay_in_order_and_few_jobs_run_ahead() {
    use std::sync::atomic::{AtomicUsize, Ordering};
    let (drawn, mut results) = (AtomicUsize::new(0), Vec::new());
    let jobs = (0..).inspect(|_| _ = drawn.fetch_add(1, Ordering::Relaxed));
    let work = |job: usize, emitter: &mut Emitter<usize>| {
        // The first job holds the others up until they have run as far ahead as they may.
        while job == 0 && drawn.load(Ordering::Relaxed) < 10 {
            std::thread::yield_now();
        }
        _ = emitter.emit(2 * job);
        _ = emitter.emit(2 * job + 1);
    };
    let ended = run_in_order(3, jobs, work, |result| {
        assert!(drawn.load(Ordering::Relaxed) < result / 2 + 40);
        results.push(result);
        if result == 999 { Err("enough") } else { Ok(()) }
    });
    assert_eq!(ended, Err("enough"));
    assert!(results.into_iter().eq(0..1000));
}
