//! Each constraint as rules. That some of its cells differ is already said by the layout's peers.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use super::{MOST_SETS, Rule, automata, indices, lines, stretches};
use crate::model::bits::choices;
use crate::model::{Automaton, Cell, Constraint, Digit, DigitSet, Layout, Meter, OutOfTime};

/// The rules of each of a layout's constraints. Clues that are alike but for their place share one automaton.
pub(crate) fn translated(layout: &Layout) -> impl Iterator<Item = Vec<Rule>> {
    let mut shared = HashMap::new();
    layout.constraints().iter().map(move |constraint| translate(layout, constraint, &mut shared))
}

/// The rules of all constraints, in the forms that the search does best with. Only it uses these, so they may change.
pub(crate) fn searched(layout: &Layout, meter: &Meter) -> Result<Vec<Rule>, OutOfTime> {
    let (mut rules, mut shared) = (Vec::new(), HashMap::new());
    for constraint in layout.constraints() {
        // An automaton forgets that the digits of a line differ.
        let line = || indices(layout, &constraint.cells(layout.size()));
        let stretch = |cases| Rule::Stretch { cells: line(), cases };
        #[expect(clippy::wildcard_enum_match_arm, reason = "any other constraint has only one form")]
        match *constraint {
            Constraint::Sandwich { sum, .. } => rules.push(stretch(stretches::sandwich(layout.size(), sum))),
            Constraint::XSum { sum, .. } => rules.push(stretch(stretches::x_sum(layout.size(), sum))),
            Constraint::Skyscraper { count, .. } => rules.push(Rule::Skyline { cells: line(), count: count as usize }),
            _ => rules.extend(translate(layout, constraint, &mut shared)),
        }
        meter.check_clock()?;
    }
    rules.extend(has_clashing_clues(layout).then(|| Rule::limit(layout, 0, |_| false)));
    Ok(rules)
}

/// Whether two outside clues give different numbers for the same thing. The search would have to fill the line to see.
fn has_clashing_clues(layout: &Layout) -> bool {
    let mut numbers = HashMap::new();
    layout.constraints().iter().any(|constraint| {
        let (Constraint::Sandwich { sum, .. } | Constraint::XSum { sum, .. }) = *constraint else { return false };
        let mut line = constraint.cells(layout.size());
        // A sandwich is the same from both ends.
        if let Constraint::Sandwich { .. } = constraint {
            line.sort_unstable();
        }
        numbers.insert((discriminant(constraint), line), sum).is_some_and(|other| other != sum)
    })
}

type Automata = HashMap<(Discriminant<Constraint>, u32), Automaton>;

