//! The guesses in force, each with the candidates as they stood before it.

use crate::model::{Digit, DigitSet, Layout};

/// A digit tried in a cell. Its alternative is that the cell holds another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: Digit,
}

/// Copying the candidates at each guess leaves nothing to undo. The buffer is reused, so only a new depth allocates.
pub(super) struct Trail {
    cells: usize,
    guesses: Vec<Guess>,
    saved: Vec<DigitSet>,
}

impl Trail {
    pub fn new(layout: &Layout) -> Self {
        Self { cells: layout.cells().len(), guesses: Vec::new(), saved: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    pub fn push(&mut self, before: &[DigitSet], guess: Guess) {
        self.saved.truncate(self.depth() * self.cells);
        self.saved.extend_from_slice(before);
        self.guesses.push(guess);
    }

    pub fn pop(&mut self) -> Option<(&[DigitSet], Guess)> {
        let guess = self.guesses.pop()?;
        Some((self.before(self.depth()), guess))
    }

    /// The candidates before the guess at `depth`.
    pub fn before(&self, depth: usize) -> &[DigitSet] {
        &self.saved[depth * self.cells..][..self.cells]
    }

    /// For each guess, the candidates as they would stand had it been refuted.
    pub fn alternatives(&self) -> impl Iterator<Item = Vec<DigitSet>> {
        self.guesses.iter().enumerate().map(|(depth, guess)| {
            let mut candidates = self.before(depth).to_vec();
            candidates[guess.cell] -= guess.digit;
            candidates
        })
    }

    pub fn truncate(&mut self, depth: usize) {
        self.guesses.truncate(depth);
    }
}
