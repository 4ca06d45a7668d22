//! The job `check`.

use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::broken::{Broken, broken_constraints};
use super::error::RequestError;
use super::job::{Job, Reply};
use super::mistakes::MistakeFields;
use super::selection::{SelectionFields, constraint_texts};
use super::spelling::to_json;
use crate::diagnose::{Checker, Conflict, Correction, Diagnosis, Mistakes, Repair, Score, Swap};
use crate::format::Record;
use crate::model::{Budget, Cell, Clash, Constraint, Grid, Outcome, Status};
use crate::notation::Notation;
use crate::solve::Solver;

/// Says whether a puzzle is proper and, if not, which clue is likely misprinted. It also judges a player's digits.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckRequest {
    /// Also finds the clues and the constraints that the puzzle can do without.
    pub minimal: bool,
    /// For a puzzle with no solution, finds what conflicts in place of repairs.
    pub conflict: bool,
    /// Also judges the answer that came with the puzzle.
    pub score: bool,
    /// Ends the search for repairs after this much time, even if the budget has more. On a large grid it can take hours.
    #[serde(skip)]
    pub time_for_repairs: Option<Duration>,
}

/// What [`CheckRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckAnswer {
    /// What is wrong with the puzzle itself.
    pub diagnosis: Diagnosis,
    /// Each of the repairs, as what to do to the clues.
    pub repair_texts: Vec<String>,
    /// The first constraint that the clues break by themselves.
    pub broken: Option<Broken>,
    /// Those of a player, if there is progress and one solution to hold it against.
    pub mistakes: Option<Mistakes>,
    /// The clues that a proper puzzle can each do without, if that was asked for.
    pub redundant: Option<Vec<Cell>>,
    /// Likewise its constraints, as places in [`Layout::constraints`](crate::Layout::constraints).
    pub redundant_constraints: Option<Vec<usize>>,
    /// What leaves it without a solution, if that was asked for.
    pub conflict: Option<Conflict>,
    /// That of the answer that came with the puzzle, if that was asked for. One that is no grid counts as empty.
    pub score: Option<Score>,
    notation: Notation,
}

impl Job for CheckRequest {
    type Answer = CheckAnswer;

    const LARGEST_BATCH: usize = 1024;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<CheckAnswer>, RequestError> {
        let meter = budget.meter();
        let outcome = Solver::within(&meter).solve(record);
        Ok(self.examine(record, outcome, &meter.remainder()))
    }

    fn run_batch(&self, records: &[Record], budget: &Budget) -> Vec<Result<Reply<CheckAnswer>, RequestError>> {
        let outcomes = Solver::with_budget(budget.clone()).solve_batch(records);
        records.iter().zip(outcomes).map(|(record, outcome)| Ok(self.examine(record, outcome, budget))).collect()
    }
}

impl CheckRequest {
    /// Does the job for a puzzle whose outcome is already known.
    #[doc(hidden)]
    pub fn examine(&self, record: &Record, outcome: Outcome, budget: &Budget) -> Reply<CheckAnswer> {
        let (puzzle, notation, meter) = (&record.puzzle, record.notation(), budget.meter());
        let checker = || Checker::new().budget(meter.remainder());
        let mut status = Status::of_outcome(&outcome);

        let mistakes = checker().mistakes(puzzle, record.progress.as_ref(), &outcome);
        let score = record.solution.as_ref().filter(|_| self.score).map(|given| match given {
            Ok(answer) => checker().score_knowing(puzzle, answer, &outcome),
            Err(_) => checker().score_knowing(puzzle, &Grid::empty(puzzle.layout()), &outcome),
        });
        let (mut redundant, mut redundant_constraints) = (None, None);
        if let (true, Outcome::Unique(solution)) = (self.minimal, &outcome) {
            redundant = checker().redundant_clues(puzzle);
            redundant_constraints = checker().redundant_constraints(puzzle, solution);
            if redundant.is_none() || redundant_constraints.is_none() {
                status = Status::GaveUp;
            }
        }
        let broken = match outcome.solution() {
            None => broken_constraints(puzzle, puzzle.clues(), &notation, &meter).next(),
            Some(_) => None,
        };

        // The repairs come last, since they may use up all the time that is left.
        let budget = self.time_for_repairs.into_iter().fold(meter.remainder(), Budget::timeout_at_most);
        let meter = budget.meter();
        let checker = || Checker::new().budget(meter.remainder());
        let (diagnosis, conflict) = if self.conflict && outcome == Outcome::NoSolution {
            let conflict = checker().conflict(puzzle);
            (checker().suspects(puzzle, outcome), Some(conflict))
        } else {
            (checker().diagnose(puzzle, outcome), None)
        };
        let repair_texts = diagnosis.repairs.iter().map(|repair| repair.describe(puzzle.clues(), &notation)).collect();
        let answer = CheckAnswer {
            diagnosis,
            repair_texts,
            broken,
            mistakes,
            redundant,
            redundant_constraints,
            conflict,
            score,
            notation,
        };
        Reply { status, answer }
    }
}

