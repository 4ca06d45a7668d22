//! The search for one puzzle: dig, judge, and dig again from the nearest miss so far.

use super::aim::Attempt;
use super::dig::{Site, dig};
use super::plan::Plan;
use crate::model::{Digit, Meter, OutOfTime, Random};

/// After so many tries that came no nearer, a quest starts again from a new grid.
const PATIENCE: u32 = 60;

/// A common grade is met sooner by digging the whole grid anew, so the first tries do that.
const FRESH_TRIES: u32 = 12;

/// What has been found for one index of a seed's sequence.
pub struct Quest {
    pub random: Random,
    /// The puzzle, once there is one that meets the aim.
    pub found: Option<(Site, Attempt)>,
    pub nearest: Option<Attempt>,
    /// How many puzzles have missed.
    pub tries: u32,
}

impl Quest {
    pub fn new(random: Random) -> Self {
        Self { random, found: None, nearest: None, tries: 0 }
    }

    pub fn note(&mut self, attempt: Attempt) {
        self.tries += 1;
        self.nearest = self.nearest.into_iter().chain([attempt]).min_by_key(Attempt::distance);
    }
}

/// A walk among the puzzles of one full grid.
struct Walk {
    site: Site,
    best: Option<(u32, Vec<Option<Digit>>)>,
    tries_left: u32,
}

impl Walk {
    fn start(plan: &Plan, random: &mut Random, meter: &Meter) -> Result<Self, OutOfTime> {
        let (_, layout, solution) = plan.full_grid(random, meter)?;
        let mut site = Site::new(layout, solution);
        site.prepare(&plan.orbits, 0, random);
        Ok(Self { site, best: None, tries_left: PATIENCE })
    }

    /// Sets out again from the best clues so far, which those just dug become if they are as good.
    fn go_on(&mut self, distance: u32, plan: &Plan, quest: &mut Quest) {
        let best = self.best.as_ref().map_or(u32::MAX, |(best, _)| *best);
        self.tries_left = if distance < best { PATIENCE } else { self.tries_left - 1 };
        match &self.best {
            Some((_, clues)) if distance > best => self.site.clues.clone_from(clues),
            _ => self.best = Some((distance, self.site.clues.clone())),
        }
        let given_back = if quest.tries < FRESH_TRIES { usize::MAX } else { 1 + quest.random.below(3) };
        self.site.prepare(&plan.orbits, given_back, &mut quest.random);
    }
}

/// Pursues all quests in step, until each has its puzzle.
pub fn pursue(quests: &mut [Quest], plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let mut walks = Vec::new();
    for quest in quests {
        walks.push((Walk::start(plan, &mut quest.random, meter)?, quest));
    }
    while !walks.is_empty() {
        dig(&mut Vec::from_iter(walks.iter_mut().map(|(walk, _)| &mut walk.site)), plan, meter)?;
        for (mut walk, quest) in std::mem::take(&mut walks) {
            let attempt = plan.aim.judge(&walk.site.puzzle(), &walk.site.scale, plan.digs_minimal(), meter)?;
            if attempt.distance() == 0 {
                quest.found = Some((walk.site, attempt));
                meter.restart();
                continue;
            }
            quest.note(attempt);
            walk.go_on(attempt.distance(), plan, quest);
            walks.push((if walk.tries_left > 0 { walk } else { Walk::start(plan, &mut quest.random, meter)? }, quest));
        }
    }
    Ok(())
}
