//! The job `suggest`.

use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::placements;
use crate::format::Record;
use crate::generate::{Addition, Suggestion, suggestions};
use crate::model::{Budget, Constraint, Count, Estimate, Status};
use crate::notation::Notation;
use crate::solve::Solver;

/// Finds the clue that would leave a draft the fewest solutions, and likewise a constraint of each kind that it has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SuggestRequest {
    /// It fixes the places that are tried, and the sample where solutions are many.
    pub seed: u64,
}

/// What [`SuggestRequest`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SuggestAnswer {
    /// The best first. There are none unless the puzzle has several solutions.
    pub suggestions: Vec<Suggestion>,
    notation: Notation,
}

impl Job for SuggestRequest {
    type Answer = SuggestAnswer;

    const LARGEST_BATCH: usize = 1;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<SuggestAnswer>, RequestError> {
        let meter = budget.meter();
        let (status, suggestions) = match Solver::within(&meter).count(record, 2) {
            Count::AtLeast(_) => suggestions(&record.puzzle, self.seed, &meter)
                .map_or((Status::GaveUp, Vec::new()), |found| (Status::Multiple, found)),
            count => (Status::of_count(count), Vec::new()),
        };
        Ok(Reply { status, answer: SuggestAnswer { suggestions, notation: record.notation() } })
    }
}

#[derive(Serialize)]
struct SuggestionFields<'a> {
    clue: Option<String>,
    constraint: Option<&'a Constraint>,
    text: String,
    solutions: Estimate,
}

impl<'a> SuggestionFields<'a> {
    fn new(Suggestion { addition, solutions }: &'a Suggestion, notation: &Notation) -> Self {
        let (clue, constraint, text) = match addition {
            &Addition::Clue(clue) => {
                let text = format!("the clue {} in {}", notation.digit(clue.digit), notation.cell(clue.cell));
                (placements(&[clue]).pop(), None, text)
            }
            Addition::Constraint(constraint) => {
                // The name of a clue outside the grid leaves out its number.
                let number = constraint.number().filter(|_| constraint.describe().shape.outside_clue().is_some());
                let value = number.map_or(String::new(), |(field, number)| format!(", with the {field} {number}"));
                (None, Some(constraint), notation.name(constraint) + &value)
            }
        };
        Self { clue, constraint, text, solutions: *solutions }
    }
}

impl Serialize for SuggestAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.suggestions.iter().map(|suggestion| SuggestionFields::new(suggestion, &self.notation));
        serializer.collect_map([("suggestions", Vec::from_iter(fields))])
    }
}
