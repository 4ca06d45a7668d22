//! Rules that follow from the stated ones, and that propagating those one by one would miss.

use std::collections::HashSet;

use super::{Rule, indices, normalised};
use crate::model::{CellSet, Constraint, HouseKind, Layout};

/// A derived sum of so many cells earns its keep whatever its total. A longer one needs a total near its bounds.
const SHORT: usize = 7;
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

    fn terms(&self) -> impl Iterator<Item = (i32, usize)> {
        self.innies.iter().map(|cell| (1, cell)).chain(self.outies.iter().map(|cell| (-1, cell)))
    }

    pub fn rule(&self, layout: &Layout) -> Rule {
        Rule::sum(layout, self.terms(), self.total)
    }
}

/// Rules that change no solution, and make the search shorter.
pub(crate) fn implied(layout: &Layout) -> Vec<Rule> {
    let size = layout.size() as f64;
    let is_useful = |sum: &HouseSum| {
        // How far the total lies from that of random digits, in standard deviations.
        let mean = (sum.innies.len() as f64 - sum.outies.len() as f64) * (size + 1.0) / 2.0;
        let surprise = (f64::from(sum.total) - mean).abs() / (sum.size() as f64 * (size * size - 1.0) / 12.0).sqrt();
        let is_rest_of_house = sum.houses.len() == 1 && sum.outies.is_empty();
        sum.size() <= SHORT || is_rest_of_house || surprise >= 1.5 && sum.size() <= LONGEST
    };
    house_sums(layout, is_useful).iter().map(|sum| sum.rule(layout)).collect()
}

/// The sums of runs of houses that are wanted, those with the fewest cells first.
pub(crate) fn house_sums(layout: &Layout, is_wanted: impl Fn(&HouseSum) -> bool) -> Vec<HouseSum> {
    let families = cage_families(layout);
    if families.is_empty() {
        return Vec::new();
    }
    let (size, peer_sets, runs) = (layout.size() as i32, layout.peer_sets(), runs(layout));
    let stated = families.iter().flatten().map(|&(cells, sum)| normalised(cells.iter().map(|cell| (1, cell)), sum));
    let (mut known, mut sums) = (HashSet::<_>::from_iter(stated), Vec::new());
    for cages in &families {
        for houses in runs.iter().chain(&mostly_caged_regions(layout, cages)) {
            let area = houses.iter().fold(CellSet::EMPTY, |area, &house| area | peer_sets.houses[house]);
            // The cages that lie wholly inside are taken away, then also those that mostly do, and then the others.
            let mut by_share = [(CellSet::EMPTY, 0); 3];
            for &(cells, sum) in cages.iter().filter(|(cells, _)| cells.meets(area)) {
                let share = if cells.is_within(area) {
                    0
                } else {
                    1 + usize::from((cells & area).len() <= (cells - area).len())
                };
                by_share[share] = (by_share[share].0 | cells, by_share[share].1 + sum);
            }
            let (mut caged, mut total) = (CellSet::EMPTY, houses.len() as i32 * size * (size + 1) / 2);
            for (cells, sum) in by_share.into_iter().filter(|(cells, _)| !cells.is_empty()) {
                (caged, total) = (caged | cells, total - sum);
                let sum = HouseSum { houses: houses.clone(), innies: area - caged, outies: caged - area, total };
                if is_wanted(&sum) && known.insert(normalised(sum.terms(), total)) {
                    sums.push(sum);
                }
            }
        }
    }
    sums.sort_by_cached_key(|sum| (sum.size(), sum.houses.len()));
    sums
}

/// Cells with a known sum.
type Cage = (CellSet, i32);

/// Cages of which no two share a cell: the true ones, and the little killers of each slope.
fn cage_families(layout: &Layout) -> Vec<Vec<Cage>> {
    let mut families: [Vec<Cage>; 3] = Default::default();
    for constraint in layout.constraints() {
        let (family, sum) = match *constraint {
            Constraint::Cage { sum: Some(sum), .. } => (0, sum),
            Constraint::X(_) => (0, 10),
            Constraint::V(_) => (0, 5),
            Constraint::LittleKiller { clue, first, sum } => {
                (1 + usize::from((first.row() > clue.row()) == (first.column() > clue.column())), sum)
            }
            _ => continue,
        };
        let cells = CellSet::from_iter(indices(layout, &constraint.cells(layout.size())));
        if !families[family].iter().any(|(other, _)| other.meets(cells)) {
            families[family].push((cells, sum as i32));
        }
    }
    // A long diagonal is one more little killer of its slope.
    for (house, &cells) in
        layout.houses().iter().zip(&layout.peer_sets().houses).filter(|(house, _)| house.kind() == HouseKind::Diagonal)
    {
        let family = &mut families[1 + usize::from(house.cells()[0].column() < house.cells()[1].column())];
        if !family.is_empty() && !family.iter().any(|(other, _)| other.meets(cells)) {
            family.push((cells, (layout.size() * (layout.size() + 1) / 2) as i32));
        }
    }
    families.into_iter().filter(|cages| !cages.is_empty()).collect()
}

/// The regions of which the cages cover more than half, and those that they cover nearly whole.
fn mostly_caged_regions(layout: &Layout, cages: &[Cage]) -> [Vec<usize>; 2] {
    let caged = cages.iter().fold(CellSet::EMPTY, |caged, &(cells, _)| caged | cells);
    let bare = |region: usize| (layout.peer_sets().houses[region] - caged).len();
    [2, 4].map(|share| regions(layout).filter(|&region| share * bare(region) < layout.size()).collect())
}

fn regions(layout: &Layout) -> impl Iterator<Item = usize> {
    (0..layout.houses().len())
        .filter(|&house| matches!(layout.houses()[house].kind(), HouseKind::Box | HouseKind::Region))
}

/// Houses that share no cell: each one alone, adjacent rows or columns, and up to four regions that touch.
fn runs(layout: &Layout) -> Vec<Vec<usize>> {
    let (houses, peer_sets) = (layout.houses(), layout.peer_sets());
    let mut runs: Vec<Vec<usize>> = (0..houses.len()).map(|house| vec![house]).collect();
    for lines in peer_sets.squares.iter().flatten() {
        runs.extend((2..=lines.len()).flat_map(|length| lines.windows(length)).map(Vec::from));
    }
    let regions: Vec<usize> = regions(layout).collect();
    let rim = |&region: &usize| -> CellSet {
        let beside = houses[region]
            .cells()
            .iter()
            .flat_map(|cell| [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right)));
        beside.filter_map(|cell| layout.index_of(cell)).collect()
    };
    let rims: Vec<CellSet> = regions.iter().map(rim).collect();
    let mut clusters: Vec<Vec<usize>> = (0..regions.len()).map(|nth| vec![nth]).collect();
    for _ in 2..=4 {
        let grown = clusters.iter().flat_map(|cluster| {
            let touches = |other: &usize| {
                !cluster.contains(other)
                    && cluster.iter().any(|&nth| rims[nth].meets(peer_sets.houses[regions[*other]]))
            };
            (0..regions.len()).filter(touches).map(|other| [&cluster[..], &[other]].concat()).collect::<Vec<_>>()
        });
        clusters = grown.collect();
        clusters.iter_mut().for_each(|cluster| cluster.sort_unstable());
        clusters.sort_unstable();
        clusters.dedup();
        runs.extend(clusters.iter().map(|cluster| cluster.iter().map(|&nth| regions[nth]).collect()));
    }
    runs
}
