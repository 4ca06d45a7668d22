//! The rules of propagation, by name.

use super::Textbook;
use crate::model::{Technique, UnknownName};

/// A name that gives no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what they are")]
pub enum RuleError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{0} cannot be a rule of a search")]
    Unfit(Technique),
}

/// The rule with this name, or those of the group `singles`, `locked`, `pairs`, `triples`, `quads` or `none`.
pub fn rules_named(name: &str) -> Result<Vec<Technique>, RuleError> {
    let subsets = |size| vec![Technique::NakedSubset(size), Technique::HiddenSubset(size)];
    Ok(match name.trim() {
        "none" => Vec::new(),
        "singles" => vec![Technique::NakedSingle, Technique::HiddenSingle],
        "locked" => vec![Technique::Pointing, Technique::Claiming],
        "pairs" => subsets(2),
        "triples" => subsets(3),
        "quads" => subsets(4),
        name => match name.parse()? {
            rule if Textbook::accepts(rule) => vec![rule],
            other => return Err(RuleError::Unfit(other)),
        },
    })
}
