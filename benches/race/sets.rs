//! The puzzles of a race.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold::{ClassicGrid, Count, Digit, DigitSet, Grid, Layout, Puzzle, Random, Reader, Shuffle, Solver};

/// Enlarging stops here, to bound the memory.
const MOST_PUZZLES: usize = 800_000;

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Puzzle>,
}

impl Set {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        Self::from_text(&name, File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
    }

    fn from_text(name: &str, text: impl Read + Send) -> Result<Self> {
        let puzzles = Reader::new(text).map(|record| Ok(record?.puzzle)).collect::<Result<_>>();
        Ok(Self { name: name.to_owned(), puzzles: puzzles.with_context(|| format!("cannot read {name}"))? })
    }

    pub fn to_file(&self) -> Result<tempfile::NamedTempFile> {
        let file = tempfile::NamedTempFile::new()?;
        let has_marks = self.has_marks();
        let line = |puzzle: &Puzzle| if has_marks { marks_line(puzzle) } else { puzzle.to_string() } + "\n";
        std::fs::write(&file, String::from_iter(self.puzzles.iter().map(line)))?;
        Ok(file)
    }

    pub fn is_classic(&self) -> bool {
        self.puzzles.iter().all(|puzzle| puzzle.layout() == &Layout::classic())
    }

    pub fn has_marks(&self) -> bool {
        self.puzzles.iter().any(Puzzle::has_marks)
    }

    /// Replaces the puzzles by shuffled copies. A small set would mostly time the start of a process, and repeats of
    /// it would time a solver's luck with the order of the cells.
    pub fn enlarge(&mut self, fill: Duration, seed: u64) {
        let (solver, has_marks) = (Solver::new().threads(1), self.has_marks());
        let grids = Vec::from_iter(self.puzzles.iter().filter_map(|puzzle| ClassicGrid::from_grid(puzzle.clues())));
        let started = Instant::now();
        _ = if has_marks { solver.count_batch(&self.puzzles, 2) } else { solver.count_batch(&grids, 2) };
        let copies = fill.div_duration_f64(started.elapsed()).min((MOST_PUZZLES / grids.len()).max(1) as f64).ceil();
        if copies > 0.0 {
            let mut random = Random::new(seed);
            let copy = |(puzzle, grid): (&Puzzle, &ClassicGrid)| {
                let shuffle = Shuffle::random(&mut random);
                if has_marks { shuffled_marks(puzzle, &shuffle) } else { shuffle.apply(grid).into() }
            };
            self.puzzles =
                self.puzzles.iter().zip(&grids).cycle().take(copies as usize * grids.len()).map(copy).collect();
        }
    }
}

/// Nine characters for each cell.
fn marks_line(puzzle: &Puzzle) -> String {
    let mark =
        |digits: DigitSet, digit: Digit| if digits.contains(digit) { char::from(b'0' + digit.get()) } else { '.' };
    puzzle.allowed().flat_map(|digits| DigitSet::up_to(9).iter().map(move |digit| mark(digits, digit))).collect()
}

/// A shuffle moves only clues, so the places of each digit are passed through it as a grid of their own.
fn shuffled_marks(puzzle: &Puzzle, shuffle: &Shuffle) -> Puzzle {
    let (allowed, mut marks) = (Vec::from_iter(puzzle.allowed()), vec![DigitSet::EMPTY; 81]);
    for digit in DigitSet::up_to(9) {
        let places = std::array::from_fn(|cell| if allowed[cell].contains(digit) { digit.get() } else { 0 });
        let moved = shuffle.apply(&ClassicGrid::new(places).expect("these are digits"));
        marks
            .iter_mut()
            .zip(moved.values())
            .for_each(|(marks, &value)| *marks |= DigitSet::from_iter(Digit::new(value)));
    }
    Puzzle::from_marks(puzzle.layout(), marks).expect("there is a set for each cell")
}

/// The sets for a run without files.
pub fn made(seed: u64) -> Result<Vec<Set>> {
    let mut random = Random::new(seed);
    let mut set = |name: &str, size: usize, count: usize, fewest_clues: usize, most_solutions: u64| {
        let layout = Layout::square(size)?;
        let puzzles = (0..count).map(|_| thinned(&layout, fewest_clues, most_solutions, &mut random));
        anyhow::Ok(Set { name: name.to_owned(), puzzles: puzzles.collect::<Result<_>>()? })
    };
    Ok(vec![
        set("easy", 9, 1000, 38, 1)?,
        set("minimal", 9, 1000, 0, 1)?,
        set("many solutions", 9, 200, 0, 200)?,
        Set::from_text("hard", &include_bytes!("../../samples/hard.txt")[..])?,
        Set::from_text("sparse", &include_bytes!("../../samples/sparse.txt")[..])?,
        Set::from_text("pencil marks", &include_bytes!("../../samples/marks.txt")[..])?,
        set("minimal 16x16", 16, 15, 0, 1)?,
    ])
}

/// A random full grid, with clues removed for as long as it keeps to `most_solutions`.
fn thinned(layout: &Layout, fewest_clues: usize, most_solutions: u64, random: &mut Random) -> Result<Puzzle> {
    // The boxes on the diagonal do not see each other, so they can be filled in any way.
    let (size, side) = (layout.size(), layout.size().isqrt());
    let mut values = vec![0; size * size];
    for corner in (0..size).step_by(side) {
        let mut digits: Vec<u8> = (1..=size as u8).collect();
        random.shuffle(&mut digits);
        for (place, digit) in digits.into_iter().enumerate() {
            values[(corner + place / side) * size + corner + place % side] = digit;
        }
    }
    let solver = Solver::new().first(true);
    let mut clues = solver.solve(&Puzzle::new(Grid::new(layout, &values)?)).solution().context("no full grid")?.clone();

    let mut cells = layout.cells().to_vec();
    random.shuffle(&mut cells);
    for cell in cells {
        let mut fewer = clues.clone();
        fewer.set(cell, None)?;
        let is_allowed = fewer.filled().count() >= fewest_clues;
        if is_allowed && matches!(solver.count(&Puzzle::new(fewer.clone()), most_solutions + 1), Count::Exactly(_)) {
            clues = fewer;
        }
    }
    Ok(Puzzle::new(clues))
}
