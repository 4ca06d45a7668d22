//! Tables, patterns and automata, packed into the URL-safe Base64 alphabet.

use std::collections::BTreeSet;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::model::{Automaton, Digit, DigitSet, StableOrder};

const DAMAGED: &str = "has a damaged code";

fn sextets(code: &str) -> Result<Vec<usize>, &'static str> {
    code.chars().map(|symbol| URL_SAFE.as_str().find(symbol).ok_or(DAMAGED)).collect()
}

fn code_of(sextets: impl Iterator<Item = usize>) -> String {
    sextets.map(|sextet| char::from(URL_SAFE.as_str().as_bytes()[sextet])).collect()
}

/// The numbers of the set bits. Each character has six, from its least significant on.
pub fn read_bits(code: &str) -> Result<Vec<usize>, &'static str> {
    let sextets = sextets(code)?;
    Ok((0..6 * sextets.len()).filter(|bit| sextets[bit / 6] >> (bit % 6) & 1 == 1).collect())
}

fn write_bits(bits: &[bool]) -> String {
    code_of(bits.chunks(6).map(|six| six.iter().rfold(0, |sextet, &bit| sextet << 1 | usize::from(bit))))
}

/// For each first digit, the second digits that are allowed.
pub fn read_table(code: &str, size: usize) -> Result<Vec<DigitSet>, &'static str> {
    let mut allowed = vec![DigitSet::EMPTY; size];
    for bit in read_bits(code)? {
        *allowed.get_mut(bit / size).ok_or("has a table for a larger grid")? |= Digit::from_index(bit % size);
    }
    Ok(allowed)
}

pub fn write_table(allowed: &[DigitSet], size: usize) -> String {
    let has = |bit: usize| allowed.get(bit / size).is_some_and(|set| set.contains(Digit::from_index(bit % size)));
    write_bits(&Vec::from_iter((0..size * size).map(has)))
}

/// Older texts have the pattern in percent escapes.
pub fn read_pattern(code: &str) -> Result<String, &'static str> {
    if code.contains('%') {
        return Ok(read_name(code));
    }
    URL_SAFE_NO_PAD
        .decode(code.trim_end_matches('='))
        .ok()
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or(DAMAGED)
}

pub fn write_pattern(pattern: &str) -> String {
    URL_SAFE_NO_PAD.encode(pattern)
}

pub fn read_name(escaped: &str) -> String {
    percent_decode_str(escaped).decode_utf8_lossy().into_owned()
}

pub fn write_name(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

/// An automaton as the code has it. Start states are numbered first, and then the other accepting ones.
pub struct Machine {
    starts: usize,
    accepting: BTreeSet<usize>,
    /// For each state: each symbol, counted from 0, with the state that it leads to.
    moves: Vec<Vec<(usize, usize)>>,
}

/// The bits of a code, from the most significant on.
struct Bits(std::vec::IntoIter<usize>);

impl Bits {
    fn of(code: &str) -> Result<Self, &'static str> {
        let sextets = sextets(code)?;
        let bits = sextets.iter().flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
        // The code is made of whole bytes.
        Ok(Self(Vec::from_iter(bits.take(6 * sextets.len() / 8 * 8)).into_iter()))
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | self.0.next()?))
    }

    /// The places of the set bits in a mask, whose last bit is place 0.
    fn mask(&mut self, width: usize) -> Option<Vec<usize>> {
        let bits = (0..width).map(|_| self.0.next()).collect::<Option<Vec<usize>>>()?;
        Some((0..width).filter(|place| bits[width - 1 - place] == 1).collect())
    }
}

fn width_of(largest: usize) -> usize {
    (usize::BITS - largest.leading_zeros()).max(1) as usize
}

