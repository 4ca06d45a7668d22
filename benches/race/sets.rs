//! The puzzles of a race.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold::{ClassicGrid, Count, Grid, Layout, Puzzle, Random, Reader, Shuffle, Solver};

/// Enlarging stops here, to bound the memory.
const MOST_PUZZLES: usize = 500_000;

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
        std::fs::write(&file, self.puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>())?;
        Ok(file)
    }

    pub fn is_classic(&self) -> bool {
        self.puzzles.iter().all(|puzzle| puzzle.layout() == &Layout::classic() && !puzzle.has_marks())
    }

    /// Replaces the puzzles by shuffled copies. A small set would mostly time the start of a process, and repeats of
    /// it would time a solver's luck with the order of the cells.
    pub fn enlarge(&mut self, fill: Duration, seed: u64) {
        let grids: Vec<ClassicGrid> =
            self.puzzles.iter().filter_map(|puzzle| ClassicGrid::from_grid(puzzle.clues())).collect();
        let started = Instant::now();
        Solver::new().threads(1).count_batch(&grids, 2);
        let copies = fill.div_duration_f64(started.elapsed()).min((MOST_PUZZLES / grids.len()).max(1) as f64).ceil();
        if copies > 0.0 {
            let mut random = Random::new(seed);
            let all = grids.iter().cycle().take(copies as usize * grids.len());
            self.puzzles = all.map(|grid| Shuffle::random(&mut random).apply(grid).into()).collect();
        }
    }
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
