//! The techniques by which the generator judges a puzzle. Seeds rest on these lists, so they never change.
//!
//! The ladder of hints, `Technique::LADDER`, is free to grow and to be put in another order. A technique that is added
//! there needs nothing here: it can be asked for at once, and takes part only in the requests for itself. It is then
//! tried after all the patterns of [`LADDER`] and before its forcing chains.

use crate::logic::{Ending, Explanation, Tutor};
use crate::model::Technique::{self, *};
use crate::model::{Meter, OutOfTime, Puzzle};
use crate::propagate::Reasoning;

/// The techniques that a puzzle's explanation is searched for, the easiest first.
#[rustfmt::skip]
pub const LADDER: &[Technique] = &[
    FullHouse, HiddenSingle, NakedSingle, Constraint, Pointing, Claiming,
    NakedSubset(2), HiddenSubset(2), InniesAndOuties,
    NakedSubset(3), HiddenSubset(3), Fish(2), NakedSubset(4), HiddenSubset(4),
    Skyscraper, TwoStringKite, TurbotFish, XyWing, Fish(3), XyzWing, WWing, RemotePair, EmptyRectangle,
    UniqueRectangle(1), UniqueRectangle(2), UniqueRectangle(4), BugPlusOne,
    UniqueRectangle(3), UniqueRectangle(5), UniqueRectangle(6), HiddenRectangle,
    ColorTrap, ColorWrap, FinnedFish(2), SashimiFish(2), Fish(4), FinnedFish(3), SashimiFish(3),
    XChain, XyChain, FinnedFish(4), SashimiFish(4), SueDeCoq, Aic, AlsXz, GroupedAic, AlsXyWing,
    ForcingChain, Nishio, MultipleForcingChain, DynamicForcingChain, NestedForcingChain,
];

/// The techniques that a puzzle has if they are the hardest move of its rating, even should hints come to teach them.
#[rustfmt::skip]
pub const BY_RATING: &[Technique] = &[
    DirectPointing, DirectClaiming, DirectHiddenSubset(2), DirectHiddenSubset(3), UniqueLoop, Bug,
    AlignedExclusion(2), AlignedExclusion(3), Cycle,
];

/// The techniques that may be used in the explanation of a puzzle, when one of them is asked for.
pub struct Ladder {
    wanted: Technique,
    /// The easiest first.
    rungs: Vec<Technique>,
}

impl Ladder {
    /// It ends with `wanted`, unless it `allows_harder` ones. Nested chains are so slow that they are left out even
    /// then.
    pub fn new(wanted: Technique, allows_harder: bool) -> Self {
        let mut rungs = LADDER.to_vec();
        match wanted {
            _ if rungs.contains(&wanted) => {}
            // Seeds have been released with these large subsets at the very top.
            NakedSubset(_) | HiddenSubset(_) => rungs.push(wanted),
            _ => rungs.insert(rung_in(LADDER, ForcingChain), wanted),
        }
        let mut top = rung_in(&rungs, wanted);
        if allows_harder {
            top = top.max(rung_in(&rungs, DynamicForcingChain));
        }
        rungs.truncate(top + 1);
        Self { wanted, rungs }
    }

    /// The easiest step on this ladder, again and again. The puzzle must have exactly one solution.
    pub fn explain(&self, puzzle: &Puzzle, meter: &Meter) -> Result<Explanation, OutOfTime> {
        let tutor = Tutor::with_budget(meter.remainder()).reasoning(Reasoning::Fixed).techniques(self.rungs.clone());
        tutor.explain(puzzle, None).map_err(|_| OutOfTime)
    }

    /// 0 if the explanation uses the wanted technique, which it does only where all easier ones fail. Otherwise it is
    /// roughly by how many rungs the puzzle is too easy, or at most `too_hard` if the ladder does not finish it.
    pub fn gap(&self, puzzle: &Puzzle, too_hard: u32, meter: &Meter) -> Result<u32, OutOfTime> {
        let rung = |technique: Technique| rung_in(&self.rungs, technique) as u32;
        let explanation = self.explain(puzzle, meter)?;
        let used = || explanation.steps.iter().map(|step| step.technique);
        match explanation.ending {
            Ending::OutOfTime => Err(OutOfTime),
            Ending::NoStep => Ok(rung(self.wanted).clamp(1, too_hard)),
            Ending::Solved if used().any(|technique| technique == self.wanted) => Ok(0),
            Ending::Solved => {
                Ok(1 + used().map(rung).max().map_or(0, |hardest| rung(self.wanted).saturating_sub(hardest)))
            }
        }
    }
}

fn rung_in(rungs: &[Technique], technique: Technique) -> usize {
    rungs.iter().take_while(|&&other| other != technique).count()
}
