//! Why a clue strikes what it does, in the terms that solvers of variants use.
//!
//! The search takes a clue as a black box. Only when a strike is to be told are the *ideas* tried in turn, each of which
//! accounts for some strikes in a simple way. The last accounts for any.

mod general;
mod lines;
mod matching;
mod outside;
mod scene;
mod sets;
mod sums;

pub use scene::{Finding, Scene, name};

use super::loss::Loss;

/// Accounts for some of the wanted strikes, and perhaps for others that go with them.
pub type Idea = fn(&mut Scene, &[Loss]) -> Option<Finding>;

/// What these account for, no other idea puts as well.
const FIRST: &[Idea] = &[lines::rising, lines::shared_partner, outside::markers];

/// The plainest first.
const OTHERS: &[Idea] = &[
    sums::last_cell,
    sets::absent,
    sets::required,
    sums::bounds,
    sums::parity,
    outside::filling,
    general::given::<1>,
    general::ways,
    outside::skyline,
    general::given::<2>,
    general::in_sight,
    sums::remainder,
    sets::arrangement,
];

/// The plainest idea that accounts for all that is `wanted`, or else for some of it. The clue must strike all of it.
pub fn account_for(scene: &mut Scene, wanted: &[Loss]) -> (Idea, Finding) {
    let mut partial = None;
    for (nth, &idea) in FIRST.iter().chain(OTHERS).enumerate() {
        let Some(finding) = idea(scene, wanted).filter(|finding| finding.meets(wanted)) else { continue };
        if nth < FIRST.len() || Loss::cover(&finding.strikes, wanted) {
            return (idea, finding);
        }
        partial.get_or_insert((idea, finding));
    }
    partial.unwrap_or_else(|| (general::given::<{ usize::MAX }>, general::from_premises(scene, wanted).0))
}
