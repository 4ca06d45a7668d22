//! Where a reader stands in the middle of a step's reasons.

use crate::model::{Part, Pattern, Position, ReasonKind, Role, Step, StepReason};

impl Step {
    /// One of its reasons as a step of its own, with the position in which that is made, so that it can be drawn. The
    /// assumptions that it stands under are its parts with [`Role::Core`].
    pub fn at_reason(&self, before: &Position, index: usize) -> Option<(Position, Self)> {
        let (reason, mut in_force) = (self.reasons.get(index)?, Vec::<&StepReason>::new());
        for next in &self.reasons[..=index] {
            let deepest = next.depth.saturating_sub(usize::from(next.kind == ReasonKind::Assumption));
            in_force.truncate(in_force.partition_point(|earlier| earlier.depth <= deepest));
            in_force.push(next);
        }
        let of_reason = |reason: &StepReason| {
            let pattern = Pattern { cells: reason.cells.clone(), houses: reason.houses.clone(), ..Pattern::default() };
            Self::new(self.technique, reason.placements.clone(), reason.eliminations.clone(), pattern)
        };
        let mut position = before.clone();
        in_force[..in_force.len() - 1].iter().for_each(|earlier| position.apply(&of_reason(earlier)));
        let assumed = in_force.iter().filter(|earlier| earlier.kind == ReasonKind::Assumption);
        let mut step = Self { conclusion: Some(reason.clone().into()), ..of_reason(reason) };
        step.pattern
            .parts
            .push(Part { role: Role::Core, candidates: assumed.flat_map(|each| each.placements.clone()).collect() });
        Some((position, step))
    }
}
