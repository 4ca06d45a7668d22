//! Fingerprints of what released ratings and seeds rest on. They were taken from the engines of release 0.1.
//!
//! A rating is only the hardest of many moves, so most changes to a deduction would slip past a list of ratings and still
//! move some user's. These pins see every strike. Their inputs come from `Random` and from released files alone, and never
//! from the solver's choice among solutions.

use std::fmt::Display;

use ninefold::Constraint::*;
use ninefold::LineKind::*;
use ninefold::*;

use crate::support::{cell_at, digits_of_bits, nth_digit, shifted};

const RATER_ADVICE: &str = "\
This moves released ratings and seeds, so do not record the new fingerprint. Put the translation, propagator or house sum
back as it was. Then add the stronger reasoning as a new member of the full lists in src/propagate/reasoning.rs,
or to `rule::implied` if only the search needs it.";

const GENERATOR_ADVICE: &str = "\
This moves released seeds, so do not record the new fingerprint. Leave src/generate/ladder.rs and the techniques' names as
they were. Add a stronger pattern as a new technique. If a finder or the pruning has to change for hints, keep the old
behaviour for a tutor whose reasoning is `Reasoning::Fixed`.";

/// The FNV-1a hash, which unlike the standard library's is the same in every release.
struct Fingerprint {
    hash: u64,
    /// How many moves went into it, so that a pin cannot rest on nothing.
    moves: usize,
}

impl Fingerprint {
    fn new() -> Self {
        Self { hash: 0xcbf2_9ce4_8422_2325, moves: 0 }
    }

