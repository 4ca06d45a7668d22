//! How hard a puzzle is: a number on the scale of Sudoku Explainer, and a grade in words.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::UnknownName;

/// A value on the scale of Sudoku Explainer 1.2.1, which runs in tenths from 1.0 to about 12.
///
/// ```
/// use ninefold::{Grade, Rating};
///
/// let rating: Rating = "7.2".parse()?;
/// assert_eq!((rating.tenths(), rating.grade()), (72, Grade::Expert));
/// # Ok::<(), ninefold::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a puzzle that no technique of the scale can finish: 20.0.
    pub const BEYOND: Self = Self(200);

    /// 72 gives 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// 7.2 gives 72.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The grade whose range holds it.
    pub fn grade(self) -> Grade {
        Grade::ALL.iter().copied().find(|grade| self <= *grade.ratings().end()).unwrap_or(Grade::Extreme)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Text that is no [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no rating; one is a number up to 20 with at most one decimal, such as 7.2")]
pub struct ParseRatingError(String);

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, tenth) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        let tenths = format!("{whole}{tenth}").parse().ok().filter(|_| tenth.len() == 1 && !whole.is_empty());
        tenths.map(Self).filter(|&rating| rating <= Self::BEYOND).ok_or_else(|| ParseRatingError(text.to_owned()))
    }
}

/// A range of ratings, as a newspaper would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Up to 1.5: hidden singles are enough.
    Easy,
    /// Up to 2.5: it can be done without pencil marks.
    Medium,
    /// Up to 4.4: subsets, small fish and wings.
    Hard,
    /// Up to 7.4: uniqueness, and chains along one line.
    Expert,
    /// Above 7.4: chains that branch.
    Extreme,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The ratings that have this grade.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating(0)..=Rating(15),
            Self::Medium => Rating(16)..=Rating(25),
            Self::Hard => Rating(26)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(74),
            Self::Extreme => Rating(75)..=Rating::BEYOND,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        })
    }
}

impl FromStr for Grade {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("grade", name, Self::ALL)
    }
}
