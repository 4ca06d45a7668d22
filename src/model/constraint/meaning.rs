//! What each constraint means, read plainly off a full grid. The solver uses none of this, so it can judge the solver.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::BTreeSet;

use super::{Constraint, LineKind};
use crate::model::{Cell, Digit, Grid, Layout};

impl Constraint {
    /// Whether a full grid meets it. Rules such as [`Constraint::NonConsecutive`] take the dots from the grid's layout.
    pub fn holds(&self, grid: &Grid) -> bool {
        let (layout, size) = (grid.layout(), grid.layout().size() as i64);
        let value = |cell: &Cell| grid.get(*cell).map_or(0, |digit| i64::from(digit.get()));
        let digits: Vec<i64> = self.cells(layout.size()).iter().map(value).collect();
        if !grid.is_full() || digits.contains(&0) {
            return false;
        }
        let total: i64 = digits.iter().sum();
        let has = |wanted: &Self| layout.constraints().contains(wanted);
        match self {
            Self::Cage { sum, .. } => all_differ(&digits) && sum.is_none_or(|sum| total == i64::from(sum)),
            Self::Region { .. } => all_differ(&digits),
            Self::Arrow { bulb, line } => {
                let number = BTreeSet::from_iter(bulb)
                    .into_iter()
                    .fold(0_i64, |number, cell| number.saturating_mul(10).saturating_add(value(cell)));
                number == line.iter().skip(1).map(value).sum::<i64>()
            }
            &Self::LittleKiller { sum, .. } => total == i64::from(sum),
            &Self::Sandwich { sum, .. } => {
                let filling = digits.split(|&digit| digit == 1 || digit == size).nth(1);
                filling.is_some_and(|filling| filling.iter().sum::<i64>() == i64::from(sum))
            }
            &Self::XSum { sum, .. } => digits.iter().take(digits[0] as usize).sum::<i64>() == i64::from(sum),
            &Self::Skyscraper { count, .. } => {
                (0..digits.len()).filter(|&nth| digits[..nth].iter().all(|&before| before < digits[nth])).count()
                    == count as usize
            }
            &Self::Difference { difference, .. } => (digits[0] - digits[1]).abs() == i64::from(difference),
            &Self::Ratio { ratio, .. } => in_ratio(digits[0], digits[1], ratio),
            Self::X(_) => total == 10,
            Self::V(_) => total == 5,
            Self::NonConsecutive => unmarked_edges(layout, is_dot).all(|[a, b]| (value(&a) - value(&b)).abs() != 1),
            Self::NoOtherRatio => {
                let of_dot = |other: &Self| if let &Self::Ratio { ratio, .. } = other { Some(ratio) } else { None };
                let mut ratios: Vec<u32> = layout.constraints().iter().filter_map(of_dot).collect();
                ratios.extend(ratios.is_empty().then_some(2));
                unmarked_edges(layout, is_dot)
                    .all(|[a, b]| !ratios.iter().any(|&ratio| in_ratio(value(&a), value(&b), ratio)))
            }
            Self::NoOtherXv => unmarked_edges(layout, |other| matches!(other, Self::X(_) | Self::V(_)))
                .all(|[a, b]| !matches!(value(&a) + value(&b), 5 | 10)),
            Self::Odd(_) => total % 2 == 1,
            Self::Even(_) => total % 2 == 0,
            &Self::Minimum(cell) => {
                beside(layout, cell).all(|other| has(&Self::Minimum(other)) || total < value(&other))
            }
            &Self::Maximum(cell) => {
                beside(layout, cell).all(|other| has(&Self::Maximum(other)) || total > value(&other))
            }
            Self::Quadruple { digits: listed, .. } => listed.iter().all(|wanted| {
                digits.iter().filter(|&&digit| digit == i64::from(wanted.get())).count()
                    >= listed.iter().filter(|&other| other == wanted).count()
            }),
            Self::Clone { cells, copies } => cells.iter().map(value).eq(copies.iter().map(value)),
            Self::Line { kind, cells } => line_holds(*kind, cells, &digits, layout),
            &Self::Indexer { kind, cell } => {
                let targets = kind.targets(layout, cell);
                let own_number = targets.iter().position(|&target| target == cell).map(|place| place as i64 + 1);
                targets.get(total as usize - 1).map(value) == own_number
            }
            Self::Relation { allowed, .. } => allowed
                .get(digits[0] as usize - 1)
                .is_some_and(|set| set.iter().any(|digit| i64::from(digit.get()) == digits[1])),
            Self::Sum { terms, total } => {
                terms.iter().map(|(weight, cell)| i64::from(*weight) * value(cell)).sum::<i64>() == i64::from(*total)
            }
            Self::Sequence { automaton, .. } => {
                automaton.accepts(digits.iter().filter_map(|&digit| Digit::new(digit as u8)))
            }
        }
    }
}

