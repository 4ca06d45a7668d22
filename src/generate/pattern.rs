//! The search for a puzzle with clues in given cells: change a few of them at a time, towards fewer solutions.

use super::dig::Draft;
use super::plan::Plan;
use super::search::PuzzleSearch;
use crate::model::{Count, Digit, DigitSet, Grid, Layout, Meter, OutOfTime, Puzzle, Random};
use crate::solve::Solver;

/// So many changes are tried side by side.
const CHANGES_PER_ROUND: usize = 32;
/// Solutions are counted up to here.
const MOST_SOLUTIONS: u64 = 30_000;
/// After so many rounds on one full grid, another is taken.
const ROUNDS: usize = 2000;

type Clues = Vec<Option<Digit>>;

pub fn find_puzzle(search: &mut PuzzleSearch, plan: &Plan, cells: &[usize], meter: &Meter) -> Result<(), OutOfTime> {
    loop {
        let (_, layout, solution) = plan.full_grid(&mut search.random, meter)?;
        let mut draft = Draft::new(layout, solution);
        for cell in (0..draft.clues.len()).filter(|cell| !cells.contains(cell)) {
            draft.clues[cell] = None;
        }
        // The current clues, their number of solutions, and their distance from the criteria once that number is 1.
        let mut current = draft.clues.clone();
        let mut solutions = MOST_SOLUTIONS;
        let mut distance = u32::MAX;
        for round in 0..ROUNDS {
            let change = |nth: usize| {
                if round + nth == 0 {
                    current.clone()
                } else {
                    changed(&draft.layout, &current, cells, &mut search.random)
                }
            };
            let trials: Vec<Clues> = (0..CHANGES_PER_ROUND).map(change).collect();
            let puzzles: Vec<Puzzle> =
                trials.iter().map(|clues| Puzzle::new(Grid::from_digits(&draft.layout, clues.clone()))).collect();
            // A step may double the number of solutions, or the search would stay in the first local minimum.
            let solver = Solver::within(meter);
            let counts = solver.count_batch(&puzzles, (2 * solutions + 4).min(MOST_SOLUTIONS));
            meter.check()?;
            let is_step = |&nth: &usize| match counts[nth] {
                Count::Exactly(count) => count > 0 && (round == 0 || trials[nth] != current),
                other => other.found() == MOST_SOLUTIONS,
            };
            let Some(best) = (0..CHANGES_PER_ROUND).filter(is_step).min_by_key(|&nth| counts[nth].found()) else {
                continue;
            };
            if counts[best] == Count::Exactly(1) {
                let attempt = plan.criteria.judge(&puzzles[best], &draft.rater, false, meter)?;
                if attempt.distance() == 0 {
                    let solution = solver.solve(&puzzles[best]).into_only_solution().map_err(|_| OutOfTime)?;
                    draft.clues = trials[best].clone();
                    draft.solution = solution.digits().iter().flatten().copied().collect();
                    search.found = Some((draft, attempt));
                    meter.restart();
                    return Ok(());
                }
                search.note_miss(attempt);
                if solutions == 1 && attempt.distance() > distance {
                    continue;
                }
                distance = attempt.distance();
            }
            current = trials[best].clone();
            solutions = counts[best].found();
        }
    }
}

/// The clues, with one to three of them drawn anew so that none clash.
fn changed(layout: &Layout, clues: &Clues, cells: &[usize], random: &mut Random) -> Clues {
    let chosen: Vec<usize> = (0..=random.below(3)).map(|_| cells[random.below(cells.len())]).collect();
    let mut changed = clues.clone();
    chosen.iter().for_each(|&cell| changed[cell] = None);
    for cell in chosen {
        let options =
            layout.digits() - layout.peers(cell).iter().filter_map(|&peer| changed[peer]).collect::<DigitSet>();
        changed[cell] = options.iter().nth(random.below(options.len())).or(clues[cell]);
    }
    changed
}
