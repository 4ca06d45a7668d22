//! Makes a proof shorter. The first way that propagation takes is seldom the shortest.

use super::trail::Trail;
use super::tree::Proof;
use crate::model::DigitSet;

/// Polishing takes time with the square of the size, and no one would read a proof that is longer than this.
const LONGEST: usize = 90;

/// No other way is sought for a proof that is as short as this.
const SHORT: usize = 5;

/// The proof from the present candidates, with each line that it can do without left out.
pub fn trimmed(trail: &mut Trail, proof: Proof, root: &[DigitSet]) -> Proof {
    if proof.size > LONGEST {
        return proof;
    }
    let mut best = trail.replay(&proof, root).unwrap_or(proof);
    let mut nth = best.line_count();
    while let Some(before) = nth.min(best.line_count()).checked_sub(1) {
        nth = before;
        best = trail.replay(&best.without_line(nth), root).filter(|shorter| shorter.size <= best.size).unwrap_or(best);
    }
    best
}

/// Trims a proof. A refutation is also tried again with one of its inferences after another barred.
pub fn shortened(trail: &mut Trail, proof: &Proof, root: &[DigitSet]) -> Proof {
    let mut best = trimmed(trail, proof.clone(), root);
    let mut tried = Vec::new();
    while best.split.is_none()
        && (SHORT + 1..=LONGEST).contains(&best.size)
        && tried.len() < LONGEST / 2
        && let Some(untried) =
            Vec::from_iter(best.inferences()).into_iter().rfind(|inference| !tried.contains(inference))
    {
        tried.push(untried);
        trail.barred.push(untried);
        let other = trail.refutation(best.branches[0].supposed, root);
        let barred = std::mem::take(&mut trail.barred);
        let other =
            other.filter(|other| other.size <= best.size + best.size / 3).map(|other| trimmed(trail, other, root));
        trail.barred = barred;
        match other.filter(|other| other.size < best.size) {
            Some(shorter) => best = shorter,
            None => _ = trail.barred.pop(),
        }
    }
    trail.barred.clear();
    best
}
