//! Drops what a path of steps does not need. Taking the easiest step each time makes many that lead nowhere.

use super::finder::Found;
use crate::model::{Candidate, Layout};
use crate::technique::{Premise, rules_out};

/// How much of a step stays if only some of its eliminations are needed.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    WholeSteps,
    NeededEliminations,
}

/// A step that stays, with what it rests on.
struct KeptStep {
    found: Found,
    premises: Vec<Premise>,
}

/// Drops the steps whose eliminations no placement rests on, directly or through other steps. Steps after the last
/// placement stay.
pub fn prune(layout: &Layout, steps: Vec<Found>, keep: Keep) -> Vec<Found> {
    let last_placement = steps.iter().rposition(|found| !found.step.placements.is_empty()).unwrap_or(0);
    // Whether a step is needed depends on which later ones stay, so they are judged and collected from the last.
    let mut kept: Vec<KeptStep> = Vec::new();
    for (index, mut found) in steps.into_iter().enumerate().rev() {
        let step = &mut found.step;
        if index < last_placement {
            let is_needed = |&struck: &Candidate| is_needed(struck, kept.iter().rev(), layout);
            if keep == Keep::NeededEliminations || !step.eliminations.iter().any(is_needed) {
                step.eliminations.retain(is_needed);
            }
        }
        if !step.eliminations.is_empty() || !step.placements.is_empty() {
            kept.push(KeptStep { premises: found.premises(), found });
        }
    }
    kept.into_iter().rev().map(|kept| kept.found).collect()
}

/// Whether one of the `later` steps rests on an elimination, before a placement strikes that candidate anyway.
fn is_needed<'a>(struck: Candidate, later: impl Iterator<Item = &'a KeptStep>, layout: &Layout) -> bool {
    for KeptStep { found, premises } in later {
        if premises.iter().any(|premise| premise.needs_gone(struck, layout)) {
            return true;
        }
        if found.step.placements.iter().any(|&placed| rules_out(placed, struck, layout)) {
            return false;
        }
    }
    false
}
