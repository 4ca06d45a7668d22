//! Why a clue cannot be met.

use super::choice::account_for;
use super::scene::Scene;
use super::sums;
use crate::model::{Phrase, StableOrder, phrase};
use crate::proof::loss::Loss;
use crate::proof::vocabulary::Vocabulary;

/// `age` says how long ago a cell was last spoken of. The latest is best blamed.
pub fn breach(scene: &mut Scene, age: impl Fn(usize) -> usize) -> Phrase {
    if let Some(because) = sums::out_of_reach(scene) {
        return because;
    }
    let (inference, all, mut candidates) = (scene.inference(), scene.layout().digits(), scene.candidates.to_vec());
    let needs = scene.rulebook.needs(inference, &mut candidates, &[], |_| all);
    let mut suspects = Vec::from_iter(needs.iter().map(|need| need.cell));
    suspects.order_by_key(|&cell| (age(cell), candidates[cell].len()));
    // If one cell had its other digits back, some idea would strike all that it now has.
    for cell in suspects {
        let has = std::mem::replace(&mut candidates[cell], all);
        let wanted = [Loss { cell, digits: has }];
        if !scene.rulebook.shows(inference, &candidates, &[]) && scene.rulebook.shows(inference, &candidates, &wanted) {
            let (_, finding) =
                account_for(&mut Scene { rulebook: scene.rulebook, candidates: &candidates, ..*scene }, &wanted);
            let allowed = all - Loss::of(cell, &finding.strikes);
            match (has & allowed).is_empty() {
                true if allowed.len() < has.len() && !allowed.is_empty() => {
                    return phrase!(
                        "{}, so {} would be {}, which it cannot be",
                        finding.because,
                        scene.cell(cell),
                        allowed
                    );
                }
                true => return phrase!("{}, which rules out {} in {}", finding.because, has, scene.cell(cell)),
                false => {}
            }
        }
        candidates[cell] = has;
    }
    let blank = vec![all; candidates.len()];
    let statement = Scene { rulebook: scene.rulebook, candidates: &blank, ..*scene }.statement();
    match needs.is_empty() {
        true => phrase!("{}, which cannot be done", statement),
        false => phrase!(
            "{}, which cannot be while {}",
            statement,
            Vocabulary::Digits.premises(scene.layout(), &candidates, &needs)
        ),
    }
}
