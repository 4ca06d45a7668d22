//! Each constraint as rules. That some of its cells differ is already said by the layout's peers.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::collections::{BTreeSet, HashMap};
use std::mem::{Discriminant, discriminant};

use super::{Rule, automata, groups, indices, is_ratio, lines, ranks, stretches, whole_grid};
use crate::model::{
    Automaton, Banned, Cell, Constraint, Digit, DigitSet, EdgeMark, Layout, LineKind, Meter, OutOfTime,
};

/// The rules of each of a layout's constraints.
pub(crate) fn translated(layout: &Layout) -> impl Iterator<Item = Vec<Rule>> {
    let mut translator = Translator::new(layout);
    layout.constraints().iter().map(move |constraint| translator.rules(constraint))
}

/// The rules of one constraint that fits the layout, with those that keep its cells different.
pub(crate) fn standing_alone(layout: &Layout, constraint: &Constraint) -> Vec<Rule> {
    Translator::new(layout).standing_alone(constraint)
}

/// The rules of all constraints, in the forms that the search does best with. They may change, since no rating
/// rests on them.
pub(crate) fn searched(layout: &Layout, meter: &Meter) -> Result<Vec<Rule>, OutOfTime> {
    let (mut rules, mut translator) = (Vec::new(), Translator::for_search(layout));
    for constraint in layout.leaves() {
        rules.extend(translator.rules(constraint));
        meter.check_clock()?;
    }
    rules.extend(has_clashing_clues(layout).then(|| Rule::impossible(layout)));
    Ok(rules)
}

/// Whether two outside clues give different numbers for the same thing. The search would have to fill the line to see.
fn has_clashing_clues(layout: &Layout) -> bool {
    let mut numbers = HashMap::new();
    layout.leaves().any(|constraint| {
        let (Constraint::Sandwich { sum, .. } | Constraint::XSum { sum, .. }) = *constraint else { return false };
        let mut line = constraint.cells(layout.size());
        // A sandwich is the same from both ends.
        if let Constraint::Sandwich { .. } = constraint {
            line.sort_unstable();
        }
        numbers.insert((discriminant(constraint), line), sum).is_some_and(|other| other != sum)
    })
}

pub(crate) struct Translator<'a> {
    layout: &'a Layout,
    /// Clues that are alike but for their place share one automaton.
    automata: HashMap<(Discriminant<Constraint>, u32), Automaton>,
    /// An automaton forgets that the digits of its line differ, so the search has other forms for some constraints.
    is_for_search: bool,
}

impl<'a> Translator<'a> {
    fn new(layout: &'a Layout) -> Self {
        Self { layout, automata: HashMap::new(), is_for_search: false }
    }

    pub fn for_search(layout: &'a Layout) -> Self {
        Self { is_for_search: true, ..Self::new(layout) }
    }

    /// For a constraint that the layout's peers do not take into account.
    fn standing_alone(&mut self, constraint: &Constraint) -> Vec<Rule> {
        let (layout, mut rules) = (self.layout, self.rules(constraint));
        for leaf in constraint.leaves() {
            rules.extend(groups::different(layout, indices(layout, &leaf.distinct_cells(layout.size()))));
        }
        rules
    }

