//! The rating of Sudoku Explainer 1.2.1.
//!
//! A rating is the outcome of one particular greedy solve, so matching it means matching that solve move for move. That
//! is why this module finds its own patterns, in its own order, and knows nothing of the techniques for teaching.
//!
//! *The scale* is Sudoku Explainer's way of rating, and a *line* is one row of its table of techniques, in [`ladder`].

mod aligned;
mod board;
mod bound;
mod bug;
mod chains;
mod geometry;
mod ladder;
mod loops;
mod patterns;
mod singles;
mod steps;
mod wings;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use board::{Board, Effect};
use geometry::Geometry;
use ladder::FinderState;
pub(crate) use steps::forcing_steps;

use crate::model::{
    Budget, Candidate, Grade, Layout, Meter, NoAnswer, Position, Puzzle, Rating, Technique, budget_setters,
};
use crate::solve::Solver;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Assessment {
    /// The rating: that of the hardest move. It is [`Rating::BEYOND`] if the scale's techniques cannot finish the
    /// puzzle, and 0.0 for a full grid.
    pub er: Rating,
    /// The pearl rating: that of the hardest move up to and including the first placement.
    pub ep: Rating,
    /// The diamond rating: that of the first move.
    pub ed: Rating,
    /// The technique of the first move that rates as high as `er`.
    pub technique: Option<Technique>,
    /// Whether the layout is the classic one. The ratings of any other are not comparable with the published scale.
    pub is_comparable: bool,
}

impl Assessment {
    /// The grade of the rating.
    pub fn grade(&self) -> Grade {
        self.er.grade()
    }
}

/// Rates puzzles as Sudoku Explainer 1.2.1 does.
///
/// Relabelling the digits of a puzzle or swapping its lines now and then changes its rating, as it does there.
///
/// ```
/// use ninefold::{Grade, Rater, Technique};
///
/// let puzzle = "........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...".parse()?;
/// let assessment = Rater::new().rate(&puzzle).unwrap();
/// assert_eq!((assessment.er.to_string(), assessment.grade()), ("4.6".to_owned(), Grade::Expert));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Rater {
    budget: Budget,
    cap: Option<Rating>,
}

impl Rater {
    /// A rater with no cap and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops with [`NoAnswer::AboveCap`] as soon as the rating is known to be above `cap`. The time that a rating takes
    /// grows steeply with it.
    pub fn cap(mut self, cap: Rating) -> Self {
        self.cap = Some(cap);
        self
    }

    budget_setters! {
        /// Gives up on a puzzle after this much time.
        budget
    }

    /// Rates a puzzle, which must have exactly one solution.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Assessment, NoAnswer> {
        let meter = self.budget.meter();
        Solver::within(&meter).solve(puzzle).into_only_solution()?;
        LayoutRater::new(puzzle.layout()).rate(puzzle, self.cap.unwrap_or(Rating::BEYOND), &meter)
    }

    /// The grade alone, which is quick for even the hardest puzzle. Under constraints, where the scale's techniques can
    /// stall on a puzzle that people find easy, an extreme one is [`NoAnswer::AboveCap`].
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, NoAnswer> {
        match self.clone().cap(*Grade::Expert.ratings().end()).rate(puzzle) {
            Err(NoAnswer::AboveCap) if puzzle.layout().constraints().is_empty() => Ok(Grade::Extreme),
            rated => rated.map(|assessment| assessment.grade()),
        }
    }
}

/// Rates the puzzles of one layout, and keeps what it has worked out about that layout from one to the next.
pub(crate) struct LayoutRater {
    layout: Layout,
    geometry: OnceLock<Arc<Geometry>>,
}

impl LayoutRater {
    pub fn new(layout: &Layout) -> Self {
        Self { layout: layout.clone(), geometry: OnceLock::new() }
    }

    /// The rating means something only if the puzzle has exactly one solution.
    pub fn rate(&self, puzzle: &Puzzle, cap: Rating, meter: &Meter) -> Result<Assessment, NoAnswer> {
        self.start(puzzle, meter).finish(cap)
    }

    /// Like [`LayoutRater::rate`] with the end of `range` as the cap. But it gives no rating if it can show more quickly
    /// that the rating is in the range.
    pub fn rate_unless_in(
        &self,
        puzzle: &Puzzle,
        range: &RangeInclusive<Rating>,
        meter: &Meter,
    ) -> Result<Option<Assessment>, NoAnswer> {
        let mut solve = self.start(puzzle, meter);
        let below = Rating::from_tenths(range.start().tenths().saturating_sub(1));
        match solve.finish(below) {
            Err(NoAnswer::AboveCap) if bound::is_proven(&solve.board, *range.end(), meter)? => Ok(None),
            Err(NoAnswer::AboveCap) => solve.finish(*range.end()).map(Some),
            rated => rated.map(Some),
        }
    }

    fn start<'a>(&'a self, puzzle: &Puzzle, meter: &'a Meter) -> Solve<'a> {
        let geometry = self.geometry.get_or_init(|| Geometry::shared(&self.layout));
        let (board, finders) = (Board::new(geometry, &Position::new(puzzle)), FinderState::new(puzzle.layout(), meter));
        Solve { board, finders, meter, er: Rating::default(), ep: None, ed: None, hardest: None }
    }
}

/// The scale's solve of one puzzle, with the parts of its [`Assessment`] that are known so far.
struct Solve<'a> {
    board: Board<'a>,
    finders: FinderState<'a>,
    meter: &'a Meter<'a>,
    er: Rating,
    ep: Option<Rating>,
    ed: Option<Rating>,
    hardest: Option<Technique>,
}

impl Solve<'_> {
    /// It stops before a move above `cap`, and can go on from there with a higher one.
    fn finish(&mut self, cap: Rating) -> Result<Assessment, NoAnswer> {
        while !self.board.is_full() {
            let next = ladder::next_move(&self.board, &mut self.finders, cap)?;
            let rating = next.as_ref().map_or(Rating::BEYOND, |next| next.rating);
            if rating > cap {
                return Err(NoAnswer::AboveCap);
            }
            if rating > self.er {
                self.er = rating;
                self.hardest = next.as_ref().map(|next| next.technique);
            }
            self.ed.get_or_insert(self.er);
            let Some(next) = next else { break };
            match next.effect {
                Effect::Place(_) => _ = self.ep.get_or_insert(self.er),
                Effect::Strike(_) => self.meter.check()?,
            }
            self.board.play(&next.effect);
        }
        Ok(Assessment {
            er: self.er,
            ep: self.ep.unwrap_or(self.er),
            ed: self.ed.unwrap_or(self.er),
            technique: self.hardest,
            is_comparable: self.board.geometry.layout.is_classic(),
        })
    }
}

/// The technique, the placements and the eliminations of each move up to `cap`.
pub(crate) fn moves(puzzle: &Puzzle, cap: Rating) -> Vec<(Technique, Vec<Candidate>, Vec<Candidate>)> {
    let layout = puzzle.layout();
    let rater = LayoutRater::new(layout);
    let budget = Budget::new();
    let meter = budget.meter();
    let Solve { mut board, mut finders, .. } = rater.start(puzzle, &meter);
    let mut moves = Vec::new();
    while let Ok(Some(next)) = ladder::next_move(&board, &mut finders, cap) {
        moves.push(match &next.effect {
            Effect::Place(mark) => (next.technique, vec![layout.candidate(*mark)], Vec::new()),
            Effect::Strike(marks) => {
                (next.technique, Vec::new(), marks.iter().map(|&mark| layout.candidate(mark)).collect())
            }
        });
        board.play(&next.effect);
    }
    moves
}
