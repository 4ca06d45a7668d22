//! What `hint` and `explain` share: which techniques they may use, and the status of a draft.

use std::str::FromStr;

use super::error::RequestError;
use crate::model::{Budget, Outcome, Puzzle, Technique, UnknownName, deserialize_from_text};
use crate::solve::Solver;

/// One technique of hints, or a [family](Technique::family) of them, read from its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family(Vec<Technique>);

impl FromStr for Family {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Technique::family(name).map(Self)
    }
}

deserialize_from_text!(Family);

/// Those of one family, or else of the whole ladder, that are not switched off.
pub fn choose(only: Option<&Family>, without: &[Family], allows_none: bool) -> Result<Vec<Technique>, RequestError> {
    let mut techniques = only.map_or(Technique::LADDER, |family| &family.0).to_vec();
    techniques.retain(|technique| !without.iter().any(|family| family.0.contains(technique)));
    if techniques.is_empty() && !allows_none {
        return Err(RequestError::field("without", "it leaves no technique to look for"));
    }
    Ok(techniques)
}

/// A tutor does not say whether a draft that it took has one solution or more.
pub fn has_several_solutions(puzzle: &Puzzle, budget: &Budget) -> bool {
    matches!(Solver::with_budget(budget.clone()).solve(puzzle), Outcome::Multiple(_))
}
