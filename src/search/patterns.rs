//! Regular grids: each cell has the sum of a number for its row and one for its column, and each number stands for a digit.
//!
//! A large empty grid under several rules such as windoku or non-consecutive has very many solutions, yet a search fills
//! most of it and then fails in the last corner, over and over. Regular grids meet such rules everywhere or nowhere.

use std::collections::HashSet;

use crate::model::{Cell, Digit, DigitSet, Layout};
use crate::rule::Rule;

/// A number for each cell.
pub(super) struct Pattern(Vec<usize>);

/// The patterns in which peers differ.
pub(super) fn all(layout: &Layout) -> impl Iterator<Item = Pattern> {
    let size = layout.size();
    let first_box = layout.region_of(layout.cells()[0]).and_then(|region| region.cells().last());
    let [height, width] = first_box.map_or([size; 2], |corner| [corner.row(), corner.column()].map(usize::from));
    let (for_rows, for_columns) = (numberings(layout, height), numberings(layout, width));
    (0..for_rows.len() * for_columns.len()).filter_map(move |pair| {
        let (rows, columns) = (&for_rows[pair / for_columns.len()], &for_columns[pair % for_columns.len()]);
        let number = |cell: Cell| (rows[usize::from(cell.row())] + columns[usize::from(cell.column())]) % size;
        let differs = |cell: usize, peer: usize| number(layout.cells()[cell]) != number(layout.cells()[peer]);
        let is_valid = (0..layout.cells().len()).all(|cell| layout.peers(cell).iter().all(|&peer| differs(cell, peer)));
        is_valid.then(|| Pattern(layout.cells().iter().map(|&cell| number(cell)).collect()))
    })
}

/// Ways to number the lines, from the first on, with one step within a box and another from box to box.
fn numberings(layout: &Layout, box_side: usize) -> Vec<Vec<usize>> {
    let size = layout.size();
    let numbering = |steps: usize| {
        let number = |line: usize| (line % box_side * (steps % size) + line / box_side * (steps / size)) % size;
        Vec::from_iter((0..=layout.span()).map(|line| number(line.saturating_sub(1))))
    };
    let has_each_once = |numbers: &Vec<usize>| (0..size).all(|number| numbers[1..=size].contains(&number));
    let mut numberings: Vec<_> = (0..size * size).map(numbering).filter(has_each_once).collect();
    numberings.sort_unstable();
    numberings.dedup();
    numberings
}

/// The different solutions in which the digits follow the numbers in order, but for swaps that suit the clues. There
/// are none unless all `rules` are on pairs.
pub(super) fn in_order<'a>(
    layout: &'a Layout,
    rules: &'a [Rule],
    candidates: &'a [DigitSet],
) -> impl Iterator<Item = Vec<DigitSet>> {
    let size = layout.size();
    let clues = Vec::from_iter((0..).zip(candidates).filter_map(|(cell, set)| Some((cell, set.single()?))));
    let filled = move |Pattern(numbers): &Pattern, shift: usize| {
        let mut digits = Vec::from_iter((0..size).map(|number| Digit::from_index((number + shift) % size)));
        for &(cell, clue) in &clues {
            let holder = digits.iter().position(|&digit| digit == clue)?;
            digits.swap(numbers[cell], holder);
        }
        let digit = |cell: usize| digits[numbers[cell]];
        let obeys = |rule: &Rule| matches!(*rule, Rule::Pair { cells: [first, second], ref allowed } if allowed[digit(first).index()].contains(digit(second)));
        let fits = rules.iter().all(obeys) && (0..numbers.len()).all(|cell| candidates[cell].contains(digit(cell)));
        fits.then(|| Vec::from_iter((0..numbers.len()).map(|cell| DigitSet::from(digit(cell)))))
    };
    let mut known = HashSet::new();
    let solutions =
        all(layout).flat_map(move |pattern| Vec::from_iter((0..size).filter_map(|shift| filled(&pattern, shift))));
    solutions.filter(move |solution| known.insert(solution.clone()))
}

impl Pattern {
    /// The rules that cells with the same number hold the same digit.
    pub fn ties(&self, layout: &Layout) -> impl Iterator<Item = Rule> {
        let tie = |(cell, number): (usize, &usize)| {
            let first = self.0[..cell].iter().position(|other| other == number)?;
            Some(Rule::pair(layout, [first, cell], |a, b| a == b))
        };
        self.0.iter().enumerate().filter_map(tie)
    }
}
