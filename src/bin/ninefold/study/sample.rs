//! Statistics of any number of measurements, in fixed memory.

use hdrhistogram::Histogram;
use serde::Serialize;

/// Times are kept in nanoseconds.
pub const SECONDS_PER_TICK: f64 = 1e-9;

/// Whole numbers, such as guesses or nanoseconds. Percentiles are exact up to 2,048, and within 0.1% above.
#[derive(Clone)]
pub struct Sample {
    histogram: Histogram<u64>,
    most: u64,
    mean: f64,
    /// The sum of squared distances from the mean, kept by Welford's method.
    squares: f64,
}

#[derive(Clone, Copy, Serialize)]
pub struct Statistics {
    pub mean: f64,
    pub median: f64,
    pub p90: f64,
    pub p99: f64,
    pub max: f64,
    pub deviation: f64,
}

impl Default for Sample {
    fn default() -> Self {
        Self { histogram: Histogram::new(3).expect("three digits are allowed"), most: 0, mean: 0.0, squares: 0.0 }
    }
}

impl Sample {
    pub fn add(&mut self, value: u64) {
        self.histogram.record(value).expect("the histogram grows as needed");
        let distance = value as f64 - self.mean;
        self.most = self.most.max(value);
        self.mean += distance / self.count() as f64;
        self.squares += distance * (value as f64 - self.mean);
    }

    pub fn count(&self) -> u64 {
        self.histogram.len()
    }

    /// Each value that occurs, ascending, with how often it does.
    pub fn values(&self) -> impl Iterator<Item = (u64, u64)> {
        self.histogram.iter_recorded().map(|step| (step.value_iterated_to().min(self.most), step.count_at_value()))
    }

    /// The statistics of the values times `scale`.
    pub fn statistics(&self, scale: f64) -> Statistics {
        let percentile = |share| self.histogram.value_at_quantile(share).min(self.most) as f64 * scale;
        Statistics {
            mean: self.mean * scale,
            median: percentile(0.5),
            p90: percentile(0.9),
            p99: percentile(0.99),
            max: self.most as f64 * scale,
            deviation: (self.squares / self.count().max(1) as f64).sqrt() * scale,
        }
    }
}

impl Statistics {
    pub const HEADINGS: [&str; 6] = ["mean", "median", "90%", "99%", "max", "std dev"];

    /// A row of a table: `label`, then each statistic as `shown`.
    pub fn row(&self, label: impl ToString, shown: fn(f64) -> String) -> Vec<String> {
        let figures = [self.mean, self.median, self.p90, self.p99, self.max, self.deviation];
        std::iter::once(label.to_string()).chain(figures.map(shown)).collect()
    }

    /// The statistics of the same values, each with `offset` added.
    pub fn shifted(self, offset: f64) -> Self {
        let [mean, median, p90, p99, max] =
            [self.mean, self.median, self.p90, self.p99, self.max].map(|value| value + offset);
        Self { mean, median, p90, p99, max, ..self }
    }
}
