//! Almost locked sets (ALS): k cells of a house with k + 1 digits between them. If one digit goes, the set holds all the
//! others. Two sets are *joined* by a digit if its places in the one all see its places in the other, so that only one
//! of them can hold it.
//!
//! In an *ALS-XZ*, two sets are joined by `x`. One lacks `x` and so holds every other digit `z` that they share, which
//! leaves the cells that see its places in both. If they are joined by two digits, each set takes one of the two and
//! all of its others. In an *ALS-XY-wing*, a third set lies between them, joined to one by `x` and to the other by `y`.

use super::links::LinkedNodes;
use super::locked_sets::{Set, all_sets};
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{Candidate, Digit, DigitSet, LinkKind, Mark};
use crate::notation::digits_of;

pub(super) struct AlsXz;
pub(super) struct AlsXyWing;

named_pattern! {
    struct XzPattern {
        /// The one or two digits that join the sets.
        joints: field::Digits,
        first: field::Set,
        second: field::Set,
        chain: field::Chain,
    }
}

named_pattern! {
    struct XyWingPattern {
        /// `x` and `y`.
        joints: field::Digits,
        first: field::Set,
        middle: field::Set,
        last: field::Set,
        /// Its weak links are those from set to set.
        chain: field::Chain,
    }
}

impl Definition for AlsXz {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let sets = all_sets(grid);
        let mut smallest = SmallestPatterns::new();
        for (first, joined) in joins(&sets).iter().enumerate() {
            for &Join { set: second, digits: joints } in joined.iter().filter(|join| first < join.set) {
                let (a, b) = (&sets[first], &sets[second]);
                smallest.offer(xz_strikes(grid, a, b, joints), a.size + b.size, || (first, second, joints.bits()));
            }
        }
        for (first, second, joint_bits) in smallest.smallest_first() {
            let (a, b) = (&sets[first], &sets[second]);
            let joints = DigitSet::from_bits(joint_bits);
            let strikes = xz_strikes(grid, a, b, joints);
            let Some(x) = joints.first() else { continue };
            // With two joints, the chain leads from the one through the other and back.
            let z = (joints - x).first().unwrap_or(strikes[0].digit);
            let pattern = XzPattern {
                joints,
                first: grid.all_candidates(a.cells),
                second: grid.all_candidates(b.cells),
                chain: LinkedNodes::new(grid, &[a.node(z), a.node(x), b.node(x), b.node(z)]),
            };
            steps.strike(pattern, strikes)?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = XzPattern::of(step);
        let first = notation.set(&pattern.first);
        let second = notation.set(&pattern.second);
        let sets = format!("{first} and {second} each have one digit more than cells");
        let joints = notation.digits(pattern.joints);
        if pattern.joints.len() == 1 {
            Argument::because(format!("{sets}, and they cannot both hold {joints}"))
                .so(format!("one of the two {}", holds_struck_digit(step, notation)))
        } else {
            Argument::because(format!("{sets}, and only one can hold each of {joints}"))
                .so("they share those out, and each holds all its other digits")
        }
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::around(step.pattern.cells.iter().copied(), layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }

    fn chained_sets(&self, step: &Step) -> Vec<Vec<Candidate>> {
        let pattern = XzPattern::of(step);
        vec![pattern.first, pattern.second]
    }
}

fn xz_strikes(grid: &CandidateGrid, a: &Set, b: &Set, joints: DigitSet) -> Vec<Mark> {
    if !joints.has_several() {
        return held_by_either(grid, a, b, (a.digits & b.digits) - joints);
    }
    // Each set takes one of the joints, and so holds all its other digits.
    let mut strikes = held_by_either(grid, a, a, a.digits - joints);
    strikes.extend(held_by_either(grid, b, b, b.digits - joints));
    strikes.extend(held_by_either(grid, a, b, joints));
    strikes
}

impl Definition for AlsXyWing {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let sets = all_sets(grid);
        let strikes = |a: &Set, b: &Set, x: Digit, y: Digit| held_by_either(grid, a, b, (a.digits & b.digits) - x - y);
        let mut smallest = SmallestPatterns::new();
        for (middle, joined) in joins(&sets).iter().enumerate() {
            // Each set that is joined to the middle one, once for each digit that joins them.
            let arms: Vec<(usize, Digit)> =
                joined.iter().flat_map(|join| join.digits.iter().map(|digit| (join.set, digit))).collect();
            for (index, &(first, x)) in arms.iter().enumerate() {
                for &(last, y) in arms[..index].iter().filter(|&&(last, y)| last != first && y != x) {
                    let size = sets[first].size + sets[middle].size + sets[last].size;
                    smallest.offer(strikes(&sets[first], &sets[last], x, y), size, || ([first, middle, last], x, y));
                }
            }
        }
        for (chosen, x, y) in smallest.smallest_first() {
            let [first, middle, last] = chosen.map(|set| &sets[set]);
            let strikes = strikes(first, last, x, y);
            let z = strikes[0].digit;
            let nodes = [first.node(z), first.node(x), middle.node(x), middle.node(y), last.node(y), last.node(z)];
            let pattern = XyWingPattern {
                joints: DigitSet::from(x) | y,
                first: grid.all_candidates(first.cells),
                middle: grid.all_candidates(middle.cells),
                last: grid.all_candidates(last.cells),
                chain: LinkedNodes::new(grid, &nodes),
            };
            steps.strike(pattern, strikes)?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = XyWingPattern::of(step);
        let first = notation.set(&pattern.first);
        let middle = notation.set(&pattern.middle);
        let last = notation.set(&pattern.last);
        let joints: Vec<String> =
            pattern.chain.links_of(LinkKind::Weak).map(|link| notation.digits(digits_of(&link.to))).collect();
        Argument::because(format!(
            "{first}, {middle} and {last} each have one digit more than cells, and the middle set holds {}, which the \
             first or the last then lacks",
            joints.join(" or ")
        ))
        .so(format!("one of those two {}", holds_struck_digit(step, notation)))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }

    fn chained_sets(&self, step: &Step) -> Vec<Vec<Candidate>> {
        let pattern = XyWingPattern::of(step);
        vec![pattern.first, pattern.middle, pattern.last]
    }
}

fn holds_struck_digit(step: &Step, notation: &Notation) -> String {
    let z = notation.digits(digits_of(&step.eliminations));
    format!("holds {z}, and it leaves the cells that see all its places in both")
}

/// What is false if each of `digits` is held by one of the two sets.
fn held_by_either(grid: &CandidateGrid, a: &Set, b: &Set, digits: DigitSet) -> Vec<Mark> {
    let mut strikes = Vec::new();
    for digit in digits {
        if a.rivals(digit).meets(b.rivals(digit)) {
            strikes.extend(grid.marks_in(a.rivals(digit) & b.rivals(digit), digit));
        }
    }
    strikes
}

/// Another set that a set is joined to, and the digits that join them.
#[derive(Clone)]
struct Join {
    set: usize,
    digits: DigitSet,
}

/// The joins of each set.
fn joins(sets: &[Set]) -> Vec<Vec<Join>> {
    let mut joins = vec![Vec::new(); sets.len()];
    for (first, a) in sets.iter().enumerate() {
        for (second, b) in sets[..first].iter().enumerate() {
            let is_joint = |&digit: &Digit| a.node(digit).cells.is_within(b.rivals(digit));
            let digits: DigitSet = (a.digits & b.digits).iter().filter(is_joint).collect();
            if !digits.is_empty() {
                joins[first].push(Join { set: second, digits });
                joins[second].push(Join { set: first, digits });
            }
        }
    }
    joins
}