    pub fn rules(&mut self, constraint: &Constraint) -> Vec<Rule> {
        let (layout, is_for_search) = (self.layout, self.is_for_search);
        let (size, cells) = (layout.size(), indices(layout, &constraint.cells(layout.size())));
        let total = |sum: u32| vec![Rule::sum(layout, cells.iter().map(|&cell| (1, cell)), sum as i32)];
        let pair = |is_allowed: &dyn Fn(i32, i32) -> bool| vec![Rule::pair(layout, [cells[0], cells[1]], is_allowed)];
        let related = |cells: [usize; 2], allowed: &[DigitSet]| {
            let digit = |value: i32| Digit::from_index(value as usize - 1);
            Rule::pair(layout, cells, |a, b| allowed.get(digit(a).index()).is_some_and(|set| set.contains(digit(b))))
        };
        let mut outside_clue = |build: fn(usize, u32) -> Automaton, clue: u32| {
            let automaton = self.automata.entry((discriminant(constraint), clue)).or_insert_with(|| build(size, clue));
            vec![Rule::Sequence { cells: cells.clone(), automaton: automaton.clone() }]
        };
        let indices_of = |groups: &[Vec<Cell>]| Vec::from_iter(groups.iter().map(|group| indices(layout, group)));
        match constraint {
            &Constraint::Cage { sum: Some(sum), .. } | &Constraint::LittleKiller { sum, .. } => total(sum),
            Constraint::Cage { .. } | Constraint::Region { .. } => groups::nearly_a_house(layout, cells),
            Constraint::Arrow { bulb, .. } => {
                let (bulb, shaft) = cells.split_at(bulb.len());
                let from_the_right = BTreeSet::from_iter(bulb).into_iter().rev();
                let number = (0..).zip(from_the_right).map(|(place, &cell)| (-10_i32.pow(place), cell));
                vec![Rule::sum(layout, number.chain(shaft.iter().map(|&cell| (1, cell))), 0)]
            }
            &Constraint::Sandwich { sum, .. } if is_for_search => {
                vec![Rule::Stretch { cells, cases: stretches::sandwich(size, sum) }]
            }
            &Constraint::XSum { sum, .. } if is_for_search => {
                vec![Rule::Stretch { cells, cases: stretches::x_sum(size, sum) }]
            }
            &Constraint::Line { kind: LineKind::Lunchbox(sum), .. } if is_for_search && cells.len() > 1 => {
                vec![Rule::Stretch { cases: stretches::lunchbox(size, cells.len(), sum), cells }]
            }
            &Constraint::Skyscraper { count, .. } if is_for_search => {
                vec![Rule::Skyline { cells, count: count as usize }]
            }
            &Constraint::Sandwich { sum, .. } => outside_clue(automata::sandwich, sum),
            &Constraint::XSum { sum, .. } => outside_clue(automata::x_sum, sum),
            &Constraint::Skyscraper { count, .. } => outside_clue(automata::skyscraper, count),
            Constraint::HiddenSkyscraper { digit, .. } => outside_clue(automata::first_hidden, digit.get().into()),
            Constraint::NumberedRoom { digit, .. } => outside_clue(automata::numbered_room, digit.get().into()),
            &Constraint::FullRank { clue, rank, may_tie } => vec![ranks::rank(layout, clue, rank, may_tie)],
            Constraint::NoRankTies => ranks::no_ties(layout),
            &Constraint::Difference { difference, .. } => pair(&|a, b| a.abs_diff(b) == difference),
            &Constraint::Ratio { ratio, .. } => pair(&|a, b| is_ratio(a, b, ratio)),
            Constraint::X(_) => total(10),
            Constraint::V(_) => total(5),
            Constraint::GreaterThan(_) => pair(&|a, b| a > b),
            Constraint::NonConsecutive => whole_grid::bans(layout, &[Banned::Difference(1)], EdgeMark::DOTS),
            Constraint::NoOtherRatio => {
                whole_grid::bans(layout, &whole_grid::ratios_in_use(layout.leaves()), EdgeMark::DOTS)
            }
            Constraint::NoOtherXv => whole_grid::bans(layout, &[Banned::Sum(5), Banned::Sum(10)], &[EdgeMark::Xv]),
            Constraint::Ban { banned, unless } => whole_grid::bans(layout, &[*banned], unless),
            Constraint::GlobalEntropy { groups } => whole_grid::mixed_squares(layout, groups),
            Constraint::AntiTaxicab => whole_grid::anti_taxicab(layout),
            Constraint::DutchFlatmates => whole_grid::flatmates(layout),
            Constraint::Odd(_) => vec![Rule::limit(layout, cells[0], |digit| digit % 2 == 1)],
            Constraint::Even(_) => vec![Rule::limit(layout, cells[0], |digit| digit % 2 == 0)],
            Constraint::OneOf { digits, .. } => {
                vec![Rule::Limit { cell: cells[0], digits: digits.iter().copied().collect() }]
            }
            &Constraint::Minimum(cell) => {
                against_neighbours(layout, cell, Constraint::Minimum, |own, other| own < other)
            }
            &Constraint::Maximum(cell) => {
                against_neighbours(layout, cell, Constraint::Maximum, |own, other| own > other)
            }
            Constraint::Quadruple { digits, .. } => groups::holding(layout, cells, digits),
            Constraint::LookAndSay { counts, .. } => groups::holding_exactly(layout, cells, counts),
            &Constraint::Group { kind, .. } => groups::translate(layout, kind, cells),
            Constraint::EqualSums { groups } => groups::equal_sums(layout, &indices_of(groups)),
            Constraint::SameValues { groups } => groups::same_digits(layout, indices_of(groups)),
            Constraint::Clone { .. } => {
                let (own, copies) = cells.split_at(cells.len() / 2);
                own.iter().zip(copies).map(|(&cell, &copy)| Rule::pair(layout, [cell, copy], |a, b| a == b)).collect()
            }
            &Constraint::Line { kind, .. } => lines::translate(layout, kind, cells),
            Constraint::GroupLine { groups, .. } => lines::taking_turns(layout, cells, groups),
            &Constraint::Indexer { kind, cell } => {
                let targets = indices(layout, &kind.targets(layout, cell));
                let own_place = targets.iter().take_while(|&&target| target != cells[0]).count();
                vec![Rule::Sequence { cells: [cells, targets].concat(), automaton: automata::indexer(size, own_place) }]
            }
            Constraint::Relation { allowed, .. } | Constraint::RelationLine { allowed, .. } => {
                cells.windows(2).map(|pair| related([pair[0], pair[1]], allowed)).collect()
            }
            Constraint::RelationGroup { allowed, .. } => {
                groups::pairs(&cells).map(|pair| related(pair, allowed)).collect()
            }
            Constraint::Sum { terms, total } => {
                vec![Rule::sum(layout, terms.iter().map(|term| term.0).zip(cells), *total)]
            }
            Constraint::Sequence { automaton, .. } => vec![Rule::Sequence { cells, automaton: automaton.clone() }],
            Constraint::Regex { pattern, .. } => vec![Rule::Sequence { cells, automaton: pattern.automaton().clone() }],
            Constraint::Any { constraints } => {
                Rule::any(constraints.iter().map(|case| self.standing_alone(case)).collect())
            }
            Constraint::All { .. } | Constraint::Replicate { .. } => {
                constraint.leaves().iter().flat_map(|leaf| self.rules(leaf)).collect()
            }
        }
    }
}

fn against_neighbours(
    layout: &Layout,
    cell: Cell,
    alike: fn(Cell) -> Constraint,
    is_allowed: fn(i32, i32) -> bool,
) -> Vec<Rule> {
    let neighbours = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.shifted(down, right));
    let plain = neighbours.into_iter().filter(|&other| !layout.leaves().any(|leaf| *leaf == alike(other)));
    let pairs = plain.filter_map(|other| indices(layout, &[cell, other]).try_into().ok());
    pairs.map(|cells| Rule::pair(layout, cells, is_allowed)).collect()
}
