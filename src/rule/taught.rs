//! What follows from whole houses and can be put into words, for hints. Unlike the sums of ratings, it may change.

use std::collections::HashSet;

use super::combined::EXTREME;
use super::derived::{Run, house_total, regions};
use super::{Counts, Equation, Rule, indices, lines};
use crate::model::{Cell, CellSet, DigitSet, HouseKind, Layout, StableOrder};

/// A sum of more cells is of use only if it is the rest of one house, or if its total is near its bounds.
const SHORT: usize = 6;
const LONGEST: usize = 20;

const MOST_LEFTOVERS: usize = 6;

/// What is left of the total of some houses, or of one stated sum, once other stated sums are taken away.
pub(crate) struct DerivedSum {
    pub houses: Vec<usize>,
    /// The stated sums that it is made from.
    pub parts: Vec<StatedSum>,
    pub equation: Equation,
}

#[derive(Clone)]
pub(crate) struct StatedSum {
    /// The caller's number for it.
    pub source: usize,
    pub equation: Equation,
}

/// Those with the fewest cells first, and then those with the fewest houses.
pub(crate) fn derived_sums(layout: &Layout, stated: &[StatedSum]) -> Vec<DerivedSum> {
    if stated.is_empty() {
        return Vec::new();
    }
    let all = Vec::from_iter(stated);
    let plain = Vec::from_iter(stated.iter().filter(|sum| sum.equation.is_plain()));
    let runs = [Run::OneHouse, Run::AdjacentLines, Run::TouchingRegions { most: 4 }];
    let mut sums = differences(stated);
    for houses in runs.iter().flat_map(|run| run.houses(layout)).chain([regions(layout).collect()]) {
        sums.extend(remainders(layout, &houses, &plain));
        if plain.len() < all.len() {
            sums.extend(remainders(layout, &houses, &all));
        }
    }
    sums.order_by_key(|sum| (sum.equation.terms.len(), sum.houses.len(), sum.parts.len()));
    let mut known: HashSet<Equation> = stated.iter().map(|sum| sum.equation.clone()).collect();
    sums.retain(|DerivedSum { houses, equation, .. }| {
        let is_useful = match equation.terms.len() {
            0 => false,
            1..=SHORT => true,
            length if length <= LONGEST => {
                houses.len() == 1 && equation.is_plain() || equation.surprise(layout).abs() >= EXTREME
            }
            _ => false,
        };
        is_useful && known.insert(equation.clone())
    });
    sums
}

/// Takes sums away from some houses in three rounds, each of which leaves a sum: those that stay inside, those that
/// take more cells than they bring, and the other cages that reach in.
fn remainders(layout: &Layout, houses: &[usize], stated: &[&StatedSum]) -> Vec<DerivedSum> {
    let mut weights = vec![0; layout.cells().len()];
    houses.iter().flat_map(|&house| layout.houses()[house].indices()).for_each(|&cell| weights[cell] += 1);
    let mut total = houses.len() as i32 * house_total(layout);
    // How many cells would go, and how many would come.
    let effect = |weights: &[i32], sum: &StatedSum, sign: i32| {
        let count = |test: &dyn Fn(i32, i32) -> bool| {
            sum.equation.terms.iter().filter(|&&(weight, cell)| test(weights[cell], sign * weight)).count() as i32
        };
        (count(&|own, taken| own == taken), count(&|own, _| own == 0))
    };
    let mut offers = Vec::from_iter(stated.iter().flat_map(|&sum| [(sum, 1), (sum, -1)]));
    offers.retain(|&(sum, sign)| effect(&weights, sum, sign).0 > 0);
    offers.order_by_key(|&(sum, sign)| {
        let (going, coming) = effect(&weights, sum, sign);
        coming - going
    });
    let (mut parts, mut sums) = (Vec::<StatedSum>::new(), Vec::new());
    for round in 0..3 {
        let before = parts.len();
        offers.retain(|&(sum, sign)| {
            let (going, coming) = effect(&weights, sum, sign);
            let is_taken = going > 0 && [coming == 0, going > coming, sum.equation.is_plain() && sign == 1][round];
            if is_taken {
                sum.equation.terms.iter().for_each(|&(weight, cell)| weights[cell] -= sign * weight);
                total -= sign * sum.equation.total;
                parts.push(sum.clone());
            }
            !is_taken
        });
        if parts.len() > before && weights.iter().filter(|&&weight| weight != 0).count() <= LONGEST {
            let equation = Equation::new(weights.iter().copied().zip(0..), total);
            sums.push(DerivedSum { houses: houses.to_vec(), parts: parts.clone(), equation });
        }
    }
    sums
}

