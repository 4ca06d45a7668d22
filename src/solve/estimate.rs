//! The number of solutions, where there are too many to count, and a random sample of them.

use super::Solver;
use crate::model::{Count, Estimate, Grid, Magnitude, Meter, OutOfTime, Puzzle};
use crate::search::{LOG10_SCALE, Sampler};

/// The work for an estimate, as guesses times the cells of the grid. It takes two to three seconds.
const USUAL_EFFORT: u64 = 200_000_000;

/// Counting is tried first, with one unit of work for so many of those guesses, and up to so many solutions.
const GUESSES_FOR_A_UNIT: u64 = 2500;
const MOST_COUNTED: u64 = 100_000;

/// A descent keeps at first so many nodes of each level, and more if it then meets no solution.
const WIDTHS: [usize; 4] = [32, 128, 512, 2048];

/// With fewer descents that met a solution, their spread says too little.
const FEWEST_HITS: usize = 8;

/// Sampling ends early after so many descents, if the interval reaches no further than this share to either side.
const ENOUGH_DESCENTS: usize = 50;
const CLOSE_ENOUGH: f64 = 0.02;

/// Beyond this share, the mean of the descents is far from normal.
const WIDE_REACH: f64 = 0.25;

impl Solver {
    /// About how many solutions a puzzle has. It counts them if they are few, and otherwise samples the search for a few
    /// seconds, as `seed` says. If the time runs out the interval is wider, or there is no estimate.
    ///
    /// ```
    /// use ninefold::{Grid, Layout, Puzzle, Solver};
    ///
    /// let found = Solver::new().estimate(&Puzzle::new(Grid::empty(&Layout::square(6)?)), 1).unwrap();
    /// assert!((found.low.get()..found.high.get()).contains(&28_200_960.0));
    /// # Ok::<(), ninefold::LayoutError>(())
    /// ```
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Option<Estimate> {
        estimate(puzzle, seed, USUAL_EFFORT, &self.engines.budget.meter()).ok()
    }
}

/// See [`Solver::estimate`].
pub(crate) fn estimate(puzzle: &Puzzle, seed: u64, effort: u64, meter: &Meter) -> Result<Estimate, OutOfTime> {
    meter.check()?;
    let most_nodes = effort / puzzle.layout().cells().len() as u64;
    let brief = Solver::with_budget(meter.remainder().work(most_nodes / GUESSES_FOR_A_UNIT));
    let counted = brief.count(puzzle, MOST_COUNTED);
    if let Count::Exactly(count) = counted {
        return Ok(Estimate::exactly(count));
    }

    // Sampling cannot tell one solution from a few.
    let found = match counted.found() {
        0 | 1 => match Solver::within(meter).count(puzzle, 2) {
            Count::Exactly(count) => return Ok(Estimate::exactly(count)),
            Count::GaveUp(_) => return Err(OutOfTime),
            Count::AtLeast(found) => found,
        },
        found => found,
    };

    let mut sampler = Sampler::new(puzzle, seed, meter)?;
    let mut descents = Descents::default();
    let Some(width) = width_for(&mut sampler, meter)? else { return counted_in_full(puzzle, meter) };
    while !descents.is_precise() && (sampler.nodes < most_nodes || descents.hits() < FEWEST_HITS) {
        match sampler.descend(width, meter, &mut |_| {}) {
            Ok(total) => descents.0.push(total),
            Err(OutOfTime) if descents.hits() >= FEWEST_HITS => break,
            Err(OutOfTime) => return Err(OutOfTime),
        }
    }
    Ok(descents.estimate(found))
}

/// The least width with which descents meet solutions. These trials are no part of the estimate, which they would bias.
fn width_for(sampler: &mut Sampler, meter: &Meter) -> Result<Option<usize>, OutOfTime> {
    for width in WIDTHS {
        if sampler.descend(width, meter, &mut |_| {})? > 0.0 && sampler.descend(width, meter, &mut |_| {})? > 0.0 {
            return Ok(Some(width));
        }
    }
    Ok(None)
}

/// Solutions that no descent meets are likely few.
fn counted_in_full(puzzle: &Puzzle, meter: &Meter) -> Result<Estimate, OutOfTime> {
    match Solver::within(meter).count(puzzle, u64::MAX) {
        Count::Exactly(count) => Ok(Estimate::exactly(count)),
        Count::AtLeast(_) | Count::GaveUp(_) => Err(OutOfTime),
    }
}

/// One solution from each of so many descents that meets any. Each solution has roughly the same chance.
pub(crate) fn sample(puzzle: &Puzzle, descents: usize, seed: u64, meter: &Meter) -> Result<Vec<Grid>, OutOfTime> {
    const WIDTH: usize = 4;
    let mut sampler = Sampler::new(puzzle, seed, meter)?;
    let mut solutions = Vec::new();
    for _ in 0..descents {
        let mut last = None;
        sampler.descend(WIDTH, meter, &mut |solution| last = Some(solution.to_vec()))?;
        solutions.extend(last.map(|solution| Grid::from_candidates(puzzle.layout(), &solution)));
    }
    Ok(solutions)
}

/// The scaled total of each descent. They are independent, and each is right on average.
#[derive(Default)]
struct Descents(Vec<f64>);

impl Descents {
    fn hits(&self) -> usize {
        self.0.iter().filter(|&&total| total > 0.0).count()
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// How far the interval reaches to either side, as a share of the mean.
    fn reach(&self) -> f64 {
        let (count, mean) = (self.0.len() as f64, self.mean());
        let variance = self.0.iter().map(|total| (total / mean - 1.0).powi(2)).sum::<f64>() / (count - 1.0);
        students_t(count) * (variance / count).sqrt()
    }

    /// The logarithm of the upper end if the descents are log-normal, by Cox's method. On a large grid they spread so
    /// widely that a few of them have likely not shown the rare ones that make up most of the mean.
    fn log_normal_high(&self) -> f64 {
        let logs = Vec::from_iter(self.0.iter().filter(|&&total| total > 0.0).map(|total| total.ln()));
        let count = logs.len() as f64;
        let mean = logs.iter().sum::<f64>() / count;
        let variance = logs.iter().map(|log| (log - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let error = (variance / count + variance.powi(2) / (2.0 * (count - 1.0))).sqrt();
        (count / self.0.len() as f64).ln() + mean + variance / 2.0 + students_t(count) * error
    }

    fn is_precise(&self) -> bool {
        self.0.len() >= ENOUGH_DESCENTS && self.reach() <= CLOSE_ENOUGH
    }

    /// The interval is even on a logarithmic scale, since a few descents give far more than the rest. It does not reach
    /// below the solutions that have been `found`.
    fn estimate(&self, found: u64) -> Estimate {
        let (middle, reach) = (self.mean().ln(), self.reach());
        let high = if reach > WIDE_REACH { self.log_normal_high().max(middle + reach) } else { middle + reach };
        let rounded = |log: f64, round| {
            let log10 = log * std::f64::consts::LOG10_E - f64::from(LOG10_SCALE);
            Magnitude::from_log10(log10.max((found as f64).log10()), round)
        };
        Estimate {
            estimate: rounded(middle, f64::round),
            low: rounded(middle - reach, f64::floor),
            high: rounded(high, f64::ceil),
            is_exact: false,
        }
    }
}

/// How many standard errors make a 95% interval, to within a hundredth from eight values on.
fn students_t(count: f64) -> f64 {
    1.96 + 2.8 / (count - 1.0)
}
