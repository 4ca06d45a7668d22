//! Where to guess: a digit in a chute.
//!
//! The best split is a digit with only two arrangements left in a chute, since both branches then settle it there.
//! Among those, a split is good if it also tells the crossing chutes something. So each of the nine crossing triads
//! gives the digit points:
//!
//! | The digit in the crossing triad | Points | Why |
//! | --- | --- | --- |
//! | in two cells | 0 | It stays there in both branches. |
//! | absent | 1 | |
//! | in one cell | 2 | One branch takes it out of that triad, |
//! | and in one other triad of that line | 3 | which then forces it into the other. |
//!
//! On the hardest puzzles this makes some 40% fewer guesses than picking the chute with the fewest candidates.
//!
//! The nine digits are scored at once. Their scores are stored as a list of digit sets, one for each binary place and
//! the lowest first: the digits whose score has the bit 1, those whose score has the bit 2, and so on. Adding scores is
//! then a few bit operations, like those of an adder circuit.

use fearless_simd::prelude::*;

use super::geometry::{STACK, Square, three, triad_code};
use super::sets::{Sets, all, any, majority, odd};

const CODE_BITS: u32 = 7;
const BOX_BITS: u32 = 2;

/// The points that one box gives. The arguments are those of the crossing direction: the box's cells, what its triads
/// can take, and the digits that have one or three triads in each line.
#[inline(always)]
pub(super) fn points<S: Simd, V: Sets<S>>(cells: Square<V>, possible: [V; 3], in_odd_triads: [V; 3]) -> [V; 4] {
    let twos = three!(line => odd(cells[line]));
    let ones = three!(line => !possible[line] | (twos[line] & !in_odd_triads[line]));
    let carry = majority(ones) & odd(twos);
    [odd(ones), majority(ones) ^ odd(twos), majority(twos) ^ carry, majority(twos) & carry]
}

/// Adds three numbers of at most 9.
#[inline(always)]
fn total<S: Simd, V: Sets<S>>([a, b, c]: [[V; 4]; 3]) -> [V; 5] {
    let [ones, twos, fours] = three!(i => [a[i], b[i], c[i]]);
    let eights = [a[3], b[3], c[3]];
    let all_fours = [odd(fours), majority(twos), odd(twos) & majority(ones)];
    let all_eights = [odd(eights), majority(fours), majority(all_fours)];
    [odd(ones), odd(twos) ^ majority(ones), odd(all_fours), odd(all_eights), majority(eights) | majority(all_eights)]
}

/// A guess that a digit lies in one triad, and not in the rest of its line. The alternative is the reverse.
#[derive(Clone, Copy)]
pub(super) struct Guess<V> {
    pub digit: V,
    /// Its score in the high bits and the code of its triad in the low seven, so that the greatest rank is the best
    /// guess and names it. It is zero if no digit has a choice of triads.
    pub rank: V,
}

impl<V: Copy> Guess<V> {
    /// The best guess in a chute, from the points of its boxes and what their triads can take. `chute` is the code of
    /// its first triad.
    #[inline(always)]
    pub fn new<S: Simd>(points: [[V; 4]; 3], possible: [[V; 3]; 3], chute: V) -> Self
    where
        V: Sets<S>,
    {
        let [ones, twos, fours, eights, sixteens] = total(points);
        let open_in_line = three!(line => majority(three!(bx => possible[bx][line])));
        let open = any(open_in_line);
        // A digit that is settled in one line of the chute, and open in another, has just two arrangements.
        let settled_in_a_line = !all(open_in_line);
        // From the weightiest binary place down, keep only the digits that have it, unless none does. That leaves the
        // best digits. The mask `none_has_it` is -1 where it holds, so adding it lowers the score in that place.
        let mut digits = open;
        let mut score = V::splat(chute.token(), 2);
        for binary_place in [settled_in_a_line, sixteens, eights, fours, twos, ones] {
            let none_has_it = (digits & binary_place).if_empty();
            digits &= binary_place | none_has_it;
            score = score + score + none_has_it;
        }
        let digit = digits & !(digits - 1);

        // The digit's first triad in the first line where it has several.
        let is_later = (open_in_line[0] & digit).if_empty();
        let is_last = (open_in_line[1] & digit).if_empty() & is_later;
        let [first, middle, last] = possible[0];
        let in_first_box = (first & !is_later) | (middle & (is_later ^ is_last)) | (last & is_last);
        let code = chute - ((is_later + is_last) << BOX_BITS) - (in_first_box & digit).if_empty();
        Self { digit, rank: (score << CODE_BITS | code) & !open.if_empty() }
    }

    /// The same guess, with a score that is the higher the fewer `candidates` the triads of its chute have.
    #[inline(always)]
    pub fn ranked_by_fewest<S: Simd>(self, candidates: V) -> Self
    where
        V: Sets<S>,
    {
        let score = V::splat(candidates.token(), 9 * 9 + 1) - candidates;
        Self { rank: (score << CODE_BITS | self.rank & ((1 << CODE_BITS) - 1)) & !self.rank.if_empty(), ..self }
    }

    #[inline(always)]
    pub fn or_better<S: Simd>(self, other: Self) -> Self
    where
        V: Sets<S>,
    {
        let rank = self.rank.max(other.rank);
        Self { rank, digit: rank.simd_eq(self.rank).select(self.digit, other.digit) }
    }
}

/// The best guess in the bands and the best in the stacks, the better one first.
#[derive(Clone, Copy)]
pub(super) struct Guesses<V> {
    pub first: Guess<V>,
    pub second: Guess<V>,
}

impl<V: Copy> Guesses<V> {
    #[inline(always)]
    pub fn new<S: Simd>(one: Guess<V>, other: Guess<V>) -> Self
    where
        V: Sets<S>,
    {
        let first = one.or_better(other);
        Self { first, second: Guess { rank: one.rank.min(other.rank), digit: one.digit ^ other.digit ^ first.digit } }
    }
}

impl Guesses<u16> {
    /// Whether the second is worth making along with the first. With the same digit it often only repeats it.
    #[inline(always)]
    pub fn are_independent(self) -> bool {
        (self.second.rank != 0) & (self.second.digit != self.first.digit)
    }
}

/// How the chute of a guess is chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GuessRule {
    /// The chute whose best digit has the highest score.
    BestScore,
    /// The open chute whose triads have the fewest candidates. Where most candidates are still there, as in a hard
    /// pencil-mark puzzle, no guess settles much, and staying in one chute makes about a tenth as many.
    Tightest,
}

impl Guess<u16> {
    #[inline(always)]
    pub fn direction(self) -> usize {
        usize::from(self.rank & triad_code(STACK, 0, 0, 0) != 0)
    }

    /// What is left of some cells if the guess is right, and if it is wrong. `codes` are those of their triads in its
    /// direction.
    #[inline(always)]
    pub fn split<S: Simd, V: Sets<S>>(self, cells: V, codes: V) -> [V; 2] {
        let difference = codes ^ (self.rank % (1 << CODE_BITS));
        let in_triad = difference.if_empty() & self.digit;
        let in_line = (difference >> BOX_BITS).if_empty() & self.digit;
        [cells & !(in_line ^ in_triad), cells & !in_triad]
    }
}
