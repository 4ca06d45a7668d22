//! The job `generate`, which makes a puzzle and so is given none.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::Reply;
use super::rate::RatingFields;
use crate::classic::CELLS;
use crate::generate::{GenerateError, Generated, Generator, Symmetry};
use crate::model::{Budget, Cell, Grade, Grid, Layout, NoAnswer, Rating, Status, Technique};

/// Makes puzzles with exactly one solution. The fields are those of [`Generator`].
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// The number of digits; 9 by default.
    pub size: usize,
    /// Further rules, by [their names](Generator::variants_named).
    pub variants: Vec<String>,
    /// The rows and columns of a box.
    pub boxes: Option<(usize, usize)>,
    /// The grade.
    pub difficulty: Option<Grade>,
    /// The lowest and the highest rating, in place of a grade.
    pub rating: Option<(Rating, Rating)>,
    /// One that the explanation must use.
    pub technique: Option<Technique>,
    /// That of the pattern of clues.
    pub symmetry: Symmetry,
    /// Every single clue must be needed.
    pub minimal: bool,
    /// The least and the most clues.
    pub clues: Option<(usize, usize)>,
    /// In place of those, a range that suits the `difficulty`, so that easier puzzles have more clues.
    pub typical_clues: bool,
    /// The cells that get clues: `.`, `0` or `_` for a blank, and any other letter or digit, `#` or `*` for a clue.
    pub pattern: Option<String>,
    /// It names the sequence of puzzles.
    pub seed: u64,
    /// The index in that sequence of the first puzzle.
    pub start: u64,
}

impl Default for GenerateRequest {
    fn default() -> Self {
        Self {
            size: 9,
            variants: Vec::new(),
            boxes: None,
            difficulty: None,
            rating: None,
            technique: None,
            symmetry: Symmetry::default(),
            minimal: false,
            clues: None,
            typical_clues: false,
            pattern: None,
            seed: 0,
            start: 0,
        }
    }
}

/// What [`GenerateRequest`] gives. Its JSON describes the puzzle, and leaves it to the face to write the puzzle itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateAnswer {
    /// The puzzle, with its solution and its rating.
    pub made: Generated,
    seed: u64,
}

impl GenerateRequest {
    /// The generator that does this job, for any number of puzzles.
    pub fn generator(&self, budget: &Budget) -> Result<Generator, RequestError> {
        let mut layout = Layout::builder(self.size);
        if let Some((rows, columns)) = self.boxes {
            layout = layout.boxes(rows, columns);
        }
        let generator =
            Generator::new(layout, self.seed).variants_named(&self.variants).map_err(RequestError::impossible)?;
        let mut generator =
            generator.symmetry(self.symmetry).minimal(self.minimal).start(self.start).budget(budget.clone());
        generator = match (self.difficulty, self.rating) {
            (Some(_), Some(_)) => return Err(RequestError::impossible("ask for a difficulty or a rating, not both")),
            (Some(grade), None) => generator.difficulty(grade),
            (None, Some((lowest, highest))) => generator.rating(lowest..=highest),
            (None, None) => generator,
        };
        if let Some(technique) = self.technique {
            generator = generator.technique(technique);
        }
        if let Some((least, most)) = self.clues {
            generator = generator.clues(least..=most);
        }
        if self.typical_clues {
            let range = self.typical_range(&generator)?;
            generator = generator.clues(range);
        }
        if let Some(pattern) = &self.pattern {
            let cells = cells_of_pattern(pattern, &generator.layout().map_err(RequestError::impossible)?)?;
            generator = generator.pattern(cells);
        }
        Ok(generator)
    }

    fn typical_range(&self, generator: &Generator) -> Result<RangeInclusive<usize>, RequestError> {
        let refusal = |cause| Err(RequestError::field("typical_clues", cause));
        let (least, most) = match self.difficulty {
            _ if self.clues.is_some() || self.pattern.is_some() || self.minimal => {
                return refusal("it cannot go with a number of clues, a pattern or a minimal puzzle");
            }
            _ if generator.draws_constraints() => {
                return refusal("cages, lines and marks take the place of most clues, so leave it out");
            }
            None => return refusal("it needs a difficulty"),
            Some(Grade::Easy) => (36, 40),
            Some(Grade::Medium) => (31, 34),
            Some(Grade::Hard) => (27, 30),
            Some(Grade::Expert) => (24, 26),
            Some(Grade::Extreme) => (22, 25),
        };
        // Other grids get the same share of their cells, and more where they cannot do with so few.
        let cells = generator.layout().map_err(RequestError::impossible)?.cells().len();
        Ok(if cells == CELLS { least..=most } else { least * cells / CELLS..=usize::MAX })
    }

    /// The reply for one puzzle from its generator.
    #[doc(hidden)]
    pub fn reply(&self, made: Generated) -> Reply<GenerateAnswer> {
        Reply { status: Status::Unique, answer: GenerateAnswer { made, seed: self.seed } }
    }

    /// Makes and rates one puzzle, on one thread.
    pub fn run(&self, budget: &Budget) -> Result<Reply<Option<GenerateAnswer>>, RequestError> {
        match self.generator(budget)?.rated(true).threads(1).generate() {
            Ok(made) => Ok(Reply::if_proper(Ok(self.reply(made).answer))),
            Err(GenerateError::GaveUp { .. }) => Ok(Reply::if_proper(Err(NoAnswer::GaveUp))),
            Err(error) => Err(RequestError::impossible(error)),
        }
    }
}

fn cells_of_pattern(pattern: &str, layout: &Layout) -> Result<Vec<Cell>, RequestError> {
    let is_cell = |mark: &char| mark.is_alphanumeric() || matches!(mark, '.' | '_' | '#' | '*');
    let marks: Vec<char> = pattern.chars().filter(is_cell).collect();
    let (found, needed) = (marks.len(), layout.cells().len());
    if found != needed {
        return Err(RequestError::field(
            "pattern",
            format_args!("found {found} cells, but a grid of that size has {needed}"),
        ));
    }
    let clues = layout.cells().iter().zip(marks).filter(|(_, mark)| !matches!(mark, '.' | '0' | '_'));
    Ok(clues.map(|(&cell, _)| cell).collect())
}

#[derive(Serialize)]
struct GeneratedFields<'a> {
    solution: &'a Grid,
    clue_count: usize,
    #[serde(flatten)]
    rating: RatingFields,
    seed: u64,
    index: u64,
}

impl Serialize for GenerateAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Generated { index, puzzle, solution, assessment } = &self.made;
        let fields = GeneratedFields {
            solution,
            clue_count: puzzle.clues().filled().count(),
            rating: RatingFields::new(*assessment, puzzle.layout().is_classic()),
            seed: self.seed,
            index: *index,
        };
        fields.serialize(serializer)
    }
}
