//! Makes new puzzles that meet given criteria.
//!
//! A puzzle starts as a random full grid ([`fill`]), which is *dug*: clues are taken away while one solution is left
//! ([`dig`]). They go an *orbit* at a time, which is a group of cells that the symmetry maps onto one another. The
//! result is judged against the [`criteria`], and [`search`] changes it until it meets them. A [`killer`], a
//! [`design`] of lines and marks, and a given [`pattern`] of clues have searches of their own. A setter's own puzzle is
//! taken further by [`suggest`] and [`minimize`].
//!
//! Each index of a seed's sequence has its own random choices, and they are steered only by facts about puzzles: how
//! many solutions one has, how it rates, and how it is explained by a fixed [`ladder`]. So a seed names the same
//! puzzles on any machine, with any number of threads, and in every release. Nothing here may ask which of several
//! solutions the solver finds first, or use the ladder and the deductions of hints, since those are free to change.

mod canvas;
mod criteria;
mod design;
mod dig;
mod fill;
mod killer;
pub(crate) mod ladder;
mod minimize;
mod motif;
mod pattern;
mod plan;
mod request;
mod run;
mod search;
mod shapes;
mod suggest;
mod symmetry;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub use criteria::Attempt;
use criteria::Criteria;
pub use minimize::{Keep, Minimized, Minimizer};
use motif::{MOTIFS, Motif};
pub(crate) use suggest::suggestions;
pub use suggest::{Addition, Suggestion};
pub use symmetry::Symmetry;

use crate::model::{
    Budget, Cell, Constraint, Grade, Grid, Layout, LayoutBuilder, LayoutError, Puzzle, Rating, Technique, UnknownName,
    budget_setters,
};
use crate::rate::Assessment;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its place in the seed's sequence, from 0.
    pub index: u64,
    /// It has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// Its rating, if a range was asked for or [`Generator::rated`] was. Off the classic grid, one above 7.4 is not
    /// worked out unasked. [`Generator::unrated`] leaves it out.
    pub assessment: Option<Assessment>,
}

/// Why there are fewer puzzles than were asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum GenerateError {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// The request contradicts itself, or a known fact.
    #[error("{0}")]
    Impossible(&'static str),
    /// `nearest` is the proper puzzle that came nearest, if there was any.
    #[error("the time ran out, or the work was cancelled")]
    GaveUp { nearest: Option<Attempt> },
    #[error("the time ran out, with only puzzles that are equivalent to earlier ones")]
    OnlyRepeats,
}

/// Makes puzzles with exactly one solution.
///
/// ```
/// use ninefold::{Generator, Grade, Layout};
///
/// let puzzles = Generator::new(Layout::builder(9), 1).difficulty(Grade::Hard).generate_batch(3)?;
/// assert!(puzzles.iter().all(|made| made.assessment.unwrap().grade() == Grade::Hard));
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    builder: LayoutBuilder,
    seed: u64,
    start: u64,
    criteria: Criteria,
    symmetry: Symmetry,
    pattern: Option<Vec<Cell>>,
    is_jigsaw: bool,
    is_killer: bool,
    /// Places in [`MOTIFS`].
    motifs: BTreeSet<usize>,
    is_rated: bool,
    keeps_repeats: bool,
    threads: usize,
    budget: Budget,
}

impl Generator {
    /// A generator for a layout without constraints. Its puzzles are symmetric under a half turn, and of any grade; off
    /// the classic grid, of any up to [`Grade::Hard`]. It has no time limit, and uses all cores.
    pub fn new(layout: LayoutBuilder, seed: u64) -> Self {
        Self {
            builder: layout,
            seed,
            start: 0,
            criteria: Criteria {
                ratings: None,
                technique: None,
                clues: 0..=usize::MAX,
                is_minimal: false,
                needs_assessment: true,
            },
            symmetry: Symmetry::default(),
            pattern: None,
            is_jigsaw: false,
            is_killer: false,
            motifs: BTreeSet::new(),
            is_rated: false,
            keeps_repeats: false,
            threads: 0,
            budget: Budget::default(),
        }
    }

    /// Asks for this grade.
    pub fn difficulty(self, grade: Grade) -> Self {
        self.rating(grade.ratings())
    }

    /// Asks for a rating in this range.
    pub fn rating(mut self, ratings: RangeInclusive<Rating>) -> Self {
        self.criteria.ratings = Some(ratings);
        self
    }

