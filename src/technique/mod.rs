//! The deductions that people make, one file for each family.
//!
//! A finder reads a position and reports steps to a callback, which can stop it. It changes nothing, and reports only
//! steps that place a digit or strike a candidate. What is done with them is the caller's business.

mod almost_locked;
mod chains;
mod colors;
mod constraints;
pub(crate) mod cover;
mod fish;
mod grave;
mod locked;
mod rectangles;
mod remote_pairs;
mod singles;
mod sketch;
mod subsets;
mod sue_de_coq;
mod turbot;
mod view;
mod wings;
mod witnesses;

use std::ops::ControlFlow;

use sketch::Report;
use view::View;

use crate::model::{Position, Step, Technique};
use crate::propagate::Reasoning;

/// Reports each step of one technique, until `report` breaks. Forcing chains belong to the rater, and yield none here.
/// A technique that assumes uniqueness takes the caller's word for it.
pub(crate) fn find(technique: Technique, position: &Position, reasoning: Reasoning, report: Report) -> ControlFlow<()> {
    use Technique::*;
    let view = &View::new(position, reasoning);
    match technique {
        _ if technique.assumes_uniqueness() && !view.peer_sets().has_only_houses => ControlFlow::Continue(()),
        FullHouse => singles::full_house(position, report),
        NakedSingle => singles::naked(position, report),
        HiddenSingle => singles::hidden(position, report),
        Constraint | InniesAndOuties => constraints::find(technique, position, view, report),
        Pointing | Claiming => locked::find(technique, view, report),
        NakedSubset(size) => subsets::naked(size, view, report),
        HiddenSubset(size) => subsets::hidden(size, view, report),
        Fish(size) | FinnedFish(size) | SashimiFish(size) => fish::find(technique, size, view, report),
        Skyscraper | TwoStringKite | TurbotFish => turbot::two_pairs(technique, view, report),
        EmptyRectangle => turbot::empty_rectangle(view, report),
        ColorTrap | ColorWrap => colors::find(technique, view, report),
        XyWing | XyzWing => wings::pivoted(technique, view, report),
        WWing => wings::w_wing(view, report),
        UniqueRectangle(_) | HiddenRectangle => rectangles::find(technique, view, report),
        BugPlusOne => grave::find(view, report),
        RemotePair => remote_pairs::find(view, report),
        XChain | XyChain | Aic | GroupedAic => chains::find(technique, view, report),
        AlsXz => almost_locked::xz(view, report),
        AlsXyWing => almost_locked::xy_wing(view, report),
        SueDeCoq => sue_de_coq::find(view, report),
        _ => ControlFlow::Continue(()),
    }
}

/// The first step of one technique.
pub(crate) fn first(technique: Technique, position: &Position) -> Option<Step> {
    let mut found = None;
    _ = find(technique, position, Reasoning::Full, &mut |step| {
        found = Some(step);
        ControlFlow::Break(())
    });
    found
}