fn translate(layout: &Layout, constraint: &Constraint, shared: &mut Automata) -> Vec<Rule> {
    let (size, cells) = (layout.size(), indices(layout, &constraint.cells(layout.size())));
    let total = |sum: u32| vec![Rule::sum(layout, cells.iter().map(|&cell| (1, cell)), sum as i32)];
    let pair = |is_allowed: &dyn Fn(i32, i32) -> bool| vec![Rule::pair(layout, [cells[0], cells[1]], is_allowed)];
    let mut outside_clue = |build: fn(usize, u32) -> Automaton, clue: u32| {
        let automaton = shared.entry((discriminant(constraint), clue)).or_insert_with(|| build(size, clue)).clone();
        vec![Rule::Sequence { cells: cells.clone(), automaton }]
    };
    let is_dot = |other: &Constraint| matches!(other, Constraint::Difference { .. } | Constraint::Ratio { .. });
    match constraint {
        &Constraint::Cage { sum: Some(sum), .. } | &Constraint::LittleKiller { sum, .. } => total(sum),
        Constraint::Cage { .. } | Constraint::Region { .. } => {
            // Nearly as many cells as digits must hold some of them, which the peers alone do not say.
            let sets: Vec<DigitSet> =
                choices(layout.digits().bits(), cells.len()).take(MOST_SETS + 1).map(DigitSet::from_bits).collect();
            Vec::from_iter(
                (sets.len() <= MOST_SETS && 2 * cells.len() > size).then_some(Rule::Combination { cells, sets }),
            )
        }
        Constraint::Arrow { bulb, .. } => {
            let (bulb, shaft) = cells.split_at(bulb.len());
            let number =
                (0..).zip(BTreeSet::from_iter(bulb).into_iter().rev()).map(|(place, &cell)| (-10_i32.pow(place), cell));
            vec![Rule::sum(layout, number.chain(shaft.iter().map(|&cell| (1, cell))), 0)]
        }
        &Constraint::Sandwich { sum, .. } => outside_clue(automata::sandwich, sum),
        &Constraint::XSum { sum, .. } => outside_clue(automata::x_sum, sum),
        &Constraint::Skyscraper { count, .. } => outside_clue(automata::skyscraper, count),
        &Constraint::Difference { difference, .. } => pair(&|a, b| a.abs_diff(b) == difference),
        &Constraint::Ratio { ratio, .. } => pair(&|a, b| is_ratio(a, b, ratio)),
        Constraint::X(_) => total(10),
        Constraint::V(_) => total(5),
        Constraint::NonConsecutive => on_bare_edges(layout, is_dot, |a, b| a.abs_diff(b) != 1),
        Constraint::NoOtherRatio => {
            let ratio_of =
                |dot: &Constraint| if let &Constraint::Ratio { ratio, .. } = dot { Some(ratio) } else { None };
            let used: BTreeSet<u32> = layout.constraints().iter().filter_map(ratio_of).collect();
            let banned = if used.is_empty() { BTreeSet::from([2]) } else { used };
            on_bare_edges(layout, is_dot, |a, b| !banned.iter().any(|&ratio| is_ratio(a, b, ratio)))
        }
        Constraint::NoOtherXv => on_bare_edges(
            layout,
            |other| matches!(other, Constraint::X(_) | Constraint::V(_)),
            |a, b| a + b != 5 && a + b != 10,
        ),
        Constraint::Odd(_) => vec![Rule::limit(layout, cells[0], |digit| digit % 2 == 1)],
        Constraint::Even(_) => vec![Rule::limit(layout, cells[0], |digit| digit % 2 == 0)],
        &Constraint::Minimum(cell) => against_neighbours(layout, cell, Constraint::Minimum, |own, other| own < other),
        &Constraint::Maximum(cell) => against_neighbours(layout, cell, Constraint::Maximum, |own, other| own > other),
        Constraint::Quadruple { digits, .. } => quadruple(layout, cells, digits),
        Constraint::Clone { .. } => {
            let (own, copies) = cells.split_at(cells.len() / 2);
            own.iter().zip(copies).map(|(&cell, &copy)| Rule::pair(layout, [cell, copy], |a, b| a == b)).collect()
        }
        &Constraint::Line { kind, .. } => lines::translate(layout, kind, cells),
        &Constraint::Indexer { kind, cell } => {
            let targets = indices(layout, &kind.targets(layout, cell));
            let own_place = targets.iter().take_while(|&&target| target != cells[0]).count();
            vec![Rule::Sequence { cells: [cells, targets].concat(), automaton: automata::indexer(size, own_place) }]
        }
        Constraint::Relation { allowed, .. } => {
            pair(&|a, b| allowed.get(a as usize - 1).is_some_and(|set| set.contains(Digit::from_index(b as usize - 1))))
        }
        Constraint::Sum { terms, total } => vec![Rule::sum(layout, terms.iter().map(|term| term.0).zip(cells), *total)],
        Constraint::Sequence { automaton, .. } => vec![Rule::Sequence { cells, automaton: automaton.clone() }],
    }
}

fn is_ratio(a: i32, b: i32, ratio: u32) -> bool {
    a == b * ratio as i32 || b == a * ratio as i32
}

fn on_bare_edges(
    layout: &Layout,
    is_mark: impl Fn(&Constraint) -> bool,
    is_allowed: impl Fn(i32, i32) -> bool,
) -> Vec<Rule> {
    let marks = layout.constraints().iter().filter(|other| is_mark(other)).map(|mark| mark.cells(layout.size()));
    let marked: HashSet<[Cell; 2]> = marks.map(|cells| [cells[0].min(cells[1]), cells[0].max(cells[1])]).collect();
    let edges = layout.cells().iter().flat_map(|&cell| [[cell, cell.shifted(0, 1)], [cell, cell.shifted(1, 0)]]);
    let bare = edges.filter(|edge| !marked.contains(edge)).filter_map(|edge| indices(layout, &edge).try_into().ok());
    bare.map(|cells| Rule::pair(layout, cells, &is_allowed)).collect()
}

fn against_neighbours(
    layout: &Layout,
    cell: Cell,
    alike: fn(Cell) -> Constraint,
    is_allowed: fn(i32, i32) -> bool,
) -> Vec<Rule> {
    let neighbours = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right));
    let plain = neighbours.into_iter().filter(|&other| !layout.constraints().contains(&alike(other)));
    let pairs = plain.filter_map(|other| indices(layout, &[cell, other]).try_into().ok());
    pairs.map(|cells| Rule::pair(layout, cells, is_allowed)).collect()
}

fn quadruple(layout: &Layout, cells: Vec<usize>, digits: &[Digit]) -> Vec<Rule> {
    let required = |&digit: &Digit| Rule::Required {
        cells: cells.clone(),
        digit,
        times: digits.iter().filter(|&&other| other == digit).count(),
    };
    let mut rules: Vec<Rule> = BTreeSet::from_iter(digits).into_iter().map(required).collect();
    // Digits that are required each by itself may still be too many together.
    if digits.len() <= 8 {
        rules.push(Rule::Sequence { cells, automaton: automata::holding(layout.size(), digits) });
    }
    rules
}
