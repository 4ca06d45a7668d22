//! Words about a puzzle, with the names of its cells, digits and houses left open until a `Notation` spells them.

use std::sync::Arc;

use super::{Cell, Constraint, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    /// Each `{}` in the text stands for the next of the parts.
    Text(&'static str, Vec<Self>),
    Number(i32),
    Cell(Cell),
    Digit(Digit),
    /// `1, 2 or 3`, with this word before the last.
    Digits(DigitSet, &'static str),
    /// Any other such list.
    List(Vec<Self>, &'static str),
    /// Parts with this text between them.
    Joined(Vec<Self>, &'static str),
    /// Places in the layout's houses.
    Houses(Vec<usize>),
    /// What a constraint is called, and where it stands.
    Name(Arc<Constraint>),
    /// What a constraint asks, as the rest of a sentence about it.
    Demand(Arc<Constraint>),
}

/// Like `format!`, for values that turn into a [`Phrase`].
macro_rules! phrase {
    ($text:expr $(, $part:expr)* $(,)?) => {
        $crate::model::Phrase::Text($text, vec![$($crate::model::Phrase::from($part)),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    /// `a, b and c`
    pub fn all<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), "and")
    }

    /// `a, b or c`
    pub fn any<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), "or")
    }

    pub fn joined<T: Into<Self>>(items: impl IntoIterator<Item = T>, separator: &'static str) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), separator)
    }

    pub fn house(house: usize) -> Self {
        Self::Houses(vec![house])
    }
}

impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self::Text(text, Vec::new())
    }
}

impl From<i32> for Phrase {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Digit> for Phrase {
    fn from(digit: Digit) -> Self {
        Self::Digit(digit)
    }
}

/// `1, 2 or 3`
impl From<DigitSet> for Phrase {
    fn from(digits: DigitSet) -> Self {
        Self::Digits(digits, "or")
    }
}
