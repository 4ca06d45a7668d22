//! Grids that belong to the puzzle before them: its solution, as qqwing prints it, or a player's state.

use super::error::ReadError;
use super::record::{Found, Record};
use crate::model::{Grid, Position};

/// Whether `grid` has all the clues of a puzzle.
fn keeps(grid: &Grid, clues: &Grid) -> bool {
    grid.layout() == clues.layout()
        && clues.digits().iter().zip(grid.digits()).all(|(clue, digit)| clue.is_none() || clue == digit)
}

/// Whether `next` has these clues and perhaps more. Any grid would go on from an empty one.
pub fn goes_on_from(next: &Record, clues: &Grid) -> bool {
    !clues.is_full() && clues.filled().next().is_some() && keeps(next.puzzle.clues(), clues)
}

pub fn is_solution(next: &Record, clues: &Grid) -> bool {
    next.puzzle.clues().is_full() && goes_on_from(next, clues)
}

pub fn with_solution(puzzle: Found, solution: Found) -> Found {
    Ok(Record { solution: Some(Ok(solution?.puzzle.clues().clone())), row: None, ..puzzle? })
}

/// Damage to either spoils both. The error then has no row, since that would be only part of what is lost.
pub fn with_state(puzzle: Found, state: Found) -> Found {
    let (record, state) = puzzle.and_then(|record| Ok((record, state?))).map_err(ReadError::without_row)?;
    if !keeps(state.puzzle.clues(), record.puzzle.clues()) {
        return Err(ReadError::syntax(state.line, "this state lacks clues of its puzzle"));
    }
    Ok(Record { progress: Some(Position::new(&state.puzzle)), row: None, ..record })
}
