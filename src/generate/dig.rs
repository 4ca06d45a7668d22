//! Takes clues away, for as long as the solution stays the only one.

use super::plan::Plan;
use crate::classic::ClassicGrid;
use crate::kernel::marks_of;
use crate::model::{Count, Digit, DigitSet, Grid, House, Layout, Meter, NoAnswer, OutOfTime, Puzzle, Random};
use crate::rate::LayoutRater;
use crate::solve::{Solvable, Solver};

/// With so many classic drafts side by side, the solver answers a trial sooner than any shortcut does.
const FEWEST_IN_BULK: usize = 24;

/// A puzzle in the making: a full grid, and those of its digits that are still clues.
pub struct Draft {
    pub layout: Layout,
    pub rater: LayoutRater,
    pub solution: Vec<Digit>,
    pub clues: Vec<Option<Digit>>,
    /// While digging: the clues of each house.
    in_house: Vec<DigitSet>,
    /// For each house and digit: the cell of the solution.
    places: Vec<usize>,
    /// A buffer for [`Draft::can_swap`].
    swapped: Vec<usize>,
    /// The orbits that are still to be tried, the next one last.
    untried: Vec<usize>,
}

impl Draft {
    /// Every cell is a clue.
    pub fn new(layout: Layout, solution: Vec<Digit>) -> Self {
        let clues = solution.iter().copied().map(Some).collect();
        let mut places = vec![0; layout.houses().len() * layout.size()];
        for (house, places) in layout.houses().iter().zip(places.chunks_mut(layout.size())) {
            house.indices().iter().for_each(|&cell| places[solution[cell].index()] = cell);
        }
        Self {
            rater: LayoutRater::new(&layout),
            layout,
            solution,
            clues,
            in_house: Vec::new(),
            places,
            swapped: Vec::new(),
            untried: Vec::new(),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(Grid::from_digits(&self.layout, self.clues.clone()))
    }

    fn classic_grid(&self) -> ClassicGrid {
        ClassicGrid::of_digits(|cell| self.clues[cell])
    }

    /// Sets the order of the next dig. First `given_back` random orbits get their clues back. They are tried last, so
    /// that the dig ends somewhere new. If that many or fewer are missing, the grid is filled and dug afresh.
    pub fn prepare(&mut self, orbits: &[Vec<usize>], given_back: usize, random: &mut Random) {
        let (mut present, mut absent): (Vec<usize>, Vec<usize>) =
            (0..orbits.len()).partition(|&orbit| self.clues[orbits[orbit][0]].is_some());
        if given_back >= absent.len() {
            for &cell in absent.iter().flat_map(|&orbit| &orbits[orbit]) {
                self.clues[cell] = Some(self.solution[cell]);
            }
            present.append(&mut absent);
        }
        random.shuffle(&mut present);
        random.shuffle(&mut absent);
        absent.truncate(given_back);
        let clues_of = |house: &House| house.indices().iter().filter_map(|&cell| self.clues[cell]).collect();
        self.in_house = self.layout.houses().iter().map(clues_of).collect();
        absent.iter().for_each(|&orbit| self.restore(&orbits[orbit]));
        self.untried = [absent, present].concat();
    }

    fn restore(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.clues[cell] = Some(self.solution[cell]);
            self.layout.houses_of(cell).iter().for_each(|&house| self.in_house[house] |= self.solution[cell]);
        }
    }