    /// Asks for puzzles whose explanation uses this technique, and, unless a rating is asked for, no harder one.
    pub fn technique(mut self, technique: Technique) -> Self {
        self.criteria.technique = Some(technique);
        self
    }

    /// Asks for so many clues.
    pub fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        self.criteria.clues = clues;
        self
    }

    /// Asks for puzzles that need every single clue.
    pub fn minimal(mut self, is_minimal: bool) -> Self {
        self.criteria.is_minimal = is_minimal;
        self
    }

    /// Asks for clues in a pattern with this symmetry.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// Asks for clues in exactly these cells, whatever the symmetry.
    pub fn pattern(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.pattern = Some(cells.into_iter().collect());
        self
    }

    /// Gives each puzzle new connected regions in place of boxes.
    pub fn jigsaw(mut self, is_jigsaw: bool) -> Self {
        self.is_jigsaw = is_jigsaw;
        self
    }

    /// Gives each puzzle new cages, and clues only where the grade or the size needs them.
    pub fn killer(mut self, is_killer: bool) -> Self {
        self.is_killer = is_killer;
        self
    }

    /// Adds rules by their names: those of a [`Variant`](crate::Variant), `latin`, `jigsaw`, `killer` and `samurai`.
    ///
    /// These have constraints drawn, alone or mixed: `thermometer`, `arrow`, `renban`, `whispers`, `between`,
    /// `palindrome`, `kropki`, `xv`, `greater-than` and `sandwich`.
    pub fn variants_named(mut self, names: &[impl AsRef<str>]) -> Result<Self, GenerateError> {
        let names: Vec<String> = names.iter().map(|name| name.as_ref().trim().to_lowercase()).collect();
        for name in &names {
            match name.as_str() {
                "latin" => self.builder = self.builder.latin(),
                "samurai" => self.builder = self.builder.samurai(),
                "jigsaw" => self.is_jigsaw = true,
                "killer" => self.is_killer = true,
                other => match Motif::index_of(other) {
                    Some(motif) => _ = self.motifs.insert(motif),
                    None if Constraint::catalogue().iter().any(|kind| kind.example().type_name() == other) => {
                        return Err(GenerateError::Impossible(
                            "that rule is known, but puzzles with it are not generated",
                        ));
                    }
                    None => {
                        let others = MOTIFS
                            .iter()
                            .fold("latin, jigsaw, samurai".to_owned(), |list, motif| list + ", " + motif.name);
                        self.builder = self.builder.variant(other.parse().map_err(UnknownName::or(&others))?);
                    }
                },
            }
        }
        let has = |name: &str| names.iter().any(|given| given == name);
        if has("latin") && self.is_jigsaw {
            return Err(GenerateError::Impossible("a grid has jigsaw regions or none (latin): choose one"));
        }
        if has("samurai") && (self.is_killer || !self.motifs.is_empty() || self.layout()?.size() != 9) {
            return Err(GenerateError::Impossible(
                "a samurai is generated only with nine digits, and without cages, lines or marks",
            ));
        }
        Ok(self)
    }

    /// The layout of its puzzles, before any new regions and constraints.
    pub fn layout(&self) -> Result<Layout, LayoutError> {
        self.builder.clone().build()
    }

    /// Starts at this index of the seed's sequence, in place of 0.
    pub fn start(mut self, index: u64) -> Self {
        self.start = index;
        self
    }

    /// Rates each puzzle even if no rating is asked for. It does not change the puzzles.
    pub fn rated(mut self, is_rated: bool) -> Self {
        self.is_rated = is_rated;
        self.criteria.needs_assessment = true;
        self
    }

    /// Gives no puzzle an [assessment](Generated::assessment), even if a rating is asked for. The puzzles are the same, and
    /// expert ones come twice as fast: showing that a rating is in a range is quicker than finding it.
    pub fn unrated(mut self) -> Self {
        self.is_rated = false;
        self.criteria.needs_assessment = false;
        self
    }

    /// Gives every index its puzzle, even one that repeats an earlier one. Runs over ranges of indices then add up to
    /// the same puzzles, however the ranges are cut.
    pub fn keep_repeats(mut self, keeps_repeats: bool) -> Self {
        self.keeps_repeats = keeps_repeats;
        self
    }

    /// Runs on this many threads; 0 means one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    budget_setters! {
        /// Gives up when this much time has brought no new puzzle.
        budget
    }
}
