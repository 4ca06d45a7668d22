//! What stated sums say together and not one by one.
//!
//! Sums that cannot all be met may show it only once their cells are filled, which on an empty grid can be done in
//! countless ways.

use super::{Equation, Rule};
use crate::model::{Layout, StableOrder};

/// A total with this much [surprise](Equation::surprise) is near enough to its bounds to strike candidates early.
pub(super) const EXTREME: f64 = 1.5;

/// A sum is compared with no more than so many earlier ones at each of its cells, which bounds the time.
const MOST_AT_A_CELL: usize = 8;

/// So many of the highest sums are added up, and likewise of the lowest.
const MOST_EXTREMES: usize = 4;

pub(super) fn sums(layout: &Layout, stated: &[Rule]) -> Vec<Rule> {
    let stated = Vec::from_iter(stated.iter().filter_map(Equation::of));
    let combined = differences(layout, &stated)
        .into_iter()
        .chain([1.0, -1.0].into_iter().flat_map(|side| rivals(layout, &stated, side)));
    combined.map(|sum| sum.rule(layout)).collect()
}

/// What is left of two sums that share most cells of one, such as a cage within a cage, or a clue at each end of a
/// diagonal. There are at most as many as sums.
fn differences(layout: &Layout, sums: &[Equation]) -> Vec<Equation> {
    let mut sums_at: Vec<Vec<usize>> = vec![Vec::new(); layout.cells().len()];
    let mut differences = Vec::new();
    for (nth, sum) in sums.iter().enumerate() {
        let mut met =
            Vec::from_iter(sum.terms.iter().flat_map(|&(_, cell)| sums_at[cell].iter().take(MOST_AT_A_CELL).copied()));
        met.sort_unstable();
        for other in met.chunk_by(usize::eq).filter(|shared| shared.len() > 1).map(|shared| &sums[shared[0]]) {
            let is_shorter = |rest: &Equation| rest.terms.len() < sum.terms.len().max(other.terms.len());
            differences.extend([1, -1].map(|sign| sum.plus(sign, other)).into_iter().filter(is_shorter));
        }
        sum.terms.iter().for_each(|&(_, cell)| sums_at[cell].push(nth));
    }
    differences.retain(|rest| !rest.terms.is_empty() || rest.total != 0);
    differences.order_by_key(|rest| rest.terms.len());
    differences.truncate(sums.len());
    differences
}

/// The totals of two of the most extreme sums on one `side`. They compete for the same few digits in the houses that
/// they share, which the bounds of their total take into account.
fn rivals(layout: &Layout, sums: &[Equation], side: f64) -> Vec<Equation> {
    let extremity = |sum: &Equation| side * sum.surprise(layout);
    let mut extremes = Vec::from_iter(sums.iter().filter(|sum| sum.is_plain() && extremity(sum) >= EXTREME));
    extremes.order_by(|a, b| extremity(b).total_cmp(&extremity(a)));
    extremes.truncate(MOST_EXTREMES);
    (0..extremes.len())
        .flat_map(|nth| extremes[..nth].iter().map(|other| extremes[nth].plus(1, other)).collect::<Vec<_>>())
        .collect()
}
