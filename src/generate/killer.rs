//! The search for a killer: draw cages, and draw some again until they alone make the puzzle that was asked for.

use super::dig::{Site, dig};
use super::plan::Plan;
use super::quest::Quest;
use super::shapes::Cages;
use crate::model::{Count, Grade, LayoutBuilder, Meter, OutOfTime};
use crate::solve::Solver;

/// After so many tries on one full grid, another is taken.
const TRIES: usize = 150;
/// Where a puzzle has to be easy, so many tries are made without clues.
const TRIES_WITHOUT_CLUES: usize = 25;
/// Cages with several solutions are further off than any with one, and the further the more they have.
const SEVERAL: u32 = 1000;

pub fn pursue(quest: &mut Quest, plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let mut aim = plan.aim.clone();
    aim.ratings = aim.ratings.or(plan.ceiling.map(|ceiling| Default::default()..=ceiling));
    let grade = plan.aim.ratings.as_ref().map_or(Grade::Hard, |range| range.start().grade());
    let largest = [3, 3, 4, 5, 5][grade as usize].min(plan.layout.size() - 1);
    let first_with_clues = match aim.ratings.as_ref().map(|range| range.end().grade()) {
        // Cages alone hardly ever pin down a large grid.
        _ if plan.layout.cells().len() > 81 || *aim.clues.start() > 0 => 0,
        Some(Grade::Easy | Grade::Medium) => TRIES_WITHOUT_CLUES,
        _ => usize::MAX,
    };
    loop {
        let (builder, bare, solution) = plan.full_grid(&mut quest.random, meter)?;
        let mut best = (u32::MAX, Cages::new(&bare, &solution, largest, &mut quest.random));
        for nth in 0..TRIES {
            let cages = best.1.redrawn(&bare, &solution, largest, &mut quest.random);
            let builder = cages.constraints(&bare, &solution).fold(builder.clone(), LayoutBuilder::constraint);
            let mut site = Site::new(builder.build().expect("the cages lie in the grid"), solution.clone());
            let count = if nth >= first_with_clues {
                site.prepare(&plan.orbits, 0, &mut quest.random);
                dig(&mut [&mut site], plan, meter)?;
                Count::Exactly(1)
            } else {
                site.clues.fill(None);
                Solver::with_budget(meter.remainder()).count(&site.puzzle(), 20)
            };
            meter.check()?;
            let mut distance = SEVERAL + count.found() as u32;
            if count == Count::Exactly(1) {
                let attempt = aim.judge(&site.puzzle(), &site.scale, false, meter)?;
                distance = attempt.distance();
                if distance == 0 {
                    quest.found = Some((site, attempt));
                    meter.restart();
                    return Ok(());
                }
                quest.note(attempt);
            }
            if distance <= best.0 {
                best = (distance, cages);
            }
        }
    }
}
