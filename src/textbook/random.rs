//! The essay's random puzzles.

use super::solving::{Choices, Solving};
use super::trace::Event;
use crate::model::{Candidate, DigitSet, Grid, Layout, Position, Puzzle, Random};

/// A layout may have no solution at all, so starting over has to end somewhere.
const MOST_ATTEMPTS: usize = 200;

/// A random puzzle, made as in the essay, or `None` if 200 attempts each met a contradiction.
///
/// The cells are visited in shuffled order. Each is given a random remaining candidate, which is propagated, until at
/// least `settled` cells have a digit and at most one digit is unused. Those cells are the clues. Nothing checks that
/// the puzzle is proper: most have many solutions, and one or two in a thousand have none.
///
/// ```
/// use ninefold::{Layout, Random, textbook};
///
/// let puzzle = textbook::random_puzzle(&Layout::classic(), 17, &mut Random::new(1)).unwrap();
/// assert!(puzzle.clues().filled().count() >= 17);
/// ```
pub fn random_puzzle(layout: &Layout, settled: usize, random: &mut Random) -> Option<Puzzle> {
    (0..MOST_ATTEMPTS).find_map(|_| attempt(layout, settled, random))
}

fn attempt(layout: &Layout, settled: usize, random: &mut Random) -> Option<Puzzle> {
    let choices = Choices::default();
    let mut unobserved = ();
    let mut solving = Solving::new(&choices, layout, &mut unobserved);
    let mut position = Position::new(&Puzzle::new(Grid::empty(layout)));
    let mut cells = layout.cells().to_vec();
    random.shuffle(&mut cells);

    for cell in cells {
        let options = position.candidates(cell);
        let Some(digit) = options.iter().nth(random.below(options.len())) else { continue };
        let clue = Candidate { cell, digit };
        position = solving.suppose(position, clue, Event::Clue(clue)).ok()?;

        let used: DigitSet = position.placed().filled().map(|(_, digit)| digit).collect();
        if position.placed().filled().count() >= settled && used.len() + 1 >= layout.size() {
            return Some(Puzzle::new(position.placed().clone()));
        }
    }
    None
}
