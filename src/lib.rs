//! A Sudoku engine: it solves puzzles of any size and shape, very fast and without stalling.
//!
//! ```
//! use ninefold::{Outcome, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//! let Outcome::Unique(solution) = Solver::new().solve(&puzzle) else { panic!("not a proper puzzle") };
//! assert!(solution.to_string().starts_with("417369825"));
//! assert!(puzzle.is_solved_by(&solution));
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! A [`Reader`] takes files as people have them, and a [`Solver`] is fastest when given many puzzles at once:
//!
//! ```
//! use ninefold::{Reader, Solver};
//!
//! let records = Reader::new(std::fs::File::open("samples/classic.txt")?).collect::<Result<Vec<_>, _>>()?;
//! for (record, outcome) in records.iter().zip(Solver::new().solve_batch(&records)) {
//!     println!("line {}: {outcome:?}", record.line);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Other sizes and shapes are a matter of the [`Layout`]:
//!
//! ```
//! use ninefold::{Count, Grid, Layout, Puzzle, Solver, Variant};
//!
//! let layout = Layout::builder(4).variant(Variant::Diagonal).build()?;
//! assert_eq!(Solver::new().count(&Puzzle::new(Grid::empty(&layout)), 1000), Count::Exactly(48));
//! # Ok::<(), ninefold::LayoutError>(())
//! ```
//!
//! # One entry point for each job
//!
//! | Job | Start from | It gives |
//! | --- | --- | --- |
//! | Solve and count | [`Solver`] | [`Outcome`], [`Count`], [`Estimate`] |
//! | Find misprints and mistakes | [`Checker`] | [`Diagnosis`], [`Conflict`], [`Mistakes`], [`Score`] |
//! | Hint and explain | [`Tutor`] | [`Hint`], [`Explanation`], and their [`Step`]s, which a [`Notation`] puts into words |
//! | Rate | [`Rater`] | [`Assessment`] |
//! | Make puzzles | [`Generator`] | [`Generated`] |
//! | Take out what is not needed | [`Minimizer`] | [`Minimized`] |
//! | Read and write | [`Reader`], [`Format`] | [`Record`] |
//! | Draw and print | [`Picture`], `Book` | SVG, PDF |
//! | Find and make equivalents | [`ClassicGrid::canonical`], [`Shuffle`] | [`ClassicGrid`] |
//! | Watch a plain search | [`textbook`] | [`textbook::Event`] |
//!
//! [`jobs`] has the same work as typed requests and replies, which is how the command, the page and Python reach it, and
//! [`Job::stream`](jobs::Job::stream) answers a file of any length on all cores.
//!
//! Whatever can take long has a `timeout`, and can be stopped with a [`Cancel`]; a [`Budget`] holds such limits.
//! The library never prints or exits, and
//! does not panic on any input. A program that works with this release works with every later one.
//!
//! # Features
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `decode` | [`Reader`] also takes gzip, UTF-16 and Windows-1252. |
//! | `photo` | `ReadOptions::photos`, with which a [`Reader`] takes photographs and screenshots |
//! | `pdf` | `Book`, and the job `print` |
//! | `png` | `Picture::to_png`, and `pdf` |
//! | `api` | `Api`, which answers the requests of the web page, and `pdf` |
//! | `cli` (the default) | The command, and all of the above |

#[cfg(feature = "api")]
mod api;
#[cfg(feature = "pdf")]
mod book;
mod canon;
mod classic;
mod diagnose;
mod format;
mod generate;
pub mod jobs;
mod kernel;
mod logic;
mod model;
mod notation;
#[cfg(feature = "photo")]
mod photo;
#[doc(hidden)]
pub mod probe;
mod proof;
mod propagate;
mod rate;
mod render;
mod rule;
mod search;
mod solve;
pub mod stream;
mod technique;
pub mod textbook;

#[cfg(feature = "api")]
pub use api::Api;
#[cfg(feature = "pdf")]
pub use book::{Book, BookEntry, BookError, BookSettings, Font, Paper, ParsePaperError};
pub use canon::{GridSet, Shuffle};
pub use classic::ClassicGrid;
pub use diagnose::{Checker, Conflict, Correction, Diagnosis, Mistakes, Repair, Score, Swap};
pub use format::{
    Batch, ClassicBatch, ClassicRow, Columns, CsvRow, Fault, Format, Notes, PhotoError, ReadError, ReadOptions, Reader,
    Record, Remedy, Row, Skipped, WriteError,
};
pub use generate::{
    Addition, Attempt, GenerateError, Generated, Generator, Keep, Minimized, Minimizer, Suggestion, Symmetry,
};
pub use jobs::RequestError;
pub use logic::{Ending, Explanation, Hint, Tutor};
pub use model::{
    Automaton, Banned, Budget, Cancel, Candidate, Cell, Clash, Constraint, ConstraintError, ConstraintType, Count,
    Digit, DigitPattern, DigitSet, Digits, EdgeMark, Estimate, Grade, Grid, GroupKind, House, HouseKind, IndexerKind,
    Layout, LayoutBuilder, LayoutError, LineKind, Link, LinkKind, Magnitude, NoAnswer, Outcome, ParseCellError,
    ParsePatternError, ParseRatingError, Part, Pattern, Position, Puzzle, PuzzleError, Random, Rating, ReasonKind,
    Role, Selection, Status, Step, StepReason, Technique, UnknownName, Variant,
};
pub use notation::{Notation, ParseSymbolsError, Symbols};
pub use rate::{Assessment, Rater};
pub use render::Picture;
pub use solve::{Solvable, Solver};

/// Grids and steps, drawn with characters.
pub mod terminal {
    pub use crate::notation::printable;
    pub use crate::render::{TextBoard, Tone, draw_step};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
