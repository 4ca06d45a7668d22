//! Whether a request can be met at all, and the sequence that it names.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::criteria::Criteria;
use super::ladder::BY_RATING;
use super::motif::{MOTIFS, Motif};
use super::plan::Plan;
use super::{GenerateError, Generator};
use crate::model::{Random, Technique, Variant};

/// How a seed spells a range of clues with no upper end. It stays as it is if layouts come to have more cells.
const ANY_CLUES_IN_SEED: usize = 625;

impl Generator {
    pub(super) fn plan(&self) -> Result<Plan, GenerateError> {
        let layout = self.layout()?;
        let criteria = self.criteria.clone();
        let motifs = self.motifs();
        let has_constraints = self.draws_constraints();
        let is_classic = layout.is_classic() && !self.is_jigsaw && !has_constraints;
        let orbits = self.symmetry.orbits(&layout);
        let pattern = self.pattern.as_deref();
        let clues = match pattern {
            Some(cells) => {
                let count = BTreeSet::from_iter(cells).len();
                count.max(*criteria.clues.start())..=count.min(*criteria.clues.end())
            }
            None => criteria.clues.clone(),
        };
        let least_clues = if is_classic { 17 } else { 0 };
        // Which numbers of clues whole orbits can add up to.
        let mut can_have = vec![false; layout.cells().len() + 1];
        can_have[0] = true;
        for orbit in &orbits {
            for count in (orbit.len()..can_have.len()).rev() {
                can_have[count] |= can_have[count - orbit.len()];
            }
        }
        let faults = [
            (criteria.clues.is_empty(), "the range of clues is empty"),
            (
                *criteria.clues.start() > layout.cells().len(),
                "the grid has fewer cells than the clues that are asked for",
            ),
            (
                criteria
                    .ratings
                    .as_ref()
                    .is_some_and(|range| range.end().tenths() < 10 || range.start().tenths() >= 120),
                "ratings run from 1.0 to 11.9",
            ),
            (
                pattern.is_none() && !(0..can_have.len()).any(|count| can_have[count] && clues.contains(&count)),
                "no pattern with that symmetry has that number of clues",
            ),
            (!layout.constraints().is_empty(), "puzzles cannot be generated under given constraints"),
            (criteria.ratings.as_ref().is_some_and(RangeInclusive::is_empty), "the range of ratings is empty"),
            (clues.is_empty(), "the pattern has another number of clues than is asked for"),
            (*clues.end() < least_clues, "a classic puzzle needs at least 17 clues"),
            (
                pattern
                    .is_some_and(|cells| cells.is_empty() || cells.iter().any(|&cell| layout.index_of(cell).is_none())),
                "the pattern needs cells of the grid",
            ),
            (
                pattern.is_some() && has_constraints,
                "a puzzle with cages, lines or marks cannot be given a pattern of clues",
            ),
            (self.is_jigsaw && layout.span() > layout.size(), "a samurai cannot be a jigsaw"),
            (
                self.is_jigsaw && layout.variants().contains(&Variant::DisjointGroups),
                "a jigsaw cannot be generated with disjoint groups",
            ),
            (
                !has_constraints
                    && matches!(
                        criteria.technique,
                        Some(
                            Technique::Constraint
                                | Technique::InniesAndOuties
                                | Technique::Counting
                                | Technique::WhatIf
                        )
                    ),
                "of the puzzles that are generated, only one with cages, lines or marks can need that technique",
            ),
            (
                !has_constraints
                    && layout.is_standard()
                    && matches!(
                        criteria.technique,
                        Some(Technique::LawOfLeftovers | Technique::CommonPeers | Technique::EqualCells)
                    ),
                "only a variant can need that technique",
            ),
            (
                criteria.technique.is_some_and(|technique| !technique.is_taught() && !BY_RATING.contains(&technique)),
                "neither hints nor ratings use that technique",
            ),
        ];
        if let Some(&(_, fault)) = faults.iter().find(|(applies, _)| *applies) {
            return Err(GenerateError::Impossible(fault));
        }
        let ceiling = Plan::ceiling_for(&criteria, is_classic);
        Ok(Plan {
            builder: self.builder.clone(),
            layout,
            criteria,
            symmetry: self.symmetry,
            orbits,
            is_jigsaw: self.is_jigsaw,
            is_killer: self.is_killer && motifs.is_empty(),
            motifs,
            is_classic,
            ceiling,
        })
    }

    pub(crate) fn draws_constraints(&self) -> bool {
        self.is_killer || !self.motifs.is_empty()
    }

    /// A killer by itself has a search of its own. Beside other motifs, its cages are one of them.
    fn motifs(&self) -> Vec<&'static Motif> {
        let mut indices = self.motifs.clone();
        indices.extend(Motif::index_of("killer").filter(|_| self.is_killer && !self.motifs.is_empty()));
        indices.into_iter().map(|index| &MOTIFS[index]).collect()
    }

    /// Each request has a sequence of its own. The easy and the hard puzzles of one seed would otherwise share their
    /// solutions. Released seeds rest on the exact words that are mixed in here, and on their order.
    pub(super) fn own_seed(&self) -> u64 {
        let Criteria { ratings, technique, clues, is_minimal, needs_assessment: _ } = &self.criteria;
        let ratings = ratings.iter().map(|range| format!("{}-{}", range.start(), range.end()));
        let clues = [clues.start(), clues.end()].map(|&clues| clues.min(ANY_CLUES_IN_SEED).to_string());
        let pattern = BTreeSet::from_iter(self.pattern.iter().flatten()).into_iter().map(ToString::to_string);
        let others =
            technique.iter().map(ToString::to_string).chain([is_minimal.to_string(), self.symmetry.to_string()]);
        let motifs = self.motifs().into_iter().map(|motif| motif.name.to_owned());
        let words = ratings.chain(clues).chain(pattern).chain(others).chain(motifs);
        Random::seed_for(self.seed, &Vec::from_iter(words).join(" "))
    }
}
