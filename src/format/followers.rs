//! Grids that belong to the puzzle before them: its solution, as qqwing prints it, or a player's state.

use std::collections::VecDeque;

use super::base::record::Found;
use super::text::maps::is_map;
use super::text::step::Next;
use super::{Fault, ReadError, Record};
use crate::model::{Grid, Position};

/// Records that have been read but not handed out, in case something follows that belongs to them.
#[derive(Default)]
pub struct Held {
    pub records: VecDeque<Found>,
    pub found_any: bool,
    pub last_clues: Option<Grid>,
    /// The input has shown a follower, or a format that has them.
    pub expects_followers: bool,
    pub late_line: Option<u64>,
    next: Option<Next>,
}

impl Held {
    pub fn awaits_nothing(&self) -> bool {
        self.records.is_empty() && !self.expects_followers && self.next.is_none()
    }

    pub fn expect(&mut self, next: Next) {
        self.expects_followers |= next != Next::State;
        self.next = Some(next);
    }

    /// Keeps what was found at `line`, or adds it to the puzzle before. Naming a format turns off the guessing.
    pub fn add(&mut self, found: Found, line: u64, stands_alone: bool, may_guess: bool) {
        let (next, last_clues) = (self.next.take(), self.last_clues.take());
        let grid = found.as_ref().ok().map(|record| record.puzzle.clues());
        let goes_on = grid.zip(last_clues.as_ref()).is_some_and(|(grid, clues)| goes_on_from(grid, clues));
        let is_solution = may_guess && stands_alone && goes_on && grid.is_some_and(Grid::is_full);
        let is_state =
            next == Some(Next::State) && self.found_any || next == Some(Next::Either) && goes_on && !is_solution;
        self.found_any = true;
        if is_solution || is_state {
            self.expects_followers = true;
            self.last_clues = last_clues.filter(|_| next == Some(Next::Either));
            match self.records.pop_back() {
                Some(before) => self.records.push_back(joined(before, found, is_state)),
                None => self.late_line = Some(line),
            }
        } else if let Some(map) = found.as_ref().ok().filter(|record| {
            may_guess && (stands_alone || record.row.is_none()) && is_map(record.puzzle.clues().digits())
        }) {
            self.records.push_back(Err(ReadError::at(map.line, Fault::Map)));
        } else {
            self.last_clues = grid.cloned();
            self.records.push_back(found);
        }
    }
}

/// Any grid would go on from an empty one.
fn goes_on_from(grid: &Grid, clues: &Grid) -> bool {
    !clues.is_full() && clues.filled().next().is_some() && grid.keeps(clues)
}

/// Damage to either spoils both. The error then has no row, since that would be only part of what is lost.
fn joined(puzzle: Found, follower: Found, is_state: bool) -> Found {
    let (mut record, follower) = puzzle.and_then(|record| Ok((record, follower?))).map_err(ReadError::without_row)?;
    if !follower.puzzle.clues().keeps(record.puzzle.clues()) {
        return Err(ReadError::syntax(follower.line, "this state lacks clues of its puzzle"));
    } else if is_state {
        record.progress = Some(Position::new(&follower.puzzle));
    } else {
        record.solution = Some(Ok(follower.puzzle.clues().clone()));
    }
    Ok(Record { row: None, ..record })
}
