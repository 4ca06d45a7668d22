//! Franken fish: fish with boxes or regions among their base or their cover. A place that lies in two houses of the base
//! would count twice, and so is taken as a fin.
//!
//! They are found from the candidate to be struck. If it were true, the places that it does not see would have to fill
//! the base, so it is false if fewer houses than the base has can cover those.

use super::fish::{Fish, FishPattern, Kind};
use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::bits::{choices, ones};
use crate::model::{CellSet, Digit, HouseKind, Mark};

/// No base is sought among more houses than this, or for a digit with more places.
const MOST_HOUSES: usize = 18;
const MOST_PLACES: usize = 81;

/// They are put into words like any other fish.
const PLAIN: Fish = Fish { size: 0, kind: Kind::Plain };

pub(super) struct FrankenFish {
    pub size: u8,
    pub is_finned: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Catch {
    digit: Digit,
    base: Vec<usize>,
    cover: Vec<usize>,
    body: CellSet,
    fins: CellSet,
}

impl Definition for FrankenFish {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let mut smallest = SmallestPatterns::new();
        for digit in grid.layout.digits().iter().filter(|&digit| grid.cells_with(digit).len() <= MOST_PLACES) {
            let targets = doomed(grid, digit);
            for (along, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
                let is_usable = |house: usize| {
                    grid.places_in(house, digit).len() > 1 && (grid.kind(house) == along || grid.is_region(house))
                };
                let houses = Vec::from_iter(grid.houses().filter(|&house| is_usable(house)));
                let all = if houses.len() <= MOST_HOUSES && !targets.is_empty() { (1 << houses.len()) - 1 } else { 0 };
                for chosen in choices(all, self.size.into()) {
                    let base = Vec::from_iter(ones(chosen).map(|nth| houses[nth]));
                    self.find_covers(grid, digit, &base, across, targets, &mut smallest);
                }
            }
        }
        for Catch { digit, base, cover, body, fins } in smallest.smallest_first() {
            let in_cover = cover.iter().fold(CellSet::EMPTY, |cells, &house| cells | grid.cells_of(house));
            let targets = fins.iter().fold(in_cover - body - fins, |targets, fin| targets & grid.peers(fin));
            let (body, fins) = (grid.candidates(body, digit), grid.candidates(fins, digit));
            steps
                .strike(FishPattern { digit: digit.into(), base, cover, body, fins }, grid.marks_in(targets, digit))?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        PLAIN.argument(step, notation)
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        PLAIN.whereabouts(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        PLAIN.premises(step)
    }
}

impl FrankenFish {
    fn find_covers(
        &self,
        grid: &CandidateGrid,
        digit: Digit,
        base: &[usize],
        across: HouseKind,
        targets: CellSet,
        smallest: &mut SmallestPatterns<Catch>,
    ) {
        let (mut places, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for own in base.iter().map(|&house| grid.places_in(house, digit)) {
            twice |= places & own;
            places |= own;
        }
        let covers_of = |cell: usize| {
            let houses = grid.layout.houses_of(cell).iter().copied();
            houses.filter(|house| !base.contains(house) && (grid.kind(*house) == across || grid.is_region(*house)))
        };
        for target in (targets - places).iter().filter(|&target| twice.is_within(grid.peers(target))) {
            for own in covers_of(target).filter(|&own| grid.cells_of(own).meets(places)) {
                let left = places - grid.peers(target);
                each_cover(grid, left, base.len() - 1, &covers_of, &mut vec![own], &mut |cover| {
                    let body =
                        cover.iter().fold(CellSet::EMPTY, |body, &house| body | grid.cells_of(house) & places) - twice;
                    let fins = places - body;
                    if fins.is_empty() != self.is_finned && base.iter().chain(cover).any(|&house| grid.is_region(house))
                    {
                        let mut cover = cover.to_vec();
                        cover.sort_unstable();
                        let catch = || Catch { digit, base: base.to_vec(), cover: cover.clone(), body, fins };
                        smallest.offer([Mark { cell: target, digit }], places.len() + fins.len(), catch);
                    }
                });
            }
        }
    }
}

/// The places of a digit from which it cannot be put into all its other houses. No fish strikes any other, and most
/// digits have none.
fn doomed(grid: &CandidateGrid, digit: Digit) -> CellSet {
    /// The places of one way to put the digit into some houses.
    fn complete(grid: &CandidateGrid, houses: &[usize], free: CellSet, cell: usize) -> Option<CellSet> {
        let houses = Vec::from_iter(houses.iter().copied().filter(|&house| !grid.cells_of(house).contains(cell)));
        let free = free - grid.peers(cell);
        let Some(places) = houses.iter().map(|&house| grid.cells_of(house) & free).min_by_key(CellSet::len) else {
            return Some(CellSet::of(cell));
        };
        places.iter().find_map(|next| complete(grid, &houses, free, next)).map(|rest| rest | CellSet::of(cell))
    }
    let all = grid.cells_with(digit);
    let houses = Vec::from_iter(grid.houses().filter(|&house| grid.cells_of(house).meets(all)));
    let mut doomed = all;
    for cell in all.iter() {
        if doomed.contains(cell) {
            doomed -= complete(grid, &houses, all, cell).unwrap_or_default();
        }
    }
    doomed
}

/// Reports each way to cover what is `left` with just so many `more` houses.
fn each_cover<Houses: Iterator<Item = usize>>(
    grid: &CandidateGrid,
    left: CellSet,
    more: usize,
    covers_of: &impl Fn(usize) -> Houses,
    cover: &mut Vec<usize>,
    report: &mut impl FnMut(&[usize]),
) {
    match (left.iter().next(), more) {
        (None, 0) => report(cover),
        (Some(cell), 1..) => {
            for house in covers_of(cell) {
                cover.push(house);
                each_cover(grid, left - grid.cells_of(house), more - 1, covers_of, cover, report);
                cover.pop();
            }
        }
        (None, 1..) | (Some(_), 0) => {}
    }
}
