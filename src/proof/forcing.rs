//! The rater's forcing chains as proofs, so that they are told like any other.

use std::rc::Rc;

use super::deep::Deep;
use super::loss::Loss;
use super::rulebook::Inference;
use super::trail::Trail;
use super::tree::{Claim, Proof, Split};
use super::{polish, scan};
use crate::model::{Candidate, DigitSet, Link, LinkKind, Mark, Meter, OutOfTime, Step};
use crate::technique::{ForcingPattern, NamedPattern};

/// The trail holds the position before the step.
pub fn proof(trail: &mut Trail, step: &Step, meter: &Meter) -> Result<Option<Proof>, OutOfTime> {
    let (layout, root, pattern) = (trail.rulebook.layout.clone(), trail.candidates.clone(), ForcingPattern::of(step));
    let claim = |&Candidate { cell, digit }: &Candidate, is_true: bool| {
        let cell = layout.index_of(cell).unwrap_or_default();
        Claim { cell, digits: if is_true { digit.into() } else { root[cell] - digit } }
    };
    let (false_claims, true_claims) = (step.eliminations.iter(), step.placements.iter());
    let Some(refuted) =
        false_claims.map(|each| claim(each, true)).chain(true_claims.map(|each| claim(each, false))).next()
    else {
        return Ok(None);
    };
    let goal = [Loss { cell: refuted.cell, digits: refuted.digits }];
    let (split, cases) = match &pattern.assumed[..] {
        _ if pattern.branches.len() == 1 => (None, vec![refuted]),
        [only] => (Some(Split::Digits { cell: claim(only, true).cell }), vec![claim(only, true), claim(only, false)]),
        all @ [first, second, ..] => {
            let split = match pattern.case_house.first() {
                Some(&house) if first.cell != second.cell => Split::Places { house, digit: first.digit },
                _ => Split::Digits { cell: claim(first, true).cell },
            };
            (Some(split), all.iter().map(|each| claim(each, true)).collect())
        }
        [] => return Ok(None),
    };
    let mut derivations = Vec::new();
    for case in cases {
        let starts_here = |links: &&Vec<Link>| {
            links.first().is_some_and(|link| claim(&link.from[0], link.kind == LinkKind::Weak) == case)
        };
        let first = trail.suppose(case);
        for link in pattern.branches.iter().filter(starts_here).flatten() {
            follow(trail, link, &root, meter)?;
        }
        let holds =
            trail.conflict.is_some() || split.is_some() && (trail.candidates[refuted.cell] & refuted.digits).is_empty();
        let derivation = holds.then(|| trail.trace(first, &goal, &root));
        trail.undo(first);
        let Some(derivation) = derivation else { return Ok(None) };
        derivations.push(derivation);
    }
    let proof = match split {
        Some(split) => Some(trail.joined(split, goal.to_vec(), derivations, &root)),
        None => derivations.pop().map(|derivation| derivation.into_refutation()),
    };
    Ok(proof.map(|proof| polish::trimmed(trail, proof, &root)))
}

fn follow(trail: &mut Trail, link: &Link, root: &[DigitSet], meter: &Meter) -> Result<(), OutOfTime> {
    let mark = |node: &[Candidate]| Mark {
        cell: trail.rulebook.layout.index_of(node[0].cell).unwrap_or_default(),
        digit: node[0].digit,
    };
    let (from, to) = (mark(&link.from), mark(&link.to));
    match (link.kind, link.house) {
        (LinkKind::Weak, _) => trail.infer(Inference::Single { cell: from.cell }),
        (LinkKind::Strong, Some(house)) => trail.infer(Inference::LastPlace { house, digit: to.digit }),
        (LinkKind::Strong, None) => {}
        (LinkKind::Nested(_), _) if trail.conflict.is_some() || !trail.candidates[to.cell].contains(to.digit) => {}
        (LinkKind::Nested(_), _) => strike(trail, to, root, meter)?,
    }
    Ok(())
}

/// The rater does not keep its inner patterns and chains, so a reason for their strike is found anew.
fn strike(trail: &mut Trail, mark: Mark, root: &[DigitSet], meter: &Meter) -> Result<(), OutOfTime> {
    let mut patterns = Vec::new();
    for house in 0..trail.rulebook.layout.houses().len() {
        let mut found = Vec::new();
        scan::patterns(&mut trail.rulebook, house, &trail.candidates, &mut found);
        patterns.extend(found);
    }
    if let Some(&pattern) =
        patterns.iter().find(|&&pattern| trail.rulebook.shows(pattern, &trail.candidates, &[mark.into()]))
    {
        trail.infer(pattern);
        return Ok(());
    }
    trail.look_at_everything();
    let claim = Claim { cell: mark.cell, digits: mark.digit.into() };
    if let Some(lemma) = Deep::new(&trail.rulebook).attempt(trail, claim, root, meter)? {
        let lemma = polish::trimmed(trail, lemma, root);
        trail.adopt(Rc::new(lemma));
    }
    Ok(())
}
