//! What is asked of a puzzle, and how far one is from it.

use std::ops::RangeInclusive;

use super::ladder::{BY_RATING, Ladder};
use crate::diagnose::Checker;
use crate::model::{Meter, NoAnswer, OutOfTime, Puzzle, Rating, Technique};
use crate::rate::{Assessment, LayoutRater};

/// The distance of a puzzle that is too hard by an unknown amount. It is small, since one more clue may be enough.
const TOO_HARD: u32 = 8;

/// The techniques that only ratings name are all rated within this range.
const RATINGS_OF_RATED_ONLY: RangeInclusive<Rating> = Rating::from_tenths(0)..=Rating::from_tenths(75);

/// What a puzzle must meet, besides having one solution.
#[derive(Clone, Debug)]
pub struct Criteria {
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub clues: RangeInclusive<usize>,
    pub is_minimal: bool,
    /// Whether a puzzle that meets all this must come with its rating. It has no bearing on which puzzles do.
    pub needs_assessment: bool,
}

/// A proper puzzle that the generator tried, and how far it is from what was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Its number of clues.
    pub clues: usize,
    /// Its rating, if one was asked for and it is not above the range.
    pub assessment: Option<Assessment>,
    /// By how many tenths its rating misses the range, roughly.
    pub(super) rating_gap: u32,
    /// By how many rungs its hardest technique misses the one asked for, roughly.
    pub(super) technique_gap: u32,
    pub(super) excess_clues: u32,
    /// How many of its clues it could do without, if it should be minimal.
    pub(super) redundant_clues: u32,
}

impl Attempt {
    /// Whether its rating is outside the range.
    pub fn misses_rating(&self) -> bool {
        self.rating_gap > 0
    }

    /// Whether it does not need the technique, or needs a harder one.
    pub fn misses_technique(&self) -> bool {
        self.technique_gap > 0
    }

    /// Whether it has more clues than are allowed.
    pub fn has_excess_clues(&self) -> bool {
        self.excess_clues > 0
    }

    /// Whether it should be minimal, and is not.
    pub fn has_redundant_clues(&self) -> bool {
        self.redundant_clues > 0
    }

    /// 0 if the puzzle is what was asked for.
    pub(super) fn distance(&self) -> u32 {
        self.rating_gap + self.technique_gap + 10 * self.excess_clues + self.redundant_clues
    }
}

impl Criteria {
    /// Measures how far a proper puzzle is from these criteria. `is_known_minimal` spares the check of each clue.
    pub fn judge(
        &self,
        puzzle: &Puzzle,
        rater: &LayoutRater,
        is_known_minimal: bool,
        meter: &Meter,
    ) -> Result<Attempt, OutOfTime> {
        let clues = puzzle.clues().filled().count();
        let mut attempt =
            Attempt { clues, excess_clues: clues.saturating_sub(*self.clues.end()) as u32, ..Attempt::default() };
        let rated_only = self.technique.filter(|technique| BY_RATING.contains(technique));
        if let Some(range) = self.ratings.clone().or(rated_only.and(Some(RATINGS_OF_RATED_ONLY))) {
            // A miss is always rated, since the user is told of the nearest.
            let could_miss =
                self.technique.is_some() || attempt.excess_clues > 0 || self.is_minimal && !is_known_minimal;
            let rated = if self.needs_assessment || could_miss {
                rater.rate(puzzle, *range.end(), meter).map(Some)
            } else {
                rater.rate_unless_in(puzzle, &range, meter)
            };
            let short_of = |rated: Assessment| range.start().tenths().saturating_sub(rated.er.tenths()).into();
            (attempt.assessment, attempt.rating_gap) = match rated {
                Ok(assessment) => (assessment, assessment.map_or(0, short_of)),
                Err(NoAnswer::GaveUp) => return Err(OutOfTime),
                Err(_) => (None, TOO_HARD),
            };
        }
        attempt.technique_gap = match self.technique {
            Some(_) if rated_only.is_some() => {
                u32::from(attempt.assessment.and_then(|rated| rated.technique) != rated_only)
            }
            Some(technique) => Ladder::new(technique, self.ratings.is_some()).gap(puzzle, TOO_HARD, meter)?,
            None => 0,
        };
        if self.is_minimal && !is_known_minimal {
            attempt.redundant_clues =
                Checker::with_budget(meter.remainder()).redundant_clues(puzzle).ok_or(OutOfTime)?.len() as u32;
        }
        Ok(attempt)
    }
}
