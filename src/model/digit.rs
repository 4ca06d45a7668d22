//! Digits and sets of digits.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A value that a cell can hold, from 1 to [`Digit::MAX`]. It is shown as `1`-`9`, then `A`-`P`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The largest value, and so the size of the largest layout.
    pub const MAX: u8 = 25;

    /// The digit with this value, or `None` for 0 and for values above [`Digit::MAX`].
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(nonzero) if value <= Self::MAX => Some(Self(nonzero)),
            _ => None,
        }
    }

    /// The value, counted from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The standard symbol: `1`-`9`, then `A`-`P`.
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFGHIJKLMNOP"[self.index()] as char
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A set of digits, such as the candidates of a cell.
///
/// ```
/// use ninefold::{Digit, DigitSet};
///
/// let odd: DigitSet = [1, 3, 5].into_iter().filter_map(Digit::new).collect();
/// assert_eq!((DigitSet::up_to(4) - odd).to_string(), "24");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    pub fn up_to(size: usize) -> Self {
        Self((1 << size.min(Digit::MAX.into())) - 1)
    }

    /// The number of digits.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// The smallest digit.
    pub const fn first(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(Digit::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The digit, if there is exactly one.
    pub const fn single(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    /// The digit among these that has this standard symbol, or a message that says there is none.
    pub(crate) fn digit_written(self, symbol: char) -> Result<Digit, String> {
        let digit = self.iter().find(|digit| digit.symbol() == symbol);
        digit.ok_or_else(|| format!("{symbol:?} is none of the digits {self}"))
    }

    /// The digits in ascending order.
    pub const fn iter(self) -> Digits {
        Digits(self)
    }

    /// Cheaper than `len() > 1` where the processor cannot be assumed to count bits.
    pub(crate) const fn has_several(self) -> bool {
        super::bits::several(self.0)
    }

    pub(crate) const fn is_pair(self) -> bool {
        let rest = Self(self.0 & self.0.wrapping_sub(1));
        !rest.is_empty() & !rest.has_several()
    }

    /// The set if it has several digits, else the empty set.
    pub(crate) fn if_several(self) -> Self {
        std::hint::select_unpredictable(self.has_several(), self, Self::EMPTY)
    }

    /// The highest digit.
    pub(crate) fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// Whatever is above some digit of the set, even beyond [`Digit::MAX`]. It serves to narrow another set.
    pub(crate) const fn above_some(self) -> Self {
        Self(self.0 ^ self.0.wrapping_neg())
    }

    /// The digits that are below some digit of the set.
    pub(crate) const fn below_some(self) -> Self {
        Self(u32::MAX >> 1 >> (self.0 | 1).leading_zeros())
    }

    /// Digit 1 is the lowest bit.
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) fn total(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.get())).sum()
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl<T: Into<DigitSet>> FromIterator<T> for DigitSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<DigitSet>> $Op<T> for DigitSet {
            type Output = Self;

            fn $op(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<DigitSet>> $Assign<T> for DigitSet {
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

/// The digits of a [`DigitSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl std::iter::FusedIterator for Digits {}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::symbol).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl<T: Into<DigitSet>> Extend<T> for DigitSet {
    fn extend<I: IntoIterator<Item = T>>(&mut self, parts: I) {
        *self |= Self::from_iter(parts);
    }
}
