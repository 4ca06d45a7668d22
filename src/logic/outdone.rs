//! Where case analysis takes the place of other techniques. Long patterns and chains know nothing of constraints, and
//! take long to search among many candidates.

use crate::model::{Position, Technique};

const MOST_CANDIDATES: usize = 300;

/// A proper classic puzzle gets every technique.
pub fn is_outdone(technique: Technique, position: &Position, is_draft: bool) -> bool {
    use Technique::*;
    let layout = position.layout();
    let rung = |technique: Technique| Technique::LADDER.iter().position(|&rung| rung == technique);
    let is_beyond = |last: Technique| rung(technique) > rung(last);
    if layout.is_classic() && !is_draft || technique == CaseAnalysis || !is_beyond(ColorWrap) {
        return false;
    }
    is_beyond(MultipleForcingChain)
        || is_beyond(AlsXyWing) && (!layout.constraints().is_empty() || layout.size() > 9 && !technique.is_forcing())
        || position.marks().iter().map(|digits| digits.len()).sum::<usize>() > MOST_CANDIDATES
}
