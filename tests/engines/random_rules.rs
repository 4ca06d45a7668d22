//! Seeded constraints of every kind, and the solutions that their plain meanings leave.

use std::ops::ControlFlow;

use ninefold::*;

use crate::support::*;

pub const KINDS: usize = 71;

/// The kinds that f-puzzles can state.
pub fn is_classic_kind(kind: usize) -> bool {
    kind < 41 && !(25..=27).contains(&kind)
}

/// The kinds that hold all over the grid, which a random grid seldom meets.
pub fn is_global_kind(kind: usize) -> bool {
    (13..=15).contains(&kind) || (59..=64).contains(&kind)
}

/// Any kind that has a place, and is made of no others.
fn member(size: usize, random: &mut Random) -> Option<Constraint> {
    random_constraint(Some(random.below(68)).filter(|&kind| !is_global_kind(kind))?, size, random)
}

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
            Progression,
            SumLine(size as u32 + number),
            RegionTotal,
            Lunchbox(sum / 2),
            ValueIndexer,
            CountDistinct,
        ]
    };
    let mut more = Random::new(u64::from(sum) << 8 | u64::from(number));
    let all_digits = || (0..size).map(nth_digit);
    let group_count = 2 + more.below(2);
    let groups = Vec::from_iter((0..group_count).map(|first| all_digits().skip(first).step_by(group_count).collect()));
    let allowed = Vec::from_iter(all_digits().map(|_| all_digits().filter(|_| more.below(4) > 0).collect()));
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
        28..=46 => Line { kind: lines[kind - 28], cells: line(size, random, true) },
        47..=49 => {
            Group { kind: [GroupKind::CountingCircles, GroupKind::Rellik(sum), GroupKind::Equality][kind - 47], cells }
        }
        50 => LookAndSay {
            cells,
            counts: (0..=random.below(2)).map(|_| (random.below(3) as u32, digit(random))).collect(),
        },
        51 => EqualSums { groups: (0..2 + random.below(2)).map(|_| line(size, random, false)).collect() },
        52 => SameValues { groups: vec![pair.to_vec(), line(size, random, false).get(..2)?.to_vec()] },
        53 => GreaterThan(edge),
        54 => OneOf { cell, digits: vec![digit(random), digit(random)] },
        55 => GroupLine { cells: line(size, random, true), groups },
        56 => NumberedRoom { clue, digit: digit(random) },
        57 => HiddenSkyscraper { clue, digit: digit(random) },
        58 => FullRank { clue, rank: 1 + random.below(4 * size) as u32, may_tie: number % 2 == 0 },
        59 => NoRankTies,
        60 | 61 => {
            let banned =
                [Banned::Difference(number + 1), Banned::Ratio(number + 1), Banned::Sum(number + 2)][random.below(3)];
            Ban { banned, unless: [EdgeMark::WhiteDot, EdgeMark::Xv][..2 * (kind - 60)].to_vec() }
        }
        62 => GlobalEntropy { groups },
        63 => AntiTaxicab,
        64 => DutchFlatmates,
        65 => RelationLine { cells: line(size, random, true), allowed },
        66 => RelationGroup { cells, allowed },
        67 => {
            let pattern = ["[12].*", "(.[1-3])*.?", ".*(12|34).*", "[^1]+", ".{2,3}|4.*"][random.below(5)];
            Regex { cells: line(size, random, true), pattern: pattern.parse().unwrap() }
        }
        68 => {
            let both = All { constraints: vec![member(size, random)?, member(size, random)?], name: None };
            Any { constraints: vec![member(size, random)?, member(size, random)?, both] }
        }
        69 => All { constraints: vec![member(size, random)?, member(size, random)?], name: Some("A pair".into()) },
        _ => {
            Replicate { constraints: vec![member(size, random)?], shifts: vec![[0, 0], [1, random.below(3) as i8 - 1]] }
        }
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
