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
        let needs_of = |&struck: &Candidate| need(struck, &kept, layout);
        let needs = Vec::from_iter(step.eliminations.iter().filter(|_| index < last_placement).map(needs_of));
        if index < last_placement && (keep == Keep::NeededEliminations || !needs.contains(&Need::Here)) {
            for (struck, need) in std::mem::take(&mut step.eliminations).into_iter().zip(needs) {
                match need {
                    Need::None => {}
                    Need::Here => step.eliminations.push(struck),
                    Need::From(later) => kept[later].found.step.eliminations.push(struck),
                }
            }
        }
        if !step.eliminations.is_empty() || !step.placements.is_empty() {
            kept.push(KeptStep { premises: found.premises(), found });
        }
    }
    kept.into_iter().rev().map(|kept| kept.found).collect()
}

/// Who must strike a candidate.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// No later step rests on it, before a placement strikes it anyway.
    None,
    Here,
    /// The kept step at this index can do so in time.
    From(usize),
}

/// `kept` has the later steps, the last first.
fn need(struck: Candidate, kept: &[KeptStep], layout: &Layout) -> Need {
    let mut need = Need::Here;
    for (index, KeptStep { found, premises }) in kept.iter().enumerate().rev() {
        if premises.iter().any(|premise| premise.needs_gone(struck, layout)) {
            return need;
        }
        if found.step.placements.iter().any(|&placed| rules_out(placed, struck, layout)) {
            break;
        }
        if need == Need::Here && found.would_strike().contains(&struck) {
            need = Need::From(index);
        }
    }
    Need::None
}