impl Serialize for CheckAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { diagnosis, notation, .. } = self;
        let score_fields = |score: Score| ScoreFields {
            right: score.is_right,
            right_cells: score.right_cells,
            blank_cells: score.blank_cells,
        };
        let fields = CheckFields {
            diagnosis: DiagnosisFields::new(diagnosis, notation),
            clash_texts: diagnosis.clashes.iter().map(|clash| notation.clash(clash)).collect(),
            repair_texts: &self.repair_texts,
            broken: self.broken.as_ref(),
            mistakes: self.mistakes.as_ref().map(|mistakes| MistakeFields::new(mistakes, Some(notation))),
            minimal: self.redundant.as_ref().map(Vec::is_empty),
            redundant: self.redundant.as_deref(),
            redundant_constraints: self.redundant_constraints.as_deref(),
            redundant_constraint_texts: self.redundant_constraints.as_ref().map(|all| constraint_texts(all, notation)),
            conflict: self.conflict.as_ref().map(|conflict| ConflictFields {
                members: SelectionFields::new(&conflict.members, notation),
                complete: conflict.is_complete,
            }),
            answer_score: self.score.map(score_fields),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
struct CheckFields<'a> {
    #[serde(flatten)]
    diagnosis: DiagnosisFields<'a>,
    clash_texts: Vec<String>,
    repair_texts: &'a [String],
    broken: Option<&'a Broken>,
    #[serde(flatten)]
    mistakes: Option<MistakeFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<&'a [Cell]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant_constraints: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant_constraint_texts: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<ConflictFields<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer_score: Option<ScoreFields>,
}

#[derive(Serialize)]
struct ConflictFields<'a> {
    #[serde(flatten)]
    members: SelectionFields<'a>,
    complete: bool,
}

#[derive(Serialize)]
struct ScoreFields {
    right: bool,
    right_cells: usize,
    blank_cells: usize,
}

#[derive(Serialize)]
struct DiagnosisFields<'a> {
    solution: Option<&'a Grid>,
    clashes: &'a [Clash],
    differing: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    pair: Option<&'a [Grid; 2]>,
    repairs: &'a [Repair],
    swaps: &'a [Swap],
    repairs_complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspect_constraints: Option<Vec<SuspectFields>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corrections: Vec<CorrectionFields<'a>>,
}

#[derive(Serialize)]
struct CorrectionFields<'a> {
    constraint: usize,
    corrected: &'a Constraint,
    text: String,
}

#[derive(Serialize)]
struct SuspectFields {
    constraint: usize,
    text: String,
}

impl<'a> DiagnosisFields<'a> {
    fn new(diagnosis: &'a Diagnosis, notation: &Notation) -> Self {
        let suspect = |&constraint: &usize| SuspectFields { constraint, text: notation.constraint(constraint) };
        let correction = |found: &'a Correction| CorrectionFields {
            constraint: found.constraint,
            corrected: &found.corrected,
            text: found.describe(notation),
        };
        let has_constraints = !notation.layout().constraints().is_empty();
        Self {
            solution: diagnosis.outcome.solution(),
            clashes: &diagnosis.clashes,
            differing: &diagnosis.differing,
            pair: diagnosis.pair.as_ref(),
            repairs: &diagnosis.repairs,
            swaps: &diagnosis.swaps,
            repairs_complete: diagnosis.repairs_complete,
            suspect_constraints: has_constraints.then(|| diagnosis.suspect_constraints.iter().map(suspect).collect()),
            corrections: diagnosis.corrections.iter().map(correction).collect(),
        }
    }
}

impl Diagnosis {
    /// The fields `solution`, `clashes`, `differing`, `repairs`, `swaps` and `repairs_complete`; `pair` if there are several
    /// solutions; and under constraints `suspect_constraints` and any `corrections`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        to_json(&DiagnosisFields::new(self, notation))
    }
}
