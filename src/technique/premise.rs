//! What a step rests on. Each premise says that some candidates are gone, so it tells which earlier steps are needed.

use crate::model::{Candidate, Cell, DigitSet, Layout, Link, LinkKind, Step};

#[derive(Clone)]
pub(crate) enum Premise {
    /// Just these candidates are gone.
    Gone(Vec<Candidate>),
    /// These cells have no further candidates.
    CandidatesOf(Vec<Cell>),
    /// These digits have no further places in these houses.
    PlacesIn { houses: Vec<usize>, digits: DigitSet },
    /// Nothing further conflicts with these candidates, in their own cells or in the cells that see them.
    RivalsOf(Vec<Candidate>),
    /// Any candidate of the grid may matter.
    WholeGrid,
}

impl Premise {
    /// The cells of the step's pattern have no further candidates.
    pub(super) fn cells_of(step: &Step) -> Self {
        Self::CandidatesOf(step.pattern.cells.clone())
    }

    /// The digits of the step's pattern have no further places in its houses.
    pub(super) fn houses_of(step: &Step) -> Self {
        Self::PlacesIn { houses: step.pattern.houses.clone(), digits: step.pattern.digits }
    }

    /// Each strong link of the step's chains has no third option, in its house or else in its cell.
    pub(super) fn strong_links_of(step: &Step) -> Vec<Self> {
        let of_link = |link: &Link| {
            let conclusion = link.to.first()?;
            Some(match link.house {
                Some(house) => Self::PlacesIn { houses: vec![house], digits: conclusion.digit.into() },
                None => Self::CandidatesOf(vec![conclusion.cell]),
            })
        };
        step.pattern.chains.iter().flatten().filter(|link| link.kind == LinkKind::Strong).filter_map(of_link).collect()
    }

    /// Whether the premise might be false if this candidate were still there.
    pub fn needs_gone(&self, struck: Candidate, layout: &Layout) -> bool {
        match self {
            Self::Gone(candidates) => candidates.contains(&struck),
            Self::CandidatesOf(cells) => cells.contains(&struck.cell),
            Self::PlacesIn { houses, digits } => {
                digits.contains(struck.digit)
                    && houses.iter().any(|&house| layout.houses()[house].cells().contains(&struck.cell))
            }
            Self::RivalsOf(candidates) => candidates.iter().any(|&candidate| rules_out(candidate, struck, layout)),
            Self::WholeGrid => true,
        }
    }
}

/// Whether placing one candidate takes the other off the grid.
pub(crate) fn rules_out(placed: Candidate, other: Candidate, layout: &Layout) -> bool {
    placed.cell == other.cell || (placed.digit == other.digit && layout.sees(placed.cell, other.cell))
}
