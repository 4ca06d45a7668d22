//! One setting of the textbook solver's choices, and a measured run of it.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use ninefold::textbook::{self, CellOrder, Effort, Observer, RuleError, Textbook, ValueOrder};
use ninefold::{Outcome, Puzzle, Random, Technique};

use crate::totals::Status;

/// A list of rules, with its name as it was given.
#[derive(Clone)]
pub struct Rules {
    name: String,
    techniques: Vec<Technique>,
}

impl Default for Rules {
    /// The essay's.
    fn default() -> Self {
        Self { name: "singles".to_owned(), techniques: vec![Technique::NakedSingle, Technique::HiddenSingle] }
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(list: &str) -> Result<Self, RuleError> {
        let rules = list.split(',').map(textbook::rules_named).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { name: list.to_owned(), techniques: rules.concat() })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

pub struct Setup {
    pub rules: Rules,
    pub cell_order: CellOrder,
    pub value_order: ValueOrder,
    pub timeout: Option<Duration>,
    pub seed: u64,
}

/// One solve, measured.
pub struct Trial {
    pub outcome: Outcome,
    pub effort: Effort,
    pub time: Duration,
}

impl Setup {
    /// The solver for puzzle `index` of a run. Its chance is its own, and not that which made a random puzzle.
    pub fn textbook(&self, index: u64) -> Textbook {
        let textbook = (Textbook::new().rules(&self.rules.techniques))
            .cell_order(self.cell_order)
            .value_order(self.value_order)
            .random(Random::for_item(!self.seed, index));
        if let Some(timeout) = self.timeout { textbook.timeout(timeout) } else { textbook }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules {}, cell order {}, value order {}", self.rules, self.cell_order, self.value_order)
    }
}

impl Trial {
    pub fn run(textbook: &Textbook, puzzle: &Puzzle, observer: &mut impl Observer) -> Self {
        let started = Instant::now();
        let (outcome, effort) = textbook.solve(puzzle, observer);
        let time = started.elapsed();
        assert!(outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid)), "a wrong solution to {puzzle}");
        Self { outcome, effort, time }
    }

    pub fn status(&self) -> Status {
        Status::of(&self.outcome)
    }
}
