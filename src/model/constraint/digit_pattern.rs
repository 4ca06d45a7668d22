//! Regular expressions over digits.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::automaton::Automaton;
use crate::model::{Digit, DigitSet};

const LONGEST_TEXT: usize = 10_000;
const DEEPEST_NESTING: u32 = 50;
/// Each digit, class and bracket is a place, once for each time that a count repeats it.
const MOST_PLACES: usize = 2000;
/// A short pattern such as `(.?){900}` would take long to build, and a file can hold thousands.
const CHOICES_FOR_A_CHARACTER: usize = 50;
const TOO_MANY_CHOICES: &str = "allows too many choices";

/// A regular expression that all the digits of a line must match, in their order.
///
/// It has groups, `|`, `.`, classes, `*`, `+`, `?` and counts. The digits from 10 on are the letters from `A`.
///
/// ```
/// use ninefold::{Digit, DigitPattern};
///
/// let pattern: DigitPattern = "([13579][2468])+".parse()?;
/// assert!(pattern.automaton().accepts([1, 2, 7, 4].into_iter().filter_map(Digit::new)));
/// assert!(!pattern.automaton().accepts([1, 2, 7].into_iter().filter_map(Digit::new)));
/// # Ok::<(), ninefold::ParsePatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitPattern {
    text: String,
    automaton: Automaton,
}

/// Text that is no [`DigitPattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pattern {0}")]
pub struct ParsePatternError(String);

impl DigitPattern {
    /// The text that it was read from.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The automaton that accepts what it matches.
    pub fn automaton(&self) -> &Automaton {
        &self.automaton
    }
}

impl fmt::Display for DigitPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for DigitPattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, ParsePatternError> {
        let automaton = compiled(text).map_err(ParsePatternError)?;
        Ok(Self { text: text.to_owned(), automaton })
    }
}

fn compiled(text: &str) -> Result<Automaton, String> {
    if text.len() > LONGEST_TEXT {
        return Err(format!("has more than {LONGEST_TEXT} characters"));
    }
    let is_known =
        |c: char| !digits_written(|symbol| char::from(symbol) == c).is_empty() || "0 ()|.[^-]*+?{,}".contains(c);
    if let Some(stray) = text.chars().find(|&c| !is_known(c)) {
        return Err(format!("has {stray:?}, which is neither a digit nor an operator"));
    }
    let mut parser = ParserBuilder::new();
    parser.unicode(false).utf8(false).case_insensitive(true).ignore_whitespace(true).nest_limit(DEEPEST_NESTING);
    let tree = parser.build().parse(text).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => {
            format!("is damaged at character {}: {}", error.span().start.column, error.kind())
        }
        other => format!("is damaged: {other}"),
    })?;

    let mut places = Places(vec![Place::default()]);
    let start = places.add(&tree, END)?;
    let mut room = 2 * MOST_PLACES + CHOICES_FOR_A_CHARACTER * text.len();
    let within_room = |place: usize| {
        let ahead = places.ahead_of(place);
        room = room.checked_sub(ahead.len())?;
        Some(ahead)
    };
    let ahead = (0..places.0.len()).map(within_room).collect::<Option<Vec<_>>>().ok_or(TOO_MANY_CHOICES)?;
    let next = |&place: &usize, digit: Digit| {
        let steps = ahead[place].iter().filter_map(|&place| places.0[place].step);
        steps.filter(move |(digits, _)| digits.contains(digit)).map(|(_, target)| target)
    };
    Automaton::with_choices(Digit::MAX.into(), start, next, |&place| ahead[place].contains(&END))
        .map_err(|_| TOO_MANY_CHOICES.to_owned())
}

/// The digits whose symbols, in either case, pass the test.
fn digits_written(is_listed: impl Fn(u8) -> bool) -> DigitSet {
    let is_written = |digit: &Digit| {
        let symbol = digit.symbol() as u8;
        is_listed(symbol) || is_listed(symbol.to_ascii_lowercase())
    };
    DigitSet::up_to(Digit::MAX.into()).iter().filter(is_written).collect()
}

/// The place after the whole pattern.
const END: usize = 0;

/// A place in the pattern, between two of its parts.
#[derive(Default)]
struct Place {
    /// The digits that can be read here, and the place after them.
    step: Option<(DigitSet, usize)>,
    /// The places that can be reached without reading a digit.
    skips: Vec<usize>,
}

struct Places(Vec<Place>);

impl Places {
    /// Adds the places of a part that leads to `next`, and returns the first of them.
    fn add(&mut self, part: &Hir, next: usize) -> Result<usize, String> {
        match part.kind() {
            HirKind::Empty => self.fork(vec![next]),
            HirKind::Literal(symbols) => {
                symbols.0.iter().try_rfold(next, |next, &own| self.step(digits_written(|symbol| symbol == own), next))
            }
            HirKind::Class(Class::Bytes(class)) => {
                let has = |symbol: u8| class.iter().any(|range| (range.start()..=range.end()).contains(&symbol));
                self.step(digits_written(has), next)
            }
            HirKind::Class(Class::Unicode(class)) => {
                let has = |symbol: u8| class.iter().any(|range| (range.start()..=range.end()).contains(&symbol.into()));
                self.step(digits_written(has), next)
            }
            HirKind::Look(_) => Err("has `^` outside a class; it always matches the whole line".to_owned()),
            HirKind::Capture(group) => self.add(&group.sub, next),
            HirKind::Concat(parts) => parts.iter().try_rfold(next, |next, part| self.add(part, next)),
            HirKind::Alternation(choices) => {
                let starts = choices.iter().map(|choice| self.add(choice, next)).collect::<Result<_, _>>()?;
                self.fork(starts)
            }
            HirKind::Repetition(repeated) => {
                let optional = match repeated.max {
                    Some(most) => (repeated.min..most).try_fold(next, |further, _| {
                        let once_more = self.add(&repeated.sub, further)?;
                        self.fork(vec![once_more, next])
                    })?,
                    None => {
                        let junction = self.fork(vec![next])?;
                        let once_more = self.add(&repeated.sub, junction)?;
                        self.0[junction].skips.push(once_more);
                        junction
                    }
                };
                (0..repeated.min).try_fold(optional, |next, _| self.add(&repeated.sub, next))
            }
        }
    }

    fn step(&mut self, digits: DigitSet, next: usize) -> Result<usize, String> {
        self.push(Place { step: Some((digits, next)), skips: Vec::new() })
    }

    fn fork(&mut self, skips: Vec<usize>) -> Result<usize, String> {
        self.push(Place { step: None, skips })
    }

    fn push(&mut self, place: Place) -> Result<usize, String> {
        if self.0.len() > MOST_PLACES {
            return Err(format!("has more than {MOST_PLACES} parts once its counts are written out"));
        }
        self.0.push(place);
        Ok(self.0.len() - 1)
    }

    /// The places that can be reached from this one without reading a digit, itself included.
    fn ahead_of(&self, place: usize) -> BTreeSet<usize> {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![place]);
        while let Some(place) = pending.pop() {
            if reached.insert(place) {
                pending.extend(&self.0[place].skips);
            }
        }
        reached
    }
}
