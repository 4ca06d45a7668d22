//! Finite automata over digits.

use std::collections::HashMap;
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
        let (mut numbers, mut states) = (HashMap::from([(start.clone(), 0)]), vec![start]);
        let mut moves = Vec::new();
        while let Some(state) = states.get(moves.len()).cloned() {
            let mut own: Vec<(u32, DigitSet)> = Vec::new();
            for (digit, target) in DigitSet::up_to(size).iter().filter_map(|digit| Some((digit, next(&state, digit)?)))
            {
                let target = *numbers.entry(target).or_insert_with_key(|target| {
                    states.push(target.clone());
                    states.len() as u32 - 1
                });
                match own.iter_mut().find(|(known, _)| *known == target) {
                    Some((_, digits)) => *digits |= digit,
                    None => own.push((target, digit.into())),
                }
            }
            moves.push(own.into());
            if states.len() > limits::MOST_STATES {
                return Err(LayoutError::States);
            }
        }
        Ok(Self { moves: moves.into(), is_accepting: states.iter().map(is_accepting).collect() })
    }

    /// Whether it accepts these digits.
    pub fn accepts(&self, digits: impl IntoIterator<Item = Digit>) -> bool {
        let step = |state: usize, digit: Digit| {
            Some(self.moves[state].iter().find(|(_, digits)| digits.contains(digit))?.0 as usize)
        };
        digits.into_iter().try_fold(0, step).is_some_and(|state| self.is_accepting[state])
    }

    pub(crate) fn moves(&self, state: usize) -> &[(u32, DigitSet)] {
        &self.moves[state]
    }

    /// For each state.
    pub(crate) fn accepting(&self) -> &[bool] {
        &self.is_accepting
    }
}