fn line_holds(kind: LineKind, cells: &[Cell], digits: &[i64], layout: &Layout) -> bool {
    let &[first, ref inner @ .., last] = digits else { return true };
    let (low, high) = (first.min(last), first.max(last));
    let is_closed = cells.first() == cells.last();
    // Each cell once, wherever the line crosses itself.
    let once: Vec<i64> =
        (0..cells.len()).filter(|&nth| !cells[..nth].contains(&cells[nth])).map(|nth| digits[nth]).collect();
    let classes_differ = |class: &dyn Fn(i64) -> i64| {
        let round = digits.iter().chain(digits.get(1).filter(|_| is_closed));
        let classes: Vec<i64> = round.map(|&digit| class(digit)).collect();
        classes.windows(2).chain(classes.windows(3)).all(all_differ)
    };
    match kind {
        LineKind::Thermometer => digits.is_sorted_by(|a, b| a < b),
        LineKind::SlowThermometer => digits.is_sorted(),
        LineKind::Palindrome => digits.iter().eq(digits.iter().rev()),
        LineKind::Between => inner.iter().all(|&digit| low < digit && digit < high),
        LineKind::Lockout(gap) => {
            high - low >= i64::from(gap) && inner.iter().all(|&digit| digit < low || high < digit)
        }
        LineKind::Renban => all_differ(&once) && once.iter().all(|a| once.iter().all(|b| a - b < once.len() as i64)),
        LineKind::Nabner => all_differ(&once) && once.iter().all(|digit| !once.contains(&(digit + 1))),
        LineKind::Whispers(gap) => digits.windows(2).all(|pair| (pair[0] - pair[1]).abs() >= i64::from(gap)),
        // The range is cut into thirds, and a digit is in the one that its middle falls in.
        LineKind::Entropic => classes_differ(&|digit| (2 * digit - 1) * 3 / (2 * layout.size() as i64)),
        LineKind::Modular => classes_differ(&|digit| digit % 3),
        LineKind::DoubleArrow => first + last == inner.iter().sum::<i64>(),
        LineKind::Zipper => {
            let sum = |nth: usize| {
                if 2 * nth + 1 == digits.len() { digits[nth] } else { digits[nth] + digits[digits.len() - 1 - nth] }
            };
            (0..digits.len()).all(|nth| sum(nth) == sum(0))
        }
        LineKind::RegionSum => {
            let mut sums = vec![0];
            for nth in 0..digits.len() - usize::from(is_closed) {
                sums.extend((nth > 0 && layout.region_of(cells[nth]) != layout.region_of(cells[nth - 1])).then_some(0));
                sums.iter_mut().rev().take(1).for_each(|sum| *sum += digits[nth]);
            }
            // A closed line may begin in the middle of a piece.
            if is_closed && sums.len() > 1 && layout.region_of(cells[0]) == layout.region_of(cells[cells.len() - 2]) {
                sums[0] += sums.pop().unwrap_or(0);
            }
            sums.iter().all(|&sum| sum == sums[0])
        }
    }
}

fn all_differ(digits: &[i64]) -> bool {
    BTreeSet::from_iter(digits).len() == digits.len()
}

fn in_ratio(a: i64, b: i64, ratio: u32) -> bool {
    a.max(b) == a.min(b) * i64::from(ratio)
}

fn is_dot(constraint: &Constraint) -> bool {
    matches!(constraint, Constraint::Difference { .. } | Constraint::Ratio { .. })
}

fn beside(layout: &Layout, cell: Cell) -> impl Iterator<Item = Cell> {
    layout
        .cells()
        .iter()
        .copied()
        .filter(move |other| other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) == 1)
}

fn unmarked_edges(layout: &Layout, is_mark: fn(&Constraint) -> bool) -> impl Iterator<Item = [Cell; 2]> {
    let marks: Vec<Vec<Cell>> =
        layout.constraints().iter().filter(|other| is_mark(other)).map(|mark| mark.cells(0)).collect();
    let edges = layout.cells().iter().flat_map(|&a| beside(layout, a).map(move |b| [a, b]));
    edges.filter(move |[a, b]| !marks.iter().any(|mark| mark.contains(a) && mark.contains(b)))
}
