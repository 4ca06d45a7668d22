//! Seeded constraints of every kind, and the solutions that their plain meanings leave.

use std::ops::ControlFlow;

use ninefold::*;

use crate::support::*;

pub const KINDS: usize = 41;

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

pub fn random_constraint(kind: usize, size: usize, random: &mut Random) -> Option<Constraint> {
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
pub fn puzzle_with(kinds: &[usize], size: usize, random: &mut Random) -> Option<Puzzle> {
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
pub fn by_brute_force(puzzle: &Puzzle) -> Option<Vec<String>> {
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