    fn add(&mut self, item: impl Display) {
        for byte in format!("{item};").bytes() {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn add_move(&mut self, reason: impl Display, placements: &[Candidate], eliminations: &[Candidate]) {
        self.moves += 1;
        self.add(reason);
        for (sign, candidates) in [('+', placements), ('-', eliminations)] {
            let mut sorted = candidates.to_vec();
            sorted.sort_unstable();
            sorted.iter().for_each(|it| self.add(format_args!("{}{sign}{}", it.cell, it.digit.get())));
        }
    }
}

/// Each row has a name, the pinned hash, and the fingerprint of today.
#[track_caller]
fn assert_pinned(rows: impl IntoIterator<Item = (&'static str, u64, Fingerprint)>, advice: &str) {
    let mut changes = String::new();
    for (name, pinned, Fingerprint { hash, moves }) in rows {
        if hash != pinned || moves < 10 {
            changes += &format!("{name}: {hash:#018x} from {moves} moves\n");
        }
    }
    assert!(changes.is_empty(), "These have changed:\n{changes}{advice}");
}

/// Draws a full grid and the parts of constraints.
struct Dice {
    size: usize,
    random: Random,
}

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    /// From 1 to one less than the size.
    fn small(&mut self) -> u32 {
        1 + self.below(self.size - 1) as u32
    }

    fn sum(&mut self) -> u32 {
        self.below(self.size * (self.size + 1) / 2) as u32
    }

    fn cell(&mut self) -> Cell {
        cell_at(self.below(self.size), self.below(self.size))
    }

    fn edge(&mut self) -> [Cell; 2] {
        let cell = cell_at(self.below(self.size - 1), self.below(self.size - 1));
        let down = self.below(2) as i8;
        [cell, shifted(cell, down, 1 - down)]
    }

    fn outside(&mut self) -> Cell {
        let cell = self.cell();
        let rim = [0, self.size as u8 + 1][self.below(2)];
        [Cell::new(rim, cell.column()), Cell::new(cell.row(), rim)][self.below(2)]
    }

    /// Two to eight cells, a king's move apart.
    fn path(&mut self) -> Vec<Cell> {
        let mut cells = self.edge().to_vec();
        for _ in 0..self.below(7) {
            let next = shifted(cells[cells.len() - 1], self.below(3) as i8 - 1, self.below(3) as i8 - 1);
            let numbers = 1..=self.size as u8;
            if numbers.contains(&next.row()) && numbers.contains(&next.column()) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        cells
    }

    fn line(&mut self, kind: LineKind) -> Constraint {
        let mut cells = self.path();
        if cells.len() > 3 && self.below(5) == 0 {
            cells.push(cells[0]);
        }
        Line { kind, cells }
    }

    fn arrow(&mut self) -> Constraint {
        let cells = self.path();
        let last_of_bulb = usize::from(cells.len() > 3 && self.below(2) == 0);
        Arrow { bulb: cells[..=last_of_bulb].to_vec(), line: cells[last_of_bulb..].to_vec() }
    }

    fn little_killer(&mut self) -> Constraint {
        let clue = Cell::new(0, self.cell().column());
        LittleKiller { clue, first: shifted(clue, 1, [-1, 1][self.below(2)]), sum: self.sum() }
    }

    fn quadruple(&mut self) -> Constraint {
        let [corner, _] = self.edge();
        let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| shifted(corner, down, right)).to_vec();
        Quadruple { cells, digits: (0..=self.below(4)).map(|_| nth_digit(self.below(self.size))).collect() }
    }

    fn relation(&mut self) -> Constraint {
        let allowed = (0..self.size).map(|_| self.digits()).collect();
        Relation { cells: [self.cell(), self.cell()], allowed }
    }

    fn weighted_sum(&mut self) -> Constraint {
        let terms = self.path().into_iter().map(|cell| ([1, 1, -1, -1, 2, -3][self.below(6)], cell)).collect();
        Sum { terms, total: self.sum() as i32 - self.size as i32 }
    }

    fn sequence(&mut self) -> Constraint {
        let wanted = self.below(5) as u32;
        let next = |&rest: &u32, digit: Digit| Some((2 * rest + u32::from(digit.get())) % 5);
        Sequence { cells: self.path(), automaton: Automaton::new(self.size, 0, next, |&rest| rest == wanted).unwrap() }
    }

    fn digits(&mut self) -> DigitSet {
        digits_of_bits(self.below(1 << self.size) as u32)
    }

    /// Rows that are shifts of one another, with the digits shuffled.
    fn solution(&mut self) -> Vec<u8> {
        let size = self.size;
        let box_height = size.isqrt();
        let mut digits = Vec::from_iter(1..=size as u8);
        self.random.shuffle(&mut digits);
        let shift = |row: usize| row % box_height * (size / box_height) + row / box_height;
        (0..size * size).map(|cell| digits[(shift(cell / size) + cell) % size]).collect()
    }

    /// A layout with one constraint from each of `draws`, as far as some can be found that the solution meets.
    fn layout(&mut self, solution: &[u8], draws: &[Draw]) -> Layout {
        let mut builder = Layout::builder(self.size);
        let grid = Grid::new(&builder.clone().build().unwrap(), solution).unwrap();
        for draw in draws {
            let drawn = (0..200).map(|_| draw(self));
            let mut met = drawn.filter(|constraint| constraint.is_global() || constraint.holds(&grid));
            if let Some(valid) = met.find(|it| builder.clone().constraint(it.clone()).build().is_ok()) {
                builder = builder.constraint(valid);
            }
        }
        builder.build().unwrap()
    }

    /// Candidates that keep the solution: one, some or all of a cell's digits.
    fn candidates(&mut self, solution: &[u8]) -> Vec<DigitSet> {
        let around = |&value: &u8| {
            let others = [DigitSet::EMPTY, self.digits() & self.digits(), self.digits(), DigitSet::up_to(self.size)];
            others[self.below(4)] | Digit::new(value).unwrap()
        };
        solution.iter().map(around).collect()
    }
}

type Draw = fn(&mut Dice) -> Constraint;

const CAGE: Draw = |dice| Cage { cells: dice.path(), sum: Some(dice.sum()) };
const BLACK_DOT: Draw = |dice| Ratio { cells: dice.edge(), ratio: 2 + dice.below(2) as u32 };

/// A new kind of constraint gets a row when it is released. No row is ever changed.
#[rustfmt::skip]
const STRIKES: &[(&str, u64, &[Draw])] = &[
    ("cage", 0xcf09_1c65_f886_4498, &[CAGE]),
    ("cage without a sum", 0x13a0_9e1b_8be3_4977, &[|dice| Cage { cells: dice.path(), sum: None }]),
    ("region", 0x13a0_9e1b_8be3_4977, &[|dice| Region { cells: dice.path() }]),
    ("arrow", 0x8482_e6cd_8404_dbc3, &[Dice::arrow]),
    ("little killer", 0x0e12_7459_ac0b_8228, &[Dice::little_killer]),
    ("sandwich", 0x4c8b_3b91_7801_4ca6, &[|dice| Sandwich { clue: dice.outside(), sum: dice.sum() }]),
    ("X-sum", 0x1cd5_c8da_7fc0_2ca1, &[|dice| XSum { clue: dice.outside(), sum: dice.sum() }]),
    ("skyscraper", 0xb88e_1de7_05e8_ad05, &[|dice| Skyscraper { clue: dice.outside(), count: dice.small() }]),
    ("white dot", 0x0740_b5c4_a48b_bae6, &[|dice| Difference { cells: dice.edge(), difference: dice.small() }]),
    ("black dot", 0xdfd0_3c5f_b69c_e086, &[BLACK_DOT]),
    ("X", 0x12e6_af7f_4e61_8921, &[|dice| X(dice.edge())]),
    ("V", 0x9324_a15a_7e23_addc, &[|dice| V(dice.edge())]),
    ("non-consecutive", 0x09cc_c507_e0cb_c309, &[BLACK_DOT, |_| NonConsecutive]),
    ("no other ratio", 0xdfab_b96f_12e6_8a6c, &[BLACK_DOT, |_| NoOtherRatio]),
    ("no other X or V", 0x92d0_a607_fe42_08fe, &[|dice| V(dice.edge()), |_| NoOtherXv]),
    ("odd", 0x354d_973b_8181_88e2, &[|dice| Odd(dice.cell())]),
    ("even", 0xe968_6cd6_f240_31a4, &[|dice| Even(dice.cell())]),
    ("minimum", 0x0dc4_92f7_c4a0_0b8c, &[|dice| Minimum(dice.cell())]),
    ("maximum", 0xa514_0ee6_9967_1384, &[|dice| Maximum(dice.cell())]),
    ("quadruple", 0x65d1_f740_be8e_7bb6, &[Dice::quadruple]),
    ("clone", 0x88a8_6c75_8147_657c, &[|dice| Clone { cells: dice.edge().to_vec(), copies: dice.edge().to_vec() }]),
    ("column indexer", 0x19e3_bb67_682b_7dd3, &[|dice| Indexer { kind: IndexerKind::Column, cell: dice.cell() }]),
    ("row indexer", 0xf096_2292_f4c1_9acb, &[|dice| Indexer { kind: IndexerKind::Row, cell: dice.cell() }]),
    ("box indexer", 0x5854_869a_aad4_7aa3, &[|dice| Indexer { kind: IndexerKind::Box, cell: dice.cell() }]),
    ("thermometer", 0x6c21_b864_841b_c4c9, &[|dice| dice.line(Thermometer)]),
    ("slow thermometer", 0x6125_8848_437d_ca6a, &[|dice| dice.line(SlowThermometer)]),
    ("palindrome", 0xb5ef_f68f_fd43_5989, &[|dice| dice.line(Palindrome)]),
    ("between", 0xca07_fe1e_371a_d59e, &[|dice| dice.line(Between)]),
    ("lockout", 0xcfc9_2ba5_f4b7_19ac, &[|dice| dice.line(Lockout(dice.size as u32 / 2))]),
    ("renban", 0x1892_581e_43b6_792d, &[|dice| dice.line(Renban)]),
    ("nabner", 0x113b_5adb_6978_94db, &[|dice| dice.line(Nabner)]),
    ("whispers", 0xd2d1_e2b2_d087_5252, &[|dice| dice.line(Whispers(dice.size as u32 / 2))]),
    ("region sum", 0x801f_e4d1_2a3c_9ac2, &[|dice| dice.line(RegionSum)]),
    ("entropic", 0x1ba1_653a_a84e_4ae7, &[|dice| dice.line(Entropic)]),
    ("modular", 0x61e6_395d_e4e1_0670, &[|dice| dice.line(Modular)]),
    ("double arrow", 0x3bf6_ffd4_4d77_f943, &[|dice| dice.line(DoubleArrow)]),
    ("zipper", 0x637a_d349_11e5_6549, &[|dice| dice.line(Zipper)]),
    ("relation", 0x24d8_16fc_6d8b_0ca4, &[Dice::relation]),
    ("weighted sum", 0x3ac5_5c48_bf40_6e6d, &[Dice::weighted_sum]),
    ("sequence", 0xe714_c075_0b09_766f, &[Dice::sequence]),
    ("house sums of cages", 0xc101_0a58_e29b_5a25, &[CAGE, CAGE, CAGE, CAGE, |dice| X(dice.edge()), |dice| V(dice.edge())]),
    ("house sums of little killers", 0x4849_146d_ddc8_7bfb, &[Dice::little_killer, Dice::little_killer, Dice::little_killer]),
];

fn strikes_under(draws: &[Draw]) -> Fingerprint {
    let mut fingerprint = Fingerprint::new();
    for (seed, size) in (0..).zip([4, 4, 6, 6, 6, 9, 9, 9, 9, 12]) {
        let mut dice = Dice { size, random: Random::new(seed) };
        let solution = dice.solution();
        let layout = dice.layout(&solution, &draws.repeat(3));
        let positions = Vec::from_iter((0..8).map(|_| dice.candidates(&solution)));
        for (cells, strikes) in probe::fixed_deductions(&layout, &positions) {
            fingerprint.add_move(cells, &[], &strikes);
        }
    }
    fingerprint
}

#[test]
fn what_the_raters_deductions_strike() {
    assert_pinned(STRIKES.iter().map(|&(name, pinned, draws)| (name, pinned, strikes_under(draws))), RATER_ADVICE);
}

/// Puzzles under constraints of these kinds, with clues in random cells until they have one solution.
fn puzzles_under(draws: &[Draw]) -> Vec<Puzzle> {
    let puzzle = |(seed, size)| {
        let mut dice = Dice { size, random: Random::new(seed) };
        let solution = dice.solution();
        let layout = dice.layout(&solution, &draws.repeat(size));
        let mut values = vec![0; solution.len()];
        loop {
            let cell = dice.below(values.len());
            values[cell] = solution[cell];
            let puzzle = Puzzle::new(Grid::new(&layout, &values).unwrap());
            if Solver::new().count(&puzzle, 2) == Count::Exactly(1) {
                return puzzle;
            }
        }
    };
    (0..).zip([6, 6, 6, 6, 9, 9]).map(puzzle).collect()
}

/// The published and made variants whose ratings are pinned, which have every named constraint between them.
fn released_variants() -> Vec<Puzzle> {
    let rows = include_str!("../cli/released/ratings.tsv").lines();
    rows.map(|row| row.rsplit_once('\t').unwrap().1.parse().unwrap()).collect()
}

fn generated(variants: &[&str], size: usize, count: usize) -> Vec<Puzzle> {
    let generator = Generator::new(Layout::builder(size), 3).variants_named(variants).unwrap();
    let made = generator.symmetry(Symmetry::None).minimal(true).threads(1).generate_batch(count).unwrap();
    made.into_iter().map(|made| made.puzzle).collect()
}

#[test]
fn the_raters_moves() {
    let moves_on = |puzzles: Vec<Puzzle>| {
        let mut fingerprint = Fingerprint::new();
        for puzzle in puzzles {
            for (technique, placements, eliminations) in probe::rated_moves(&puzzle, Rating::from_tenths(74)) {
                fingerprint.add_move(technique, &placements, &eliminations);
            }
        }
        fingerprint
    };
    let rows = [
        ("moves on released variants", 0x5995_e0f0_2e01_9d76, released_variants()),
        (
            "moves under generic rules",
            0x82ae_2318_4a61_271e,
            puzzles_under(&[Dice::relation, Dice::weighted_sum, Dice::sequence]),
        ),
        ("moves under sums", 0x8813_1503_6c96_e024, puzzles_under(&[CAGE, CAGE, Dice::little_killer, Dice::arrow])),
        ("moves on killers", 0x9e35_410d_8a90_1e96, generated(&["killer"], 6, 10)),
        ("moves on jigsaws", 0x6125_ccc2_e9dc_5ad2, generated(&["jigsaw", "diagonal"], 7, 5)),
        ("moves on classics", 0xde9b_b0ee_25a4_fdb7, generated(&[], 9, 100)),
    ];
    assert_pinned(rows.map(|(name, pinned, puzzles)| (name, pinned, moves_on(puzzles))), RATER_ADVICE);
}

#[test]
fn the_explanations_by_which_the_generator_judges() {
    let steps_on = |puzzles: Vec<Puzzle>| {
        let mut fingerprint = Fingerprint::new();
        for step in puzzles.iter().flat_map(probe::generator_steps) {
            fingerprint.add_move(step.technique, &step.placements, &step.eliminations);
        }
        fingerprint
    };
    let rows = [
        ("steps on killers", 0xd610_f46d_935b_f910, generated(&["killer"], 6, 10)),
        ("steps on jigsaws", 0x576e_8dcb_c56c_ba87, generated(&["jigsaw", "diagonal"], 7, 5)),
        ("steps on classics", 0xd4ac_dafa_b8bf_e2c8, generated(&[], 9, 200)),
    ];
    assert_pinned(rows.map(|(name, pinned, puzzles)| (name, pinned, steps_on(puzzles))), GENERATOR_ADVICE);
}

/// The name of the technique that is asked for goes into the seed.
#[test]
fn the_order_and_names_of_the_generators_techniques() {
    let mut fingerprint = Fingerprint::new();
    probe::generator_techniques().iter().for_each(|technique| fingerprint.add_move(technique, &[], &[]));
    assert_pinned([("the generator's techniques", 0x3af7_5955_c957_cd09, fingerprint)], GENERATOR_ADVICE);
}
