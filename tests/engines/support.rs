//! A solver too plain to be wrong, and seeded puzzles of many layouts.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use ninefold::probe::{Start, Tuning};
use ninefold::*;

pub use crate::scale::scaled;

/// From Peter Norvig's "Solving Every Sudoku Puzzle": it took his solver 188 s, and has many solutions.
pub const ESSAY_HARD1: &str = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
/// From the same essay: it took 1439 s, and has no solution.
pub const ESSAY_IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// Arto Inkala's "AI Escargot", which needs chains within chains.
pub const ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// So many cases, the same on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases: scaled(cases), rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// The digit at this place, counted from 0.
pub fn nth_digit(index: usize) -> Digit {
    Digit::new(index as u8 + 1).unwrap()
}

/// Digit 1 is the lowest bit.
pub fn digits_of_bits(bits: u32) -> DigitSet {
    (0..25).filter(|index| bits >> index & 1 == 1).map(nth_digit).collect()
}

/// The cell at a row and column counted from 0.
pub fn cell_at(row: usize, column: usize) -> Cell {
    Cell::new(row as u8 + 1, column as u8 + 1)
}

pub fn shifted(cell: Cell, down: i8, right: i8) -> Cell {
    Cell::new(cell.row().saturating_add_signed(down), cell.column().saturating_add_signed(right))
}

pub fn classic_grid(value: impl FnMut(usize) -> u8) -> ClassicGrid {
    ClassicGrid::new(std::array::from_fn(value)).unwrap()
}

/// For each cell, the indices of those that it sees.
pub fn peers(layout: &Layout) -> Vec<Vec<usize>> {
    let cells = layout.cells();
    cells.iter().map(|&cell| (0..cells.len()).filter(|&other| layout.sees(cell, cells[other])).collect()).collect()
}

/// The position of a player who has entered one digit.
pub fn with_entry(puzzle: &Puzzle, cell: Cell, digit: u8) -> Position {
    let mut entries = Grid::empty(puzzle.layout());
    entries.set(cell, Digit::new(digit)).unwrap();
    Position::with_entries(puzzle, &entries)
}

/// Singles, locked candidates and small subsets, the cheapest first.
pub fn basic_techniques() -> Vec<Technique> {
    use Technique::*;
    let subsets = (2..6).flat_map(|size| [NakedSubset(size), HiddenSubset(size)]);
    [NakedSingle, HiddenSingle, Pointing, Claiming].into_iter().chain(subsets).collect()
}

/// Solvers that take each path as early as it can be taken.
pub fn impatient_solvers() -> [Solver; 4] {
    let tuned = |patience, start| probe::solver(Tuning { patience: Some(patience), start, ..Tuning::default() });
    [Solver::new(), tuned(2, Start::Usual), tuned(0, Start::Restarting), tuned(0, Start::Learning)]
}

/// Up to `limit` solutions as sorted lines, by backtracking on the cell with the fewest choices.
pub fn reference_solutions(puzzle: &Puzzle, limit: usize) -> Vec<String> {
    fn extend(
        (layout, peers): (&Layout, &[Vec<usize>]),
        allowed: &[DigitSet],
        digits: &mut Vec<Option<Digit>>,
        limit: usize,
        found: &mut Vec<String>,
    ) {
        let choices =
            |cell: usize| allowed[cell] - peers[cell].iter().filter_map(|&peer| digits[peer]).collect::<DigitSet>();
        let open = (0..digits.len()).filter(|&cell| digits[cell].is_none()).map(|cell| (cell, choices(cell)));
        let Some((cell, choices)) = open.min_by_key(|(_, choices)| choices.len()) else {
            let grid = Grid::new(layout, &Vec::from_iter(digits.iter().flatten().map(|digit| digit.get()))).unwrap();
            return found.extend(
                layout.constraints().iter().all(|constraint| constraint.holds(&grid)).then(|| grid.to_string()),
            );
        };
        for digit in choices {
            if found.len() < limit {
                digits[cell] = Some(digit);
                extend((layout, peers), allowed, digits, limit, found);
                digits[cell] = None;
            }
        }
    }
    let (allowed, mut found): (Vec<DigitSet>, _) = (puzzle.allowed().collect(), Vec::new());
    extend((puzzle.layout(), &peers(puzzle.layout())), &allowed, &mut vec![None; allowed.len()], limit, &mut found);
    found.sort();
    found
}

