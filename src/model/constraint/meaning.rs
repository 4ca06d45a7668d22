//! What each constraint means, read plainly off a full grid. The solver uses none of this, so it can judge the solver.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::{BTreeMap, BTreeSet};

use super::{Banned, Constraint, EdgeMark, GroupKind, LineKind};
use crate::model::{Cell, Digit, DigitSet, Grid, Layout};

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
        let has = |wanted: &Self| layout.leaves().any(|other| other == wanted);
        let times = |digit: i64| digits.iter().filter(|&&other| other == digit).count();
        let as_digits = || digits.iter().filter_map(|&digit| Digit::new(digit as u8));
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
            Self::NonConsecutive => {
                unmarked_edges(layout, EdgeMark::DOTS).all(|[a, b]| (value(&a) - value(&b)).abs() != 1)
            }
            Self::NoOtherRatio => {
                let of_dot = |other: &Self| if let &Self::Ratio { ratio, .. } = other { Some(ratio) } else { None };
                let mut ratios: Vec<u32> = layout.leaves().filter_map(of_dot).collect();
                ratios.extend(ratios.is_empty().then_some(2));
                unmarked_edges(layout, EdgeMark::DOTS)
                    .all(|[a, b]| !ratios.iter().any(|&ratio| in_ratio(value(&a), value(&b), ratio)))
            }
            Self::NoOtherXv => {
                unmarked_edges(layout, &[EdgeMark::Xv]).all(|[a, b]| !matches!(value(&a) + value(&b), 5 | 10))
            }
            Self::Odd(_) => total % 2 == 1,
            Self::Even(_) => total % 2 == 0,
            &Self::Minimum(cell) => {
                beside(layout, cell).all(|other| has(&Self::Minimum(other)) || total < value(&other))
            }
            &Self::Maximum(cell) => {
                beside(layout, cell).all(|other| has(&Self::Maximum(other)) || total > value(&other))
            }
            Self::Quadruple { digits: listed, .. } => listed
                .iter()
                .all(|wanted| times(wanted.get().into()) >= listed.iter().filter(|&other| other == wanted).count()),
            Self::Clone { cells, copies } => cells.iter().map(value).eq(copies.iter().map(value)),
            Self::Line { kind, cells } => line_holds(*kind, cells, &digits, layout),
            &Self::Indexer { kind, cell } => {
                let targets = kind.targets(layout, cell);
                let own_number = targets.iter().position(|&target| target == cell).map(|place| place as i64 + 1);
                targets.get(total as usize - 1).map(value) == own_number
            }
            &Self::Group { kind: GroupKind::CountingCircles, .. } => {
                digits.iter().all(|&digit| times(digit) == digit as usize)
            }
            &Self::Group { kind: GroupKind::Rellik(sum), .. } => {
                let with = |sums: BTreeSet<i64>, &digit: &i64| {
                    sums.iter().flat_map(|&sum| [sum, sum + digit]).chain([digit]).collect()
                };
                all_differ(&digits) && !digits.iter().fold(BTreeSet::new(), with).contains(&sum.into())
            }
            &Self::Group { kind: GroupKind::Equality, .. } => {
                let is_half = |test: &dyn Fn(i64) -> bool| {
                    2 * digits.iter().filter(|&&digit| test(digit)).count() == digits.len()
                };
                all_differ(&digits)
                    && is_half(&|digit| digit % 2 == 1)
                    && is_half(&|digit| 2 * digit < size + 1)
                    && is_half(&|digit| 2 * digit > size + 1)
            }
            Self::LookAndSay { counts, .. } => {
                counts.iter().all(|&(count, digit)| times(digit.get().into()) == count as usize)
            }
            Self::EqualSums { groups } => all_equal(groups.iter().map(|group| group.iter().map(value).sum::<i64>())),
            Self::SameValues { groups } => all_equal(groups.iter().map(|group| {
                let mut digits = Vec::from_iter(group.iter().map(value));
                digits.sort_unstable();
                digits
            })),
            Self::GreaterThan(_) => digits[0] > digits[1],
            Self::OneOf { digits: listed, .. } => as_digits().all(|digit| listed.contains(&digit)),
            Self::GroupLine { cells, groups } => {
                let group_of = |digit: Digit| Some(groups.iter().position(|group| group.contains(&digit))? as i64);
                let classes: Option<Vec<i64>> = as_digits().map(group_of).collect();
                classes.is_some_and(|classes| take_turns(cells, &classes, groups.len()))
            }
            Self::NumberedRoom { digit, .. } => digits[digits[0] as usize - 1] == i64::from(digit.get()),
            Self::HiddenSkyscraper { digit, .. } => {
                digits.windows(2).find(|pair| pair[1] < pair[0]).is_some_and(|pair| pair[1] == i64::from(digit.get()))
            }
            &Self::FullRank { rank, may_tie, .. } => {
                let numbers = lines_from_both_ends(layout, &value);
                numbers.iter().filter(|&other| *other < digits).count() + 1 == rank as usize
                    && (may_tie || numbers.iter().filter(|&other| *other == digits).count() == 1)
            }
            Self::NoRankTies => all_differ(&lines_from_both_ends(layout, &value)),
            Self::Ban { banned, unless } => unmarked_edges(layout, unless).all(|[a, b]| match *banned {
                Banned::Difference(difference) => (value(&a) - value(&b)).abs() != i64::from(difference),
                Banned::Ratio(ratio) => !in_ratio(value(&a), value(&b), ratio),
                Banned::Sum(sum) => value(&a) + value(&b) != i64::from(sum),
            }),
            Self::GlobalEntropy { groups } => layout.cells().iter().all(|cell| {
                let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| grid.get(cell.shifted(down, right)));
                let is_there = |digit: &Digit| square.contains(&Some(*digit));
                square.contains(&None) || groups.iter().all(|group| group.iter().any(is_there))
            }),
            Self::AntiTaxicab => layout
                .cells()
                .iter()
                .all(|a| layout.cells().iter().all(|b| value(a) != value(b) || i64::from(a.steps_to(*b)) != value(a))),
            Self::DutchFlatmates => layout
                .cells()
                .iter()
                .all(|cell| value(cell) != 5 || value(&cell.shifted(-1, 0)) == 1 || value(&cell.shifted(1, 0)) == 9),
            Self::Relation { allowed, .. } | Self::RelationLine { allowed, .. } => {
                digits.windows(2).all(|pair| is_listed(allowed, pair[0], pair[1]))
            }
            Self::RelationGroup { allowed, .. } => (0..digits.len())
                .all(|nth| digits[..nth].iter().all(|&earlier| is_listed(allowed, earlier, digits[nth]))),
            Self::Sum { terms, total } => {
                terms.iter().map(|(weight, cell)| i64::from(*weight) * value(cell)).sum::<i64>() == i64::from(*total)
            }
            Self::Sequence { automaton, .. } => automaton.accepts(as_digits()),
            Self::Regex { pattern, .. } => pattern.automaton().accepts(as_digits()),
            Self::Any { constraints } => constraints.iter().any(|case| case.holds(grid)),
            Self::All { constraints, .. } => constraints.iter().all(|part| part.holds(grid)),
            Self::Replicate { constraints, shifts } => {
                shifts.iter().all(|&shift| constraints.iter().all(|part| part.shifted(shift).holds(grid)))
            }
        }
    }
}

