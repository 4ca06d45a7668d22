//! The deductions that people make. Each family has one file, which says how its steps are found, how they are put into
//! words, where to look for them, and what they rest on.
//!
//! [`definition()`] leads from a technique to that code. `locked.rs` is the shortest example of a family.

// A new technique must fail to compile until every match over techniques has dealt with it.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod almost_locked;
mod blossom;
mod bug;
mod builder;
mod candidate_grid;
mod chains;
mod colors;
pub(crate) mod cover;
mod definition;
mod field;
mod fish;
mod forcing;
mod franken;
mod link_graph;
mod links;
mod locked;
mod locked_sets;
mod loose_rectangles;
mod prelude;
mod premise;
mod proved;
mod rated_only;
mod rectangles;
mod remote_pairs;
mod singles;
mod smallest;
mod subsets;
mod sue_de_coq;
mod turbot;
mod whereabouts;
mod wings;

use candidate_grid::CandidateGrid;
use definition::{Argument, Definition};
pub(crate) use definition::{Engine, Forcing};
pub(crate) use field::NamedPattern;
pub(crate) use forcing::ForcingPattern;
pub(crate) use premise::{Premise, rules_out};

use crate::model::{Cell, Position, Puzzle, Step, Technique};
use crate::notation::Notation;
use crate::propagate::Reasoning;

/// The code that finds and explains a technique.
fn definition(technique: Technique) -> Box<dyn Definition> {
    use Technique::*;
    match technique {
        FullHouse => Box::new(singles::FullHouse),
        NakedSingle => Box::new(singles::NakedSingle),
        HiddenSingle => Box::new(singles::HiddenSingle),
        Constraint => Box::new(proved::Proved::Constraint),
        InniesAndOuties => Box::new(proved::Proved::InniesAndOuties),
        LawOfLeftovers | CommonPeers | Counting | EqualCells => Box::new(proved::Proved::FromHouses),
        WhatIf | CaseAnalysis => Box::new(proved::Proved::ByCases),
        Pointing => Box::new(locked::Locked::Pointing),
        Claiming => Box::new(locked::Locked::Claiming),
        NakedSubset(size) => Box::new(subsets::NakedSubset { size }),
        HiddenSubset(size) => Box::new(subsets::HiddenSubset { size }),
        Fish(size) => Box::new(fish::Fish { size, kind: fish::Kind::Plain }),
        FinnedFish(size) => Box::new(fish::Fish { size, kind: fish::Kind::Finned }),
        SashimiFish(size) => Box::new(fish::Fish { size, kind: fish::Kind::Sashimi }),
        Skyscraper => Box::new(turbot::Turbot::Skyscraper),
        TwoStringKite => Box::new(turbot::Turbot::Kite),
        TurbotFish => Box::new(turbot::Turbot::Any),
        EmptyRectangle => Box::new(turbot::EmptyRectangle),
        ColorTrap => Box::new(colors::Colors::Trap),
        ColorWrap => Box::new(colors::Colors::Wrap),
        XyWing => Box::new(wings::PivotWing::Xy),
        XyzWing => Box::new(wings::PivotWing::Xyz),
        WWing => Box::new(wings::WWing),
        UniqueRectangle(1) => Box::new(rectangles::Kind::OneRoof),
        UniqueRectangle(2) => Box::new(rectangles::Kind::SameExtraInLine),
        UniqueRectangle(3) => Box::new(rectangles::Kind::NakedSubset),
        UniqueRectangle(4) => Box::new(rectangles::Kind::ConfinedToRoofs),
        UniqueRectangle(5) => Box::new(rectangles::Kind::SameExtraAcross),
        UniqueRectangle(6) => Box::new(rectangles::Kind::ConfinedToCorners),
        // There are no such types, but a caller can write them.
        UniqueRectangle(0 | 7..) | AvoidableRectangle(0 | 3..) => Box::new(rated_only::RatedOnly),
        HiddenRectangle => Box::new(rectangles::Kind::Hidden),
        BugPlusOne => Box::new(bug::BugPlusOne),
        RemotePair => Box::new(remote_pairs::RemotePair),
        XChain => Box::new(chains::Alternating::OneDigit),
        XyChain => Box::new(chains::Alternating::BivalueCells),
        Aic => Box::new(chains::Alternating::AnyLinks),
        GroupedAic => Box::new(chains::Alternating::Grouped),
        AlsXz => Box::new(almost_locked::AlsXz),
        AlsXyWing => Box::new(almost_locked::AlsXyWing),
        SueDeCoq => Box::new(sue_de_coq::SueDeCoq),
        AvoidableRectangle(1) => Box::new(loose_rectangles::Avoidable(rectangles::Kind::OneRoof)),
        AvoidableRectangle(2) => Box::new(loose_rectangles::Avoidable(rectangles::Kind::SameExtraInLine)),
        IncompleteRectangle => Box::new(loose_rectangles::Incomplete),
        MultiColors => Box::new(colors::MultiColors),
        ContinuousLoop => Box::new(chains::ContinuousLoop),
        FrankenFish(size) => Box::new(franken::FrankenFish { size, is_finned: false }),
        FinnedFrankenFish(size) => Box::new(franken::FrankenFish { size, is_finned: true }),
        AlsChain => Box::new(chains::Alternating::OnlySets),
        DeathBlossom => Box::new(blossom::DeathBlossom),
        AlsAic => Box::new(chains::Alternating::WithSets),
        ForcingChain => Box::new(Forcing::Linear),
        Nishio => Box::new(Forcing::Nishio),
        MultipleForcingChain => Box::new(Forcing::Multiple),
        DynamicForcingChain => Box::new(Forcing::Dynamic),
        NestedForcingChain => Box::new(Forcing::Nested),
        DirectPointing | DirectClaiming | DirectHiddenSubset(_) | UniqueLoop | Bug | AlignedExclusion(_) | Cycle => {
            Box::new(rated_only::RatedOnly)
        }
    }
}

