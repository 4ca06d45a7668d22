//! Works out from a puzzle which symbols it is written in.

use std::collections::BTreeMap;

use super::characters::is_blank_mark;
use crate::format::Fault;
use crate::model::Digit;
use crate::notation::{Symbols, folded};

/// The likeliest symbols of a grid with these cells. A cell that fits none of them is left for the caller to find.
pub fn guess_symbols(cells: &[&str], size: usize) -> Result<Symbols, Fault> {
    let is_number = |cell: &str| cell.len() <= 2 && cell.bytes().all(|byte| byte.is_ascii_digit());
    let in_numbers = |cell: &&str| is_number(cell) || cell.chars().all(|c| is_blank_mark(c) || folded(c) == 'X');
    if size > 9 && cells.iter().any(|cell| cell.len() == 2 && is_number(cell)) && cells.iter().all(in_numbers) {
        let uses = |number: usize| cells.iter().filter(|cell| cell.parse() == Ok(number)).count();
        let has_other_blanks = cells.iter().any(|cell| cell.parse::<usize>().is_err());
        let may_count_from_zero = has_other_blanks && (1..=size).contains(&uses(0)) && uses(size) == 0;
        return if may_count_from_zero { Err(Fault::Zero { size }) } else { Ok(Symbols::NUMBERS) };
    }

    let (mut digits, mut zeros, mut other_blanks, mut any_upper) = (0, false, false, false);
    let mut letters: BTreeMap<char, usize> = BTreeMap::new();
    for cell in cells {
        other_blanks |= cell.is_empty();
        for c in cell.chars() {
            match c {
                '0' => zeros = true,
                '1'..='9' => digits += 1,
                c if c.is_alphabetic() => *letters.entry(folded(c)).or_default() += 1,
                c => other_blanks |= is_blank_mark(c),
            }
            any_upper |= c.is_uppercase() && c != 'X';
        }
    }
    let x_is_blank = digits > 0 || letters.get(&'X').is_some_and(|&uses| uses > size && !other_blanks && !zeros);
    let x_uses = if x_is_blank { letters.remove(&'X') } else { None };
    // One letter among digits is an unknown blank mark, however often it stands.
    let in_letters = digits == 0 || size <= 9 && letters.len() > 1 && letters.values().sum::<usize>() > digits;
    let alphabet = |symbols: Vec<char>| {
        let cased = |c: char| if any_upper || letters.is_empty() { c } else { c.to_ascii_lowercase() };
        Symbols::from_alphabet(symbols.into_iter().map(cased))
    };

    if in_letters && !letters.is_empty() {
        let first_letters: Vec<char> = ('A'..='Z').take(size).collect();
        return if letters.keys().all(|letter| first_letters.contains(letter)) {
            Ok(alphabet(first_letters))
        } else if letters.len() == size {
            Ok(alphabet(letters.keys().copied().collect()))
        } else {
            Err(Fault::Letters { letters: letters.keys().collect(), size })
        };
    }
    let standard = || (0..size).map(|index| Digit::from_index(index).symbol());
    let has_last = standard().next_back().is_some_and(|last| letters.contains_key(&last));
    // Either reading gives a puzzle that looks fine, and few blanks are written in two ways.
    let uses = |c: char| cells.iter().filter(|cell| cell.len() == 1 && cell.starts_with(c)).count();
    if size <= 9
        && zeros
        && other_blanks
        && (1..=size).contains(&uses('0'))
        && uses(Digit::from_index(size - 1).symbol()) == 0
    {
        return Err(Fault::Zero { size });
    }
    Ok(if size > 9 && zeros && (other_blanks || x_uses.is_some()) && !has_last {
        alphabet(std::iter::once('0').chain(standard()).take(size).collect())
    } else if size > 9 && !any_upper && !letters.is_empty() {
        alphabet(standard().collect())
    } else {
        Symbols::default()
    })
}