/// Layouts of every kind, each of which can be filled.
pub fn layouts() -> Vec<Layout> {
    let builders = [
        Layout::builder(4),
        Layout::builder(4).samurai(),
        Layout::builder(5),
        Layout::builder(6),
        Layout::builder(6).boxes(3, 2).variant(Variant::Diagonal),
        Layout::builder(6).latin(),
        Layout::builder(6).regions("AAABBBACABBDACCBDDCCEDDDCEEEFFEEFFFF".chars()),
        Layout::builder(8).variant(Variant::AntiKing),
        Layout::builder(9),
        Layout::builder(9).variant(Variant::Diagonal),
        Layout::builder(9).variant(Variant::Windoku),
        Layout::builder(9).variant(Variant::DisjointGroups),
        Layout::builder(9).variant(Variant::AntiKnight).variant(Variant::AntiKing),
    ];
    builders.into_iter().map(|builder| builder.build().unwrap()).collect()
}

/// A full grid, from a first row in random order and a few random clues.
pub fn random_solution(layout: &Layout, random: &mut Random) -> Grid {
    loop {
        let mut values = vec![0; layout.cells().len()];
        values.iter_mut().zip(1..=layout.size() as u8).for_each(|(value, digit)| *value = digit);
        random.shuffle(&mut values[..layout.size()]);
        for _ in 0..2 {
            let cell = layout.size() + random.below(values.len() - layout.size());
            values[cell] = 1 + random.below(layout.size()) as u8;
        }
        let puzzle = Puzzle::new(Grid::new(layout, &values).unwrap());
        if let Some(solution) = Solver::new().first(true).solve(&puzzle).solution() {
            return solution.clone();
        }
    }
}

/// Clues from a full grid, perhaps with a wrong one and with pencil marks: it may have any number of solutions.
pub fn random_puzzle(layout: &Layout, random: &mut Random) -> Puzzle {
    let solution = random_solution(layout, random);
    let (percent_of_clues, has_marks) = ([30, 35, 40, 50, 100][random.below(5)], random.below(4) == 0);
    let mut marks: Vec<DigitSet> = (solution.digits().iter().flatten())
        .map(|&digit| match random.below(100) {
            chance if chance < percent_of_clues => digit.into(),
            _ if has_marks => digits_of_bits(random.below(1 << layout.size()) as u32) | digit,
            _ => layout.digits(),
        })
        .collect();
    if random.below(4) == 0 {
        let cell = random.below(marks.len());
        marks[cell] = nth_digit(random.below(layout.size())).into();
    }
    Puzzle::from_marks(layout, marks).unwrap()
}

/// A puzzle with one solution, which needs every one of its clues.
pub fn minimal_puzzle(layout: &Layout, random: &mut Random) -> (Puzzle, Grid) {
    let solution = random_solution(layout, random);
    let mut values: Vec<u8> = solution.digits().iter().flatten().map(|digit| digit.get()).collect();
    let mut cells: Vec<usize> = (0..values.len()).collect();
    random.shuffle(&mut cells);
    let puzzle = |values: &[u8]| Puzzle::new(Grid::new(layout, values).unwrap());
    for cell in cells {
        let value = std::mem::take(&mut values[cell]);
        if Solver::new().count(&puzzle(&values), 2).found() > 1 {
            values[cell] = value;
        }
    }
    (puzzle(&values), solution)
}

/// A puzzle of any of the [`layouts`].
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (prop::sample::select(layouts()), any::<u64>())
        .prop_map(|(layout, seed)| random_puzzle(&layout, &mut Random::new(seed)))
}
