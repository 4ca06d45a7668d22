//! The automata behind named constraints.

use std::hash::Hash;

use crate::model::{Automaton, Digit};

/// An automaton over digits as numbers.
fn automaton<S: Copy + Eq + Hash>(
    size: usize,
    start: S,
    next: impl Fn(S, u32) -> Option<S>,
    is_accepting: impl Fn(S) -> bool,
) -> Automaton {
    let next = |&state: &S, digit: Digit| next(state, digit.get().into());
    Automaton::new(size, start, next, |&state| is_accepting(state)).expect("named constraints have few states")
}

/// The least sum of so many different digits from 1 on.
fn triangle(count: u32) -> u32 {
    count * (count + 1) / 2
}

pub fn sandwich(size: usize, sum: u32) -> Automaton {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stage {
        Before,
        /// With the first crust, the digits so far, and their sum.
        Filling(u32, u32, u32),
        After,
    }
    let highest = size as u32;
    // The digits of the filling differ, which bounds the sum of any number of them.
    let is_possible = |count: u32, total: u32| {
        (triangle(count) + count..=sum.min((count * highest).saturating_sub(triangle(count)))).contains(&total)
    };
    // On a large grid those bounds, and which crust is to come, would cost too many states.
    let is_detailed = size <= 9;
    let next = |stage: Stage, digit: u32| match (stage, digit == 1 || digit == highest) {
        (Stage::Before, true) => Some(Stage::Filling(if is_detailed { digit } else { 0 }, 0, 0)),
        (Stage::Filling(first, _, total), true) => (digit != first && total == sum).then_some(Stage::After),
        (Stage::Filling(first, count, total), false) if is_detailed => {
            is_possible(count + 1, total + digit).then_some(Stage::Filling(first, count + 1, total + digit))
        }
        (Stage::Filling(_, _, total), false) => {
            (total + digit <= sum.min(triangle(highest))).then_some(Stage::Filling(0, 0, total + digit))
        }
        (_, is_crust) => (!is_crust).then_some(stage),
    };
    automaton(size, Stage::Before, next, |stage| stage == Stage::After)
}

/// The state is how many digits are still to be added, and what they must add up to.
pub fn x_sum(size: usize, sum: u32) -> Automaton {
    let is_possible =
        |&(count, rest): &(u32, u32)| (triangle(count)..=count * (size as u32 + 1) - triangle(count)).contains(&rest);
    let next = |state: Option<(u32, u32)>, digit: u32| match state.unwrap_or((digit, sum)) {
        (0, _) => Some(state),
        (count, rest) => Some((count - 1, rest.checked_sub(digit)?)).filter(is_possible).map(Some),
    };
    automaton(size, None, next, |state| state == Some((0, 0)))
}

/// The state is how many digits have been read, the tallest of them, and how many were seen.
pub fn skyscraper(size: usize, count: u32) -> Automaton {
    let next = |(read, tallest, seen): (u32, u32, u32), digit: u32| {
        let after = (read + 1, tallest.max(digit), seen + u32::from(digit > tallest));
        (digit != tallest && after.0 <= after.1 && after.2 <= count).then_some(after)
    };
    automaton(size, (0, 0, 0), next, |(_, tallest, seen)| tallest == size as u32 && seen == count)
}

/// It reads the indexer, and then all of its house, in which it stands at `own_place`.
pub fn indexer(size: usize, own_place: usize) -> Automaton {
    // How many cells come before the target, or -1 once it is past.
    let next = |distance: Option<i32>, digit: u32| match distance {
        None => Some(Some(digit as i32 - 1)),
        Some(distance) => {
            ((distance == 0) == (digit as usize == own_place + 1)).then_some(Some((distance - 1).max(-1)))
        }
    };
    automaton(size, None, next, |distance| distance == Some(-1))
}

/// It reads both ends first. `fits` is given the lower end, the higher, and an inner digit.
fn by_ends(size: usize, gap: u32, fits: fn(u32, u32, u32) -> bool) -> Automaton {
    let next = |ends: (u32, u32), digit: u32| match ends {
        (0, _) => Some((digit, 0)),
        (first, 0) => (first.abs_diff(digit) >= gap).then_some((first.min(digit), first.max(digit))),
        (low, high) => fits(low, high, digit).then_some(ends),
    };
    automaton(size, (0, 0), next, |_| true)
}

pub fn between(size: usize) -> Automaton {
    by_ends(size, 0, |low, high, digit| low < digit && digit < high)
}

pub fn lockout(size: usize, gap: u32) -> Automaton {
    by_ends(size, gap, |low, high, digit| !(low..=high).contains(&digit))
}

/// Each digit is in another class than the two before it. `class` is given digits counted from 0.
pub fn three_classes(size: usize, class: impl Fn(usize) -> usize) -> Automaton {
    let next = |before: [Option<usize>; 2], digit: u32| {
        let own = Some(class(digit as usize - 1));
        (!before.contains(&own)).then_some([before[1], own])
    };
    automaton(size, [None; 2], next, |_| true)
}

/// The state has a bit for each of `digits` that has been found.
pub fn holding(size: usize, digits: &[Digit]) -> Automaton {
    let next = |found: u32, digit: u32| {
        let is_open = |&nth: &usize| u32::from(digits[nth].get()) == digit && found >> nth & 1 == 0;
        Some(found | (0..digits.len()).find(is_open).map_or(0, |nth| 1 << nth))
    };
    automaton(size, 0, next, |found| found.count_ones() as usize == digits.len())
}