    fn remove(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.clues[cell] = None;
            self.layout.houses_of(cell).iter().for_each(|&house| self.in_house[house] -= self.solution[cell]);
        }
    }

    /// Takes away orbits until it is unclear whether the puzzle can do without one, and returns the cells of that one.
    /// Without shortcuts, that is unclear of each.
    fn next_trial<'p>(&mut self, plan: &'p Plan, takes_shortcuts: bool) -> Option<&'p [usize]> {
        while let Some(cells) = self.untried.pop().map(|orbit| &plan.orbits[orbit]) {
            let least = *plan.criteria.clues.start();
            if least > 0 && self.clues.iter().flatten().count() < least + cells.len() {
                continue;
            }
            self.remove(cells);
            if !takes_shortcuts {
                return Some(cells);
            }
            if plan.ceiling.is_none() && cells.iter().all(|&cell| self.is_plain_single(cell)) {
                continue;
            }
            if !cells.iter().any(|&cell| self.can_swap(cell)) {
                return Some(cells);
            }
            self.restore(cells);
        }
        None
    }

    /// The digits of the clues in the cell's houses.
    fn clues_seen(&self, cell: usize) -> DigitSet {
        self.layout.houses_of(cell).iter().map(|&house| self.in_house[house]).collect()
    }

    /// Whether the clues alone leave the cell one digit, or its digit one place in some house. Many trials end
    /// here, without a search.
    fn is_plain_single(&self, cell: usize) -> bool {
        let layout = &self.layout;
        let digit = self.solution[cell];
        let has_no_other_place = |&house: &usize| {
            let mut others =
                layout.houses()[house].indices().iter().filter(|&&other| self.clues[other].is_none() && other != cell);
            others.all(|&other| self.clues_seen(other).contains(digit))
        };
        self.clues_seen(cell) | digit == layout.digits() || layout.houses_of(cell).iter().any(has_no_other_place)
    }

    /// Whether swapping the cell's digit with another one gives a second solution. A swap here forces one in each of
    /// the cell's houses, at the place of the other digit, and so on. It works if none of the cells reached is a clue.
    fn can_swap(&mut self, cell: usize) -> bool {
        let seen = self.clues_seen(cell);
        let layout = &self.layout;
        let own = self.solution[cell];
        let swapped = &mut self.swapped;
        let can_swap_with = |other: Digit| {
            swapped.clear();
            swapped.push(cell);
            let mut next = 0;
            while let Some(&member) = swapped.get(next) {
                let wanted = if self.solution[member] == own { other } else { own };
                for &house in layout.houses_of(member) {
                    let partner = self.places[house * layout.size() + wanted.index()];
                    if self.clues[partner].is_some() {
                        return false;
                    }
                    if !swapped.contains(&partner) {
                        swapped.push(partner);
                    }
                }
                next += 1;
            }
            true
        };
        layout.peer_sets().has_only_houses && (layout.digits() - seen - own).iter().any(can_swap_with)
    }

    /// Whether the rater finishes the puzzle without going above the plan's ceiling.
    fn is_within_ceiling(&self, plan: &Plan, meter: &Meter) -> Result<bool, OutOfTime> {
        let Some(ceiling) = plan.ceiling else { return Ok(true) };
        match self.rater.rate(&self.puzzle(), ceiling, meter) {
            Err(NoAnswer::GaveUp) => Err(OutOfTime),
            rated => Ok(rated.is_ok()),
        }
    }
}

/// Digs all drafts in step, so that their checks fill the solver's lanes. What becomes of one does not depend on the
/// others.
pub fn dig(drafts: &mut [&mut Draft], plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let is_in_bulk = plan.is_classic && plan.ceiling.is_none() && drafts.len() >= FEWEST_IN_BULK;
    loop {
        meter.check()?;
        let mut trials: Vec<Trial> = Vec::new();
        for draft in drafts.iter_mut() {
            while let Some(cells) = draft.next_trial(plan, !is_in_bulk) {
                if !draft.is_within_ceiling(plan, meter)? {
                    draft.restore(cells);
                } else if plan.rating_proves_uniqueness() {
                    meter.check()?;
                } else {
                    trials.push(Trial { draft, cells });
                    break;
                }
            }
        }
        if trials.is_empty() {
            return Ok(());
        }
        let solver = Solver::within(meter);
        let are_proper = if is_in_bulk {
            check(&trials, &solver, Draft::classic_grid)
        } else if trials[0].draft.layout.is_classic() {
            check_classics(&trials, &solver)
        } else {
            check(&trials, &solver, Draft::puzzle)
        }?;
        for (trial, is_proper) in trials.into_iter().zip(are_proper) {
            if !is_proper {
                trial.draft.restore(trial.cells);
            }
        }
    }
}

/// A draft, and the cells whose clues it has just lost.
struct Trial<'a> {
    draft: &'a mut Draft,
    cells: &'a [usize],
}

/// Whether each draft still has exactly one solution.
fn check<P: Solvable>(trials: &[Trial], solver: &Solver, puzzle_of: fn(&Draft) -> P) -> Result<Vec<bool>, OutOfTime> {
    let counts = solver.count_batch(&Vec::from_iter(trials.iter().map(|trial| puzzle_of(trial.draft))), 2);
    counts.into_iter().map(|count| Ok(found_in_time(count)? == 1)).collect()
}

fn found_in_time(count: Count) -> Result<u64, OutOfTime> {
    if matches!(count, Count::GaveUp(_)) { Err(OutOfTime) } else { Ok(count.found()) }
}

/// A second solution must differ from the known one in a cell that was just lost. Seeking only such a one is about half
/// the work of counting to two.
fn check_classics(trials: &[Trial], solver: &Solver) -> Result<Vec<bool>, OutOfTime> {
    let mut grids = Vec::with_capacity(trials.len());
    let mut owners = Vec::with_capacity(trials.len());
    for (owner, Trial { draft, cells }) in trials.iter().enumerate() {
        let all = draft.layout.digits();
        let mut marks = marks_of(draft.clues.iter().map(|clue| clue.map_or(all, DigitSet::from)));
        for &cell in cells.iter().filter(|&&cell| cells.len() == 1 || !draft.is_plain_single(cell)) {
            marks[cell] = (all - draft.solution[cell]).bits() as u16;
            grids.push(marks);
            owners.push(owner);
            marks[cell] = DigitSet::from(draft.solution[cell]).bits() as u16;
        }
    }
    let mut are_proper = vec![true; trials.len()];
    for (owner, count) in owners.into_iter().zip(solver.are_solvable(&grids)) {
        are_proper[owner] &= found_in_time(count)? == 0;
    }
    Ok(are_proper)
}
