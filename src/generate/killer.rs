//! The search for a killer: draw cages, and draw some again until they alone make the puzzle that was asked for.

use super::dig::{Draft, dig};
use super::plan::Plan;
use super::search::PuzzleSearch;
use super::shapes::Cages;
use crate::model::{Count, Grade, LayoutBuilder, Meter, OutOfTime};
use crate::solve::Solver;

/// After so many tries on one full grid, another is taken.
const TRIES: usize = 150;
/// Where a puzzle has to be easy, so many tries are made without clues.
const TRIES_WITHOUT_CLUES: usize = 25;
/// The distance of cages with several solutions, before their number is added. It is above that of any proper puzzle.
const IMPROPER_DISTANCE: u32 = 1000;

pub fn find_puzzle(search: &mut PuzzleSearch, plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let criteria = plan.criteria_within_ceiling();
    let grade = plan.criteria.ratings.as_ref().map_or(Grade::Hard, |range| range.start().grade());
    // The most cells in a cage, by grade from easy to extreme.
    let largest = [3, 3, 4, 5, 5][grade as usize].min(plan.layout.size() - 1);
    let first_with_clues = match criteria.ratings.as_ref().map(|range| range.end().grade()) {
        // Cages alone hardly ever pin down a large grid.
        _ if plan.layout.cells().len() > 81 || *criteria.clues.start() > 0 => 0,
        Some(Grade::Easy | Grade::Medium) => TRIES_WITHOUT_CLUES,
        _ => usize::MAX,
    };
    loop {
        let (builder, bare, solution) = plan.full_grid(&mut search.random, meter)?;
        let mut best_cages = Cages::new(&bare, &solution, largest, &mut search.random);
        let mut best_distance = u32::MAX;
        for nth in 0..TRIES {
            let cages = best_cages.redrawn(&bare, &solution, largest, &mut search.random);
            let builder = cages.constraints(&bare, &solution).fold(builder.clone(), LayoutBuilder::constraint);
            let mut draft = Draft::new(builder.build().expect("the cages lie in the grid"), solution.clone());
            let count = if nth >= first_with_clues {
                draft.prepare(&plan.orbits, 0, &mut search.random);
                dig(&mut [&mut draft], plan, meter)?;
                Count::Exactly(1)
            } else {
                draft.clues.fill(None);
                Solver::within(meter).count(&draft.puzzle(), 20)
            };
            meter.check()?;
            let mut distance = IMPROPER_DISTANCE + count.found() as u32;
            if count == Count::Exactly(1) {
                let attempt = criteria.judge(&draft.puzzle(), &draft.rater, false, meter)?;
                distance = attempt.distance();
                if distance == 0 {
                    search.found = Some((draft, attempt));
                    meter.restart();
                    return Ok(());
                }
                search.note_miss(attempt);
            }
            if distance <= best_distance {
                best_distance = distance;
                best_cages = cages;
            }
        }
    }
}
