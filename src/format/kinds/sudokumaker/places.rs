//! The numbers by which cells, edges, corners and places outside the grid are known. Each counts in reading order.

use crate::model::Cell;

/// Those of a grid of this size.
#[derive(Clone, Copy)]
pub struct Places(pub usize);

impl Places {
    pub fn cell(self, number: usize) -> Option<Cell> {
        (number < self.0 * self.0).then(|| Cell::at(number / self.0, number % self.0))
    }

    pub fn number_of_cell(self, cell: Cell) -> usize {
        (usize::from(cell.row()) - 1) * self.0 + usize::from(cell.column()) - 1
    }

    /// Each row has the edges to the left of its cells, and then those below them.
    pub fn edge(self, number: usize) -> Option<[Cell; 2]> {
        let (row, place) = (number / (2 * self.0), number % (2 * self.0));
        let own = row * self.0 + place % self.0;
        match place {
            0 => None,
            _ if place < self.0 => Some([self.cell(own - 1)?, self.cell(own)?]),
            _ => Some([self.cell(own)?, self.cell(own + self.0)?]),
        }
    }

    pub fn number_of_edge(self, [a, b]: [Cell; 2]) -> Option<usize> {
        let first = self.number_of_cell(a.min(b));
        let start_of_row = first / self.0 * 2 * self.0;
        let place = first % self.0 + if a.row() == b.row() { 1 } else { self.0 };
        (a.steps_to(b) == 1).then_some(start_of_row + place)
    }

    /// The cells that touch a corner. On the rim there are fewer than four.
    pub fn corner(self, number: usize) -> Option<Vec<Cell>> {
        let (row, column) = (u8::try_from(number / (self.0 + 1)).ok()?, (number % (self.0 + 1)) as u8);
        let around = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(row, column).shifted(down, right));
        let is_inside = |cell: &Cell| cell.is_within(self.0);
        Some(Vec::from_iter(around.into_iter().filter(is_inside))).filter(|cells| !cells.is_empty())
    }

    pub fn number_of_corner(self, cells: &[Cell]) -> Option<usize> {
        let mut sorted = cells.to_vec();
        sorted.sort_unstable();
        (0..(self.0 + 1).pow(2)).find(|&number| self.corner(number).as_ref() == Some(&sorted))
    }

    /// A place in the grid with a rim of one cell around it.
    pub fn outer(self, number: usize) -> Option<Cell> {
        let width = self.0 + 2;
        (number < width * width).then(|| Cell::new((number / width) as u8, (number % width) as u8))
    }

    pub fn number_of_outer(self, clue: Cell) -> usize {
        usize::from(clue.row()) * (self.0 + 2) + usize::from(clue.column())
    }
}
