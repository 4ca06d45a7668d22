//! What the solver does, event by event, for whoever wants to watch.

use super::effort::Cause;
use crate::model::{Candidate, Cell, Digit, DigitSet, Layout, Position, Step};
use crate::notation::Notation;

/// Watches a solve. Closures are observers, and so is `()`, for which the compiler removes every trace of tracing.
///
/// ```
/// use ninefold::textbook::{Event, Textbook};
/// use ninefold::{Notation, Position, Puzzle};
///
/// let puzzle: Puzzle = "12343412........".parse()?;
/// let mut guesses = Vec::new();
/// Textbook::new().solve(&puzzle, &mut |event: Event, _: &Position| {
///     if let Event::Guess { .. } = event {
///         guesses.push(event.describe(&Notation::new(puzzle.layout())));
///     }
/// });
/// assert_eq!(guesses, ["guess r3c1=2, out of 2 and 4", "guess r3c2=1, out of 1 and 3"]);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub trait Observer {
    /// Is told an event, and the position right after it.
    fn observe(&mut self, event: Event<'_>, position: &Position);
}

impl Observer for () {
    fn observe(&mut self, _: Event<'_>, _: &Position) {}
}

impl<F: FnMut(Event<'_>, &Position)> Observer for F {
    fn observe(&mut self, event: Event<'_>, position: &Position) {
        self(event, position);
    }
}

/// One thing that happens in a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A clue is placed.
    Clue(Candidate),
    /// A rule places a digit.
    Placement {
        /// The digit and its cell.
        placed: Candidate,
        /// Why it goes there.
        step: &'a Step,
    },
    /// A candidate is struck.
    Elimination {
        /// The digit and its cell.
        struck: Candidate,
        /// Why it cannot go there.
        reason: Reason<'a>,
    },
    /// A digit is tried.
    Guess {
        /// The digit and its cell.
        guess: Candidate,
        /// All the candidates of that cell.
        options: DigitSet,
        /// The number of guesses in force, with this one.
        depth: usize,
    },
    /// The position has no solution.
    Contradiction(Contradiction),
    /// A guess is taken back, with all that followed from it.
    Backtrack {
        /// The digit and its cell.
        guess: Candidate,
        /// The depth at which it was made.
        depth: usize,
    },
}

/// Why a candidate is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason<'a> {
    /// The digit has just been placed in this peer.
    Peer(Cell),
    /// A rule excludes it.
    Step(&'a Step),
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// This cell has no candidate left.
    NoCandidate(Cell),
    /// A digit has no place left in a house.
    NoPlace {
        /// A place in [`Layout::houses`](crate::Layout::houses).
        house: usize,
        /// The digit.
        digit: Digit,
    },
    /// A constraint can no longer be met.
    Broken {
        /// A place in [`Layout::constraints`](crate::Layout::constraints).
        constraint: usize,
    },
}

impl Contradiction {
    /// The cells at fault.
    pub fn cells(self, layout: &Layout) -> Vec<Cell> {
        let cells = match self {
            Self::NoCandidate(cell) => Some(vec![cell]),
            Self::NoPlace { house, .. } => layout.houses().get(house).map(|house| house.cells().to_vec()),
            Self::Broken { constraint } => layout.constraints().get(constraint).map(|rule| rule.cells(layout.size())),
        };
        cells.unwrap_or_default()
    }
}

impl Event<'_> {
    /// The event and its reason, in one line.
    pub fn describe(&self, notation: &Notation) -> String {
        let because = |step: &Step| format!("{} ({})", notation.reason(step), step.technique);
        match *self {
            Self::Clue(clue) => format!("clue {}", notation.placement(clue)),
            Self::Placement { placed, step } => format!("place {}: {}", notation.placement(placed), because(step)),
            Self::Elimination { struck, reason } => {
                let reason = match reason {
                    Reason::Peer(peer) => format!("its peer {} holds that", notation.cell(peer)),
                    Reason::Step(step) => because(step),
                };
                format!("strike {} from {}: {reason}", notation.digit(struck.digit), notation.cell(struck.cell))
            }
            Self::Guess { guess, options, .. } => {
                format!("guess {}, out of {}", notation.placement(guess), notation.digits(options))
            }
            Self::Contradiction(Contradiction::NoCandidate(cell)) => {
                format!("contradiction: {} has no candidate left", notation.cell(cell))
            }
            Self::Contradiction(Contradiction::NoPlace { house, digit }) => {
                format!("contradiction: {} has no place left in {}", notation.digit(digit), notation.house(house))
            }
            Self::Contradiction(Contradiction::Broken { constraint }) => {
                format!("contradiction: {} cannot be met", notation.constraint(constraint))
            }
            Self::Backtrack { guess, .. } => format!("backtrack: {} leads to no solution", notation.placement(guess)),
        }
    }

    /// What is credited with the eliminations that follow from a placement.
    pub(super) fn cause(&self) -> Cause {
        match self {
            Self::Clue(_) => Cause::Clue,
            Self::Placement { step, .. } => Cause::Rule(step.technique),
            _ => Cause::Guess,
        }
    }
}
