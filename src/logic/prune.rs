//! Drops what a path of steps does not need. Taking the easiest step each time makes many that lead nowhere.

use crate::model::{Candidate, Layout, Step};
use crate::technique::{self, Premise, rules_out};

/// How much of a step stays if only some of its eliminations are needed.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    WholeSteps,
    NeededEliminations,
}

/// A step that stays, with what it rests on.
struct KeptStep {
    step: Step,
    premises: Vec<Premise>,
}

/// Drops the steps whose eliminations no placement rests on, directly or through other steps. Steps after the last
/// placement stay.
pub fn prune(layout: &Layout, steps: Vec<Step>, keep: Keep) -> Vec<Step> {
    let last_placement = steps.iter().rposition(|step| !step.placements.is_empty()).unwrap_or(0);
    // Whether a step is needed depends on which later ones stay, so they are judged and collected from the last.
    let mut kept: Vec<KeptStep> = Vec::new();
    for (index, mut step) in steps.into_iter().enumerate().rev() {
        if index < last_placement {
            let is_needed = |&struck: &Candidate| is_needed(struck, kept.iter().rev(), layout);
            if keep == Keep::NeededEliminations || !step.eliminations.iter().any(is_needed) {
                step.eliminations.retain(is_needed);
            }
        }
        if !step.eliminations.is_empty() || !step.placements.is_empty() {
            kept.push(KeptStep { premises: technique::premises(&step), step });
        }
    }
    kept.into_iter().rev().map(|kept| kept.step).collect()
}

/// Whether one of the `later` steps rests on an elimination, before a placement strikes that candidate anyway.
fn is_needed<'a>(struck: Candidate, later: impl Iterator<Item = &'a KeptStep>, layout: &Layout) -> bool {
    for KeptStep { step, premises } in later {
        if premises.iter().any(|premise| premise.needs_gone(struck, layout)) {
            return true;
        }
        if step.placements.iter().any(|&placed| rules_out(placed, struck, layout)) {
            return false;
        }
    }
    false
}
