//! Choosing a digit for each cell, with help from the rules.
//!
//! Each way to read the clues is weighed by how likely the network finds it, and by whether it makes a proper puzzle. A cell
//! that the network is sure of has only one reading, so a misprint or a player's mistake stays as it is.

use std::array::from_fn;

use super::network::Guess;
use super::numbers::{best, peak};

/// A reading of a cell that is less likely than this is never chosen.
const IMPOSSIBLE: f32 = 0.003;
/// So many readings of all clues are solved.
const MOST_READINGS: usize = 300;
/// How likely clues are to make no proper puzzle, through a misprint or a rule that is not known.
const IMPROPER: f32 = 0.001;
/// How much likelier than by chance a player writes the right digit, and a wrong one.
const RIGHT_ENTRY: f32 = 3.0;
const WRONG_ENTRY: f32 = 0.1;
/// A cell is in doubt unless its digit is this likely in the end.
const CERTAIN: f32 = 0.95;

/// Digits in reading order, with 0 for none.
pub type Digits = Vec<u8>;
/// A probability for no digit, and then for each digit.
type Chances = [f32; 10];

pub struct Choice {
    pub clues: Digits,
    /// The clues and the player's digits.
    pub digits: Digits,
    pub doubtful: Vec<usize>,
    pub is_proper: bool,
}

#[derive(Clone)]
struct Reading {
    clues: Digits,
    weight: f32,
    solution: Option<Digits>,
}

/// `entries` has the probability that a cell's digit is the player's. `solve` gives the solution of a proper puzzle.
pub fn choose(guesses: &[Guess], entries: &[f32], solve: impl Fn(&[u8]) -> Option<Digits>) -> Choice {
    let cells = Vec::from_iter(
        guesses.iter().zip(entries).map(|(guess, &entry)| Cell::new(guess, entry, guesses.len().isqrt())),
    );
    let mut readings = likeliest_readings(&cells);
    for reading in &mut readings {
        reading.solution = solve(&reading.clues);
        reading.weight *= if reading.solution.is_some() { 1.0 } else { IMPROPER };
    }
    let chosen = best(&readings, |reading| reading.weight).expect("there is always a reading");
    let total: f32 = readings.iter().map(|reading| reading.weight).sum();

    let (mut digits, mut doubtful) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        let chances =
            |reading: &Reading| cell.given(reading.clues[index], reading.solution.as_ref().map(|grid| grid[index]));
        let digit = peak(&chances(chosen));
        let certainty = readings.iter().map(|reading| reading.weight * chances(reading)[digit]).sum::<f32>() / total;
        if certainty < CERTAIN || digit != peak(&guesses[index].digits) {
            doubtful.push(index);
        }
        digits.push(digit as u8);
    }
    Choice { clues: chosen.clues.clone(), digits, doubtful, is_proper: chosen.solution.is_some() }
}

/// The weights are relative to that of the first.
fn likeliest_readings(cells: &[Cell]) -> Vec<Reading> {
    let mut readings = vec![Reading { clues: Vec::new(), weight: 1.0, solution: None }];
    for cell in cells {
        let highest = cell.clue[peak(&cell.clue)];
        let options = Vec::from_iter((0..).zip(cell.clue).filter(|&(_, chance)| chance >= IMPOSSIBLE));
        let longer = |reading: &Reading, &(digit, chance): &(u8, f32)| Reading {
            clues: [&reading.clues[..], &[digit]].concat(),
            weight: reading.weight * chance / highest,
            solution: None,
        };
        readings = readings.iter().flat_map(|reading| options.iter().map(|option| longer(reading, option))).collect();
        readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        readings.truncate(MOST_READINGS);
    }
    readings
}

struct Cell {
    /// For no clue, and for each digit as a clue.
    clue: Chances,
    /// For no digit, and for each digit as the player's.
    entry: Chances,
}

impl Cell {
    fn new(guess: &Guess, entry_chance: f32, size: usize) -> Self {
        let possible: Chances =
            from_fn(|digit| if digit <= size && guess.digits[digit] >= IMPOSSIBLE { guess.digits[digit] } else { 0.0 });
        let digits = normalised(possible);
        let entry: Chances = from_fn(|digit| if digit == 0 { digits[0] } else { digits[digit] * entry_chance });
        let clue = from_fn(|digit| if digit == 0 { entry.iter().sum() } else { digits[digit] - entry[digit] });
        Self { clue, entry }
    }

    /// The chances of its digits, if it has this clue or 0, and perhaps this digit in the solution.
    fn given(&self, clue: u8, solution: Option<u8>) -> Chances {
        normalised(from_fn(|digit| match (digit as u8, solution) {
            (digit, _) if clue > 0 => f32::from(digit == clue),
            (0, _) | (_, None) => self.entry[digit],
            (entry, Some(right)) => self.entry[digit] * if entry == right { RIGHT_ENTRY } else { WRONG_ENTRY },
        }))
    }
}

/// If nothing is possible, the cell is taken to be empty.
fn normalised(chances: Chances) -> Chances {
    let sum: f32 = chances.iter().sum();
    from_fn(|digit| if sum > 0.0 { chances[digit] / sum } else { f32::from(digit == 0) })
}
