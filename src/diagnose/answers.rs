//! A player's progress, or a finished answer, held against the solution.

use std::ops::ControlFlow;

use super::trials::MOST_SOLUTIONS;
use crate::classic::ClassicGrid;
use crate::model::{Candidate, Grid, Outcome, Position, Puzzle};
use crate::notation::Notation;
use crate::solve::Solver;

/// Where a player has left the path to the solution, whether or not that breaks a rule yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// Placed digits that the solution does not have there.
    pub wrong_entries: Vec<Candidate>,
    /// Digits of the solution that are no longer candidates, other than through a wrong entry.
    pub wrongly_struck: Vec<Candidate>,
}

impl Mistakes {
    /// Whether all is right so far.
    pub fn is_empty(&self) -> bool {
        self.wrong_entries.is_empty() && self.wrongly_struck.is_empty()
    }

    /// A sentence for each, which does not give the right digit away.
    pub fn sentences(&self, notation: &Notation) -> Vec<String> {
        let wrong = |entry: &Candidate| {
            format!("The {} in {} is wrong.", notation.digit(entry.digit), notation.cell(entry.cell))
        };
        let struck =
            |struck: &Candidate| format!("The right digit has been struck from {}.", notation.cell(struck.cell));
        self.wrong_entries.iter().map(wrong).chain(self.wrongly_struck.iter().map(struck)).collect()
    }

    /// The mistakes in a player's work, if there is any work and one solution to hold it against.
    pub(crate) fn of(puzzle: &Puzzle, progress: Option<&Position>, outcome: &Outcome, solver: &Solver) -> Option<Self> {
        match (progress, outcome) {
            (Some(position), Outcome::Unique(solution)) => Some(Self::find(position, solution)),
            // Players post their progress as a grid of candidates, which reads as a puzzle with pencil marks.
            (None, Outcome::NoSolution) if puzzle.has_marks() => {
                let solution = solver.solve(&Puzzle::new(puzzle.clues().clone())).into_only_solution().ok()?;
                Some(Self::find(&Position::new(puzzle), &solution))
            }
            _ => None,
        }
    }

    /// The mistakes in `position`, given the only solution of its puzzle.
    pub fn find(position: &Position, solution: &Grid) -> Self {
        let wrong = position.placed().filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        let wrong_entries: Vec<Candidate> = wrong.map(|(cell, digit)| Candidate { cell, digit }).collect();
        let is_struck = |&Candidate { cell, digit }: &Candidate| {
            let is_explained =
                wrong_entries.iter().any(|entry| entry.digit == digit && position.layout().sees(entry.cell, cell));
            position.placed().get(cell).is_none() && !position.candidates(cell).contains(digit) && !is_explained
        };
        let wrongly_struck =
            solution.filled().map(|(cell, digit)| Candidate { cell, digit }).filter(is_struck).collect();
        Self { wrong_entries, wrongly_struck }
    }
}

/// How good an answer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// Whether it is a solution.
    pub is_right: bool,
    /// The cells without a clue.
    pub blank_cells: usize,
    /// How many of those it has right.
    pub right_cells: usize,
}

impl Score {
    /// The score of an answer that solves a classic puzzle.
    #[inline]
    #[doc(hidden)]
    pub fn of_solution(puzzle: &ClassicGrid) -> Self {
        let blank_cells = puzzle.values().iter().map(|&value| u8::from(value == 0)).fold(0, u8::wrapping_add).into();
        Self { is_right: true, blank_cells, right_cells: blank_cells }
    }

    /// The score of `answer`, where `solution` is the only one of `puzzle`.
    pub(super) fn against(puzzle: &Puzzle, answer: &Grid, solution: &Grid) -> Self {
        let cells = puzzle.clues().digits().iter().zip(answer.digits()).zip(solution.digits());
        let right_cells = cells.map(|((clue, given), right)| usize::from(clue.is_none() & (given == right))).sum();
        Self { is_right: answer == solution, blank_cells: blanks(puzzle), right_cells }
    }
}

fn blanks(puzzle: &Puzzle) -> usize {
    puzzle.clues().digits().iter().filter(|clue| clue.is_none()).count()
}

pub(super) fn score(puzzle: &Puzzle, answer: &Grid, solver: &Solver) -> Score {
    let mut score = Score { is_right: puzzle.is_solved_by(answer), blank_cells: blanks(puzzle), right_cells: 0 };
    if score.is_right {
        score.right_cells = score.blank_cells;
    } else if answer.layout() == puzzle.layout() {
        solver.for_each_solution(puzzle, MOST_SOLUTIONS, |solution| {
            score.right_cells = score.right_cells.max(Score::against(puzzle, answer, &solution).right_cells);
            ControlFlow::Continue(())
        });
    }
    score
}
