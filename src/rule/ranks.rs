//! Full rank: every row and column is read as a number from both ends, and those numbers are ranked.
//!
//! Each side of the grid has every digit once. So each digit starts four of the numbers, one from each side, and a rank
//! says which digit starts its number and how many of the other three are lower.

use super::{Rank, RankedSide, Rule, automata, indices};
use crate::model::{Cell, Constraint, Digit, Layout, Shape};

const SIDES: usize = 4;

pub fn rank(layout: &Layout, clue: Cell, rank: u32, may_tie: bool) -> Rule {
    let Some(below) = (rank as usize).checked_sub(1).filter(|&below| below < SIDES * layout.size()) else {
        return Rule::impossible(layout);
    };
    let side = |clues: Vec<Cell>| {
        let is_lower = layout.leaves().find_map(|other| match *other {
            Constraint::FullRank { clue, rank: other @ 1.., .. }
                if clues.contains(&clue) && (other as usize - 1) / SIDES == below / SIDES =>
            {
                Some(other < rank)
            }
            _ => None,
        });
        RankedSide { lines: clues.into_iter().map(|clue| line(layout, clue)).collect(), is_lower }
    };
    Rule::Rank(Rank {
        line: line(layout, clue),
        first: Digit::from_index(below / SIDES),
        other_sides: sides(layout).into_iter().filter(|clues| !clues.contains(&clue)).map(side).collect(),
        lower: below % SIDES,
        may_tie,
    })
}

/// Most lines have peers at the same place, and need no rule to differ.
pub fn no_ties(layout: &Layout) -> Vec<Rule> {
    let lines = Vec::from_iter(sides(layout).concat().into_iter().map(|clue| line(layout, clue)));
    let automaton = automata::differing_somewhere(layout.size());
    let pairs = (0..lines.len())
        .flat_map(|nth| lines[..nth].iter().map(|other| other.iter().zip(&lines[nth])).collect::<Vec<_>>());
    let may_tie = pairs.filter(|places| !places.clone().any(|(&a, &b)| layout.are_peers(a, b)));
    may_tie
        .map(|places| Rule::Sequence {
            cells: places.flat_map(|(&a, &b)| [a, b]).collect(),
            automaton: automaton.clone(),
        })
        .collect()
}

/// The places for clues on each side of the grid.
fn sides(layout: &Layout) -> [Vec<Cell>; SIDES] {
    let (numbers, far) = (1..=layout.size() as u8, layout.size() as u8 + 1);
    let [top, bottom] = [0, far].map(|row| numbers.clone().map(|column| Cell::new(row, column)).collect());
    let [left, right] = [0, far].map(|column| numbers.clone().map(|row| Cell::new(row, column)).collect());
    [top, bottom, left, right]
}

fn line(layout: &Layout, clue: Cell) -> Vec<usize> {
    indices(layout, &Shape::Outside(clue).cells(layout.size()))
}
