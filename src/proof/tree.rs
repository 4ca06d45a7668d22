//! A proof as data: branches that suppose something, and the lines that follow in each.

use std::rc::Rc;

use super::loss::Loss;
use super::rulebook::Inference;
use crate::model::{Digit, DigitSet};

/// A proof of more reasons is hard to hold in mind, and much is tried to avoid one.
pub const FOLLOWABLE: usize = 28;

/// The claim that a cell holds one of some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cell: usize,
    pub digits: DigitSet,
}

/// Cases of which one must be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Digits { cell: usize },
    Places { house: usize, digit: Digit },
}

/// Why some candidates are false: to suppose them ends in a contradiction, or every case of a split strikes them.
#[derive(Clone)]
pub struct Proof {
    pub strikes: Vec<Loss>,
    /// Without one, there is one branch, whose last line is broken.
    pub split: Option<Split>,
    pub branches: Vec<Branch>,
    /// The digits that must be gone before it begins.
    pub needs: Vec<Loss>,
    /// About as many reasons as it takes to tell.
    pub size: usize,
}

#[derive(Clone)]
pub struct Branch {
    pub supposed: Claim,
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub struct Line {
    pub ground: Ground,
    /// Those of its strikes that later lines rest on. A broken line has none.
    pub strikes: Vec<Loss>,
}

#[derive(Clone)]
pub enum Ground {
    Inference(Inference),
    Lemma(Rc<Proof>),
}

impl Proof {
    /// The number of its lines, with those of its lemmas.
    pub fn line_count(&self) -> usize {
        let count = |line: &Line| if let Ground::Lemma(lemma) = &line.ground { 1 + lemma.line_count() } else { 1 };
        self.branches.iter().flat_map(|branch| &branch.lines).map(count).sum()
    }

    /// A copy that lacks one of the lines that [`Proof::line_count`] counts.
    pub fn without_line(&self, mut nth: usize) -> Self {
        let mut copy = self.clone();
        for branch in &mut copy.branches {
            for place in 0..branch.lines.len() {
                let Some(later) = nth.checked_sub(1) else {
                    branch.lines.remove(place);
                    return copy;
                };
                nth = later;
                if let Ground::Lemma(lemma) = &mut branch.lines[place].ground {
                    if nth < lemma.line_count() {
                        *lemma = Rc::new(lemma.without_line(nth));
                        return copy;
                    }
                    nth -= lemma.line_count();
                }
            }
        }
        copy
    }

    /// Those of its branches, without those of its lemmas.
    pub fn inferences(&self) -> impl Iterator<Item = Inference> {
        let lines = self.branches.iter().flat_map(|branch| &branch.lines);
        lines.filter_map(|line| if let Ground::Inference(inference) = line.ground { Some(inference) } else { None })
    }
}
