//! Sums as equations, which can be added to each other.

use crate::model::Layout;

/// The digits, each times its weight, add up to `total`. The cells ascend, and only the first weight must be positive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Equation {
    pub terms: Vec<(i32, usize)>,
    pub total: i32,
}

impl Equation {
    /// A cell may occur more than once.
    pub fn new(terms: impl IntoIterator<Item = (i32, usize)>, total: i32) -> Self {
        let mut terms: Vec<(i32, usize)> = terms.into_iter().collect();
        terms.sort_unstable_by_key(|&(_, cell)| cell);
        let merged = terms.chunk_by(|a, b| a.1 == b.1).map(|same| (same.iter().map(|term| term.0).sum(), same[0].1));
        let terms: Vec<(i32, usize)> = merged.filter(|&(weight, _)| weight != 0).collect();
        let sign = terms.first().map_or(1, |(weight, _)| weight.signum());
        Self { terms: terms.into_iter().map(|(weight, cell)| (sign * weight, cell)).collect(), total: sign * total }
    }

    pub fn plus(&self, sign: i32, other: &Self) -> Self {
        let others = other.terms.iter().map(|&(weight, cell)| (sign * weight, cell));
        Self::new(self.terms.iter().copied().chain(others), self.total + sign * other.total)
    }

    /// Whether it just adds up some cells.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(weight, _)| weight == 1)
    }

    /// How far its total lies above that of random digits, in standard deviations.
    pub fn surprise(&self, layout: &Layout) -> f64 {
        let size = layout.size() as f64;
        let weights = || self.terms.iter().map(|&(weight, _)| f64::from(weight));
        let squares: f64 = weights().map(|weight| weight * weight).sum();
        (f64::from(self.total) - weights().sum::<f64>() * (size + 1.0) / 2.0)
            / (squares * (size * size - 1.0) / 12.0).sqrt()
    }
}

/// Terms in groups that have one weight, and whose cells all differ. The larger a group, the tighter its bounds, so
/// the largest is taken first.
pub(crate) fn groups_of_peers(layout: &Layout, terms: &[(i32, usize)]) -> Vec<(i32, Vec<usize>)> {
    let (mut groups, mut left) = (Vec::new(), terms.to_vec());
    while let Some(&(weight, first)) = left.first() {
        let alike = || left.iter().filter(|term| term.0 == weight).map(|term| term.1);
        let in_houses =
            layout.houses().iter().map(|house| Vec::from_iter(alike().filter(|cell| house.indices().contains(cell))));
        let mut cells = in_houses.max_by_key(Vec::len).filter(|cells| !cells.is_empty()).unwrap_or(vec![first]);
        for cell in alike() {
            if cells.iter().all(|&other| layout.are_peers(cell, other)) {
                cells.push(cell);
            }
        }
        left.retain(|(_, cell)| !cells.contains(cell));
        groups.push((weight, cells));
    }
    groups
}
