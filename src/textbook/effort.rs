//! The work that a solve took, in counts that do not depend on the machine.

use std::fmt;

use crate::model::Technique;

/// The work that a solve took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Every digit tried, failed ones too.
    pub guesses: u64,
    /// The guesses that were taken back.
    pub backtracks: u64,
    /// One more than the most guesses in force at once, a failed one included.
    pub depth: usize,
    /// The candidates struck, by the clues, each rule and the guesses. A placement's cause is credited with what it
    /// strikes from the peers.
    pub eliminations: Vec<(Cause, u64)>,
}

/// What led to an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// A given digit.
    Clue,
    /// A step of this technique.
    Rule(Technique),
    /// A guessed digit.
    Guess,
}

impl Effort {
    pub(super) fn new(rules: &[Technique]) -> Self {
        let causes = [Cause::Clue].into_iter().chain(rules.iter().copied().map(Cause::Rule)).chain([Cause::Guess]);
        Self { guesses: 0, backtracks: 0, depth: 1, eliminations: causes.map(|cause| (cause, 0)).collect() }
    }

    /// Counts a guess. `in_force` is the number of guesses in force, this one included.
    pub(super) fn count_guess(&mut self, in_force: usize) {
        self.guesses += 1;
        self.depth = self.depth.max(1 + in_force);
    }

    pub(super) fn count_elimination(&mut self, cause: Cause) {
        if let Some((_, count)) = self.eliminations.iter_mut().find(|(known, _)| *known == cause) {
            *count += 1;
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue => f.pad("clue"),
            Self::Rule(technique) => technique.fmt(f),
            Self::Guess => f.pad("guess"),
        }
    }
}
