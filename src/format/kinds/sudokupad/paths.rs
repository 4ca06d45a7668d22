//! Whole lines, from the strokes in which they were drawn.

use std::collections::BTreeSet;

use crate::model::Cell;

/// Cells in order, with the numbers of the shapes that draw them.
#[derive(Clone)]
pub struct Path {
    pub cells: Vec<Cell>,
    pub shapes: Vec<usize>,
}

impl Path {
    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    pub fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn reversed(&self) -> Self {
        Self { cells: self.cells.iter().rev().copied().collect(), shapes: self.shapes.clone() }
    }

    /// Its first `length` cells, and then a path that starts on the last of them.
    fn followed_by(&self, length: usize, next: &Self) -> Self {
        Self {
            cells: [&self.cells[..length], &next.cells[1..]].concat(),
            shapes: [&self.shapes[..], &next.shapes].concat(),
        }
    }

    /// Cut at each cell that `is_a_stop`, which ends one piece and starts the next.
    pub fn pieces(&self, is_a_stop: impl Fn(Cell) -> bool) -> Vec<Self> {
        let last = self.cells.len() - 1;
        let stops =
            Vec::from_iter((0..=last).filter(|&place| place == 0 || place == last || is_a_stop(self.cells[place])));
        stops
            .windows(2)
            .map(|ends| Self { cells: self.cells[ends[0]..=ends[1]].into(), shapes: self.shapes.clone() })
            .collect()
    }
}

/// Joins two strokes wherever they, and no others, end in one cell that is no stop.
pub fn joined(mut strokes: Vec<Path>, is_a_stop: impl Fn(Cell) -> bool) -> Vec<Path> {
    let ends = BTreeSet::from_iter(strokes.iter().flat_map(|stroke| [stroke.first(), stroke.last()]));
    for cell in ends.into_iter().filter(|&cell| !is_a_stop(cell)) {
        let ending = Vec::from_iter(
            (0..strokes.len()).filter(|&nth| [strokes[nth].first(), strokes[nth].last()].contains(&cell)),
        );
        if let [one, other] = ending[..] {
            let before = if strokes[one].last() == cell { strokes[one].clone() } else { strokes[one].reversed() };
            let after = strokes.swap_remove(other);
            let after = if after.first() == cell { after } else { after.reversed() };
            strokes[one] = before.followed_by(before.cells.len(), &after);
        }
    }
    strokes
}

/// The ways from a root to the end of each stroke that starts on a root, or branches off from one that does.
pub fn grown(mut strokes: Vec<Path>, is_a_root: impl Fn(Cell) -> bool) -> Vec<Path> {
    let mut ways = Vec::from_iter(strokes.extract_if(.., |stroke| is_a_root(stroke.first())));
    let mut done = 0;
    while let Some(trunk) = ways.get(done).cloned() {
        // A stroke may be offered in both directions.
        strokes.retain(|stroke| !trunk.shapes.contains(&stroke.shapes[0]));
        let fork = |stroke: &Path| trunk.cells.iter().position(|&cell| cell == stroke.first());
        let branches = strokes.extract_if(.., |stroke| fork(stroke).is_some());
        ways.extend(branches.filter_map(|branch| Some(trunk.followed_by(fork(&branch)? + 1, &branch))));
        done += 1;
    }
    ways
}
