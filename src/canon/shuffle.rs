//! The symmetries of the classic grid, and of smaller ones.

use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Digit, Grid, Random};

/// A way to disguise a classic puzzle: reorder bands, stacks and the lines within them, perhaps transpose, and rename
/// the digits. The number of solutions and the logic stay the same.
///
/// ```
/// use ninefold::{ClassicGrid, Random, Solver, Shuffle};
///
/// let line = b"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let puzzle = ClassicGrid::from_line(line).unwrap();
/// let shuffle = Shuffle::random(&mut Random::new(1));
/// let solver = Solver::new();
/// assert_eq!(solver.solve(&shuffle.apply(&puzzle)), solver.solve(&puzzle).map(|grid| shuffle.apply(&grid)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shuffle {
    /// The cell that each cell is taken from.
    sources: [u8; CELLS],
    /// The new name of each value; a blank stays a blank.
    names: [u8; 10],
}

impl Shuffle {
    /// One of the 1,218,998,108,160 symmetries, each as likely as any other.
    pub fn random(random: &mut Random) -> Self {
        Self::for_boxes((3, 3), random)
    }

    /// A symmetry of the grid whose boxes have so many rows and columns. Only square boxes allow transposing.
    pub(crate) fn for_boxes((box_rows, box_columns): (usize, usize), random: &mut Random) -> Self {
        let size = box_rows * box_columns;
        let rows = line_order(box_columns, box_rows, random);
        let columns = line_order(box_rows, box_columns, random);
        let transposed = box_rows == box_columns && random.below(2) == 1;
        let mut names = std::array::from_fn(|value| value as u8);
        random.shuffle(&mut names[1..=size]);
        let mut sources = [0; CELLS];
        for (line, row) in sources.chunks_mut(size).zip(&rows[..size]) {
            for (source, column) in line.iter_mut().zip(&columns) {
                *source = if transposed { size as u8 * column + row } else { size as u8 * row + column };
            }
        }
        Self { sources, names }
    }

    /// The grid in disguise.
    pub fn apply(&self, grid: &ClassicGrid) -> ClassicGrid {
        ClassicGrid(self.sources.map(|source| self.names[usize::from(grid.0[usize::from(source)])]))
    }

    /// The same for a grid of the size that this shuffle was made for.
    pub(crate) fn apply_to(&self, grid: &Grid) -> Grid {
        let moved = |&source: &u8| Digit::new(self.names[usize::from(grid.digits()[usize::from(source)]?.get())]);
        Grid::from_digits(grid.layout(), self.sources[..grid.digits().len()].iter().map(moved).collect())
    }
}

/// An order of the lines that keeps each chute together. Places beyond the last line are 0.
fn line_order(chutes: usize, width: usize, random: &mut Random) -> [u8; 9] {
    let (mut firsts, mut order) = ([0, 1, 2].map(|chute| chute * width as u8), [0; 9]);
    random.shuffle(&mut firsts[..chutes]);
    for (lines, &first) in order.chunks_mut(width).zip(&firsts[..chutes]) {
        lines.iter_mut().zip(first..).for_each(|(place, line)| *place = line);
        random.shuffle(lines);
    }
    order
}
