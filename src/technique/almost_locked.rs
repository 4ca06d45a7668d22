//! Almost locked sets (ALS): k cells of a house with k + 1 digits between them. If one digit goes, the set holds all the
//! others. Two sets are *joined* by a digit if its places in the one all see its places in the other, so that only one
//! of them can hold it.
//!
//! In an *ALS-XZ*, two sets are joined by `x`. One lacks `x` and so holds every other digit `z` that they share, which
//! leaves the cells that see its places in both. If they are joined by two digits, each set takes one of the two and
//! all of its others. In an *ALS-XY-wing*, a third set lies between them, joined to one by `x` and to the other by `y`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::cover;
use super::sketch::{Node, Report, Sketch};
use super::view::View;
use super::witnesses::Witnesses;
use crate::model::{CellSet, Digit, DigitSet, Mark, Technique};

/// On a large grid, only this many of the smallest sets are paired up.
const MOST_SETS: usize = 1500;

pub(super) fn xz(view: &View, report: Report) -> ControlFlow<()> {
    let sets = all_sets(view);
    let strikes = |a: &Set, b: &Set, joints: DigitSet| -> Vec<Mark> {
        if !joints.has_several() {
            return a.shared_strikes(b, view, joints);
        }
        let own = [a, b].into_iter().flat_map(|set| set.shared_strikes(set, view, joints));
        own.chain(a.shared_strikes(b, view, a.digits - joints)).collect()
    };
    let mut witnesses = Witnesses::new();
    for (first, joined) in joints(&sets).iter().enumerate() {
        for &(second, joints) in joined.iter().filter(|&&(second, _)| first < second) {
            let (a, b) = (&sets[first], &sets[second]);
            witnesses.offer(strikes(a, b, joints), a.size + b.size, || (first, second, joints.bits()));
        }
    }
    witnesses.smallest_first().try_for_each(|(first, second, joints)| {
        let (a, b, joints) = (&sets[first], &sets[second], DigitSet::from_bits(joints));
        let (sketch, strikes) = (Sketch::new(view, joints).set(a.cells).set(b.cells), strikes(a, b, joints));
        let sketch = match (joints.first(), joints.iter().nth(1), strikes[0].digit) {
            (Some(x), None, z) | (Some(x), Some(z), _) => sketch.links(&[a.node(z), a.node(x), b.node(x), b.node(z)]),
            _ => sketch,
        };
        sketch.strike(Technique::AlsXz, strikes, report)
    })
}

pub(super) fn xy_wing(view: &View, report: Report) -> ControlFlow<()> {
    let sets = all_sets(view);
    let mut witnesses = Witnesses::new();
    for (middle, joined) in joints(&sets).iter().enumerate() {
        let arms: Vec<(usize, Digit)> =
            joined.iter().flat_map(|&(set, digits)| digits.iter().map(move |digit| (set, digit))).collect();
        for (nth, &(first, x)) in arms.iter().enumerate() {
            for &(second, y) in arms[..nth].iter().filter(|&&(second, y)| second != first && y != x) {
                let (a, b) = (&sets[first], &sets[second]);
                let strikes = a.shared_strikes(b, view, DigitSet::from(x) | y);
                witnesses.offer(strikes, a.size + b.size + sets[middle].size, || ([first, middle, second], x, y));
            }
        }
    }
    witnesses.smallest_first().try_for_each(|(chosen, x, y)| {
        let ([a, middle, b], joints) = (chosen.map(|set| &sets[set]), DigitSet::from(x) | y);
        let strikes = a.shared_strikes(b, view, joints);
        let z = strikes[0].digit;
        Sketch::new(view, joints)
            .set(a.cells)
            .set(middle.cells)
            .set(b.cells)
            .links(&[a.node(z), a.node(x), middle.node(x), middle.node(y), b.node(y), b.node(z)])
            .strike(Technique::AlsXyWing, strikes, report)
    })
}

struct Set {
    cells: CellSet,
    size: usize,
    digits: DigitSet,
    /// For each digit of the layout: its places in the set, and the other holders that see them all.
    places: Vec<[CellSet; 2]>,
}

impl Set {
    fn node(&self, digit: Digit) -> Node {
        Node { cells: self.places[digit.index()][0], digit }
    }

    fn rivals(&self, digit: Digit) -> CellSet {
        self.places[digit.index()][1]
    }

    /// What is false if, for each digit of both sets but these, one of the sets holds it.
    fn shared_strikes(&self, other: &Self, view: &View, except: DigitSet) -> Vec<Mark> {
        let mut strikes = Vec::new();
        for digit in (self.digits & other.digits) - except {
            if self.rivals(digit).meets(other.rivals(digit)) {
                strikes.extend(view.marks_in(self.rivals(digit) & other.rivals(digit), digit));
            }
        }
        strikes
    }
}

/// The smallest first.
fn all_sets(view: &View) -> Vec<Set> {
    let (mut sets, mut seen) = (Vec::new(), HashSet::new());
    for (size, house) in (1..=view.largest_set()).flat_map(|size| view.houses().map(move |house| (size, house))) {
        let one_more = size as u32 + 1;
        _ = cover::find_loose(&view.digits_by_place(house), size as u32, one_more..=one_more, &mut |places, digits| {
            let cells = view.cells_at(house, places);
            if sets.len() < MOST_SETS && seen.insert(cells) {
                let of = |holders: CellSet| {
                    [cells & holders, view.peer_sets().seeing_all((cells & holders).iter()) & holders]
                };
                let places = view.layout.digits().iter().map(|digit| of(view.holders(digit))).collect();
                sets.push(Set { cells, size, digits: DigitSet::from_bits(digits), places });
            }
            ControlFlow::<()>::Continue(())
        });
    }
    sets
}

/// For each set: those that it is joined to, and by which digits.
fn joints(sets: &[Set]) -> Vec<Vec<(usize, DigitSet)>> {
    let mut joints = vec![Vec::new(); sets.len()];
    for (first, a) in sets.iter().enumerate() {
        for (second, b) in sets[..first].iter().enumerate() {
            let is_joint = |&digit: &Digit| a.node(digit).cells.is_within(b.rivals(digit));
            let digits: DigitSet = (a.digits & b.digits).iter().filter(is_joint).collect();
            if !digits.is_empty() {
                joints[first].push((second, digits));
                joints[second].push((first, digits));
            }
        }
    }
    joints
}
