//! The ids that start with `scf`: the clues of a 9x9, and then options.

use percent_encoding::percent_decode_str;

use super::ids::{id_in, without_options};
use crate::classic::CELLS;
use crate::format::base::Rules;
use crate::format::base::setup::Setup;
use crate::format::text::Kind;
use crate::format::{Fault, ReadError, Record};
use crate::model::{Digit, Variant};

pub const KIND: Kind = Kind::Puzzle {
    is: |line| code_in(line).is_some(),
    read: |line, context| {
        let code = percent_decode_str(code_in(line.text.trim()).unwrap_or("")).decode_utf8_lossy();
        read(&code, line.number, &context.rules).map_err(|fault| ReadError::at(line.number, fault))
    },
};

/// The symbol in place i stands for the digit i % 10, followed by i / 10 blanks.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The names of short links have ten characters, and may start with `scf` too.
const SHORTEST_CODE: usize = 12;

fn code_in(line: &str) -> Option<&str> {
    let line = line.trim_matches(['<', '>', '"']);
    let code = without_options(id_in(line).unwrap_or(line)).strip_prefix("scf")?;
    code.as_bytes().get(..SHORTEST_CODE)?.iter().all(u8::is_ascii_alphanumeric).then_some(code)
}

fn read(code: &str, line: u64, given: &Rules) -> Result<Record, Fault> {
    let damaged =
        |symbol: char, what: &str| Fault::Syntax(format!("this `scf` link has {symbol:?} where {what} is needed"));
    let (mut setup, mut symbols, mut cell) = (Setup::new(9)?, code.chars().peekable(), 0);
    while let Some(symbol) = symbols.next_if(|&symbol| cell < CELLS && symbol != '*') {
        let place = SYMBOLS.find(symbol).ok_or_else(|| damaged(symbol, "a clue"))?;
        if let Some(clue) = Digit::new((place % 10) as u8) {
            setup.allowed[cell] = clue.into();
        }
        cell += 1 + place / 10;
    }
    let (mut title, mut author) = (None, None);
    while let Some(option) = symbols.next() {
        // A text runs to the next single star.
        let mut next_letter = || symbols.next().filter(|&letter| letter != '*' || symbols.next_if_eq(&'*').is_some());
        match option {
            '*' => {}
            'x' => setup.variants.push(Variant::Diagonal),
            'w' => setup.variants.push(Variant::Windoku),
            't' => title = Some(String::from_iter(std::iter::from_fn(&mut next_letter))),
            'a' => author = Some(String::from_iter(std::iter::from_fn(&mut next_letter))),
            other => return Err(damaged(other, "one of the options x, w, t and a")),
        }
    }
    let mut record = Record { title, ..setup.record(given, line)? };
    author.into_iter().for_each(|author| record.notes.set_text("author", &author));
    Ok(record)
}
