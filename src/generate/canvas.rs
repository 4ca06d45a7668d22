//! Finds places for constraints, so that none tangles with another.
//!
//! No two lines or cages share a cell, and no two lines cross. A line does not zigzag, and never comes back alongside
//! itself. An edge has one mark, and none if a line passes through it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::motif::Places;
use crate::model::{Cell, Constraint, Layout, Random, Shape};

/// Rows down and columns to the right, clockwise. Those at even places are along rows and columns.
const DIRECTIONS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The eighths of a full turn that a line may make, each as often as it is likely: after a step along a row or a column,
/// and after a diagonal one.
const TURNS: [&[usize]; 2] = [&[0, 0, 0, 0, 1, 7, 2, 6, 2, 6], &[0, 0, 1, 7]];

/// The parts of a grid that are drawn on.
#[derive(Clone)]
pub struct Canvas {
    layout: Layout,
    /// The centres of cells, the edges and the corners that are taken, each as the sum of two cells around it.
    taken: BTreeSet<(u8, u8)>,
}

fn between(a: Cell, b: Cell) -> (u8, u8) {
    (a.row() + b.row(), a.column() + b.column())
}

impl Canvas {
    /// It starts with the layout's own constraints on it.
    pub fn new(layout: &Layout) -> Self {
        let mut canvas = Self { layout: layout.clone(), taken: BTreeSet::new() };
        for constraint in layout.leaves() {
            canvas.taken.extend(canvas.spots(constraint));
        }
        canvas
    }

    /// Draws a constraint, unless it would tangle with what is there. Returns whether it did.
    pub fn draw(&mut self, constraint: &Constraint) -> bool {
        let has_room = self.has_room_for(constraint);
        if has_room {
            self.taken.extend(self.spots(constraint));
        }
        has_room
    }

    pub fn has_room_for(&self, constraint: &Constraint) -> bool {
        !self.spots(constraint).iter().any(|spot| self.taken.contains(spot))
    }

    fn spots(&self, constraint: &Constraint) -> Vec<(u8, u8)> {
        let cells = constraint.cells(self.layout.size());
        let centres = cells.iter().map(|&cell| between(cell, cell));
        let steps = cells.windows(2).map(|step| between(step[0], step[1]));
        match constraint.describe().shape {
            Shape::Outside(clue) | Shape::Diagonal { clue, .. } => vec![between(clue, clue)],
            Shape::Pair(_) => steps.collect(),
            Shape::Line(_) | Shape::Arrow { .. } => centres.chain(steps).collect(),
            _ => centres.collect(),
        }
    }

    /// Places of this kind in a random order: all of them, or for paths so many `tries`, some of which fail.
    pub fn places(&self, kind: &Places, tries: usize, random: &mut Random) -> Vec<Vec<Cell>> {
        let layout = &self.layout;
        let edges = || {
            let pairs =
                layout.cells().iter().flat_map(|&cell| [[cell, cell.shifted(0, 1)], [cell, cell.shifted(1, 0)]]);
            pairs.filter(|&[_, next]| layout.index_of(next).is_some())
        };
        let mut places: Vec<Vec<Cell>> = match kind {
            Places::Lines(lengths) => return (0..tries).filter_map(|_| self.path(lengths, 1, random)).collect(),
            Places::Cages(lengths) => return (0..tries).filter_map(|_| self.path(lengths, 2, random)).collect(),
            Places::Edges => edges().map(Vec::from).collect(),
            Places::InnerEdges => {
                edges().filter(|&[a, b]| layout.region_of(a) == layout.region_of(b)).map(Vec::from).collect()
            }
            Places::Rim => (1..=layout.size() as u8)
                .flat_map(|line| [vec![Cell::new(0, line)], vec![Cell::new(line, 0)]])
                .collect(),
        };
        random.shuffle(&mut places);
        places
    }

    /// A random path through free cells, in directions that are multiples of `eighths` of a turn.
    fn path(&self, lengths: &RangeInclusive<usize>, eighths: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let longest = (*lengths.end()).min(2 * self.layout.size() / 3 + 1).max(*lengths.start());
        // Long paths fail more often, so they are tried more often.
        let mut draw_length = || lengths.start() + random.below(longest + 1 - lengths.start());
        let length = draw_length().max(draw_length());
        let is_free = |cell: Cell| self.layout.index_of(cell).is_some() && !self.taken.contains(&between(cell, cell));

        let mut last = self.layout.cells()[random.below(self.layout.cells().len())];
        let mut path = vec![last];
        let mut direction = 2 * random.below(DIRECTIONS.len() / 2);
        while is_free(path[0]) && path.len() < length {
            let ahead = |direction: usize| last.shifted(DIRECTIONS[direction].0, DIRECTIONS[direction].1);
            let is_open = |&direction: &usize| {
                let next = ahead(direction);
                let comes_back = path[..path.len() - 1].iter().any(|earlier| earlier.steps_to(next) <= 1);
                direction.is_multiple_of(eighths) && is_free(next) && !comes_back
            };
            let open = Vec::from_iter(
                TURNS[direction % 2].iter().map(|turn| (direction + turn) % DIRECTIONS.len()).filter(is_open),
            );
            let Some(&chosen) = open.get(random.below(open.len())) else { break };
            (direction, last) = (chosen, ahead(chosen));
            path.push(last);
        }
        lengths.contains(&path.len()).then_some(path)
    }
}