impl Machine {
    pub fn read(code: &str) -> Result<Self, &'static str> {
        Self::from_bits(&mut Bits::of(code)?).ok_or(DAMAGED)
    }

    fn from_bits(bits: &mut Bits) -> Option<Self> {
        let (form, state_width, symbols) = (bits.number(2)?, bits.number(4)? + 1, bits.number(4)? + 1);
        let (starts, further) = (bits.number(state_width)?, bits.number(state_width)?);
        let accepting = bits.mask(starts)?.into_iter().chain(starts..starts + further).collect();
        let count_width = match form {
            0 => Some(bits.number(4)?),
            1 => None,
            _ => return None,
        };
        let mut moves = Vec::new();
        // Fewer bits than a state starts with are padding. Without any width, no state has a move.
        while (1..=bits.0.len()).contains(&count_width.unwrap_or(symbols)) {
            let own: Option<Vec<(usize, usize)>> = match count_width {
                Some(width) => (0..bits.number(width)?)
                    .map(|_| Some((bits.number(width_of(symbols - 1))?, bits.number(state_width)?)))
                    .collect(),
                None => {
                    bits.mask(symbols)?.into_iter().map(|symbol| Some((symbol, bits.number(state_width)?))).collect()
                }
            };
            moves.push(own?);
        }
        Some(Self { starts, accepting, moves })
    }

    /// The automaton for a line in pieces of these lengths. Between two pieces the machine reads the symbol after the
    /// highest digit.
    pub fn automaton(&self, size: usize, pieces: &[usize]) -> Result<Automaton, String> {
        let breaks = Vec::from_iter(pieces[..pieces.len() - 1].iter().scan(0, |read, length| {
            *read += length;
            Some(*read)
        }));
        let last_break = breaks.last().copied().unwrap_or(0);
        // `None` stands for all the start states. The number of digits read matters only up to the last break.
        let states_at = |&(state, read): &(Option<usize>, usize)| {
            let states = state.map_or_else(|| BTreeSet::from_iter(0..self.starts), |state| BTreeSet::from([state]));
            breaks.iter().filter(|&&at| at == read).fold(states, |states, _| self.after(&states, size))
        };
        let next = |place: &(Option<usize>, usize), digit: Digit| {
            let read = (place.1 + 1).min(last_break + 1);
            self.after(&states_at(place), digit.index()).into_iter().map(move |state| (Some(state), read))
        };
        let start = (Some(0).filter(|_| self.starts == 1), usize::from(breaks.is_empty()));
        Automaton::with_choices(size, start, next, |place| !states_at(place).is_disjoint(&self.accepting))
            .map_err(|error| format!("is too large: {error}"))
    }

    fn after(&self, states: &BTreeSet<usize>, symbol: usize) -> BTreeSet<usize> {
        let moves = states.iter().filter_map(|&state| self.moves.get(state)).flatten();
        moves.filter(|(own, _)| *own == symbol).map(|&(_, target)| target).collect()
    }
}

/// In the form that lists each move. `None` if the numbers do not fit the widths that a code allows.
pub fn write_automaton(automaton: &Automaton, size: usize) -> Option<String> {
    let accepting = automaton.accepting();
    let mut order = Vec::from_iter(0..accepting.len());
    order[1..].order_by_key(|&state| !accepting[state]);
    let mut numbers = vec![0; order.len()];
    order.iter().enumerate().for_each(|(number, &state)| numbers[state] = number);
    let moves_of = |state: usize| {
        let by_digit = |&(target, digits): &(u32, DigitSet)| {
            (digits & DigitSet::up_to(size)).iter().map(move |digit| (digit, target))
        };
        Vec::from_iter(automaton.moves(state).iter().flat_map(by_digit))
    };
    let moves = Vec::from_iter(order.iter().map(|&state| moves_of(state)));
    let (state_width, count_width) = (width_of(order.len()), width_of(moves.iter().map(Vec::len).max()?));
    if state_width > 16 || count_width > 15 {
        return None;
    }

    let further = accepting[1..].iter().filter(|&&is_accepting| is_accepting).count();
    let mut fields = vec![(0, 2), (state_width - 1, 4), (size - 1, 4), (1, state_width), (further, state_width)];
    fields.extend([(usize::from(accepting[0]), 1), (count_width, 4)]);
    for own in moves {
        fields.push((own.len(), count_width));
        for (digit, target) in own {
            fields.extend([(digit.index(), width_of(size - 1)), (numbers[target as usize], state_width)]);
        }
    }
    let bits = Vec::from_iter(
        fields.iter().flat_map(|&(number, width)| (0..width).rev().map(move |bit| (number >> bit & 1) as u8)),
    );
    let bytes = bits.chunks(8).map(|eight| eight.iter().fold(0, |byte, bit| byte << 1 | bit) << (8 - eight.len()));
    Some(URL_SAFE_NO_PAD.encode(Vec::from_iter(bytes)))
}
