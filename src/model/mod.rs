//! The vocabulary that every other module speaks. Nothing here knows the size or shape of a particular Sudoku.

pub(crate) mod bits;
mod budget;
mod builder;
mod candidate;
mod cell;
mod cell_set;
mod constraint;
mod digit;
mod element;
mod estimate;
mod grid;
mod house;
mod layout;
mod limits;
mod ordering;
mod outcome;
mod peer_sets;
mod phrase;
mod position;
mod puzzle;
mod puzzle_error;
mod random;
mod rating;
mod reason;
mod spelling;
mod status;
mod step;
mod technique;
mod variant;

pub use budget::{Budget, Cancel};
pub(crate) use budget::{Deadline, Instant, Meter, OutOfTime, budget_setters};
pub use builder::LayoutBuilder;
pub use candidate::Candidate;
pub(crate) use candidate::Mark;
pub use cell::{Cell, ParseCellError};
pub(crate) use cell_set::CellSet;
pub use constraint::{
    Automaton, Banned, Constraint, ConstraintError, ConstraintType, DigitPattern, EdgeMark, GroupKind, IndexerKind,
    LineKind, ParsePatternError,
};
pub(crate) use constraint::{Quotable, Shape, look};
pub use digit::{Digit, DigitSet, Digits};
pub(crate) use element::Element;
pub use element::Selection;
pub use estimate::{Estimate, Magnitude};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use layout::Layout;
pub use limits::LayoutError;
pub(crate) use limits::{DEEPEST_NESTING, MOST_CELLS, usual_box};
pub(crate) use ordering::StableOrder;
pub use outcome::{Count, NoAnswer, Outcome};
pub(crate) use peer_sets::PeerSets;
pub(crate) use phrase::{Phrase, phrase};
pub use position::Position;
pub use puzzle::{Clash, Puzzle};
pub use puzzle_error::PuzzleError;
pub use random::Random;
pub use rating::{Grade, ParseRatingError, Rating};
pub use reason::{ReasonKind, StepReason};
pub(crate) use spelling::{deserialize_from_text, serialize_as_text};
pub use status::Status;
pub use step::{Link, LinkKind, Part, Pattern, Role, Step};
pub use technique::Technique;
pub use variant::{UnknownName, Variant};