fn line_holds(kind: LineKind, cells: &[Cell], digits: &[i64], layout: &Layout) -> bool {
    let &[first, ref inner @ .., last] = digits else {
        return if let LineKind::SumLine(sum) = kind { digits == [i64::from(sum)] } else { true };
    };
    let (low, high) = (first.min(last), first.max(last));
    let is_closed = cells.first() == cells.last();
    // Each cell once, wherever the line crosses itself.
    let once: Vec<i64> =
        (0..cells.len()).filter(|&nth| !cells[..nth].contains(&cells[nth])).map(|nth| digits[nth]).collect();
    let classes_differ =
        |class: &dyn Fn(i64) -> i64| take_turns(cells, &Vec::from_iter(digits.iter().map(|&digit| class(digit))), 3);
    let open = &digits[..digits.len() - usize::from(is_closed)];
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
            all_equal(sums)
        }
        LineKind::Progression => all_equal(digits.windows(2).map(|pair| pair[1] - pair[0])),
        LineKind::SumLine(sum) => {
            let add = |piece: i64, &digit: &i64| if piece == i64::from(sum) { digit } else { piece + digit };
            let splits_from = |start: usize| open[start..].iter().chain(&open[..start]).fold(0, add) == i64::from(sum);
            (0..if is_closed { open.len() } else { 1 }).any(splits_from)
        }
        LineKind::RegionTotal => {
            let mut totals = BTreeMap::new();
            for (&cell, digit) in cells.iter().zip(open) {
                *totals.entry(layout.region_of(cell).map(|region| region.number())).or_insert(0) += digit;
            }
            all_equal(totals.into_values())
        }
        LineKind::Lunchbox(sum) => {
            let is_crust = |digit: &i64| [digits.iter().min(), digits.iter().max()].contains(&Some(digit));
            let filling = digits.split(is_crust).nth(1);
            all_differ(digits) && filling.is_some_and(|filling| filling.iter().sum::<i64>() == i64::from(sum))
        }
        LineKind::ValueIndexer => digits.get(1 + digits[1] as usize) == Some(&first),
        LineKind::CountDistinct => BTreeSet::from_iter(&digits[1..]).len() == first as usize,
    }
}

