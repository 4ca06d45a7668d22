//! Constraints that are made of others.

use super::description::Shape;
use super::types::Constraint;
use crate::model::{Cell, LayoutError, limits};

impl Constraint {
    /// The constraints that it is made of, as they are written.
    pub(crate) fn members(&self) -> &[Self] {
        match self.describe().shape {
            Shape::Members { members, .. } => members,
            _ => &[],
        }
    }

    /// What must all hold for it to hold, with every `all` and `replicate` taken apart.
    pub(crate) fn leaves(&self) -> Vec<Self> {
        match self {
            Self::All { constraints, .. } => constraints.iter().flat_map(Self::leaves).collect(),
            Self::Replicate { constraints, shifts } => {
                let template = Vec::from_iter(constraints.iter().flat_map(Self::leaves));
                shifts.iter().flat_map(|&shift| template.iter().map(move |leaf| leaf.shifted(shift))).collect()
            }
            other => vec![other.clone()],
        }
    }

    pub(crate) fn is_leaf(&self) -> bool {
        !matches!(self, Self::All { .. } | Self::Replicate { .. })
    }

    /// The same rule, so many rows further down and columns further to the right.
    pub(crate) fn shifted(&self, [down, right]: [i8; 2]) -> Self {
        let mut copy = self.clone();
        // With wrapping, nested shifts lead to the same cell in any order.
        copy.move_cells(&|cell: Cell| {
            Cell::new(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right))
        });
        copy
    }

    /// The number of its cells, with those of every copy. It is found without making the copies, which a few nested
    /// `replicate` would multiply beyond all bounds. Whatever has no cell counts as one.
    pub(crate) fn extent(&self, size: usize, depth: usize) -> Result<usize, LayoutError> {
        match self.describe().shape {
            Shape::Members { .. } if depth == limits::DEEPEST_NESTING => Err(LayoutError::Nesting),
            Shape::Members { members, shifts } => {
                let add = |all: usize, member: &Self| Ok(all.saturating_add(member.extent(size, depth + 1)?.max(1)));
                Ok(members.iter().try_fold(0, add)?.saturating_mul(shifts.len().max(1)))
            }
            shape => Ok(shape.cells(size).len()),
        }
    }
}
