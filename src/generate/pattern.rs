//! The search for a puzzle with clues in given cells: change a few of them at a time, towards fewer solutions.

use super::dig::Site;
use super::plan::Plan;
use super::quest::Quest;
use crate::model::{Count, Digit, DigitSet, Grid, Layout, Meter, OutOfTime, Puzzle, Random};
use crate::solve::Solver;

/// So many changes are tried side by side.
const BROOD: usize = 32;
/// Solutions are counted up to here.
const MOST_SOLUTIONS: u64 = 30_000;
const ROUNDS: usize = 2000;

type Clues = Vec<Option<Digit>>;

pub fn pursue(quest: &mut Quest, plan: &Plan, cells: &[usize], meter: &Meter) -> Result<(), OutOfTime> {
    loop {
        let (_, layout, solution) = plan.full_grid(&mut quest.random, meter)?;
        let mut site = Site::new(layout, solution);
        (0..site.clues.len()).filter(|cell| !cells.contains(cell)).for_each(|cell| site.clues[cell] = None);
        let (mut current, mut solutions, mut distance) = (site.clues.clone(), MOST_SOLUTIONS, u32::MAX);
        for round in 0..ROUNDS {
            let change = |nth: usize| {
                if round + nth == 0 {
                    current.clone()
                } else {
                    changed(&site.layout, &current, cells, &mut quest.random)
                }
            };
            let brood: Vec<Clues> = (0..BROOD).map(change).collect();
            let puzzles: Vec<Puzzle> =
                brood.iter().map(|clues| Puzzle::new(Grid::from_digits(&site.layout, clues.clone()))).collect();
            // A step may go a little uphill, or the walk would end in the first hollow.
            let solver = Solver::with_budget(meter.remainder()).threads(1);
            let counts = solver.count_batch(&puzzles, (2 * solutions + 4).min(MOST_SOLUTIONS));
            meter.check()?;
            let is_step = |&nth: &usize| match counts[nth] {
                Count::Exactly(count) => count > 0 && (round == 0 || brood[nth] != current),
                other => other.found() == MOST_SOLUTIONS,
            };
            let Some(best) = (0..BROOD).filter(is_step).min_by_key(|&nth| counts[nth].found()) else { continue };
            if counts[best] == Count::Exactly(1) {
                let attempt = plan.aim.judge(&puzzles[best], &site.scale, false, meter)?;
                if attempt.distance() == 0 {
                    let solution = solver.solve(&puzzles[best]).into_only_solution().map_err(|_| OutOfTime)?;
                    (site.clues, site.solution) =
                        (brood[best].clone(), solution.digits().iter().flatten().copied().collect());
                    quest.found = Some((site, attempt));
                    meter.restart();
                    return Ok(());
                }
                quest.note(attempt);
                if solutions == 1 && attempt.distance() > distance {
                    continue;
                }
                distance = attempt.distance();
            }
            (current, solutions) = (brood[best].clone(), counts[best].found());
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
