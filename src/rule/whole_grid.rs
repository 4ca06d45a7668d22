//! The constraints that hold all over the grid, as rules.

use std::collections::{BTreeSet, HashSet};

use super::{Rule, automata, indices, is_ratio};
use crate::model::{Banned, Cell, Constraint, Digit, EdgeMark, HouseKind, Layout};

/// Cells that share an edge without one of the marks are in none of these relations.
pub fn bans(layout: &Layout, banned: &[Banned], unless: &[EdgeMark]) -> Vec<Rule> {
    let is_mark = |other: &&Constraint| other.edge_mark().is_some_and(|mark| unless.contains(&mark));
    let marks = layout.leaves().filter(is_mark).map(|mark| mark.cells(layout.size()));
    let marked: HashSet<[Cell; 2]> = marks.map(|cells| [cells[0].min(cells[1]), cells[0].max(cells[1])]).collect();
    let edges = layout.cells().iter().flat_map(|&cell| [[cell, cell.shifted(0, 1)], [cell, cell.shifted(1, 0)]]);
    let bare = edges.filter(|edge| !marked.contains(edge)).filter_map(|edge| indices(layout, &edge).try_into().ok());
    let is_allowed = |a: i32, b: i32| {
        !banned.iter().any(|&relation| match relation {
            Banned::Difference(difference) => a.abs_diff(b) == difference,
            Banned::Ratio(ratio) => is_ratio(a, b, ratio),
            Banned::Sum(sum) => a + b == sum as i32,
        })
    };
    bare.map(|cells| Rule::pair(layout, cells, is_allowed)).collect()
}

/// Those of the black dots, or 2 if there are none.
pub fn ratios_in_use<'a>(constraints: impl Iterator<Item = &'a Constraint>) -> Vec<Banned> {
    let ratio_of = |dot: &Constraint| if let &Constraint::Ratio { ratio, .. } = dot { Some(ratio) } else { None };
    let used: BTreeSet<u32> = constraints.filter_map(ratio_of).collect();
    if used.is_empty() { vec![Banned::Ratio(2)] } else { used.into_iter().map(Banned::Ratio).collect() }
}

/// Every 2x2 square has a digit from each group.
pub fn mixed_squares(layout: &Layout, groups: &[Vec<Digit>]) -> Vec<Rule> {
    let automaton = automata::meeting_all(layout.size(), groups);
    let square = |cell: &Cell| [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| cell.shifted(down, right));
    let squares = layout.cells().iter().map(|cell| indices(layout, &square(cell))).filter(|cells| cells.len() == 4);
    squares.map(|cells| Rule::Sequence { cells, automaton: automaton.clone() }).collect()
}

pub fn anti_taxicab(layout: &Layout) -> Vec<Rule> {
    let (cells, mut rules) = (layout.cells(), Vec::new());
    for (second, first) in (0..cells.len()).flat_map(|second| (0..second).map(move |first| (second, first))) {
        let steps = i32::from(cells[first].steps_to(cells[second]));
        if steps <= layout.size() as i32 && !layout.are_peers(first, second) {
            rules.push(Rule::pair(layout, [first, second], |a, b| a != steps || b != steps));
        }
    }
    rules
}

pub fn flatmates(layout: &Layout) -> Vec<Rule> {
    let automaton = automata::flatmates(layout.size());
    let columns = layout.houses().iter().filter(|house| house.kind() == HouseKind::Column);
    columns.map(|column| Rule::Sequence { cells: column.indices().to_vec(), automaton: automaton.clone() }).collect()
}
