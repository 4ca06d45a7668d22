//! Small sets as the bits of a word, such as the places in a house.

/// The positions of the set bits, ascending.
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Whether at least two bits are set.
pub(crate) const fn several(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

/// The position of the set bit, if there is exactly one.
pub(crate) const fn only(bits: u32) -> Option<usize> {
    if bits != 0 && !several(bits) { Some(bits.trailing_zeros() as usize) } else { None }
}

/// Every choice of `size` of the set bits, in ascending order as numbers.
pub(crate) fn choices(bits: u32, size: usize) -> impl Iterator<Item = u32> {
    let lowest = move |count: usize| ones(bits).take(count).map(|bit| 1 << bit).sum::<u32>();
    let first = (size <= bits.count_ones() as usize).then(|| lowest(size));
    std::iter::successors(first, move |&choice| {
        // The carry runs through the lowest run of chosen bits, skipping bits that are not on offer.
        let carried = (choice | !bits).checked_add(choice & choice.wrapping_neg())? & bits;
        (choice != 0).then(|| carried | lowest(size - carried.count_ones() as usize))
    })
}
