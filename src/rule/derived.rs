//! Rules that follow from the stated ones, and that propagating those one by one would miss.
//!
//! Only the search uses [`implied`], which may change freely. Ratings rest on [`house_sums`]: what an existing
//! [`CageFamily`] or [`Run`] yields, and in which order, must not change. Add a member instead.

use std::collections::HashSet;

use super::{Equation, Rule, combined, indices};
use crate::model::{Cell, CellSet, Constraint, HouseKind, Layout, StableOrder};

/// The search is faster with a derived sum of so many cells, whatever its total.
const SHORT: usize = 7;
/// One of up to so many cells helps only if its total is near its bounds.
const LONGEST: usize = 20;

/// What is left of the sum of some houses once whole cages are taken away: the *innies*, which are in the houses but in
/// none of those cages, less the *outies*, which are in those cages but not in the houses.
pub(crate) struct HouseSum {
    pub houses: Vec<usize>,
    pub innies: CellSet,
    pub outies: CellSet,
    pub total: i32,
}

impl HouseSum {
    pub fn size(&self) -> usize {
        (self.innies | self.outies).len()
    }

    fn equation(&self) -> Equation {
        Equation::new(
            self.innies.iter().map(|cell| (1, cell)).chain(self.outies.iter().map(|cell| (-1, cell))),
            self.total,
        )
    }

    pub fn rule(&self, layout: &Layout) -> Rule {
        self.equation().rule(layout)
    }
}

/// What house sums are made from. Sums of equal size keep the order of these lists.
#[derive(Clone, Copy)]
pub(crate) struct SumSources {
    /// The cages that are taken away from houses. One sum uses one family.
    pub families: &'static [CageFamily],
    /// The houses that are added up.
    pub runs: &'static [Run],
    /// For each number `n`, all the regions that have less than `1/n` of their cells outside the cages are added up too.
    pub uncaged_shares: &'static [usize],
}

/// Cells with known sums, of which no two share a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CageFamily {
    /// Killer cages, and the pairs of an X or a V.
    Cages,
    /// Little killers that rise to the right.
    RisingDiagonals,
    /// Little killers that fall to the right.
    FallingDiagonals,
}

/// A way to choose houses that share no cell.
#[derive(Clone, Copy)]
pub(crate) enum Run {
    OneHouse,
    /// Two or more rows, or columns, side by side.
    AdjacentLines,
    /// From two to `most` boxes or regions that hang together.
    TouchingRegions {
        most: usize,
    },
}

/// Cells with a known sum.
#[derive(Clone, Copy)]
struct Cage {
    cells: CellSet,
    sum: i32,
}

/// Rules that change no solution, and make the search shorter.
pub(crate) fn implied(layout: &Layout, stated: &[Rule], sources: SumSources) -> Vec<Rule> {
    let is_useful = |sum: &HouseSum| {
        let is_extreme = || sum.equation().surprise(layout).abs() >= combined::EXTREME;
        let is_rest_of_house = sum.houses.len() == 1 && sum.outies.is_empty();
        sum.size() <= SHORT || is_rest_of_house || sum.size() <= LONGEST && is_extreme()
    };
    let of_houses = house_sums(layout, sources, &is_useful).into_iter().map(|sum| sum.rule(layout));
    of_houses.chain(combined::sums(layout, stated)).collect()
}

/// The house sums that are wanted, those with the fewest cells first, and then those with the fewest houses.
pub(crate) fn house_sums(layout: &Layout, sources: SumSources, is_wanted: &dyn Fn(&HouseSum) -> bool) -> Vec<HouseSum> {
    let families: Vec<Vec<Cage>> =
        sources.families.iter().map(|family| family.cages(layout)).filter(|cages| !cages.is_empty()).collect();
    if families.is_empty() {
        return Vec::new();
    }
    let runs: Vec<Vec<usize>> = sources.runs.iter().flat_map(|run| run.houses(layout)).collect();
    let stated = families.iter().flatten().map(|cage| Equation::new(cage.cells.iter().map(|cell| (1, cell)), cage.sum));
    let mut known = HashSet::<_>::from_iter(stated);
    let mut sums = Vec::new();
    for cages in &families {
        let caged_regions: Vec<Vec<usize>> =
            sources.uncaged_shares.iter().map(|&share| mostly_caged_regions(layout, cages, share)).collect();
        for houses in runs.iter().chain(&caged_regions) {
            let area = houses.iter().fold(CellSet::EMPTY, |area, &house| area | layout.peer_sets().houses[house]);
            let mut caged = CellSet::EMPTY;
            let mut total = houses.len() as i32 * house_total(layout);
            for taken in cages_by_overlap(cages, area).into_iter().filter(|taken| !taken.cells.is_empty()) {
                caged |= taken.cells;
                total -= taken.sum;
                let sum = HouseSum { houses: houses.clone(), innies: area - caged, outies: caged - area, total };
                if is_wanted(&sum) && known.insert(sum.equation()) {
                    sums.push(sum);
                }
            }
        }
    }
    sums.order_by_key(|sum| (sum.size(), sum.houses.len()));
    sums
}

