//! Solutions that need no search: each digit is the sum of a number for its row and one for its column.
//!
//! A large empty grid under several rules such as windoku or non-consecutive has very many solutions, yet a search fills
//! most of it and then fails in the last corner, over and over. Regular grids meet such rules everywhere or nowhere.

use std::collections::HashSet;

use crate::model::{Cell, Digit, DigitSet, Layout};
use crate::rule::Rule;

/// Up to `most` different solutions within `candidates`. There are none unless the grid is nearly empty, and has further
/// rules but only ones that hold all over it.
pub(super) fn solutions(layout: &Layout, rules: &[Rule], candidates: &[DigitSet], most: usize) -> Vec<Vec<DigitSet>> {
    let clues = Vec::from_iter((0..).zip(candidates).filter_map(|(cell, set)| Some((cell, set.single()?))));
    let has_further_rules = !layout.variants().is_empty() || !rules.is_empty();
    if !has_further_rules || clues.len() > layout.size() || !layout.constraints().iter().all(|rule| rule.is_global()) {
        return Vec::new();
    }
    let size = layout.size();
    let first_box = layout.region_of(layout.cells()[0]).and_then(|region| region.cells().last());
    let [height, width] = first_box.map_or([size; 2], |corner| [corner.row(), corner.column()].map(usize::from));
    let (for_rows, for_columns) = (numberings(layout, height), numberings(layout, width));
    let pairs = for_rows.iter().flat_map(|rows| for_columns.iter().map(move |columns| (rows, columns)));
    let regular = pairs.filter_map(|(rows, columns)| {
        let number = |cell: Cell| (rows[usize::from(cell.row())] + columns[usize::from(cell.column())]) % size;
        let differs = |cell: usize, peer: usize| number(layout.cells()[cell]) != number(layout.cells()[peer]);
        let is_valid = (0..candidates.len()).all(|cell| layout.peers(cell).iter().all(|&peer| differs(cell, peer)));
        is_valid.then(|| Vec::from_iter(layout.cells().iter().map(|&cell| number(cell))))
    });
    let filled = regular.flat_map(|numbers| {
        let clues = &clues;
        (0..size).filter_map(move |shift| {
            let names = names(size, shift, clues.iter().map(|&(cell, digit)| (numbers[cell], digit)));
            let digit = |cell: usize| names[numbers[cell]];
            let obeys = |rule: &Rule| match *rule {
                Rule::Pair { cells: [first, second], ref allowed } => {
                    allowed[digit(first).index()].contains(digit(second))
                }
                _ => false,
            };
            let fits = rules.iter().all(obeys) && (0..numbers.len()).all(|cell| candidates[cell].contains(digit(cell)));
            fits.then(|| Vec::from_iter((0..numbers.len()).map(|cell| DigitSet::from(digit(cell)))))
        })
    });
    let mut known = HashSet::new();
    filled.filter(|solution| known.insert(solution.clone())).take(most).collect()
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

/// A digit for each number: counted on from `shift`, and then swapped about to suit the clues.
fn names(size: usize, shift: usize, clues: impl Iterator<Item = (usize, Digit)>) -> Vec<Digit> {
    let mut names = Vec::from_iter((0..size).map(|number| Digit::from_index((number + shift) % size)));
    for (number, digit) in clues {
        let holder = names.iter().position(|&name| name == digit);
        names.swap(number, holder.unwrap_or(number));
    }
    names
}
