//! Each kind of constraint against brute force: no solution is lost, and no violation accepted.

use std::ops::ControlFlow;

use ninefold::*;

use crate::support::*;

const KINDS: usize = 41;

/// A walk of king's moves, which may end where it began.
fn line(size: usize, random: &mut Random, may_close: bool) -> Vec<Cell> {
    let mut cells = vec![cell_at(random.below(size), random.below(size))];
    for _ in 0..2 + random.below(7) {
        let next = shifted(cells[cells.len() - 1], random.below(3) as i8 - 1, random.below(3) as i8 - 1);
        let is_inside = [next.row(), next.column()].iter().all(|&number| (1..=size).contains(&number.into()));
        cells.extend((is_inside && !cells.contains(&next)).then_some(next));
    }
    cells.extend((may_close && cells.len() > 2 && random.below(4) == 0).then_some(cells[0]));
    cells
}

fn random_constraint(kind: usize, size: usize, random: &mut Random) -> Option<Constraint> {
    use Constraint::*;
    let (cells, number) = (line(size, random, false), 1 + random.below(size - 1) as u32);
    let (cell, pair) = (cells[0], [cells[0], *cells.get(1)?]);
    let edge = [cell, shifted(cell, number as i8 % 2, 1 - number as i8 % 2)];
    let sum = random.below(cells.len() * size) as u32;
    let rim = [0, size as u8 + 1][random.below(2)];
    let clue = [Cell::new(rim, cell.column()), Cell::new(cell.row(), rim)][random.below(2)];
    let digit = |random: &mut Random| nth_digit(random.below(size));
    let lines = {
        use LineKind::*;
        [
            Thermometer,
            SlowThermometer,
            Palindrome,
            Between,
            Lockout(number),
            Renban,
            Nabner,
            Whispers(number),
            RegionSum,
            Entropic,
            Modular,
            DoubleArrow,
            Zipper,
        ]
    };
    Some(match kind {
        0 => Cage { cells, sum: Some(sum) },
        1 => Cage { cells, sum: None },
        2 => Region { cells },
        3 => Arrow { bulb: vec![cell], line: cells },
        4 => Arrow { bulb: pair.to_vec(), line: cells[1..].to_vec() },
        5 => LittleKiller {
            clue: Cell::new(0, cell.column()),
            first: shifted(Cell::new(1, cell.column()), 0, [-1, 1][random.below(2)]),
            sum,
        },
        6 => Sandwich { clue, sum: sum / 2 },
        7 => XSum { clue, sum },
        8 => Skyscraper { clue, count: number },
        9 => Difference { cells: edge, difference: number },
        10 => Ratio { cells: edge, ratio: number },
        11 => X(edge),
        12 => V(edge),
        13 => NonConsecutive,
        14 => NoOtherRatio,
        15 => NoOtherXv,
        16 => Odd(cell),
        17 => Even(cell),
        18 => Minimum(cell),
        19 => Maximum(cell),
        20 => Quadruple { cells, digits: (0..=random.below(3)).map(|_| digit(random)).collect() },
        21 => Clone { cells: pair.to_vec(), copies: line(size, random, false).get(..2)?.to_vec() },
        22..=24 => Indexer { kind: [IndexerKind::Column, IndexerKind::Row, IndexerKind::Box][kind - 22], cell },
        25 => Constraint::relation(pair, |a, b| (2 * a.get() + b.get()) % 3 != number as u8 % 3),
        26 => Sum {
            terms: line(size, random, true).into_iter().map(|cell| (random.below(7) as i32 - 3, cell)).collect(),
            total: sum as i32 - 9,
        },
        27 => {
            let next = |&rest: &u32, digit: Digit| Some((2 * rest + u32::from(digit.get())) % 3);
            Sequence {
                cells: line(size, random, true),
                automaton: Automaton::new(size, 0, next, |&rest| rest == number % 3).ok()?,
            }
        }
        _ => Line { kind: lines[kind - 28], cells: line(size, random, true) },
    })
}

/// A puzzle with constraints of these kinds, which a random grid meets where that can be had, and some of that grid.
fn puzzle_with(kinds: &[usize], size: usize, random: &mut Random) -> Option<Puzzle> {
    let solution = random_solution(&Layout::square(size).unwrap(), random);
    let mut builder = Layout::builder(size);
    for &kind in kinds {
        let is_valid = |constraint: &Constraint| Layout::builder(size).constraint(constraint.clone()).build().is_ok();
        let is_met = |constraint: &Constraint| constraint.is_global() || constraint.holds(&solution);
        let mut tries = (0..300).filter_map(|_| random_constraint(kind, size, random));
        let first = tries.find(is_valid)?;
        builder = builder.constraint(tries.filter(is_met).find(is_valid).unwrap_or(first));
    }
    let percent_of_clues = [10, 25, 28, 0, 0, 45][size - 4];
    let values = solution
        .digits()
        .iter()
        .flatten()
        .map(|digit| if random.below(100) < percent_of_clues { digit.get() } else { 0 });
    Some(Puzzle::new(Grid::new(&builder.build().ok()?, &values.collect::<Vec<u8>>()).unwrap()))
}

/// The solutions of the bare grid that meet the plain meaning of each constraint, if the bare grid has few.
fn by_brute_force(puzzle: &Puzzle) -> Option<Vec<String>> {
    let values = |grid: &Grid| grid.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect::<Vec<u8>>();
    let bare =
        Puzzle::new(Grid::new(&Layout::square(puzzle.layout().size()).unwrap(), &values(puzzle.clues())).unwrap());
    let mut solutions = Vec::new();
    let count = Solver::new().for_each_solution(&bare, 300, |grid| {
        let grid = Grid::new(puzzle.layout(), &values(&grid)).unwrap();
        solutions.extend(puzzle.is_solved_by(&grid).then(|| grid.to_string()));
        ControlFlow::Continue(())
    });
    solutions.sort();
    matches!(count, Count::Exactly(_)).then_some(solutions)
}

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