/// What is left of two sums that share most cells of one, such as a cage within a cage. There are at most twice as many
/// as sums.
fn differences(stated: &[StatedSum]) -> Vec<DerivedSum> {
    let cells =
        Vec::from_iter(stated.iter().map(|sum| CellSet::from_iter(sum.equation.terms.iter().map(|term| term.1))));
    let pairs = (0..stated.len()).flat_map(|nth| (0..nth).map(move |other| (other, nth)));
    let overlapping = pairs.filter(|&(a, b)| (cells[a] & cells[b]).len() > 1).map(|(a, b)| [&stated[a], &stated[b]]);
    let of_pair = |[a, b]: [&StatedSum; 2]| {
        let shortest =
            [1, -1].map(|sign| a.equation.plus(sign, &b.equation)).into_iter().min_by_key(|sum| sum.terms.len());
        let equation = shortest.filter(|sum| sum.terms.len() <= a.equation.terms.len().max(b.equation.terms.len()))?;
        Some(DerivedSum { houses: Vec::new(), parts: vec![a.clone(), b.clone()], equation })
    };
    overlapping.filter_map(of_pair).take(2 * stated.len()).collect()
}

/// The law of leftovers: some lines and as many regions hold the same digits, and so do the cells that they do not share.
pub(crate) struct Leftovers {
    pub lines: Vec<usize>,
    pub regions: Vec<usize>,
    /// The cells that are only in the lines, and those that are only in the regions.
    pub groups: [Vec<usize>; 2],
}

impl Leftovers {
    pub fn rule(&self, layout: &Layout) -> Rule {
        Rule::Tally { groups: self.groups.to_vec(), counts: vec![Counts::MAX; layout.size()] }
    }
}

/// Those of a jigsaw, with the fewest cells first.
pub(crate) fn leftovers(layout: &Layout) -> Vec<Leftovers> {
    let cells_of =
        |houses: &[usize]| houses.iter().fold(CellSet::EMPTY, |all, &house| all | layout.peer_sets().houses[house]);
    let mut regions =
        Vec::from_iter(regions(layout).filter(|&house| layout.houses()[house].kind() == HouseKind::Region));
    let mut all = Vec::new();
    for lines in Run::AdjacentLines.houses(layout) {
        let area = cells_of(&lines);
        regions.order_by_key(|&region| ((cells_of(&[region]) - area).len(), region));
        let Some(mut regions) = regions.get(..lines.len()).map(Vec::from) else { continue };
        regions.sort_unstable();
        let groups = [area - cells_of(&regions), cells_of(&regions) - area].map(|cells| Vec::from_iter(cells.iter()));
        if (1..=MOST_LEFTOVERS).contains(&groups[0].len()) && groups[0].len() == groups[1].len() {
            all.push(Leftovers { lines, regions, groups });
        }
    }
    all.order_by_key(|leftovers| (leftovers.groups[0].len(), leftovers.lines.len()));
    let mut known = HashSet::new();
    all.retain(|Leftovers { groups: [a, b], .. }| known.insert([a.min(b).clone(), a.max(b).clone()]));
    all
}

/// The low and the high digits of a whisper, if its gap is so wide that they must take turns.
pub(crate) fn low_and_high(layout: &Layout, gap: u32) -> Option<[DigitSet; 2]> {
    let low = DigitSet::up_to(layout.size().checked_sub(gap as usize)?);
    let high = layout.digits() - DigitSet::up_to(gap as usize);
    (!low.is_empty() && (low & high).is_empty()).then_some([low, high])
}

/// The rules that they do.
pub(crate) fn alternating(layout: &Layout, line: &[Cell], gap: u32) -> Option<Vec<Rule>> {
    let groups = low_and_high(layout, gap)?.map(Vec::from_iter);
    Some(lines::taking_turns(layout, indices(layout, line), &groups))
}