pub(crate) fn house_total(layout: &Layout) -> i32 {
    (layout.size() * (layout.size() + 1) / 2) as i32
}

/// The cages that meet an area, merged into three: those wholly inside it, those mostly inside, and the others. Taking
/// them away in that order leaves a new sum each time.
fn cages_by_overlap(cages: &[Cage], area: CellSet) -> [Cage; 3] {
    let [mut inside, mut mostly_inside, mut others] = [Cage { cells: CellSet::EMPTY, sum: 0 }; 3];
    for cage in cages.iter().filter(|cage| cage.cells.meets(area)) {
        let merged = if cage.cells.is_within(area) {
            &mut inside
        } else if (cage.cells & area).len() > (cage.cells - area).len() {
            &mut mostly_inside
        } else {
            &mut others
        };
        merged.cells |= cage.cells;
        merged.sum += cage.sum;
    }
    [inside, mostly_inside, others]
}

impl CageFamily {
    /// Of two that overlap, the later one is left out.
    fn cages(self, layout: &Layout) -> Vec<Cage> {
        fn add(cages: &mut Vec<Cage>, cells: CellSet, sum: i32) {
            if !cages.iter().any(|other| other.cells.meets(cells)) {
                cages.push(Cage { cells, sum });
            }
        }
        let mut cages = Vec::new();
        for constraint in layout.leaves() {
            let (family, sum) = match *constraint {
                Constraint::Cage { sum: Some(sum), .. } => (Self::Cages, sum),
                Constraint::X(_) => (Self::Cages, 10),
                Constraint::V(_) => (Self::Cages, 5),
                Constraint::LittleKiller { clue, first, sum } => (Self::of_diagonal(clue, first), sum),
                // No other constraint may ever join these families, so the wildcard is meant.
                _ => continue,
            };
            if family == self {
                add(&mut cages, CellSet::from_iter(indices(layout, &constraint.cells(layout.size()))), sum as i32);
            }
        }
        // Beside little killers, a diagonal that is a house counts as one more of them.
        for (house, &cells) in layout.houses().iter().zip(&layout.peer_sets().houses) {
            if house.kind() == HouseKind::Diagonal
                && Self::of_diagonal(house.cells()[0], house.cells()[1]) == self
                && !cages.is_empty()
            {
                add(&mut cages, cells, house_total(layout));
            }
        }
        cages
    }

    fn of_diagonal(from: Cell, to: Cell) -> Self {
        if (to.row() > from.row()) == (to.column() > from.column()) {
            Self::FallingDiagonals
        } else {
            Self::RisingDiagonals
        }
    }
}

/// The regions that have less than `1/share` of their cells outside the cages.
fn mostly_caged_regions(layout: &Layout, cages: &[Cage], share: usize) -> Vec<usize> {
    let caged = cages.iter().fold(CellSet::EMPTY, |caged, cage| caged | cage.cells);
    let uncaged = |region: usize| (layout.peer_sets().houses[region] - caged).len();
    regions(layout).filter(|&region| share * uncaged(region) < layout.size()).collect()
}

pub(super) fn regions(layout: &Layout) -> impl Iterator<Item = usize> {
    (0..layout.houses().len())
        .filter(|&house| matches!(layout.houses()[house].kind(), HouseKind::Box | HouseKind::Region))
}

impl Run {
    /// Every such choice of houses.
    pub(super) fn houses(self, layout: &Layout) -> Vec<Vec<usize>> {
        match self {
            Self::OneHouse => (0..layout.houses().len()).map(|house| vec![house]).collect(),
            Self::AdjacentLines => {
                let mut runs = Vec::new();
                for lines in layout.peer_sets().squares.iter().flatten() {
                    runs.extend((2..=lines.len()).flat_map(|length| lines.windows(length)).map(Vec::from));
                }
                runs
            }
            Self::TouchingRegions { most } => touching_regions(layout, most),
        }
    }
}

/// Grows clusters of regions by one region at a time, so the smaller ones come first.
fn touching_regions(layout: &Layout, most: usize) -> Vec<Vec<usize>> {
    // For each region: its own cells, and those that share an edge with them.
    let mut surroundings = vec![CellSet::EMPTY; layout.houses().len()];
    let regions: Vec<usize> = regions(layout).collect();
    for &region in &regions {
        let beside = |cell: &Cell| [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right));
        let cells = layout.houses()[region].cells().iter().flat_map(beside);
        surroundings[region] = cells.filter_map(|cell| layout.index_of(cell)).collect();
    }
    let touch = |region: usize, other: usize| surroundings[region].meets(layout.peer_sets().houses[other]);

    let mut all = Vec::new();
    let mut clusters: Vec<Vec<usize>> = regions.iter().map(|&region| vec![region]).collect();
    for _ in 2..=most {
        let mut grown = Vec::new();
        for cluster in &clusters {
            for &other in &regions {
                if !cluster.contains(&other) && cluster.iter().any(|&region| touch(region, other)) {
                    let mut larger = [&cluster[..], &[other]].concat();
                    larger.sort_unstable();
                    grown.push(larger);
                }
            }
        }
        grown.sort_unstable();
        grown.dedup();
        all.extend_from_slice(&grown);
        clusters = grown;
    }
    all
}
