//! Picks the idea by which some strikes are told.

use super::scene::{Finding, Scene};
use super::{general, lines, outside, sets, sums};
use crate::proof::loss::Loss;

/// Accounts for some of the wanted strikes, and perhaps for others that go with them.
pub type Idea = fn(&mut Scene, &[Loss]) -> Option<Finding>;

/// What these account for, no other idea puts as well.
const FIRST: &[Idea] = &[lines::rising, lines::taking_turns, lines::shared_partner, outside::markers];

/// The plainest first.
const OTHERS: &[Idea] = &[
    sums::last_cell,
    sets::absent,
    sets::required,
    sums::bounds,
    sums::parity,
    outside::filling,
    general::given::<1>,
    lines::equal_pair,
    general::ways,
    outside::unshareable,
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
