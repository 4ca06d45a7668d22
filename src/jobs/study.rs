//! The job `study`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::texts;
use super::trace::{TraceEvent, Tracer};
use crate::format::Record;
use crate::model::{Budget, Grid, Position, Puzzle, Random, Status, Technique};
use crate::textbook::{CellOrder, Effort, Event, Observer, Propagated, RuleError, Textbook, ValueOrder, rules_named};

/// A stalled solve has billions of events. It goes on after so many, but they are only counted.
const LONGEST_TRACE: usize = 100_000;

/// Runs the [textbook solver](crate::textbook), and counts its effort.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct StudyRequest {
    /// What it propagates with.
    pub rules: Rules,
    /// Which cell it guesses in.
    pub cell_order: CellOrder,
    /// Which digit it tries first.
    pub value_order: ValueOrder,
    /// It fixes a random order of digits.
    pub seed: u64,
    /// Stops after propagation.
    pub no_search: bool,
    /// Keeps the first 100,000 events.
    pub trace: bool,
}

/// Rules of propagation. They are read from and shown as [their names](rules_named) with commas between, and in JSON
/// they are a list of names. The default is the essay's `singles`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Rules {
    names: Vec<String>,
    techniques: Vec<Technique>,
}

impl Default for Rules {
    fn default() -> Self {
        "singles".parse().expect("that is a group of rules")
    }
}

impl TryFrom<Vec<String>> for Rules {
    type Error = RuleError;

    fn try_from(names: Vec<String>) -> Result<Self, RuleError> {
        let groups = names.iter().map(|name| rules_named(name)).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { names, techniques: groups.concat() })
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(list: &str) -> Result<Self, RuleError> {
        texts(list.split(',')).try_into()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names.join(","))
    }
}

/// What [`StudyRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StudyAnswer {
    /// The first that was found.
    pub solution: Option<Grid>,
    /// The work that it took.
    pub effort: Effort,
    /// Without search: where propagation ended.
    pub position: Option<Position>,
    /// The first events, if they were asked for.
    pub trace: Vec<TraceEvent>,
    /// The number of all events, if they were asked for.
    pub trace_length: Option<u64>,
}

/// Is told each event of a solve, and the position right after it.
#[doc(hidden)]
pub type Watcher<'a> = &'a mut dyn FnMut(Event<'_>, &Position);

impl Job for StudyRequest {
    type Answer = StudyAnswer;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<StudyAnswer>, RequestError> {
        Ok(self.run_with(&self.textbook(0, budget), record, None))
    }
}

impl StudyRequest {
    /// The solver for the puzzle at this index of a set.
    #[doc(hidden)]
    pub fn textbook(&self, index: u64, budget: &Budget) -> Textbook {
        // The seed is inverted because it may also have made the puzzle, and the two must not share their chance.
        let random = Random::for_item(!self.seed, index);
        let textbook = Textbook::new().rules(&self.rules.techniques).random(random).budget(budget.clone());
        textbook.cell_order(self.cell_order).value_order(self.value_order)
    }

    /// Does the job with a solver that is already set up, so that the solve can be timed or watched by itself.
    #[doc(hidden)]
    pub fn run_with(
        &self,
        textbook: &Textbook,
        record: &Record,
        mut watcher: Option<Watcher<'_>>,
    ) -> Reply<StudyAnswer> {
        if !self.trace && watcher.is_none() {
            return self.solve(textbook, &record.puzzle, &mut ());
        }
        let mut tracer = Tracer::new(record.notation());
        let mut trace = Vec::new();
        let mut length = 0;
        let mut reply = self.solve(textbook, &record.puzzle, &mut |event: Event<'_>, position: &Position| {
            length += 1;
            if self.trace && trace.len() < LONGEST_TRACE {
                trace.push(tracer.trace(event));
            }
            if let Some(watcher) = &mut watcher {
                watcher(event, position);
            }
        });
        reply.answer.trace = trace;
        reply.answer.trace_length = self.trace.then_some(length);
        reply
    }

    fn solve(&self, textbook: &Textbook, puzzle: &Puzzle, observer: &mut impl Observer) -> Reply<StudyAnswer> {
        let answer = |solution, effort, position| StudyAnswer {
            solution,
            effort,
            position,
            trace: Vec::new(),
            trace_length: None,
        };
        if !self.no_search {
            let (outcome, effort) = textbook.solve(puzzle, observer);
            return Reply {
                status: Status::of_outcome(&outcome),
                answer: answer(outcome.into_solution(), effort, None),
            };
        }
        let (propagated, effort) = textbook.propagate(puzzle, observer);
        let (status, position) = match propagated {
            Propagated::Settled(position) if position.is_full() => (Status::Solved, Some(position)),
            Propagated::Settled(position) => (Status::Open, Some(position)),
            Propagated::Contradiction => (Status::None, None),
            Propagated::GaveUp => (Status::GaveUp, None),
        };
        let solution = position.as_ref().map(Position::placed).filter(|grid| puzzle.is_solved_by(grid)).cloned();
        Reply { status, answer: answer(solution, effort, position) }
    }
}

impl Position {
    /// The number of cells that have several candidates.
    pub fn open_cells(&self) -> usize {
        self.possibilities().filter(|digits| digits.len() > 1).count()
    }

    /// The number of ways to pick a candidate in each cell, such as `4.63e38`. It can be too large for a float.
    #[doc(hidden)]
    pub fn search_space(&self) -> String {
        let logarithm: f64 = self.possibilities().map(|digits| (digits.len() as f64).log10()).sum();
        // The margin keeps a mantissa from rounding up to 10.
        let exponent = (logarithm + 0.000_218).floor();
        if exponent < 6.0 {
            format!("{:.0}", 10_f64.powf(logarithm))
        } else {
            format!("{:.2}e{exponent}", 10_f64.powf(logarithm - exponent))
        }
    }
}

#[derive(Serialize)]
struct StudyFields<'a> {
    solution: Option<&'a Grid>,
    guesses: u64,
    depth: usize,
    backtracks: u64,
    eliminations: BTreeMap<String, u64>,
    #[serde(flatten)]
    position: Option<PositionFields>,
    #[serde(flatten)]
    trace: Option<TraceFields<'a>>,
}

#[derive(Serialize)]
struct PositionFields {
    candidates: Vec<String>,
    open_cells: usize,
    search_space: String,
}

#[derive(Serialize)]
struct TraceFields<'a> {
    trace: &'a [TraceEvent],
    trace_length: u64,
}

impl Serialize for StudyAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position_fields = |position: &Position| PositionFields {
            candidates: texts(position.possibilities()),
            open_cells: position.open_cells(),
            search_space: position.search_space(),
        };
        let fields = StudyFields {
            solution: self.solution.as_ref(),
            guesses: self.effort.guesses,
            depth: self.effort.depth,
            backtracks: self.effort.backtracks,
            eliminations: self.effort.eliminations.iter().map(|&(cause, count)| (cause.to_string(), count)).collect(),
            position: self.position.as_ref().map(position_fields),
            trace: self.trace_length.map(|trace_length| TraceFields { trace: &self.trace, trace_length }),
        };
        fields.serialize(serializer)
    }
}
