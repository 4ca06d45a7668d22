//! A number of solutions that is too large to count.

use std::fmt;

use serde::{Serialize, Serializer};

/// About how many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The likeliest number.
    pub estimate: Magnitude,
    /// With `high`, it makes an interval that has the true number in about 95 of 100 cases.
    pub low: Magnitude,
    /// The other end of that interval.
    pub high: Magnitude,
    /// Whether the solutions were few enough to count, so that all three numbers are the true one.
    #[serde(rename = "exact")]
    pub is_exact: bool,
}

impl Estimate {
    pub(crate) fn exactly(count: u64) -> Self {
        let count = Magnitude::from(count);
        Self { estimate: count, low: count, high: count, is_exact: true }
    }
}

impl fmt::Display for Estimate {
    /// `288`, or `about 6.67e21 (6.54e21 to 6.81e21)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { estimate, low, high, is_exact } = self;
        if *is_exact { write!(f, "{estimate}") } else { write!(f, "about {estimate} ({low} to {high})") }
    }
}

/// A whole number that may be too large even for an `f64`, as that of the 25x25 grids is. It is shown as `28200` or
/// `6.67e21`. In JSON it is a number, and above 1e308 that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Magnitude {
    figures: u64,
    zeros: u32,
}

impl Magnitude {
    /// Ten to this power, in three significant figures.
    pub(crate) fn from_log10(log10: f64, round: fn(f64) -> f64) -> Self {
        let zeros = (log10.floor() - 2.0).max(0.0);
        Self { figures: round(10_f64.powf(log10 - zeros)) as u64, zeros: zeros as u32 }
    }

    /// Its decimal logarithm.
    pub fn log10(self) -> f64 {
        (self.figures as f64).log10() + f64::from(self.zeros)
    }

    /// The number itself, which is infinite above 1e308.
    pub fn get(self) -> f64 {
        format!("{}e{}", self.figures, self.zeros).parse().unwrap_or(f64::INFINITY)
    }

    /// The number, if it is short enough to be written out.
    fn in_full(self) -> Option<u64> {
        (self.zeros <= 3).then(|| self.figures * 10_u64.pow(self.zeros))
    }
}

impl From<u64> for Magnitude {
    fn from(number: u64) -> Self {
        Self { figures: number, zeros: 0 }
    }
}

impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.in_full() {
            return write!(f, "{number}");
        }
        let figures = self.figures.to_string();
        write!(f, "{}.{}e{}", &figures[..1], &figures[1..3], self.zeros as usize + figures.len() - 1)
    }
}

impl Serialize for Magnitude {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.in_full() {
            Some(number) => serializer.serialize_u64(number),
            None if self.get().is_finite() => serializer.serialize_f64(self.get()),
            None => serializer.collect_str(self),
        }
    }
}
