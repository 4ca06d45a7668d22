//! Finite automata over digits.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::sync::Arc;

use crate::model::{Digit, DigitSet, LayoutError, limits};

type Moves = Box<[(u32, DigitSet)]>;

/// A machine that reads digits one by one, and accepts or rejects them. It states any rule along a line.
///
/// ```
/// use ninefold::{Automaton, Digit};
///
/// // No two odd digits in a row. The state is whether the last one was odd.
/// let next = |&was_odd: &bool, digit: Digit| Some(digit.get() % 2 == 1).filter(|&is_odd| !(was_odd && is_odd));
/// let automaton = Automaton::new(9, false, next, |_| true)?;
/// assert!(automaton.accepts([1, 2, 4, 3].into_iter().filter_map(Digit::new)));
/// assert!(!automaton.accepts([2, 1, 3].into_iter().filter_map(Digit::new)));
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    /// For each state, of which the first is the start: the states that it leads to, and on which digits.
    moves: Arc<[Moves]>,
    is_accepting: Arc<[bool]>,
}

impl Automaton {
    /// The automaton that begins in `start`, moves on the digits up to `size` as `next` says or else rejects, and accepts
    /// if it ends in a state that passes `is_accepting`.
    pub fn new<S: Clone + Eq + Hash>(
        size: usize,
        start: S,
        next: impl Fn(&S, Digit) -> Option<S>,
        is_accepting: impl Fn(&S) -> bool,
    ) -> Result<Self, LayoutError> {
        Self::with_choices(size, start, next, is_accepting)
    }

    /// Like [`Automaton::new`], where a digit may lead to several states. It accepts if any choice of them does.
    pub fn with_choices<S: Clone + Eq + Hash, Targets: IntoIterator<Item = S>>(
        size: usize,
        start: S,
        next: impl Fn(&S, Digit) -> Targets,
        is_accepting: impl Fn(&S) -> bool,
    ) -> Result<Self, LayoutError> {
        Self::explored(limits::MOST_STATES, size, start, next, is_accepting)
    }

    /// Numbers the states in the order in which they are reached, so that equal machines are equal values.
    pub(crate) fn explored<S: Clone + Eq + Hash, Targets: IntoIterator<Item = S>>(
        most_states: usize,
        size: usize,
        start: S,
        next: impl Fn(&S, Digit) -> Targets,
        is_accepting: impl Fn(&S) -> bool,
    ) -> Result<Self, LayoutError> {
        let (mut numbers, mut states) = (HashMap::from([(start.clone(), 0)]), vec![start]);
        let (mut moves, mut move_count) = (Vec::new(), 0);
        // For each state, its place among the moves of the last state that led to it.
        let mut places = vec![0];
        while let Some(state) = states.get(moves.len()).cloned() {
            let mut own: Vec<(u32, DigitSet)> = Vec::new();
            for digit in DigitSet::up_to(size) {
                for target in next(&state, digit) {
                    let target = *numbers.entry(target).or_insert_with_key(|target| {
                        states.push(target.clone());
                        places.push(0);
                        states.len() as u32 - 1
                    });
                    let place = &mut places[target as usize];
                    match own.get_mut(*place) {
                        Some((known, digits)) if *known == target => *digits |= digit,
                        _ => {
                            *place = own.len();
                            own.push((target, digit.into()));
                        }
                    }
                }
            }
            move_count += own.len();
            moves.push(own.into());
            if states.len() > most_states || move_count > most_states.saturating_mul(Digit::MAX.into()) {
                return Err(LayoutError::States);
            }
        }
        Ok(Self { moves: moves.into(), is_accepting: states.iter().map(is_accepting).collect() })
    }

    /// Whether it accepts these digits.
    pub fn accepts(&self, digits: impl IntoIterator<Item = Digit>) -> bool {
        let step = |states: BTreeSet<u32>, digit: Digit| {
            let moves = states.into_iter().flat_map(|state| self.moves(state as usize));
            moves.filter(|(_, digits)| digits.contains(digit)).map(|&(target, _)| target).collect()
        };
        digits.into_iter().fold(BTreeSet::from([0]), step).into_iter().any(|state| self.is_accepting[state as usize])
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves.iter().map(|moves| moves.len()).sum()
    }

    pub(crate) fn moves(&self, state: usize) -> &[(u32, DigitSet)] {
        &self.moves[state]
    }

    /// For each state.
    pub(crate) fn accepting(&self) -> &[bool] {
        &self.is_accepting
    }
}
