//! The times of several rounds, and how they are reported.

use std::fmt;
use std::time::Duration;

/// The median of some figures, with the lowest and the highest.
pub struct Spread {
    pub median: f64,
    least: f64,
    most: f64,
}

impl Spread {
    pub fn of(figures: impl IntoIterator<Item = f64>) -> Self {
        let mut figures = Vec::from_iter(figures);
        figures.sort_by(f64::total_cmp);
        Self { median: figures[figures.len() / 2], least: figures[0], most: figures[figures.len() - 1] }
    }

    /// How many times as long as `base` something took. The machine's speed drifts, so each round is held against the
    /// same round of the other.
    pub fn of_ratios(times: &[Duration], base: &[Duration]) -> Self {
        Self::of(times.iter().zip(base).map(|(time, base)| time.div_duration_f64(*base)))
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}x, {:.2} to {:.2}", self.median, self.least, self.most)
    }
}

/// A line of results: the median time for one of so many puzzles, and the ratio to `base`.
pub fn row(name: &str, times: &[Duration], base: &[Duration], puzzles: usize) -> String {
    let each = Spread::of(times.iter().map(Duration::as_secs_f64)).median * 1e6 / puzzles as f64;
    format!("    {name:16} {each:10.3} µs  ({})", Spread::of_ratios(times, base))
}

/// Runs each of so many racers in turn, round after round. Returns the times of each.
pub fn in_turn<E>(
    racers: usize,
    rounds: usize,
    mut time: impl FnMut(usize) -> Result<Duration, E>,
) -> Result<Vec<Vec<Duration>>, E> {
    let mut times = vec![Vec::new(); racers];
    for racer in (0..racers).cycle().take(racers * rounds.max(1)) {
        times[racer].push(time(racer)?);
    }
    Ok(times)
}
