//! Which steps of a path the later ones need. Taking the easiest step each time makes many that lead nowhere.

use crate::model::{Candidate, Layout, LinkKind, Role, Step, Technique};

/// Drops the steps whose eliminations no placement rests on, directly or through other steps. With `only_what_matters`,
/// the other steps also lose such eliminations. Steps after the last placement stay.
pub fn prune(layout: &Layout, steps: &mut Vec<Step>, only_what_matters: bool) {
    let last_placement = steps.iter().rposition(|step| !step.placements.is_empty()).unwrap_or(0);
    for index in (0..last_placement).rev() {
        let (earlier, later) = steps.split_at_mut(index + 1);
        let step = &mut earlier[index];
        let is_needed = |struck: &Candidate| {
            let decisive =
                later.iter().find(|step| rests_on(layout, step, *struck) || makes_moot(layout, step, *struck));
            decisive.is_some_and(|step| rests_on(layout, step, *struck))
        };
        if only_what_matters || !step.eliminations.iter().any(is_needed) {
            step.eliminations.retain(is_needed);
        }
        if step.eliminations.is_empty() && step.placements.is_empty() {
            steps.remove(index);
        }
    }
}

/// Whether a placement of the step would strike the candidate anyway.
fn makes_moot(layout: &Layout, step: &Step, struck: Candidate) -> bool {
    let strikes = |placed: &Candidate| {
        placed.cell == struck.cell || placed.digit == struck.digit && layout.sees(placed.cell, struck.cell)
    };
    step.placements.iter().any(strikes)
}

/// Whether the step might not hold with this candidate still there. In doubt, it is so.
fn rests_on(layout: &Layout, step: &Step, struck: Candidate) -> bool {
    use Technique::*;
    let pattern = &step.pattern;
    let is_in = |house: &usize| layout.houses()[*house].cells().contains(&struck.cell);
    let by_house = |houses: &[usize]| pattern.digits.contains(struck.digit) && houses.iter().any(is_in);
    let by_cell = || pattern.cells.contains(&struck.cell);
    let by_link = || {
        let mut strong = pattern.chains.iter().flatten().filter(|link| link.kind == LinkKind::Strong);
        strong.any(|link| match &link.house {
            Some(house) => link.to[0].digit == struck.digit && is_in(house),
            None => link.to[0].cell == struck.cell,
        })
    };
    match step.technique {
        FullHouse => false,
        Constraint | InniesAndOuties => by_cell(),
        NakedSingle | NakedSubset(_) | XyWing | XyzWing | RemotePair | AlsXz | AlsXyWing | SueDeCoq => by_cell(),
        HiddenSingle | HiddenSubset(_) | Pointing | Claiming => by_house(&pattern.houses[..1]),
        Fish(size) | FinnedFish(size) | SashimiFish(size) => by_house(&pattern.houses[..size.into()]),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | ColorTrap | ColorWrap => by_house(&pattern.houses),
        UniqueRectangle(_) | HiddenRectangle => by_cell() || by_house(&pattern.houses),
        WWing | XChain | XyChain | Aic | GroupedAic | ForcingChain | Nishio => by_link(),
        MultipleForcingChain | DynamicForcingChain => {
            let mut assumed = pattern.parts_as(Role::Core).flat_map(|part| &part.candidates);
            by_link()
                || assumed
                    .any(|it| it.cell == struck.cell || it.digit == struck.digit && layout.sees(it.cell, struck.cell))
        }
        _ => true,
    }
}
