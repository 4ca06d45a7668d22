//! The automata behind named constraints.

use std::hash::Hash;

use crate::model::{Automaton, Digit};

/// An automaton over digits as numbers.
fn automaton<S: Copy + Eq + Hash, Targets: IntoIterator<Item = S>>(
    size: usize,
    start: S,
    next: impl Fn(S, u32) -> Targets,
    is_accepting: impl Fn(S) -> bool,
) -> Automaton {
    let next = |&state: &S, digit: Digit| next(state, digit.get().into());
    Automaton::explored(usize::MAX, size, start, next, |&state| is_accepting(state)).expect("there is no limit")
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

/// The state is the last digit while they still rise, and `None` once the hidden one is past.
pub fn first_hidden(size: usize, hidden: u32) -> Automaton {
    let next = |tallest: Option<u32>, digit: u32| match tallest {
        None => (digit != hidden).then_some(None),
        Some(tallest) if digit == hidden => (digit < tallest).then_some(None),
        Some(tallest) => (digit > tallest).then_some(Some(digit)),
    };
    automaton(size, Some(0), next, |tallest| tallest.is_none())
}

/// The state is how many cells come before the room, or -1 once it is past.
pub fn numbered_room(size: usize, guest: u32) -> Automaton {
    let next = |distance: Option<i32>, digit: u32| {
        let distance = distance.unwrap_or(digit as i32 - 1);
        ((distance == 0) == (digit == guest)).then_some(Some((distance - 1).max(-1)))
    };
    automaton(size, None, next, |distance| distance == Some(-1))
}

pub fn value_indexer(size: usize) -> Automaton {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stage {
        Start,
        Value(u32),
        /// With the number of cells that are still to be read.
        Seeking(u32, u32),
        Found,
    }
    let next = |stage: Stage, digit: u32| match stage {
        Stage::Start => Some(Stage::Value(digit)),
        Stage::Value(value) => Some(Stage::Seeking(value, digit)),
        Stage::Seeking(value, 1) => (digit == value).then_some(Stage::Found),
        Stage::Seeking(value, distance) => Some(Stage::Seeking(value, distance - 1)),
        Stage::Found => Some(Stage::Found),
    };
    automaton(size, Stage::Start, next, |stage| stage == Stage::Found)
}

/// The state is the last digit and the step to it, as far as they are known.
pub fn progression(size: usize) -> Automaton {
    let next = |(last, step): (Option<i32>, Option<i32>), digit: u32| {
        let own_step = last.map(|last| digit as i32 - last);
        (step.is_none() || step == own_step).then_some((Some(digit as i32), own_step))
    };
    automaton(size, (None, None), next, |_| true)
}

/// The state is what the current piece holds so far. A closed line may begin within a piece, so there the automaton
/// guesses what that piece already holds, and must end with the same.
pub fn pieces_of(size: usize, sum: u32, is_closed: bool) -> Automaton {
    let next = |state: Option<(u32, u32)>, digit: u32| {
        let guesses = (0..if state.is_some() {
            0
        } else if is_closed {
            sum
        } else {
            1
        })
            .map(|held| (held, held));
        let with_room = state.into_iter().chain(guesses).filter(move |(_, held)| held + digit <= sum);
        with_room.map(move |(at_start, held)| Some((at_start, (held + digit) % sum)))
    };
    automaton(size, None, next, |state| state.is_some_and(|(at_start, held)| at_start == held))
}

/// The automaton guesses the lowest and the highest digit, and then reads a sandwich with those crusts.
pub fn lunchbox(size: usize, length: usize, sum: u32) -> Automaton {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stage {
        Before,
        /// With the crust that is to come, and what the filling still lacks.
        Filling(u32, u32),
        After,
    }
    let is_roomy =
        |&(low, high): &(u32, u32)| high - low + 1 >= length as u32 && triangle(high - 1) - triangle(low) >= sum;
    let crusts =
        Vec::from_iter((1..=size as u32).flat_map(|high| (1..high).map(move |low| (low, high))).filter(is_roomy));
    let step = |(low, high): (u32, u32), stage: Stage, digit: u32| match (stage, low < digit && digit < high) {
        (Stage::Before, false) => (digit == low || digit == high).then(|| Stage::Filling(low + high - digit, sum)),
        (Stage::Filling(crust, lacking), false) => (digit == crust && lacking == 0).then_some(Stage::After),
        (Stage::Filling(crust, lacking), true) => Some(Stage::Filling(crust, lacking.checked_sub(digit)?)),
        (_, is_between) => is_between.then_some(stage),
    };
    let next = |state: Option<((u32, u32), Stage)>, digit: u32| {
        let guesses = crusts.iter().filter(move |_| state.is_none()).map(|&crusts| (crusts, Stage::Before));
        state
            .into_iter()
            .chain(guesses)
            .filter_map(move |(crusts, stage)| Some(Some((crusts, step(crusts, stage, digit)?))))
    };
    automaton(size, None, next, |state| matches!(state, Some((_, Stage::After))))
}

/// It reads a column from the top. The state is whether the last digit was a 1, and whether the next must be a 9.
pub fn flatmates(size: usize) -> Automaton {
    let next = |(is_below_one, needs_nine): (bool, bool), digit: u32| {
        (!needs_nine || digit == 9).then_some((digit == 1, digit == 5 && !is_below_one))
    };
    automaton(size, (false, false), next, |(_, needs_nine)| !needs_nine)
}

/// It reads a digit from each of two lines in turn. The state is the digit that awaits its like or 0, and `None` once
/// two have differed.
pub fn differing_somewhere(size: usize) -> Automaton {
    let next = |waiting: Option<u32>, digit: u32| {
        Some(waiting.and_then(|waiting| if waiting == 0 { Some(digit) } else { (digit == waiting).then_some(0) }))
    };
    automaton(size, Some(0), next, |waiting| waiting.is_none())
}

/// The state has a bit for each group that has been met.
pub fn meeting_all(size: usize, groups: &[Vec<Digit>]) -> Automaton {
    let next = |met: u32, digit: u32| {
        let has = |group: &Vec<Digit>| u32::from(group.iter().any(|own| u32::from(own.get()) == digit));
        Some(met | groups.iter().fold(0, |bits, group| bits << 1 | has(group)))
    };
    automaton(size, 0, next, |met| met.count_ones() as usize == groups.len())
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
