//! Death blossom. Each candidate of one cell, the *stem*, sees all the places of its digit in some almost locked set, a
//! *petal*. Whichever digit the stem takes, one petal lacks it and so holds all its others. A digit that is in every
//! petal leaves the cells that see all its places in them.

use super::links::{LinkedNodes, Node};
use super::locked_sets::{Set, all_sets};
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{Candidate, CellSet, Digit, Link, LinkKind, Mark};
use crate::notation::{cells_of, digits_of, listed};

pub(super) struct DeathBlossom;

named_pattern! {
    struct BlossomPattern {
        /// The digit that one of the petals holds.
        digit: field::Digits,
        stem: field::Core,
        /// One for each candidate of the stem.
        petals: field::Sets,
        branches: field::Branches,
    }
}

impl Definition for DeathBlossom {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let sets = all_sets(grid);
        let mut smallest = SmallestPatterns::new();
        for stem in grid.cells().filter(|&cell| grid.marks[cell].has_several()) {
            let petals_of =
                |digit| Vec::from_iter((0..sets.len()).filter(|&set| sets[set].rivals(digit).contains(stem)));
            let petals = Vec::from_iter(grid.marks[stem].iter().map(petals_of));
            for digit in grid.layout.digits() - grid.marks[stem] {
                let reach =
                    |own: &Vec<usize>| own.iter().fold(CellSet::EMPTY, |reach, &set| reach | sets[set].rivals(digit));
                for cell in petals.iter().map(reach).fold(grid.cells_with(digit), |all, own| all & own).iter() {
                    let first_to_reach =
                        |own: &Vec<usize>| own.iter().copied().find(|&set| sets[set].rivals(digit).contains(cell));
                    let chosen = Vec::from_iter(petals.iter().filter_map(first_to_reach));
                    let size = chosen.iter().map(|&set| sets[set].size).sum();
                    smallest.offer([Mark { cell, digit }], size, || (stem, digit, chosen.clone()));
                }
            }
        }
        for (stem, digit, chosen) in smallest.smallest_first() {
            let petals = Vec::from_iter(chosen.iter().map(|&set| &sets[set]));
            let targets = petals.iter().fold(grid.cells_with(digit), |targets, petal| targets & petal.rivals(digit));
            let pattern = BlossomPattern {
                digit: digit.into(),
                stem: grid.all_candidates(CellSet::of(stem)),
                petals: petals.iter().map(|petal| grid.all_candidates(petal.cells)).collect(),
                branches: grid.marks[stem]
                    .iter()
                    .zip(&petals)
                    .map(|(own, petal)| branch(grid, Node::single(stem, own), petal, digit))
                    .collect(),
            };
            steps.strike(pattern, grid.marks_in(targets, digit))?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = BlossomPattern::of(step);
        let (stem, digit) = (notation.all_of(&cells_of(&pattern.stem)), notation.digits(pattern.digit));
        let case = |(own, petal): (Digit, &Vec<_>)| format!("{} leaves {}", notation.digit(own), notation.set(petal));
        let cases = listed(digits_of(&pattern.stem).iter().zip(&pattern.petals).map(case), "or");
        Argument::because(format!(
            "whichever digit {stem} is, {cases}, and that set, with only as many digits as cells, must then hold {digit}"
        ))
        .so(format!("no cell that sees every {digit} in all these sets can be {digit}"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::around(cells_of(&BlossomPattern::of(step).stem), layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }

    fn chained_sets(&self, step: &Step) -> Vec<Vec<Candidate>> {
        BlossomPattern::of(step).petals
    }
}

/// From a candidate of the stem to the digit that its petal then holds.
fn branch(grid: &CandidateGrid, stem: Node, petal: &Set, digit: Digit) -> Vec<Link> {
    let mut links = LinkedNodes::new(grid, &[petal.node(stem.digit), petal.node(digit)]).links;
    let from = grid.candidates(stem.cells, stem.digit);
    links.insert(0, Link { from, to: links[0].from.clone(), kind: LinkKind::Weak, house: None });
    links
}
