//! The symbols that a puzzle is written in.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::model::{Digit, Grid, Layout};

/// The way that digits are written. The default is `1`-`9`, then `A`-`P`.
///
/// It is read from the symbols in order, such as `WORDPLAYS` or `0-9A-F`, or from `numbers` for 1, 2, … 25.
///
/// ```
/// use ninefold::{Puzzle, Symbols};
///
/// let puzzle: Puzzle = ".2.4...3....4...".parse()?;
/// assert_eq!("W-Z".parse::<Symbols>()?.line(puzzle.clues()), ".X.Z...Y....Z...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Standard,
    Numbers,
    Alphabet(Arc<[char]>),
}

/// Why a text does not name a set of symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum ParseSymbolsError {
    #[error("found {0} symbols where {min} to {max} are needed", min = Layout::MIN_SIZE, max = Digit::MAX)]
    Count(usize),
    #[error("{0:?} is listed twice")]
    Repeated(char),
    #[error("{0:?} cannot be a symbol; use letters and digits")]
    Reserved(char),
}

impl Symbols {
    /// 1, 2, … 25.
    pub(crate) const NUMBERS: Self = Self(Kind::Numbers);

    /// The caller vouches that the symbols differ, and that there are enough.
    pub(crate) fn from_alphabet(symbols: impl Iterator<Item = char>) -> Self {
        Self(Kind::Alphabet(symbols.collect()))
    }

    /// How `digit` is written.
    pub fn symbol(&self, digit: Digit) -> impl fmt::Display + use<> {
        let character = match &self.0 {
            Kind::Standard => Some(digit.symbol()),
            Kind::Numbers => None,
            Kind::Alphabet(alphabet) => alphabet.get(digit.index()).copied(),
        };
        Written(character.ok_or(digit.get()))
    }

    /// The grid on one line, with `.` for a blank. Numbers are set apart by spaces.
    pub fn line(&self, grid: &Grid) -> String {
        let mut line = String::with_capacity(grid.digits().len());
        for (index, digit) in grid.digits().iter().enumerate() {
            if index > 0 && self.0 == Kind::Numbers {
                line.push(' ');
            }
            match (digit, &self.0) {
                (None, _) => line.push('.'),
                (Some(digit), Kind::Standard) => line.push(digit.symbol()),
                (&Some(digit), _) => line += &self.symbol(digit).to_string(),
            }
        }
        line
    }

    /// The text that [`FromStr`] reads as these symbols. The standard ones have none.
    pub fn name(&self) -> Option<String> {
        match &self.0 {
            Kind::Standard => None,
            Kind::Numbers => Some("numbers".to_owned()),
            Kind::Alphabet(alphabet) => Some(alphabet.iter().collect()),
        }
    }

    /// The number of symbols, if they fix the size of the grid.
    pub(crate) fn count(&self) -> Option<usize> {
        if let Kind::Alphabet(alphabet) = &self.0 { Some(alphabet.len()) } else { None }
    }

    pub(crate) fn lists(&self, c: char) -> bool {
        self.count().is_some() && self.digit_of(c).is_some()
    }

    /// Whether digits above 9 are written as numbers, so that symbols need something between them.
    pub fn are_numbers(&self) -> bool {
        self.0 == Kind::Numbers
    }

    /// The digit that one character stands for, in either case.
    pub(crate) fn digit_of(&self, c: char) -> Option<Digit> {
        match &self.0 {
            Kind::Standard | Kind::Numbers => Digit::new(c.to_digit(36)? as u8),
            Kind::Alphabet(alphabet) => alphabet.iter().position(|&s| folded(s) == folded(c)).map(Digit::from_index),
        }
    }

    /// The symbols of a grid of this size, for a message.
    pub(crate) fn describe(&self, size: usize) -> String {
        match &self.0 {
            Kind::Standard if size > 9 => format!("1 to 9, A to {}", Digit::from_index(size - 1)),
            Kind::Standard | Kind::Numbers => format!("1 to {size}"),
            Kind::Alphabet(alphabet) => format!("one of {}", String::from_iter(alphabet.iter())),
        }
    }
}

/// Whether the character can only stand between symbols, and never be one.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | '|' | '!' | ',' | ';' | '"' | '\'' | '/' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// The character in upper case, since symbols are read in either.
pub(crate) fn folded(c: char) -> char {
    if c.is_ascii() { c.to_ascii_uppercase() } else { c.to_uppercase().next().unwrap_or(c) }
}

/// A character, or else a number.
struct Written(Result<char, u8>);

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Ok(character) => character.fmt(f),
            Err(number) => number.fmt(f),
        }
    }
}

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Self, ParseSymbolsError> {
        if text == "numbers" {
            return Ok(Self(Kind::Numbers));
        }
        let listed: Vec<char> = text.chars().filter(|&c| !is_gap(c)).collect();
        let (mut alphabet, mut rest) = (Vec::new(), &listed[..]);
        // A range can have a million symbols, so the rest is not spelled out once there are far too many.
        while let [first, ..] = *rest
            && alphabet.len() < 1000
        {
            let (last, length) = match *rest {
                [_, '-', last, ..] if first < last => (last, 3),
                _ => (first, 1),
            };
            alphabet.extend(first..=last);
            rest = &rest[length..];
        }
        if !(Layout::MIN_SIZE..=Digit::MAX.into()).contains(&alphabet.len()) {
            return Err(ParseSymbolsError::Count(alphabet.len()));
        }
        for (index, &symbol) in alphabet.iter().enumerate() {
            if !symbol.is_alphanumeric() {
                return Err(ParseSymbolsError::Reserved(symbol));
            }
            if alphabet[..index].iter().any(|&earlier| folded(earlier) == folded(symbol)) {
                return Err(ParseSymbolsError::Repeated(symbol));
            }
        }
        Ok(Self(Kind::Alphabet(alphabet.into())))
    }
}
