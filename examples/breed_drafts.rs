//! Breeds drafts that take the solver as long as possible: empty grids with a few rules, as a setter starts with.
//!
//! `cargo run --release --example breed_drafts -- SECONDS [SEED [SIZE [RULES]]]` prints the slowest draft of each line of
//! descent as JSON, with its count and its time. A draft has at most RULES constraints, and perhaps one rule on the whole
//! grid.

use std::error::Error;
use std::time::{Duration, Instant};

use ninefold::{Cell, Constraint, Count, Format, Grid, Layout, LineKind, Puzzle, Random, Solver, Variant};

/// A line of descent ends after this many changes in a row that made the draft no slower.
const PATIENCE: usize = 1000;

/// It also ends with a draft that takes this long.
const STALL: Duration = Duration::from_secs(1);

/// A draft that is refuted as fast as this is a dead end, since nearly all its children are refuted as fast.
const PLAIN_SLIP: Duration = Duration::from_millis(10);

#[derive(Clone)]
struct Draft {
    /// The place of a variant in [`Variant::ALL`]. The place after them is non-consecutive.
    global_rule: Option<usize>,
    constraints: Vec<Constraint>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut number = |default: u64| arguments.next().map_or(Ok(default), |text| text.parse());
    let (seconds, mut random) = (number(60)?, Random::new(number(1)?));
    let (size, most_rules) = (number(9)? as usize, number(4)? as usize);
    Layout::square(size)?;

    let end = Instant::now() + Duration::from_secs(seconds);
    while Instant::now() < end {
        let mut draft =
            Draft { global_rule: random.below(Variant::ALL.len() + 2).checked_sub(1), constraints: Vec::new() };
        let Some(mut puzzle) = draft.puzzle(size) else { continue };
        let (mut slowest, mut failures) = (Duration::ZERO, 0);
        while failures < PATIENCE && slowest < STALL && Instant::now() < end {
            let child = draft.mutated(size, most_rules, &mut random);
            let Some(built) = child.puzzle(size) else { continue };
            let (count, took) = time(&built);
            failures += 1;
            if took > slowest && (count != Count::Exactly(0) || took > PLAIN_SLIP) {
                (draft, puzzle, slowest, failures) = (child, built, took, 0);
            }
        }
        let (count, took) = time(&puzzle);
        println!("{}\t{count}\t{:.0} ms", Format::Json.write(&puzzle.into())?.trim_end(), took.as_secs_f64() * 1e3);
    }
    Ok(())
}

fn time(puzzle: &Puzzle) -> (Count, Duration) {
    let started = Instant::now();
    (Solver::new().threads(1).timeout(STALL).count(puzzle, 2), started.elapsed())
}

impl Draft {
    /// `None` if a rule does not fit the grid.
    fn puzzle(&self, size: usize) -> Option<Puzzle> {
        let builder = match self.global_rule.map(|rule| Variant::ALL.get(rule)) {
            None => Layout::builder(size),
            Some(Some(&variant)) => Layout::builder(size).variant(variant),
            Some(None) => Layout::builder(size).constraint(Constraint::NonConsecutive),
        };
        let builder = self.constraints.iter().cloned().fold(builder, |builder, rule| builder.constraint(rule));
        Some(Puzzle::new(Grid::empty(&builder.build().ok()?)))
    }

    /// With a constraint added or replaced.
    fn mutated(&self, size: usize, most_rules: usize, random: &mut Random) -> Self {
        let mut child = self.clone();
        child.constraints.push(random_constraint(size, random));
        if child.constraints.len() > most_rules {
            child.constraints.swap_remove(random.below(child.constraints.len()));
        }
        child
    }
}

/// Its number is any that so many cells can add up to, so slips are common.
fn random_constraint(size: usize, random: &mut Random) -> Constraint {
    use LineKind::*;
    let cells = walk(size, random);
    let (rim, along) = ([0, size as u8 + 1][random.below(2)], cells[0].row());
    let (inside, beside) = (rim.clamp(1, size as u8), along + 2 * random.below(2) as u8 - 1);
    let turned = random.below(2) == 0;
    let at = |across: u8, along: u8| if turned { Cell::new(along, across) } else { Cell::new(across, along) };
    let clue = at(rim, along);
    let gap = size.div_ceil(2) as u32;
    let lines = [
        Thermometer,
        Palindrome,
        Between,
        Lockout(gap - 1),
        Renban,
        Nabner,
        Whispers(gap),
        RegionSum,
        Entropic,
        Modular,
        DoubleArrow,
        Zipper,
    ];
    let kind = random.below(10);
    let mut up_to = |most: usize| 1 + random.below(most) as u32;
    match kind {
        0 => Constraint::Cage { sum: Some(up_to(cells.len() * size)), cells },
        1 => Constraint::Arrow { bulb: vec![cells[0]], line: cells },
        2 | 3 => Constraint::LittleKiller { clue, first: at(inside, beside), sum: up_to(size * size) },
        4 => Constraint::Sandwich { clue, sum: up_to(size * (size - 1) / 2) - 1 },
        5 => Constraint::XSum { clue, sum: up_to(size * (size + 1) / 2) },
        6 => Constraint::Skyscraper { clue, count: up_to(size) },
        _ => Constraint::Line { kind: lines[random.below(lines.len())], cells },
    }
}

/// Up to nine cells, a king's move apart.
fn walk(size: usize, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![Cell::new(1 + random.below(size) as u8, 1 + random.below(size) as u8)];
    for _ in 0..3 + random.below(6) {
        let last = cells[cells.len() - 1];
        let mut step = |from: u8| (from + random.below(3) as u8 - 1).clamp(1, size as u8);
        let next = Cell::new(step(last.row()), step(last.column()));
        cells.extend((!cells.contains(&next)).then_some(next));
    }
    cells
}
