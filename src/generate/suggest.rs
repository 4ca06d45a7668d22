//! The clue, and the constraints, that would leave a draft the fewest solutions.
//!
//! Each proposal is tried on all the solutions, or on a sample if they are many. Of each kind the one that the fewest
//! meet is suggested, provided that some solution does.

use super::canvas::Canvas;
use super::motif::{MOTIFS, Motif};
use crate::diagnose::first_solutions;
use crate::model::{
    Candidate, Constraint, Count, DigitSet, Estimate, Grid, Meter, OutOfTime, Puzzle, Random, StableOrder,
};
use crate::solve::{estimate, sample};

const SAMPLED_SOLUTIONS: usize = 150;
const PATHS_TO_TRY: usize = 400;

/// The effort for a rough number of the solutions that a suggestion leaves.
const EFFORT: u64 = 3_000_000;

/// Constraints are suggested of the kinds that the draft has, up to so many, or else of these.
const MOST_KINDS: usize = 3;
const USUAL_KINDS: [&str; 2] = ["killer", "kropki"];

/// Something that a setter can add to a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Addition {
    /// A given digit.
    Clue(Candidate),
    /// It tangles with none that is there.
    Constraint(Constraint),
}

/// An addition that leaves some solutions, but few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to add.
    pub addition: Addition,
    /// How many solutions it leaves.
    pub solutions: Estimate,
}

impl Addition {
    fn is_met_by(&self, solution: &Grid) -> bool {
        match self {
            Self::Clue(Candidate { cell, digit }) => solution.get(*cell) == Some(*digit),
            Self::Constraint(constraint) => constraint.holds(solution),
        }
    }

    fn added_to(&self, puzzle: &Puzzle) -> Puzzle {
        let layout = puzzle.layout();
        match self {
            &Self::Clue(Candidate { cell, digit }) => {
                let narrowed = |(&other, allowed)| if other == cell { DigitSet::from(digit) } else { allowed };
                Puzzle::from_checked_marks(layout, layout.cells().iter().zip(puzzle.allowed()).map(narrowed).collect())
            }
            Self::Constraint(new) => {
                puzzle.under(&layout.with_constraints(layout.constraints().iter().chain([new]).cloned().collect()))
            }
        }
    }
}

/// For a puzzle with several solutions, the best first. If the time runs out, they are those that were finished.
pub(crate) fn suggestions(puzzle: &Puzzle, seed: u64, meter: &Meter) -> Result<Vec<Suggestion>, OutOfTime> {
    let (listed, count) = first_solutions(puzzle, meter);
    let solutions = match count {
        Count::GaveUp(_) => return Err(OutOfTime),
        Count::Exactly(_) => listed,
        // Those that are listed first are much alike, and serve only if the sample is too thin.
        Count::AtLeast(_) => {
            Some(sample(puzzle, SAMPLED_SOLUTIONS, seed, meter)?).filter(|sampled| sampled.len() > 1).unwrap_or(listed)
        }
    };

    let mut random = Random::new(seed);
    let mut suggestions = Vec::new();
    for kind in std::iter::once(None).chain(kinds_for(puzzle).into_iter().map(Some)) {
        let proposals = kind.map_or_else(|| clues(puzzle), |motif| constraints(motif, &solutions, &mut random));
        let suggested = rarest(proposals, &solutions, meter).and_then(|rarest| {
            let Some((met, addition)) = rarest else { return Ok(None) };
            let solutions = match count {
                Count::Exactly(_) => Estimate::exactly(met as u64),
                _ => estimate(&addition.added_to(puzzle), seed, EFFORT, meter)?,
            };
            Ok(Some(Suggestion { addition, solutions }))
        });
        match suggested {
            Ok(suggestion) => suggestions.extend(suggestion),
            Err(OutOfTime) if suggestions.is_empty() => return Err(OutOfTime),
            Err(OutOfTime) => break,
        }
    }
    suggestions.order_by(|a, b| a.solutions.estimate.log10().total_cmp(&b.solutions.estimate.log10()));
    Ok(suggestions)
}

fn kinds_for(puzzle: &Puzzle) -> Vec<&'static Motif> {
    let layout = puzzle.layout();
    let is_used = |motif: &&Motif| layout.leaves().any(|constraint| motif.draws(constraint));
    let used = Vec::from_iter(MOTIFS.iter().filter(is_used).take(MOST_KINDS));
    if used.is_empty() { MOTIFS.iter().filter(|motif| USUAL_KINDS.contains(&motif.name)).collect() } else { used }
}

fn clues(puzzle: &Puzzle) -> Vec<Addition> {
    let cells = puzzle.layout().cells().iter().zip(puzzle.allowed());
    cells
        .flat_map(|(&cell, allowed)| allowed.iter().map(move |digit| Addition::Clue(Candidate { cell, digit })))
        .collect()
}

/// At each place, what one of the solutions meets there. The shortest come first, and so win a tie.
fn constraints(motif: &Motif, solutions: &[Grid], random: &mut Random) -> Vec<Addition> {
    const SOLUTIONS_FOR_A_PLACE: usize = 3;
    let canvas = Canvas::new(solutions[0].layout());
    let mut places = canvas.places(&motif.places, PATHS_TO_TRY, random);
    places.order_by_key(Vec::len);
    let mut proposals = Vec::new();
    for place in &places {
        for _ in 0..SOLUTIONS_FOR_A_PLACE {
            proposals.extend(motif.holding(place, &solutions[random.below(solutions.len())]));
        }
    }
    proposals.dedup();
    proposals.into_iter().filter(|proposal| canvas.has_room_for(proposal)).map(Addition::Constraint).collect()
}

/// The proposal that the fewest solutions meet, with their number. Some must meet it, and some must not.
fn rarest(proposals: Vec<Addition>, solutions: &[Grid], meter: &Meter) -> Result<Option<(usize, Addition)>, OutOfTime> {
    let mut best = None;
    for proposal in proposals {
        meter.check_clock()?;
        let to_beat = best.as_ref().map_or(solutions.len(), |&(met, _)| met);
        let met = solutions.iter().filter(|solution| proposal.is_met_by(solution)).take(to_beat).count();
        if (1..to_beat).contains(&met) {
            best = Some((met, proposal));
        }
    }
    Ok(best)
}
