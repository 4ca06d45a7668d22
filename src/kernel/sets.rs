//! Vectors of digit sets, digit 1 being the lowest bit of each lane.

use fearless_simd::prelude::*;

pub(super) const ALL_DIGITS: u16 = 0b1_1111_1111;

/// A vector of any width, with a set of digits in each lane.
pub(crate) trait Sets<S: Simd>: SimdInt<S, Element = u16> {
    /// All ones in the lanes where the set is empty, and zero in the others.
    #[inline(always)]
    fn if_empty(self) -> Self {
        let zero = Self::splat(self.token(), 0);
        self.simd_eq(zero).select(!zero, zero)
    }

    /// The set where it has one digit, and the empty one where it has more.
    ///
    /// `set ^ (set - 1)` is the lowest digit and all bits below it. With one digit, taking away `set - 1` leaves that
    /// digit. With more, `set - 1` is the larger and the difference stops at zero.
    #[inline(always)]
    fn if_single(self) -> Self {
        (self ^ (self - 1)).saturating_sub(self - 1)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16>> Sets<S> for V {}

/// The digits in at least one of three sets.
#[inline(always)]
pub(super) fn any<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits in all of three sets.
#[inline(always)]
pub(super) fn all<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    a & b & c
}

/// The digits in one or all three of them. Read as an addition of three bits, this is the sum's low bit.
#[inline(always)]
pub(super) fn odd<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
}

/// The digits in at least two of them. Read as an addition of three bits, this is the carry.
#[inline(always)]
pub(super) fn majority<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a ^ b) & c)
}
