//! Cuts the rules of a layout into clues.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::clue::{Clue, Origin, Scope};
use crate::model::{Constraint, Layout, LineKind, Meter, OutOfTime};
use crate::rule::{self, Rule, StatedSum, Translator};

/// The rules of a constraint on no more cells than this are taken together.
const HANDFUL: usize = 4;

/// Innies and outies are sought from no more sums than this, which bounds the time.
const MOST_SUMS: usize = 500;

pub fn clues(layout: &Layout, meter: &Meter) -> Result<Vec<Clue>, OutOfTime> {
    let (mut clues, mut translator) = (Vec::new(), Translator::for_search(layout));
    for (index, whole) in layout.constraints().iter().enumerate() {
        let with_name = matches!(whole, Constraint::All { name: Some(_), .. }).then(|| Arc::new(whole.clone()));
        for leaf in whole.leaves().into_iter().map(Arc::new) {
            meter.check_clock()?;
            let named = with_name.as_ref().unwrap_or(&leaf);
            let origin = || Origin::Constraint { index, leaf: Arc::clone(&leaf), named: Arc::clone(named) };
            add_constraint(layout, &leaf, translator.rules(&leaf), &origin, &mut clues);
        }
    }
    clues.retain(|clue| !clue.cells.is_empty());
    let stated = |(source, clue): (usize, &Clue)| Some(StatedSum { source, equation: clue.equation()? });
    let stated = Vec::from_iter(clues.iter().enumerate().filter_map(stated).take(MOST_SUMS));
    for sum in rule::derived_sums(layout, &stated) {
        meter.check_clock()?;
        let rules = vec![sum.equation.rule(layout)];
        clues.push(Clue::new(layout, Origin::DerivedSum(sum), Scope::Part, rules));
    }
    for leftovers in rule::leftovers(layout) {
        let rules = vec![leftovers.rule(layout)];
        clues.push(Clue::new(layout, Origin::Leftovers(leftovers), Scope::Part, rules));
    }
    Ok(clues)
}

fn add_constraint(
    layout: &Layout,
    leaf: &Constraint,
    rules: Vec<Rule>,
    origin: &dyn Fn() -> Origin,
    clues: &mut Vec<Clue>,
) {
    let clue = |scope: Scope, rules: Vec<Rule>| Clue::new(layout, origin(), scope, rules);
    match leaf {
        Constraint::Line {
            kind: LineKind::Thermometer | LineKind::SlowThermometer | LineKind::Entropic | LineKind::Modular,
            ..
        }
        | Constraint::GroupLine { .. } => {
            clues.push(clue(Scope::Line, rules.clone()));
            if leaf.cells(layout.size()).len() <= HANDFUL {
                clues.push(clue(Scope::Part, rules));
            }
            return;
        }
        Constraint::Line { kind: LineKind::Whispers(gap), cells } if cells.len() > 2 => {
            clues.extend(rule::alternating(layout, cells, *gap).map(|rules| clue(Scope::Line, rules)));
        }
        Constraint::Quadruple { .. } => return clues.push(clue(Scope::Part, rules)),
        _ => {}
    }
    let (pairs, others): (Vec<Rule>, Vec<Rule>) = rules.into_iter().partition(|rule| matches!(rule, Rule::Pair { .. }));
    clues.extend(others.into_iter().map(|rule| clue(Scope::Part, vec![rule])));
    let mut stars: BTreeMap<usize, Vec<Rule>> = BTreeMap::new();
    for pair in &pairs {
        pair.cells().into_iter().for_each(|cell| stars.entry(cell).or_default().push(pair.clone()));
    }
    if leaf.is_global() || stars.values().any(|star| star.len() > 2) {
        clues.extend(stars.into_iter().map(|(centre, star)| Clue::of_partners(origin(), centre, star)));
        return;
    }
    stars.retain(|_, star| star.len() > 1);
    let alone = pairs.into_iter().filter(|pair| pair.cells().iter().all(|cell| !stars.contains_key(cell)));
    clues.extend(alone.map(|pair| clue(Scope::Part, vec![pair])).collect::<Vec<_>>());
    clues.extend(stars.into_iter().map(|(centre, star)| clue(Scope::Star(centre), star)));
}
