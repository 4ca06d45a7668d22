//! The job `shuffle`.

use serde::{Deserialize, Serialize};

use super::equivalence::boxes_of;
use super::error::RequestError;
use super::job::{Job, Reply};
use crate::canon::Shuffle;
use crate::format::Record;
use crate::model::{Budget, Grid, Random, Status};

/// A reply holds all its copies at once. More are for [`ShuffleRequest::disguises`].
const MOST_IN_A_REPLY: u64 = 10_000;

/// Makes random equivalents of a plain 4x4, 6x6 or 9x9 puzzle, and moves its solution along.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ShuffleRequest {
    /// How many; 1 by default. One reply holds at most 10,000.
    pub copies: u64,
    /// It fixes the shuffles.
    pub seed: u64,
}

impl Default for ShuffleRequest {
    fn default() -> Self {
        Self { copies: 1, seed: 0 }
    }
}

/// What [`ShuffleRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShuffleAnswer {
    /// The equivalents.
    pub copies: Vec<Disguise>,
}

/// A puzzle and its solution after one shuffle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Disguise {
    /// The clues.
    pub puzzle: Grid,
    /// If one came with the puzzle.
    pub solution: Option<Grid>,
    #[serde(skip)]
    shuffle: Shuffle,
}

impl Disguise {
    /// A further grid of the puzzle, moved along. One of another size stays as it is.
    pub fn moved(&self, grid: &Grid) -> Grid {
        if grid.digits().len() == self.puzzle.digits().len() { self.shuffle.apply_to(grid) } else { grid.clone() }
    }
}

impl ShuffleRequest {
    /// The shuffles for the classic puzzle at this index of a set.
    #[doc(hidden)]
    pub fn shuffles(&self, index: u64) -> impl Iterator<Item = Shuffle> + use<> {
        self.shuffles_for((3, 3), index)
    }

    fn shuffles_for(&self, boxes: (usize, usize), index: u64) -> impl Iterator<Item = Shuffle> + use<> {
        let mut random = Random::for_item(self.seed, index);
        (0..self.copies).map(move |_| Shuffle::for_boxes(boxes, &mut random))
    }

    /// The copies of the record at this index of a set, one by one.
    pub fn disguises(
        &self,
        record: &Record,
        index: u64,
    ) -> Result<impl Iterator<Item = Disguise> + use<>, RequestError> {
        let (shape, clues) = (boxes_of(record)?, record.puzzle.clues().clone());
        let solution = match &record.solution {
            Some(Ok(grid)) if grid.layout() == clues.layout() => Some(grid.clone()),
            Some(Err(text)) if text.trim().is_empty() => None,
            Some(_) => return Err(RequestError::impossible("its solution is damaged, and cannot be moved along")),
            None => None,
        };
        Ok(self.shuffles_for(shape, index).map(move |shuffle| Disguise {
            puzzle: shuffle.apply_to(&clues),
            solution: solution.as_ref().map(|solution| shuffle.apply_to(solution)),
            shuffle,
        }))
    }
}

impl Job for ShuffleRequest {
    type Answer = ShuffleAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, _: &Budget) -> Result<Reply<ShuffleAnswer>, RequestError> {
        if !(1..=MOST_IN_A_REPLY).contains(&self.copies) {
            return Err(RequestError::field("copies", "a number from 1 to 10,000 is needed"));
        }
        Ok(Reply { status: Status::Read, answer: ShuffleAnswer { copies: self.disguises(record, 0)?.collect() } })
    }
}