/// Up to `limit` steps of one technique, the plainest first. It gives none for one that has another
/// [`engine()`]. One that assumes uniqueness takes the caller's word that the puzzle has one solution.
pub(crate) fn plainest(technique: Technique, puzzle: &Puzzle, position: &Position, limit: usize) -> Vec<Step> {
    // A rule other than a house could forbid the swap of digits that such a technique argues from.
    if technique.assumes_uniqueness() && !position.layout().peer_sets().has_only_houses {
        return Vec::new();
    }
    definition(technique).plainest(technique, &CandidateGrid::new(position, Some(puzzle)), limit)
}

/// The first step that a technique's finder meets, for a technique that neither assumes uniqueness nor forces.
pub(crate) fn first(technique: Technique, position: &Position) -> Option<Step> {
    definition(technique).first_found(technique, &CandidateGrid::new(position, None), 1).pop()
}

pub(crate) fn engine(technique: Technique, reasoning: Reasoning) -> Engine {
    definition(technique).engine(reasoning)
}

/// What a step rests on.
pub(crate) fn premises(step: &Step) -> Vec<Premise> {
    definition(step.technique).premises(step)
}

impl Notation {
    /// What to call a step: its technique's [title](Technique::title), or the name of its one constraint.
    pub fn title(&self, step: &Step) -> String {
        let index = step.pattern.constraint.filter(|_| step.technique == Technique::Constraint);
        let constraint = index.and_then(|index| self.layout().constraints().get(index));
        constraint.map_or_else(|| step.technique.title(), |constraint| constraint.name().to_owned())
    }

    /// Why a step is true, as a clause: `every place for 7 in box 1 is in row 2`.
    pub fn reason(&self, step: &Step) -> String {
        self.argument(step).reason
    }

    /// Why a step is true and what follows, as a sentence.
    pub fn sentence(&self, step: &Step) -> String {
        self.argument(step).sentence()
    }

    /// Where to look for a step, without giving it away: `box 5`, or `the digit 7`.
    pub fn whereabouts(&self, step: &Step) -> String {
        definition(step.technique).whereabouts(step, self.layout()).in_words(self)
    }

    /// A line for each chain of a step.
    ///
    /// A chain that runs along one line is in Eureka notation, where `=` is a strong link and `-` a weak one:
    /// `(3=7)r1c2-(7)r1c5=r4c5`. One that branches lists what follows from its assumption, with the house that leaves a
    /// digit no other place: `if r1c2=3: r1c5=7, r4c5=2 (row 4), r6c5≠2`.
    pub fn chains(&self, step: &Step) -> Vec<String> {
        self.chains_through(&step.pattern.chains, &definition(step.technique).chained_sets(step))
    }

    fn argument(&self, step: &Step) -> Argument {
        let Some(told) = &step.conclusion else { return definition(step.technique).argument(step, self) };
        let argument = Argument::because(self.spelt(&told.because));
        if let Some(so) = &told.so { argument.so(self.spelt(so)) } else { argument }
    }
}

impl Step {
    /// The cells that [`Notation::whereabouts`] speaks of. Those of a digit are where it is placed or possible.
    pub fn where_cells(&self, before: &Position) -> Vec<Cell> {
        definition(self.technique).whereabouts(self, before.layout()).cells(before)
    }
}