/// Whether any `count` cells in a row are in different classes, also across the join of a closed line.
fn take_turns(cells: &[Cell], classes: &[i64], count: usize) -> bool {
    let is_closed = cells.len() > 1 && cells.first() == cells.last();
    let round = [classes, if is_closed { &classes[1..] } else { &[] }].concat();
    round.windows(count.min(round.len()).max(1)).all(all_differ)
}

/// The digits of every row and column, forwards and backwards.
fn lines_from_both_ends(layout: &Layout, value: &dyn Fn(&Cell) -> i64) -> Vec<Vec<i64>> {
    let lines = layout.houses()[..2 * layout.size()].iter().map(|line| line.cells().iter());
    lines.flat_map(|line| [line.clone().map(value).collect(), line.rev().map(value).collect()]).collect()
}

fn is_listed(allowed: &[DigitSet], first: i64, second: i64) -> bool {
    allowed.get(first as usize - 1).is_some_and(|set| set.iter().any(|digit| i64::from(digit.get()) == second))
}

fn all_differ<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}

fn all_equal<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    BTreeSet::from_iter(items).len() <= 1
}

fn in_ratio(a: i64, b: i64, ratio: u32) -> bool {
    a.max(b) == a.min(b) * i64::from(ratio)
}

fn beside(layout: &Layout, cell: Cell) -> impl Iterator<Item = Cell> {
    layout.cells().iter().copied().filter(move |&other| cell.steps_to(other) == 1)
}

fn unmarked_edges(layout: &Layout, marks: &[EdgeMark]) -> impl Iterator<Item = [Cell; 2]> {
    let is_mark = |other: &&Constraint| other.edge_mark().is_some_and(|mark| marks.contains(&mark));
    let marked: Vec<Vec<Cell>> = layout.leaves().filter(is_mark).map(|mark| mark.cells(0)).collect();
    let edges = layout.cells().iter().flat_map(|&a| beside(layout, a).map(move |b| [a, b]));
    edges.filter(move |[a, b]| !marked.iter().any(|mark| mark.contains(a) && mark.contains(b)))
}
