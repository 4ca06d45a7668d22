//! The job `shuffle`.

use serde::{Deserialize, Serialize};

use super::error::RequestError;
use super::job::{Job, Reply};
use crate::canon::Shuffle;
use crate::classic::ClassicGrid;
use crate::format::Record;
use crate::model::{Budget, Grid, Random, Status};

/// A reply holds all its copies at once. More are for [`ShuffleRequest::shuffles`].
const MOST_IN_A_REPLY: u64 = 10_000;

/// Makes random equivalents of a classic puzzle, and moves its solution along.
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
    /// The shuffle, for moving further grids along.
    #[serde(skip)]
    pub shuffle: Shuffle,
}

/// The clues of a puzzle that has equivalents, or why it has none.
pub fn classic_clues(record: &Record) -> Result<ClassicGrid, RequestError> {
    let clues = ClassicGrid::from_grid(record.puzzle.clues()).filter(|_| !record.puzzle.has_marks());
    clues.ok_or_else(|| RequestError::impossible("only classic 9x9 puzzles without pencil marks have equivalents"))
}

impl ShuffleRequest {
    /// The shuffles for the puzzle at this index of a set.
    pub fn shuffles(&self, index: u64) -> impl Iterator<Item = Shuffle> + use<> {
        let mut random = Random::for_item(self.seed, index);
        (0..self.copies).map(move |_| Shuffle::random(&mut random))
    }

    /// The copies of the record at this index of a set, one by one.
    pub fn disguises(
        &self,
        record: &Record,
        index: u64,
    ) -> Result<impl Iterator<Item = Disguise> + use<>, RequestError> {
        let clues = classic_clues(record)?;
        let damaged = || RequestError::impossible("its solution is damaged, and cannot be moved along");
        let solution = match &record.solution {
            Some(Ok(grid)) => Some(ClassicGrid::from_grid(grid).ok_or_else(damaged)?),
            Some(Err(text)) if !text.trim().is_empty() => return Err(damaged()),
            Some(Err(_)) | None => None,
        };
        Ok(self.shuffles(index).map(move |shuffle| Disguise {
            puzzle: shuffle.apply(&clues).into(),
            solution: solution.map(|solution| shuffle.apply(&solution).into()),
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
