//! An automaton with few states along a line. It strikes just what [`super::sequence`] would, but takes all its states at
//! once, as the bits of a word, and all digits at once, as the lanes of a vector.

use super::board::{Board, Conflict};
use super::propagator::Propagator;
use crate::model::{Automaton, DigitSet};

type States = u32;

/// A set of states for each digit.
type Lanes = [States; LANES];

const LANES: usize = 16;

/// For each group of four states, and each choice among them: the moves of all that are chosen. A loop over single states
/// would end at a point that the processor cannot predict.
struct Moves(Vec<[Lanes; 16]>);

impl Moves {
    fn new(of_each_state: &[Lanes]) -> Self {
        let of_choice = |group: &[Lanes], choice: usize| {
            let chosen = group.iter().enumerate().filter(|(nth, _)| choice >> nth & 1 == 1);
            chosen.fold([0; LANES], |all, (_, own)| union(&all, own))
        };
        Self(of_each_state.chunks(4).map(|group| std::array::from_fn(|choice| of_choice(group, choice))).collect())
    }

    #[inline(always)]
    fn from(&self, mut states: States) -> Lanes {
        let mut all = [0; LANES];
        for group in &self.0 {
            all = union(&all, &group[states as usize % 16]);
            states /= 16;
        }
        all
    }
}

pub(super) struct ShortPaths {
    cells: Vec<usize>,
    /// Where each digit leads from some states, and from where it leads to them.
    forwards: Moves,
    backwards: Moves,
    accepting: States,
    /// For each cell: the states that are reached before it, and where each digit leads from those.
    reached: Vec<(States, Lanes)>,
}

impl ShortPaths {
    /// `None` if there are too many states or digits.
    pub fn new(cells: &[usize], automaton: &Automaton, size: usize) -> Option<Self> {
        let count =
            Some(automaton.accepting().len()).filter(|&count| count <= States::BITS as usize && size <= LANES)?;
        let (mut forwards, mut backwards) = (vec![[0; LANES]; count], vec![[0; LANES]; count]);
        for (from, moves) in forwards.iter_mut().enumerate() {
            for &(to, digits) in automaton.moves(from) {
                for digit in digits & DigitSet::up_to(size) {
                    moves[digit.index()] |= 1 << to;
                    backwards[to as usize][digit.index()] |= 1 << from;
                }
            }
        }
        let accepting = (0..count).filter(|&state| automaton.accepting()[state]).map(|state| 1 << state).sum();
        Some(Self {
            cells: cells.to_vec(),
            forwards: Moves::new(&forwards),
            backwards: Moves::new(&backwards),
            accepting,
            reached: vec![(0, [0; LANES]); cells.len()],
        })
    }
}

impl Propagator for ShortPaths {
    fn watched(&self) -> &[usize] {
        &self.cells
    }

    #[inline(always)]
    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let mut states = 1;
        for (&cell, reached) in self.cells.iter().zip(&mut self.reached) {
            *reached = (states, self.forwards.from(states));
            states = on_any_of(board.get(cell), &reached.1);
        }
        states &= self.accepting;
        for (&cell, (before, after)) in self.cells.iter().zip(&self.reached).rev() {
            let mut digits = 0;
            for (lane, targets) in after.iter().enumerate() {
                digits |= u32::from(targets & states != 0) << lane;
            }
            board.keep(cell, DigitSet::from_bits(digits))?;
            states = before & on_any_of(board.get(cell), &self.backwards.from(states));
        }
        Ok(())
    }
}

#[inline(always)]
fn union(a: &Lanes, b: &Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane] | b[lane])
}

#[inline(always)]
fn on_any_of(digits: DigitSet, moves: &Lanes) -> States {
    let mut states = 0;
    for (lane, targets) in moves.iter().enumerate() {
        states |= targets & 0_u32.wrapping_sub(digits.bits() >> lane & 1);
    }
    states
}
